title: 死期
topics:
- 省钱
- 存钱
- 攒钱
- 节约
- 抠门
beats:
- part: opening
  say: 我省钱省不住，存哪儿都能取出来。后来我找着个好地方：借给大奎。
  expects: 大奎是谁？
  question: 大奎是我发小，住后街。
  doubt: 比保险柜还严。
  agreement: 这是我的独门。
  silence: 您听听人家的信誉。
- part: bridge
  say: 大奎借钱，从来不还。小学借我半块橡皮，到现在还说周转不开。
  expects: 那您还借？
  question: 这事有二十多年了。
  doubt: 街坊都能作证。
  agreement: 要的就是这个稳。
  silence: 我就认准他了。
- part: body
  say: 一发工资我就送去。银行的死期还能提前取，他这个，是真死。
  expects: 那叫没了！
  question: 我一个月送去两千。
  doubt: 一笔都没活过来。
  agreement: 踏实就踏实在这儿。
  silence: 我也有动摇的时候。
- part: body
  say: 有回我想换手机，上门取钱。他隔着门说：我不在。我心说，这安保！
  expects: 还夸呢！
  question: 我敲了半个钟头。
  doubt: 电视还响着呢。
  agreement: 一下省了五千。
  silence: 我还试过一回。
- part: body
  say: 我想去旅游，把他堵在澡堂里。他哭了十分钟，我没取成，又存了三百。
  expects: 还带揽储的！
  question: 他光着身子，没兜。
  doubt: 搓澡的都跟着哭。
  agreement: 业务就是这么硬。
  silence: 日子一长就见数了。
- part: body
  say: 三年，我攒下八万。别人问我钱在哪个行，我说：不好说，他老搬家。
  expects: 流动资金哪。
  question: 借条有一鞋盒。
  doubt: 数我记得准着呢。
  agreement: 我做梦都笑。
  silence: 谁想到出事了。
- part: body
  say: 上个月大奎来电话：兄弟，我想重新做人，钱还你。我腿都软了：出什么事了？
  expects: 这是好事啊！
  question: 他处了个好对象。
  doubt: 我也盼着是诈骗。
  agreement: 好好的人，说变就变。
  silence: 我可不能答应。
- part: body
  say: 大奎拎着钱满城堵我。他在外头砸门，我在屋里喊：我不在！
  expects: 您俩倒过来了！
  question: 我的银行卡早注销了。
  doubt: 灯我都没敢开。
  agreement: 跟他学的，现成。
  silence: 躲得了初一。
- part: body
  say: 到底让他堵在澡堂里。我抱着他的腿：哥，再宽限几天，我实在收不起呀！
  expects: 头回听说！
  question: 他连毛巾都没给我。
  doubt: 还是那个搓澡的。
  agreement: 我哭得比他真。
  silence: 人家铁了心了。
- part: body
  say: 八万块到手，我咬紧牙关，严防死守，足足花了九天。
  expects: 全花啦！
  question: 买的什么我记不清了。
  doubt: 原计划是三天。
  agreement: 已经算有长进了。
  silence: 兜里又干净了。
- part: body
  say: 我只好跟大奎借二百吃饭。月底他来要，我张嘴就说：周转不开。
  expects: 这词儿也学会了。
  question: 那二百当天就没了。
  doubt: 说得可顺了。
  agreement: 一点都没脸红。
  silence: 他盯了我半天。
- part: punch
  say: 大奎一把攥住我的手：稳！兄弟，我正攒钱结婚呢，往后工资就存你这儿！
  expects: 您也开上银行了！
asides:
- ask:
  - 有利息吗
  - 利息多少
  answer: 有，每年他请我吃碗面，我结账。
- ask:
  - 打借条
  - 有欠条
  answer: 借条有，他写得可熟了，都不用想。
- ask:
  - 怎么不存银行
  - 存定期
  answer: 银行态度太好，我一要它就给。
- ask:
  - 工资多少
  - 挣多少
  answer: 六千，在我手里跟冰棍一个寿命。
- ask:
  - 大奎干什么的
  - 他什么工作
  answer: 跑业务的，跑得尤其好。
- ask:
  - 钱花哪儿了
  - 都买什么
  answer: 净是打折的，越省越没钱。
- ask:
  - 家里知道吗
  - 家里同意
  answer: 我妈知道，说总比搁我手里强。
- ask:
  - 攒钱干什么
  - 为什么存钱
  answer: 想买房，目前看中了一个门把手。
- ask:
  - 他跑了
  - 不怕跑吗
  - 跑路
  answer: 大奎跑不远，整条后街都惦记着他。
- ask:
  - 大奎花哪
  - 他拿钱干啥
  - 他借钱干吗
  answer: 他拿去干什么我不问，储户不干涉经营。
- ask:
  - 告他
  - 起诉
  - 打官司
  answer: 不能告，告赢了钱不就回来了吗？
- ask:
  - 交给你妈
  - 让你妈管
  - 给父母管
  answer: 交给我妈试过，我一喊饿她就给。
- ask:
  - 存钱罐
  - 保险柜
  - 锁起来
  answer: 存钱罐我砸过五个，罐钱比存的多。
- ask:
  - 跟别人借
  - 还欠谁
  - 别的债主
  answer: 别人早不借他了，我是独家。
