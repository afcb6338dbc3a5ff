title: 婚礼
topics:
- 婚礼
- 结婚
- 伴郎
- 婚宴
- 喜酒
- 随份子
beats:
- part: opening
  say: 发小办婚礼，请我当伴郎，就交给我一件事：看好戒指。
  expects: 责任不小。
  question: 我俩一块儿长大的。
  doubt: 别的他也不敢给。
  agreement: 这是信任哪。
  silence: 我不敢大意。
- part: bridge
  say: 搁兜里怕掉，搁包里怕偷，我灵机一动，戴自己手上了。
  expects: 倒是丢不了。
  question: 我戴的是新娘那只。
  doubt: 使了点劲才进去。
  agreement: 绝对保险。
  silence: 保险过头了。
- part: body
  say: 到典礼上，司仪说请出戒指。我一撸，没下来。
  expects: 卡住了！
  question: 我早上咸菜吃多了。
  doubt: 指头都撸红了。
  agreement: 它还挺认人。
  silence: 台下都等着呢。
- part: body
  say: 司仪真有经验，把我整个儿领上去了：“请看，这是戒指盒。”
  expects: 您成包装了！
  question: 救场如救火嘛。
  doubt: 追光都打我身上了。
  agreement: 我还鞠了个躬。
  silence: 仪式不能停。
- part: body
  say: 新郎单腿跪下，托着我的手，冲新娘说：“嫁给我吧。”
  expects: 这够乱的。
  question: 新娘站我后头。
  doubt: 摄像都不知道拍谁。
  agreement: 说得可深情了。
  silence: 接着该宣誓了。
- part: body
  say: 司仪问：“你愿意吗？”新郎正使劲拔，我大喊：“轻点儿，我不愿意！”
  expects: 有您什么事！
  question: 我那是疼的。
  doubt: 话筒正好在嘴边。
  agreement: 音乐都停了。
  silence: 后排可听岔了。
- part: body
  say: 新娘的姥姥问：“抢亲的来啦？抢的是哪个？”
  expects: 姥姥真敢问。
  question: 姥姥坐得远，没看清。
  doubt: 瓜子都抓好了。
  agreement: 老太太可精神了。
  silence: 还得想办法。
- part: body
  say: 大厨端来香油给我抹上，又习惯性地撒了把葱花。
  expects: 要上桌啊！
  question: 肥皂先试过了，不灵。
  doubt: 还问我要辣子不。
  agreement: 香是真香。
  silence: 还是下不来。
- part: body
  say: 敬酒也得带着我。谁要看钻戒，新娘就说：“把他递过去。”
  expects: 您成转盘菜了。
  question: 一共敬了三十桌。
  doubt: 有人还哈气擦了擦。
  agreement: 都夸成色好。
  silence: 转到最后一桌。
- part: body
  say: 司仪说，拿冰镇镇！我把手往冰桶里一插，戒指出溜下来了。
  expects: 可算完了。
  question: 我的手镇了十分钟。
  doubt: 当啷一声啊。
  agreement: 全场起立鼓掌。
  silence: 我可算自由了。
- part: body
  say: 新郎说：“幸亏我那只圈儿大，卡不住你。拿来吧。”
  expects: 还有一只呢。
  question: 一对儿戒指都归我管。
  doubt: 他手都伸过来了。
  agreement: 大的是真容易掉。
  silence: 这我早想到了。
- part: punch
  say: 我说：“你那只，我手上是戴不住。来，扶我一把，我脱鞋。”
  expects: 戴脚上啦！
asides:
- ask:
  - 戒指多少钱
  - 贵不贵
  answer: 两万八，我头回这么值钱。
- ask:
  - 随了多少
  - 份子钱
  answer: 随了一千，还搭进去一根指头。
- ask:
  - 在哪办
  - 哪个饭店
  answer: 城东的大饭店，台子特别高。
- ask:
  - 新娘生气
  - 新娘没急
  answer: 新娘脾气好，说账留着跟新郎算。
- ask:
  - 盒子呢
  - 怎么不放盒
  answer: 盒子头天就让我看丢了。
- ask:
  - 多少人
  - 多少桌
  answer: 三十桌，全记住我了。
- ask:
  - 剪开
  - 消防队
  answer: 我提过剪，他们问是剪哪个。
- ask:
  - 你结婚了
  - 你有对象
  answer: 我不急，先在别人这儿见习。
- ask:
  - 哪根手指
  - 哪个指头
  - 哪只手
  answer: 戴在左手无名指上，就它看着闲。
- ask:
  - 钻多大
  - 几克拉
  - 什么戒指
  answer: 白金镶钻的，钻不大，圈更小。
- ask:
  - 为啥找你
  - 伴郎选你
  - 怎么让你
  answer: 新郎说我这人稳当，东西到手就丢不了。
- ask:
  - 几个伴郎
  - 别的伴郎
  - 伴娘
  answer: 伴郎就我一个，伴娘光顾着录像了。
- ask:
  - 新郎叫啥
  - 新郎干什么的
  - 新郎是谁
  answer: 新郎叫大伟，修水管的，手劲特别大。
- ask:
  - 疼不疼
  - 肿了吗
  - 手没事吧
  answer: 指头肿得像根小胡萝卜，倒挺喜庆。
