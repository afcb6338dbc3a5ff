title: 万一有用
topics:
- 断舍离
- 扔东西
- 收纳
- 整理
- 极简
- 囤东西
beats:
- part: opening
  say: 我家该断舍离了。我什么都留着，就一句话：万一有用呢。
  expects: 都这么想。
  question: 光纸盒就二百个。
  doubt: 进屋得侧着走。
  agreement: 您家也有吧。
  silence: 媳妇先急了。
- part: bridge
  say: 我有一抽屉钥匙，锁都没了；一口袋扣子，就等着配衣裳。
  expects: 留着干吗呀。
  question: 这些我攒了十来年。
  doubt: 还有半副象棋。
  agreement: 都是家底儿。
  silence: 我只好学了一招。
- part: body
  say: 我跟媳妇定下规矩：一年没派上用场的，一律出门，谁也别求情。
  expects: 有魄力。
  question: 规矩是从书上学的。
  doubt: 还贴墙上了。
  agreement: 我念得可响了。
  silence: 念完就后悔了。
- part: body
  say: 为保住东西，我连夜挨个用。戴着泳镜，踩着滑板，用十二根线充电。
  expects: 突击上岗。
  question: 用一下就算数。
  doubt: 脖子上还套着呼啦圈。
  agreement: 一样也不能少。
  silence: 媳妇起夜看见了。
- part: body
  say: 媳妇一句话没说，第二天叫来辆车，全拉走了。屋里都有回音了。
  expects: 清净了。
  question: 那车一共拉了三趟。
  doubt: 我才知道有地板。
  agreement: 是真敞亮。
  silence: 可她扔上瘾了。
- part: body
  say: 她拿着标签满屋转，转到沙发跟前，看着我：这个，去年用过吗？
  expects: 轮到您了。
  question: 她指的就是我。
  doubt: 笔帽都拔开了。
  agreement: 规矩是我定的。
  silence: 我赶紧申辩。
- part: body
  say: 我说我换过灯泡。她一查：前年。我说我能暖被窝，她说有电热毯。
  expects: 都有替代的。
  question: 她有台账。
  doubt: 电热毯还不打呼噜。
  agreement: 句句在理。
  silence: 我翻书找条文。
- part: body
  say: 书上说，抱一抱，还心动就留下。她抱了我一下：哟，沙发这儿有个坑。
  expects: 光看沙发了。
  question: 她抱了不到两秒。
  doubt: 那坑是我坐的。
  agreement: 她心疼坏了。
  silence: 我得自救。
- part: body
  say: 我冲进厨房，把所有瓶盖全拧死，坐等她来求我。
  expects: 创造岗位。
  question: 我一共拧了十八瓶。
  doubt: 手都拧紫了。
  agreement: 这招绝吧。
  silence: 晚上她真去了。
- part: body
  say: 就听厨房砰砰砰，全开了。她说：原来让你拧，是给你找点事。
  expects: 早就是照顾您。
  question: 脸都没红一下。
  doubt: 她单手开的。
  agreement: 我全明白了。
  silence: 我也认了。
- part: body
  say: 我自己找了个纸箱，蹲到门口。媳妇看了半天，又把我拽回来了。
  expects: 还是有感情。
  question: 我找的是装冰箱的箱子。
  doubt: 我连胶带都备了。
  agreement: 我眼泪都下来了。
  silence: 我问她为什么。
- part: punch
  say: 媳妇叹口气：先搁着吧，万一有用呢。我刚要谢，她说：没说你，箱子。
  expects: 您是搭头啊！
asides:
- ask:
  - 卖了多少
  - 卖钱了吗
  answer: 废品一共四十六块，我半生的心血。
- ask:
  - 房子多大
  - 几平米
  answer: 八十平，原先人能用的有八平。
- ask:
  - 最舍不得
  - 心疼什么
  answer: 最舍不得一个遥控器，说不定哪天电视就回来了。
- ask:
  - 哪本书
  - 什么书
  answer: 一本教人少买东西的书，我买了三本。
- ask:
  - 媳妇的东西
  - 她的扔吗
  answer: 她的不扔，她的都叫经典款。
- ask:
  - 结婚几年
  - 结婚多久
  answer: 结婚十年，早过保修期了。
- ask:
  - 送人
  - 捐了
  answer: 送过，朋友又添了两样给我送回来了。
- ask:
  - 放哪儿
  - 有储藏室吗
  answer: 有个储藏室，门五年前就推不开了。
- ask:
  - 都有什么
  - 攒了什么
  - 什么东西
  answer: 塑料袋、说明书、空瓶子，都是成套的。
- ask:
  - 媳妇干什么的
  - 媳妇工作
  - 媳妇职业
  answer: 媳妇是管仓库的，盘点从不讲感情。
- ask:
  - 有孩子吗
  - 孩子呢
  - 孩子怎么
  answer: 还没孩子，家里一直腾不出地方。
- ask:
  - 用上过吗
  - 真用过吗
  - 派上用场
  answer: 真要用的时候找不着，我就再买一个。
- ask:
  - 跟谁学的
  - 随谁
  - 从小就攒
  answer: 随我姥姥，她连挂历都等着再轮回来。
- ask:
  - 干家务
  - 做家务
  - 你做饭吗
  answer: 家务我也参与，媳妇擦地我抬脚。
