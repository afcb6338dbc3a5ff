title: 快递
topics:
- 快递
- 取快递
- 快递员
- 包裹
- 驿站
beats:
- part: opening
  say: 我怕快递丢，就给快递员留了句话：“请放隐蔽点儿。”
  expects: 应该的。
  question: 白天家里没人。
  doubt: 就这么六个字。
  agreement: 谁知碰上个认真的。
  silence: 这下可惹了祸。
- part: bridge
  say: 头一回他搁脚垫底下，我一眼就看见了，还回了句：“就这？”
  expects: 您招他干吗？
  question: 脚垫鼓起一尺高。
  doubt: 我就是嘴欠。
  agreement: 小伙子脸都红了。
  silence: 他记住了。
- part: body
  say: 第二回，短信就一句：“春江水暖。”我在暖气管后头摸了半宿。
  expects: 改猜谜了。
  question: 连取件码都没有。
  doubt: 蹭了一袖子灰。
  agreement: 还挺有文化。
  silence: 我回了个还行。
- part: body
  say: 第三回，楼下多了个雪人。我跟它对看三天，化了才取着。
  expects: 真下功夫。
  question: 包裹在肚子里。
  doubt: 他五点起来堆的。
  agreement: 里头一点没湿。
  silence: 越藏越邪乎。
- part: body
  say: 第四回我得找下棋的大爷对暗号。大爷说：“先赢我一盘。”
  expects: 还有关卡！
  question: 大爷是他发展的。
  doubt: 我连输了十一盘。
  agreement: 棋艺倒是长了。
  silence: 我也不能老输。
- part: body
  say: 我请了假，举着望远镜盯他。他到楼下，当面递给我，我没敢接。
  expects: 怎么不接？
  question: 我怀疑是调虎离山。
  doubt: 哪能这么容易。
  agreement: 我多警惕啊。
  silence: 我俩较上劲了。
- part: body
  say: 我下了战书：最后一件，你要能让我找不着，我送锦旗。
  expects: 决战了。
  question: 输了他请我吃面。
  doubt: 双方都签了字。
  agreement: 高手过招嘛。
  silence: 他只回了一句。
- part: body
  say: 他在我家门口站了站，发来一句：“放在您永远不碰的地方。”
  expects: 那是哪儿啊？
  question: 前后不到五秒。
  doubt: 还带了个笑脸。
  agreement: 口气不小吧。
  silence: 我就找开了。
- part: body
  say: 我翻了花坛，上了天台，替街坊找着七把钥匙、一只乌龟。
  expects: 就是没快递。
  question: 乌龟丢了两年了。
  doubt: 物业都要聘我。
  agreement: 好事做了不少。
  silence: 整整找了一个月。
- part: body
  say: 每天出门，我迈过门口那袋垃圾就开始想：能在哪儿呢？
  expects: 您先把它扔了。
  question: 那袋是暂时搁那儿。
  doubt: 我迈得可熟练了。
  agreement: 想得我脑仁疼。
  silence: 最后我认输了。
- part: body
  say: 他接过锦旗，把那袋垃圾一提，包裹就在底下，压得平平的。
  expects: 一个月没倒啊！
  question: 他说一眼就相中了。
  doubt: 上头都落灰了。
  agreement: 输得我心服口服。
  silence: 他问我买的什么。
- part: punch
  say: 我拆开一看：垃圾袋。我说：“你看，它不到，我怎么舍得扔那个？”
  expects: 您还有理了！
asides:
- ask:
  - 哪家快递
  - 什么快递
  answer: 小公司，就出了这么一个人才。
- ask:
  - 放驿站
  - 快递柜
  answer: 驿站得走二百米，我嫌累。
- ask:
  - 快递员多大
  - 快递员是谁
  answer: 小伙子姓吴，从小捉迷藏没输过。
- ask:
  - 投诉
  - 怎么不告
  answer: 投诉就等于认输，我丢不起那人。
- ask:
  - 丢过
  - 丢没丢
  answer: 一件没丢，贼也找不着。
- ask:
  - 多少钱
  - 贵重
  answer: 都是九块九包邮的。
- ask:
  - 别人的快递
  - 耽误
  answer: 别人的他放下就走，才华全给我了。
- ask:
  - 住几楼
  - 住哪
  answer: 老楼三层，犄角旮旯特别多。
