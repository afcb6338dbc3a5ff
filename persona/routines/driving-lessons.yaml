title: 学车
topics:
- 学车
- 驾校
- 考驾照
- 教练
- 开车
- 科目二
beats:
- part: opening
  say: 我学车两年，本儿没拿着，把教练的脾气治好了。
  expects: 您还会这个？
  question: 他原先外号叫炮仗。
  doubt: 全驾校都知道。
  agreement: 也算一份功德。
  silence: 疗程是这样的。
- part: bridge
  say: 头一天他嚷：“刹车！”我问：“哪个是？”他就再没大声说过话。
  expects: 吓着了。
  question: 当时前头是堵墙。
  doubt: 离墙就差一韭菜叶。
  agreement: 一次就见效。
  silence: 往后天天有变化。
- part: body
  say: 第二天下车，他把烟戒了，说活着挺好，想多活几年。
  expects: 有感悟了。
  question: 那天练的是下坡。
  doubt: 二十年的烟龄啊。
  agreement: 他媳妇直谢我。
  silence: 到第三天。
- part: body
  say: 练完倒库，他给十年不来往的弟弟打电话：“老房子归你，哥不争了。”
  expects: 看开了！
  question: 我倒进了食堂。
  doubt: 哥儿俩哭了半天。
  agreement: 一家人和好了。
  silence: 这事就传开了。
- part: body
  say: 校长一看有商机，在我副驾驶上贴了张条：“看开一次，八十。”
  expects: 卖上票了！
  question: 我照样交学费。
  doubt: 还得提前预约。
  agreement: 队排到大门口。
  silence: 什么人都有。
- part: body
  say: 有个老板赔了钱，愁得不行。坐了半圈，他说：“钱算什么！开门！”
  expects: 好得真快。
  question: 那半圈有个弯儿。
  doubt: 他是爬着笑出去的。
  agreement: 比什么劝都灵。
  silence: 还有更灵的。
- part: body
  say: 两口子闹离婚，上车谁也不理谁。我一挂挡，俩人抱一块儿了。
  expects: 那是吓的！
  question: 他俩买的后排。
  doubt: 下车掰都掰不开。
  agreement: 上月还送了喜蛋。
  silence: 可我也有追求。
- part: body
  say: 我偷偷苦练，终于开稳了一回。乘客下来就喊退票。
  expects: 嫌不灵了。
  question: 那乘客说还惦记着房贷。
  doubt: 校长还找我谈话。
  agreement: 手艺好倒成错了。
  silence: 我决心考走。
- part: body
  say: 考试那天，教练给考官端了杯茶：“有什么想见的人，先见见。”
  expects: 这叫送考啊？
  question: 教练是一片好心。
  doubt: 语气特别慈祥。
  agreement: 考官还乐呢。
  silence: 我们就上路了。
- part: body
  say: 我一紧张，老功夫全回来了。三公里，考官把小学同学都想起来了。
  expects: 走马灯啊！
  question: 连座位都想起来了。
  doubt: 他一路念名字。
  agreement: 好在一项没扣分。
  silence: 车停稳了。
- part: body
  say: 考官拿起笔，我说：“您给签个合格吧，这本儿对我太重要了。”
  expects: 签了吗？
  question: 就差他一个签字。
  doubt: 机器都判我过了。
  agreement: 我心都到嗓子眼了。
  silence: 他望着远处。
- part: punch
  say: 他把笔一扔：“孩子，什么本儿不本儿的，都是身外之物。”
  expects: 他也看开了！
asides:
- ask:
  - 学费
  - 多少钱
  answer: 学费四千，补墙另算。
- ask:
  - 手动挡
  - 自动挡
  answer: 手动挡，我手脚各有各的主意。
- ask:
  - 考了几次
  - 第几回
  answer: 笔试一回就过，纸上我不撞东西。
- ask:
  - 教练多大
  - 教练姓什么
  answer: 教练姓雷，现在说话像播晚间节目。
- ask:
  - 伤着人
  - 出事故
  answer: 人一个没伤，就是路锥见我就倒。
- ask:
  - 开多快
  - 速度
  answer: 最快二十迈，悬念主要在方向上。
- ask:
  - 为什么学
  - 干吗学车
  answer: 想带我妈兜风，她说不着急。
- ask:
  - 哪个驾校
  - 驾校在哪
  answer: 在郊区，围墙最新的那家。
- ask:
  - 教练车
  - 开什么车
  - 车没坏吗
  answer: 一辆白色教练车，保险杠是月抛的。
- ask:
  - 副刹车
  - 教练不踩
  - 教练刹车
  answer: 教练有副刹车，鞋底已经磨穿两双了。
- ask:
  - 别的学员
  - 其他学员
  - 同学呢
  answer: 同期学员早毕业了，有一位回来当了教练。
- ask:
  - 换教练
  - 换个教练
  - 换驾校
  answer: 我提过换教练，别的教练都请假了。
- ask:
  - 你不怕吗
  - 你害怕吗
  - 你紧张吗
  answer: 我倒不太怕，好多情况我都没看见。
- ask:
  - 多久练一次
  - 天天练吗
  - 一周几次
  answer: 一礼拜练三回，剩下四天驾校搞维修。
