title: 加班
topics:
- 加班
- 下班
- 上班
- 打工
- 内卷
beats:
- part: opening
  say: 要说加班，全公司我走得最晚，可我手里一点活儿没有。
  expects: 那您怎么不走？
  question: 活儿三点就干完了。
  doubt: 保安能作证。
  agreement: 这也是门功夫。
  silence: 我有我的难处。
- part: bridge
  say: 经理屋里的灯不灭，我不敢动。上礼拜一，我跟他耗上了。
  expects: 怎么耗的？
  question: 他屋就在我对面。
  doubt: 我椅子都不敢响。
  agreement: 谁还没点儿志气。
  silence: 您听这一宿。
- part: body
  say: 八点，他扒着百叶窗看我。我赶紧敲键盘，敲得冒火星子。
  expects: 写什么呢？
  question: 电脑早关了。
  doubt: 空格都敲飞了。
  agreement: 动静得做足。
  silence: 他也不含糊。
- part: body
  say: 九点，他泡了碗面。我不能输，当场发了一盆黄豆。
  expects: 您要等豆芽啊？
  question: 黄豆是食堂借的。
  doubt: 还盖着湿布呢。
  agreement: 得让他看见决心。
  silence: 他脸色就变了。
- part: body
  say: 十一点，他支开一张行军床。我上网订了个大衣柜。
  expects: 要过日子啊！
  question: 三开门，带镜子。
  doubt: 地址填的工位。
  agreement: 气势不能丢。
  silence: 熬到后半夜。
- part: body
  say: 两点，我俩在厕所碰上了。他问：“还忙呢？”我说：“刚进状态。”
  expects: 嘴真硬。
  question: 我扶着墙说的。
  doubt: 我闭着眼说的。
  agreement: 他听完直哆嗦。
  silence: 就这么僵着。
- part: body
  say: 到第三天，我妈来送换洗衣裳，在电梯里碰见他媳妇送被子。
  expects: 两家都惊动了。
  question: 我妈还带了搓衣板。
  doubt: 她俩还加了好友。
  agreement: 后勤都跟上了。
  silence: 该有个了断了。
- part: body
  say: 礼拜五，经理推门出来，攥着我的手：“求你了，下班吧！”
  expects: 他求您？
  question: 他胡子都打卷儿了。
  doubt: 眼泪都下来了。
  agreement: 我也愣了。
  silence: 他说实话了。
- part: body
  say: “老板有话，员工没走，干部不许撤。我等你五天了！”
  expects: 俩人互相等啊！
  question: 这规矩就他知道。
  doubt: 他日历都画叉了。
  agreement: 全是误会呀。
  silence: 话说开就好了。
- part: body
  say: 我俩抱头痛哭，约好数一二三，一块儿出门。
  expects: 总算走了。
  question: 谁也不肯先迈腿。
  doubt: 我肩膀都湿了。
  agreement: 患难见真情。
  silence: 还有好事呢。
- part: body
  say: 老板听说了，特批奖金五百，问我这些天有什么成果。
  expects: 您拿什么交啊？
  question: 经理给报上去的。
  doubt: 红包都搁桌上了。
  agreement: 这下可要了命了。
  silence: 幸亏我有准备。
- part: punch
  say: 我把盆上的布一掀：“您看，增长百分之八百！”
  expects: 豆芽发出来啦！
asides:
- ask:
  - 加班费
  - 给钱吗
  answer: 加班费没有，空调随便吹。
- ask:
  - 什么工作
  - 干什么的
  answer: 做表格的，把上个月的改个日期。
- ask:
  - 几点下班
  - 正常几点
  answer: 合同写的六点，没写哪天的六点。
- ask:
  - 同事
  - 别人呢
  answer: 同事到点就走，还托我收快递。
- ask:
  - 睡哪
  - 怎么睡
  answer: 趴键盘上睡，一宿能压出八十页。
- ask:
  - 吃什么
  - 怎么吃饭
  answer: 白天吃食堂，夜里闻经理的。
- ask:
  - 怎么不请假
  - 直接走
  answer: 请假得进他屋，我怕打扰他奋斗。
- ask:
  - 经理多大
  - 经理什么人
  answer: 经理姓孙，老实人，跟我一样要面子。
