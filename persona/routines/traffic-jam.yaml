title: 吃点好的
topics:
- 堵车
- 塞车
- 早高峰
- 路况
- 迟到
- 通勤
beats:
- part: opening
  say: 堵车我不怕，我会并线。可那天早上，我碰上对手了：一头猪。
  expects: 猪还开车？
  question: 它在旁边货车上趴着。
  doubt: 白的，四百来斤。
  agreement: 高手都不挂相。
  silence: 我们俩正好并排。
- part: bridge
  say: 那猪隔着栏杆瞟了我一眼。我心说，我十年驾龄，还能跟你一个速度？
  expects: 跟它较什么劲。
  question: 它就抬了半拉眼皮。
  doubt: 那眼神我忘不了。
  agreement: 人得有点志气。
  silence: 我一把轮就出去了。
- part: body
  say: 我钻到左边，左边停了；挤到右边，右边停了。一抬头，猪在我前头。
  expects: 白忙活。
  question: 它领先我两个车身。
  doubt: 我上哪条，哪条堵。
  agreement: 它连姿势都没换。
  silence: 我哪能服啊。
- part: body
  say: 我又并了十八回，一身大汗，可算追平了。一看，人家睡醒一觉了。
  expects: 以逸待劳啊。
  question: 我一共走了四百米。
  doubt: 脸上还有草印儿。
  agreement: 心理素质是真好。
  silence: 我改走小道。
- part: body
  say: 我下辅路，穿胡同，绕了五公里杀回来，前头一个屁股，特别眼熟。
  expects: 还是它！
  question: 导航都不吱声了。
  doubt: 尾巴还冲我打了个卷。
  agreement: 这就叫缘分。
  silence: 再并排，我就想开了。
- part: body
  say: 我忽然心软了：它赢了又怎么样？它这是去哪儿啊，还有几个早高峰啊。
  expects: 也是可怜。
  question: 这话我没敢大声。
  doubt: 我鼻子都酸了。
  agreement: 做人得厚道。
  silence: 我得表示表示。
- part: body
  say: 我把当早饭的苹果扔了过去：兄弟，吃点好的吧，到了那边，别想太多。
  expects: 您还送行。
  question: 苹果我就带了那一个。
  doubt: 正落在它嘴边。
  agreement: 我自己都感动了。
  silence: 货车司机搭茬儿了。
- part: body
  say: 司机探出头：说什么呢？这是冠军种猪，退休了，上山庄养老去。
  expects: 人家享福去！
  question: 那猪今年刚四岁。
  doubt: 奖状在挡风玻璃上。
  agreement: 四岁就熬出来了。
  silence: 人家还给我介绍。
- part: body
  say: 司机说它住单间，听音乐，有人给按摩。说完问我：您这么拼命，赶着去哪儿？
  expects: 您怎么说？
  question: 它那单间二十平，朝南。
  doubt: 还有专职营养师。
  agreement: 比我多个阳台。
  silence: 我声音就小了。
- part: body
  say: 我说：上班。司机问还得上多少年，我说三十。那猪不嚼了。
  expects: 它都听愣了。
  question: 我房贷也是三十年。
  doubt: 耳朵都立起来了。
  agreement: 四下里特别安静。
  silence: 正这时候，路通了。
- part: body
  say: 临分手，那猪站起来了，看了我好半天。那眼神，跟我刚才看它一模一样。
  expects: 轮到它心软了。
  question: 它一早上头回起身。
  doubt: 眼圈都是红的。
  agreement: 到底是处出感情了。
  silence: 它低头找了找。
- part: punch
  say: 它把那个苹果拱回我车里，哼了一声。司机说：它让您吃点好的，别想太多。
  expects: 给您送行了！
asides:
- ask:
  - 堵了多久
  - 堵多长时间
  answer: 一个半钟头，够我后悔三条道的。
- ask:
  - 在哪儿堵的
  - 哪条路
  answer: 环城快速路，名字是它最快的地方。
- ask:
  - 怎么不坐地铁
  - 坐公交
  answer: 地铁不能并线，我这身本事就糟践了。
- ask:
  - 迟到了吗
  - 扣钱
  answer: 迟了，扣五十，理由我没好意思写。
- ask:
  - 开的什么车
  - 什么车
  answer: 一辆小两厢，转向灯是全车最累的。
- ask:
  - 为什么堵
  - 前面怎么了
  answer: 据说是有人老并线，也不知道是谁。
- ask:
  - 单位多远
  - 多少公里
  answer: 八公里，我一般能开出十三公里。
- ask:
  - 早点出门
  - 怎么不早走
  answer: 早走过，能堵在更靠前的位置。
- ask:
  - 猪多大
  - 猪多重
  - 多少斤
  answer: 那猪得有六百斤，趴着都比我有气势。
- ask:
  - 什么颜色
  - 黑猪
  - 白猪
  answer: 一头大白猪，皮肤保养得比我好。
- ask:
  - 几头猪
  - 就一头吗
  - 别的猪
  answer: 车上就它一头，一点都不挤。
- ask:
  - 交警
  - 违章
  - 罚款
  answer: 我并线都打灯，不犯规，就是白忙。
- ask:
  - 臭不臭
  - 有味儿吗
  - 味儿大吗
  answer: 一点味儿没有，倒是我一身汗。
- ask:
  - 几点出门
  - 早上几点
  - 星期几
  answer: 礼拜一早上七点半，全城都在那条路上。
