title: 小点声
topics:
- 广场舞
- 跳舞
- 大妈
- 领舞
- 舞蹈队
beats:
- part: opening
  say: 我跳上广场舞纯属意外，我本来是下楼提意见的。
  expects: 嫌吵啊？
  question: 她们就在我窗户底下跳。
  doubt: 我还打了腹稿。
  agreement: 您也有体会吧。
  silence: 我就一个要求。
- part: bridge
  say: 我就想说仨字：小点声。可音响太响，只能靠比划。
  expects: 怎么比划的？
  question: 我喊了，她们听不见。
  doubt: 我自己都听不着。
  agreement: 办法总比困难多。
  silence: 我往队前一站。
- part: body
  say: 我两手捂耳朵，左右直摇头。再一看，四十位阿姨全捂上了。
  expects: 跟着学呢。
  question: 她们以为来了新老师。
  doubt: 摇得比我还齐。
  agreement: 学得是真快。
  silence: 我赶紧换动作。
- part: body
  say: 我指指楼上，指指手表，再合手装睡。正好，一个八拍。
  expects: 编上舞了。
  question: 我的意思是该睡了。
  doubt: 全踩在点儿上。
  agreement: 还挺连贯。
  silence: 可把我急坏了。
- part: body
  say: 我急得捶胸跺脚。领队刘姨直喊：看人家这感情，都学着点！
  expects: 那是真感情。
  question: 这话是我看口型看的。
  doubt: 后排还录像呢。
  agreement: 一点不掺假。
  silence: 我不能罢休。
- part: body
  say: 我连着抗议了一个月，瘦了八斤，颈椎也好了。
  expects: 没白去。
  question: 我天天七点准到。
  doubt: 裤子都松了。
  agreement: 觉都睡得香了。
  silence: 就是闹大了。
- part: body
  say: 有天我没下楼，阿姨们上门了：老师，您今天怎么不生气了？
  expects: 等着学新的呢。
  question: 阿姨们还拎着饺子。
  doubt: 楼道都站满了。
  agreement: 我一听又来气了。
  silence: 这就又出一套。
- part: body
  say: 刘姨给报了市里的比赛。我一看评委席有话筒，机会来了！
  expects: 您还惦记着呢。
  question: 比赛在体育馆里办。
  doubt: 我就冲话筒去的。
  agreement: 初心不能忘。
  silence: 上台我就拼了。
- part: body
  say: 我们跳完，评委哭了：太真实了，我家楼下也有一拨。
  expects: 就他看懂了。
  question: 评委眼圈也是黑的。
  doubt: 当场给了满分。
  agreement: 同病相怜哪。
  silence: 金奖就到手了。
- part: body
  say: 领奖时全场安静，我抢过话筒，憋了半年，大喊：小点声！
  expects: 总算说出来了。
  question: 我嗓子都喊劈了。
  doubt: 四十位全听见了。
  agreement: 那叫一个痛快。
  silence: 阿姨们愣了。
- part: body
  say: 刘姨握着我的手直点头：明白了，你怎么不早说呀，明天就办！
  expects: 这回通了。
  question: 刘姨答应得特别脆。
  doubt: 还拿笔记下了。
  agreement: 还是得沟通。
  silence: 我就等着清静了。
- part: punch
  say: 第二天，楼下俩新音响，一条横幅，四十人齐喊：“小点声”舞蹈队，集合！
  expects: 给起了个队名！
asides:
- ask:
  - 住几楼
  - 你家几层
  answer: 住二楼，跟音响算是同屋。
- ask:
  - 几点跳
  - 跳多久
  answer: 晚七点到九点，比钟还准。
- ask:
  - 找物业
  - 怎么不投诉
  answer: 找过物业，经理的妈站第二排。
- ask:
  - 什么曲子
  - 放什么歌
  answer: 曲名不知道，我家玻璃都会唱了。
- ask:
  - 给钱吗
  - 收学费吗
  answer: 不给钱，饺子没断过。
- ask:
  - 戴耳塞
  - 关窗户
  answer: 耳塞戴过，床还是跟着打拍子。
- ask:
  - 写纸条
  - 写下来
  answer: 写过条，阿姨们跳舞不带花镜。
- ask:
  - 穿什么
  - 有队服吗
  answer: 我穿睡衣下去的，后来就成了队服。
- ask:
  - 拔电源
  - 关音响
  - 拔插头
  answer: 音响是充电的，还有两位阿姨把守。
- ask:
  - 刘姨多大
  - 领队是谁
  - 刘姨干什么的
  answer: 领队刘姨六十五，退休前在车间喊话。
- ask:
  - 多少人跳
  - 几个阿姨
  - 多少阿姨
  answer: 整四十位，跺一下脚我家灯就晃。
- ask:
  - 学过跳舞
  - 你会跳吗
  - 有基础吗
  answer: 我一天舞没学过，做操都顺拐。
- ask:
  - 下雨
  - 冬天
  - 刮风
  answer: 下雨也跳，改成伞舞。
- ask:
  - 别的邻居
  - 其他住户
  - 邻居不管
  answer: 别的住户不好开口，队里都有自己的妈。
