# What a party says out of character.
needs_company:
  zh: 接包袱得三个人以上：把我拉进群里，或者在浏览器里开。一个人可以玩 /games。
  en: A party needs three people, in a group or in browsers. /games has others for one.
bad_options:
  zh: "后面可以跟轮数（最多 {most}）和“不限时”，比如 /party{at} 8 不限时"
  en: "It takes a number of rounds (at most {most}) and “untimed”, such as /party{at} 8 untimed"
already_on:
  zh: 这一场还没完，接着来。要散场用 /end{at}。
  en: A party is already on. /end{at} ends it.
called_off: {zh: 这场不开了。, en: The party is off.}
rules:
  zh: |-
    🎭 接包袱
    我出上句，大家悄悄写下句，我也写一个混在里头。不记名投票，一票一分，头名再加两分。
  en: |-
    🎭 接包袱
    I give a set-up, and everyone secretly writes what follows. Mine is hidden among them. Each vote is a point, and the winner gets two more.
studied:
  zh: 得胜的词儿会以化名留作研究和训练。不参加研究也照样能玩。
  en: Winning lines are kept under a pseudonym for research and training. You can decline and still play.
decline: {zh: 不参加研究, en: Decline}
seated: {zh: "入座 {count} 位：{names}", en: "{count} seated: {names}"}
and_others: {zh: "{names}等 {count} 位", en: "{names} and others, {count} in all"}
too_few: {zh: "凑够 {count} 位才能开锣。", en: "It takes {count} players to begin."}
full: {zh: "满座了，最多 {count} 位。您还可以投票。", en: "All {count} seats are taken. You can still vote."}
join: {zh: 入座, en: Join}
begin: {zh: 开锣, en: Begin}
joined: {zh: "{name}，里边请！", en: "Welcome, {name}!"}
leave: {zh: 我先撤, en: Drop out}
left: {zh: 不等您了，分儿给您留着，随时回来。, en: You will not be waited for. Your points stay.}
owner_only: {zh: 这得开场的那位或管理员来按。, en: "That is for whoever opened the party, or an admin."}

round_punch: {zh: "第 {round}/{rounds} 轮 · 把包袱抖出来", en: "Round {round} of {rounds}: finish the line"}
round_retort: {zh: "第 {round}/{rounds} 轮 · 您来捧一句", en: "Round {round} of {rounds}: answer as the Peng"}
how_to_answer:
  zh: 点“悄悄写”私下交卷；直接回复这条也算，就是大家看得见。
  en: Press Write to answer in private. A reply to this message counts too, but all can see it.
write: {zh: ✍️ 悄悄写, en: ✍️ Write}
enough: {zh: 不等了, en: Move on}
answered: {zh: "收到 {count} 份。", en: "{count} in. "}
waiting: {zh: "还等{names}。", en: "Waiting for {names}. "}
clock: {zh: "限时 {seconds:g} 秒。", en: "{seconds:g} seconds in all."}
stalled: {zh: 不够两份，先不计时了，有人交卷就接着来。, en: The clock has stopped until two answers are in.}
too_few_answers: {zh: 至少得有两份才能投。, en: It takes two answers to vote.}
not_kept: {zh: 这句没算上。想接着玩，就换一句。, en: "That one was not entered. To play on, send another."}
type_here: {zh: 就写在这儿，别人看不见。, en: Type your answer here. Nobody else sees it.}
received:
  zh: "收到：{text}\n再发一句就换掉它。回群里等着投票吧。"
  en: "Got it: {text}\nSend another to replace it. The vote is in the group."
not_now_lobby: {zh: 您入座了，等开锣。, en: You are seated. It has not begun yet.}
not_now_review: {zh: 这轮已经收卷了。, en: This round's answers are closed.}
not_now_voting: {zh: 这轮已经收卷了，快去投票。, en: This round's answers are closed. Go and vote.}
not_now_result: {zh: 下一轮的题还没出，稍等。, en: The next set-up is not out yet.}

heat: {zh: "第 {heat} 组，共 {heats} 组", en: "Heat {heat} of {heats}"}
final: {zh: 决赛, en: The final}
voted: {zh: "哪句最逗？已投 {count} 位。", en: "Which is funniest? {count} voted. "}
vote_cast: {zh: "投了 {number} 号。", en: "You voted for {number}."}
vote_closed: {zh: 这组已经投完了。, en: That vote has closed.}
own_answer: {zh: 自己捧自己可不行，换一个。, en: You cannot vote for your own.}
signed: {zh: "+{points}　{text} —— {names}", en: "+{points}　{text} — {names}"}
more_entries: {zh: "还有 {count} 句，留着下回使。", en: "And {count} more."}
won: {zh: "🏆 {names}", en: "🏆 {names}"}
next: {zh: 下一轮, en: Next round}
to_curtain: {zh: 谢幕, en: Curtain call}

curtain: {zh: 🎭 谢幕, en: 🎭 Curtain call}
champion: {zh: "今晚的角儿：{names}", en: "Tonight's star: {names}"}
more: {zh: 再来五轮, en: Five more rounds}
wins: {zh: 得胜的词儿, en: Winning lines}
no_wins: {zh: 还没有谁的词儿得过头名。, en: No player's line has won yet.}
