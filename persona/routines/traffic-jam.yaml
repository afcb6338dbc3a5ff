title: 堵车
topics:
- 堵车
- 塞车
- 早高峰
- 路况
- 迟到
- 通勤
beats:
- part: opening
  say: 堵车这事我有发言权，我堵得最厉害那回，人还在被窝里。
  expects: 那叫没起！
  question: 一睁眼九点了。
  doubt: 经理可信了。
  agreement: 被窝里也不好走。
  silence: 电话就来了。
- part: bridge
  say: 经理问我到哪儿了，我张嘴就来：“幸福桥，堵死了！”
  expects: 瞎话真快。
  question: 那是我必经之路。
  doubt: 我还学了两声喇叭。
  agreement: 全凭基本功。
  silence: 坏在他多问一句。
- part: body
  say: 他问为什么堵，我瞅见床头半个橘子：“翻了一车橘子。”
  expects: 就地取材。
  question: 看见什么说什么。
  doubt: 滚得满桥都是。
  agreement: 细节最要紧。
  silence: 他还挺热心。
- part: body
  say: 经理转手报给了交通台。五分钟后，主持人要跟我现场连线。
  expects: 闹大了！
  question: 他把我电话给了。
  doubt: 全城都听着呢。
  agreement: 我只好坐起来了。
  silence: 硬着头皮播吧。
- part: body
  say: 主持人问能见度怎么样。我蒙着被子说：“很低，还有点闷。”
  expects: 倒是实话。
  question: 我怕屋里有回音。
  doubt: 她还提醒开雾灯。
  agreement: 一句假的没有。
  silence: 她又问了。
- part: body
  say: 她问车流动了没有，我翻了个身：“刚往左挪了半米。”
  expects: 您那是翻身！
  question: 再挪就掉下去了。
  doubt: 床就那么宽。
  agreement: 播得多及时。
  silence: 正播着出事了。
- part: body
  say: 我妈推门就喊：“还不起！”我赶紧说：“交警来了，正在疏导。”
  expects: 这交警厉害。
  question: 她拿着笤帚呢。
  doubt: 手势特别有力。
  agreement: 疏导得我生疼。
  silence: 我妈一掀被子。
- part: body
  say: 我大叫：“顶棚没了！”全城司机一听，谁还敢走幸福桥？
  expects: 全绕道了。
  question: 主持人都喊保重。
  doubt: 导航都给标紫了。
  agreement: 影响力就这么大。
  silence: 那天可开了眼。
- part: body
  say: 大桥上一辆车没有，就仨大爷拎着兜子，在那儿找橘子。
  expects: 白跑一趟。
  question: 听广播去的。
  doubt: 找得可仔细了。
  agreement: 我真对不住人家。
  silence: 车都哪儿去了呢。
- part: body
  say: 车全绕到我家楼下了。我端着牙缸上阳台一看，嚯，真堵！
  expects: 您造的孽。
  question: 我家挨着小路。
  doubt: 一眼望不到头。
  agreement: 我还看得挺高兴。
  silence: 手机又响了。
- part: body
  say: 经理问：“还在桥上呢？”我说：“是啊，急得我满嘴白沫。”
  expects: 那是牙膏！
  question: 他也绕道呢。
  doubt: 我边刷边说的。
  agreement: 我还叹了口气。
  silence: 他半天没言语。
- part: punch
  say: 经理说：“低头，我在你楼下。把你那半车橘子扔一瓣下来，我饿了。”
  expects: 逮个正着！
asides:
- ask:
  - 几点上班
  - 上班时间
  answer: 八点半上班，我一般八点半开始着急。
- ask:
  - 闹钟
  - 怎么没起
  answer: 定了五个闹钟，我一个个都安抚了。
- ask:
  - 单位多远
  - 多远
  answer: 八公里，梦里走过好几遍了。
- ask:
  - 什么车
  - 你有车
  answer: 一辆二手小车，那天歇得挺好。
- ask:
  - 坐地铁
  - 骑车
  answer: 地铁不堵，迟到了没法解释。
- ask:
  - 扣钱
  - 罚款
  answer: 迟到一回五十，编得好也不打折。
- ask:
  - 住几楼
  - 住哪
  answer: 临街二楼，视野不错。
- ask:
  - 经理什么人
  - 经理脾气
  answer: 经理是热心肠，我就毁在这上头。
