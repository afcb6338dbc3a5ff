title: 您的快递已上房
topics:
- 快递
- 取快递
- 快递员
- 包裹
- 驿站
beats:
- part: opening
  say: 我有个快递，就在楼下驿站，三年了，没取出来。
  expects: 怎么不取呀？
  question: 驿站离我家五十步。
  doubt: 取件码我都会背。
  agreement: 我也够沉得住气。
  silence: 实在是碰不上。
- part: bridge
  say: 驿站九点开，六点关；我八点走，七点回。我买的葡萄苗，只能隔着玻璃见。
  expects: 跟探视似的。
  question: 它就搁在靠窗那层。
  doubt: 玻璃上还有我的哈气。
  agreement: 我天天跟它道晚安。
  silence: 人家也没少催。
- part: body
  say: 头一个月，短信写“请尽快领取”。第二个月改了：您的快递发芽了。
  expects: 它等不及了！
  question: 那屋顶正好漏雨。
  doubt: 纸箱都顶破了。
  agreement: 我还挺欣慰。
  silence: 往后消息就勤了。
- part: body
  say: 物流天天更新：已离开二号货架，正发往三号货架。
  expects: 自己爬的呀！
  question: 它一天走两寸。
  doubt: 老板天天给它扫码。
  agreement: 比来的时候还快。
  silence: 到夏天更不得了。
- part: body
  say: 入伏那天我正开会，手机一响：您的快递已上房。
  expects: 它还揭瓦吗？
  question: 它是从排风口出去的。
  doubt: 配着照片呢。
  agreement: 孩子大了，管不住。
  silence: 我想不能再拖了。
- part: body
  say: 我请了假去取。老板把我领到门外，往上一指：取吧，底下那桌麻将你去说。
  expects: 成凉棚了！
  question: 那桌坐着四位大爷。
  doubt: 根都扎地里了。
  agreement: 长得是真体面。
  silence: 我只好过去商量。
- part: body
  say: 我亮出取件码。葡萄架下的大爷头都不抬：你浇过一回水吗？现在想起来认了？
  expects: 没尽过责任哪。
  question: 水都是大爷浇的。
  doubt: 四个人一块儿瞪我。
  agreement: 问得我抬不起头。
  silence: 我灰溜溜回来了。
- part: body
  say: 我找商家退货。客服问：影响二次销售吗？我说：得拆一间房。
  expects: 这谁敢收！
  question: 原包装还在根上。
  doubt: 客服半天没回话。
  agreement: 咱得实话实说。
  silence: 这事就搁下了。
- part: body
  say: 退货没退成，隔壁单元来电话：你的快递爬进我家厨房了，我用签收吗？
  expects: 还送货上门了！
  question: 人家住三楼。
  doubt: 都缠上锅铲了。
  agreement: 就是不往我家爬。
  silence: 今年总算有了盼头。
- part: body
  say: 今年秋天，结了二百斤。全小区都吃着了，见我就夸：你那快递真甜。
  expects: 您吃着了吗？
  question: 等我回来光剩皮了。
  doubt: 连保安都吃倒牙了。
  agreement: 我听着也光荣。
  silence: 还是老板有良心。
- part: body
  say: 老板过意不去，挑了最大的一串，装箱寄给我。当天就到了，到的驿站。
  expects: 压根儿没动啊！
  question: 还收了八块运费。
  doubt: 从柜台挪到了货架。
  agreement: 手续一样不缺。
  silence: 我还是七点到家。
- part: punch
  say: 那箱葡萄，我又隔着玻璃看了半年。昨天短信来了：您的快递，发芽了。
  expects: 又一棵！
asides:
- ask:
  - 周末去取
  - 周末呢
  answer: 我歇礼拜天，驿站也歇，我俩特别合得来。
- ask:
  - 找人代取
  - 让别人取
  answer: 求过邻居，驿站非得见本人。
- ask:
  - 送货上门
  - 让他送
  answer: 送过，人家上班的时候，我也上班。
- ask:
  - 多少钱
  - 贵不贵
  answer: 九块九包邮，卖家还说不保活。
- ask:
  - 保管费
  - 收费吗
  answer: 一天一块，我就当交托儿费了。
- ask:
  - 什么品种
  - 什么葡萄
  answer: 说是盆栽迷你的，看来它没听说。
- ask:
  - 为什么买
  - 买它干吗
  answer: 想在阳台添点绿，下班有个伴儿。
- ask:
  - 老板是谁
  - 老板不生气
  answer: 老板姓冯，原先有气，现在爱看农业节目。
- ask:
  - 寄到单位
  - 寄公司
  - 改地址
  answer: 单位不让收私人件，我填地址时还挺守规矩。
- ask:
  - 快递柜
  - 自提柜
  - 放柜子
  answer: 小区没有快递柜，全指着这一家驿站。
- ask:
  - 没退回去
  - 不退回吗
  - 超时退回
  answer: 驿站想退回去，快递员没拽动。
- ask:
  - 哪来的土
  - 没有土
  - 怎么活的
  answer: 苗的根上带着土，剩下的全靠志气。
- ask:
  - 什么工作
  - 在哪上班
  - 你做哪行
  answer: 我在物流公司上班，专管催别人取件。
- ask:
  - 别的快递
  - 其他快递
  - 还网购吗
  answer: 别的我不敢买了，尤其是活的。
