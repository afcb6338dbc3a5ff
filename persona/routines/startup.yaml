title: 叫早公司
topics:
- 创业
- 开公司
- 当老板
- 做生意
- 商机
beats:
- part: opening
  say: 我创业开了家公司，专门打电话叫人起床，一个月三十。
  expects: 有市场。
  question: 全公司就我一个。
  doubt: 执照都有。
  agreement: 本儿小利大。
  silence: 就有一个短板。
- part: bridge
  say: 万事俱备，开业那天我才想起来：我自己起不来。
  expects: 那还干什么！
  question: 我上份工作就这么丢的。
  doubt: 调研漏了这一项。
  agreement: 人无完人嘛。
  silence: 头一单就悬了。
- part: body
  say: 头一位客户老孙，约的六点。九点半他把我叫醒了：老板，你没事吧？
  expects: 他叫的您。
  question: 老孙那会儿都到单位了。
  doubt: 把我吵醒的。
  agreement: 多好的客户。
  silence: 我赶紧道歉。
- part: body
  say: 第二天老孙不放心，五点五十就打来了：快起，一会儿该叫我了。
  expects: 这不是多余吗！
  question: 老孙是个热心肠。
  doubt: 催了我三遍。
  agreement: 服务总算接上了。
  silence: 我也没含糊。
- part: body
  say: 六点整我打过去：先生，该起了。他说：哎，真准时，你接着睡吧。
  expects: 他图什么呀？
  question: 老孙都刷完牙了。
  doubt: 还给了五星。
  agreement: 合作很愉快。
  silence: 口碑就出去了。
- part: body
  say: 老孙从此不赖床了，逢人就说：闹钟我敢关，可这孩子还等我叫呢，我躺不住。
  expects: 操心醒的。
  question: 他赖床二十年了。
  doubt: 一个月没迟到。
  agreement: 责任使人早起。
  silence: 客户全来了。
- part: body
  say: 半年发展了三百个客户，他们排了值班表，轮流叫我，还有带早点的。
  expects: 谁是客户啊？
  question: 单号油条，双号包子。
  doubt: 月费一分不少交。
  agreement: 企业文化好。
  silence: 名声越传越远。
- part: body
  say: 有位投资人约我上午十点谈核心技术。我下午两点才到，他说：看见了，投！
  expects: 现场演示。
  question: 他等了四个钟头。
  doubt: 当场投了十万。
  agreement: 说别人模仿不了。
  silence: 有钱我就变了。
- part: body
  say: 我想我是老总了，得自律。咬牙练了一个月，五点准醒。
  expects: 这是好事啊。
  question: 天天凉水洗脸。
  doubt: 还跑三公里呢。
  agreement: 我也这么以为。
  silence: 哪知道坏了。
- part: body
  say: 客户一听我不用叫了，都说：孩子长大了，放心了。翻身全睡过了头。
  expects: 您倒是叫啊。
  question: 我叫了，他们都给挂了。
  doubt: 三百人全迟到。
  agreement: 心里没牵挂了。
  silence: 公司眼看要黄。
- part: body
  say: 客户纷纷退钱，投资人拍了桌子：我给你钱，是让你起床的吗？回去躺着！
  expects: 头回听说。
  question: 他还送来个枕头。
  doubt: 写进合同了。
  agreement: 资本是无情的。
  silence: 可我睡不着了。
- part: punch
  say: 现在我天天五点睁眼，装睡等电话。都说躺着挣钱容易，您躺一个试试！
  expects: 您这不就躺着呢！
asides:
- ask:
  - 投了多少
  - 本钱多少
  answer: 本钱二百，主要是话费。
- ask:
  - 公司在哪儿
  - 办公室
  answer: 总部在我床上，分部在沙发。
- ask:
  - 公司叫什么
  - 什么名字
  answer: 叫“闻鸡”，目前鸡还没到岗。
- ask:
  - 几个员工
  - 雇人
  answer: 就我一个，人多了床不够。
- ask:
  - 挣多少
  - 赚钱吗
  answer: 一个客户三十，挣得我都不好意思醒。
- ask:
  - 用闹钟
  - 定闹钟
  answer: 闹钟有六个，邻居反映效果很好。
- ask:
  - 家里支持吗
  - 父母怎么说
  answer: 我妈说她干了二十年，不知道还能交钱。
- ask:
  - 几点睡
  - 熬夜吗
  answer: 夜里两点，净研究成功人士怎么早起了。
- ask:
  - 怎么想到
  - 为什么要创业
  - 哪来的点子
  answer: 我深知起床有多难，这叫懂行。
- ask:
  - 客户哪来
  - 怎么宣传
  - 打广告
  answer: 我在楼道贴了广告，贴的时候是下午。
- ask:
  - 老孙干什么的
  - 老孙是谁
  - 老孙多大
  answer: 老孙是个会计，四十多岁，最爱操心。
- ask:
  - 以前干什么的
  - 原来工作
  - 上份工作
  answer: 以前在公司上班，同事都以为我是下午班。
- ask:
  - 周末
  - 节假日
  - 休息日
  answer: 周末不营业，我得补补觉。
- ask:
  - 执照
  - 注册
  - 办手续
  answer: 执照办了，跑了五趟，四趟人家下班了。
