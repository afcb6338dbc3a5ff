title: 海边库存
topics:
- 朋友圈
- 点赞
- 发动态
- 晒照片
- 人设
beats:
- part: opening
  say: 您看我朋友圈，天天在海边。其实我就去过一回，三天。
  expects: 那怎么天天发？
  question: 我是前年夏天去的。
  doubt: 车票我还留着。
  agreement: 看着滋润吧。
  silence: 这里有门道。
- part: bridge
  say: 我一气儿拍了两千张，回来省着发，一天一张，跟吃药似的。
  expects: 这是囤货呀。
  question: 我带了十二件衬衫。
  doubt: 手机都拍烫了。
  agreement: 过日子得细。
  silence: 就是有个毛病。
- part: body
  say: 腊月里我还光着膀子发“今日份阳光”，发完接着擦鼻涕。
  expects: 季节不管了？
  question: 我在屋里裹着棉被呢。
  doubt: 定位我都改了。
  agreement: 要的就是毅力。
  silence: 点赞倒是多了。
- part: body
  say: 我一看评论，没人理我，全在问：后头那大爷是谁？
  expects: 哪儿来的大爷？
  question: 那大爷戴着顶草帽。
  doubt: 我也是才发现。
  agreement: 群众眼睛真尖。
  silence: 我赶紧翻库存。
- part: body
  say: 两千张，一千八有他。我在前头看海，他在后头啃玉米。
  expects: 比您还上镜。
  question: 就那么一片沙滩。
  doubt: 裁都裁不掉。
  agreement: 啃得是真香。
  silence: 这就成连载了。
- part: body
  say: 大伙儿天天追：都仨月了，大爷这根玉米快吃完了吧？
  expects: 操的什么心。
  question: 照片我是按顺序发的。
  doubt: 还有人数粒儿。
  agreement: 比追剧还上心。
  silence: 有天出事了。
- part: body
  say: 我发了张单人的，底下炸了：大爷呢？你把大爷怎么了？
  expects: 您倒成嫌犯了。
  question: 那会儿他去扔玉米棒了。
  doubt: 我妈都来电话了。
  agreement: 感情处出来了。
  silence: 我连夜补一张。
- part: body
  say: 后来我一露脸就有人留言：劳驾往边上点，挡着了。
  expects: 这是谁的朋友圈？
  question: 留言的是我领导。
  doubt: 还有三十个赞。
  agreement: 我也挺识趣。
  silence: 可库存有限哪。
- part: body
  say: 有大爷的快发完了，我只好请假回海边，专程找他补货。
  expects: 还真去啊！
  question: 我坐了一宿火车。
  doubt: 群众给凑的路费。
  agreement: 得对观众负责。
  silence: 还真碰上了。
- part: body
  say: 大爷一见我，扑上来就握手：可找着你了，我那边快断更了！
  expects: 他也发呀？
  question: 他还戴着那顶草帽。
  doubt: 他也蹲我好几天。
  agreement: 跟亲人似的。
  silence: 他掏出手机。
- part: body
  say: 敢情大爷也只来过三天，也囤了两千张，张张后头有我。
  expects: 同行啊！
  question: 大爷也是一天发一张。
  doubt: 我一张张看的。
  agreement: 我总算有观众了。
  silence: 我忙看评论。
- part: punch
  say: 大爷说，他那些老伙计天天问：后头那小子，肚子吸了两年，还不喘气？
  expects: 也有人替您操心！
asides:
- ask:
  - 哪个海边
  - 去的哪儿
  answer: 北边一个小海滩，我发得比较像南边。
- ask:
  - 花了多少
  - 多少钱
  answer: 一千二，摊到每天比公交还便宜。
- ask:
  - 谁给你拍的
  - 谁拍的
  answer: 三脚架，别人坚持不了三天。
- ask:
  - 多少好友
  - 多少赞
  answer: 好友五百，铁定点赞的有我和我妈。
- ask:
  - 同事不知道
  - 不露馅吗
  answer: 同事都知道，一般看着我发。
- ask:
  - 图什么
  - 为什么发
  answer: 日子过得一般，总得让手机过好点。
- ask:
  - 下海了吗
  - 游泳了吗
  answer: 没顾上，听说那水不错。
- ask:
  - 修图吗
  - 用滤镜吗
  answer: 修，海平线都让我修出腰了。
- ask:
  - 配什么字
  - 文案
  - 写什么话
  answer: 配的都是“说走就走”，发的时候在挤公交。
- ask:
  - 几点发
  - 啥时候发
  - 每天几点
  answer: 每天早八点发，比打卡还准。
- ask:
  - 跟谁去的
  - 一个人去
  - 自己去的
  answer: 我自己去的，带的衣服比较多。
- ask:
  - 定位
  - 位置怎么
  - 显示地点
  answer: 定位我不开，就写“在路上”。
- ask:
  - 海鲜
  - 吃的什么
  - 吃了啥
  answer: 就点了一只螃蟹，拍了六十个角度。
- ask:
  - 大爷多大
  - 大爷年纪
  - 大爷几岁
  answer: 大爷看着七十上下，牙口是真好。
