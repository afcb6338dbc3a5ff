title: 考试
topics:
- 考试
- 考证
- 复习
- 备考
- 选择题
- 学习
beats:
- part: opening
  say: 我参加资格考试，考了三年没过，今年我发现家里有个人才。
  expects: 谁呀？
  question: 那考试全是选择题。
  doubt: 就在我铅笔盒里。
  agreement: 天无绝人之路。
  silence: 说来惭愧。
- part: bridge
  say: 一块橡皮，四面写上甲乙丙丁。模拟考，我自己答四十，扔它，八十五。
  expects: 还不如橡皮！
  question: 橡皮是一块五买的。
  doubt: 连测三回都这样。
  agreement: 人家还没看过书。
  silence: 我起初不服。
- part: body
  say: 有道题它选丙，我偏选乙。一对答案，我给它道了个歉。
  expects: 态度不错。
  question: 那题我还背过。
  doubt: 它躺那儿一声不吭。
  agreement: 有本事的都大度。
  silence: 家里也知道了。
- part: body
  say: 我妈当天调整了伙食，炖的核桃猪脑汤，先端它跟前熏着。
  expects: 它吃得着吗？
  question: 它熏完了我再喝。
  doubt: 还给它垫了小枕头。
  agreement: 谁行谁上嘛。
  silence: 全家都围着它转。
- part: body
  say: 我在屋里背书，我爸推门就训：“小点声！别把它带偏了！”
  expects: 您成干扰了。
  question: 我爸怕它听见错的。
  doubt: 电视都不让开了。
  agreement: 我只好上楼道背。
  silence: 我也有任务。
- part: body
  say: 我专门练扔，一天三百下。亲戚问我复习得怎样，我说手腕有点酸。
  expects: 就练这个。
  question: 扔的高度得一尺二。
  doubt: 还贴着膏药呢。
  agreement: 我算它的司机。
  silence: 到了正日子。
- part: body
  say: 考试那天，我妈穿着旗袍，拉着我的手：“别紧张。你别拖累人家。”
  expects: 没您什么事。
  question: 前半句是冲兜说的。
  doubt: 我爸还举着横幅。
  agreement: 我说一定送到。
  silence: 进了考场。
- part: body
  say: 它状态真好，落地又脆又稳。监考老师看了半天，问它第八题为什么选丁。
  expects: 老师也请教。
  question: 规定允许带橡皮。
  doubt: 老师也正考这个证。
  agreement: 我说它不爱讲题。
  silence: 二十分钟答完。
- part: body
  say: 我看着满满一张卷子，心里发酸：全是人家的功劳，我算什么呀？
  expects: 良心发现了。
  question: 我就出了个手。
  doubt: 它角都磕圆了。
  agreement: 做人得讲良心。
  silence: 我就办了件事。
- part: body
  say: 成绩出来，九十六，全市第一！全家放鞭炮，可名单上找不着我。
  expects: 怎么回事？
  question: 名单我从头查了三遍。
  doubt: 喜报都贴出来了。
  agreement: 先别忙着道喜。
  silence: 往榜首一看。
- part: body
  say: 第一名姓高，叫“高级绘图”。我交卷前过意不去，填了橡皮的名字。
  expects: 您倒仗义！
  question: 它身上就印这四个字。
  doubt: 我一笔一画写的。
  agreement: 不能埋没人才。
  silence: 我妈倒想得开。
- part: punch
  say: 单位点名要重用小高。我妈递给我一块抹布：“往后它上班，擦东西归你。”
  expects: 你俩换岗了！
asides:
- ask:
  - 考什么
  - 什么证
  answer: 仓库管理的证，单位让考的。
- ask:
  - 多少分及格
  - 及格线
  answer: 六十及格，我一直很稳定地不到。
- ask:
  - 报名费
  - 多少钱
  answer: 一回二百，我是老主顾。
- ask:
  - 哪买的
  - 什么橡皮
  answer: 小学门口买的，从小受熏陶。
- ask:
  - 怎么不看书
  - 好好学
  answer: 看了，我排除俩错的，准选剩下那个错的。
- ask:
  - 作弊
  - 让带吗
  answer: 它是正经文具，身上一个小抄没有。
- ask:
  - 买彩票
  - 算别的
  answer: 试过，它只对学术感兴趣。
- ask:
  - 多少题
  - 考多久
  answer: 一百道题，俩钟头。
- ask:
  - 多选题
  - 有多选吗
  - 判断题
  answer: 全是单选，四个答案正好一面一个。
- ask:
  - 怎么发现
  - 怎么知道
  - 啥时发现
  answer: 有回它掉在地上，我顺手一填，对了。
- ask:
  - 橡皮多大
  - 什么颜色
  - 橡皮啥样
  answer: 白橡皮，麻将牌大小，长得很斯文。
- ask:
  - 橡皮放哪
  - 橡皮搁哪
  - 不怕丢吗
  answer: 平时搁在我枕头上，我睡旁边。
- ask:
  - 在哪考试
  - 考场在哪
  - 哪个考场
  answer: 考场在三中，看门大爷都认识我了。
- ask:
  - 以前多少分
  - 去年几分
  - 前几次
  answer: 前三年都在四十上下，发挥很平稳。
