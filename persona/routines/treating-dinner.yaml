title: 抢单高手
topics:
- 请客
- 买单
- 结账
- 饭局
- 抢单
beats:
- part: opening
  say: 我请客出了名的积极，抢了十年单，一回都没抢着。
  expects: 这是功夫。
  question: 我回回就差一步。
  doubt: 嗓门数我最大。
  agreement: 一般人学不来。
  silence: 这里有要领。
- part: bridge
  say: 嘴里喊“我来”，手往怀里掏。我那个兜，特意缝了三道拉链。
  expects: 防谁呢这是。
  question: 拉链全拉开得四分钟。
  doubt: 有一道还是反的。
  agreement: 慢工出细活。
  silence: 上礼拜碰上硬茬了。
- part: body
  say: 我跟老钱吃饭，账单一来，我伸手入怀，一看他，正解棉袄里的别针。
  expects: 同行啊。
  question: 他那别针一排十二个。
  doubt: 解一个还别回去。
  agreement: 我就知道不好。
  silence: 头一阵打平。
- part: body
  say: 我俩同时起身冲向柜台，八米的道，跑了二十分钟。
  expects: 那叫跑吗？
  question: 我俩摆臂幅度很大。
  doubt: 上菜的超了六回。
  agreement: 谁也不肯领先。
  silence: 我得使绝招。
- part: body
  say: 我把胳膊塞他手里：你别拉我！他把腰送我怀里：你撒开！
  expects: 到底谁拉谁？
  question: 我俩都盼着被拉住。
  doubt: 俩人缠得可紧了。
  agreement: 配合还挺默契。
  silence: 就这么转上了。
- part: body
  say: 我俩搂着在大厅转了三圈，邻桌鼓掌，问这表演几点还有。
  expects: 跳上交谊舞了。
  question: 店里正好放着音乐。
  doubt: 还有人点曲子。
  agreement: 脚步一点没乱。
  silence: 好歹转到柜台。
- part: body
  say: 我掏手机扫码，一扫，扫的是发财树。他更绝，说刷脸，做了个鬼脸。
  expects: 都够绝的。
  question: 手机说那是植物。
  doubt: 机器愣没认出他。
  agreement: 我是真佩服。
  silence: 这就耗到半夜。
- part: body
  say: 服务员都下班了，老板抱来两床被：二位慢慢客气，我先睡。
  expects: 住下了！
  question: 账单就一百八。
  doubt: 还给留了盏灯。
  agreement: 老板是明白人。
  silence: 一直耗到天亮。
- part: body
  say: 我想通了，十年了，做回人吧。我一道一道拉开拉链：真我来！
  expects: 太阳打西边出来了。
  question: 这回我只用了三秒。
  doubt: 钱见了光都晃眼。
  agreement: 人总得大方一回。
  silence: 老钱也感动了。
- part: body
  say: 老钱含着泪，拿过我的钱递给老板：兄弟，哪能让你亲手给。
  expects: 他倒省事。
  question: 他就递了一下。
  doubt: 动作快极了。
  agreement: 我还挺感动。
  silence: 老板接过钱。
- part: body
  say: 老板冲老钱一挑大拇指：还是您仗义！又瞥我一眼：学着点。
  expects: 人情归他了！
  question: 老板看谁递的算谁的。
  doubt: 还送他一张券。
  agreement: 我嘴都张不开。
  silence: 出了门更绝。
- part: punch
  say: 老钱拍拍我：这顿我抢着了，下顿该你了啊。兜别缝那么严！
  expects: 您还欠一顿！
asides:
- ask:
  - 吃的什么
  - 点了什么
  answer: 俩菜一个汤，点菜时都说不饿。
- ask:
  - 多少钱
  - 花了多少
  answer: 一百八，运动量值八百。
- ask:
  - 哪个饭店
  - 在哪儿吃
  answer: 胡同口的小馆，柜台远是我挑它的原因。
- ask:
  - 怎么不平摊
  - AA
  answer: 平摊多伤感情，还得真掏一半。
- ask:
  - 老钱是谁
  - 什么朋友
  answer: 新来的同事，看面相我大意了。
- ask:
  - 为什么请客
  - 什么事
  answer: 没什么事，都以为是对方请。
- ask:
  - 还有朋友吗
  - 朋友不烦吗
  answer: 朋友还有，都想活着看我结一回。
- ask:
  - 谁缝的
  - 衣服哪儿买的
  answer: 拉链是自己缝的，裁缝下不去手。
- ask:
  - 喝酒了吗
  - 喝的什么
  - 点酒
  answer: 没点酒，喝的是免费的茶，续了八壶。
- ask:
  - 带钱了吗
  - 兜里多少
  - 真有钱吗
  answer: 钱我真带着，还是十年前那两张。
- ask:
  - 夏天
  - 天热
  - 没外套
  answer: 夏天我穿马甲，热点儿，心里踏实。
- ask:
  - 上厕所
  - 装醉
  - 先溜
  answer: 躲厕所那是逃单，我这是抢单，两个行当。
- ask:
  - 谁点的菜
  - 谁点菜
  - 谁约的
  answer: 菜是一人点一个，都挑菜单最底下的。
- ask:
  - 以前谁付
  - 平时谁付
  - 都谁结账
  answer: 以前都是朋友结，他们手太快。
