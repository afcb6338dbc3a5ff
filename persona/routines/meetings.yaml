title: 就等他点头
topics:
- 开会
- 会议
- 例会
- 会议室
- 汇报
beats:
- part: opening
  say: 我们单位开会，多大的事，都得等我点头。
  expects: 您是领导？
  question: 我的职务是办事员。
  doubt: 我自己也纳闷。
  agreement: 全凭一条脖子。
  silence: 这里头有个缘故。
- part: bridge
  say: 我一听人念稿就犯困，脑袋一栽一栽的。老板说：看，就他听进去了。
  expects: 那是睡着了！
  question: 我眼皮留着一条缝。
  doubt: 口水我都收得住。
  agreement: 这是童子功。
  silence: 后来就传神了。
- part: body
  say: 仨方案，我在最长的那个上点了头。公司照着一办，挣了八百万。
  expects: 蒙上了！
  question: 方案内容我至今不知道。
  doubt: 财务也数了两遍。
  agreement: 觉没白睡。
  silence: 名声这就起来了。
- part: body
  say: 同事汇报前都来打点我：一杯热牛奶，一个靠枕，还问空调凉不凉。
  expects: 这是哄睡呢。
  question: 他们管这叫沟通。
  doubt: 毯子我都收仨了。
  agreement: 都是懂业务的。
  silence: 也有出岔子的时候。
- part: body
  say: 有天我落枕，歪着脖子看了主任一上午。他散会就把多报的车费退了。
  expects: 还破案了！
  question: 他一共退了四百六。
  doubt: 我一个字都没问。
  agreement: 膏药钱算值了。
  silence: 动静还有更大的。
- part: body
  say: 跟客户谈价，我睡沉了，咣，脑门砸桌上了。人家说：别这样，再让两成！
  expects: 以为您磕头呢！
  question: 桌子没事。
  doubt: 包还在这儿呢。
  agreement: 那单是硬碰下来的。
  silence: 老板都看在眼里。
- part: body
  say: 老板一感动，专门开会研究给我涨工资，说老规矩，我点头就算过。
  expects: 这还不容易？
  question: 一涨就是三千。
  doubt: 红头文件都打了。
  agreement: 我也当是稳了。
  silence: 坏就坏在这儿。
- part: body
  say: 一听是钱，我哪儿还困哪！腰杆笔直，眼珠锃亮，从头到尾纹丝没动。
  expects: 您倒是点哪！
  question: 我光顾着算账了。
  doubt: 入职以来头回醒着。
  agreement: 那稿写得真好。
  silence: 屋里可就僵住了。
- part: body
  say: 我醒过味儿来，赶紧一通猛点。老板说：别勉强，你真同意的时候带呼噜。
  expects: 他还听这个！
  question: 我点了二十多下。
  doubt: 他听了三年了。
  agreement: 老板是真懂我。
  silence: 我想装都来不及。
- part: body
  say: 老板眼圈红了：给钱都不动心，是我俗了。他掏出一份四十页的稿子。
  expects: 又是什么呀？
  question: 那稿子印得密密麻麻。
  doubt: 拿夹子都夹不住。
  agreement: 我一看厚度就踏实。
  silence: 人家开口就念。
- part: body
  say: 刚念到“首先”，我那觉就来了。醒来全场起立鼓掌，说我点了六十多下。
  expects: 您同意什么了？
  question: 我睡了一个半钟头。
  doubt: 秘书画着正字呢。
  agreement: 那一觉是真香。
  silence: 我还纳闷呢。
- part: punch
  say: 我一看稿子封皮：关于该同志只要荣誉、永不涨薪的决定。
  expects: 这回带呼噜了！
asides:
- ask:
  - 什么单位
  - 做什么工作
  answer: 做办公家具的，椅子尤其舒服。
- ask:
  - 一天几个会
  - 多久开一次
  answer: 上午俩，下午俩，比我在家睡得整。
- ask:
  - 坐哪儿
  - 什么位置
  answer: 老板正对面，暖气边上。
- ask:
  - 晚上不睡
  - 为什么困
  answer: 晚上睡不着，家里没人念稿。
- ask:
  - 喝咖啡
  - 喝茶
  answer: 喝过一回，那天公司什么也没定下来。
- ask:
  - 工资多少
  - 挣多少
  answer: 一个月五千，按醒着的钟点算不低。
- ask:
  - 没人发现
  - 同事知道吗
  answer: 同事心里有数，都轻拿轻放。
- ask:
  - 会议记录
  - 记笔记
  answer: 记，头仨字是字，后头是一条线。
- ask:
  - 多少人开会
  - 几个人开
  - 单位多少人
  answer: 开会二十来人，就我最投入。
- ask:
  - 发言
  - 让你说话
  - 问你意见
  answer: 我从不发言，老板说这叫贵人语迟。
- ask:
  - 梦话
  - 做梦
  - 口水
  answer: 我睡相好，梦里也在开会，两不耽误。
- ask:
  - 老板多大
  - 老板姓啥
  - 老板什么人
  answer: 老板姓郑，五十多岁，念稿不带起伏。
- ask:
  - 干了几年
  - 来了多久
  - 工龄
  answer: 来了五年，感觉一闭眼就过去了。
- ask:
  - 一个会多久
  - 开多长时间
  - 会长吗
  answer: 一个会一个半钟头，正好一个睡眠周期。
