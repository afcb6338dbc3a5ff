title: 马上回来
topics:
- 排队
- 占位
- 插队
- 排号
- 网红店
beats:
- part: opening
  say: 我排队买烧饼，吃亏就吃在长得可靠上。
  expects: 这怎么吃亏？
  question: 就是胡同口那家老店。
  doubt: 谁见我都放心。
  agreement: 可靠也累人。
  silence: 刚站下就来事了。
- part: bridge
  say: 前头大姐说：帮我占一下，马上回来。接着大爷、小伙子，都是这句。
  expects: 您都答应了？
  question: 前头一共走了七位。
  doubt: 我就点了个头。
  agreement: 助人为乐嘛。
  silence: 队伍可就空了。
- part: body
  say: 前头七个位置全是我。队一动，我得来回跑，挪八回。
  expects: 一个人一支队。
  question: 每个位置我都得站一下。
  doubt: 不站就算没人。
  agreement: 跑得我直冒汗。
  silence: 后头有意见了。
- part: body
  say: 后头问：你到底是谁？我说：现在是大姐，您等会儿，我马上是大爷。
  expects: 还分角色。
  question: 我是谁得按位置算。
  doubt: 我还替大爷咳嗽。
  agreement: 受人之托嘛。
  silence: 跑着跑着乱了。
- part: body
  say: 我一不留神，把小伙子站到大姐前头了。我能干吗？我就跟他吵起来了。
  expects: 跟谁吵啊！
  question: 吵架的两边都是我。
  doubt: 大姐那头嗓门大。
  agreement: 插队就是不行。
  silence: 越吵越凶。
- part: body
  say: 后来还是我以大爷的身份，把我们俩劝开的。
  expects: 您可真忙。
  question: 我把俩人各说了两句。
  doubt: 小伙子还道了歉。
  agreement: 还得是老人家。
  silence: 总算到窗口了。
- part: body
  say: 一人限购俩。我买一回，转一圈，换个嗓子：师傅，我是他后头那个。
  expects: 师傅也认？
  question: 我连着转了七圈。
  doubt: 师傅说规矩没毛病。
  agreement: 一份都没错。
  silence: 该我自己了。
- part: body
  say: 第八圈，我用本人的声音说：来俩。师傅说：没了，都让前头那几个买了。
  expects: 那几个就是您！
  question: 到我这儿正好卖完。
  doubt: 笸箩都扣过来了。
  agreement: 我这个恨哪。
  silence: 偏这时候人齐了。
- part: body
  say: 七位全回来了，拿上烧饼就走。大姐还说我：你呀，下回早点来。
  expects: 好人白当了。
  question: 一个都没给我留。
  doubt: 我六点就到了。
  agreement: 话倒是好话。
  silence: 师傅看不过去。
- part: body
  say: 师傅说：我看你半天了，厚道。进来，里头暖和，围裙系上，别蹭着。
  expects: 要给您单烙？
  question: 他亲手给我系的。
  doubt: 还给我戴上帽子。
  agreement: 我心里热乎乎的。
  silence: 我就等着吃了。
- part: body
  say: 师傅把擀面杖往我手里一搁：帮我盯一下，马上回来。
  expects: 又是这句！
  question: 师傅说完骑车就走了。
  doubt: 还背着个大包。
  agreement: 我又点了个头。
  silence: 我就盯着吧。
- part: punch
  say: 师傅一走三年，分店我都替他开俩了。哎，您来得正好，帮我盯一下？
  expects: 我可不点头！
asides:
- ask:
  - 多少钱
  - 烧饼贵吗
  answer: 三块一个，工夫不算钱。
- ask:
  - 好吃吗
  - 什么味
  answer: 芝麻椒盐的，闻着是真不错。
- ask:
  - 排了多久
  - 多长时间
  answer: 俩钟头，按人头算是十六个钟头。
- ask:
  - 怎么不拒绝
  - 别答应
  answer: 想拒绝，可我脖子比嘴快。
- ask:
  - 他们去哪儿
  - 干吗去了
  answer: 有遛狗的，有买菜的，还有回去补觉的。
- ask:
  - 谁垫的钱
  - 给钱了吗
  answer: 钱都塞给我了，八个人的账我分兜装。
- ask:
  - 换一家
  - 叫外卖
  answer: 别家不用排队，那能好吃吗？
- ask:
  - 多少人
  - 队多长
  answer: 三十来人，我在里头占股不小。
- ask:
  - 几点去的
  - 什么时候去
  - 早上去的
  answer: 早上六点去的，脸都没顾上洗。
- ask:
  - 认识他们
  - 是熟人吗
  - 你认识吗
  answer: 一个都不认识，可他们看我都像亲戚。
- ask:
  - 后头的人
  - 后面不急
  - 没意见吗
  answer: 后头的人起先有意见，后来看入迷了。
- ask:
  - 师傅多大
  - 师傅姓啥
  - 老板是谁
  answer: 师傅姓武，五十来岁，烙了半辈子饼。
- ask:
  - 怎么可靠
  - 长什么样
  - 哪儿可靠
  answer: 我方脸厚嘴唇，往哪儿一站都像存包处。
- ask:
  - 给谁买
  - 想买几个
  - 自己吃吗
  answer: 我就想给自己买俩，当个早点。
