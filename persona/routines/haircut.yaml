title: 一卡到底
topics:
- 理发
- 剪头
- 理发店
- 发型
- 办卡
beats:
- part: opening
  say: 我在理发店办了张两千的卡，老板拍胸脯：只要我在，卡就能用。
  expects: 这话可悬。
  question: 老板姓马。
  doubt: 胸脯都拍红了。
  agreement: 听着就踏实。
  silence: 刚剪一回就变了。
- part: bridge
  say: 第二个月，店改宠物美容了。老马还在，说：卡能用，上来吧。
  expects: 上哪儿啊？
  question: 他让我上不锈钢台子。
  doubt: 他真讲信用。
  agreement: 钱不能白扔。
  silence: 我就上去了。
- part: body
  say: 老马一边剪一边挠我下巴，剪完还往我嘴里塞了块饼干。
  expects: 职业习惯。
  question: 饼干是牛肉味儿的。
  doubt: 还夸我不咬人。
  agreement: 服务是真好。
  silence: 就是造型特别。
- part: body
  say: 我顶着俩圆球出门，路上的泰迪都回头，眼神挺熟。
  expects: 同款哪。
  question: 圆球一边耳朵一个。
  doubt: 有一只跟了二里地。
  agreement: 那阵人缘特好。
  silence: 等头发长出来。
- part: body
  say: 店又改园林绿化了。老马拎着大剪子：卡能用，蹲冬青边上。
  expects: 跟树一块儿剪？
  question: 他顺手就把我修了。
  doubt: 还给我拉了根线。
  agreement: 一点不耽误工。
  silence: 一剪子过去。
- part: body
  say: 那回是真平，我跟冬青一边齐。临走老马还给我浇了点水。
  expects: 盼您长呢。
  question: 浇水就算洗头了。
  doubt: 头顶能放茶杯。
  agreement: 长得确实快。
  silence: 一晃开春了。
- part: body
  say: 再去，门口支着大锅，改刀削面了。老马拿着刀看我，我也看着他。
  expects: 这回快跑吧！
  question: 刀有一尺长。
  doubt: 锅都开了。
  agreement: 我腿也软。
  silence: 老马先开口了。
- part: body
  say: 老马说：卡能用，你要宽的还是细的？我说，我吃面行吗？
  expects: 可算明白了。
  question: 他问的是刘海。
  doubt: 围布都抖开了。
  agreement: 保命要紧。
  silence: 这一吃不要紧。
- part: body
  say: 面是真香！我把卡全吃光了，一高兴，又续了三千。
  expects: 您还续啊！
  question: 那面我吃了整半年。
  doubt: 续三千送卤蛋。
  agreement: 他总算入对行了。
  silence: 头发可没人管。
- part: body
  say: 半年没剪，我长发披肩。实在等不了，上别家推了个光头。
  expects: 倒也利索。
  question: 推光头花了十五。
  doubt: 一根都没留。
  agreement: 能省好几个月。
  silence: 剃完倒饿了。
- part: body
  say: 我光着头走到老马门口，锅没了，转灯又亮了。他说：我想通了，干回理发！
  expects: 又改理发了！
  question: 店是头天夜里改的。
  doubt: 面汤都没剩。
  agreement: 也算不忘本。
  silence: 他瞧瞧我脑袋。
- part: punch
  say: 老马掏出块抹布：放心，卡能用。坐下，我给你擦擦！
  expects: 这也扣一回啊！
asides:
- ask:
  - 剪一次多少
  - 一回多少钱
  answer: 一回三十八，各行各业都是这个价。
- ask:
  - 怎么不退卡
  - 退钱
  answer: 提过退卡，老马说那是信不过他。
- ask:
  - 店在哪儿
  - 哪家店
  answer: 就在小区门口，认门别认招牌。
- ask:
  - 为什么改行
  - 生意不好吗
  answer: 老马好学，看什么都觉得差不多。
- ask:
  - 手艺怎么样
  - 剪得好吗
  answer: 手艺不错，就看拿我当什么剪。
- ask:
  - 别的会员
  - 别人呢
  answer: 别的会员都认赔了，就我认真。
- ask:
  - 同事怎么说
  - 上班怎么办
  answer: 同事看看我的头，就知道什么行业火。
- ask:
  - 老马多大
  - 老板多大
  answer: 四十来岁，正是闯的时候。
- ask:
  - 为什么要办卡
  - 干吗办卡
  - 有优惠吗
  answer: 办卡打八折，我当时觉得占了大便宜。
- ask:
  - 店名
  - 店叫什么
  - 招牌写的
  answer: 招牌头俩字是“老马”，后头是粉笔写的。
- ask:
  - 有伙计吗
  - 几个员工
  - 有徒弟吗
  answer: 店里就老马一个人，转型特别快。
- ask:
  - 什么发型
  - 想剪什么
  - 原来发型
  answer: 我的要求从来没变过：稍微修修。
- ask:
  - 多久剪一次
  - 多久去一回
  - 常去吗
  answer: 我本来一个月剪一回，现在得看行情。
- ask:
  - 投诉
  - 举报
  - 消协
  answer: 没法投诉，人家一没跑，二没说卡不能用。
