title: 退休实习
topics:
- 退休
- 养老
- 退休生活
- 提前退休
- 遛弯
beats:
- part: opening
  say: 我离退休还早，可实在眼馋，就请了一礼拜假，先实习实习。
  expects: 这还有实习的？
  question: 我是上公园实习。
  doubt: 假条都批了。
  agreement: 凡事得有准备。
  silence: 我还认了师父。
- part: bridge
  say: 带我的是孙大爷。头天我八点到公园，他看看表：下午好。
  expects: 八点就下午了？
  question: 人家四点半就到了。
  doubt: 他都吃两顿了。
  agreement: 我还当自己挺早。
  silence: 他递给我一张表。
- part: body
  say: 五点撞树，六点甩鞭，七点抢鸡蛋。我问几点歇，他说：你当这是上班呢？
  expects: 比上班还紧。
  question: 日程一直排到晚九点。
  doubt: 上厕所都得小跑。
  agreement: 人家管这叫清闲。
  silence: 先练早功。
- part: body
  say: 孙大爷在单杠上转了二十圈。我挂了五秒，一位奶奶把我摘下来了。
  expects: 跟摘茄子似的。
  question: 那奶奶要晾被子。
  doubt: 单手摘的。
  agreement: 还给我掸了掸土。
  silence: 接着跑业务。
- part: body
  say: 鸡蛋便宜两毛，得倒三趟车。人家免票，我花六块，省了四毛。
  expects: 赔了。
  question: 鸡蛋一人限买两斤。
  doubt: 回来还挤碎仨。
  agreement: 大爷说我成本高。
  silence: 下午是技术岗。
- part: body
  say: 我看人下棋，说了句“跳马”，被八位大爷约谈，还让写复盘。
  expects: 还得写材料。
  question: 那步跳完就输了。
  doubt: 不得少于八百字。
  agreement: 管理很规范。
  silence: 四点还有硬仗。
- part: body
  say: 幼儿园门口抢位置，我挤到头一个，门开了才想起来，我没孙子。
  expects: 那您挤什么！
  question: 大爷说先练站位。
  doubt: 老师问了我半天。
  agreement: 好歹拿回第一。
  silence: 晚上还不算完。
- part: body
  say: 夜里我刚合眼，群里发了六十个“早上好”，我还得挨个回。
  expects: 这就又一天了。
  question: 我一看才三点五十。
  doubt: 朵朵荷花带闪光。
  agreement: 精神头真足。
  silence: 三天我就垮了。
- part: body
  say: 孙大爷给我写了鉴定：体力差，觉多，建议再上三十年班养养。
  expects: 上班是养着？
  question: 还按了手印。
  doubt: 说得语重心长。
  agreement: 评价很中肯。
  silence: 可他不放人。
- part: body
  say: 大爷说实习不满不许走。我躲在假山后头求老板：您让我加个班吧！
  expects: 头回有这要求。
  question: 电话是我压着嗓子打的。
  doubt: 老板以为我被绑了。
  agreement: 我都快哭了。
  silence: 老板真仗义。
- part: body
  say: 回到工位，有椅子，有空调，一坐八个钟头没人让我撞树。享福啊！
  expects: 知足了。
  question: 我当天就销了假。
  doubt: 我抱着电脑亲。
  agreement: 开会都觉得甜。
  silence: 老板看我可怜。
- part: punch
  say: 老板拍拍我：好好干，干好了让你提前退休。我扑通就跪下了：我错哪儿了？
  expects: 吓成这样！
asides:
- ask:
  - 孙大爷多大
  - 师父多大
  answer: 七十三，在公园算中层。
- ask:
  - 哪个公园
  - 在哪儿
  answer: 街心公园，门不大，门槛高。
- ask:
  - 退休金
  - 有工资吗
  answer: 实习没有退休金，膏药还得自备。
- ask:
  - 还有几年
  - 什么时候退
  answer: 还有三十来年，原先我嫌长。
- ask:
  - 你做什么工作
  - 什么单位
  answer: 坐办公室做表的，没想到公园也有表。
- ask:
  - 在家躺着
  - 不去不行吗
  answer: 躺不成，大爷们遛弯就在我楼下喊。
- ask:
  - 交学费吗
  - 花钱吗
  answer: 不收学费，替师父拎鸟笼就行。
- ask:
  - 吃什么
  - 管饭吗
  answer: 不管饭，晚饭下午三点半自理。
- ask:
  - 怎么认识
  - 哪找的师父
  - 谁介绍的
  answer: 孙大爷住我楼下，看我骨骼松散，收了我。
- ask:
  - 大爷以前
  - 大爷原来
  - 大爷干什么的
  answer: 孙大爷原先是车间主任，退了更抓纪律。
- ask:
  - 为什么要撞树
  - 撞树干吗
  - 撞树疼吗
  answer: 说是撞树活血，树没事，我青了。
- ask:
  - 怎么请的假
  - 请的什么假
  - 老板批了
  answer: 请的年假，事由写的是岗前培训。
- ask:
  - 多少人
  - 几个大爷
  - 有同学吗
  answer: 全队二十多位，就我一个需要照顾的。
- ask:
  - 广场舞
  - 太极
  - 跳舞
  answer: 那些是进阶课，我还没资格报。
