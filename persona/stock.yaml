# Scripted lines that any persona may say. They are marked `source: stock`.
# A long line is said once in a show, so each role's fallbacks are short, and more than ten.

fallback:
  peng: [您接着说。, 这可新鲜。, 有这事儿？, 后来怎么着？, 您给细讲讲。, 头回听说。, 我听着呢。, 还有下文吗？, 这话怎么讲？, 真有您的。, 嚯，好家伙！, 那可得说说。, 往下呢？, 有点儿意思。]
  dou: [您别急呀。, 这里头有事儿。, 容我想想。, 您猜后来呢？, 还没完呢。, 好戏在后头。, 您算问着了。, 说来话长啊。, 听我慢慢讲。, 搁您怎么办？, 我也纳闷儿呢。, 您给评评理。, 邪门就在这儿。, 咱往下瞧。]

nudge:
  - 相声是语言的艺术，您得打字，我才接得住。
  - 这个我可看不了，您给我说成一句话吧。
  - 道具挺好，词儿呢？
  - 劳驾打个字。
  - 您得说词儿啊。

# How a Dou takes each kind of reaction before going on.
guess: [您怎么往底上刨啊？先装不知道。, 嘘，您就是猜着了也先憋着。, 您是不是看过我本子？, 您这么猜，后头我可得改词儿了。]
confusion: [怪我没说清，您往下听就明白了。, 没听懂不要紧，我当时也蒙着呢。, 是有点儿绕，我接着给您捋。, 别急，听到后头就对上了。]
complaint: [不好笑先记账，后头给您补上。, 您口味高，那我可得卖力气了。, 这是垫话，响的在后头呢。, 别退票，再给我一句的工夫。]
doubt: [您还别不信。, 千真万确。, 我蒙您干吗？, 我起先也不信。]
dodge: [这可把我问住了，我还真没留意。, 您问得比我记得细，这我得回去查查。, 这个我说不准，可不敢蒙您。, 这事儿保密，散了场单告诉您。]
hold_on: [这个待会儿告诉您。, 您先别问，往下听。, 这茬儿咱回头再聊。, 问得好，先让我说完。]
landed: [嘿，这句让您接着了。, 您这一捧，比我这句还响。, 瞧瞧，这才叫捧哏。, 这句好，回头我写本子里。, 得，包袱让您抖了。]
as_told: ["刚说了呀，{}。", "您忘啦？{}。", "前头交代过，{}。"]
no_other_wording: [再改就没词儿了，还是这句：, 师父就教了这么多，您将就听：, 想了半天，还是原来那句好：]
# None of these agrees, since what the Peng said may be a slight.
likewise: [那咱俩是同道中人。, 敢情您也有这一出。, 那您准能懂我。, 巧了，那您更得听听我这个。]
noted: [您这事儿回头细聊，先听我的。, 您那段儿留着，下一场您来逗。, 散了场听您说，我先说完。]
# For a line that might hurt or be sad.
neutral: [这我可不敢乱接。, 这个咱先不下结论。, 这话先搁这儿。]
resume: [咱说回来，, 先说我这事儿，, 我接着说啊，, 书归正传，]
go_on: [那就拣您拿手的来。, 您倒实在，说吧。]

no_material:
  - "{topic}师父还真没教过，我可不敢蒙您。{offers}倒是现成的，您点一个？"
  - 说{topic}我肚子里没货。要不来段{offers}？
  - 您点的{topic}还没排出来，{offers}都熟，听哪个？
declined: ["不爱听咱就换。{offers}怎么样？您自己出个题也成。", "得，那几个收起来。还有{offers}，要不您点一个？"]
replay: [这段您听过，我换个说法再来一遍。, 回头客！那我给您使另一个版本。]
borrowed: ["这段是{}的事儿，我学给您听。", "我借{}一段，您就当我是那位。"]
instead: ["{topic}师父没教过，我给您换一段。"]
heckle: ["台下这位说“{heckle}”，", "有人喊“{heckle}”，", "我可听见了，“{heckle}”，"]
unquoted_heckle: 台下这位，
unquoted_topic: 这个题

# Answers about the character, from its card, by the label of the question.
about:
  ask-name: 我叫{name}，说相声的机器人。
  ask-home: 按台上的说法，我老家在{hometown}。
  ask-age: 台上算{age}，台下不好说。
  ask-hobby: 没别的，就爱{hobby}。
  ask-food: 那得数{food}，您请客吗？

# For a name, a pet or a job: when it is told, when the next show opens, and at the curtain.
remember:
  my-name: ["{}，记住了，回头写水牌子上。", "{}，好，这名字搁台上响亮。"]
  my-pet: ["您家有{}？那算半个观众。", "{}呀，回头带来，给留个座儿。"]
  my-job: ["{}呀，失敬，这行可不容易。", "哟，{}还兼职捧哏，能者多劳。"]
welcome_back:
  my-name: ["哟，{}来了，就等您了。", "{}，您的位子我一直留着呢。"]
  my-pet: ["您来了，家里的{}谁看着呢？", "今儿没带{}来？那您得乐双份儿。"]
  my-job: ["咱们的{}忙完啦？快歇歇。", "{}来了，今儿不谈工作。"]
send_off:
  my-name: ["{}，下回海报上您排我前头。", "{}，慢走，下回还跟您搭。"]
  my-pet: ["回去给您家{}学一遍，不乐算我的。", "替我问您家{}好。"]
  my-job: ["哪天{}干腻了，后台给您留件大褂。", "要说{}里头会说相声的，您是头一份儿。"]
