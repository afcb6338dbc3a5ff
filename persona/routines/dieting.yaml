title: 减肥
topics:
- 减肥
- 节食
- 瘦身
- 体重
- 卡路里
beats:
- part: opening
  say: 我最近减肥，头一个月就少了二十斤。
  expects: 少在哪儿了？
  question: 一片药都没吃。
  doubt: 有数儿，错不了。
  agreement: 您先别忙着夸。
  silence: 您细听啊。
- part: bridge
  say: 少的是家里那袋面。我一看不行，请表弟来管我的嘴。
  expects: 面倒瘦了。
  question: 表弟是学会计的。
  doubt: 空口袋还在呢。
  agreement: 早该有人管了。
  silence: 这回动真格的。
- part: body
  say: 我们立了规矩：偷吃一口罚十块，罚款存饼干盒里。
  expects: 这办法好。
  question: 饼干我给腾的。
  doubt: 手印都按了。
  agreement: 制度是好制度。
  silence: 执行得可严了。
- part: body
  say: 头天夜里我啃酱肘子，让他逮着了，交了十块。
  expects: 就吃了一口？
  question: 肘子藏在花盆后头。
  doubt: 人赃俱获啊。
  agreement: 认罚我不含糊。
  silence: 这账您得细算。
- part: body
  say: 整个肘子，我从头到尾没松嘴，算一口。
  expects: 您是甲鱼啊？
  question: 换气全靠鼻子。
  doubt: 他掐着表看的。
  agreement: 腮帮子酸了两天。
  silence: 他也傻眼了。
- part: body
  say: 表弟改成按碗罚。打那天起，我就没碰过碗。
  expects: 总算改了。
  question: 一碗罚二十。
  doubt: 碗都落灰了。
  agreement: 我也是要脸的人。
  silence: 说到做到。
- part: body
  say: 您还别说，就着锅吃，到最后一口都是热的。
  expects: 端锅啦！
  question: 锅有俩耳朵，好端。
  doubt: 下巴都熏黑了。
  agreement: 还省得刷碗。
  silence: 表弟急眼了。
- part: body
  say: 他干脆给冰箱上了锁。我二话没说，把插销拔了。
  expects: 拔它干吗？
  question: 钥匙在他脖子上。
  doubt: 撬锁我可不会。
  agreement: 这叫智取。
  silence: 然后我就等着。
- part: body
  say: 第二天他跑来求我：“哥，都化了，帮忙吃点儿吧！”
  expects: 改求您了！
  question: 化了六斤饺子。
  doubt: 他还给我剥蒜呢。
  agreement: 亲戚有难得帮啊。
  silence: 我勉强答应了。
- part: body
  say: 可架不住天天挨罚，三个月，盒里攒了两千块。
  expects: 没少偷吃啊。
  question: 我后来办的包月。
  doubt: 盖儿都扣不上了。
  agreement: 全是一口口攒的。
  silence: 也没白折腾。
- part: body
  say: 昨天一上秤，真掉了十五斤！表弟都哭了。
  expects: 您真瘦了？
  question: 秤是新买的。
  doubt: 称了三遍呢。
  agreement: 不容易啊。
  silence: 哭得那叫一个惨。
- part: punch
  say: 他天天熬夜逮我，能不掉秤吗？我正拿那两千陪他补呢！
  expects: 瘦的是他呀！
asides:
- ask:
  - 多少斤
  - 多重
  answer: 我那秤跟我有保密协议。
- ask:
  - 为什么减
  - 干吗减肥
  answer: 裤子是新买的，舍不得换。
- ask:
  - 怎么不运动
  - 跑步
  answer: 跑过，路上有三家烧烤，没跑出去。
- ask:
  - 表弟住哪
  - 住你家
  answer: 住我家客厅，头冲着厨房睡。
- ask:
  - 给工钱
  - 表弟图什么
  answer: 没工钱，他就是好较真儿。
- ask:
  - 减了多久
  - 多长时间
  answer: 前后四个月，刨去饭点儿。
- ask:
  - 目标
  - 想减多少
  answer: 先定十斤，没敢写是加是减。
- ask:
  - 饿不饿
  - 不饿吗
  answer: 饿我倒不怕，我从来不给它机会。
