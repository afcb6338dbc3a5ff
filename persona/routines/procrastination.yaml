title: 套圈
topics:
- 拖延症
- 拖延
- 磨蹭
- 明天再说
- 拖拉
beats:
- part: opening
  say: 我有拖延症，可我不治。我发现只要拖得够久，就能变成头一个。
  expects: 这什么道理？
  question: 这跟跑步套圈一样。
  doubt: 我有的是例子。
  agreement: 您有慧根。
  silence: 先说件没办的。
- part: bridge
  say: 老同学大刘结婚，我写好红包：祝大刘小芳百年好合。想着明天就送。
  expects: 送了吗？
  question: 红包里包了六百。
  doubt: 就搁在鞋柜上。
  agreement: 字写得可好了。
  silence: 这个先放放。
- part: body
  say: 我的秋裤，开春就该脱，拖到十月，一降温，全单位就我有准备。
  expects: 夏天怎么过的！
  question: 三伏天是难点。
  doubt: 都问我哪儿看的预报。
  agreement: 这就叫远见。
  silence: 工作上也一样。
- part: body
  say: 年终总结我晚交了十一个月。领导举着它说：看看人家，十一月就交了！
  expects: 那是去年的！
  question: 年份我没来得及写。
  doubt: 内容反正都一样。
  agreement: 还发了我奖金。
  silence: 家里更明显。
- part: body
  say: 我门上的春联一直没揭，今年邻居说：您这生肖贴得真早。十二年了。
  expects: 转回来了！
  question: 红纸都成粉的了。
  doubt: 属相一点不差。
  agreement: 还都说是做旧的。
  silence: 也有人劝我。
- part: body
  say: 我妈给我报了个治拖延的班。我去的时候，就我一个，老师直握我的手。
  expects: 您又是头一个？
  question: 我妈报的是第一期。
  doubt: 那天第九期开班。
  agreement: 让我当了班长。
  silence: 老师还传了个法子。
- part: body
  say: 老师让列清单，先办最老的那件。我回家一擦鞋柜，红包还在呢。
  expects: 可想起来了。
  question: 红包压在最底下。
  doubt: 都八年了。
  agreement: 总算有个头绪。
  silence: 我先打听了一下。
- part: body
  say: 一打听，大刘跟小芳，三年前就离了。
  expects: 比您利索。
  question: 他俩说是性格不合。
  doubt: 我也不愿意信。
  agreement: 百年没够上零头。
  silence: 这可难办了。
- part: body
  say: 我想把红包上的字改改，笔都找着了，一想，明天吧。
  expects: 又搁下了。
  question: 我想改成“想开点”来着。
  doubt: 笔帽都拔了。
  agreement: 这事不能草率。
  silence: 一晃又两年。
- part: body
  say: 前天大刘来电话：我又要结婚了，就明天，你可得来！
  expects: 这回赶紧的。
  question: 他说得挺急。
  doubt: 我听得真真的。
  agreement: 我答应得可痛快。
  silence: 可红包还没换。
- part: body
  say: 我抓起旧的就去了，递出去才想起名字。大刘一看，手直哆嗦。
  expects: 要出事！
  question: 新娘就在帘子后头。
  doubt: 想抢都来不及。
  agreement: 我汗都下来了。
  silence: 他一把抱住我。
- part: punch
  say: 大刘说：我跟小芳复婚，谁都没告诉，你十年前就写好了？头一个呀！
  expects: 又让您套上圈了！
asides:
- ask:
  - 迟到吗
  - 上班怎么办
  answer: 常迟到，有回晚了一整天，算全公司最早。
- ask:
  - 什么时候开始
  - 从小就这样
  answer: 打出生就这样，比预产期晚了半个月。
- ask:
  - 定闹钟
  - 设提醒
  answer: 提醒设了，我跟“稍后”那个键很熟。
- ask:
  - 你做什么工作
  - 什么单位
  answer: 在档案室，东西越放越对口。
- ask:
  - 有对象吗
  - 结婚了吗
  answer: 有个心上人，表白的事已经排上了。
- ask:
  - 吃饭拖吗
  - 吃饭呢
  answer: 吃饭不拖，我分得清轻重。
- ask:
  - 家里不催
  - 你妈不管
  answer: 我妈常催，我正在办她前年催的。
- ask:
  - 吃过亏吗
  - 耽误事吗
  answer: 也吃亏，酸奶就从来套不回来。
- ask:
  - 去婚礼了
  - 喝喜酒
  - 参加婚礼
  answer: 大刘头回办喜酒，我还在家挑衬衫。
- ask:
  - 大刘生气
  - 大刘没催
  - 大刘怪你
  answer: 大刘不怪我，他上学时就等我等惯了。
- ask:
  - 转账
  - 发微信
  - 手机转
  answer: 转账显得没诚意，我一直打算亲手送。
- ask:
  - 小芳是谁
  - 小芳干什么的
  - 认识小芳
  answer: 小芳是隔壁班的，办事特别利索。
- ask:
  - 领导不管
  - 扣工资
  - 没开除
  answer: 领导让我写检查，我正构思呢。
- ask:
  - 洗衣服
  - 洗碗
  - 家务
  answer: 碗我都先泡着，有一只泡出感情了。
