title: 养生
topics:
- 养生
- 保健
- 枸杞
- 食疗
- 上火
- 保温杯
beats:
- part: opening
  say: 我现在讲究养生，晚饭不吃，就喝一碗清水煮白菜。
  expects: 够清淡的。
  question: 我连盐都不搁。
  doubt: 决心大着呢。
  agreement: 身体是本钱嘛。
  silence: 刚把水坐上。
- part: bridge
  say: 我一查，白菜性寒。这不行，得搁两片姜，中和一下。
  expects: 有道理。
  question: 这是手机上说的。
  doubt: 寒气可不是小事。
  agreement: 养生就讲个平衡。
  silence: 搁完再查。
- part: body
  say: 姜又上火。我下了块豆腐败火，豆腐偏凉，只好请出羊肉。
  expects: 见荤了。
  question: 羊肉我就切了半斤。
  doubt: 我也是被逼的。
  agreement: 羊肉是来调解的。
  silence: 没想到。
- part: body
  say: 羊肉劲儿使大了，得拿藕片、海带、金针菇，三个按它一个。
  expects: 打群架呢？
  question: 菜少了按不住羊肉。
  doubt: 锅里都翻腾了。
  agreement: 总算拉开了。
  silence: 可新问题来了。
- part: body
  say: 这几样全是水里来的、潮地长的，湿气重啊！祛湿得靠什么？花椒辣椒。
  expects: 越来越不对了。
  question: 花椒辣椒各抓了一大把。
  doubt: 我含着泪放的。
  agreement: 汤当时就红了。
  silence: 红了又不放心。
- part: body
  say: 辣的伤胃，得有东西护着。我化了块牛油，给胃穿件棉袄。
  expects: 想得真周到。
  question: 牛油也就砖头那么大。
  doubt: 全是为了胃。
  agreement: 满楼道都香了。
  silence: 内脏不能偏心。
- part: body
  say: 护了胃，别的能不管吗？以形补形，毛肚、黄喉、鸭肠，各科都来了。
  expects: 会诊哪！
  question: 我一科点了一盘。
  doubt: 脑花是给我自己点的。
  agreement: 一个都没落下。
  silence: 火候也讲究。
- part: body
  say: 久煮伤营养，我就守着锅，夹一片，涮几下，趁热服用。
  expects: 还服用！
  question: 一次一片，一晚百次。
  doubt: 严格掌握剂量。
  agreement: 服得我满头大汗。
  silence: 养生也是力气活。
- part: body
  say: 涮得直冒汗，我赶紧补了两瓶冰啤酒。怕凉，每瓶里搁了一粒枸杞。
  expects: 管什么用啊！
  question: 搁两粒怕上火。
  doubt: 那是药引子。
  agreement: 这就彻底平了。
  silence: 一个月下来。
- part: body
  say: 裤腰紧了两寸，我怀疑方子有偏差，抄下来找了位老中医。
  expects: 是得让人看看。
  question: 方子一共三十六味。
  doubt: 我抄得工工整整。
  agreement: 有事得问行家。
  silence: 人家戴上花镜。
- part: body
  say: 老先生看了三遍，直咽唾沫：“你这方子，缺一味，还多一味。”
  expects: 怎么讲？
  question: 老先生连脉都没号。
  doubt: 胡子都哆嗦了。
  agreement: 到底是名家。
  silence: 我赶紧请教。
- part: punch
  say: 老先生说：“缺麻酱。那白菜多余，占地方。今晚几点煎药？我去盯着。”
  expects: 就是火锅啊！
asides:
- ask:
  - 花多少
  - 多少钱
  answer: 一服一百八，不能报销。
- ask:
  - 跟谁学
  - 哪看的
  answer: 家族群里学的，一天八篇。
- ask:
  - 锻炼
  - 运动
  answer: 也运动，站着捞。
- ask:
  - 什么锅
  - 砂锅
  answer: 专用的锅，中间有隔断，分阴阳。
- ask:
  - 天天吃
  - 多久一次
  answer: 一天一服，周末加量。
- ask:
  - 有效果
  - 管用吗
  answer: 气色特别好，油亮油亮的。
- ask:
  - 为什么养生
  - 怎么想起
  answer: 上楼喘了一回，把我吓着了。
- ask:
  - 几个人吃
  - 一个人
  answer: 起先就我，后来邻居也说要调理。
- ask:
  - 坚持多久
  - 养了多久
  - 多长时间
  answer: 坚持仨月了，从没觉得这么容易坚持。
- ask:
  - 早饭
  - 午饭
  - 白天吃啥
  answer: 白天我吃得随便，调理全靠晚上。
- ask:
  - 几点睡
  - 熬夜
  - 早睡
  answer: 我十一点准躺下，撑得两点才着。
- ask:
  - 泡脚
  - 艾灸
  - 按摩
  answer: 脚也泡，水里搁姜，闻着就饿。
- ask:
  - 主食
  - 米饭
  - 面条
  answer: 主食我不碰，顶多末了下把面收收汤。
- ask:
  - 家里人
  - 媳妇不管
  - 家人支持
  answer: 家里人支持，一到点就帮我摆筷子。
