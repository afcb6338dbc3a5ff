title: 碗不能空
topics:
- 邻居
- 街坊
- 对门
- 邻里
- 串门
beats:
- part: opening
  say: 我跟邻居处得好。刚搬来那天乱得丢了个碗，对门张婶就端来一碗饺子。
  expects: 热心肠。
  question: 张婶是个热心肠。
  doubt: 还冒着热气呢。
  agreement: 远亲不如近邻。
  silence: 吃完我犯难了。
- part: bridge
  say: 老理儿讲，还碗不能空着。我装了碗红烧肉送过去。
  expects: 懂礼数。
  question: 那是一只蓝边大碗。
  doubt: 炖了俩钟头。
  agreement: 咱不能差事儿。
  silence: 我以为完了。
- part: body
  say: 当晚碗回来了，里头一只肘子。张婶也懂老理儿。
  expects: 碰上对手了。
  question: 肘子在碗里冒着尖儿。
  doubt: 碗都快看不见了。
  agreement: 一点亏不让我吃。
  silence: 我不能输啊。
- part: body
  say: 我送螃蟹，她回烧鹅。我一咬牙送了条大鱼，碗扣在鱼脑袋上。
  expects: 碗成帽子了。
  question: 鱼有十二斤。
  doubt: 我抱过去的。
  agreement: 好歹算没空着。
  silence: 我当这就到头了。
- part: body
  say: 第二天一开门，门口站着张婶回的一只活羊，脖子上挂着那个碗。
  expects: 碗自己走来了！
  question: 羊是她老家捎来的。
  doubt: 还冲我咩了一声。
  agreement: 手笔是真大。
  silence: 我可扛不住了。
- part: body
  say: 为还这个碗，我戒了烟，接了私活，还报了个厨师班。
  expects: 倒上进了。
  question: 工资不够使啊。
  doubt: 二级证都下来了。
  agreement: 全是逼出来的。
  silence: 张婶也不轻松。
- part: body
  say: 张婶退休五年，又返聘了。我俩早上等电梯，都挂着黑眼圈。
  expects: 这是何苦呢。
  question: 她也得挣菜钱。
  doubt: 还互相问爱吃啥。
  agreement: 谁也不松口。
  silence: 我想了个损招。
- part: body
  say: 实在扛不住，我半夜把空碗搁她门口，就放张条：“装的是心意”。
  expects: 这招高。
  question: 我是光着脚去的。
  doubt: 我也豁出脸了。
  agreement: 我也觉得绝了。
  silence: 我踏实睡了一宿。
- part: body
  say: 天一亮碗又回来了，里头一只酱鸭，条上写：心意太重，婶找你点零的。
  expects: 还带找钱的！
  question: 鸭子四斤多。
  doubt: 字还挺秀气。
  agreement: 姜是老的辣。
  silence: 我只好摊牌。
- part: body
  say: 我登门求饶：婶，一年了，您的碗，您就空着收下吧！
  expects: 早该说了。
  question: 我鞠着躬说的。
  doubt: 我都带哭腔了。
  agreement: 总得有人低头。
  silence: 张婶倒愣了。
- part: body
  say: 张婶说：我的碗？这是你搬家落楼道里的，我头一回就是来还碗的！
  expects: 是您丢的那个！
  question: 她不好空着还。
  doubt: 碗底还有我的姓。
  agreement: 我俩笑了半天。
  silence: 总算两清了。
- part: punch
  say: 我抱着碗刚到家，张婶敲门：拴羊那根绳是我家的吧？不急，别空着还就行。
  expects: 绳也不能空着还！
asides:
- ask:
  - 花了多少
  - 多少钱
  answer: 一年一万多，那碗也就值六块。
- ask:
  - 张婶多大
  - 多大岁数
  answer: 六十整，掂勺比我有劲。
- ask:
  - 住几楼
  - 门对门吗
  answer: 五楼，门对门三步，运费倒省了。
- ask:
  - 什么馅
  - 饺子好吃吗
  answer: 白菜猪肉的，那时候日子多简单。
- ask:
  - 吃得完吗
  - 胖了吗
  answer: 吃不完，两家都添了冰柜。
- ask:
  - 怎么不直说
  - 别还了
  answer: 张不开嘴，嘴里老有东西。
- ask:
  - 她家几口人
  - 她老伴
  answer: 她跟老伴俩人，老伴负责运输。
- ask:
  - 羊怎么办
  - 羊呢
  answer: 羊送郊区寄养了，我按月交生活费。
- ask:
  - 碗什么样
  - 多大的碗
  - 碗值钱吗
  answer: 一只蓝边大碗，普普通通，就是胃口大。
- ask:
  - 张婶干什么的
  - 张婶工作
  - 张婶职业
  answer: 张婶原先在食堂掌勺，手从来不抖。
- ask:
  - 谁做的菜
  - 你会做饭
  - 你自己做
  answer: 都是我自己做，原先我只会泡面。
- ask:
  - 别的邻居
  - 其他邻居
  - 楼上楼下
  answer: 别的邻居都看明白了，送东西一律用塑料袋。
- ask:
  - 谁定的规矩
  - 什么老理
  - 为啥不能空
  answer: 老辈儿传的，空着还碗，显得不懂人情。
- ask:
  - 给钱
  - 折现
  - 发红包
  answer: 给钱那是下馆子，张婶得跟我急。
