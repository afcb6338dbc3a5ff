title: 直播带货
topics:
- 直播
- 带货
- 主播
- 网红
- 直播间
beats:
- part: opening
  say: 我干直播了，头一场就有人从头看到尾。
  expects: 那不错呀。
  question: 观众一共就一个人。
  doubt: 后台有记录。
  agreement: 知音不在多。
  silence: 说说我的买卖。
- part: bridge
  say: 我卖的是提神茶，口号特别响：喝一口，精神一宿！
  expects: 够有劲儿的。
  question: 茶我进了二百箱。
  doubt: 包装上这么印的。
  agreement: 我讲得也细。
  silence: 我就开讲了。
- part: body
  say: 我从茶树发芽讲起，讲了仨钟头，那位一句话没插。
  expects: 听入迷了。
  question: 那会儿我刚讲到施肥。
  doubt: 头像一直亮着。
  agreement: 我感动坏了。
  silence: 天亮来信儿了。
- part: body
  say: 早上他发来私信：谢谢大夫，八年了，头回睡整觉。
  expects: 给讲着了！
  question: 他管我叫大夫。
  doubt: 还要送锦旗呢。
  agreement: 也算积德了。
  silence: 这就传开了。
- part: body
  say: 第二晚来了三千人，我一说“大家好”，弹幕少一半。
  expects: 见效真快。
  question: 人都没走，是睡着了。
  doubt: 剩下的在盖被。
  agreement: 都不用等疗程。
  silence: 我不服啊。
- part: body
  say: 我扯着嗓子喊“上链接”，有人留言：小点声，孩子刚着。
  expects: 您还扰民了。
  question: 全家一块儿听。
  doubt: 还给我点了举报。
  agreement: 我赶紧道了歉。
  silence: 只好压着嗓子。
- part: body
  say: 我小声倒数：三、二、一。全场再没一个醒着的。
  expects: 您这是麻醉。
  question: 他们一单也没下。
  doubt: 手机都砸脸上了。
  agreement: 比关灯还齐。
  silence: 同行都纳闷。
- part: body
  say: 平台来取经：别人留人三分钟，您怎么一留八小时？
  expects: 没人起来关哪。
  question: 平台还给我发了奖。
  doubt: 数据全站第一。
  agreement: 我没好意思说。
  silence: 可茶还堆着呢。
- part: body
  say: 我急得自己连喝三杯，对着镜头背配料，背一半我也着了。
  expects: 自己都扛不住！
  question: 我是趴茶箱上睡的。
  doubt: 有回放为证。
  agreement: 我对谁都公平。
  silence: 醒来傻眼了。
- part: body
  say: 睁眼一看，二百箱全卖光了！
  expects: 怎么卖出去的？
  question: 一箱都没剩。
  doubt: 我掐了自己两把。
  agreement: 可算熬出头了。
  silence: 我赶紧打听。
- part: body
  say: 大伙儿说，我一闭嘴，他们全醒了，闲着没事就下了单。
  expects: 合着碍事的是您。
  question: 单都是后半夜下的。
  doubt: 订单上有钟点。
  agreement: 早知道早闭嘴。
  silence: 厂家也来人了。
- part: punch
  say: 厂家请我代言，包装都改了：喝一口，能听他说完一句！
  expects: 就这么大劲儿啊！
asides:
- ask:
  - 多少钱
  - 茶贵不贵
  answer: 九十九一箱，话是白送的。
- ask:
  - 哪个平台
  - 在哪儿播
  answer: 小平台，在我家阳台上播。
- ask:
  - 几点播
  - 什么时候播
  answer: 晚上十点，下班吃完饭正合适。
- ask:
  - 什么茶
  - 哪儿产的
  answer: 绿茶，产地要细讲得俩钟头。
- ask:
  - 挣了多少
  - 赚钱吗
  answer: 账还没算完，一念出声就犯困。
- ask:
  - 有打赏吗
  - 收礼物吗
  answer: 有，多半是翻身压出来的。
- ask:
  - 谁帮你
  - 有团队吗
  answer: 有个助理，上班自带毯子。
- ask:
  - 播了多久
  - 干多久了
  answer: 一个月，大伙儿气色都不错。
- ask:
  - 茶管用吗
  - 真提神吗
  - 茶是假的
  answer: 茶是真提神，就看跟谁比。
- ask:
  - 好喝吗
  - 什么味儿
  - 苦不苦
  answer: 茶有点苦，回甘来得比我的重点快。
- ask:
  - 直播间叫啥
  - 账号
  - 网名
  answer: 直播间叫“精神小站”，名字我想了三天。
- ask:
  - 什么设备
  - 用手机播
  - 补光灯
  answer: 一部手机一盏台灯，灯光还特别柔和。
- ask:
  - 才艺
  - 唱歌
  - 跳舞
  answer: 唱过一首快歌，大伙儿说像摇篮曲。
- ask:
  - 为什么要直播
  - 干吗直播
  - 怎么想起
  answer: 朋友都说，听我说话心里特别静。
