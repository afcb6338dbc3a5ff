title: 回归自然
topics:
- 露营
- 帐篷
- 野营
- 野餐
- 户外
beats:
- part: opening
  say: 我去露营，就图一样：离开家，过过什么都没有的日子。
  expects: 体验生活。
  question: 就在郊区河边。
  doubt: 决心大着呢。
  agreement: 人得返璞归真。
  silence: 我就开始收拾。
- part: bridge
  say: 本来只带一个睡袋。我一想地上硌，就添了张床垫。
  expects: 这倒也应该。
  question: 床垫是一米八的。
  doubt: 捆车顶上了。
  agreement: 腰是自己的。
  silence: 这就收不住了。
- part: body
  say: 床垫搁地上返潮，得带床。有了床，手机放哪儿？床头柜。
  expects: 一环套一环。
  question: 柜子带了一对。
  doubt: 哪样也省不了。
  agreement: 您看多合理。
  silence: 再说吃的。
- part: body
  say: 带肉就得带冰箱。冰箱都去了，把洗衣机单留下，不合适。
  expects: 它还有情绪？
  question: 冰箱和洗衣机一直挨着。
  doubt: 一碗水得端平。
  agreement: 都是老伙计。
  silence: 车就不够了。
- part: body
  say: 我叫了辆大货车。邻居拉着我的手：住得好好的，常回来啊。
  expects: 人家当您搬家。
  question: 光装车就装了一上午。
  doubt: 还塞给我俩鸡蛋。
  agreement: 弄得我挺难受。
  silence: 总算到了营地。
- part: body
  say: 我支起三室一厅的帐篷，拉严帘子，打开电视，看《走进自然》。
  expects: 外头就是啊！
  question: 外头有蚊子。
  doubt: 电视里的清楚。
  agreement: 那风景真不错。
  silence: 可也闲不住。
- part: body
  say: 头一天擦地，第二天洗窗帘。两天了，我还不知道河在哪边。
  expects: 换地儿做家务。
  question: 野外灰大呀。
  doubt: 光听见水响。
  agreement: 眼里得有活儿。
  silence: 旁边人也误会。
- part: body
  say: 别的游客进来转一圈，问我：这户型还有吗？首付多少？
  expects: 成样板间了。
  question: 我让他们换了鞋。
  doubt: 一天接待八拨。
  agreement: 都夸采光好。
  silence: 我实在累了。
- part: body
  say: 第三天我受够了：这跟在家有什么两样？我得出去透透气！
  expects: 您还往哪儿去？
  question: 东西我先搁营地了。
  doubt: 我摔帘子就走。
  agreement: 人不能让家拴住。
  silence: 我坐车进了城。
- part: body
  say: 我回楼里一开门，四面空墙，窗帘都没了，满屋子月光。
  expects: 可不都搬走了。
  question: 灯泡我也带走了。
  doubt: 咳嗽都有回音。
  agreement: 那叫一个开阔。
  silence: 我当时就醉了。
- part: body
  say: 我坐地上啃凉馒头，看着星星，心说：这才是什么都没有啊！
  expects: 在家露上了。
  question: 馒头是邻居给的。
  doubt: 还有只蛐蛐呢。
  agreement: 总算找着了。
  silence: 就缺个铺盖。
- part: punch
  say: 往墙角一看，巧了，全家就落下一样东西没带：那个睡袋！
  expects: 就它是该带的！
asides:
- ask:
  - 多少钱
  - 花了多少
  answer: 营位八十，运费两千六。
- ask:
  - 跟谁去
  - 几个人
  answer: 就我自己，外加三位搬运师傅。
- ask:
  - 哪儿来的电
  - 有电吗
  answer: 营地有插座，我一来别人的灯就暗。
- ask:
  - 多远
  - 在哪儿
  answer: 离家四十里，货车走了一个钟头。
- ask:
  - 下雨怎么办
  - 下雨了吗
  answer: 下雨不怕，我带着烘干机呢。
- ask:
  - 吃什么
  - 烧烤了吗
  answer: 电饭锅焖米饭，跟平时一个味儿。
- ask:
  - 不怕丢吗
  - 安全吗
  answer: 安全，防盗门就立在帐篷旁边。
- ask:
  - 去几天
  - 住多久
  answer: 订了三天，光摆家具就用了半天。
- ask:
  - 帐篷多大
  - 什么帐篷
  - 帐篷哪买
  answer: 我买的最大号帐篷，店家问我几个班住。
- ask:
  - 厕所
  - 洗澡
  - 怎么洗漱
  answer: 营地有公共澡堂和厕所，这是我吃的最大的苦。
- ask:
  - 冷不冷
  - 晚上冷吗
  - 冻着
  answer: 晚上不冷，我铺着电褥子呢。
- ask:
  - 有信号吗
  - 能上网吗
  - 有网吗
  answer: 营地信号满格，想失联都难。
- ask:
  - 头一回吗
  - 第一次
  - 以前露营
  answer: 这是头一回，所以准备得比较简单。
- ask:
  - 什么季节
  - 几月去的
  - 哪天去的
  answer: 九月里去的，听说外头秋高气爽。
