title: 蓝帽子
topics:
- 爬山
- 登山
- 徒步
- 山顶
- 看日出
beats:
- part: opening
  say: 我爬山就一回，可那座山上，到现在还有我的名号。
  expects: 您登顶了？
  question: 这是上个月的事。
  doubt: 您上那儿打听去。
  agreement: 不是谁都行。
  silence: 您听我从头说。
- part: bridge
  say: 那天我戴顶蓝帽子，门票揣进贴身口袋，发誓不到顶不回头。
  expects: 有志气。
  question: 我早上六点开爬。
  doubt: 还拄着两根杖。
  agreement: 气势先得有。
  silence: 我噌噌就上去了。
- part: body
  say: 爬到腿发软，瞧见一块石头，那个坑跟我的屁股严丝合缝。
  expects: 这就坐下了。
  question: 石头就在台阶边上。
  doubt: 跟定做的一样。
  agreement: 缘分不能辜负。
  silence: 我说就歇一会儿。
- part: body
  say: 一位挑山工打我跟前过了三趟，第四趟，把毛巾搭我身上了。
  expects: 拿您当架子了。
  question: 他说下趟来取毛巾。
  doubt: 还让我别动。
  agreement: 晾得还挺干。
  silence: 我就更不能走了。
- part: body
  say: 到中午，游客打电话都说：我过蓝帽子了，你到哪儿了？
  expects: 成地标了。
  question: 大伙儿都拿我对位置。
  doubt: 还有约我这儿见的。
  agreement: 大伙儿都方便。
  silence: 我想起身。
- part: body
  say: 我刚一欠身，有人急了：别动！你一走，我媳妇上哪儿找我？
  expects: 责任重大。
  question: 他媳妇还在后头。
  doubt: 好几家指着我呢。
  agreement: 我只好又坐下。
  silence: 下午来了个团。
- part: body
  say: 导游拿小旗一指：各位看，这位像不像一只望山的猴？
  expects: 您本来就是活的！
  question: 导游说全靠想象。
  doubt: 大伙儿都说像。
  agreement: 我还配合了一下。
  silence: 景点就算开了。
- part: body
  say: 有人摸我膝盖，说摸了腿不疼。到傍晚，裤子都让摸亮了。
  expects: 都包浆了。
  question: 游客排着队摸。
  doubt: 鞋里还有硬币。
  agreement: 我自己也摸了摸。
  silence: 太阳也落了。
- part: body
  say: 我望着晚霞想通了：人生何必登顶，半山腰也是一种境界。
  expects: 真会找台阶。
  question: 我坐了十一个钟头。
  doubt: 我还作了首诗。
  agreement: 这就叫悟了。
  silence: 我就往下走。
- part: body
  say: 都说上山容易下山难，我不觉得，四分钟我就到停车场了。
  expects: 怎么这么快？
  question: 我还是溜达着走的。
  doubt: 我也觉得有点快。
  agreement: 我还当功夫长了。
  silence: 正碰上管理员。
- part: body
  say: 管理员说：蓝帽子，票给我吧，全额退。我说这是劳务费？
  expects: 人家挺仁义。
  question: 票钱一百二，一分不扣。
  doubt: 钱都递过来了。
  agreement: 我还推让了两下。
  silence: 他直摆手。
- part: punch
  say: 他说：您那票还没用呢，石头再往上二十步，才是检票口！
  expects: 还没进门哪！
asides:
- ask:
  - 什么山
  - 哪座山
  answer: 城北的青石山，听说上头挺好看。
- ask:
  - 多高
  - 海拔多少
  answer: 一千二百米，我看得很仔细。
- ask:
  - 门票多少
  - 多少钱
  answer: 门票一百二，我保管得特别好。
- ask:
  - 跟谁去
  - 一个人吗
  answer: 跟仨同事，他们说在前头等我。
- ask:
  - 坐缆车
  - 有索道吗
  answer: 有缆车，我这种志向的人不坐。
- ask:
  - 吃什么
  - 带吃的了吗
  answer: 带了俩面包，游客还喂了些。
- ask:
  - 平时锻炼吗
  - 体力怎么样
  answer: 平时常练，主要练的是坐功。
- ask:
  - 什么装备
  - 穿什么鞋
  answer: 全套登山装备，防雪崩的都有。
- ask:
  - 天气
  - 热不热
  - 下雨
  answer: 那天是大晴天，连个借口都没给我。
- ask:
  - 人多吗
  - 游客多吗
  - 挤不挤
  answer: 游客不少，从我身边过去的都挺精神。
- ask:
  - 山顶有啥
  - 山上有什么
  - 风景
  answer: 听说山顶有座亭子，宣传画上挺清楚。
- ask:
  - 怎么去的
  - 开车去的
  - 离家多远
  answer: 开车去的，四十分钟，那段我状态最好。
- ask:
  - 为什么要爬山
  - 干吗爬山
  - 怎么想起
  answer: 同事说我爬不上去，我就想证明一下。
- ask:
  - 还去吗
  - 再爬
  - 下回还爬
  answer: 还想去，等我这腿缓过来再说。
