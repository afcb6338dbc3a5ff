title: 别客气
topics:
- 智能家居
- 智能音箱
- 扫地机
- 家电
- 智能门锁
beats:
- part: opening
  say: 我装了套智能家居，哪儿都好，就一样：听不懂客气话。
  expects: 怎么个听不懂？
  question: 全归一个音箱管。
  doubt: 说明书上可没写。
  agreement: 机器就是实诚。
  silence: 偏偏我这人好客气。
- part: bridge
  say: 我在电话里跟同学说“改天请你吃饭”。音箱说：已改到明天，六点，订金已付。
  expects: 真给订了！
  question: 它订的还是海鲜。
  doubt: 短信跟着就到了。
  agreement: 同学也吓一跳。
  silence: 这才刚开头。
- part: body
  say: 表哥夸我电视好，我说“喜欢就搬走”。二十分钟，货车到了。
  expects: 够利索的。
  question: 那电视七十五寸，新的。
  doubt: 运费还是我出。
  agreement: 表哥都没来得及推。
  silence: 我还没长记性。
- part: body
  say: 二姨来送饺子，我说“来就来吧，带什么东西”。门锁放进二姨，饺子关外头了。
  expects: 一个没吃着！
  question: 饺子是三鲜馅儿的。
  doubt: 我隔着门闻的。
  agreement: 执行得一字不差。
  silence: 我想着得利用利用。
- part: body
  say: 我把老板请到家，引着他说“亏待不了你”。音箱半天才出声：这句我也办不了。
  expects: 它也分得出来！
  question: 音箱的灯转了三分钟。
  doubt: 机身都烫手了。
  agreement: 高科技也有个头。
  silence: 真正的祸在后头。
- part: body
  say: 那天老周来串门，有点拘束。我一顺嘴：别见外，这儿就是你家！
  expects: 这可不能说！
  question: 老周是我同事。
  doubt: 说完我就捂嘴了。
  agreement: 拦都拦不住。
  silence: 就听叮的一声。
- part: body
  say: 音箱说：户主已变更。然后问老周：沙发上这位客人，几点走？
  expects: 您成客人了！
  question: 过户就用了半秒。
  doubt: 墙上照片都换了。
  agreement: 改口比谁都快。
  silence: 我的待遇立马降了。
- part: body
  say: 我开冰箱得老周点头，上个厕所，马桶先问：您有预约吗？
  expects: 这也得约！
  question: 我前头倒是没人排队。
  doubt: 盖儿扣得死死的。
  agreement: 服务是挺正规。
  silence: 我只好找售后。
- part: body
  say: 客服说好办，让户主亲口留您住下，您答应一声，权限就回来了。
  expects: 这倒简单。
  question: 客服说别的法子没有。
  doubt: 人家常办这业务。
  agreement: 就一句话的事。
  silence: 我可不敢大意。
- part: body
  say: 我对着镜子练了一下午，就练一个字：好。练得嘴都圆了。
  expects: 这还用练？
  question: 我练了三百来遍。
  doubt: 这字我平时不用。
  agreement: 有备无患嘛。
  silence: 到了晚上，正式来。
- part: body
  say: 老周真够意思，拉着我的手，眼神那叫一个热乎：天晚了，别走了，住下吧！
  expects: 快答应啊！
  question: 音箱正听着呢。
  doubt: 还给我拿了拖鞋。
  agreement: 我心里暖烘烘的。
  silence: 人家都这么热情了。
- part: punch
  say: 我脱口而出：不了不了，不给您添麻烦！音箱说：已为您叫车。
  expects: 您还客气呀！
asides:
- ask:
  - 多少钱
  - 贵不贵
  answer: 全套两万，后来的开销都是我说出去的。
- ask:
  - 什么牌子
  - 哪家的
  answer: 牌子不提了，我怕一夸，它再订一套。
- ask:
  - 拔电
  - 关了它
  answer: 有备用电池，我夸过一句别累着，它自己买的。
- ask:
  - 怎么不退
  - 退货
  answer: 客服问满意吗，我说挺好挺好。
- ask:
  - 都有什么
  - 装了什么
  answer: 门锁、冰箱、马桶，带电的都入伙了。
- ask:
  - 装了多久
  - 什么时候装的
  answer: 刚一个月，亲戚走动明显勤了。
- ask:
  - 一个人住
  - 家里人呢
  answer: 就我自己，连个捂我嘴的都没有。
- ask:
  - 不能取消
  - 撤销
  answer: 能取消，可当着人家的面，我哪好意思。
- ask:
  - 音箱叫啥
  - 它叫什么
  - 怎么叫它
  answer: 它叫小实，实在的实。
- ask:
  - 怎么付钱
  - 哪来的钱
  - 绑卡
  answer: 它绑着我的工资卡，花起来不见外。
- ask:
  - 改设置
  - 教教它
  - 调一调
  answer: 我让它别当真，它问这句当不当真。
- ask:
  - 别客气了
  - 直说不就
  - 少说客气
  answer: 改不了，我撞了电线杆都说劳驾。
- ask:
  - 为什么要装它
  - 干吗要装
  - 怎么想起
  answer: 我就图躺床上能关个灯。
- ask:
  - 方言
  - 口音
  - 普通话
  answer: 它什么口音都懂，就是不懂人情。
