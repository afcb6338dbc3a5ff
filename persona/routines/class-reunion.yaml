title: 门外的同学
topics:
- 同学聚会
- 同学会
- 老同学
- 班主任
- 母校
beats:
- part: opening
  say: 毕业二十年同学聚会，我一进包间，全班都问：您找谁？
  expects: 没人认识您？
  question: 那天来了四十二个同学。
  doubt: 还有人让我加壶水。
  agreement: 是够尴尬的。
  silence: 我赶紧报名字。
- part: bridge
  say: 班长翻了半天毕业照，才在教室窗户外头找着我半拉脑袋。
  expects: 您怎么在外头？
  question: 照片上我就露一只眼。
  doubt: 拿放大镜找的。
  agreement: 好歹算有我。
  silence: 这事有原因。
- part: body
  say: 我上学老不交作业，总说“落家了”。三年，基本是在走廊站下来的。
  expects: 怪不得呢。
  question: 我天天头一节就出去。
  doubt: 墙都靠出印儿了。
  agreement: 身板倒是直。
  silence: 所以聊不到一块儿。
- part: body
  say: 大伙儿回忆同桌，我也回忆。我那同桌一身红，不爱说话，是个灭火器。
  expects: 这叫同桌？
  question: 我跟灭火器挨了三年。
  doubt: 一年还换一回粉。
  agreement: 从来没吵过架。
  silence: 他们又聊上课。
- part: body
  say: 他们背《岳阳楼记》，我接了句勾股定理。我站在俩班中间，串台。
  expects: 两边一块儿听。
  question: 我左耳语文，右耳数学。
  doubt: 我还觉得挺顺。
  agreement: 学得比较综合。
  silence: 大伙儿更疑心了。
- part: body
  say: 班长小声说：先生，蹭饭也没关系，不用编这么细。
  expects: 当您是骗子。
  question: 他还挺体谅。
  doubt: 连打包盒都给了。
  agreement: 我心都凉了。
  silence: 我起身就走。
- part: body
  say: 我出了门又舍不得，往墙上一靠，从门上的小玻璃往里瞧。
  expects: 老姿势。
  question: 两手自然就背上了。
  doubt: 腿自己找的位置。
  agreement: 浑身都舒坦了。
  silence: 屋里突然静了。
- part: body
  say: 学习委员一声尖叫：是他！加上这个框就认出来了！
  expects: 还得带框！
  question: 她指着那块玻璃。
  doubt: 全班都站起来了。
  agreement: 我可算有人认了。
  silence: 这下热闹了。
- part: body
  say: 同学们排着队，隔着门跟我碰杯。我一推门，他们说：别，又不像了。
  expects: 您就站着吧。
  question: 他们拿杯子碰玻璃。
  doubt: 菜是门缝递的。
  agreement: 感情是真的。
  silence: 这时候老师到了。
- part: body
  say: 班主任王老师走到门口，看了我半天：你怎么还站着呢？
  expects: 以为站了二十年。
  question: 老师一眼就认出来。
  doubt: 声音都哆嗦了。
  agreement: 还得是老师。
  silence: 她拉起我的手。
- part: body
  say: 老师说：进去坐吧，挨着我。我眼泪哗就下来了，等这句等了半辈子。
  expects: 总算进门了。
  question: 老师给我让的是主座。
  doubt: 全班都鼓掌。
  agreement: 椅子是真软哪。
  silence: 我刚要坐下。
- part: punch
  say: 老师顺嘴问：份子钱交了吧？我一摸兜：落家了。老师说：出去。
  expects: 又站回去了！
asides:
- ask:
  - 在哪儿聚
  - 哪个饭店
  answer: 学校对面的饭店，走廊挺宽敞。
- ask:
  - 多少钱
  - 一人多少
  answer: 一人二百，班长统一收现金。
- ask:
  - 谁通知的
  - 谁叫你的
  answer: 教导主任通知的，他跟我最熟。
- ask:
  - 初中还是高中
  - 什么同学
  answer: 初中同学，严格说是同楼。
- ask:
  - 成绩怎么样
  - 考得好吗
  answer: 成绩一般，就是军训站军姿拿过第一。
- ask:
  - 老师教什么
  - 什么老师
  answer: 王老师教语文，跟我说的话最精练。
- ask:
  - 有初恋吗
  - 喜欢谁
  answer: 喜欢过一个值日生，她扫地总让我抬脚。
- ask:
  - 为什么不写作业
  - 作业呢
  answer: 站一天太累，回家就睡了。
- ask:
  - 谁组织的
  - 谁张罗的
  - 谁发起的
  answer: 班长张罗的，他到现在还爱点名。
- ask:
  - 吃的什么
  - 点什么菜
  - 菜好吃吗
  answer: 十个菜一个汤，我主要是闻的。
- ask:
  - 老师多大
  - 老师年纪
  - 老师退休
  answer: 王老师快七十了，眼神还跟粉笔头一样准。
- ask:
  - 变样了吗
  - 变化大吗
  - 长变了吗
  answer: 我模样没怎么变，这才叫人难受。
- ask:
  - 家长知道
  - 请家长
  - 爸妈不管
  answer: 请过家长，我爸来了也站我旁边。
- ask:
  - 以前聚过
  - 头一回聚
  - 第一次聚
  answer: 二十年头一回聚，我特意理了发。
