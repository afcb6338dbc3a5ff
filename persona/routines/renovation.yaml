title: 装修
topics:
- 装修
- 装修房子
- 刷墙
- 翻新
- 装修队
beats:
- part: opening
  say: 我家这回装修花了十八万，起因是朋友送了我一幅画。
  expects: 什么名画啊？
  question: 画倒没花钱。
  doubt: 账单有一尺厚。
  agreement: 交情深嘛。
  silence: 您听我捋。
- part: bridge
  say: 画上就四个字：“知足常乐”。我想挂起来，找师傅钉个钉子。
  expects: 这能花几个钱？
  question: 朋友自己写的。
  doubt: 说好了五块钱。
  agreement: 多好的词儿啊。
  silence: 师傅来了。
- part: body
  say: 师傅钉完一端详：“字挺白，显得墙黄。”我说那就刷一面。
  expects: 也有道理。
  question: 他眯着一只眼看的。
  doubt: 越看越黄啊。
  agreement: 一面也不贵。
  silence: 刷完坏了。
- part: body
  say: 一面白了，那三面像得了病。全刷完，地板又抬不起头了。
  expects: 地板本来就不抬头。
  question: 刷了六桶漆。
  doubt: 站屋里都替它臊。
  agreement: 不能厚此薄彼。
  silence: 那就换吧。
- part: body
  say: 新地板高了三公分，门关不上。换了门，沙发进不来了。
  expects: 一环套一环。
  question: 沙发先搬楼道了。
  doubt: 师傅拿尺量的。
  agreement: 他都替我着急。
  silence: 还是人家有主意。
- part: body
  say: 师傅说吊进来，拆窗户。我问他怎么什么都会，他说：“现学的。”
  expects: 拿您练手啊！
  question: 他原先只会钉钉子。
  doubt: 手机里还放着教程。
  agreement: 多好学的人哪。
  silence: 这一干就是半年。
- part: body
  say: 他来时骑自行车，如今带着八个徒弟，管我家叫总部。
  expects: 您给养大的。
  question: 徒弟在我家招的。
  doubt: 年会都在我家开的。
  agreement: 我还上台讲了话。
  silence: 我也没地儿住了。
- part: body
  say: 我在楼道睡了仨月，邻居路过，老往我饭盒里搁包子。
  expects: 够惨的。
  question: 屋里全是水泥。
  doubt: 有时还有茶叶蛋。
  agreement: 街坊是真好。
  silence: 总算完工了。
- part: body
  say: 屋里那叫一个漂亮！师傅看看屋，又看看我，叹了口气。
  expects: 又怎么了？
  question: 他绕着我转了三圈。
  doubt: 那眼神我太熟了。
  agreement: 我心里咯噔一下。
  silence: 他开口了。
- part: body
  say: “哥，现在全屋就剩您不搭了。”我说：“这个真换不了！”
  expects: 要换业主啊！
  question: 说我颜色发旧。
  doubt: 他色卡都掏出来了。
  agreement: 我死死抱着门框。
  silence: 还是办正事吧。
- part: body
  say: 我把那幅字捧出来，找了半天，钉子没了，刷墙时给拔了。
  expects: 白忙活了！
  question: 嫌它碍事呗。
  doubt: 眼儿都腻平了。
  agreement: 我也不敢再钉了。
  silence: 师傅倒挺体贴。
- part: punch
  say: 师傅说：“别挂了。我早想说，您跟这四个字，最不搭。”
  expects: 他早干吗去了！
asides:
- ask:
  - 多大
  - 多少平
  answer: 六十平，每一平都没躲过去。
- ask:
  - 什么风格
  - 哪种风格
  answer: 走一步看一步风格。
- ask:
  - 师傅哪找
  - 哪请的
  answer: 楼下找的，当时他正看人下棋。
- ask:
  - 自己钉
  - 怎么不自己
  answer: 家里没锤子，买一把得二十，我嫌贵。
- ask:
  - 钱哪来
  - 借钱
  answer: 积蓄全搭上了，本来想买车的。
- ask:
  - 多久
  - 多长时间
  answer: 原计划五分钟，实际半年。
- ask:
  - 邻居投诉
  - 吵不吵
  answer: 邻居习惯了，电钻一停就来问我好不好。
- ask:
  - 朋友是谁
  - 谁送的
  answer: 老同学，刚练了俩月书法。
