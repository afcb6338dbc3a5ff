title: 学英语
topics:
- 学英语
- 英语
- 背单词
- 外语
- 口语
- 外教
beats:
- part: opening
  say: 我学英语有个妙招：家里什么东西叫什么，写张条儿贴上。
  expects: 这办法好。
  question: 条儿上光写着英文。
  doubt: 贴了二百多张。
  agreement: 抬头就能学。
  silence: 全家都支持。
- part: bridge
  say: 我奶奶最支持，天天擦灰，条儿掉了就给贴回去，哪儿空贴哪儿。
  expects: 她认识英文吗？
  question: 奶奶一个字母不认得。
  doubt: 贴得可平整了。
  agreement: 老太太爱干净。
  silence: 我哪知道啊。
- part: body
  say: 我苦背一年，滚瓜烂熟。后来才知道，我每天睡在微波炉上。
  expects: 全贴串了！
  question: 那张条儿贴在床上。
  doubt: 盖的是一条鱼。
  agreement: 发音还特别准。
  silence: 家里人也没跑。
- part: body
  say: 那张“爸爸”贴冰箱上了。我爸后背粘着一张，是“拖把”。
  expects: 您爸答应吗？
  question: 条儿是他靠墙蹭上的。
  doubt: 一叫他就回头。
  agreement: 他还当是尊称。
  silence: 全家都学会了。
- part: body
  say: 学成了得练哪，我请来一位留学生做客，进门我就说：“请坐马桶。”
  expects: 头一句就完了。
  question: 我指的是沙发。
  doubt: 我还拍了拍。
  agreement: 他说中国人真直接。
  silence: 我接着热情。
- part: body
  say: 我问他：“渴吗？我爸爸肚子里有啤酒，你自己开门拿。”
  expects: 吓着人家！
  question: 我说的是冰箱。
  doubt: 他往后退了两步。
  agreement: 语法一点没错。
  silence: 我看他拘束。
- part: body
  say: 我又介绍：“这是我的拖把，他跟我的酱油结婚三十年了。”
  expects: 您妈是酱油啊！
  question: 酱油那张贴我妈围裙上。
  doubt: 老两口还直点头。
  agreement: 他都不敢握手了。
  silence: 他终于开口了。
- part: body
  say: 小伙子指着冰箱，说这不叫爸爸。全家都乐了：这孩子，基础真差。
  expects: 谁差呀！
  question: 他说他从小说英语。
  doubt: 四比一，他输了。
  agreement: 我们没笑话他。
  silence: 得帮帮他。
- part: body
  say: 我奶奶领着他满屋认，认对一个给个饺子，错了不给。
  expects: 这谁扛得住。
  question: 饺子是猪肉大葱的。
  doubt: 他头半个钟头还犟。
  agreement: 到第二盘就全对了。
  silence: 进步特别快。
- part: body
  say: 他天天来吃，住了一个寒假，口语总算赶上我了。
  expects: 给人教坏了！
  question: 他一顿吃四十个。
  doubt: 他还自己做了笔记。
  agreement: 我也很有成就感。
  silence: 临走那天。
- part: body
  say: 他给家里打视频，一开口就哭了：“拖把！我想你！酱油好吗？”
  expects: 那边听得懂吗？
  question: 他用的纯正英语。
  doubt: 他爸半天没眨眼。
  agreement: 感情是真挚的。
  silence: 昨天来信儿了。
- part: punch
  say: 他爸专程飞来讨说法。我奶奶看了一眼，挽起袖子：“和面，这个得三盘。”
  expects: 又要教一个！
asides:
- ask:
  - 学了多久
  - 多长时间
  answer: 整一年，一天没耽误，可惜了。
- ask:
  - 为什么学
  - 干吗学
  answer: 想出国旅游，自己点个菜。
- ask:
  - 哪国人
  - 哪来的
  answer: 英国来的，原先英语挺好。
- ask:
  - 查词典
  - 用软件
  answer: 查过一回，我以为词典印错了。
- ask:
  - 报班
  - 多少钱
  answer: 没报班，就花了六块钱买便签。
- ask:
  - 奶奶多大
  - 奶奶几岁
  answer: 八十了，治学特别严。
- ask:
  - 说两句
  - 说一句
  answer: 不敢说，怕您也饿着学会了。
- ask:
  - 多少单词
  - 词汇量
  answer: 二百多个，个个都认识，就是对不上人。
- ask:
  - 怎么认识
  - 哪儿认识
  - 哪找的留学生
  answer: 留学生是问路认识的，他问的我。
- ask:
  - 会中文吗
  - 会说汉语
  - 懂中文吗
  answer: 那留学生中文就会俩字：好吃。
- ask:
  - 留学生叫啥
  - 他叫什么
  - 留学生多大
  answer: 留学生叫汤姆，二十岁，正是能吃的时候。
- ask:
  - 发音
  - 会念吗
  - 音标
  answer: 发音我跟着录音练的，字正腔圆。
- ask:
  - 写中文
  - 写汉字
  - 标中文
  answer: 条儿上不写中文，这叫沉浸式学习。
- ask:
  - 上学没学
  - 学校没教
  - 以前学过
  answer: 上学时学过，毕业那天如数还给老师了。
