title: 省钱
topics:
- 省钱
- 存钱
- 攒钱
- 节约
- 抠门
beats:
- part: opening
  say: 我省钱就靠一条：东西不用，它就不坏。
  expects: 那买它干吗？
  question: 这是多年的心得。
  doubt: 到现在没失过手。
  agreement: 您也是会过的人。
  silence: 就说我那沙发。
- part: bridge
  say: 八年前买的，八千。送货的说：“拆开看看，有惊喜。”我说：“别动我的膜！”
  expects: 膜都不撕。
  question: 真皮的，据说。
  doubt: 他手都让我打红了。
  agreement: 撕了就成旧的了。
  silence: 可问题来了。
- part: body
  say: 塑料膜也怕磨呀，我花三百，给膜做了个布套。
  expects: 保护包装啊？
  question: 那膜是原装的。
  doubt: 量着尺寸做的。
  agreement: 这就周全了。
  silence: 套上一看。
- part: body
  say: 布套绣着牡丹，太好看了，我没舍得，又铺了层毛毯。
  expects: 又一层。
  question: 毛毯五百。
  doubt: 牡丹怕晒呀。
  agreement: 好东西得护着。
  silence: 毛毯也娇气。
- part: body
  say: 毛毯上盖凉席，凉席上蒙床单。八年十一层，沙发一米六高。
  expects: 那怎么坐？
  question: 一层管一层。
  doubt: 擦灯泡都够得着。
  agreement: 看着就踏实。
  silence: 坐是不能坐的。
- part: body
  say: 来了客人，我发个马扎，让他面朝沙发坐着，感受一下。
  expects: 瞻仰啊！
  question: 我在旁边讲解。
  doubt: 还不许开闪光灯。
  agreement: 都说看着挺软。
  silence: 我自己也一样。
- part: body
  say: 我坐了八年马扎，腰坐坏了，理疗花了一万二。
  expects: 省哪儿了？
  question: 马扎是捡的。
  doubt: 片子还在家呢。
  agreement: 可沙发没事啊。
  silence: 大夫给了个方子。
- part: body
  say: 大夫说：“买个沙发吧。”我说有。他问什么颜色，我想了半天。
  expects: 忘了！
  question: 隔着膜没看真。
  doubt: 好像是深色的。
  agreement: 把我问住了。
  silence: 回家我下了决心。
- part: body
  say: 我请了两天假，一层层往下揭，第六层还出土了我的遥控器。
  expects: 考古呢。
  question: 拿小刷子揭的。
  doubt: 电视都换两台了。
  agreement: 保存得相当完好。
  silence: 终于见着膜了。
- part: body
  say: 撕开膜，锃亮！我轻轻一坐，皮子放酥了，碎得跟千层饼似的。
  expects: 放也放坏了！
  question: 皮子八年没透气。
  doubt: 站起来一裤子渣。
  agreement: 我总算坐了一秒。
  silence: 缝里还露出张卡。
- part: body
  say: 卡上写着：“恭喜您抽中免单，请于七日内领取八千元。”
  expects: 那就是惊喜！
  question: 就压在膜底下。
  doubt: 烫金的大字。
  agreement: 我半天没喘上气。
  silence: 可我挺住了。
- part: punch
  say: 这么贵的卡，可不能再放坏了。我当天就给它贴了层膜。
  expects: 又来了！
asides:
- ask:
  - 一共花多少
  - 套子多少钱
  answer: 各层加起来九千，比里头的贵。
- ask:
  - 攒了多少
  - 存了多少
  answer: 存折包得太严，一直没打开看。
- ask:
  - 家里人
  - 媳妇
  answer: 我一个人住，人多了费地板。
- ask:
  - 哪买的
  - 什么牌子
  answer: 家具城开业那天买的，正搞活动。
- ask:
  - 睡哪
  - 床呢
  answer: 床也罩着呢，我睡它旁边。
- ask:
  - 衣服
  - 穿什么
  answer: 新衣裳有一柜子，都等着重要场合。
- ask:
  - 工资
  - 挣多少
  answer: 一个月六千，三成买了防尘罩。
- ask:
  - 跟谁学
  - 谁教的
  answer: 自学的，报班得花钱。
