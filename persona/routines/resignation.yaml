title: 辞不掉
topics:
- 辞职
- 离职
- 跳槽
- 辞职信
- 不想上班
beats:
- part: opening
  say: 我下决心辞职，信往兜里一揣，从那天起，我谁也不怕了。
  expects: 腰杆硬了。
  question: 信我写了整整一页。
  doubt: 信封都粘好了。
  agreement: 那感觉真好。
  silence: 我就去找组长。
- part: bridge
  say: 组长正念方案，我说：别念了，全是废话。经理正好路过：说得好，你当组长。
  expects: 升了？
  question: 这话我憋了三年。
  doubt: 当场就换了座。
  agreement: 我都没来得及掏信。
  silence: 这下麻烦了。
- part: body
  say: 公司规定，辞职得上一级批。我成了组长，信的抬头就得重写。
  expects: 那就改吧。
  question: 抬头得改成经理。
  doubt: 制度就这么严。
  agreement: 我连夜誊了一遍。
  silence: 这回我学乖了。
- part: body
  say: 我想干脆让他们开除我。我把会全取消了，五点就轰大伙儿回家。
  expects: 这回够开除了。
  question: 灯是我亲手拉的。
  doubt: 谁加班我跟谁急。
  agreement: 我就等着处分。
  silence: 月底结果出来了。
- part: body
  say: 业绩涨了四成。敢情原来不出活儿，是没工夫干。我成经理了。
  expects: 又得改抬头。
  question: 我们组全公司第一。
  doubt: 我还要求复查呢。
  agreement: 真是防不胜防。
  silence: 我得下猛药。
- part: body
  say: 我跟最大的客户说：别买了，我们这东西也就那样。他一把攥住我的手。
  expects: 要打您？
  question: 毛病我列了十条。
  doubt: 我说得可诚恳了。
  agreement: 我心想成了。
  silence: 他眼圈红了。
- part: body
  say: 客户说二十年没听过实话，一签签了五年。我成副总了。
  expects: 拦都拦不住。
  question: 我抢笔没抢过他。
  doubt: 庆功宴我没动筷子。
  agreement: 您别恭喜，我难受。
  silence: 上头就剩一位了。
- part: body
  say: 我闯进总经理办公室，手刚伸进兜，他比我快，先掏出一封。
  expects: 他也辞？
  question: 他那封都揣黄了。
  doubt: 信封跟我同款。
  agreement: 到底是老手。
  silence: 他拉着我说。
- part: body
  say: 他说：我当年也是来交信的，一路交到这屋。兄弟，就等你了。
  expects: 都这么上来的！
  question: 他等了整整十一年。
  doubt: 说完就跑了。
  agreement: 鞋都换成旅游的了。
  silence: 我就这么到顶了。
- part: body
  say: 我坐下一想，好事啊！如今我最大，自己的信，自己批！
  expects: 可算能走了。
  question: 章就在抽屉里。
  doubt: 规定我查了三遍。
  agreement: 总算熬出来了。
  silence: 我把信摊开。
- part: body
  say: 我拿起笔，先看看这人的履历：敢说话，出业绩，客户还喜欢。
  expects: 那都是蒙的。
  question: 审批得走程序。
  doubt: 白纸黑字写着呢。
  agreement: 我越看越爱。
  silence: 我得为公司着想。
- part: punch
  say: 这样的人才能放吗？我批了俩字：不准！回家把这个老板骂了一宿。
  expects: 您骂的是谁呀！
asides:
- ask:
  - 为什么辞职
  - 干吗要走
  answer: 嫌累，想回家歇俩月。
- ask:
  - 什么公司
  - 做什么的
  answer: 卖打印机的，辞职信不愁没纸。
- ask:
  - 工资多少
  - 涨工资了吗
  answer: 起初六千，后来越涨越耽误我走。
- ask:
  - 有下家吗
  - 辞了干吗
  answer: 没下家，躺椅倒是买好了。
- ask:
  - 直接走
  - 不去不就
  answer: 直接走不行，我这人做事得有手续。
- ask:
  - 干了几年
  - 多久了
  answer: 干了三年，头两年半没人认识我。
- ask:
  - 家里知道吗
  - 家人同意吗
  answer: 家里都支持，天天问我怎么还没办成。
- ask:
  - 信上写什么
  - 怎么写的
  answer: 就说本人能力有限，可惜没人信。
- ask:
  - 发邮件
  - 发消息
  - 网上提
  answer: 公司只认纸的，毕竟是卖打印机的。
- ask:
  - 多少人
  - 公司多大
  - 几个员工
  answer: 公司二百来人，想走的就数我显眼。
- ask:
  - 什么岗位
  - 什么职位
  - 原来干啥
  answer: 我起初是普通职员，工位挨着饮水机。
- ask:
  - 同事说啥
  - 同事知道
  - 同事服吗
  answer: 同事不知道我要走，都夸我有事业心。
- ask:
  - 请假
  - 休假
  - 年假
  answer: 请过假，躺着还得回消息，不解渴。
- ask:
  - 有存款吗
  - 靠什么活
  - 攒够钱
  answer: 我攒了半年饭钱，一直没机会花。
