title: 体检
topics:
- 体检
- 医院
- 看病
- 抽血
- 体检报告
- 空腹
beats:
- part: opening
  say: 单位发了张体检卡，我不敢去。不查是好人，一查就不一定了。
  expects: 那也得查。
  question: 去年单子上有五个箭头。
  doubt: 我见白大褂就腿软。
  agreement: 您也这么想吧。
  silence: 可不去不行。
- part: bridge
  say: 我约了礼拜一。单子上说，头天忌酒忌油，八点后禁食，早睡。
  expects: 照着做吧。
  question: 护士还来电话嘱咐。
  doubt: 我一条没敢犯。
  agreement: 临阵磨枪嘛。
  silence: 第二天一早。
- part: body
  say: 我怕到得太快，没坐车，走了五公里。到门口一想：没准备好，明天吧。
  expects: 又回去了？
  question: 能拖一会儿是一会儿。
  doubt: 手都摸着门了。
  agreement: 不打无准备之仗。
  silence: 我又走回去了。
- part: body
  say: 改到明天，那今晚就又算头天。得，接着白粥青菜，九点上床。
  expects: 又忌一天。
  question: 规矩不能坏。
  doubt: 烧烤都送到嘴边了。
  agreement: 我胆小可是认真。
  silence: 转天又去了。
- part: body
  say: 这回我进了大厅，护士一喊“下一位”，我一口气跑出去三站地。
  expects: 喊的是您吗？
  question: 护士喊的其实是别人。
  doubt: 公交都没追上我。
  agreement: 我都不知道能跑。
  silence: 就这么天天改。
- part: body
  say: 有一回护士追出来了，我躲进公园太极队，跟着比画了俩钟头。
  expects: 混进去了。
  question: 她是想还我帽子。
  doubt: 大气都不敢喘。
  agreement: 师父说我有悟性。
  silence: 一晃半年。
- part: body
  say: 半年，我一口酒没沾，天天十公里，太极队让我站头一排了。
  expects: 全是吓的。
  question: 每天都是体检前夜。
  doubt: 裤带紧了仨眼儿。
  agreement: 日子过得提心吊胆。
  silence: 终于躲不过了。
- part: body
  say: 卡要过期了，四个同事来架我。没架住，我一个云手倒了俩。
  expects: 练成了！
  question: 我真不是故意的。
  doubt: 那俩顺便拍了片子。
  agreement: 后来又叫了保安。
  silence: 好歹查完了。
- part: body
  say: 大夫拿着报告直摇头。我说：“您直说吧，我还有多久？”
  expects: 怎么说的？
  question: 报告他翻了好几遍。
  doubt: 我后事都想好了。
  agreement: 我扶着桌子等。
  silence: 大夫开口了。
- part: body
  say: “五六十年吧。一个箭头都没了，你吃的什么药？”我说：“没敢吃饭。”
  expects: 吓出来的健康。
  question: 血脂血压全正常。
  doubt: 他还叫学生来看。
  agreement: 我自己都蒙了。
  silence: 我一下就活了。
- part: body
  say: 我掏出手机就订肘子：“早知道没事，我受这半年罪干吗！今晚喝通宵！”
  expects: 又要还原了。
  question: 肘子我一订就是俩。
  doubt: 酒都叫人搬了。
  agreement: 可算解放了。
  silence: 我嗓门还挺大。
- part: punch
  say: 大夫一听，撕了张单子：“明早复查。”我问查什么，他说：“别问，你千万别敢来。”
  expects: 这就是药方啊！
asides:
- ask:
  - 多少钱
  - 自费
  answer: 单位掏钱，我只出胆子。
- ask:
  - 怕什么
  - 为什么怕
  answer: 怕抽血，更怕大夫说“咦”。
- ask:
  - 哪家医院
  - 在哪查
  answer: 市里的体检中心，门口的砖我都熟。
- ask:
  - 查什么
  - 什么项目
  answer: 二十来项，我就身高有把握。
- ask:
  - 不上班
  - 请假
  answer: 早上去，跑回来正好打卡。
- ask:
  - 去年
  - 以前查
  answer: 去年大夫看完，问我是不是住在饭馆。
- ask:
  - 家里人
  - 有人陪
  answer: 我妈陪过一回，没跟上。
- ask:
  - 改期
  - 能改吗
  answer: 能改，客服一听是我就说好的明天。
- ask:
  - 什么箭头
  - 箭头是啥
  - 哪项高
  answer: 箭头就是指标超了，我去年的个个积极向上。
- ask:
  - 卡有效期
  - 多久过期
  - 卡能用多久
  answer: 体检卡半年有效，我一天也不想浪费。
- ask:
  - 同事查了
  - 别人查了
  - 同事去了
  answer: 同事头一礼拜就查完了，就剩我压轴。
- ask:
  - 平时爱吃
  - 平时吃啥
  - 平时喝酒
  answer: 原先顿顿有酒有肉，青菜只当摆设。
- ask:
  - 多少斤
  - 体重
  - 你胖吗
  answer: 领卡那天一百八，我还是扶着墙称的。
- ask:
  - 不饿吗
  - 饿不饿
  - 饿得慌
  answer: 饿是真饿，可一害怕就顾不上了。
