title: 村口那只鹅
topics:
- 打游戏
- 游戏
- 电竞
- 网游
- 开黑
- 手游
beats:
- part: opening
  say: 我打游戏有个仇人，新手村门口那只鹅，一级，咬死我四十回。
  expects: 连鹅都打不过？
  question: 别人都拿那鹅练手。
  doubt: 系统都劝我绕着走。
  agreement: 那鹅是真有两下子。
  silence: 这口气我咽不下。
- part: bridge
  say: 我雇了个大学生替我练级，管吃管住，练成天下第一，我再亲手报仇。
  expects: 就为一只鹅？
  question: 他叫小吴，正放暑假。
  doubt: 合同都签了。
  agreement: 君子报仇，不怕花钱。
  silence: 开销可就上来了。
- part: body
  say: 为了供他打游戏，我下了班还去送货。进门就说：我这么累，都是为了谁？
  expects: 这话耳熟。
  question: 我送货送到夜里十二点。
  doubt: 鞋都跑坏两双。
  agreement: 再苦不能苦装备。
  silence: 可他不让人省心。
- part: body
  say: 有天半夜，他被窝里有亮。我一掀，好啊，背着我看高等数学！
  expects: 这是好事啊！
  question: 他是打着手电看的。
  doubt: 外头还包着攻略皮。
  agreement: 我心都凉了。
  silence: 我当场就没收了。
- part: body
  say: 我拍着桌子训：看书能看出装备来吗？你瞧隔壁那孩子，天天打到四点！
  expects: 有这么教育的吗！
  question: 隔壁孩子都八十级了。
  doubt: 我嗓子都喊劈了。
  agreement: 不严不成材。
  silence: 他还跟我讲条件。
- part: body
  say: 小吴哭着求我：哥，让我做一道题吧，就一道。我说：打完这关，准你学五分钟。
  expects: 全反了！
  question: 我掐着表呢。
  doubt: 他见了草稿纸直哆嗦。
  agreement: 也得劳逸结合。
  silence: 总算没白管。
- part: body
  say: 俩月，号练成了，全服第一。金甲、神刀、一条龙，我三年的积蓄全在身上。
  expects: 真下本儿。
  question: 光那条龙就八千。
  doubt: 亮得都看不见脸。
  agreement: 小吴连夜回的学校。
  silence: 报仇的日子到了。
- part: body
  say: 我亲自上号，骑着龙回村。三千人跟着围观，都问：大侠要跟谁决战？
  expects: 您好意思说吗？
  question: 我说是位故人。
  doubt: 服务器都挤卡了。
  agreement: 那排场，没说的。
  silence: 仇人就在眼前。
- part: body
  say: 那鹅还在原地吃草。我大喝一声，按下绝招，冲它鞠了个躬。
  expects: 按错了！
  question: 绝招和鞠躬俩键挨着。
  doubt: 鞠得还挺深。
  agreement: 围观的都说有风度。
  silence: 我赶紧换个键。
- part: body
  say: 我再一按，金甲脱了，刀也搁地上了。围观的直喊：讲究！不欺负它！
  expects: 您是不会玩啊！
  question: 我就剩一条裤衩了。
  doubt: 龙都让我放生了。
  agreement: 我是有苦说不出。
  silence: 人家可没客气。
- part: body
  say: 那鹅抬起头，就一口。屏幕黑了，我死了第四十一回。
  expects: 一点没变！
  question: 它咬的是脚脖子。
  doubt: 还是原来那个位置。
  agreement: 手法我都觉着亲切。
  silence: 等我再活过来。
- part: punch
  say: 装备全让鹅捡了。如今它是全服第一，骑着我的龙，还在村口等我。
  expects: 您给它练的号啊！
asides:
- ask:
  - 什么游戏
  - 哪个游戏
  answer: 一个武侠游戏，听说村外头挺好看。
- ask:
  - 花了多少
  - 多少钱
  answer: 没敢细算，反正养真鹅够办个场了。
- ask:
  - 怎么不绕过去
  - 躲开它
  answer: 绕过，它追到复活的地方等我。
- ask:
  - 怎么不自己练
  - 自己打
  answer: 自己练得先出村，出村得先过它。
- ask:
  - 玩了多久
  - 玩几年
  answer: 半年，多一半时间屏幕是黑白的。
- ask:
  - 小吴哪儿找的
  - 哪个学校
  answer: 同事介绍的，数学系，底子都让学习耽误了。
- ask:
  - 什么职业
  - 什么角色
  answer: 剑客，剑到现在还是新的。
- ask:
  - 换个游戏
  - 别玩了
  answer: 换过种地的，一进去，院里也有鹅。
- ask:
  - 找人帮忙
  - 组队
  - 叫朋友
  answer: 叫过朋友，他们笑得按不住键盘。
- ask:
  - 问客服
  - 找客服
  - 游戏坏了
  answer: 问过客服，客服说那鹅是教人走路用的。
- ask:
  - 怎么惹的
  - 为啥咬你
  - 怎么结仇
  answer: 头一天我想跟它合影，按成了踢。
- ask:
  - 电脑玩
  - 手机玩
  - 用什么玩
  answer: 用电脑玩，一百多个键，我认识俩。
- ask:
  - 网名
  - 角色名
  - 游戏里叫啥
  answer: 我在游戏里叫“独孤不败”，改名要花钱。
- ask:
  - 给小吴多少
  - 工钱
  - 给他工资
  answer: 小吴一个月两千，我自己都没这么多零花。
