title: 寅吃卯粮
topics:
- 减肥
- 节食
- 瘦身
- 体重
- 卡路里
beats:
- part: opening
  say: 我减肥，每天吃多少都有定量，三年了，账上一口没超过。
  expects: 那怎么没见瘦？
  question: 我一顿一碗，都记着账。
  doubt: 欢迎您来查。
  agreement: 我小时候还挑食呢。
  silence: 窍门在记账上。
- part: bridge
  say: 今天的吃完了还饿，我就跟明天借一碗。都是自己人，好说话。
  expects: 那明天呢？
  question: 我跟自己不收利息。
  doubt: 我还打了欠条。
  agreement: 一回都没驳过我。
  silence: 借着借着就远了。
- part: body
  say: 明天再找后天借。刚过正月十五，我已经把中秋的月饼吃了。
  expects: 您过得够快的。
  question: 我吃了四块五仁的。
  doubt: 我还赏了会儿月。
  agreement: 过节得有仪式。
  silence: 往后就刹不住了。
- part: body
  say: 吃了一回自助，出来一算账，我已经吃到退休那年了。
  expects: 一顿吃了多少年！
  question: 我从开门吃到打烊。
  doubt: 经理送我到门口。
  agreement: 工龄就这么熬的。
  silence: 退了也没闲着。
- part: body
  say: 那天半夜啃肘子，让媳妇撞见了。我说：别嚷，这是我八十大寿那顿。
  expects: 还办上寿了！
  question: 那肘子有二斤半。
  doubt: 账上写得明白。
  agreement: 我还添了碗面。
  silence: 她把账本要走了。
- part: body
  say: 媳妇请营养师来查账。人家按了半天计算器，站起来了：老爷子，您坐。
  expects: 给让座了！
  question: 他算出我吃到九十六了。
  doubt: 人家还搀了我一把。
  agreement: 辈分是吃出来的。
  silence: 我还挺得意。
- part: body
  say: 我说这账早晚能平。营养师说：能，您从今天起光喝水，喝六十年。
  expects: 那还平什么呀！
  question: 茶叶都不让搁。
  doubt: 人家验算了两遍。
  agreement: 我听着也不现实。
  silence: 还得是家里人狠。
- part: body
  say: 媳妇说：就按账过！九十六的人了，哪能吃肉？小米粥，半碗。
  expects: 将计就计了。
  question: 那粥稀得能照见人。
  doubt: 排骨当面端走的。
  agreement: 她比我还认账。
  silence: 我哪能甘心哪。
- part: body
  say: 我伸手抓花生米，她一把夺过去：您哪儿还有牙呀。
  expects: 牙都给销了！
  question: 我三十二颗牙都在。
  doubt: 我龇给她看都没用。
  agreement: 照顾得是真细。
  silence: 就这么熬着。
- part: body
  say: 喝了一个月粥，我掉了八斤，走道扶着墙，还真像九十六的。
  expects: 账实相符了。
  question: 裤子都得提着。
  doubt: 下楼都有人搀。
  agreement: 见效是真见效。
  silence: 亲妈看不下去了。
- part: body
  say: 我妈来看我，直抹泪：这孩子打小就不爱吃饭，顿顿剩半碗，剩到十二岁。
  expects: 还有这事？
  question: 剩饭都让我爸打扫了。
  doubt: 有照片，跟豆芽似的。
  agreement: 还是妈记得清。
  silence: 我眼睛当时就亮了。
- part: punch
  say: 我一把抄起账本：媳妇，炖肘子！小时候剩的没入账，我还有十二年存款！
  expects: 在这儿找补呢！
asides:
- ask:
  - 多重
  - 多少斤
  answer: 一百八，这是实物，账面上一百二。
- ask:
  - 怎么不运动
  - 跑步
  answer: 运动也记着账呢，都安排在明年。
- ask:
  - 目标多少
  - 想减到
  answer: 目标一百四，路过一回，没停。
- ask:
  - 账本什么样
  - 怎么记的
  answer: 硬皮本，越往后翻油点子越多。
- ask:
  - 为什么减肥
  - 干吗要减
  answer: 系鞋带中间得歇一回。
- ask:
  - 营养师多少钱
  - 花了多少
  answer: 咨询一回二百，比我一顿夜宵省。
- ask:
  - 谁做饭
  - 谁掌勺
  answer: 媳妇掌勺，我管验收，从不留样。
- ask:
  - 减肥药
  - 吃药
  answer: 药不敢乱吃，再说那也占定量。
- ask:
  - 碗多大
  - 多大的碗
  - 大碗小碗
  answer: 碗是我自己挑的，卖家管它叫盆。
- ask:
  - 多高
  - 身高
  - 个子
  answer: 我一米七二，这个数倒是一直很稳定。
- ask:
  - 谁定的量
  - 定量谁定
  - 谁规定的
  answer: 定量是我自己定的，审批也归我。
- ask:
  - 零食
  - 水果算吗
  - 饮料
  answer: 零食水果也上账，记在杂费里。
- ask:
  - 称体重
  - 上秤
  - 称过吗
  answer: 秤在床底下，我们俩很少来往。
- ask:
  - 媳妇胖吗
  - 媳妇减肥
  - 媳妇瘦吗
  answer: 媳妇不用减，跟我同桌她抢不着。
