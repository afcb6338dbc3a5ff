title: 价签
topics:
- 送礼
- 礼物
- 挑礼物
- 礼品
- 随礼
beats:
- part: opening
  say: 我送礼就好个面子。二叔过寿，我花八十八，买了个花瓶。
  expects: 礼轻情意重。
  question: 花瓶是早市上挑的。
  doubt: 还饶了个盒。
  agreement: 瞧着挺唬人。
  silence: 坏在我手欠。
- part: bridge
  say: 我看价签后头有空，顺手添了俩零：八千八。
  expects: 这就涨了！
  question: 零是拿圆珠笔添的。
  doubt: 画得还挺圆。
  agreement: 我就图个好看。
  silence: 二叔当真了。
- part: body
  say: 二叔看完价签，先把猫送到了亲家那儿。
  expects: 猫招谁了。
  question: 他怕猫碰着花瓶。
  doubt: 养了六年呢。
  agreement: 重视吧。
  silence: 这才刚开始。
- part: body
  say: 怕花瓶出事，二叔花三千打了柜子，两千装了监控，全家走道都贴着墙。
  expects: 配套比瓶贵。
  question: 柜子是红木的。
  doubt: 喷嚏都上楼道打。
  agreement: 我看着直心虚。
  silence: 还惊动了外人。
- part: body
  say: 二叔请来个懂行的。人家说像早市的，二叔说：仿早市，这得多大功力！
  expects: 还能这么想。
  question: 那位是他三十年的棋友。
  doubt: 当场就绝交了。
  agreement: 他是信我这个人。
  silence: 我良心过不去。
- part: body
  say: 我又花八十八买了一个，想拎去说明白。二叔一开门：哎呀，一对儿！
  expects: 更说不清了。
  question: 俩花瓶一模一样。
  doubt: 我嘴还没张呢。
  agreement: 他抱着就不撒手。
  silence: 我只好认了。
- part: body
  say: 二叔说成对的得涨价，少说两万。当晚他就搬到柜子底下睡了。
  expects: 成守库的了。
  question: 二叔打的是地铺。
  doubt: 手边还搁根擀面杖。
  agreement: 人都熬瘦了。
  silence: 我得快刀斩乱麻。
- part: body
  say: 我想干脆碰碎了完事。刚一伸胳膊，二叔一个鱼跃，接住了。
  expects: 好身手！
  question: 花瓶离地就差两寸。
  doubt: 腰都不疼了。
  agreement: 愣给练出来了。
  silence: 这事只好先搁着。
- part: body
  say: 转眼我要结婚了。二叔早说过随一万，我连怎么花都想好了。
  expects: 有盼头。
  question: 这是他打小许给我的。
  doubt: 冰箱我都订了。
  agreement: 二叔最疼我。
  silence: 好容易盼到正日子。
- part: body
  say: 婚礼上，二叔抱着那对花瓶上台：孩子，钱太俗，叔把最值钱的给你！
  expects: 回来了！
  question: 那俩瓶他擦得锃亮。
  doubt: 还系着红绸子。
  agreement: 全场都感动了。
  silence: 我哭得最真。
- part: body
  say: 我含着泪接过来。二叔拉着我不走：瓶值两万，我该随一万，你得找钱哪。
  expects: 什么意思？
  question: 他算得挺清楚。
  doubt: 话筒还开着呢。
  agreement: 亲叔侄明算账。
  silence: 我只好问怎么办。
- part: punch
  say: 二叔掏出张欠条：就写一百吧。我刚签完，他拿起圆珠笔：叔也添俩零啊。
  expects: 老爷子早看出来了！
asides:
- ask:
  - 什么花瓶
  - 什么样的
  answer: 青花的，画着两条鱼，也可能是鸭子。
- ask:
  - 二叔多大
  - 多大寿
  answer: 六十大寿，眼不花，耳不聋。
- ask:
  - 二叔干什么的
  - 什么工作
  answer: 退休会计，看了一辈子数。
- ask:
  - 怎么不说实话
  - 坦白
  answer: 回回想说，回回他给我夹鸡腿。
- ask:
  - 哪儿买的
  - 哪个早市
  answer: 桥头早市，摊主那儿还有一车。
- ask:
  - 媳妇知道吗
  - 对象知道吗
  answer: 她知道，我送她的东西她都先擦擦价签。
- ask:
  - 二婶呢
  - 二婶怎么说
  answer: 二婶没意见，就是想拿它腌蒜。
- ask:
  - 猫呢
  - 猫怎么样
  answer: 猫挺好，就是见了我不打招呼。
- ask:
  - 花瓶多高
  - 花瓶多大
  - 多大个儿
  answer: 花瓶一尺来高，插鸡毛掸子正合适。
- ask:
  - 别人送什么
  - 别人送啥
  - 亲戚送的
  answer: 别人送的烟酒点心，价签都撕了，没我实在。
- ask:
  - 二叔对你
  - 二叔疼你
  - 关系好吗
  answer: 二叔打小最疼我，压岁钱都当面点两遍。
- ask:
  - 二叔住哪
  - 住得远吗
  - 二叔家在
  answer: 二叔住老街，离我家三站地。
- ask:
  - 有落款吗
  - 瓶底写的
  - 哪个朝代
  answer: 瓶底没落款，看着也就是上个月的。
- ask:
  - 你爸知道
  - 你妈知道
  - 父母知道
  answer: 我爸妈不知道，还怨我花钱大手大脚。
