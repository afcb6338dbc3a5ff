title: 旅游
topics:
- 旅游
- 旅行
- 度假
- 酒店
- 海边
- 出去玩
beats:
- part: opening
  say: 我去海边旅游，一狠心，订了间两千四一晚的海景房。
  expects: 真舍得。
  question: 攒了半年呢。
  doubt: 付钱时闭着眼。
  agreement: 一辈子就这一回。
  silence: 坏在我会算账。
- part: bridge
  say: 进屋我一除，一个钟头一百。出门看趟海，屋子空着，白扔三百！
  expects: 那也得出去呀。
  question: 来回得仨钟头。
  doubt: 我按了两遍计算器。
  agreement: 账不算不知道。
  silence: 我把鞋又脱了。
- part: body
  say: 我决定把房住透。两张床，半小时一换，上着闹钟睡。
  expects: 倒班啊。
  question: 订的是双床房。
  doubt: 哪张也不能闲着。
  agreement: 雨露均沾嘛。
  silence: 别的也不能放过。
- part: body
  say: 四条毛巾，我洗了四回澡。浴帽用不上，戴着看的电视。
  expects: 都泡发了。
  question: 一条配一回。
  doubt: 手指头全是褶儿。
  agreement: 一样没糟践。
  silence: 我又翻抽屉。
- part: body
  say: 针线包实在没处使，我把扣子揪下来，又缝上了。
  expects: 没活儿找活儿。
  question: 衣裳偏偏都没破。
  doubt: 六个扣子轮了一遍。
  agreement: 针脚还挺密。
  silence: 又发现个大件。
- part: body
  say: 保险箱不能空着，我把半根黄瓜锁进去，密码忘了。
  expects: 黄瓜保住了。
  question: 我就那个最新鲜。
  doubt: 来了俩经理一个锁匠。
  agreement: 开箱时都戴着手套。
  silence: 这就忙到下午了。
- part: body
  say: 同伴在沙滩上喊我看日落。我说：“没空，我还有个熨斗没用！”
  expects: 比上班还忙。
  question: 他住的八十的小店。
  doubt: 我正烫袜子呢。
  agreement: 任务重啊。
  silence: 一宿没闲着。
- part: body
  say: 退房时保洁大姐都愣了：“干了十年，头回见把意见簿写完的。”
  expects: 一页没剩。
  question: 一共六十页。
  doubt: 笔也正好没水。
  agreement: 她说这屋累坏了。
  silence: 前台还问呢。
- part: body
  say: 前台问海景满意吗。我一拍大腿：窗帘忘拉开了！
  expects: 就这个值钱！
  question: 我光顾着屋里了。
  doubt: 一千八都在那后头。
  agreement: 百密一疏啊。
  silence: 再看得加钱。
- part: body
  say: 我只好在大堂买了张明信片，坐火车上看了一路。海真蓝。
  expects: 在家也能看！
  question: 明信片五块。
  doubt: 背面我也看了。
  agreement: 总算没白来。
  silence: 到家还有一刀。
- part: body
  say: 进门看见房贷单子，我又一除：我不在这两天，家里空扔四百！
  expects: 又算上了。
  question: 一个月还六千。
  doubt: 沙发都没人坐。
  agreement: 心疼得我直转。
  silence: 我当场做了决定。
- part: punch
  say: 今早经理问我怎么不上班。我说：“去不起，您那儿给的不够我空房钱。”
  expects: 您就住透了吧！
asides:
- ask:
  - 去的哪
  - 哪个海
  answer: 北边一个海滨小城，听说挺美。
- ask:
  - 跟谁去
  - 几个人
  answer: 跟个老同学，各住各的。
- ask:
  - 玩几天
  - 住几晚
  answer: 两天一夜，一分钟都没歇。
- ask:
  - 吃海鲜
  - 吃的什么
  answer: 自带的黄瓜，加屋里两包白糖。
- ask:
  - 怎么去
  - 坐飞机
  answer: 坐的硬座，钱得花在床上。
- ask:
  - 拍照
  - 照片
  answer: 拍了二百张，卫生间占一半。
- ask:
  - 早餐
  - 自助
  answer: 早餐在二楼，出屋的事我不考虑。
- ask:
  - 特产
  - 带什么回来
  answer: 带回两双拖鞋，当地的。
