title: 相亲
topics:
- 相亲
- 找对象
- 约会
- 脱单
- 介绍对象
beats:
- part: opening
  say: 我相亲老不会说话，二姨给我写了本小抄，一共十二页。
  expects: 准备得够全的。
  question: 二姨是老媒人。
  doubt: 还包着书皮呢。
  agreement: 问答全在上头。
  silence: 我背了三宿。
- part: bridge
  say: 见了面，我把小抄搁腿上。一抬头，姑娘也老往桌子底下看。
  expects: 她也有啊？
  question: 约在一家茶馆。
  doubt: 她还蘸唾沫翻呢。
  agreement: 我当她是害羞。
  silence: 我先开的口。
- part: body
  say: 我说：“今天天气真好。”她说：“正适合散步。”外头正下雹子。
  expects: 谁也不看窗户！
  question: 稿子是晴天写的。
  doubt: 砸得玻璃当当响。
  agreement: 接得严丝合缝。
  silence: 我胆子就大了。
- part: body
  say: 我接着来：“你的眼睛真好看，括号，看她。”
  expects: 括号别念哪！
  question: 二姨写得细。
  doubt: 我念得字正腔圆。
  agreement: 我当时就冒汗了。
  silence: 人家没挑理。
- part: body
  say: 姑娘说：“哪里哪里，括号，低头笑，别露牙花子。”
  expects: 一个师傅教的！
  question: 姑娘念得比我还认真。
  doubt: 一个字都没落。
  agreement: 我心说遇上知音了。
  silence: 我探头一瞧。
- part: body
  say: 两本一个笔迹！二姨是介绍人，我拿的上册，她拿的下册。
  expects: 成套的呀！
  question: 连错别字都一样。
  doubt: 书皮是一张挂历。
  agreement: 这下更放心了。
  silence: 坏就坏在翻页。
- part: body
  say: 我手一滑多翻了一页。她问：“你跟父母住吗？”我说：“纯属爱好。”
  expects: 串行了！
  question: 两页粘一块儿了。
  doubt: 我光顾着认字了。
  agreement: 她也没敢停。
  silence: 往下更乱了。
- part: body
  say: 她问：“存款有多少？”我说：“小时候有过，早治好了。”
  expects: 存款是病啊？
  question: 我那句答的是鼻炎。
  doubt: 倒也算实话。
  agreement: 断根儿断得可彻底。
  silence: 好容易到末页。
- part: body
  say: 最后一页就一句：“服务员，结账。”我一看，在上册。
  expects: 该您掏钱。
  question: 下册写的是坐着别动。
  doubt: 还描了两遍。
  agreement: 就这句没串行。
  silence: 词儿可就用完了。
- part: body
  say: 没稿了，我憋出一句：“其实我挺害怕的。”她说：“我也是。”
  expects: 这才像话。
  question: 这句是自己想的。
  doubt: 手心里全是汗。
  agreement: 我俩都乐了。
  silence: 这么着倒聊开了。
- part: body
  say: 我俩把本儿一扔，聊到打烊。我说：“咱可算摆脱二姨了！”
  expects: 这回成了。
  question: 雹子早停了。
  doubt: 茶都续成白水了。
  agreement: 自己说话真痛快。
  silence: 正要出门呢。
- part: punch
  say: 服务员掏出个本儿：“二位慢走，括号，他俩扔了就算成了。”
  expects: 还有中册哪！
asides:
- ask:
  - 姑娘干什么
  - 什么工作
  answer: 姑娘是图书管理员，翻页特别快。
- ask:
  - 花了多少
  - 多少钱
  answer: 一壶茶八十八，续水续回了本。
- ask:
  - 第几次
  - 相过几回
  answer: 第九回，前八回我光喝水了。
- ask:
  - 二姨干什么
  - 二姨是谁
  answer: 我亲二姨，退休前在剧团管提词。
- ask:
  - 漂亮吗
  - 长什么样
  answer: 挺精神，头顶我看得最清楚。
- ask:
  - 在哪见
  - 什么地方
  answer: 街口的茶馆，二姨挑的，桌布长。
- ask:
  - 怎么不背
  - 背下来
  answer: 背了，一见人全还给二姨了。
- ask:
  - 穿什么
  - 打扮
  answer: 白衬衫，吊牌掖在领子里。
- ask:
  - 姑娘多大
  - 姑娘几岁
  - 姑娘年纪
  answer: 姑娘跟我同岁，紧张得也差不多。
- ask:
  - 姑娘姓啥
  - 姑娘叫啥
  - 姑娘名字
  answer: 姑娘姓许，我在手心里记着呢。
- ask:
  - 写了多久
  - 写了几天
  - 小抄多久
  answer: 小抄写了三个晚上，二姨还改了两稿。
- ask:
  - 喝什么茶
  - 点了什么
  - 喝的什么
  answer: 点了壶茉莉花茶，我端杯子直洒。
- ask:
  - 带礼物
  - 送花了吗
  - 空手去的
  answer: 我没带礼物，俩手都得按着小抄。
- ask:
  - 你妈催吗
  - 家里着急
  - 父母催吗
  answer: 家里催得紧，我妈见个伴娘都打听。
