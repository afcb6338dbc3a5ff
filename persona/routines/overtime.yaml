title: 太阳在西边
topics:
- 加班
- 下班
- 上班
- 打工
- 内卷
beats:
- part: opening
  say: 我加班加了六年，上礼拜出了个意外：六点，活儿干完了。
  expects: 那就下班呗。
  question: 我查了三遍，真没活儿了。
  doubt: 我也当是表停了。
  agreement: 我可一点准备没有。
  silence: 我硬着头皮往外走。
- part: bridge
  say: 一出大楼我就愣了，拉住保安问：师傅，太阳怎么跑西边去了？
  expects: 它天天去！
  question: 我光见过东边的。
  doubt: 六年没赶上过。
  agreement: 还挺红，挺圆。
  silence: 保安没敢搭茬儿。
- part: body
  say: 到家一开门，媳妇看看我，看看表，锅铲掉了：没事，工作咱再找。
  expects: 当您被裁了。
  question: 我平常十一点到家。
  doubt: 围裙都擦上眼泪了。
  agreement: 媳妇是好媳妇。
  silence: 孩子也听见了。
- part: body
  say: 儿子抱出存钱罐：爸，钢琴课我不上了。说完没绷住，乐了。
  expects: 他可逮着了。
  question: 罐里一共十四块。
  doubt: 琴罩都盖好了。
  agreement: 孝心里掺了点水。
  silence: 我得赶紧解释。
- part: body
  say: 我说工作好好的。媳妇脸更白了：那你说实话，大夫怎么讲的？
  expects: 越猜越重了！
  question: 我连感冒都没有。
  doubt: 她都扶上墙了。
  agreement: 她是真敢想。
  silence: 消息传得还快。
- part: body
  say: 七点，我爸妈打车赶到了。我妈摸着我的脸：想吃点什么，就吃点什么。
  expects: 这话可瘆人。
  question: 二十里地他们走了一刻钟。
  doubt: 老太太鞋都穿反了。
  agreement: 我还真点了个虾。
  silence: 我实在坐不住了。
- part: body
  say: 我喊：我就是把活儿干完了！我爸一拍桌子：编也编个像的！
  expects: 实话没人信。
  question: 他上过四十年班。
  doubt: 茶杯都震起来了。
  agreement: 这话搁我也不信。
  silence: 正闹得不可开交。
- part: body
  say: 这时候经理来电话：方案全得重做，马上回来！全家抱在一块儿：有救了！
  expects: 这是喜讯哪？
  question: 经理让改回第一版。
  doubt: 我开的免提。
  agreement: 我妈还要送锦旗。
  silence: 我算长记性了。
- part: body
  say: 打那儿起我再不敢早回。活儿完了，就上公园长椅坐着，假装加班。
  expects: 有班的也装啊？
  question: 我一坐就是五个钟头。
  doubt: 蚊子都认识我了。
  agreement: 都是为了这个家。
  silence: 细节也得做足。
- part: body
  say: 进门前我还得揉乱头发，叹一口长气。媳妇一看：嗯，今天气色挺正常。
  expects: 这叫正常！
  question: 黑眼圈是我现搓的。
  doubt: 精神一点她就失眠。
  agreement: 全家都睡踏实了。
  silence: 可公园也不清静。
- part: body
  say: 昨天六点，长椅上多了个人，拿报纸挡着脸。我一扒拉，是我们经理！
  expects: 他也干完了？
  question: 报纸还拿倒了。
  doubt: 工牌还挂着呢。
  agreement: 也是有家的人。
  silence: 我俩半天没言语。
- part: punch
  say: 经理拽拽我袖子，往天上一指：别声张，你看，太阳怎么跑西边去了？
  expects: 又一个没见过的！
asides:
- ask:
  - 加班费
  - 给钱吗
  answer: 加班费没见过，公司给发过一个枕头。
- ask:
  - 做什么工作
  - 什么单位
  answer: 写方案的，主要是把改过的再改回去。
- ask:
  - 平时几点
  - 几点下班
  answer: 十一点到家，楼道的灯都睡了。
- ask:
  - 周末呢
  - 周末休息
  answer: 周末也去，周末电梯不用等。
- ask:
  - 怎么不辞职
  - 换工作
  answer: 想过，一直没腾出工夫写信。
- ask:
  - 孩子多大
  - 儿子几岁
  answer: 八岁，我主要熟悉他躺着的样子。
- ask:
  - 累不累
  - 身体受得了
  answer: 干着不觉得，一闲下来浑身不对。
- ask:
  - 晚饭怎么吃
  - 吃什么
  answer: 就着键盘吃，倒一倒还能出半顿。
- ask:
  - 同事加班
  - 别人加班
  - 同事走了
  answer: 同事都加，公司的灯六年没凉过。
- ask:
  - 几点上班
  - 早上几点
  - 几点出门
  answer: 早上八点到，上班的点儿公司抓得很准。
- ask:
  - 工资多少
  - 挣多少
  - 月薪
  answer: 一个月八千，别按钟头算，伤心。
- ask:
  - 媳妇干什么的
  - 媳妇工作
  - 媳妇上班
  answer: 媳妇是小学老师，一眼就能看出谁反常。
- ask:
  - 公司多远
  - 离家多远
  - 坐啥回家
  answer: 地铁半个钟头，我跟末班车司机最熟。
- ask:
  - 怎么干完
  - 为啥这么早
  - 那天活少
  answer: 那天网坏了，没人能给我提意见。
