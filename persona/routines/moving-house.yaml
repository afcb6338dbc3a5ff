title: 搬家
topics:
- 搬家
- 乔迁
- 搬家公司
- 邻居
- 断舍离
beats:
- part: opening
  say: 我这回搬家不为别的，就为躲对门老张那把二胡。
  expects: 拉得不好？
  question: 老张天天夜里拉琴。
  doubt: 我家鱼都往外蹦。
  agreement: 您是没听过。
  silence: 实在扛不住了。
- part: bridge
  say: 搬家公司按件收钱。我一琢磨，少带一件就省一件哪。
  expects: 那就扔点儿。
  question: 搬一件要五十呢。
  doubt: 连拖鞋都论只。
  agreement: 我多会算计。
  silence: 扔又舍不得。
- part: body
  say: 我把旧书柜推给老张：“留个念想。”他感动得拉了一宿。
  expects: 您这是自找的。
  question: 他家最近，好推。
  doubt: 拉的还是送别。
  agreement: 运费是省下了。
  silence: 我尝着甜头了。
- part: body
  say: 第二天送冰箱，第三天送洗衣机。老张说：“念想够了。”
  expects: 人家也装不下。
  question: 电器都有点小毛病。
  doubt: 他拿身子挡着门。
  agreement: 我这人就是大方。
  silence: 那哪儿行啊。
- part: body
  say: 我攥着他的手：“十年邻居，咱的感情就值俩电器？”沙发也进去了。
  expects: 硬塞呀！
  question: 沙发是竖着进去的。
  doubt: 我拿膀子顶的。
  agreement: 话得说到位。
  silence: 后来更顺手了。
- part: body
  say: 送到双人床，他家已经没道儿了，上厕所得从柜顶上翻。
  expects: 改攀岩了。
  question: 床摞在床上头。
  doubt: 他媳妇两天没找着他。
  agreement: 身手都练出来了。
  silence: 我可清爽了。
- part: body
  say: 最高兴的是二胡不响了。他胳膊伸不开，弓子只能走一寸。
  expects: 那您还搬什么？
  question: 左右全是我的家具。
  doubt: 就剩蚊子那么点声。
  agreement: 可惜新房租好了。
  silence: 该走还得走。
- part: body
  say: 搬家那天，来了一辆大卡车，四个壮汉。我递过去一把牙刷。
  expects: 就这一件？
  question: 车是提前订的。
  doubt: 四个人都没敢接。
  agreement: 真正轻装上阵。
  silence: 人家挺敬业。
- part: body
  say: 师傅把牙刷搁车厢正中，捆了三道，收我八百，起步价。
  expects: 一分没省！
  question: 起步价含二十件。
  doubt: 还垫了床毯子。
  agreement: 一根毛都没掉。
  silence: 总算到了新家。
- part: body
  say: 新家什么都没有，我躺地板上，听见自己肚子叫都有回音。
  expects: 图什么呢。
  question: 枕头也送人了。
  doubt: 叫一声答应三声。
  agreement: 可它清静啊。
  silence: 才踏实三天。
- part: body
  say: 昨天对门搬来一户，我一瞧，那书柜眼熟，那沙发更眼熟。
  expects: 不会吧！
  question: 那家足足拉了两车。
  doubt: 上头还有我的坑呢。
  agreement: 我心里就发毛。
  silence: 柜子后头钻出个人。
- part: punch
  say: 搬来的是老张！他说：“你给的太多，我换了套大的。这回胳膊可伸开了！”
  expects: 您给送来的！
asides:
- ask:
  - 搬哪
  - 多远
  answer: 城东搬城西，三十里地。
- ask:
  - 房租
  - 多少钱
  answer: 一个月三千，贵在安静。
- ask:
  - 怎么不说
  - 找他商量
  answer: 提过他的琴，他从此拿我当知音。
- ask:
  - 拉的什么
  - 什么曲子
  answer: 他说是赛马，我听着像马不乐意。
- ask:
  - 卖二手
  - 怎么不卖
  answer: 收旧货的看了，让我给他二百。
- ask:
  - 老张多大
  - 老张干什么
  answer: 退休木匠，拉琴还是拉锯的手法。
- ask:
  - 几楼
  - 有电梯
  answer: 六楼，一层就两户。
- ask:
  - 耳塞
  - 隔音
  answer: 耳塞试过，别的声都挡住了，就剩二胡。
- ask:
  - 找物业
  - 投诉
  - 报警
  answer: 物业来过，听了半首就捂着心口走了。
- ask:
  - 别的邻居
  - 楼下不烦
  - 其他邻居
  answer: 别的邻居都搬得比我早。
- ask:
  - 拉了几年
  - 学了多久
  - 拉多久了
  answer: 老张拉了十年，贵在一点没变。
- ask:
  - 老伴
  - 老张家人
  - 他一个人
  answer: 老张一个人住，老伴说去闺女家躲两天，三年了。
- ask:
  - 拉到几点
  - 几点开始
  - 几点拉琴
  answer: 夜里十点开弓，拉到他自己困了为止。
- ask:
  - 新家多大
  - 新房多大
  - 多少平
  answer: 新家两室一厅，看房时我光听没看。
