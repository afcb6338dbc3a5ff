title: 养猫
topics:
- 养猫
- 猫咪
- 小猫
- 宠物
- 铲屎官
beats:
- part: opening
  say: 别人养猫是解闷儿，我养的这只会鉴宝，专门打假。
  expects: 猫还会这个？
  question: 它就是只普通狸花猫。
  doubt: 我起先也不信。
  agreement: 天生的本事。
  silence: 手法很简单。
- part: bridge
  say: 东西往桌上一搁，它看两眼，只要是假的，一爪子推下去。
  expects: 猫都这样！
  question: 它从来不用放大镜。
  doubt: 人家那是有根据的。
  agreement: 干脆利落。
  silence: 我给您举个例子。
- part: body
  say: 我那把祖传紫砂壶，啪！碎了一看，里头印着“微波炉适用”。
  expects: 还真是假的。
  question: 壶是从我爸那儿传的。
  doubt: 碴口还留着呢。
  agreement: 不摔都看不见。
  silence: 我还当是碰巧。
- part: body
  say: 我又摆上一罐土蜂蜜，啪！蚂蚁过来闻了闻，绕着走了。
  expects: 蚂蚁都不认。
  question: 蜜是路边花八十买的。
  doubt: 一只回头的都没有。
  agreement: 两家结论一致。
  silence: 第三回更神。
- part: body
  say: 我写完年终总结，刚搁下，它从阳台跑过来推的。
  expects: 假得都闻见了。
  question: 总结头一句是兢兢业业。
  doubt: 饭都没顾上吃。
  agreement: 这个我没申诉。
  silence: 从此我就服了。
- part: body
  say: 半个月，桌上全清了，就剩一只蓝边碗，它怎么扒拉都不掉。
  expects: 这个是真的？
  question: 碗在桌角搁了三年。
  doubt: 它围着转了好几天。
  agreement: 我心跳都快了。
  silence: 这说明什么。
- part: body
  say: 我认定那是古董，当天给猫开了六个罐头，改口叫老师。
  expects: 辈分上去了。
  question: 我看少说是明朝的。
  doubt: 我还系着餐巾伺候。
  agreement: 得尊重人才。
  silence: 我也抖起来了。
- part: body
  say: 打那儿起，老师睡床我睡地，夜里它踩我脸，我说您慢走。
  expects: 真有出息。
  question: 我指着它发财呢。
  doubt: 我还给打手电呢。
  agreement: 礼多猫不怪。
  silence: 就等着出手了。
- part: body
  say: 我请来一位行家。人家戴上白手套，一端那碗，桌子起来了。
  expects: 什么宝贝这么沉？
  question: 行家是古玩城的。
  doubt: 四条腿全离地了。
  agreement: 他也头回见。
  silence: 他趴下看了半天。
- part: body
  say: 行家说：“碗，三块。底下这层粥，倒是有年头了。”
  expects: 粘上了啊！
  question: 三年前洒的八宝粥。
  doubt: 都起包浆了。
  agreement: 敢情猫是推不动。
  silence: 我心都凉了。
- part: body
  say: 晚上我坐桌上搂着猫：“没事，我疼你，从来就不是图钱。”
  expects: 还算有良心。
  question: 椅子早让它挠散了。
  doubt: 我说得自己都哭了。
  agreement: 多感人哪。
  silence: 它盯了我两眼。
- part: punch
  say: 它慢慢抬起爪子，搭在我腰上，开始往下推。
  expects: 又鉴定出来了！
asides:
- ask:
  - 叫什么
  - 猫的名字
  answer: 叫掌柜的，叫了也不理。
- ask:
  - 哪来的
  - 多少钱买
  answer: 楼下捡的，它看了我半天才跟来。
- ask:
  - 猫几岁
  - 多大了
  answer: 三岁，在专家里算年轻的。
- ask:
  - 公的母的
  - 公猫
  answer: 公猫，留着两撇权威的胡子。
- ask:
  - 吃什么
  - 猫粮
  answer: 吃猫粮，便宜的连盆推。
- ask:
  - 摔了多少
  - 损失
  answer: 二十来件，扫帚都使秃了。
- ask:
  - 挠人
  - 抓不抓
  answer: 不挠人，就是看得人心虚。
- ask:
  - 掉毛
  - 毛多
  answer: 掉，我所有衣裳都是混纺的。
- ask:
  - 养了多久
  - 养几年了
  - 啥时养的
  answer: 养了快三年，它一直没给我转正。
- ask:
  - 跟谁学的
  - 谁教它的
  - 训练过吗
  answer: 没人教，它是自学成才，就靠手感。
- ask:
  - 猫多重
  - 猫胖吗
  - 几斤
  answer: 十二斤，说话很有分量。
- ask:
  - 收起来
  - 放柜子里
  - 锁起来
  answer: 收起来也没用，它会开柜门，上门服务。
- ask:
  - 看走眼
  - 推错过
  - 准不准
  answer: 它从不认错，东西碎了也没法上诉。
- ask:
  - 打它
  - 揍它
  - 不生气吗
  answer: 舍不得打，它一瞪眼，倒像我卖了假货。
