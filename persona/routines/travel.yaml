title: 我看过
topics:
- 旅游
- 旅行
- 度假
- 酒店
- 海边
- 出去玩
beats:
- part: opening
  say: 我旅游讲究做攻略。为了去一个小县城，我在手机上研究了六年。
  expects: 够念个博士了。
  question: 我就打算玩两天。
  doubt: 笔记有十一本。
  agreement: 不打无准备的仗。
  silence: 今年总算动身了。
- part: bridge
  say: 一下火车，我眼泪就下来了：变了，全变了，原来这儿有棵槐树啊。
  expects: 您不是头回来吗？
  question: 槐树是街景地图上看的。
  doubt: 树坑还在呢。
  agreement: 近乡情怯嘛。
  silence: 我抹着泪打了辆车。
- part: body
  say: 司机要左拐，我说别，李家今天办喜事，堵。他问：您是哪年离的家？
  expects: 当您是老乡了。
  question: 李家二小子发过视频。
  doubt: 过去一看，正放炮。
  agreement: 我还随了个赞。
  silence: 头一站是吃。
- part: body
  say: 进了老面馆，我尝一口就撂筷子：不如你爸那会儿了。
  expects: 您吃过吗？
  question: 我要的招牌牛肉面。
  doubt: 颜色就差着呢。
  agreement: 老主顾才说实话。
  silence: 后厨都惊动了。
- part: body
  say: 老板红着眼圈问：您吃过我爸的面？我说：我看过。
  expects: 看的呀！
  question: 视频我看了四百多遍。
  doubt: 连吸溜声我都熟。
  agreement: 他愣是没敢还嘴。
  silence: 吃完我上了街。
- part: body
  say: 景点我一个没进，都太熟了。路过古塔，我就冲它点了点头。
  expects: 老熟人了。
  question: 那塔有一百零八级台阶。
  doubt: 哪块砖裂了我都知道。
  agreement: 交情到了，不在形式。
  silence: 正事倒找上门了。
- part: body
  say: 两家为一道院墙吵架，请我去断。我说：前年墙在这边。那家当场就认了。
  expects: 您成族长了！
  question: 那墙挪了一尺半。
  doubt: 我有历年的截图。
  agreement: 都说还得是老人儿。
  silence: 两天一晃就过去了。
- part: body
  say: 临走，半条街来送：常回家看看！我一算，光帮人办事了，一处没玩。
  expects: 白来一趟。
  question: 鸡蛋我收了两筐。
  doubt: 还让我捎信儿呢。
  agreement: 乡亲们是真热情。
  silence: 送得最远的是那位。
- part: body
  say: 面馆老板问我住哪儿。我一说，他蹦起来了：那地方我研究八年了，还没舍得去！
  expects: 碰上同行了！
  question: 他笔记有十五本。
  doubt: 他连我们区号都会背。
  agreement: 世上真有知音。
  silence: 他拉着我就聊。
- part: body
  say: 他问我家后头那座明朝的桥还好吗。我说：我家后头还有桥？
  expects: 您自己不知道？
  question: 那桥离我家二百米。
  doubt: 我光知道有个快递柜。
  agreement: 这些年心没在家。
  silence: 回来更丢人。
- part: body
  say: 回来一出站，我转向了，只好给他打电话。他说：往东，看见包子铺就到家了。
  expects: 还得外地人指路！
  question: 我俩隔着一千多里。
  doubt: 他连井盖都提醒了。
  agreement: 指得一步不差。
  silence: 我正要挂电话。
- part: punch
  say: 他又嘱咐：那包子别买，不如从前了。我问：你吃过？他说：我看过。
  expects: 又一位看饱的！
asides:
- ask:
  - 哪个县城
  - 去的哪儿
  answer: 南边一个小地方，不说了，怕游客打扰我们。
- ask:
  - 花了多少
  - 多少钱
  answer: 路费六百，流量费是它的十倍。
- ask:
  - 怎么不早去
  - 为什么六年
  answer: 老有新情况，我怕资料不全。
- ask:
  - 跟谁去
  - 一个人去
  answer: 自己去的，原先约的那位孩子都上学了。
- ask:
  - 住哪儿
  - 什么酒店
  answer: 车站旅馆二零三，那屋的灯绳我早就熟。
- ask:
  - 怎么去的
  - 坐什么车
  answer: 火车，报站员漏了一站，我给补的。
- ask:
  - 拍照了吗
  - 有照片吗
  answer: 没拍，手机里存的比现场全。
- ask:
  - 下回去哪儿
  - 还想去哪
  answer: 看上个海岛，刚预习，五年后再说。
- ask:
  - 为什么去那儿
  - 为啥选那
  - 怎么看上
  answer: 刷着一碗面的视频，一往下划，就是六年。
- ask:
  - 怎么研究
  - 攻略哪看
  - 查的什么
  answer: 地图、视频、县志，连停水通知我都看。
- ask:
  - 攻略多少
  - 写了多少
  - 多少页
  answer: 攻略写了八百页，县里想借去存档。
- ask:
  - 方言
  - 当地话
  - 听得懂吗
  answer: 当地话我会，比那儿的年轻人还地道。
- ask:
  - 特产
  - 纪念品
  - 买了什么
  answer: 特产没买，哪家进价多少我都知道。
- ask:
  - 有亲戚吗
  - 认识人吗
  - 有熟人吗
  answer: 半个县我都认识，就是他们不认识我。
