title: 躺着带娃
topics:
- 带娃
- 带孩子
- 育儿
- 过家家
- 哄孩子
- 奶爸
beats:
- part: opening
  say: 媳妇出门，让我带娃一天。我早想好了：玩医院，我演病人。
  expects: 就为躺着。
  question: 闺女四岁半。
  doubt: 这叫寓教于躺。
  agreement: 聪明吧。
  silence: 说演就演。
- part: bridge
  say: 我往沙发上一倒：大夫，我不行了。闺女说：起来，挂号了吗？
  expects: 还挺正规。
  question: 她上月刚去过医院。
  doubt: 小脸绷着呢。
  agreement: 观察得真细。
  silence: 我只好起来。
- part: body
  say: 挂号在阳台，交费在厨房。到厨房，她说这个窗口下班了，去厕所。
  expects: 遛您呢。
  question: 哪个窗口都是她值班。
  doubt: 她跑得比我快。
  agreement: 跟真的一样。
  silence: 好容易拿着号。
- part: body
  say: 我排九号，前头八个毛绒玩具。我想加塞，她说：人家熊都没闹。
  expects: 您还不如熊。
  question: 我得站着排，没座。
  doubt: 熊六点就来了。
  agreement: 是我素质低。
  silence: 四十分钟才到我。
- part: body
  say: 大夫拿饭勺听了听我的肚子：西瓜熟了。先去做个检查吧。
  expects: 这是哪科呀？
  question: 她还拍了两下。
  doubt: 说得可肯定了。
  agreement: 诊断倒不算错。
  silence: 我问查什么。
- part: body
  say: 检查叫骑大马，驮着大夫绕客厅二十圈。她说结果不清楚，重做。
  expects: 这谁受得了。
  question: 我是膝盖着地爬的。
  doubt: 大夫还喊驾呢。
  agreement: 负责是真负责。
  silence: 我得想辙。
- part: body
  say: 我往地上一趴，装昏迷。闺女说：抢救！转身就往沙发背上爬。
  expects: 她要干吗？
  question: 她打算往我肚子上跳。
  doubt: 都开始倒数了。
  agreement: 救人心切嘛。
  silence: 我眯眼一瞧。
- part: body
  say: 我噌就蹦起来把她抱住了。闺女挺得意：看，还没治就好了。
  expects: 神医呀。
  question: 我蹦得比弹簧都快。
  doubt: 晚一秒就真得去了。
  agreement: 医术是高。
  silence: 我改求住院。
- part: body
  say: 我拿两块饼干托了熊的关系，总算批下一张床，还是陪护。
  expects: 陪谁呀？
  question: 床归熊，我站着。
  doubt: 饼干大夫代收的。
  agreement: 熊路子是广。
  silence: 我就伺候上了。
- part: body
  say: 我给熊端水喂饭，一直到下午五点。手机一看，两万三千步。
  expects: 门都没出。
  question: 我还得给熊翻身。
  doubt: 袜子都磨透了。
  agreement: 比上班累多了。
  silence: 大夫终于开恩。
- part: body
  say: 熊出院了，我可算躺下了。后脑勺刚挨枕头，门一响，媳妇回来了。
  expects: 就这么寸。
  question: 我一共躺了三秒。
  doubt: 被角还没拉上呢。
  agreement: 您都替我冤吧。
  silence: 媳妇脸一沉。
- part: punch
  say: 媳妇问：你爸躺一天了？闺女摘下口罩：家属是吧？他没病，装的。
  expects: 大夫给确诊了！
asides:
- ask:
  - 孩子多大
  - 几岁了
  answer: 四岁半，已经是院长了。
- ask:
  - 男孩女孩
  - 儿子还是闺女
  answer: 闺女，小名豆豆，上班不让叫小名。
- ask:
  - 媳妇去哪儿
  - 她妈呢
  answer: 跟同学逛街去了，出门是跑着的。
- ask:
  - 看动画片
  - 给她手机
  answer: 媳妇把遥控器带走了，她了解我。
- ask:
  - 午睡
  - 不睡觉吗
  answer: 大夫不午睡，说病人太多。
- ask:
  - 吃什么
  - 谁做饭
  answer: 我做的面条，送到食堂还得排队买。
- ask:
  - 挂号费
  - 多少钱
  answer: 挂号费三片树叶，不给报销。
- ask:
  - 平时谁带
  - 经常带吗
  answer: 平时媳妇带，我现在见她都想敬礼。
- ask:
  - 幼儿园
  - 不上学吗
  - 星期几
  answer: 那天礼拜六，幼儿园歇了，她不歇。
- ask:
  - 打针
  - 开药
  - 吃药
  answer: 打针用圆珠笔，吃药是糖豆，大夫替我吃。
- ask:
  - 白大褂
  - 穿的什么
  - 听诊器
  answer: 白大褂是我的衬衫，她穿着拖地。
- ask:
  - 爷爷奶奶
  - 姥姥
  - 老人帮忙
  answer: 老人都说有事，他们上回住过院了。
- ask:
  - 玩别的
  - 换个游戏
  - 出去玩
  answer: 我提过换游戏，她说还有个消防队，我没敢。
- ask:
  - 哭了吗
  - 孩子闹吗
  - 想妈妈吗
  answer: 闺女一声没哭，想哭的是我。
