title: 红包
topics:
- 红包
- 压岁钱
- 发红包
- 收红包
- 客气
beats:
- part: opening
  say: 我跟表哥为一个红包，推让了整整一年。
  expects: 至于吗？
  question: 红包是我给他孩子的。
  doubt: 我们家讲究这个。
  agreement: 都是要脸的人。
  silence: 打初二说起。
- part: bridge
  say: 初二我掏出一千，表哥不要。我俩从客厅撕巴到车站，孩子在后头追着喊。
  expects: 够激烈的。
  question: 我俩谁也没顾上听。
  doubt: 袖子都开线了。
  agreement: 路人差点报警。
  silence: 一直僵到我上了车。
- part: body
  say: 车门要关，我把红包扔给表哥。刚坐稳，它从天窗进来了。
  expects: 好准头！
  question: 表哥打过篮球。
  doubt: 正落我怀里。
  agreement: 我都想叫好。
  silence: 这我能认吗。
- part: body
  say: 正月十五，我送他一条鱼，红包在鱼肚子里。
  expects: 鱼肠剑哪！
  question: 红包裹了三层保鲜膜。
  doubt: 我亲手缝的口。
  agreement: 神不知鬼不觉。
  silence: 消停了几个月。
- part: body
  say: 端午他送来一筐粽子，有一个特别方。
  expects: 藏不住了。
  question: 那粽子有棱有角的。
  doubt: 我咬了一嘴红纸。
  agreement: 包得还挺严。
  silence: 我接着还。
- part: body
  say: 中秋我烙了张脸盆大的月饼。他连门都没开，说全家搬走了。
  expects: 躲上了。
  question: 小月饼装不下红包。
  doubt: 就是他隔着门说的。
  agreement: 警惕性真高。
  silence: 打那儿都落了病。
- part: body
  say: 我俩见面不敢拥抱，握完手各自浑身摸一遍。
  expects: 跟防贼似的。
  question: 我俩就怕多出东西来。
  doubt: 我把兜都缝死了。
  agreement: 贼是往外拿呀。
  silence: 防不胜防。
- part: body
  say: 冬天我去拔罐，师傅说：“您表哥给加了贴膏药。”我一摸，红的。
  expects: 贴身上了！
  question: 表哥买通了师傅。
  doubt: 贴在够不着的地方。
  agreement: 还真挺暖和。
  silence: 转眼又过年了。
- part: body
  say: 年夜饭上，姥姥拍了板：“都别让了，当面拆开，一人一半！”
  expects: 早该这样。
  question: 她实在看不下去了。
  doubt: 那红包都盘亮了。
  agreement: 还是老人圣明。
  silence: 全家都围上来了。
- part: body
  say: 打开一倒，掉出两粒糯米一根鱼刺，钱一张没有。
  expects: 空的呀！
  question: 我们连夹层都撕开了。
  doubt: 我还往里吹了口气。
  agreement: 一年就攒下这些。
  silence: 我俩正互相瞪着。
- part: body
  say: 孩子踩着滑板车过来了。那车他骑了一年，我们都当是对方买的。
  expects: 哪来的车？
  question: 那车带闪灯，不便宜。
  doubt: 轱辘都磨小了。
  agreement: 我越看越不对。
  silence: 人家不慌不忙。
- part: punch
  say: 孩子说：“钱在客厅就掉了，我捡的。追着喊了一路，你俩都说：给你的，别管！”
  expects: 人家早收了！
asides:
- ask:
  - 多少钱
  - 包了多少
  answer: 一千整，说出去的数。
- ask:
  - 转账
  - 发微信
  answer: 转账一点就退，显不出身手。
- ask:
  - 孩子多大
  - 孩子几岁
  answer: 七岁，已经不相信大人了。
- ask:
  - 为什么不收
  - 干吗不要
  answer: 收了他得回礼，他算得过来。
- ask:
  - 表哥干什么
  - 表哥工作
  answer: 开锁的，往哪儿放东西都方便。
- ask:
  - 住多远
  - 离得远
  answer: 隔五站地，都在射程以内。
- ask:
  - 红包什么样
  - 多大的红包
  answer: 烫金的，上头写着一点心意。
- ask:
  - 媳妇不管
  - 嫂子
  answer: 嫂子管望风。
- ask:
  - 为什么给红包
  - 干吗要给
  - 压岁钱
  answer: 过年给孩子压岁，我这当叔的不能落后。
- ask:
  - 直接给孩子
  - 塞给孩子
  - 给孩子不就
  answer: 我刚往孩子那儿一递，表哥就扑上来了。
- ask:
  - 男孩女孩
  - 侄子
  - 侄女
  answer: 是个小子，腿快，嗓门也不小。
- ask:
  - 往年
  - 去年
  - 以前也这样
  answer: 往年也推，一般撕坏一个兜就收场。
- ask:
  - 关系好吗
  - 感情好吗
  - 有仇吗
  answer: 我俩感情特别好，不好下不了这个狠手。
- ask:
  - 算了吧
  - 收回来
  - 别给了
  answer: 不能算，到这份儿上，谁揣着谁输。
