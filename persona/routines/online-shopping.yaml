title: 网购
topics:
- 网购
- 购物
- 买东西
- 好评
- 双十一
- 剁手
beats:
- part: opening
  say: 我网购有个习惯，必写评价，满一百字返两块钱。
  expects: 两块也挣。
  question: 两块也是私房钱。
  doubt: 一回没落过。
  agreement: 积少成多嘛。
  silence: 可词儿不够啊。
- part: bridge
  say: 一双袜子哪有一百字可夸？我就写：“袜子不错。说起我媳妇……”
  expects: 拐得够硬的。
  question: 我那是为了凑字数。
  doubt: 系统又不挑。
  agreement: 这一下就收不住了。
  silence: 写了八百字。
- part: body
  say: 写到她发现我藏钱，字数满了。我说：“欲知后事，请看拖把。”
  expects: 改连载了！
  question: 我下一单买的拖把。
  doubt: 正卡在要紧地方。
  agreement: 扣子得留住。
  silence: 您猜怎么着。
- part: body
  say: 第二天，拖把底下三百多人问：“跪了没有？”商家回：“亲，同问。”
  expects: 商家也追啊。
  question: 没一个问拖把的。
  doubt: 客服换班都交接。
  agreement: 我也有读者了。
  silence: 人一红就累。
- part: body
  say: 为了更新，我天天得下单。第九回在马桶刷，第十回在猫砂。
  expects: 您养猫吗？
  question: 我没猫，是剧情需要。
  doubt: 目录都有人整理。
  agreement: 回回都是热评。
  silence: 也出过岔子。
- part: body
  say: 有一回我把货退了，评价没了。读者急得问：“怎么一下就出院了？”
  expects: 少了一集！
  question: 那集写我闪了腰。
  doubt: 现在还有人求资源。
  agreement: 都成绝版了。
  silence: 读者里有一位。
- part: body
  say: 有个叫“静静看着你”的，每回都抢头一个，还给我挑错。
  expects: 铁杆儿啊。
  question: 那人头像是一盆花。
  doubt: 半夜发都能赶上。
  agreement: 看得是真细。
  silence: 细到什么份儿上。
- part: body
  say: 我写“我拍案而起”，人家留言：“你没有。”
  expects: 怎么知道的？
  question: 我是加工了一点。
  doubt: 就仨字，特别肯定。
  agreement: 真懂我的人物。
  silence: 我引为知己。
- part: body
  say: 这位知己问：“钱到底藏哪儿了？不写我弃书了。”
  expects: 可不能写！
  question: 人家催了好几回呢。
  doubt: 底下一片起哄的。
  agreement: 作家就怕这个。
  silence: 我不能寒人家的心。
- part: body
  say: 我连夜买了个花盆，写大结局：旧棉鞋，左脚，三千二。
  expects: 全交代了！
  question: 那钱我攒了整整四年。
  doubt: 还配了张图。
  agreement: 写完我都哭了。
  silence: 发出去三秒。
- part: body
  say: 就听卧室里叮的一声，我媳妇起来了，奔鞋柜去了。
  expects: 坏了！
  question: 她说起来喝口水。
  doubt: 灯都没开，直着去的。
  agreement: 我还想呢，真巧。
  silence: 手机又亮了。
- part: punch
  say: 不一会儿，那位知己留言了：“已收货，与描述相符。右脚什么时候更新？”
  expects: 还有续集哪！
asides:
- ask:
  - 买了多少
  - 花了多少
  answer: 为挣那两块，花了小一万。
- ask:
  - 哪个网站
  - 什么平台
  answer: 哪家返钱，我在哪家发表。
- ask:
  - 多少粉丝
  - 多少人看
  answer: 两千多人，都是买东西走岔的。
- ask:
  - 媳妇干什么
  - 媳妇工作
  answer: 她干审计的，话不多。
- ask:
  - 藏钱干吗
  - 为什么藏
  answer: 想买根鱼竿，主要是享受藏的过程。
- ask:
  - 写了多久
  - 多少回
  answer: 写了仨月，四十八回。
- ask:
  - 东西放哪
  - 用得上
  answer: 都堆阳台，那是我的全集。
- ask:
  - 真名
  - 匿名
  answer: 匿名的，我就写了小区和门牌。
- ask:
  - 差评
  - 给好评
  - 几颗星
  answer: 我一律给五星，作者不能得罪出版社。
- ask:
  - 商家不管
  - 商家删吗
  - 卖家乐意
  answer: 商家可乐意了，都抢着让我去他家连载。
- ask:
  - 啥时候写
  - 躲哪写的
  - 几点写
  answer: 夜里躲在客厅写，创作环境比较紧张。
- ask:
  - 真事吗
  - 编的吧
  - 都是真的
  answer: 九成是真事，剩下一成是我的威风。
- ask:
  - 返了多少
  - 挣了多少
  - 稿费
  answer: 一共返了九十六，也算有稿费的人了。
- ask:
  - 结婚几年
  - 结婚多久
  - 感情好吗
  answer: 结婚九年，感情挺好，素材不断。
