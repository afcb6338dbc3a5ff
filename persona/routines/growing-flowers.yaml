title: 我来照顾你
topics:
- 养花
- 种花
- 绿植
- 盆栽
- 浇花
- 多肉
beats:
- part: opening
  say: 我养花最上心，每盆进门，我都摸着叶子说：以后我照顾你。
  expects: 够深情的。
  question: 我前后养过四十来盆。
  doubt: 一盆都没落下。
  agreement: 花也得听好话。
  silence: 就是效果差点。
- part: bridge
  say: 听完这句话，最长的挺了九天。我家阳台，现在主要是看盆。
  expects: 全养死了！
  question: 挺九天的是盆仙人掌。
  doubt: 盆都摞到顶了。
  agreement: 盆倒是个个精神。
  silence: 我可没偷懒。
- part: body
  say: 我一天浇三遍，怕它闷还给松土，隔天拔出来看看根长了没有。
  expects: 那还活得了！
  question: 看完我还插回去。
  doubt: 我是真惦记。
  agreement: 亲儿子也就这样。
  silence: 花店都认识我了。
- part: body
  say: 我一进花店，含羞草全合上了，向日葵扭过脸去，宁可不要太阳。
  expects: 都躲着您。
  question: 我还没伸手呢。
  doubt: 老板亲眼见的。
  agreement: 名声在外了。
  silence: 老板给我挑了一盆。
- part: body
  say: 老板说这绿萝死不了。到家第三天，它顺着窗户往邻居家爬。
  expects: 逃命呢。
  question: 它一宿爬了半米。
  doubt: 连盆都拽歪了。
  agreement: 求生欲真强。
  silence: 正赶上我出差。
- part: body
  say: 我出差一个月，回来一看，满屋碧绿。我喊了声“我回来了”，掉仨叶。
  expects: 吓的。
  question: 一滴水没人浇。
  doubt: 当着我面掉的。
  agreement: 我当它是激动。
  silence: 这事传到物业了。
- part: body
  say: 物业经理请我去后院：这片杂草，三年除不净，您给养养？
  expects: 真会用人。
  question: 那草打过五遍药。
  doubt: 还给我发聘书。
  agreement: 头回有人赏识。
  silence: 我可当真了。
- part: body
  say: 我蹲下说了那句贴心话，又是施肥又是盖被。一礼拜，寸草不生。
  expects: 比药还灵。
  question: 我是真想养好。
  doubt: 连根都没剩。
  agreement: 我还哭了一场。
  silence: 这下可出了名。
- part: body
  say: 物业送来锦旗，四个大字：斩草除根。现在郊区种地的都排队请我。
  expects: 成专家了。
  question: 我给人除草按亩收费。
  doubt: 就是不许我看庄稼。
  agreement: 进村得蒙着眼。
  silence: 我也挣着钱了。
- part: body
  say: 我拿着钱回家看我妈。她正歪在沙发上，说腿沉，半年没下楼了。
  expects: 得多关心。
  question: 她没病，就是懒得动。
  doubt: 遥控器都让人递。
  agreement: 我心里一酸。
  silence: 我挨着她坐下。
- part: body
  say: 我给她倒了三杯水，摸着她的手说：妈，以后我照顾您。
  expects: 这话可不能说！
  question: 我是脱口而出。
  doubt: 说得特别深情。
  agreement: 孝心到了。
  silence: 我妈看了看阳台。
- part: punch
  say: 老太太噌就起来了，一口气跑下六楼。如今天天五公里，就怕落我手里！
  expects: 总算养好一个！
asides:
- ask:
  - 花了多少
  - 多少钱
  answer: 花了三千多，落下一批好盆。
- ask:
  - 什么花
  - 养过什么
  answer: 月季茉莉君子兰，走的时候都差不多。
- ask:
  - 假花
  - 塑料花
  answer: 假花也养过，让我洗掉色了。
- ask:
  - 少浇水
  - 别浇了
  answer: 我也想少浇，可它不说不渴呀。
- ask:
  - 有阳光吗
  - 朝南吗
  answer: 阳台朝南，环境上找不着借口。
- ask:
  - 养几年
  - 养多久
  answer: 养了三年，跟每一位都不太熟。
- ask:
  - 养宠物
  - 养鱼
  answer: 宠物没敢养，花店老板跟隔壁打过招呼了。
- ask:
  - 看书学
  - 请教过吗
  answer: 书看了不少，反面例子都像我写的。
- ask:
  - 施肥
  - 化肥
  - 上肥
  answer: 肥我从不亏着，说明书写一勺，我给一碗。
- ask:
  - 在哪买的
  - 哪家花店
  - 花哪来的
  answer: 都是街口花店买的，老板回回送出老远。
- ask:
  - 营养土
  - 换土
  - 换盆
  answer: 用的最好的营养土，一礼拜给它们搬两回家。
- ask:
  - 为什么要养花
  - 干吗养花
  - 怎么想起
  answer: 我就是心细，总想找点什么疼一疼。
- ask:
  - 长虫
  - 虫子
  - 生虫
  answer: 我的花不长虫，虫子也待不住。
- ask:
  - 开过花吗
  - 开花了吗
  - 见过花吗
  answer: 开过，都是买来那天就开着的。
