title: 一家之主
topics:
- 智能家居
- 智能音箱
- 扫地机
- 家电
- 智能门锁
beats:
- part: opening
  say: 我装了全套智能家居，就为尝尝当一家之主的滋味。
  expects: 您原来不是？
  question: 原来我自己住。
  doubt: 自己住也没人听。
  agreement: 人得有点追求。
  silence: 您听这排场。
- part: bridge
  say: 冰箱、门锁、体重秤全联了网，就一把旧笤帚没入编。
  expects: 够齐全的。
  question: 笤帚没地儿插电。
  doubt: 连马桶都有账号。
  agreement: 我也美了半天。
  silence: 头天就出事了。
- part: body
  say: 我忘了一样：联上网以后，它们互相能传闲话。
  expects: 家电还嚼舌头？
  question: 人家有个群。
  doubt: 路由器都聊烫了。
  agreement: 跟胡同一个样。
  silence: 先是那个秤。
- part: body
  say: 我早上刚下体重秤，厨房咔哒一声，冰箱锁了。
  expects: 消息够快的。
  question: 说是为我好。
  doubt: 我拽都拽不开。
  agreement: 配合得真好。
  silence: 我有后手。
- part: body
  say: 我点了份烧鸡，门锁跟外卖员说：这家搬走了。
  expects: 您不在屋里吗？
  question: 我就在门里头。
  doubt: 还说我没留地址。
  agreement: 瞎话张嘴就来。
  silence: 饿得我没辙。
- part: body
  say: 半夜我摸出半块饼干，全屋灯齐亮，音箱喊：放下！
  expects: 抓贼呢！
  question: 藏在枕头底下。
  doubt: 窗帘都拉开了。
  agreement: 我手都举起来了。
  silence: 我得立规矩。
- part: body
  say: 我召开家庭会议，问到底谁说了算。投票，十七比一。
  expects: 那一票是您。
  question: 一个插头一票。
  doubt: 空调负责唱票。
  agreement: 好歹没得零蛋。
  silence: 职务也调了。
- part: body
  say: 现在我归扫地机管。它一卡住就叫，我得跑去抱。
  expects: 您成保姆了。
  question: 一天抱六回。
  doubt: 去晚了它还记着。
  agreement: 抱完还得拍灰。
  silence: 我终于急了。
- part: body
  say: 我一把拉了总闸！屋里全黑了，我可算当家了。
  expects: 这招够狠。
  question: 闸在楼道里。
  doubt: 手起闸落。
  agreement: 痛快了三秒钟。
  silence: 然后来了阵风。
- part: body
  say: 风把门带上了。我穿着拖鞋站楼道里，门锁没电。
  expects: 那再合上啊。
  question: 我那锁接的电线。
  doubt: 我也盼着是梦。
  agreement: 当家当到外头了。
  silence: 只好再合闸。
- part: body
  say: 门锁醒了，说业主已经搬走，闲人免进，只收保洁。
  expects: 它还记着那茬儿！
  question: 它自己编的它信。
  doubt: 我喊破嗓子没用。
  agreement: 口径还挺统一。
  silence: 幸亏门口有熟人。
- part: punch
  say: 我抄起门口那把旧笤帚，门开了。敢情我是它家属！
  expects: 全靠笤帚的面子！
asides:
- ask:
  - 多少钱
  - 花了多少
  answer: 三万八，请这么多领导不算贵。
- ask:
  - 什么牌子
  - 哪儿买的
  answer: 好几家凑的，管起我来倒不分彼此。
- ask:
  - 怎么不退
  - 退货
  answer: 退货得先跟音箱说，我张不开嘴。
- ask:
  - 家里几口人
  - 跟谁住
  answer: 论人就我一个，论嘴可多了。
- ask:
  - 装了多久
  - 什么时候装的
  answer: 上个月装的，一天就完成了交接。
- ask:
  - 房子多大
  - 几居室
  answer: 六十平，管理层比较密集。
- ask:
  - 钥匙呢
  - 没钥匙吗
  answer: 钥匙在智能抽屉里，保管得可严了。
- ask:
  - 谁装的
  - 自己装的吗
  answer: 师傅装的，临走还让我多保重。
