title: 遛狗
topics:
- 遛狗
- 养狗
- 小狗
- 狗狗
- 宠物狗
beats:
- part: opening
  say: 我遛狗三年，全小区都认识我的狗，没一个认识我。
  expects: 不至于吧。
  question: 狗叫豆包。
  doubt: 谁见面都低头说话。
  agreement: 它是真有人缘。
  silence: 差距大了。
- part: bridge
  say: 人家见面先问：“豆包，吃了吗？”然后顺着绳儿往上看看：“也带出来啦？”
  expects: 带的是您啊！
  question: 它不答，我替它答。
  doubt: 看到下巴就停了。
  agreement: 我还得点头。
  silence: 出门净是应酬。
- part: body
  say: 它七点见金毛，七点半会柯基。我在后头拎包、端水、记日程。
  expects: 您是秘书。
  question: 包里是它的零食。
  doubt: 都约到下礼拜了。
  agreement: 我业务可熟了。
  silence: 沾光的时候也有。
- part: body
  say: 我找物业修水管，等了半个月。一提豆包家，十分钟来了仨。
  expects: 还是它面子大。
  question: 物业经理爱摸它。
  doubt: 还带着火腿肠。
  agreement: 朝里有狗好办事。
  silence: 离了它可不行。
- part: body
  say: 那天我自己下楼，保安不让回：“你说你住这儿，有狗证明吗？”
  expects: 得狗作保啊。
  question: 门卡忘带了。
  doubt: 他天天见我呀。
  agreement: 人家是真负责。
  silence: 我只好想辙。
- part: body
  say: 我冲楼上喊，豆包隔着窗户叫了一声。保安敬礼：“批了。”
  expects: 一声就管用。
  question: 它叫两声就是再研究。
  doubt: 杆儿当时就抬了。
  agreement: 领导话都少。
  silence: 我心里不是滋味。
- part: body
  say: 我不服，换了身红西装下楼。大伙都夸：“豆包换新配饰啦！”
  expects: 您成挂件了。
  question: 西装花了一千二。
  doubt: 还问哪儿有卖的。
  agreement: 都说衬它的毛色。
  silence: 上礼拜出事了。
- part: body
  say: 逛公园，我系鞋带的工夫，绳儿脱手了。它回家了，我迷路了。
  expects: 您不认道儿啊？
  question: 平时都是它领着我。
  doubt: 三年我光看尾巴了。
  agreement: 它还赶上了晚饭。
  silence: 小区里可炸了锅。
- part: body
  say: 街坊连夜贴启事：“豆包丢失主人一名，性格温顺，不咬人。”
  expects: 这是找人吗？
  question: 照片上就我两条腿。
  doubt: 还写着打过疫苗。
  agreement: 倒是没写错。
  silence: 大伙分头找。
- part: body
  say: 二十多人打着手电，从我跟前过了三趟，还问我看见没有。
  expects: 都不认识您！
  question: 我就坐长椅上。
  doubt: 我还跟着找了一段。
  agreement: 心是真热。
  silence: 后来我急中生智。
- part: body
  say: 我弯下腰，掏出遛狗用的塑料袋往手上一套。大伙全喊：“是他！”
  expects: 就认这个姿势！
  question: 我天天这么给它收拾。
  doubt: 隔五十米就认出来了。
  agreement: 可算找着了。
  silence: 回去都嘱咐它。
- part: punch
  say: 王大妈把绳儿拴我腕子上，回头数落豆包：“下回可得牵好了！”
  expects: 到底谁遛谁呀！
asides:
- ask:
  - 什么品种
  - 什么狗
  answer: 小土狗，气质是后天的。
- ask:
  - 狗几岁
  - 狗多大
  answer: 四岁，正是干事业的年纪。
- ask:
  - 一天几次
  - 遛多久
  answer: 早晚各一趟，几点散会听它的。
- ask:
  - 咬人吗
  - 凶不凶
  answer: 不咬人，有意见都让我去说。
- ask:
  - 花多少
  - 多少钱
  answer: 一个月六百，不算它的人情往来。
- ask:
  - 哪来的
  - 领养
  answer: 领养的，当时它面试了好几家。
- ask:
  - 手机导航
  - 打电话
  answer: 我出门不带手机，俩手都占着。
- ask:
  - 下雨
  - 刮风
  answer: 下雨照去，伞给它打。
- ask:
  - 公的母的
  - 公狗
  - 母狗
  answer: 豆包是公的，在小区里算一位先生。
- ask:
  - 什么颜色
  - 长什么样
  - 什么毛色
  answer: 豆包一身黄毛，圆乎乎的，像刚出锅。
- ask:
  - 为啥叫豆包
  - 名字谁起
  - 名字怎么
  answer: 名字是我起的，因为它小时候又圆又黏人。
- ask:
  - 狗粮
  - 它吃什么
  - 喂它什么
  answer: 豆包吃狗粮配鸡胸，我跟着喝点鸡汤。
- ask:
  - 住了多久
  - 住几年了
  - 住几楼
  answer: 我在二楼住了八年，比豆包资格老。
- ask:
  - 会什么本事
  - 会握手吗
  - 听话吗
  answer: 豆包会握手，一般是别人先伸手。
