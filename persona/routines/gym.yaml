title: 健身
topics:
- 健身
- 健身房
- 锻炼
- 私教
- 运动
- 撸铁
beats:
- part: opening
  say: 我办了张健身卡，现在一百斤的东西，扛起来就走。
  expects: 练得不错呀。
  question: 我办的是一千八的年卡。
  doubt: 肩膀上还有印儿呢。
  agreement: 这钱没白花。
  silence: 这里头有缘故。
- part: bridge
  say: 办完第三天，健身房搬家了。老板说不退钱，卡照用。
  expects: 搬哪儿去了？
  question: 老板说是房租涨了。
  doubt: 门上贴着条儿呢。
  agreement: 老板还挺仗义。
  silence: 我得找去啊。
- part: body
  say: 新店在五公里外，我跑着去的，到那儿人家正装车。
  expects: 又搬啊？
  question: 那儿不通公交。
  doubt: 招牌都摘了。
  agreement: 来得早不如来得巧。
  silence: 我刚想歇会儿。
- part: body
  say: 老板说：“搭把手，跑步机上了车，您就能练了。”
  expects: 您还真搬？
  question: 那机器二百来斤。
  doubt: 他说得可诚恳了。
  agreement: 我一听有道理。
  silence: 我就上手了。
- part: body
  say: 我蹲下，起来，装了四十箱。他在旁边喊：“再来一组！”
  expects: 这是装卸工！
  question: 箱子里是哑铃。
  doubt: 他还纠正我姿势呢。
  agreement: 教得是真专业。
  silence: 好容易装完了。
- part: body
  say: 第三家店在十八楼，没电梯。老板说，今天练腿。
  expects: 真会排课。
  question: 电梯说是明年装。
  doubt: 我一层层数的。
  agreement: 课程一点不重样。
  silence: 打那儿起。
- part: body
  say: 半年搬了十一回，器械我全扛过，就是不知道怎么用。
  expects: 一回没练上！
  question: 器械的插销我都没插过。
  doubt: 哪个硌肩我门儿清。
  agreement: 也算都接触了。
  silence: 后来我起了疑心。
- part: body
  say: 有一回我纳闷：咱健身房，怎么还有大衣柜和酸菜缸？
  expects: 那是别人家的吧！
  question: 缸里还有酸菜呢。
  doubt: 还有架钢琴呢。
  agreement: 我多机警啊。
  silence: 老板有说法。
- part: body
  say: 老板说那叫不规则负重，私教课才有。我赶紧补了三百。
  expects: 您还给钱！
  question: 三百是老会员价。
  doubt: 人家还开了收据。
  agreement: 便宜哪能不占。
  silence: 我越练越起劲。
- part: body
  say: 那天扛完冰箱，一个大妈塞给我瓶水：“师傅，干几年了？”
  expects: 该明白了吧。
  question: 大妈住六楼。
  doubt: 水还是冰镇的。
  agreement: 外人都看出效果了。
  silence: 我一下全明白了。
- part: body
  say: 我扭头就找老板去了：“姓赵的，你瞒得我好苦！”
  expects: 跟他算账！
  question: 他正蹲那儿数钱。
  doubt: 我袖子都撸起来了。
  agreement: 这事儿不能忍。
  silence: 我指着他就问。
- part: punch
  say: “同样是会员，我在这儿练，人家看着，器械还能拿回家？”
  expects: 那是人家搬家！
asides:
- ask:
  - 多少钱
  - 贵不贵
  answer: 年卡一千八，送一副线手套。
- ask:
  - 健身房在哪
  - 什么地方
  answer: 不好说，得看车开到哪儿了。
- ask:
  - 教练
  - 老板是谁
  answer: 老板姓赵，兼教练，还兼司机。
- ask:
  - 怎么不退
  - 退卡
  answer: 退卡得去前台，前台在我背上呢。
- ask:
  - 别的会员
  - 几个人
  answer: 连我四个，正好一人一个角。
- ask:
  - 练多久
  - 几点练
  answer: 早八点到晚六点，赶上好日子加练。
- ask:
  - 腹肌
  - 有效果
  answer: 效果真有，腹肌还没茧子明显。
- ask:
  - 穿什么
  - 运动服
  answer: 店里发的蓝大褂，后背还印着电话。
- ask:
  - 为什么老搬家
  - 怎么老搬
  - 干吗搬家
  answer: 老板说了，生命在于运动，店也一样。
- ask:
  - 为什么要健身
  - 干吗办卡
  - 怎么想起
  answer: 我拧不开瓶盖那天，正好接着一张传单。
- ask:
  - 健身房叫啥
  - 店名
  - 什么名字
  answer: 店名叫“大力”，后头俩字让泥糊上了。
- ask:
  - 洗澡
  - 淋浴
  - 更衣室
  answer: 没有淋浴，老板说出汗就等于冲了。
- ask:
  - 管饭吗
  - 中午吃啥
  - 蛋白粉
  answer: 中午发俩馒头，老板说那叫增肌餐。
- ask:
  - 受伤
  - 闪着腰
  - 累不累
  answer: 累是真累，没伤着过，老板比我还怕我歇着。
