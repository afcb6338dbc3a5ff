title: 地铁
topics:
- 地铁
- 挤地铁
- 抢座
- 坐地铁
- 让座
beats:
- part: opening
  say: 我坐地铁有门绝活：扫一眼，就知道谁下一站下车。
  expects: 会相面啊。
  question: 看准了我好过去等座。
  doubt: 十年练出来的。
  agreement: 一般人我不教。
  silence: 这里有学问。
- part: bridge
  say: 收耳机的，还有一站；拉拉链的，还有半站；张着嘴睡的，已经过了。
  expects: 那您叫醒人家。
  question: 门道全在小动作上。
  doubt: 十回能中九回。
  agreement: 观察得细吧。
  silence: 上礼拜遇上对手了。
- part: body
  say: 一位大爷，戴草帽，抱个小水桶，抬头直看线路图。我就贴过去了。
  expects: 这是要下。
  question: 车上就大爷有动静。
  doubt: 标准的下车相。
  agreement: 我也这么判断。
  silence: 果不其然。
- part: body
  say: 车一减速，大爷欠起身子。我腿都弯好了，他抻抻裤子，又坐下了。
  expects: 闪您一下。
  question: 他起来了足有三寸。
  doubt: 我半蹲着过了一站。
  agreement: 就差那么一点。
  silence: 我沉住气。
- part: body
  say: 下一站，他掏出乘车卡，我心里一喜。他拿卡刮了刮鞋上的泥。
  expects: 又没下。
  question: 那卡都举到胸口了。
  doubt: 刮得可仔细了。
  agreement: 我咽了口唾沫。
  silence: 我有点想撤。
- part: body
  say: 我刚转身，他打电话：“到了到了，这就下！”我噌就回来了。
  expects: 这回准了。
  question: 大爷嗓门特别大。
  doubt: 我听得真真的。
  agreement: 换您也得回来。
  silence: 人家还有后半句。
- part: body
  say: 就听大爷接着说：“你先把水烧开，面条这就下。”
  expects: 下面条啊！
  question: 电话是给他老伴打的。
  doubt: 还嘱咐卧个鸡蛋。
  agreement: 我腿都软了。
  silence: 我还就不走了。
- part: body
  say: 旁边空出仨座，我看都不看。现在已经不是座的事了。
  expects: 较上劲了。
  question: 别的座没有感情。
  doubt: 有人拉我都没去。
  agreement: 人争一口气。
  silence: 看谁耗得过谁。
- part: body
  say: 到终点，全车都空了，大爷终于站起来。我一屁股坐下，热乎！
  expects: 车都到头了！
  question: 这一趟一共二十六站。
  doubt: 保洁拿墩布等着我。
  agreement: 那也是胜利。
  silence: 我得问个明白。
- part: body
  say: 我问他到底去哪儿。大爷说：“哪儿也不去，河边不让钓鱼了。”
  expects: 什么意思？
  question: 他天天来坐一趟。
  doubt: 说着还摘了草帽。
  agreement: 我还陪着乐呢。
  silence: 我还没听明白。
- part: body
  say: 大爷掏出个本儿，边记边夸我：“一动漂你就咬，松两回线都不跑，好！”
  expects: 钓您呢！
  question: 本上画满了正字。
  doubt: 说我比鲤鱼有劲。
  agreement: 我还说了声谢谢。
  silence: 这还不算完。
- part: punch
  say: 大爷又拨通电话：“老伴儿，今儿遛上来一条一百五十斤的！放了，明儿他还来。”
  expects: 您可长点记性吧！
asides:
- ask:
  - 几号线
  - 哪条线
  answer: 就最长的那条，从城里通到玉米地。
- ask:
  - 你到哪站
  - 坐几站
  answer: 我本来就坐三站。
- ask:
  - 票价
  - 多少钱
  answer: 平时三块，那天补到九块。
- ask:
  - 迟到
  - 不上班
  answer: 那天请了假，事由写的是等人。
- ask:
  - 大爷多大
  - 多大岁数
  answer: 七十来岁，手特别稳。
- ask:
  - 人多吗
  - 挤不挤
  answer: 早高峰，我的包比我先上的车。
- ask:
  - 为什么非坐
  - 站会儿
  answer: 站着也行，可我这身本事就糟践了。
- ask:
  - 你让座
  - 给人让
  answer: 该让就让，我享受的是等着的那一下。
- ask:
  - 跟谁学的
  - 怎么练的
  - 练了几年
  answer: 我自己练的，站了八年，站出来的学问。
- ask:
  - 准不准
  - 看走眼
  - 失过手
  answer: 十回能中九回，剩下一回是人家坐过站。
- ask:
  - 直接问
  - 问问他
  - 问一声
  answer: 不能问，一张嘴就不算手艺了。
- ask:
  - 桶里有啥
  - 桶里装的
  - 水桶干吗
  answer: 桶是空的，大爷抱得还挺稳。
- ask:
  - 腿不酸
  - 累不累
  - 站得住吗
  answer: 腿是真酸，可我总觉得就差一站。
- ask:
  - 开车
  - 骑车
  - 坐公交
  answer: 别的车我不坐，没地方施展。
