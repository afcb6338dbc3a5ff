title: 换一家
topics:
- 外卖
- 点外卖
- 满减
- 骑手
- 点餐
beats:
- part: opening
  say: 我点外卖有骨气，哪家做得不好，我扭头就换，绝不回头。
  expects: 够挑的。
  question: 我一天点两顿。
  doubt: 拉黑的有一长串。
  agreement: 花钱就得硬气。
  silence: 就说头一家吧。
- part: bridge
  say: 头一家川菜，齁咸，边上还摆朵萝卜花，缺个瓣儿。我留言：永别了。
  expects: 至于的吗。
  question: 我点的是鱼香肉丝。
  doubt: 我喝了两暖壶水。
  agreement: 分手就得干脆。
  silence: 第二天就换。
- part: body
  say: 我改点粤菜，备注：上一家那厨子，手跟漏勺似的。老板回：他也不容易。
  expects: 还替同行说话。
  question: 我要的是白切鸡。
  doubt: 回得还特别快。
  agreement: 我也觉得这人厚道。
  silence: 一会儿饭到了。
- part: body
  say: 打开一看，也有朵萝卜花，也缺个瓣儿。我心说，今年兴这个。
  expects: 您就没多想？
  question: 两朵缺的都是左边。
  doubt: 我还比了比。
  agreement: 咱也懂点潮流。
  silence: 尝一口，还是咸。
- part: body
  say: 我又换西餐，备注：前头那俩都该改行。牛排来了，鱼香味的。
  expects: 串味儿了吧！
  question: 牛排还配了双筷子。
  doubt: 里头有木耳丝。
  agreement: 倒是挺下饭。
  silence: 我就不信这个邪。
- part: body
  say: 连换十七家，骑手都是同一个。他说：哥，你换你的，我车都不用挪。
  expects: 这里头有事。
  question: 他每回都是八分钟到。
  doubt: 他都不看地址了。
  agreement: 我当是缘分呢。
  silence: 我越想越不对。
- part: body
  say: 我跟着骑手找过去，一个小门脸，挂着十七块招牌，里头就一位师傅。
  expects: 全是他呀！
  question: 店里拢共一口锅。
  doubt: 招牌都摞到二楼了。
  agreement: 那叫一个壮观。
  silence: 人家先认出我了。
- part: body
  say: 师傅捧着一摞小票：兄弟，你跟我永别了十七回，回回还找我说我坏话。
  expects: 全骂当面了。
  question: 小票他一张都没扔。
  doubt: 有的还画了重点。
  agreement: 我脸上直发烧。
  silence: 他还有委屈呢。
- part: body
  say: 师傅指指末一块招牌：本来就一家。你走一回，我开一家，韩餐是连夜学的。
  expects: 追着您开呀！
  question: 师傅就图我一句好。
  doubt: 执照都挂不下了。
  agreement: 没人这么追过我。
  silence: 可咸还是咸哪。
- part: body
  say: 我一狠心，把软件删了，回我妈那儿吃。老太太半个钟头，端出四个菜。
  expects: 还是家里好。
  question: 那四个菜有鱼有肉。
  doubt: 围裙上都没沾油。
  agreement: 手脚是真麻利。
  silence: 我抄起筷子就吃。
- part: body
  say: 我吃得直掉泪，大声宣布：就是这个味儿！外头那厨子，一辈子学不来！
  expects: 这回满意了。
  question: 我连添了三碗饭。
  doubt: 盐味儿都透着亲。
  agreement: 我妈直往别处看。
  silence: 我筷子就没停。
- part: punch
  say: 吃到盘底，一朵萝卜花，缺个瓣儿，压着张条：兄弟，第十八家，专供你妈。
  expects: 还是他呀！
asides:
- ask:
  - 多少钱
  - 贵不贵
  answer: 一顿二十来块，水钱另算。
- ask:
  - 怎么不自己做
  - 不会做饭
  answer: 做过一回，吃完就原谅了好几家。
- ask:
  - 少放盐
  - 要清淡
  answer: 我写过少盐，人家换成了酱油。
- ask:
  - 多久送到
  - 送得快吗
  answer: 快，我气还没消，下一顿就到了。
- ask:
  - 哪个平台
  - 什么软件
  answer: 哪个平台都用，哪个上都留过言。
- ask:
  - 退款
  - 投诉
  answer: 没好意思退，每回我都吃完了。
- ask:
  - 骑手是谁
  - 骑手多大
  answer: 二十出头，看我老是欲言又止。
- ask:
  - 点了多久
  - 吃了几年
  answer: 小半年，家里筷子够扎个筏子。
- ask:
  - 看评价
  - 看评分
  - 看评论
  answer: 评价我看了，家家都是四点六分。
- ask:
  - 看地址
  - 店的地址
  - 没看地址
  answer: 地址我从来不看，我光看满减。
- ask:
  - 食堂
  - 下馆子
  - 出去吃
  answer: 单位没食堂，下楼吃我又懒得穿鞋。
- ask:
  - 爱吃什么
  - 什么口味
  - 口味重吗
  answer: 我口味不挑，就是意见多。
- ask:
  - 卫生
  - 干净吗
  - 拉肚子
  answer: 干净倒是干净，那么咸，什么也活不了。
- ask:
  - 差评
  - 几颗星
  - 打几分
  answer: 我不打差评，我都是写信绝交。
