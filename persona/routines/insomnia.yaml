title: 失眠
topics:
- 失眠
- 睡不着
- 睡觉
- 熬夜
- 闹钟
- 赖床
beats:
- part: opening
  say: 我失眠，一宿一宿睁着眼，可早上闹钟一响，立马就着。
  expects: 都这毛病。
  question: 我失眠有小半年了。
  doubt: 比麻药都快。
  agreement: 您也有体会。
  silence: 我就研究了。
- part: bridge
  say: 我发现我不会“睡觉”，我只会“再睡五分钟”。
  expects: 有区别吗？
  question: 睡觉是任务，赖床是赚。
  doubt: 那五分钟多香啊。
  agreement: 病根儿找着了。
  silence: 这就有办法了。
- part: body
  say: 我把闹钟定在晚上十点。一响，我说“再眯会儿”，真着了！
  expects: 灵了！
  question: 我骗自己那是早上。
  doubt: 我自己都没想到。
  agreement: 偏方治大病。
  silence: 就一样不好。
- part: body
  say: 药效就五分钟。一宿得响九十六回，我媳妇负责摁。
  expects: 她还睡不睡？
  question: 一到点就得续上。
  doubt: 她都摁出茧子了。
  agreement: 亲媳妇啊。
  silence: 三天就不灵了。
- part: body
  say: 身体学精了，看出天是黑的。我媳妇只好在窗外挂了盏大灯。
  expects: 人造太阳。
  question: 我这身体也不傻呀。
  doubt: 对门的鸡都叫了。
  agreement: 跟真的一样。
  silence: 光有亮还不够。
- part: body
  say: 她又半夜炸油条，边炸边喊：“几点了还不起！”我那个香啊。
  expects: 越骂越香。
  question: 得有早上的味儿。
  doubt: 喊得越凶睡得越沉。
  agreement: 比摇篮曲强。
  silence: 又过了一礼拜。
- part: body
  say: 我又有抗药性了。没办法，请经理每晚来个电话：“你人呢？”
  expects: 经理也管这个？
  question: 这是最猛的一味药。
  doubt: 他说这句不用排练。
  agreement: 一听我就人事不省。
  silence: 剂量越来越大。
- part: body
  say: 后来得说“全公司就等你了”。有回他说“董事长也在”，我睡了两天。
  expects: 过量了！
  question: 经理也是好心。
  doubt: 怎么摇都不醒。
  agreement: 那觉真解乏。
  silence: 失眠算是好了。
- part: body
  say: 可真到早上麻烦了。闹钟、太阳、油条，全是催眠的。
  expects: 起不来了！
  question: 一样比一样劲儿大。
  doubt: 经理越催我越沉。
  agreement: 三天没上成班。
  silence: 全家都没辙。
- part: body
  say: 我媳妇喊哑了，掀被子，泼凉水，我都打上呼噜了。
  expects: 这可怎么办？
  question: 她连锣都借来了。
  doubt: 我还说梦话叫好。
  agreement: 她也熬到头了。
  silence: 她往床边一坐。
- part: body
  say: 她叹了口气，拉上窗帘，给我掖好被子，看了看表。
  expects: 不管您了。
  question: 她是真放弃了。
  doubt: 动作特别温柔。
  agreement: 屋里一下就静了。
  silence: 就听她轻轻一句。
- part: punch
  say: 媳妇说：“不早了，快睡吧，明天还上班呢。”我噌就精神了，一直到现在。
  expects: 又失眠啦！
asides:
- ask:
  - 数羊
  - 数过羊
  answer: 数过，羊都睡了，就剩我。
- ask:
  - 看医生
  - 去医院
  answer: 看了，大夫让放松，我紧张地记下来了。
- ask:
  - 喝牛奶
  - 泡脚
  answer: 都试了，现在是热乎乎地醒着。
- ask:
  - 想什么
  - 有心事
  answer: 也没大事，净想小学吵架该怎么还嘴。
- ask:
  - 玩手机
  - 看手机
  answer: 不玩，就隔一会儿看看还能睡多久。
- ask:
  - 邻居
  - 扰民
  answer: 邻居没意见，还来买过油条。
- ask:
  - 咖啡
  - 喝茶
  answer: 早戒了，我这是纯天然的。
- ask:
  - 午睡
  - 白天困
  answer: 白天困，一给我枕头就好了。
- ask:
  - 安眠药
  - 吃药
  - 褪黑素
  answer: 药不敢乱吃，光说明书就研究到天亮。
- ask:
  - 媳妇睡吗
  - 媳妇不困
  - 媳妇受得了
  answer: 媳妇白天补觉，我们家是两班倒。
- ask:
  - 什么铃声
  - 什么闹钟
  - 闹钟啥样
  answer: 老式双铃闹钟，越吵我听着越亲。
- ask:
  - 运动
  - 跑步
  - 锻炼
  answer: 跑过步，腿睡着了，我没有。
- ask:
  - 换枕头
  - 换床垫
  - 床不舒服
  answer: 枕头换了六个，哪个都陪我醒着。
- ask:
  - 什么工作
  - 几点上班
  - 上班迟到
  answer: 我在公司做表，八点上班，那是理论上。
