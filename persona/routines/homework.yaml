title: 辅导作业
topics:
- 辅导作业
- 作业
- 陪读
- 带孩子
- 家长
- 教育孩子
beats:
- part: opening
  say: 别人辅导作业上火，我不上火，我儿子一听我讲就会。
  expects: 那您有水平。
  question: 他上四年级。
  doubt: 回回都说懂了。
  agreement: 我也挺得意。
  silence: 就说上礼拜。
- part: bridge
  say: 鸡兔同笼，我算了四十分钟，得出来兔子三只半。
  expects: 那半只呢？
  question: 鸡我算出来是负二只。
  doubt: 草稿打了六张。
  agreement: 有整有零的。
  silence: 孩子一点没慌。
- part: body
  say: 儿子说：“爸，思路特别好。您再看看，兔子一般几条腿？”
  expects: 他问您啊？
  question: 他是不懂就问。
  doubt: 声音可轻了。
  agreement: 孩子多虚心。
  silence: 我一看就明白了。
- part: body
  say: 我说：“四条啊！我按五条算的，就看你能不能发现。”
  expects: 真能找补。
  question: 我把尾巴数上了。
  doubt: 当爹的不能倒。
  agreement: 他说爸爸真高明。
  silence: 接着往下讲。
- part: body
  say: 讲到水池子，一边进一边放，我卡住了。他说：“先吃个水果，不着急。”
  expects: 还有课间。
  question: 我光心疼水费了。
  doubt: 苹果都切好了。
  agreement: 孩子多孝顺。
  silence: 等我吃完回来。
- part: body
  say: 草稿纸上多了个算式，也不知谁写的。我照着一念，豁然开朗！
  expects: 还能是谁呀。
  question: 那是铅笔字，挺工整。
  doubt: 还画了个箭头。
  agreement: 灵感说来就来。
  silence: 我当场讲给他听。
- part: body
  say: 讲完，他往我手背上贴了朵小红花，说是没地方搁。
  expects: 这是奖励您。
  question: 我都攒了九朵了。
  doubt: 洗手我都躲着。
  agreement: 十朵能换个愿望。
  silence: 昨天露了馅。
- part: body
  say: 我路过他屋，听见他跟同学打电话：“你家那个学到哪儿了？”
  expects: 你家那个？
  question: 门没关严。
  doubt: 口气跟老师似的。
  agreement: 我就站住了。
  silence: 往下一听。
- part: body
  say: 儿子劝人家：“别吼，越吼越不会。我家这个底子差，好在肯坐着。”
  expects: 交流经验呢！
  question: 他同学说气得肝疼。
  doubt: 他还叹了口气。
  agreement: 评价倒是中肯。
  silence: 还有呢。
- part: body
  say: 他还说：“作业我在学校就写完了。回来擦掉，不然我爸晚上没事干，净玩手机。”
  expects: 用心良苦啊！
  question: 他一天得擦三页。
  doubt: 我说橡皮怎么那么费。
  agreement: 我靠着墙直发愣。
  silence: 我得找他谈谈。
- part: body
  say: 我推门进去，含着泪说：“儿子，爸以后不给你添麻烦了。”
  expects: 孩子怎么说？
  question: 我是真臊得慌。
  doubt: 小红花都摘了。
  agreement: 总得有点自尊。
  silence: 他把电话一捂。
- part: punch
  say: 儿子脸一沉：“差一朵小红花就想退学？去，把我奶奶叫来，我跟你家长谈谈！”
  expects: 请家长啦！
asides:
- ask:
  - 孩子几岁
  - 几年级
  answer: 十岁，四年级，看着比我稳重。
- ask:
  - 成绩
  - 考多少
  answer: 班里前三，我一直当是我的功劳。
- ask:
  - 妈妈呢
  - 他妈不管
  answer: 他妈管语文，已经毕业了。
- ask:
  - 报班
  - 请家教
  answer: 问过他，他说一个就够忙的了。
- ask:
  - 到几点
  - 多长时间
  answer: 每晚俩钟头，看我的状态。
- ask:
  - 什么学历
  - 你数学
  answer: 我上过大学，那会儿兔子不进笼子。
- ask:
  - 搜题
  - 查手机
  answer: 搜过，答案就一个字：略。
- ask:
  - 打孩子
  - 发脾气
  answer: 从不发火，我俩都挺克制。
- ask:
  - 儿子叫啥
  - 孩子名字
  - 小名
  answer: 儿子小名叫乐乐，辅导的时候不怎么乐。
- ask:
  - 老师说啥
  - 老师知道
  - 家长会
  answer: 老师夸他有耐心，也不知在哪儿练的。
- ask:
  - 作业多吗
  - 多少作业
  - 几道题
  answer: 数学一天三页，我觉得该减负了。
- ask:
  - 英语
  - 别的科目
  - 哪一科
  answer: 我专管数学，英语他说先不难为我。
- ask:
  - 辅导多久了
  - 辅导几年
  - 从几年级
  answer: 从一年级就是我辅导，头一年我还挺顺。
- ask:
  - 儿子像谁
  - 随谁
  - 像你吗
  answer: 儿子模样随我，别的都躲开了。
