title: 放生
topics:
- 钓鱼
- 鱼竿
- 垂钓
- 钓友
- 鱼塘
beats:
- part: opening
  say: 我钓鱼三年，最讲规矩：不够格的，一律放回去。
  expects: 讲究人。
  question: 规矩是老钓友传的。
  doubt: 这话我常挂嘴边。
  agreement: 做人得留余地。
  silence: 就是有一样。
- part: bridge
  say: 这规矩我还没用上过，到今天，一条都没上来。
  expects: 那您讲什么呀！
  question: 鱼钩我是拴了的。
  doubt: 鱼护还没沾过水。
  agreement: 我是时刻准备着。
  silence: 我找了原因。
- part: body
  say: 我琢磨是饭不好。玉米拿蜜泡，小米拿酒焖，我自己啃馒头。
  expects: 鱼比您吃得好。
  question: 饭菜一礼拜不重样。
  doubt: 我媳妇都偷尝。
  agreement: 待客得心诚。
  silence: 还真有效果。
- part: body
  say: 现在我一咳嗽，鱼全过来，排着队吃，吃完把钩给我捋直了。
  expects: 还收拾碗筷。
  question: 大的让小的先来。
  doubt: 钩上一点不剩。
  agreement: 多有家教。
  silence: 慢慢还挑上了。
- part: body
  say: 有回我少搁了香油，领头的大鲤鱼叼起来，给我吐岸上了。
  expects: 退菜了！
  question: 香油就少了两滴。
  doubt: 还瞪了我一眼。
  agreement: 嘴是真刁。
  silence: 我赶紧回家重做。
- part: body
  say: 我出差三天，塘主来电话：快回来吧，孩子们不吃饭。
  expects: 成您养的了。
  question: 喂饲料它们不张嘴。
  doubt: 都朝着路口漂。
  agreement: 听得我鼻子发酸。
  silence: 我改签就回来了。
- part: body
  say: 塘主如今卖鱼都先问我：那条大的有人要，您当家长的看呢？
  expects: 您怎么说？
  question: 买主出价二百。
  doubt: 还让我签字。
  agreement: 我哪儿舍得。
  silence: 可我到底是钓鱼的。
- part: body
  say: 上礼拜浮漂猛地一沉，三年头一回！我攥着竿就不撒手。
  expects: 可算来了！
  question: 咬钩的正是那条大鲤鱼。
  doubt: 竿都弯成弓了。
  agreement: 我心都快蹦出来。
  silence: 两边就较上劲了。
- part: body
  say: 那鱼紧一阵，松一阵，把我遛得直喘。我心说这手法专业呀。
  expects: 谁遛谁呀？
  question: 它遛了我二十分钟。
  doubt: 跟书上写的一样。
  agreement: 看我三年没白看。
  silence: 等我没劲儿了。
- part: body
  say: 鲤鱼一甩头，扑通，我下去了。全塘的鱼都围过来看。
  expects: 人家先开张了。
  question: 水刚到腰。
  doubt: 还绕着我量了量。
  agreement: 它们也是头一回。
  silence: 商量了半天。
- part: body
  say: 大鲤鱼闻闻我，摇摇头，领着大伙儿，一下一下把我拱回岸上。
  expects: 这是报恩哪。
  question: 拱得还挺轻。
  doubt: 塘主亲眼看见的。
  agreement: 我也当是有良心。
  silence: 我正要道谢。
- part: punch
  say: 塘主说：别谢了，这是跟你学的规矩，不够格的，放回去！
  expects: 把您放生了！
asides:
- ask:
  - 在哪儿钓
  - 哪个鱼塘
  answer: 城外老陈的鱼塘，我有固定的灶位。
- ask:
  - 多少钱
  - 花了多少
  answer: 门票五十，伙食费另算，不敢算。
- ask:
  - 什么鱼竿
  - 竿好吗
  answer: 碳素的，九成九新，没受过什么累。
- ask:
  - 有什么鱼
  - 鱼多大
  answer: 鲤鱼鲫鱼都有，我来以前都挺苗条。
- ask:
  - 媳妇不管
  - 家里同意吗
  answer: 媳妇支持，说我做饭手艺见长。
- ask:
  - 怎么不买
  - 买一条
  answer: 买的不认识，处不出感情。
- ask:
  - 别人钓得着吗
  - 别人呢
  answer: 别人也钓不着了，鱼都不在外头吃。
- ask:
  - 几点去
  - 钓多久
  answer: 早六点到晚六点，管三顿。
- ask:
  - 会游泳吗
  - 会水吗
  - 水深吗
  answer: 我不会游泳，好在那塘水刚到腰。
- ask:
  - 怎么算够格
  - 什么标准
  - 多大够格
  answer: 老规矩，不满半斤的都不够格。
- ask:
  - 蚯蚓
  - 红虫
  - 买鱼饵
  answer: 蚯蚓试过，鱼嫌是生的。
- ask:
  - 换个地方
  - 换个鱼塘
  - 去河里
  answer: 想过换地方，又怕它们吃不惯别人做的。
- ask:
  - 用网
  - 捞鱼
  - 撒网
  answer: 用网那叫捞，我丢不起那个手艺。
- ask:
  - 跟谁学的
  - 有师傅吗
  - 谁教你的
  answer: 跟一位老钓友学的，他不让我往外提。
