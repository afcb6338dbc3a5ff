title: 春运
topics:
- 春运
- 抢票
- 火车票
- 回老家
- 火车
- 换乘
beats:
- part: opening
  say: 今年春运，直达票没抢着，软件给我推荐了个“智能中转”。
  expects: 能到就行。
  question: 我离家就三百里。
  doubt: 它说成功率百分百。
  agreement: 我也是这么想的。
  silence: 点开一看。
- part: bridge
  say: 我家在北边，它让我先往南坐一千里，说是助跑。
  expects: 跳远哪？
  question: 往南的车空啊。
  doubt: 一共倒七趟。
  agreement: 听着挺科学。
  silence: 我就上车了。
- part: body
  say: 我穿着羽绒服出发，第二天看见椰子了。我妈问到哪儿了，我说快了。
  expects: 越走越远！
  question: 我扛着一箱冻梨。
  doubt: 车厢里都穿短袖。
  agreement: 不能让老人着急。
  silence: 好在掉头了。
- part: body
  say: 第三趟车还真路过我家，就是不停。我看见我爸在院里贴对联。
  expects: 看得见回不去。
  question: 我家挨着铁道。
  doubt: 连糨糊盆都看见了。
  agreement: 亲切呀。
  silence: 机会难得呀。
- part: body
  say: 我隔着车窗喊：“爸，上联歪了！”他问：“现在呢？”我说：“等我明天路过。”
  expects: 这对联贴得费劲。
  question: 车一晃就过去了。
  doubt: 他还举着呢。
  agreement: 家里的事我得管。
  silence: 第二天真又过了。
- part: body
  say: 第四趟从东往西，我喊：“高了！”第五趟从西往东：“好，别动！”
  expects: 贴了三天！
  question: 我爸中间下来吃过饭。
  doubt: 大禹也就过三回。
  agreement: 总算贴正了。
  silence: 转眼就是除夕。
- part: body
  say: 年三十儿那趟在老家停两分钟，可下车联程票就作废。全家端着桌子在站台等我。
  expects: 那您下车呀！
  question: 剩下的票我舍不得废。
  doubt: 他们都买了短途票。
  agreement: 我哪舍得后两张票。
  silence: 时间紧任务重。
- part: body
  say: 我站车门口，我妈塞饺子，我爸碰杯，二姑问：“有对象吗？”门关了。
  expects: 关得好！
  question: 饺子我一共吃上仨。
  doubt: 二姑还追了两步。
  agreement: 头回觉着车懂事。
  silence: 我接着赶路。
- part: body
  say: 那箱冻梨跟着我化了冻，冻了化，到初三已经有酒味了。
  expects: 酿上了。
  question: 冻梨在站台上忘递了。
  doubt: 邻座闻着都脸红。
  agreement: 年货还升级了。
  silence: 胜利在望。
- part: body
  say: 初六早上，我终于进了家门，全程八千里，一张票没糟践。
  expects: 假也没了。
  question: 我初七就得上班。
  doubt: 腿还自己晃呢。
  agreement: 有始有终嘛。
  silence: 家里都挺想我。
- part: body
  say: 我妈说：“今年最好，天天见得着，还不用伺候。”
  expects: 她倒满意。
  question: 我妈都背下时刻表了。
  doubt: 说着都没给我倒水。
  agreement: 距离产生美嘛。
  silence: 我赶紧查返程。
- part: punch
  say: 返程又是七趟。我爸一看挺高兴：“正好，十五挂灯笼，你再给看看正不正。”
  expects: 还得路过呀！
asides:
- ask:
  - 多少钱
  - 票价
  answer: 加起来两千六，直达是四十八。
- ask:
  - 坐大巴
  - 开车回
  answer: 大巴太简单，当时没往那儿想。
- ask:
  - 老家在哪
  - 哪里人
  answer: 北边一个小站，快车都不拿正眼看。
- ask:
  - 有座吗
  - 卧铺
  answer: 有三段有座，其余的靠人缘。
- ask:
  - 吃什么
  - 泡面
  answer: 泡面，各地的开水我都尝了。
- ask:
  - 哪天出发
  - 几号走
  answer: 腊月二十五，走的时候还挺精神。
- ask:
  - 候补
  - 加速包
  answer: 候补了，前头还有一个镇的人。
- ask:
  - 行李
  - 带了什么
  answer: 一个背包一箱梨，梨比我遭罪。
- ask:
  - 倒几趟
  - 几趟车
  - 换几次
  answer: 一共七趟，车票摞起来能打扑克。
- ask:
  - 怎么不下车
  - 下车不就
  - 直接下车
  answer: 联程票，中途下了后头全作废，我心疼。
- ask:
  - 退票
  - 改签
  - 重新买
  answer: 退票要扣手续费，我哪能吃那个亏。
- ask:
  - 睡在车上
  - 怎么睡觉
  - 晚上住哪
  answer: 车上睡，候车室醒，哪个省都没睡够。
- ask:
  - 什么软件
  - 哪个软件
  - 啥平台
  answer: 软件名就不提了，它还让我给五星呢。
- ask:
  - 飞机
  - 打车
  - 拼车
  answer: 三百里飞机不值当起飞，打车我又嫌贵。
