title: 老样子
topics:
- 社恐
- 内向
- 怕生
- 不爱说话
- 社交恐惧
- 脸皮薄
beats:
- part: opening
  say: 我社恐，最怕老板记住我。可楼下早点铺，第二回就问：老样子？
  expects: 多亲切呀。
  question: 老板特别热情。
  doubt: 我当时汗就下来了。
  agreement: 亲切得我想搬家。
  silence: 要命的在后头。
- part: bridge
  say: 老板记错人了。我爱吃甜豆浆，他端来一碗豆腐脑，双份辣椒。
  expects: 您说一声啊。
  question: 我一点辣不能沾。
  doubt: 红得都看不见脑。
  agreement: 他还挺得意。
  silence: 我鼓足了勇气。
- part: body
  say: 我张了张嘴，说：谢谢。这一谢，吃了两年。
  expects: 两年哪！
  question: 我天天吃一碗。
  doubt: 胃药都办会员了。
  agreement: 礼貌是做到了。
  silence: 也想过办法。
- part: body
  say: 我绕道走过一天。第二天老板当着全屋喊：昨天怎么没来？我再没敢缺勤。
  expects: 比上班还严。
  question: 一屋子人全回头看我。
  doubt: 出差我都先请假。
  agreement: 全勤就这么来的。
  silence: 有天我发现个事。
- part: body
  say: 墙角有位大哥，一脸生无可恋，守着碗甜豆浆，直勾勾看我的辣椒。
  expects: 跟他记反了！
  question: 那大哥也天天来。
  doubt: 咽口水我都听见了。
  agreement: 同是天涯沦落人。
  silence: 我俩一对眼神。
- part: body
  say: 我俩当时就全明白了，于是迅速低下头，又过了半年。
  expects: 倒是说话呀！
  question: 大哥也是个社恐。
  doubt: 对视已经很累了。
  agreement: 默契是有了。
  silence: 总得有人主动。
- part: body
  say: 我每天往他那边挪一个凳，他也挪。开春，我们在中间那桌会师了。
  expects: 够不容易的。
  question: 我俩还退回去过两回。
  doubt: 一共六个凳子。
  agreement: 跟修隧道似的。
  silence: 行动开始了。
- part: body
  say: 老板一转身，我推碗，他接碗，一秒换完。那口豆浆，甜得我直掉泪。
  expects: 跟接头似的。
  question: 我俩一个字没说。
  doubt: 一滴都没洒。
  agreement: 大哥也哭了。
  silence: 好日子没几天。
- part: body
  say: 老板看见了，一拍脑门：记反了呀！怎么不早说？明天给你们改过来！
  expects: 这不挺好吗？
  question: 老板嗓门特别大。
  doubt: 我俩差点钻桌子。
  agreement: 我也以为熬到头了。
  silence: 第二天一早。
- part: body
  say: 老板真改了，豆浆给我，辣的给他。我刚拿起勺，大哥习惯性地把碗推过来了。
  expects: 别换了！
  question: 他手比脑子快。
  doubt: 推完他脸就白了。
  agreement: 练得太熟了。
  silence: 碗都到跟前了。
- part: body
  say: 人家都推过来了，我好意思不接吗？他看我接了，也不好意思要回去。
  expects: 又吃反了！
  question: 我俩含着泪吃的。
  doubt: 谁也没抬头。
  agreement: 都是体面人。
  silence: 老板全看在眼里。
- part: punch
  say: 老板乐了：嗨，原来没记错呀！得，往后还是老样子！我俩说：谢谢。
  expects: 又得两年！
asides:
- ask:
  - 多少钱
  - 一碗多少
  answer: 一碗四块，胃药三十八。
- ask:
  - 写纸条
  - 发消息
  answer: 纸条写过，递的时候改擦嘴了。
- ask:
  - 叫外卖
  - 在家吃
  answer: 外卖得接电话，那还不如吃辣椒。
- ask:
  - 大哥叫什么
  - 他是谁
  answer: 不知道叫什么，我们的交情不靠这个。
- ask:
  - 跟我说话
  - 怎么这么能说
  answer: 跟您这几句，我在家练了半个月。
- ask:
  - 上班怎么办
  - 什么工作
  answer: 我看仓库，跟箱子处得都不错。
- ask:
  - 店在哪儿
  - 哪家店
  answer: 就在单元门口，出门必经，躲不开。
- ask:
  - 剩下
  - 不吃不就
  answer: 剩过一口，老板过来问了我十分钟。
- ask:
  - 老板多大
  - 老板啥样
  - 老板姓啥
  answer: 老板五十来岁，嗓门能叫醒三栋楼。
- ask:
  - 搬家
  - 搬走
  - 换个地方住
  answer: 想过搬家，可那得跟房东说话。
- ask:
  - 挑出来
  - 辣椒撇了
  - 不吃辣椒
  answer: 不敢往外挑，老板会以为今天的不香。
- ask:
  - 几点去
  - 几点吃
  - 早上几点
  answer: 每天七点整，晚一分钟老板就往门口望。
- ask:
  - 打包
  - 带走
  - 带回去
  answer: “打包”俩字我排练过，一直没上演。
- ask:
  - 从小就怕
  - 一直社恐
  - 小时候
  answer: 打小就这样，老师叫错名字，我答应了六年。
