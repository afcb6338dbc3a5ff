title: 原创歌手
topics:
- 唱歌
- 跑调
- 卡拉OK
- KTV
- 歌手
- 音乐
beats:
- part: opening
  say: 我唱歌就会一首生日歌，可从来没人听出来过。
  expects: 那得跑多远。
  question: 词儿我也含糊。
  doubt: 蜡烛都没人吹。
  agreement: 这也是本事。
  silence: 我还不信邪。
- part: bridge
  say: 我拿听歌识曲试了试，手机想了半天：恭喜，原创度百分之百。
  expects: 跑出版权来了。
  question: 我一个音都没跟人重。
  doubt: 还让我赶紧登记。
  agreement: 机器不说假话。
  silence: 巧的在后头。
- part: body
  say: 有回我在楼道里哼，一位制作人追了三层楼：这曲子谁写的？
  expects: 还真有人要。
  question: 制作人住我楼下。
  doubt: 拖鞋都跑掉了。
  agreement: 可算遇上知音。
  silence: 我没敢说实话。
- part: body
  say: 他说干了二十年，头回听见下一个音完全猜不着的。
  expects: 您自己也猜不着。
  question: 他管这叫先锋。
  doubt: 说着还哭了。
  agreement: 行家就是行家。
  silence: 当天就进了棚。
- part: body
  say: 他让我照刚才的再来一遍。我唱完，他傻了：您还有第二首？
  expects: 一遍一个样。
  question: 我唱的是同一首。
  doubt: 他赶紧拿笔记。
  agreement: 灵感拦不住。
  silence: 那就接着录。
- part: body
  say: 一下午我唱了十遍，专辑齐了。
  expects: 真够高产的。
  question: 那十首风格各异。
  doubt: 还有一首像摇滚。
  agreement: 一点没费脑子。
  silence: 发出去还火了。
- part: body
  say: 乐评人说，第三首写尽了孤独。那遍我是真在祝他快乐。
  expects: 祝得够惨的。
  question: 乐评写了五千字。
  doubt: 好些人听哭了。
  agreement: 学问全在他那儿。
  silence: 接着就办演出。
- part: body
  say: 要开音乐会，我慌了：这回得照着专辑唱，我哪儿会呀！
  expects: 那是您的歌！
  question: 票都卖完了。
  doubt: 我那歌太难了。
  agreement: 原唱也发怵。
  silence: 只好请老师。
- part: body
  say: 我跟老师苦学仨月。老师说：你别唱了，你对不起原作者。
  expects: 作者就在这儿呢。
  question: 老师是我歌迷。
  doubt: 气得直摔谱子。
  agreement: 我也觉得对不起。
  silence: 日子还是到了。
- part: body
  say: 演出那天我一张嘴就跑调，越跑越远，乐队一个个把家伙都放下了。
  expects: 追不上了。
  question: 我唱的就是第三首。
  doubt: 指挥都坐下了。
  agreement: 我只管闭眼唱。
  silence: 怪事来了。
- part: body
  say: 唱着唱着，台下一千人拍着手，全跟上了，一个音都不差！
  expects: 这怎么跟上的？
  question: 连保安都会唱。
  doubt: 我也吓一跳。
  agreement: 头回有人合唱。
  silence: 我仔细一听。
- part: punch
  say: 跑了半辈子调，这回可算跑回原调了，全场正唱：祝你生日快乐！
  expects: 绕了一圈回来了！
asides:
- ask:
  - 挣了多少
  - 赚钱吗
  answer: 挣了一点，都交给声乐老师了。
- ask:
  - 专辑叫什么
  - 歌名
  answer: 专辑叫《远方》，说的是调。
- ask:
  - 唱一个
  - 来一段
  answer: 现在唱可不行，一张嘴又得登记版权。
- ask:
  - 识谱吗
  - 学过音乐吗
  answer: 不识谱，谱也不认识我。
- ask:
  - 在哪儿演
  - 哪个剧场
  answer: 区文化宫，出口多，比较放心。
- ask:
  - 家里人呢
  - 家人爱听吗
  answer: 家里人过生日，都安排我去取蛋糕。
- ask:
  - 什么风格
  - 什么唱法
  answer: 行家说是自由派，我说是尽力了。
- ask:
  - 会乐器吗
  - 弹琴吗
  answer: 会按门铃，那个音是准的。
- ask:
  - 听不出词
  - 歌词
  - 词儿呢
  answer: 我一紧张就光哼哼，词儿帮不上忙。
- ask:
  - 自己听得出
  - 自己知道
  - 你不觉得
  answer: 我自己听着都一样，都挺准。
- ask:
  - 制作人是谁
  - 制作人姓啥
  - 制作人叫啥
  answer: 制作人姓何，留小辫儿，耳朵特别想得开。
- ask:
  - 说实话
  - 告诉他
  - 没解释吗
  answer: 我说过这是生日歌，人家夸我幽默。
- ask:
  - 从小就跑
  - 小时候
  - 音乐课
  answer: 打小就这样，合唱时老师让我管报幕。
- ask:
  - 票多少钱
  - 门票
  - 票价
  answer: 一张票八十，听几首得看我发挥。
