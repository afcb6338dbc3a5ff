title: 疼就举手
topics:
- 看牙
- 牙医
- 牙疼
- 补牙
- 拔牙
beats:
- part: opening
  say: 我去看牙，大夫就嘱咐一句：疼了别喊，举左手。
  expects: 都这规矩。
  question: 看的是左边一颗后槽牙。
  doubt: 还让我练了两遍。
  agreement: 我记得可牢了。
  silence: 可他有个毛病。
- part: bridge
  say: 这大夫爱聊天，专等我嘴里塞满了才问，我只能说“啊”。
  expects: 那怎么聊？
  question: 我嘴里塞着四个棉球。
  doubt: 他一点不嫌。
  agreement: 他还都听得懂。
  silence: 一聊是街坊。
- part: body
  say: 他说：咱一个小区呀，三号楼乱停的那车是你的？我说：啊。
  expects: 这就认了？
  question: 我连车都没有。
  doubt: 我那是二声。
  agreement: 案子就这么破了。
  silence: 钻头声都变了。
- part: body
  say: 我赶紧举左手。他说：好，敢做敢当。接着钻。
  expects: 那是疼啊！
  question: 他当我自首呢。
  doubt: 还冲我点点头。
  agreement: 态度算是端正。
  silence: 他又问上了。
- part: body
  say: 他说礼拜六清楼道，还缺个扛柜子的。正说着，钻到神经了。
  expects: 您可别举。
  question: 柜子在六楼，没电梯。
  doubt: 早不钻晚不钻。
  agreement: 您猜着了。
  silence: 手自己就起来了。
- part: body
  say: 一颗牙钻完，我领了扛柜子、喂野猫，还有合唱队的男低音。
  expects: 举了三回。
  question: 男低音是啊出来的。
  doubt: 护士都给登记了。
  agreement: 比上班还充实。
  silence: 复诊我学乖了。
- part: body
  say: 第二回多疼我都不动。他问：谁不愿意夜里巡逻？举手。
  expects: 换问法了！
  question: 我把手压身子底下。
  doubt: 那回偏偏不疼。
  agreement: 他是真有经验。
  silence: 我又领一份。
- part: body
  say: 跑了四趟，我落下毛病了：只要牙一酸，左手噌就上去。
  expects: 练成了。
  question: 根本不过脑子。
  doubt: 吃根冰棍拦仨出租。
  agreement: 比弹簧还灵。
  silence: 偏赶上开大会。
- part: body
  say: 业主大会选楼长，没人肯干，全低着头。大夫递给我一杯冰水。
  expects: 别喝！
  question: 他是老楼长。
  doubt: 还搁了两块冰。
  agreement: 我还说了声谢谢。
  silence: 我就抿了一口。
- part: body
  say: 全场掌声雷动。大夫握着我的左手：八年了，可算有人接了！
  expects: 上套了。
  question: 我那手想放都放不下。
  doubt: 红袖箍都套上了。
  agreement: 他哭得跟什么似的。
  silence: 散会我追上他。
- part: body
  say: 我问他：这活儿怎么才能辞？他说：你猜我为什么学的牙医？
  expects: 为找接班的！
  question: 他说得挺沧桑。
  doubt: 他原来是会计。
  agreement: 都是过来人。
  silence: 我回家想了一宿。
- part: punch
  say: 如今我天天在楼门口发糖。您来一块？疼了记着，举左手！
  expects: 惦记上我了！
asides:
- ask:
  - 多少钱
  - 补牙贵吗
  answer: 一颗八百，搭的工另算。
- ask:
  - 打麻药了吗
  - 没麻药吗
  answer: 打了，嘴是麻了，手没麻。
- ask:
  - 哪家医院
  - 在哪儿看
  answer: 小区门口的诊所，锦旗全是居委会送的。
- ask:
  - 牙怎么坏的
  - 什么毛病
  answer: 虫牙，拖了两年，虫都住出感情了。
- ask:
  - 换个大夫
  - 换一家
  answer: 牙钻到一半，不好带着洞改嫁。
- ask:
  - 怎么不解释
  - 说清楚
  answer: 等棉球掏出来，他已经叫下一位了。
- ask:
  - 治好了吗
  - 还疼吗
  answer: 吃饭不疼了，就是沾不得凉的。
- ask:
  - 大夫姓什么
  - 大夫多大
  answer: 姓高，五十来岁，眼神特别求贤若渴。
- ask:
  - 非得左手
  - 右手不行
  - 举右手
  answer: 大夫坐在右边，举右手容易碰着他。
- ask:
  - 小区多大
  - 多少户
  - 几栋楼
  answer: 小区一共六栋楼，事儿比住户多。
- ask:
  - 一次多久
  - 多长时间
  - 钻了多久
  answer: 一回四十分钟，够他聊三件事。
- ask:
  - 有护士吗
  - 护士不管
  - 护士呢
  answer: 有位护士，一边递棉球一边做记录。
- ask:
  - 手艺好吗
  - 技术怎么
  - 医术
  answer: 大夫手艺真好，想让哪儿不疼哪儿就不疼。
- ask:
  - 刷牙
  - 漱口
  - 牙膏
  answer: 我天天刷牙，就是只顾门面，没管后院。
