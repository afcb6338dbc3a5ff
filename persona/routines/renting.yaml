title: 租房
topics:
- 租房
- 房东
- 房租
- 看房
- 合租
- 中介
beats:
- part: opening
  say: 我租房捡了个便宜，市中心，朝南，精装修，一个月三百。
  expects: 哪有这好事？
  question: 那房还不要押金。
  doubt: 合同在我兜里呢。
  agreement: 我也偷着乐。
  silence: 条件就一个。
- part: bridge
  say: 房子在家具城三楼，是个样板间。经理说，住可以，得显得幸福。
  expects: 您是展品啊！
  question: 商场想添点人气。
  doubt: 门牌号是价签。
  agreement: 这要求不高。
  silence: 我就搬进去了。
- part: body
  say: 屋里什么都有，就少一面墙。早上一睁眼，六个人看着我。
  expects: 参观呢！
  question: 商场九点开门。
  doubt: 还有个举孩子的。
  agreement: 我赶紧就幸福。
  silence: 住着也讲技巧。
- part: body
  say: 电视是纸壳的，我得看得哈哈大笑。顾客直问是哪个台。
  expects: 演得够真的。
  question: 画面是一片草原。
  doubt: 我看了四十集了。
  agreement: 后来真看进去了。
  silence: 吃的差点儿。
- part: body
  say: 桌上苹果是蜡的，我啃了一口，含着泪说：“家的味道。”
  expects: 咽得下去吗？
  question: 正赶上经理路过。
  doubt: 牙印儿还在呢。
  agreement: 当天卖了仨果盘。
  silence: 最难的还在后头。
- part: body
  say: 卫生间那马桶最气派，盖上贴着四个字：“请勿当真。”
  expects: 那您怎么办？
  question: 马桶底下没接管子。
  doubt: 专门为我贴的。
  agreement: 真的在一楼呢。
  silence: 这都能忍。
- part: body
  say: 就是家具老换。那天午睡，床卖出去了，我醒来在货车上。
  expects: 连您一块儿拉走了！
  question: 师傅当我是靠垫。
  doubt: 身上还缠着膜呢。
  agreement: 睡得是真香。
  silence: 到了人家里。
- part: body
  say: 买主一掀被子就急了：“赠品不说是俩枕头吗？”
  expects: 人家不要您。
  question: 我还冲他幸福呢。
  doubt: 他拿着单子核的。
  agreement: 七天无理由，退了。
  silence: 刚回来又有事。
- part: body
  say: 我妈要来看我。我求顾客们配合，都装成我的朋友。
  expects: 能瞒住吗？
  question: 我说我混得不错。
  doubt: 一人给张优惠券。
  agreement: 大伙真帮忙。
  silence: 老太太来了。
- part: body
  say: 我妈看了一圈：“你这些朋友，怎么进门就翻你柜子？”
  expects: 还问价呢。
  question: 我说都不见外。
  doubt: 还有带卷尺的。
  agreement: 我汗都下来了。
  silence: 她没再多问。
- part: body
  say: 她坐了半天，摸摸沙发，眼圈红了，起身就找经理去了。
  expects: 当妈的看出来了。
  question: 沙发上挂着价签呢。
  doubt: 知子莫若母啊。
  agreement: 我鼻子也酸了。
  silence: 我追过去一听。
- part: punch
  say: 我妈说：“对面那间还空着吧？我比他会幸福，二百行吗？”
  expects: 她也住啊！
asides:
- ask:
  - 多大
  - 多少平
  answer: 算上公摊，四万平米。
- ask:
  - 水电
  - 物业费
  answer: 水电全免，晚上九点统一拉闸。
- ask:
  - 洗澡
  - 怎么洗
  answer: 隔壁有澡堂，我举着样品喷头找感觉。
- ask:
  - 住了多久
  - 住多长时间
  answer: 住了半年，比哪件家具都久。
- ask:
  - 怎么找到
  - 谁介绍
  answer: 逛累了躺了一会儿，经理看上我了。
- ask:
  - 晚上害怕
  - 夜里
  answer: 夜里不怕，八个保安守着我一个。
- ask:
  - 做饭
  - 吃什么
  answer: 吃一楼的快餐，端上来假装是我炒的。
- ask:
  - 邻居
  - 隔壁是谁
  answer: 左边北欧，右边地中海，串门像出国。
- ask:
  - 上厕所
  - 去哪方便
  - 卫生间在哪
  answer: 方便得去商场公厕，来回二百米。
- ask:
  - 换衣服
  - 隐私
  - 没帘子
  answer: 换衣服我进大衣柜，得先听听外头有没有人。
- ask:
  - 不上班吗
  - 什么工作
  - 白天在家
  answer: 我在家办公，顾客都当我在演示书桌。
- ask:
  - 签合同
  - 有合同吗
  - 租期
  answer: 签了合同，我的名字列在陈设那一栏。
- ask:
  - 冷不冷
  - 空调
  - 暖气
  answer: 商场有中央空调，四季如春，就是春得有点吵。
- ask:
  - 收快递
  - 地址怎么
  - 点外卖
  answer: 地址就写三楼扶梯右拐，见人就是。
