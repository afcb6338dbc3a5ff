title: 密码提示
topics:
- 密码
- 忘记密码
- 账号
- 登录
- 验证码
beats:
- part: opening
  say: 我有个十年前的邮箱，密码忘了，张嘴我就埋怨：谁设的！
  expects: 您自己呀。
  question: 我想找几张老照片。
  doubt: 生日都试遍了。
  agreement: 您也忘过吧。
  silence: 好在有提示。
- part: bridge
  say: 点开密码提示，就一行字：别急，到时候你自己会说。
  expects: 还卖关子。
  question: 提示多一个字都没有。
  doubt: 我年轻时就这样。
  agreement: 还挺有派头。
  silence: 等于没提示。
- part: body
  say: 我只好答密保问题。头一问：你的理想？我填“不加班”，错。是“当船长”。
  expects: 差得够远的。
  question: 答案是翻日记查着的。
  doubt: 那会儿还不晕船。
  agreement: 谁没年轻过。
  silence: 接着往下答。
- part: body
  say: 第二问：十年后你有多少存款？我如实一填，它说至少四位数。
  expects: 格式都不够。
  question: 具体的别打听。
  doubt: 红字提醒的我。
  agreement: 我把小数也填了。
  silence: 还有更扎心的。
- part: body
  say: 第三问：你永远忘不了的人是谁？我想了一下午。
  expects: 忘得够干净的。
  question: 我脑子里一点影儿没有。
  doubt: 当年可是真心的。
  agreement: 永远也有保质期。
  silence: 我只好去打听。
- part: body
  say: 我挨个问老同学：打扰了，请问我当年忘不了的是你吗？
  expects: 有这么问的吗！
  question: 我问了二十来个。
  doubt: 拉黑我的有六个。
  agreement: 我还挺客气。
  silence: 还真问着了。
- part: body
  say: 上铺老赵说：是我，你借我三百块钱那天亲口说的。
  expects: 问出债来了。
  question: 他连日子都记得。
  doubt: 欠条都发来了。
  agreement: 我当场就还了。
  silence: 我赶紧去填。
- part: body
  say: 我填上老赵，错。老赵说：那你再问问老孙，他那儿五百。
  expects: 别再问了！
  question: 还老赵的钱是不退的。
  doubt: 老孙已经来电了。
  agreement: 还给我指条明路。
  silence: 我改找客服。
- part: body
  say: 客服比了比新旧资料：先生，原主人很有志气，您是哪位？
  expects: 人家不认了。
  question: 客服说我们判若两人。
  doubt: 差点给我报案。
  agreement: 我都想认识他。
  silence: 就剩一回机会。
- part: body
  say: 最后一回，再错就锁死。我盯着那个框，越想越窝火。
  expects: 您可稳住。
  question: 锁了就是一辈子。
  doubt: 手心全是汗。
  agreement: 搁谁都得急。
  silence: 我豁出去了。
- part: body
  say: 我不猜了，噼里啪啦敲了句心里话，一砸回车，进去了！
  expects: 您敲的什么？
  question: 那句话一共就仨字。
  doubt: 我比您还意外。
  agreement: 先别忙着道喜。
  silence: 我自己都愣了。
- part: punch
  say: 十年前那小子别的全没算准，就算准了我这一句。密码就是：“谁设的”！
  expects: 还真是自己说的！
asides:
- ask:
  - 什么邮箱
  - 哪个网站
  answer: 上学时注册的，网站比我记性好。
- ask:
  - 怎么不记下来
  - 写本上
  answer: 记了，存在这个邮箱里了。
- ask:
  - 试了几次
  - 试了多久
  answer: 一天让试五回，我全勤半个月。
- ask:
  - 手机号呢
  - 短信找回
  answer: 绑的旧号，现在归一位很烦我的大哥。
- ask:
  - 什么照片
  - 里面有什么
  answer: 毕业照，那会儿我还觉得自己记性好。
- ask:
  - 重新注册
  - 换个邮箱
  answer: 新的注册了俩，也在等着找回。
- ask:
  - 几位数
  - 密码多长
  answer: 不知道，我连错了多少都不知道。
- ask:
  - 花钱吗
  - 收费吗
  answer: 网站不收钱，主要费脸。
- ask:
  - 试试生日
  - 用生日
  - 试过生日
  answer: 全家的生日都试了，连门口那棵树的都试了。
- ask:
  - 身份证
  - 实名
  - 人脸
  answer: 当年没实名，填的名字叫“追风少年”。
- ask:
  - 常用密码
  - 别的密码
  - 平时的密码
  answer: 常用的那几个全试了，它一个都瞧不上。
- ask:
  - 找高手
  - 破解
  - 懂电脑的
  answer: 找过懂电脑的，他让我再好好想想。
- ask:
  - 那时多大
  - 当年多大
  - 那会儿几岁
  answer: 那年我还在上学，正是自作聪明的岁数。
- ask:
  - 多久没登
  - 多久没用
  - 上次登录
  answer: 毕业就没再登过，里头广告都该成年了。
