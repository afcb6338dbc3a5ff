title: 专家是我
topics:
- 家族群
- 家庭群
- 亲戚群
- 群聊
- 转发
- 谣言
beats:
- part: opening
  say: 我们家族群有个规矩：我说的没人信，带叹号的文章全信。
  expects: 家家都这样。
  question: 群里一共三十八口。
  doubt: 我发言都没人接。
  agreement: 您家也有吧。
  silence: 我就动了心眼。
- part: bridge
  say: 我自己编文章，署名“白教授”，专写我不敢说的话。
  expects: 您这是造假。
  question: 白是白说的那个白。
  doubt: 还配了朵荷花。
  agreement: 主意是真馊。
  silence: 先试了一篇。
- part: body
  say: 头一篇：《周末叫孩子起床，等于往外轰财神！》
  expects: 夹带私货。
  question: 那篇我写了八百字。
  doubt: 仨叹号呢。
  agreement: 标题见功夫。
  silence: 当天就见效。
- part: body
  say: 礼拜六我睡到十一点，一睁眼，床头摆着仨苹果。
  expects: 给供上了！
  question: 苹果是我妈摆的。
  doubt: 我爸都踮着脚走。
  agreement: 就差点香了。
  silence: 我胆儿就大了。
- part: body
  say: 第二篇：《问一回工资，少一分福气！》过年全家看着我，干张嘴。
  expects: 憋坏了。
  question: 一顿饭没人出声。
  doubt: 二姨改用手比划。
  agreement: 那年真清静。
  silence: 坏在传出去了。
- part: body
  say: 文章转出去，谁过手都添两句。半年转回来，我都不认识了。
  expects: 添什么了？
  question: 文章转了几百个群。
  doubt: 教授都一百岁了。
  agreement: 人人都是作家。
  silence: 意思全拧了。
- part: body
  say: 睡懒觉那篇变成了：财神五点出门，得让孩子起来去追。
  expects: 这回轮到您了。
  question: 还得往东追。
  doubt: 配着路线图呢。
  agreement: 编得比我好。
  silence: 我妈真照办。
- part: body
  say: 我追了半个月财神，实在跑不动，在群里招了：白教授就是我！
  expects: 早该坦白。
  question: 我一天得跑五公里。
  doubt: 底稿都贴上了。
  agreement: 做人得诚实。
  silence: 群里静了半天。
- part: body
  say: 大舅发话：孩子，人家教授多大学问，你不能瞎冒充。
  expects: 真的倒没人信。
  question: 大舅是群主。
  doubt: 还禁了我一天言。
  agreement: 全家给他点赞。
  silence: 我只好用老办法。
- part: body
  say: 我又写一篇：《白教授封笔：以后有事，听你家孩子的！》
  expects: 这回行了吧。
  question: 这篇我写了整整一宿。
  doubt: 叹号加到五个。
  agreement: 我也觉得稳了。
  silence: 第二天转回来了。
- part: body
  say: 我妈捧着手机直掉泪：教授最后的话，妈一定照办。
  expects: 您熬出头了。
  question: 她看了三遍。
  doubt: 花镜都哭湿了。
  agreement: 我都有点不落忍。
  silence: 我刚松了口气。
- part: punch
  say: 再一看那文章，不知谁又添了一句：你家孩子要是说不想跑，那是客气！
  expects: 接着追吧您！
asides:
- ask:
  - 群叫什么
  - 群名
  answer: 叫“和和美美”，改名那天吵了一架。
- ask:
  - 多少人
  - 都有谁
  answer: 三十八口，常年发言的是六位长辈。
- ask:
  - 怎么不退群
  - 退群
  answer: 退过，我妈当着我的面又拉回去了。
- ask:
  - 有红包吗
  - 抢红包
  answer: 有，一块钱分三十八份，图个团圆。
- ask:
  - 挣钱吗
  - 有稿费吗
  answer: 一分没有，还搭进去不少叹号。
- ask:
  - 什么时候
  - 哪年的事
  answer: 去年的事，现在想起来还腿软。
- ask:
  - 你爸信吗
  - 你爸呢
  answer: 我爸不信文章，他信我妈。
- ask:
  - 怎么发的
  - 用谁的号
  answer: 我用自己的号转，就说是朋友那儿看的。
- ask:
  - 写了几篇
  - 多少篇
  - 几篇文章
  answer: 发出去的没几篇，篇篇比我本人有威信。
- ask:
  - 什么专业
  - 哪个大学
  - 哪儿的教授
  answer: 文章里没写学校，就写了个“著名”。
- ask:
  - 有照片吗
  - 教授长啥样
  - 头像
  answer: 头像是一棵松树，看着就有学问。
- ask:
  - 谁是群主
  - 群主是谁
  - 谁建的群
  answer: 群是大舅建的，进群先得叫人。
- ask:
  - 没人怀疑
  - 没人发现
  - 没人查吗
  answer: 有人起过疑，一数叹号，又信了。
- ask:
  - 平时发什么
  - 群里聊啥
  - 都发什么
  answer: 早上发荷花，中午发偏方，晚上发“速看”。
