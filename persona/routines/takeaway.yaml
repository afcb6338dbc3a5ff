title: 外卖
topics:
- 外卖
- 点外卖
- 满减
- 骑手
- 点餐
beats:
- part: opening
  say: 我点外卖从不吃亏。那天半夜，我就想喝一碗六块钱的粥。
  expects: 那就点呗。
  question: 小米粥，养胃。
  doubt: 我算盘精着呢。
  agreement: 要求不高吧。
  silence: 刚要付钱。
- part: bridge
  say: 人家二十起送，我添了俩包子一盘菜。底下蹦出来：再买十块减八块。
  expects: 这得凑。
  question: 包子是茴香的。
  doubt: 红字儿还直闪。
  agreement: 等于白给呀。
  silence: 我能放过它吗。
- part: body
  say: 凑到三十，它说满八十减三十。我觉得它在考验我。
  expects: 您别上当。
  question: 我又添了只烧鸡。
  doubt: 都到这份儿上了。
  agreement: 咱经得起考验。
  silence: 一路就上去了。
- part: body
  say: 最后三百八，减了一百二。骑手进门就问：“寿星在哪屋？”
  expects: 当您办席呢。
  question: 一共十九个盒。
  doubt: 他还要给唱一个。
  agreement: 省了一百二呢。
  silence: 摆开我傻眼了。
- part: body
  say: 吃不了啊，我在楼里群发了个消息。十分钟，邻居全买走了。
  expects: 还卖出去了。
  question: 按原价卖的。
  doubt: 连蒜都没剩。
  agreement: 半夜饿的人真多。
  silence: 我一算还赚了。
- part: body
  say: 第二天我凑八百的，第三天凑两千。商家来电话：“哥，你来炒吧。”
  expects: 供不上了。
  question: 他那儿就一口锅。
  doubt: 说话都带哭腔。
  agreement: 买卖就这么大了。
  silence: 我索性开了店。
- part: body
  say: 我在平台挂了个号，别人点我，我点别人，家里连火都不开。
  expects: 您是中转站。
  question: 执照我可办了。
  doubt: 就换个塑料袋。
  agreement: 脑子就是本钱。
  silence: 就是忙点儿。
- part: body
  say: 楼下的骑手都不用走，左手递给我，右手接回去，算两单。
  expects: 他倒省油。
  question: 他自带马扎。
  doubt: 这月他评上单王了。
  agreement: 见我就叫恩人。
  silence: 干了一个月。
- part: body
  say: 月底盘账，流水六万，刨去抽成和袋子，净挣六块。
  expects: 白忙活！
  question: 袋子印了金字。
  doubt: 我算了三遍。
  agreement: 正好一碗粥钱。
  silence: 我这才想起来。
- part: body
  say: 那碗粥我还没喝上呢！我挑了家最近的，一咬牙，下单。
  expects: 总算喝上了。
  question: 头一碗也卖给邻居了。
  doubt: 这回一样没凑。
  agreement: 距离显示零米。
  silence: 刚放下手机。
- part: body
  say: 巧了，来生意了，也要一碗粥。我转手一订，嘿，又来一碗！
  expects: 您等会儿……
  question: 我哪顾得上看地址。
  doubt: 提示音就没停过。
  agreement: 财运挡不住啊。
  silence: 我订一碗来一碗。
- part: punch
  say: 忙到天亮，八百单！骑手坐门口问：“哥，你自己点自己，我送什么？”
  expects: 一粒米都没有啊！
asides:
- ask:
  - 自己熬
  - 自己做
  answer: 家里有锅，里头放着优惠券呢。
- ask:
  - 哪个平台
  - 什么软件
  answer: 哪个发券用哪个，我不念旧。
- ask:
  - 配送费
  - 运费
  answer: 配送费三块，为免它我什么都干得出来。
- ask:
  - 几点
  - 什么时候
  answer: 夜里十一点，人最会算账的时候。
- ask:
  - 好吃吗
  - 味道
  answer: 闻着都不错。
- ask:
  - 住几楼
  - 住哪
  answer: 住二楼，骑手都夸我住得懂事。
- ask:
  - 差评
  - 投诉
  answer: 有过一个，嫌我袋子系得太死。
- ask:
  - 会员
  - 红包券
  answer: 会员办了三个，不点就觉得亏。
