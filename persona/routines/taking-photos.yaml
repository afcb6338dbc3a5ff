title: 逢照必闭
topics:
- 拍照
- 照相
- 摄影
- 合影
- 证件照
- 自拍
beats:
- part: opening
  say: 我拍照有个绝活儿：快门多快，我闭眼就有多准。
  expects: 这算什么绝活儿。
  question: 天生的，没练过。
  doubt: 从没失过手。
  agreement: 一般人来不了。
  silence: 有相册为证。
- part: bridge
  say: 从满月到毕业，我家那本相册翻下来，像一觉睡大的。
  expects: 就没醒过。
  question: 一共三百多张。
  doubt: 就是床越来越少。
  agreement: 看着特别安详。
  silence: 我也想过治。
- part: body
  say: 照相师傅教我：先闭着，数到三再睁。我睁了，他按早了。
  expects: 没配合好。
  question: 他想打个提前量。
  doubt: 俩人都想让着。
  agreement: 各有各的道理。
  silence: 师傅来了脾气。
- part: body
  say: 师傅改连拍，一秒二十张。洗出来一看，二十张全闭着。
  expects: 您这什么眼皮！
  question: 中间我都睁了。
  doubt: 全睁在缝儿里了。
  agreement: 一拍都没落下。
  silence: 师傅服了。
- part: body
  say: 师傅把我介绍给修相机的，说拿我能校快门。
  expects: 成仪器了。
  question: 一回给二十。
  doubt: 我睁着就是机器坏。
  agreement: 总算有点用。
  silence: 上班可麻烦了。
- part: body
  say: 公司刷脸打卡，录的也是闭眼的。我睁着眼，它说查无此人。
  expects: 那怎么进门？
  question: 录了八回都一样。
  doubt: 机器就认死理。
  agreement: 它也没说错。
  silence: 我只能将就它。
- part: body
  say: 我天天闭着眼摸进公司，保安逢人就夸：困成这样还来呢。
  expects: 感动人了。
  question: 顺着墙摸。
  doubt: 还搀过我两回。
  agreement: 口碑就这么来的。
  silence: 传到上头去了。
- part: body
  say: 年底我评上了敬业标兵，大照片挂在大厅，题字：累的。
  expects: 这荣誉亏心。
  question: 一米多高呢。
  doubt: 路过的都放轻脚步。
  agreement: 我都不敢看。
  silence: 惊动了董事长。
- part: body
  say: 董事长专程来看我，在我跟前过了三趟，愣没认出来。
  expects: 您睁着眼呢。
  question: 他就见过照片。
  doubt: 还跟我打听我。
  agreement: 面对面不相识。
  silence: 下午开大会。
- part: body
  say: 董事长讲了俩钟头，我真睡着了。他一指：在那儿呢！
  expects: 这回对上了。
  question: 我坐头一排。
  doubt: 全场起立鼓掌。
  agreement: 睡得正是时候。
  silence: 记者就冲过来了。
- part: body
  say: 我吓得一激灵，眼瞪得溜圆，咔嚓！平生头一张睁眼的！
  expects: 可算成了！
  question: 内刊记者拍的。
  doubt: 眼珠子都照全了。
  agreement: 我都想放大供着。
  silence: 我赶紧寄回家。
- part: punch
  say: 我妈端详半天，来电话了：这小伙子挺精神，给你表妹说说？
  expects: 亲妈也不认识！
asides:
- ask:
  - 多少钱
  - 照相贵吗
  answer: 一套三十，师傅后来改按钟点收。
- ask:
  - 身份证呢
  - 证件照呢
  answer: 证件照不提了，那是全所加班的成果。
- ask:
  - 关闪光灯
  - 怕光吗
  answer: 闪光灯关过，我的眼皮不靠那个。
- ask:
  - 偷拍呢
  - 抓拍呢
  answer: 抓拍也试过，我没发觉，眼皮发觉了。
- ask:
  - 怎么不修图
  - 修一下
  answer: 修过，眼睛是借的，看谁都生分。
- ask:
  - 戴墨镜
  - 戴眼镜
  answer: 墨镜戴过，毕业照上像来算命的。
- ask:
  - 看过医生吗
  - 去医院
  answer: 查过，眼睛没病，大夫夸我反应快。
- ask:
  - 你做什么工作
  - 什么公司
  answer: 做校对的，全凭一双眼。
