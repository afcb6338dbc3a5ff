title: 理财
topics:
- 理财
- 投资
- 炒股
- 基金
- 利息
- 银行
beats:
- part: opening
  say: 我理财买什么赔什么，最后找着一家稳当的，行长是我外甥，八岁。
  expects: 过家家呀！
  question: 银行开在他家阳台。
  doubt: 人家有章，萝卜刻的。
  agreement: 熟人好办事嘛。
  silence: 我先考察了一下。
- part: bridge
  say: 金库是只陶瓷猪，光有进口，没有出口。我一看，这风控好！
  expects: 那是存钱罐。
  question: 想取钱得动锤子。
  doubt: 我摇了摇，有实力。
  agreement: 比我买的都强。
  silence: 再一问收益。
- part: body
  say: 存一百，每礼拜给一块奶糖。我投资十年，头回见着回头的东西。
  expects: 要求真低。
  question: 糖是他自己省的。
  doubt: 按时到账，从不拖。
  agreement: 我含着糖都哭了。
  silence: 我马上追加。
- part: body
  say: 我存到三千，成了贵宾，办业务不用排队，排我前头的是只布熊。
  expects: 就俩客户。
  question: 熊存的是扣子。
  doubt: 还给我搬小板凳。
  agreement: 服务没得挑。
  silence: 也有波动。
- part: body
  say: 有一礼拜利息小了一圈，还是湿的。行长说：“市场缩水了。”
  expects: 他嘬过了！
  question: 糖纸是重新包的。
  doubt: 他说话还黏牙呢。
  agreement: 这词儿我听着耳熟。
  silence: 我选择长期持有。
- part: body
  say: 后来银行停业三天，我慌了。一打听，行长数学考了六十一。
  expects: 让家长查封了。
  question: 他门上贴着闭门思过。
  doubt: 错的全是加减法。
  agreement: 我心里也打鼓。
  silence: 我得帮着救市。
- part: body
  say: 为了资金安全，我天天去给行长补课，还替他写了两篇日记。
  expects: 客户真不容易。
  question: 他退位减法不行。
  doubt: 手工作业也是我的。
  agreement: 自己的钱得上心。
  silence: 可还是出事了。
- part: body
  say: 那天他戴着块新手表，我起了疑，抄起猪一摇，没声儿！
  expects: 卷款了？
  question: 手表是圆珠笔画的。
  doubt: 就肚子底下多个洞。
  agreement: 我血都凉了。
  silence: 我当场要求兑付。
- part: body
  say: 行长哇就哭了：“舅舅，钱让总行收走了！”
  expects: 还有总行？
  question: 总行正在厨房炒菜。
  doubt: 鼻涕泡都出来了。
  agreement: 敢情上头有人。
  silence: 我直奔厨房。
- part: body
  say: 总行是我姐，她举着铲子：“小孩儿哪能拿这么多钱？我替他存着。”
  expects: 这话耳熟。
  question: 钱是她擦猪时发现的。
  doubt: 说得理直气壮。
  agreement: 跟我妈当年一个调。
  silence: 我赶紧解释。
- part: body
  say: 我说那是我的，还掏出萝卜章的存单。我姐看完，给我妈打了个电话。
  expects: 惊动上级了。
  question: 存单是田字格的。
  doubt: 她看了我好半天。
  agreement: 我想这回有人做主。
  silence: 老太太真来了。
- part: punch
  say: 我妈赶来，把三千往兜里一揣：“我替你存着，跟压岁钱一块儿，等你长大了给。”
  expects: 这回真没了！
asides:
- ask:
  - 赔了多少
  - 以前亏
  answer: 进去一辆汽车，出来一个车筐。
- ask:
  - 存银行
  - 正经银行
  answer: 正经银行取钱太容易，我管不住自己。
- ask:
  - 买过什么
  - 什么股票
  answer: 什么都买过，一片绿，特别养眼。
- ask:
  - 利率
  - 年化
  answer: 年化五十二块糖，跑赢了牙医。
- ask:
  - 外甥几年级
  - 上几年级
  answer: 二年级，还兼着小组长。
- ask:
  - 合同
  - 凭证
  answer: 有存单，不会写的字用的拼音。
- ask:
  - 几点营业
  - 营业时间
  answer: 放学以后，动画片以前。
- ask:
  - 什么糖
  - 好吃吗
  answer: 奶糖，原先是过年剩的。
- ask:
  - 银行叫啥
  - 什么银行
  - 银行名字
  answer: 叫宇宙第一银行，招牌是蜡笔画的。
- ask:
  - 别的客户
  - 还有谁存
  - 几个储户
  answer: 会喘气的储户就我一个。
- ask:
  - 能贷款吗
  - 能借钱吗
  - 放贷
  answer: 能贷款，最高五毛，得拉钩。
- ask:
  - 外甥叫啥
  - 外甥名字
  - 行长姓啥
  answer: 外甥小名壮壮，营业时间得叫行长。
- ask:
  - 存了多久
  - 存多长时间
  - 存几年
  answer: 存了小半年，是我拿得最久的一笔投资。
- ask:
  - 几个员工
  - 有保安吗
  - 有柜员吗
  answer: 外甥一人全兼了，门口有个玩具站岗。
