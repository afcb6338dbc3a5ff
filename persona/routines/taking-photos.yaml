title: 再退一点
topics:
- 拍照
- 照相
- 摄影
- 合影
- 证件照
- 自拍
beats:
- part: opening
  say: 我给媳妇拍照，从来没让她满意过，就上礼拜天，成了一回。
  expects: 怎么成的？
  question: 以前拍的她全删了。
  doubt: 她亲口夸的。
  agreement: 全靠听指挥。
  silence: 得从那天早上说。
- part: bridge
  say: 她让我把床底下那盆袜子洗了。我想躲活儿，就说：天儿多好，上公园给你照相！
  expects: 您倒会打岔。
  question: 那袜子才泡了四天。
  doubt: 我说得可深情了。
  agreement: 她还真答应了。
  silence: 到地方就开拍。
- part: body
  say: 头一张，我把她一米六八照成了一米二。她看完没发火：你往后退点。
  expects: 离远点好。
  question: 照片剩下的都是地砖。
  doubt: 比垃圾桶还矮一头。
  agreement: 那天她脾气特别好。
  silence: 让退咱就退。
- part: body
  say: 我退了二十步，退进人家的全家福。老爷子数了三遍，多个姑爷。
  expects: 您倒是出来呀！
  question: 我站第二排。
  doubt: 人家还给我留了一张。
  agreement: 处得还挺好。
  silence: 那边还摆手呢。
- part: body
  say: 媳妇说要带上整个湖。我退过了桥，她成了个红点，电话里还问：我笑得自然吗？
  expects: 那看得见吗！
  question: 我俩隔着三百米。
  doubt: 我拿指头都能盖住。
  agreement: 我说特别自然。
  silence: 她还不满足。
- part: body
  say: 媳妇又要带上公园大门。我倒着出了检票口，人家问：您这是来还是走？
  expects: 是不好认。
  question: 我镜头一直没放下。
  doubt: 检票的绕我看了一圈。
  agreement: 搞艺术就得这样。
  silence: 出了门还有指示。
- part: body
  say: 我说再退就是马路了。她说：身后是不是有辆八路？退上去。
  expects: 拍照还坐车？
  question: 车正好进站。
  doubt: 她连时刻都知道。
  agreement: 我想这是要大场面。
  silence: 我刷卡就上了。
- part: body
  say: 我脸朝后举了六站。司机问拍什么呢，我说：人像。
  expects: 人在哪儿呢！
  question: 我胳膊都举木了。
  doubt: 全车都帮我找人。
  agreement: 咱得对得起作品。
  silence: 电话一直没断。
- part: body
  say: 媳妇说高处角度好，让我下车，进小区，上五楼。巧了，那门我的钥匙能开！
  expects: 那是您家！
  question: 我是倒着上的楼。
  doubt: 一拧就开了。
  agreement: 我还夸她会选景。
  silence: 进了屋接着调。
- part: body
  say: 我说这儿可一点都看不见你了。她说：没事，意境有了。退到床边，蹲下。
  expects: 蹲下干吗？
  question: 她那边正喝奶茶。
  doubt: 我都听见吸管响了。
  agreement: 艺术讲究留白。
  silence: 这一步我明白。
- part: body
  say: 低机位显腿长啊！我干脆趴下了。她说：好！结婚这么些年，就这回位置对了。
  expects: 可算夸您了。
  question: 我脸都贴着地板了。
  doubt: 我眼泪都快下来了。
  agreement: 功夫不负有心人。
  silence: 我就等按快门了。
- part: punch
  say: 媳妇说：别动，手机放下，往左看。瞧见那盆袜子了吗？洗吧。
  expects: 给您押回来了！
asides:
- ask:
  - 用什么拍
  - 什么相机
  answer: 用手机，媳妇说相机落我手里可惜。
- ask:
  - 哪个公园
  - 在哪儿拍
  answer: 城北那个，有湖有桥，地方宽绰。
- ask:
  - 怎么不自拍
  - 让她自己拍
  answer: 她自拍挺好，叫我是想给我个机会。
- ask:
  - 学过摄影
  - 报班
  answer: 看过教程，就记住一句：听模特的。
- ask:
  - 拍了多少张
  - 拍了几张
  answer: 存了八百张，有一半是我的手指头。
- ask:
  - 修图
  - 美颜
  answer: 找人修过，人家说这得重画。
- ask:
  - 没摔着
  - 不危险
  answer: 没摔，我在家退让惯了。
- ask:
  - 结婚几年
  - 结婚多久
  answer: 七年，能看的照片还是结婚证那张。
- ask:
  - 穿的什么
  - 什么衣服
  - 穿裙子
  answer: 媳妇穿了件红大衣，多远都好找。
- ask:
  - 变焦
  - 广角
  - 拉镜头
  answer: 我说能调镜头，媳妇说走出来的才自然。
- ask:
  - 怎么联系
  - 听得见吗
  - 怎么指挥
  answer: 我戴着耳机通电话，全程听指挥。
- ask:
  - 媳妇漂亮
  - 媳妇好看
  - 长什么样
  answer: 媳妇本人挺好看，一经我手就不好说了。
- ask:
  - 媳妇干什么的
  - 媳妇工作
  - 媳妇职业
  answer: 媳妇是调度员，说话就爱带方向。
- ask:
  - 门票
  - 多少钱
  - 花钱吗
  answer: 门票五块一位，我那张用得不太充分。
