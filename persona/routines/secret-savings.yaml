title: 会走的钱
topics:
- 私房钱
- 藏钱
- 小金库
- 零花钱
- 藏私房钱
beats:
- part: opening
  say: 我有五百块私房钱，藏了一年，发现这钱自己会走。
  expects: 钱还长腿了？
  question: 那是五张一百的。
  doubt: 我起初也不信。
  agreement: 新鲜吧。
  silence: 您听头一回。
- part: bridge
  say: 我明明夹在字典里，一翻，没了，就剩个纸角，写着“厨房”。
  expects: 还留线索。
  question: 字是铅笔写的。
  doubt: 我还当是自己记的。
  agreement: 挺有交代吧。
  silence: 我又不敢声张。
- part: body
  say: 媳妇问我翻什么，我说擦油烟机。擦到锃亮，钱在滤网后头呢。
  expects: 活儿也干了。
  question: 我擦了仨钟头。
  doubt: 一张没少。
  agreement: 我多机灵。
  silence: 我赶紧换地方。
- part: body
  say: 我改藏鞋垫底下。下礼拜六，钱又走了，这回写着“窗户”。
  expects: 又得擦。
  question: 这钱专挑礼拜六走。
  doubt: 我还压了块砖呢。
  agreement: 它也歇双休。
  silence: 我只好打水。
- part: body
  say: 全家八扇玻璃，我擦到最后一扇才找着。回回都是最后一个。
  expects: 您不觉得怪？
  question: 我倒着擦也是一样。
  doubt: 就这么不凑巧。
  agreement: 我只怪手气差。
  silence: 后来越走越远。
- part: body
  say: 入冬那回，纸上写着“你丈母娘家，白菜底下”。
  expects: 钱还串亲戚！
  question: 丈母娘家离我十二站。
  doubt: 连坐几路都写了。
  agreement: 它还挺念旧。
  silence: 我撒腿就去。
- part: body
  say: 八百斤白菜，我全扛上了四楼。丈母娘直夸，我还得说“应该的”。
  expects: 找着了吗？
  question: 钱在最后一棵下头。
  doubt: 还套着塑料袋。
  agreement: 孝顺名声有了。
  silence: 回来我起疑了。
- part: body
  say: 我越想越不对，这里头有人！我提醒媳妇：最近锁好门。
  expects: 您还没明白！
  question: 我怀疑进贼了。
  doubt: 我分析了一宿。
  agreement: 警惕性得有。
  silence: 媳妇直掐大腿。
- part: body
  say: 直到上礼拜，那纸条多了一句：“回来带瓶醋”。这字我认识！
  expects: 才认出来呀。
  question: 那字跟购物单一个笔体。
  doubt: 我脑袋嗡的一下。
  agreement: 什么也瞒不过我。
  silence: 我就去摊牌。
- part: body
  say: 媳妇说：请保洁一回二百。你这五百，雇了你五十回，还没花出去。
  expects: 真会过日子。
  question: 她还记着账呢。
  doubt: 一年省一万。
  agreement: 还是我出的本钱。
  silence: 我气坏了。
- part: body
  say: 我把钱往桌上一拍：上交！不藏了！看你还拿什么使唤我！
  expects: 这回硬气。
  question: 五张全交了。
  doubt: 桌子都拍响了。
  agreement: 无钱一身轻。
  silence: 清静了没几天。
- part: punch
  say: 礼拜六我刚要睡懒觉，枕边一张条：“涨到六百了，卫生间”。我能去吗？刷子呢？
  expects: 一百就又雇上了！
asides:
- ask:
  - 怎么攒的
  - 钱哪来的
  answer: 买菜抹的零头，攒了三年。
- ask:
  - 想买什么
  - 攒钱干吗
  answer: 没想买什么，就图有个自己的产业。
- ask:
  - 存银行
  - 存手机里
  answer: 存银行有短信，那等于广播。
- ask:
  - 带身上
  - 放单位
  answer: 放哪儿都不踏实，我得天天看它一眼。
- ask:
  - 零花钱多少
  - 一个月给多少
  answer: 一个月三百，实报实销。
- ask:
  - 媳妇干什么的
  - 她什么工作
  answer: 媳妇做人事的，专管激励员工。
- ask:
  - 结婚几年
  - 结婚多久
  answer: 结婚八年，数今年家里干净。
- ask:
  - 怎么不花
  - 花了不就
  answer: 舍不得花，都一块儿干过活儿了。
- ask:
  - 钱少了吗
  - 少没少
  - 丢过钱吗
  answer: 一张没少过，有回还给捋平了。
- ask:
  - 摄像头
  - 监控
  - 盯着它
  answer: 想装监控，可那得花掉这五百。
- ask:
  - 工资上交
  - 谁管钱
  - 工资卡
  answer: 工资卡在媳妇那儿，我知道它过得挺好。
- ask:
  - 有孩子吗
  - 孩子拿的
  - 家里几口
  answer: 家里就我们两口子，所以才瘆得慌。
- ask:
  - 什么字典
  - 为啥藏字典
  - 哪一页
  answer: 老字典，我夹在“穷”字那一页。
- ask:
  - 平时干活
  - 平时做家务
  - 谁做家务
  answer: 我平时不干家务，油瓶倒了都绕着走。
