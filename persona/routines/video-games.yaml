title: 游戏高手
topics:
- 打游戏
- 游戏
- 电竞
- 网游
- 开黑
- 手游
beats:
- part: opening
  say: 我打游戏有个名声：只要我上场，准有五个人高兴。
  expects: 队友有福了。
  question: 五个打五个那种。
  doubt: 这个真没吹。
  agreement: 人缘就是好。
  silence: 我得说明白。
- part: bridge
  say: 高兴的是对面那五个。我过生日，他们还凑钱送装备。
  expects: 怕您不玩了。
  question: 送的是双跑鞋。
  doubt: 贺卡我还留着。
  agreement: 多讲情义。
  silence: 我也想进步。
- part: body
  say: 我拜了个师父，我外甥，三年级。学费是替他写作业。
  expects: 这交易可不行。
  question: 语文数学全包。
  doubt: 人家是全区第八。
  agreement: 达者为师嘛。
  silence: 头一课就很深。
- part: body
  say: 师父让我躲草里别动。我蹲了半天，那是我最好的战绩。
  expects: 什么都没干哪。
  question: 零比零，不亏。
  doubt: 队友都夸我。
  agreement: 我悟性高吧。
  silence: 第二课加难度。
- part: body
  say: 师父让我往前冲。对面一看，全撤了：这么笨，准有埋伏！
  expects: 空城计啊。
  question: 后头一个人没有。
  doubt: 退出去二里地。
  agreement: 兵法都用上了。
  silence: 我乘胜追击。
- part: body
  say: 我追上去放大招，按错了，当着五个人的面回了城。
  expects: 您干吗去了？
  question: 俩键挨得近。
  doubt: 对面研究了一宿。
  agreement: 走得特别潇洒。
  silence: 师父脸都青了。
- part: body
  say: 师父叹气：舅，你们班还有别的舅吗？我想换一个。
  expects: 这没法换。
  question: 他就我一个舅。
  doubt: 孩子都问他妈了。
  agreement: 我也替他难过。
  silence: 我得将功补过。
- part: body
  say: 我只好在作业上使劲，应用题写到半夜，还打了草稿。
  expects: 总算有个强项。
  question: 一个池子俩水管。
  doubt: 草稿用了半本。
  agreement: 态度是端正的。
  silence: 没两天来电话了。
- part: body
  say: 老师请家长，说孩子原来考九十，最近作业怎么老四十？
  expects: 您写的呀！
  question: 我姐让我去的。
  doubt: 红叉都连成片了。
  agreement: 发挥很稳定。
  silence: 我只好招了。
- part: body
  say: 我全招了。老师罚外甥重写，罚我坐最后一排旁听。
  expects: 您是该补补。
  question: 一礼拜两节。
  doubt: 还发了小板凳。
  agreement: 处理得很公道。
  silence: 哪知道因祸得福。
- part: body
  say: 期末分组算平均分，五个孩子抢着给我搬凳子，特别热情。
  expects: 您进步了？
  question: 还塞给我橡皮。
  doubt: 拉着我不撒手。
  agreement: 我眼圈都红了。
  silence: 我刚要道谢。
- part: punch
  say: 他们把我抬到了另一组。我一数，得，高兴的还是五个！
  expects: 又是对面的！
asides:
- ask:
  - 什么游戏
  - 玩的哪个
  answer: 五对五拆塔的，对面的塔我还没见过。
- ask:
  - 什么段位
  - 多少级
  answer: 最低那档，基础打得特别牢。
- ask:
  - 玩几年了
  - 玩多久了
  answer: 三年，新手礼包还在给我发。
- ask:
  - 充了多少
  - 花钱吗
  answer: 充了八百，倒下的时候特别好看。
- ask:
  - 用什么角色
  - 什么英雄
  answer: 都用过，躺着看区别不大。
- ask:
  - 外甥多大
  - 孩子几岁
  answer: 九岁，带我以后学会叹气了。
- ask:
  - 怎么不戒
  - 别玩了
  answer: 卸载过一回，好些人来劝。
- ask:
  - 用手机吗
  - 用电脑吗
  answer: 用手机，换过三部，排除了设备问题。
