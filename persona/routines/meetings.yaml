title: 开会
topics:
- 开会
- 会议
- 例会
- 会议室
- 汇报
beats:
- part: opening
  say: 我们单位开会太多，领导让我牵头，把会减下来。
  expects: 这是好事。
  question: 一礼拜十四个。
  doubt: 任命是会上宣布的。
  agreement: 我也觉得光荣。
  silence: 说干就干。
- part: bridge
  say: 我雷厉风行，当天就召开了第一次减会大会。
  expects: 又多一个！
  question: 全体都得参加。
  doubt: 横幅都挂上了。
  agreement: 不开没人知道啊。
  silence: 会场还挺热闹。
- part: body
  say: 刚坐下，保安老刘探进头：“我说一句。”我说：“先报议题。”
  expects: 让人说呀。
  question: 老刘是看大门的。
  doubt: 规矩是我刚定的。
  agreement: 不能开这个口子。
  silence: 先说正事。
- part: body
  say: 大伙说坐着容易拖，我改站着开。为了怎么站，讨论了俩钟头。
  expects: 腿受得了吗？
  question: 有人主张按个头。
  doubt: 还分成了两派。
  agreement: 讨论得很充分。
  silence: 这招不灵。
- part: body
  say: 我又规定每人只说仨字。主任起来就说：“我补充。”
  expects: 说完了。
  question: 标点不算字。
  doubt: 他憋得脸通红。
  agreement: 效率上来了吧。
  silence: 轮到下一位。
- part: body
  say: 副主任说：“我同意。”转了八圈，谁也不知道同意什么。
  expects: 还没补充呢！
  question: 名额用完了嘛。
  doubt: 记录就这么写的。
  agreement: 意见空前统一。
  silence: 这时候门又开了。
- part: body
  say: 老刘又来了，掰着指头说：“你的车。”我说：“超了，下一位。”
  expects: 您倒听完哪！
  question: 他还想说第四个字。
  doubt: 我掐得可严了。
  agreement: 制度面前没例外。
  silence: 会接着开。
- part: body
  say: 我问哪个会能砍，有人提周一例会。我说好，每周二研究一下。
  expects: 又添个例会！
  question: 砍也得有个过程。
  doubt: 会议室都订了。
  agreement: 总算有抓手了。
  silence: 成果很显著。
- part: body
  say: 到天黑，十四个会并成了一个，周一开始，周五结束。
  expects: 那不就不散了吗！
  question: 中间管盒饭。
  doubt: 总数确实少了。
  agreement: 报表可好看了。
  silence: 正鼓掌呢。
- part: body
  say: 我心情一好，想起老刘来了：“给你放宽，敞开了说！”
  expects: 可轮到他了。
  question: 他在门口蹲了一天。
  doubt: 我也是讲人情的。
  agreement: 得听听一线的声音。
  silence: 他倒不急了。
- part: body
  say: 老刘说：“早上想说有人拖你车。现在没事了，拖完了。”
  expects: 全耽误了！
  question: 我停卸货口了。
  doubt: 地上就剩粉笔字了。
  agreement: 我脑袋嗡的一下。
  silence: 我当场就火了。
- part: punch
  say: 我一拍桌子：“这么大的事，怎么不早说？都别走，开个会！”
  expects: 还开呀！
asides:
- ask:
  - 什么单位
  - 什么公司
  answer: 卖闹钟的，最讲究时间观念。
- ask:
  - 多少人
  - 几个人
  answer: 二十个人，十九个负责点头。
- ask:
  - 谁记录
  - 会议纪要
  answer: 小王记录，他一般头天就写好了。
- ask:
  - 什么时候干活
  - 不干活
  answer: 干活安排在两个会之间，走廊上。
- ask:
  - 为什么选你
  - 怎么让你
  answer: 选人那会儿，就我醒着。
- ask:
  - 在哪开
  - 哪个会议室
  answer: 三楼大屋，椅子就没凉过。
- ask:
  - 发消息
  - 线上开
  answer: 发过消息，内容是通知开会。
- ask:
  - 有补贴
  - 给钱吗
  answer: 没补贴，茶叶管够。
