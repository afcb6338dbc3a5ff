title: 跳过片尾
topics:
- 追剧
- 电视剧
- 倍速
- 刷剧
- 连续剧
beats:
- part: opening
  say: 我追剧讲效率，三倍速，片头片尾全跳，四十集一个周末。
  expects: 看得明白吗？
  question: 我一年能看二百来部。
  doubt: 眼都不敢眨。
  agreement: 时间就是生命。
  silence: 效果也特别。
- part: bridge
  say: 多苦的戏到我这儿都喜庆，出殡的队伍都是小跑着去的。
  expects: 那是赶场。
  question: 唢呐跟鸟叫似的。
  doubt: 哭都像打嗝。
  agreement: 看着特别提气。
  silence: 就是落下毛病了。
- part: body
  say: 如今我嫌真人太慢。我妈刚说个“你”，我说：穿了，吃了，没对象。
  expects: 全答完了。
  question: 我妈的话就这三集。
  doubt: 一道都没答错。
  agreement: 省多少话费。
  silence: 上班更难熬。
- part: body
  say: 领导说“想当年”，我伸手就在他脸右边点了两下。
  expects: 您快进他呀！
  question: 回忆一般都能跳。
  doubt: 手比脑子快。
  agreement: 还真管用。
  silence: 他直接讲到扣钱。
- part: body
  say: 后来我去相亲，姑娘说话慢，一句“你好”，我以为她卡了。
  expects: 人家那叫文静。
  question: 姑娘姓林。
  doubt: 我还举高了找信号。
  agreement: 人是真不错。
  silence: 我就帮着赶进度。
- part: body
  say: 凉菜刚上我就说：误会和车祸咱都跳过，孩子上哪个小学？
  expects: 跳得太多了！
  question: 按说该三十集了。
  doubt: 我学区都查了。
  agreement: 直奔主线嘛。
  silence: 姑娘放下筷子。
- part: body
  say: 姑娘说：你这个人，性子急，不听人说话，也不太礼貌……
  expects: 说得都对。
  question: 她说了有一分钟。
  doubt: 一条条数的。
  agreement: 总结得挺到位。
  silence: 这调子我熟啊。
- part: body
  say: 我一听，这是片尾曲呀！结账，穿衣，出门，八秒钟。
  expects: 又给跳了。
  question: 后头无非是字幕。
  doubt: 她嘴还张着呢。
  agreement: 走得干净利落。
  silence: 这一集就算完了。
- part: body
  say: 一年后我碰见介绍人，她说：你跑什么？人家后半句是“可我就喜欢”。
  expects: 有彩蛋哪！
  question: 我就早走了两秒。
  doubt: 姑娘亲口说的。
  agreement: 我肠子都青了。
  silence: 我忙问后来呢。
- part: body
  say: 介绍人说，那半句让来收盘子的经理接着了，人家俩下礼拜结婚。
  expects: 换男主角了。
  question: 经理有耐心。
  doubt: 请柬都给我了。
  agreement: 人家看的原速。
  silence: 这回我长记性了。
- part: body
  say: 我痛改前非，去了婚礼，仨钟头一秒没跳，宾客走光了，我还盯着大屏幕。
  expects: 还等什么呢？
  question: 我等着看片尾呢。
  doubt: 保洁都扫到脚边了。
  agreement: 人总得长记性。
  silence: 还真让我等着了。
- part: punch
  say: 字幕最后一行，有我！特别鸣谢：提前离场的那位先生。
  expects: 您算友情出演！
asides:
- ask:
  - 什么剧
  - 爱看哪种
  answer: 什么都看，快起来全是武打片。
- ask:
  - 会员多少钱
  - 开会员吗
  answer: 会员一月二十五，我能看出七十五的量。
- ask:
  - 记得住吗
  - 记得剧情吗
  answer: 记得住，就是常把两部剧的人配成一家。
- ask:
  - 熬夜吗
  - 看到几点
  answer: 看到两点，可惜睡觉不能倍速。
- ask:
  - 用什么看
  - 手机看吗
  answer: 用手机，屏幕右边已经点出坑了。
- ask:
  - 为什么快进
  - 着什么急
  answer: 省下时间，好再看一部。
- ask:
  - 谁介绍的
  - 介绍人是谁
  answer: 我妈的同事王姨，说话也得快进。
- ask:
  - 推荐一部
  - 哪部好看
  answer: 有一部真好，可惜片名在片头里。
- ask:
  - 听得清吗
  - 听得懂吗
  - 声音不怪
  answer: 听得清，就是男女老少都一个嗓门。
- ask:
  - 姑娘漂亮
  - 长什么样
  - 姑娘好看
  answer: 姑娘挺秀气，一看就是女主角。
- ask:
  - 姑娘干什么的
  - 姑娘工作
  - 姑娘职业
  answer: 姑娘是教书法的，一横能写半分钟。
- ask:
  - 在哪相亲
  - 哪个饭店
  - 在哪见面
  answer: 约在街口的饭馆，我图它上菜快。
- ask:
  - 电影院
  - 看电影吗
  - 去影院吗
  answer: 电影院我不去，那儿不给遥控器。
- ask:
  - 眼睛不累
  - 不头晕吗
  - 伤眼睛吗
  answer: 眼睛不累，就是看什么都嫌它不动。
