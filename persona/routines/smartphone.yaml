title: 手机
topics:
- 手机
- 换手机
- 刷脸
- 人脸识别
- 智能手机
- 解锁
beats:
- part: opening
  say: 我新买个手机，刷脸解锁，可它死活不认识我。
  expects: 坏了吧？
  question: 手机花了八千九。
  doubt: 天天说我不是本人。
  agreement: 越高级越认生。
  silence: 得从买那天说。
- part: bridge
  say: 那天我刚付完钱，店员就举起来给我录了脸。
  expects: 那怎么了？
  question: 付钱录脸前后不差一秒。
  doubt: 小票还热着呢。
  agreement: 服务是真快。
  silence: 回家就打不开了。
- part: body
  say: 我冲它笑，不开；我板着脸，不开。它说：“请机主本人操作。”
  expects: 您不就是吗？
  question: 正脸侧脸都试了。
  doubt: 我身份证都给它看了。
  agreement: 客客气气的。
  silence: 后来碰巧了。
- part: body
  say: 我小脚趾踢上桌腿，正抱着脚抽凉气，咔，开了。
  expects: 认这个表情！
  question: 我五官全挤一块儿了。
  doubt: 开得那叫一个脆。
  agreement: 我这才明白。
  silence: 敢情是这么回事。
- part: body
  say: 它录的是我心疼钱那张脸。打那儿起，看个天气我都得掐大腿。
  expects: 代价不小。
  question: 别的脸它没见过。
  doubt: 左腿都掐青了。
  agreement: 我尽量少看。
  silence: 日子一长不灵了。
- part: body
  say: 肉疼到底不如心疼。我改随身带着小票，用手机之前先看一眼。
  expects: 这个管用。
  question: 小票我塑封了。
  doubt: 看到小数点就开。
  agreement: 比钥匙还方便。
  silence: 就是场合不对。
- part: body
  say: 同事报喜说生了儿子，我要加个祝福，掏出手机，一脸痛不欲生。
  expects: 人家怎么想？
  question: 我得先解锁呀。
  doubt: 他到现在不理我。
  agreement: 解释都没法解释。
  silence: 也有省事的时候。
- part: body
  say: 饭馆结账最快。服务员刚说“一共六百”，手机在兜里自己就开了。
  expects: 隔着裤子都认！
  question: 它听得出我抽凉气。
  doubt: 想装没电都来不及。
  agreement: 回回是我抢着单。
  silence: 可上礼拜坏了。
- part: body
  say: 单位发了奖金，我乐了三天，失联了三天。看小票都想笑。
  expects: 高兴也不行。
  question: 奖金发了五千呢。
  doubt: 我妈差点登寻人。
  agreement: 嘴角压不下去。
  silence: 老这么着可不行。
- part: body
  say: 我找店员重录一张笑脸。他说行，得先解锁。我正高兴呢，解不开。
  expects: 绕回来了。
  question: 先解锁是安全规定。
  doubt: 我还咧着嘴呢。
  agreement: 他也替我着急。
  silence: 他查了查价目。
- part: body
  say: 店员说：“那得换主板，五千。”咔，开了。我说：“不用修了！”一乐，又锁了。
  expects: 白开了！
  question: 五千正好是我那奖金。
  doubt: 来回折腾了八遍。
  agreement: 就差那么一秒。
  silence: 最后我认了。
- part: punch
  say: 我换了主板，刚付完钱，店员把手机一举：“别动，给您录好了！”
  expects: 还是那张脸！
asides:
- ask:
  - 什么牌子
  - 哪款
  answer: 最新款，名字比我的还长。
- ask:
  - 用密码
  - 输密码
  answer: 密码设得太安全，连我都防住了。
- ask:
  - 指纹
  - 按手印
  answer: 这款没指纹，说那个落后。
- ask:
  - 退货
  - 怎么不退
  answer: 激活了不退，它已经认定那个人了。
- ask:
  - 旧手机
  - 原来的
  answer: 旧的折了五十，换成这张膜了。
- ask:
  - 哪买的
  - 哪家店
  answer: 商场一楼，店员手特别快。
- ask:
  - 接电话
  - 来电
  answer: 锁着也能接，就是我的声儿它也不爱听。
- ask:
  - 拍照
  - 像素
  answer: 拍照真清楚，相册里没一张高兴的。
- ask:
  - 为什么买手机
  - 换它干吗
  - 怎么想起
  answer: 店员说它特别懂我，我就信了。
- ask:
  - 用照片
  - 拿照片
  - 照片解锁
  answer: 照片试过，它嫌我没有感情。
- ask:
  - 别人能开
  - 别人解锁
  - 别人试过
  answer: 别人也打不开，谁都没我那么真。
- ask:
  - 保修
  - 售后
  - 客服
  answer: 售后查过，说机器没毛病，建议查查脸。
- ask:
  - 买了多久
  - 啥时候买
  - 用了多久
  answer: 买了一个月，我俩还没混熟。
- ask:
  - 分期
  - 全款
  - 工资多少
  answer: 全款买的，顶我一个半月工资。
