title: 面试
topics:
- 面试
- 找工作
- 求职
- 简历
- 招聘
beats:
- part: opening
  say: 我面试过六十八回，经验丰富，就差一回录用。
  expects: 全没成啊。
  question: 各行各业我都去过。
  doubt: 访客牌攒了一抽屉。
  agreement: 熟能生巧嘛。
  silence: 功夫没白下。
- part: bridge
  say: 上礼拜又去一家，面试官是个新手，拿我简历的手直抖。
  expects: 他比您还紧张。
  question: 他头一天干这个。
  doubt: 纸都抖出响儿了。
  agreement: 我看着都心疼。
  silence: 我得帮帮他。
- part: body
  say: 我给他倒了杯水：“别紧张，先做个自我介绍吧。”
  expects: 谁面谁呀？
  question: 水是他们公司的。
  doubt: 他还站起来了。
  agreement: 咱是过来人嘛。
  silence: 他介绍完了。
- part: body
  say: 他问我有什么缺点。我说：“早了，这是第五题，你先问优点。”
  expects: 流程比他熟。
  question: 这套题我都背过。
  doubt: 他一翻，真是第五。
  agreement: 顺序不能乱。
  silence: 他赶紧改口。
- part: body
  say: 问完优点，屋里静了三分钟。我说：“这题一般都跳过。”
  expects: 您是没有啊！
  question: 优点我也使劲想了。
  doubt: 钟表声都听得见。
  agreement: 得给他个台阶。
  silence: 接着往下来。
- part: body
  say: 他问我五年后在哪儿。我反问：“你呢？”他眼圈红了。
  expects: 问到伤心处了。
  question: 他三年没涨工资了。
  doubt: 纸巾用了半包。
  agreement: 一句就扎心了。
  silence: 我趁热打铁。
- part: body
  say: 我把前头那些公司挨个一讲：谁家双休，谁家管饭。他直记笔记。
  expects: 您成中介了。
  question: 这都是我排队时打听的。
  doubt: 记了满满四页。
  agreement: 咱这是一手资料。
  silence: 聊了俩钟头。
- part: body
  say: 临了他说想录用我。我一拍桌子：“糊涂！这简历你也敢要？”
  expects: 您哪头的呀？
  question: 我教得太投入了。
  doubt: 杯子都震倒了。
  agreement: 教人就得教真的。
  silence: 我得负责到底。
- part: body
  say: 我当场给他圈出三处吹牛的地方，连电话都是欠费的。
  expects: 自己全招了。
  question: 我是拿红笔圈的。
  doubt: 我编的我能不知道。
  agreement: 一抓一个准儿。
  silence: 他彻底服了。
- part: body
  say: 他鞠了一躬：“老师，您回去等通知吧。”我说：“这就出师了。”
  expects: 您又黄了！
  question: 他笑得也很标准。
  doubt: 这句还是我教的。
  agreement: 我挺欣慰。
  silence: 还有下文呢。
- part: body
  say: 今天我去那家管饭的公司，一推门，是他！跳槽当主管了。
  expects: 这回有熟人了。
  question: 他是照着笔记找去的。
  doubt: 工牌都挂上了。
  agreement: 我心说这回稳了。
  silence: 他一眼认出我来。
- part: punch
  say: 他扫了一眼简历，三秒就把我刷了：“老师，我没给您丢人吧？”
  expects: 教得太好了！
asides:
- ask:
  - 什么岗位
  - 应聘什么
  answer: 应聘文员，要求会喝水会打字。
- ask:
  - 工资
  - 多少钱
  answer: 我要八千，给三千也能商量。
- ask:
  - 什么学历
  - 哪毕业
  answer: 正经毕业，学校听说以后也没否认。
- ask:
  - 穿什么
  - 西装
  answer: 一身西装，光面试就磨破了袖子。
- ask:
  - 找了多久
  - 多长时间
  answer: 找了两年，比上班还全勤。
- ask:
  - 面试官多大
  - 面试官是谁
  answer: 小伙子姓周，原先管订水的。
- ask:
  - 简历写的什么
  - 怎么写的
  answer: 写了六个精通，我都精通怎么写。
- ask:
  - 靠什么生活
  - 吃什么
  answer: 打点零工，面试还有免费饼干。
- ask:
  - 什么公司
  - 哪家公司
  - 公司做啥
  answer: 一家卖文具的小公司，前台兼着保洁。
- ask:
  - 为啥不要你
  - 面试没过
  - 怎么没录用
  answer: 人家都说我很优秀，后头跟个“但是”。
- ask:
  - 以前干什么的
  - 上过班吗
  - 工作经验
  answer: 以前当过文员，那家公司比我先走的。
- ask:
  - 你不紧张
  - 紧张吗
  - 你不怕吗
  answer: 我早不紧张了，进会议室跟回家一样。
- ask:
  - 面了多久
  - 聊了多久
  - 面试多久
  answer: 约的二十分钟，我拖了一个钟头的堂。
- ask:
  - 家里着急
  - 父母催吗
  - 家里不催
  answer: 家里不催，我妈以为面试就是我的工作。
