title: 做饭
topics:
- 做饭
- 炒菜
- 下厨
- 菜谱
- 红烧肉
- 厨艺
beats:
- part: opening
  say: 我学做饭，就想学我妈那碗红烧肉，可她的菜谱没法抄。
  expects: 怎么没法抄？
  question: 那碗肉我从小吃到大。
  doubt: 我本儿都备好了。
  agreement: 那味儿绝了。
  silence: 您听听就知道。
- part: bridge
  say: 我问酱油放多少，她说：“倒到你爸说‘行啦’为止。”
  expects: 这叫什么分量？
  question: 她从来不用勺。
  doubt: 三十年都这么倒。
  agreement: 听着倒简单。
  silence: 我再往下问。
- part: body
  say: 我问糖呢，她说：“搁到你爸咳嗽。”炖多久？“炖到你爸进厨房第三趟。”
  expects: 全靠您爸呀。
  question: 他头两趟是去闻味儿。
  doubt: 比钟都准。
  agreement: 一家一个传统。
  silence: 我算明白了。
- part: body
  say: 锅碗瓢盆我都有，就缺个爸。我回家借，我妈说：“用完擦干净送回来。”
  expects: 成厨具了！
  question: 爸这东西网上没卖的。
  doubt: 还让我打了借条。
  agreement: 老太太爱惜东西。
  silence: 当天就接来了。
- part: body
  say: 头一锅，我倒着酱油等我爸喊，一瓶见底了。回头一看，他睡着了。
  expects: 没开机呀。
  question: 我家沙发太软。
  doubt: 呼噜都起来了。
  agreement: 那肉跟煤似的。
  silence: 刷锅重来。
- part: body
  say: 第二锅赶上他呛了口茶，我刚捏起糖他就咳嗽，一粒没放成。
  expects: 信号错了。
  question: 茶是我给沏的。
  doubt: 我手还悬着呢。
  agreement: 仪器太灵敏。
  silence: 我再来。
- part: body
  say: 第三锅，他一分钟进来三趟找眼镜。我一关火，肉还是凉的。
  expects: 那是生的！
  question: 眼镜在他脑门上。
  doubt: 我严格按菜谱啊。
  agreement: 倒是省煤气。
  silence: 我得找售后。
- part: body
  say: 我给我妈打电话：“我爸这个不准哪。”她说：“你拍两下试试。”
  expects: 修电视呢？
  question: 她说换地方得校准。
  doubt: 她平时就这么修。
  agreement: 我哪下得去手。
  silence: 这一下还真管用。
- part: body
  say: 我刚抬手，我爸招了：“我懂什么做饭？隔会儿喊一嗓子，显得我也干活了。”
  expects: 蒙了三十年！
  question: 他连盐在哪都不知道。
  doubt: 说完还让我保密。
  agreement: 一个碗没刷过呀。
  silence: 这可是大情况。
- part: body
  say: 我跟我妈一汇报，她一点不意外：“他喊他的，我什么时候听过？”
  expects: 那还教您？
  question: 她手上自有准儿。
  doubt: 她说头一年就知道。
  agreement: 两口子都是高人。
  silence: 我就纳闷了。
- part: body
  say: 我问那干吗还把我爸借给我。她说：“清静三天，我正泡温泉呢。”
  expects: 上当了！
  question: 温泉票她早就订好了。
  doubt: 电话里还有水声。
  agreement: 姜还是老的辣。
  silence: 我算听明白了。
- part: punch
  say: 我要把爸送回去，我妈说：“别呀，下一道教你腊肉，得挂到你爸住满半年。”
  expects: 不打算要了！
asides:
- ask:
  - 什么肉
  - 五花肉
  answer: 五花三层，买的时候还挺好。
- ask:
  - 看视频
  - 网上菜谱
  answer: 网上都写适量，还不如我爸具体。
- ask:
  - 你爸干什么
  - 爸爸多大
  answer: 退休了，专业是背着手看。
- ask:
  - 花了多少
  - 多少钱
  answer: 肉钱一百五，我爸的茶叶三百。
- ask:
  - 会做什么
  - 以前做过
  answer: 我会烧开水，火候掌握得不错。
- ask:
  - 住多远
  - 离得远
  answer: 四站地，我爸坐车还免票。
- ask:
  - 好吃吗
  - 什么味
  answer: 我妈做的下饭，我做的下决心。
- ask:
  - 什么锅
  - 高压锅
  answer: 新买的铁锅，跟着我受委屈了。
- ask:
  - 为什么学做饭
  - 干吗学做
  - 怎么想起
  answer: 自己住了，馋那一口，总不能天天回家蹭。
- ask:
  - 你妈是厨师
  - 你妈干什么的
  - 妈妈工作
  answer: 我妈不是厨师，就是掌了三十年的勺。
- ask:
  - 什么调料
  - 放八角吗
  - 什么酱油
  answer: 葱姜八角，酱油冰糖，跟我妈用的一模一样。
- ask:
  - 肉扔了吗
  - 做坏的肉
  - 浪费
  answer: 做坏的没舍得扔，回回锅，我自己慢慢赎罪。
- ask:
  - 拿秤称
  - 用量杯
  - 量一下
  answer: 我带秤去过，我妈说那是抓药，不是做饭。
- ask:
  - 你爸愿意
  - 你爸乐意
  - 你爸同意
  answer: 我爸没意见，有茶有沙发就行。
