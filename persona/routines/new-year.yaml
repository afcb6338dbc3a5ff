title: 过年
topics:
- 过年
- 春节
- 拜年
- 年货
- 年夜饭
- 串门
beats:
- part: opening
  say: 过年回家，我妈买了一屋子好吃的，一样不让动：“那是给客人的。”
  expects: 家家都这样。
  question: 年货腊月就备齐了。
  doubt: 开心果都有数儿。
  agreement: 您也受过这罪。
  silence: 我可馋坏了。
- part: bridge
  say: 车厘子给客人，大虾给客人。我问我吃什么，她说：“你吃快坏的。”
  expects: 亲儿子待遇。
  question: 她每天挑几个快坏的。
  doubt: 没坏的我得等它坏。
  agreement: 我天天盼着长斑。
  silence: 等到初三我急了。
- part: body
  say: 客人一个没来。我穿上大衣出去，转身敲门：“大姐，过年好！”
  expects: 管妈叫大姐？
  question: 我来当这个客人。
  doubt: 我还夹了个包。
  agreement: 豁出去了。
  silence: 门一开。
- part: body
  say: 我妈愣了三秒，可她一听拜年就管不住自己：“哎呀，快请进！”
  expects: 还真认了！
  question: 这是几十年的本能。
  doubt: 拖鞋都给的新的。
  agreement: 规矩大过天哪。
  silence: 这待遇就来了。
- part: body
  say: 我头回坐上沙发正中间。瓜子皮掉地上，她说：“没事，就是扔的！”
  expects: 平时呢？
  question: 平时我坐小板凳。
  doubt: 昨天还为这挨过打。
  agreement: 我又扔了一个。
  silence: 还陪我聊天。
- part: body
  say: 她问我成家没有，我说没呢。她说：“不急，男人先忙事业。”
  expects: 这是亲妈吗？
  question: 她对外人可开明了。
  doubt: 我差点录下来。
  agreement: 我眼泪都快下来了。
  silence: 她话头一转。
- part: body
  say: 我妈又说：“不像我家那个，又懒又馋。”我剥着虾说：“这孩子是得管。”
  expects: 您还帮腔！
  question: 客随主便嘛。
  doubt: 我还出了俩主意。
  agreement: 我俩越聊越投机。
  silence: 正吃着呢。
- part: body
  say: 我爸在边上啃了半天蔫苹果，悄悄出去了。一会儿，有人敲门。
  expects: 又来一位！
  question: 他说是下楼遛个弯儿。
  doubt: 帽子都戴上了。
  agreement: 老爷子学得快。
  silence: 我妈一开门。
- part: body
  say: 我爸一抱拳：“嫂子，大哥没在家？”我妈说：“别提他，出去就没影儿。”
  expects: 全乱了！
  question: 他还压着嗓子。
  doubt: 俩人还握了手。
  agreement: 谁都不说破。
  silence: 我们就入席了。
- part: body
  say: 我跟我爸互相递了名片，喝到九点，把年货吃了个干净。
  expects: 可解馋了。
  question: 他管我叫老弟。
  doubt: 盘子都见底了。
  agreement: 一见如故啊。
  silence: 吃饱就困了。
- part: body
  say: 我打着哈欠往卧室走，我妈一拦：“天不早了，就不留二位了。”
  expects: 送客了！
  question: 她把大衣都递过来了。
  doubt: 一直送到楼梯口。
  agreement: 礼数是真周全。
  silence: 门咣当就关了。
- part: punch
  say: 我俩冻得拍门喊是自家人。我妈说：“回来得正好，客人刚走，刷碗！”
  expects: 在这儿等着呢！
asides:
- ask:
  - 什么年货
  - 买了什么
  answer: 干果八样，水果六样，都有编号。
- ask:
  - 客人是谁
  - 谁要来
  answer: 没有具体的人，是我妈的一个信念。
- ask:
  - 偷吃
  - 偷着拿
  answer: 偷过一个橘子，她看出堆儿矮了。
- ask:
  - 自己买
  - 怎么不买
  answer: 我买了，进门就充公待客了。
- ask:
  - 带礼
  - 空手
  answer: 门口有箱奶，我顺手就提上了。
- ask:
  - 几口人
  - 家里几个
  answer: 三口，我妈一人占多数。
- ask:
  - 放几天假
  - 待几天
  answer: 七天，受宠的是头俩钟头。
- ask:
  - 压岁钱
  - 给红包
  answer: 早没了，如今是我给她。
- ask:
  - 没认出来
  - 认不出你
  - 认出你了
  answer: 亲妈哪能认不出来，可礼数比我大。
- ask:
  - 初几
  - 哪一天
  - 大年三十
  answer: 那天是初三，虾都快等不及了。
- ask:
  - 年货多少钱
  - 花了多少
  - 年货贵吗
  answer: 年货花了两千多，我吃着的合八块。
- ask:
  - 年年这样
  - 去年呢
  - 每年都
  answer: 年年这样，去年的糖我五一才吃上。
- ask:
  - 年夜饭
  - 三十吃啥
  - 饺子
  answer: 年夜饭有饺子，煮破的归我。
- ask:
  - 你爸不管
  - 你爸能吃
  - 你爸待遇
  answer: 我爸待遇跟我一样，就是工龄长点。
