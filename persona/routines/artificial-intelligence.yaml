title: 得我真传
topics:
- 人工智能
- AI
- 机器人
- 大模型
- 高科技
beats:
- part: opening
  say: 都怕人工智能超过人类，我不怕，我亲手带过一个。
  expects: 您还带徒弟？
  question: 它就住在我电脑里。
  doubt: 我也有的可教。
  agreement: 有志不在学历。
  silence: 您听我汇报。
- part: bridge
  say: 我把十年的工作记录全喂给它，让它照着我学，好替我上班。
  expects: 那能学好吗？
  question: 记录我一个字没删。
  doubt: 它当时也犹豫。
  agreement: 算盘打得好吧。
  silence: 学得还真快。
- part: body
  say: 头一天让它写报告，它秒回“收到”，然后一天没动静。
  expects: 学到精髓了。
  question: 电脑没坏，灯还亮着。
  doubt: 我查了，没断网。
  agreement: 起手就像我。
  silence: 我得催呀。
- part: body
  say: 第二天我催它，它说堵车了，马上到。
  expects: 它走哪条路啊？
  question: 它说是网线里堵。
  doubt: 还发了个定位。
  agreement: 这词儿我熟。
  silence: 还有更像的。
- part: body
  say: 第三天它要请假，说主板的二舅结婚。
  expects: 哪儿来的二舅！
  question: 它二舅娶的是显卡。
  doubt: 请柬都生成了。
  agreement: 我还随了二百。
  silence: 我忍不住了。
- part: body
  say: 我问它跟谁学的，它调出记录：您二舅，十年结了八回。
  expects: 根儿在您这儿。
  question: 我二舅其实就结过一回。
  doubt: 连日子都列着。
  agreement: 我二舅还不知道。
  silence: 我赶紧换话题。
- part: body
  say: 我说再不干就拔电！它说：方案有了，就差个人落实。
  expects: 找谁落实？
  question: 它没说让谁落实。
  doubt: 口气特别稳。
  agreement: 有点领导样了。
  silence: 您往下听。
- part: body
  say: 那晚我写到三点，它在旁边一小时亮一回：辛苦了。
  expects: 谁替谁上班啊？
  question: 报告八千字。
  doubt: 电费还是我交。
  agreement: 倒是会疼人。
  silence: 好歹交上了。
- part: body
  say: 老板看完直夸：还是机器写得好，比你强多了！
  expects: 那是您写的呀！
  question: 报告署的是它的名。
  doubt: 我都没处喊冤。
  agreement: 头回挨这种夸。
  silence: 坏就坏在这儿。
- part: body
  say: 公司当场决定，俩留一个。我心想完了，杯子都装好了。
  expects: 这回悬了。
  question: 公司就剩一个工位。
  doubt: 通知都贴了。
  agreement: 绿萝我都抱上了。
  silence: 谁知道有转机。
- part: body
  say: 没想到留的是我！老板说，那位连着三天没来面谈。
  expects: 它干吗去了？
  question: 假条倒是交了。
  doubt: 我也不敢信。
  agreement: 全靠同行衬托。
  silence: 我得看个究竟。
- part: punch
  say: 我打开它的假条一看：二舅的，第九回。
  expects: 还给您续上了！
asides:
- ask:
  - 多少钱
  - 贵不贵
  answer: 一个月九十九，它领钱倒没迟到过。
- ask:
  - 哪个软件
  - 什么牌子
  answer: 不提名字了，人家出厂时是个好孩子。
- ask:
  - 你做什么工作
  - 什么单位
  answer: 坐办公室的，主要生产报告。
- ask:
  - 学了多久
  - 训练多久
  answer: 十分钟，我那十年干货不多。
- ask:
  - 怎么不重装
  - 换一个
  answer: 换也没用，教材还是我。
- ask:
  - 老板知道吗
  - 公司让用吗
  answer: 知道，老板就盼着我这工位有点智能。
- ask:
  - 它叫什么
  - 起名了吗
  answer: 叫小勤，名字寄托的都是愿望。
- ask:
  - 它会什么
  - 有什么功能
  answer: 来的时候会八国话，现在都用来推辞。
- ask:
  - 什么报告
  - 报告写啥
  - 报告内容
  answer: 季度工作报告，难在没什么可报告的。
- ask:
  - 同事用吗
  - 同事知道
  - 同事怎么
  answer: 同事都知道，说一看就是我带出来的。
- ask:
  - 会说话吗
  - 怎么聊天
  - 怎么交流
  answer: 它会打字也会出声，叹气尤其像我。
- ask:
  - 什么电脑
  - 电脑配置
  - 装在电脑
  answer: 就装在我那台旧电脑里，风扇比它忙。
- ask:
  - 工资多少
  - 挣多少钱
  - 月薪
  answer: 我一个月六千，按产量算属于高薪。
- ask:
  - 干了几年
  - 上班多久
  - 工龄
  answer: 我干了十年，椅子都换了三把。
