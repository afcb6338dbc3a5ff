title: 楼上解说
topics:
- 看球
- 足球
- 球赛
- 球迷
- 世界杯
beats:
- part: opening
  say: 我看球爱喊，一进球就“嗷”一嗓子，全楼都知道比分。
  expects: 够扰民的。
  question: 我就看咱们市队。
  doubt: 声控灯亮六层。
  agreement: 看球就得这样。
  silence: 还真有人爱听。
- part: bridge
  say: 楼下赵大爷也是球迷，心软不敢看，就坐屋里听我的动静。
  expects: 拿您当收音机。
  question: 我一嗓子算一个球。
  doubt: 他电视都不开。
  agreement: 省电又省心。
  silence: 一直挺准的。
- part: body
  say: 那天关键一战，我起来拿水，小脚趾撞茶几上了：嗷！
  expects: 这可不是进球。
  question: 那茶几是实木的。
  doubt: 眼泪都下来了。
  agreement: 您听着都疼吧。
  silence: 楼下有反应了。
- part: body
  say: 就听赵大爷一拍桌子：好！开场三分钟，一比零！
  expects: 记上了。
  question: 其实球还在中场。
  doubt: 酒都倒上了。
  agreement: 他是真高兴。
  silence: 我想去解释。
- part: body
  say: 我单腿往门口蹦，一脚踩上瓶盖：嗷！楼下喊：梅开二度！
  expects: 您这是挨了两下。
  question: 那瓶盖齿儿朝上。
  doubt: 前后不到一分钟。
  agreement: 进攻太流畅了。
  silence: 我疼得坐下了。
- part: body
  say: 我一屁股坐在仙人球上，刚喊半声捂住了。大爷说：越位了。
  expects: 他还真懂。
  question: 花盆搁在凳子上。
  doubt: 半声的不算。
  agreement: 判得还挺严。
  silence: 再看电视坏了。
- part: body
  say: 真比分零比三。我正要叹气，大爷在窗口说：等这天等了十年。
  expects: 这可怎么说。
  question: 市队十年没赢过这队。
  doubt: 声儿都颤了。
  agreement: 我哪儿还叹得出。
  silence: 我把心一横。
- part: body
  say: 对手每进一个，我就冲地板喊：扑得漂亮！喊得满脸是泪。
  expects: 难为您了。
  question: 我得替大爷保住二比零。
  doubt: 手都拍红了。
  agreement: 做人得有担当。
  silence: 大爷还不知足。
- part: body
  say: 补时了，大爷冲楼上喊：再来一个！我干喊，他说不像。
  expects: 还得真疼啊。
  question: 大爷听得出真假。
  doubt: 说缺点穿透力。
  agreement: 老球迷耳朵刁。
  silence: 我看了看茶几。
- part: body
  say: 我退后三步，助跑，换了只脚踢茶几：嗷！楼下喊：三比零！
  expects: 您是真豁得出去。
  question: 这一脚正中茶几腿。
  doubt: 对面楼灯都亮了。
  agreement: 那脚法，绝了。
  silence: 我疼了一宿。
- part: body
  say: 第二天，赵大爷拎着红花油上来了：报纸我看了，零比三，难为你了。
  expects: 老爷子全明白。
  question: 他订着早报呢。
  doubt: 还给我带了排骨。
  agreement: 我心里一热乎。
  silence: 他又瞧瞧我的脚。
- part: punch
  say: 大爷说：好好养着，礼拜六还一场。全队就你一个能进球的！
  expects: 还得首发呀！
asides:
- ask:
  - 哪个队
  - 支持谁
  answer: 我们市队，名字不提了，给他们留点面子。
- ask:
  - 在哪儿看
  - 去现场吗
  answer: 在家看，输了离床近。
- ask:
  - 大爷多大
  - 多大岁数
  answer: 赵大爷七十二，耳朵比裁判好使。
- ask:
  - 你会踢吗
  - 踢球吗
  answer: 不会，我的脚主要跟家具打交道。
- ask:
  - 几点的球
  - 什么时候
  answer: 晚上七点半，全楼都醒着。
- ask:
  - 邻居不烦
  - 没人投诉
  answer: 没人投诉，市队一年也进不了几个。
- ask:
  - 看几年了
  - 多少年
  answer: 看了十年，脾气都看好了。
- ask:
  - 去医院了吗
  - 伤得重吗
  answer: 骨头没事，大夫还问我踢什么位置。
- ask:
  - 跟谁踢
  - 对手是谁
  - 哪个对手
  answer: 对手是邻市的队，拿我们当补给站。
- ask:
  - 什么比赛
  - 什么联赛
  - 决赛吗
  answer: 那场是保级战，我们队年年的重头戏。
- ask:
  - 住几楼
  - 几层
  - 隔音
  answer: 我住四楼，大爷三楼，楼板薄得像饼。
- ask:
  - 穿鞋
  - 拖鞋
  - 光着脚
  answer: 我看球光着脚，图个自在。
- ask:
  - 一个人看
  - 家里人呢
  - 跟谁看
  answer: 我一个人看，家里人嫌吵，都躲出去了。
- ask:
  - 为啥不敢看
  - 大爷怕什么
  - 大爷没电视
  answer: 大爷有电视，可他认定自己一看就输。
