title: 一挡就看不见
topics:
- 装修
- 装修房子
- 刷墙
- 翻新
- 装修队
beats:
- part: opening
  say: 我家装修请的刘师傅，脾气特别好，出多大的事都是一句：一挡就看不见了。
  expects: 这话可悬。
  question: 刘师傅是熟人介绍的。
  doubt: 说的时候还带笑。
  agreement: 听着就让人踏实。
  silence: 开工就用上了。
- part: bridge
  say: 水管走歪了，他说瓷砖一挡就行。砖贴鼓了，他说打个柜子。
  expects: 一层盖一层。
  question: 水管歪得跟心电图似的。
  doubt: 鼓得能搁茶杯。
  agreement: 人家总有办法。
  silence: 我就照办了。
- part: body
  say: 柜子打斜了，他让拿冰箱挡。现在我家冰箱在卧室，半夜老跟我一块儿哆嗦。
  expects: 那睡得着吗？
  question: 冰箱离枕头就一尺。
  doubt: 我媳妇都戴帽子睡。
  agreement: 吃夜宵倒方便。
  silence: 别的屋也没闲着。
- part: body
  say: 墙上裂道缝，我挂了幅山水。那缝还长，我只好换《清明上河图》。
  expects: 够长的呀！
  question: 那缝一天长一拃。
  doubt: 眼下都过了虹桥了。
  agreement: 倒显得有文化。
  silence: 总算熬到完工。
- part: body
  say: 家具全用完了，客厅墙上还剩个窟窿。刘师傅上下打量我：哥，您多高？
  expects: 打上您的主意了！
  question: 那是打错的空调眼儿。
  doubt: 他卷尺都掏出来了。
  agreement: 他是真不糟践材料。
  silence: 一比，正合适。
- part: body
  say: 打那儿起，一来客人我就靠墙站着，右手托后脑勺，胳膊肘还管一个插座。
  expects: 还有造型！
  question: 插座装倒了。
  doubt: 位置是他给画的。
  agreement: 看着还挺潇洒。
  silence: 待客可就费劲了。
- part: body
  say: 客人说：您坐呀。我说：不了，这儿凉快。那是真凉快，窟窿通外头。
  expects: 喝西北风呢！
  question: 窟窿正冲着后脖颈。
  doubt: 头发都往前飘。
  agreement: 三伏天还挺享受。
  silence: 一个人还不够使。
- part: body
  say: 地板又翘了一块，归我媳妇踩着。我俩隔着四米，请客人自己沏茶，自己炒菜。
  expects: 这叫做客吗！
  question: 她一抬脚地板就弹起来。
  doubt: 客人还刷了碗。
  agreement: 两口子得有分工。
  silence: 走的时候更麻烦。
- part: body
  say: 客人告辞，我俩一动不动，目送。外头都传：这家搬了新房，架子大了。
  expects: 冤不冤哪。
  question: 门都是客人自己关的。
  doubt: 亲戚都不来了。
  agreement: 有苦说不出啊。
  silence: 我越想越窝火。
- part: body
  say: 楼上老孙也刚装完，逢人就吹一点毛病没有。我不服，上门取经。
  expects: 是得学学。
  question: 他家跟我家一个户型。
  doubt: 他说得可硬气了。
  agreement: 我还带了个本儿。
  silence: 一敲门，里头喊请进。
- part: body
  say: 老孙侧卧在客厅正当中，一条腿举着，贴在墙上：随便坐啊，我练瑜伽呢。
  expects: 这姿势不对吧？
  question: 他媳妇在门后贴着。
  doubt: 举得汗都下来了。
  agreement: 我一看就觉着亲。
  silence: 我什么也没问。
- part: punch
  say: 我躺过去，把腿一举：刘师傅装的吧？你歇会儿，我一挡就看不见了。
  expects: 您还替班啊！
asides:
- ask:
  - 花了多少
  - 多少钱
  answer: 十二万，有五万花在挡的东西上。
- ask:
  - 多大面积
  - 多少平
  answer: 九十平，挡完还剩六十。
- ask:
  - 怎么不返工
  - 让他重做
  answer: 返过一回，原来一处，返完三处。
- ask:
  - 装了多久
  - 工期
  answer: 四个月，后仨月主要是研究怎么摆。
- ask:
  - 什么风格
  - 哪种风格
  answer: 说是现代简约，现在比较像仓库。
- ask:
  - 怎么不投诉
  - 找他赔
  answer: 找过，他往门后一站，就看不见了。
- ask:
  - 有合同吗
  - 签合同
  answer: 签了，保修那一条让公章挡上了。
- ask:
  - 没监工
  - 没盯着
  answer: 天天去，他老站在我跟墙中间。
- ask:
  - 刘师傅多大
  - 师傅哪里人
  - 师傅啥样
  answer: 刘师傅五十来岁，总戴帽子，也不知挡的什么。
- ask:
  - 换个师傅
  - 换人
  - 装修公司
  answer: 想换来着，钱都付了，他又总笑眯眯的。
- ask:
  - 几个工人
  - 几个人干
  - 有徒弟吗
  answer: 就他带一个徒弟，徒弟专管搬东西挡。
- ask:
  - 漏水
  - 漏电
  - 安全吗
  answer: 水电倒是都通，就是不一定从哪儿出来。
- ask:
  - 住几楼
  - 几层
  - 哪个小区
  answer: 我家住六楼，从外头看跟好房子一样。
- ask:
  - 自己修
  - 自己补
  - 堵上不就
  answer: 我自己补过，补完那块更得挡了。
