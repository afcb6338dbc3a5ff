# What crosstalk says out of character. Traditional Chinese is converted from `zh`.
start:
  zh: |-
    咱俩说段相声吧！
    逗哏：讲故事、抖包袱，想说什么说什么。
    捧哏：接话、追问、拆台，三五个字就行。
    您挑一个，另一个归我。直接开口也行，那您就是逗哏。
  en: |-
    Let's do crosstalk (相声), in Chinese.
    The Dou (逗哏) leads: tells the story and the jokes.
    The Peng (捧哏) feeds: asks, doubts and punctures, in a few words.
    Pick one and I take the other. Or just start talking, and you are the Dou.
group_help:
  zh: 群里要回复我的消息，或者用 /say{at} 说台词。其他人都是观众：按钮叫好，/heckle{at} 起哄，/vote{at} 点题。
  en: In a group, reply to my message or use /say{at}. Everyone else is the audience, who can cheer, /heckle{at} and /vote{at}.
you_are:
  zh: "{who}是{part}。"
  en: "{who}: {part}."
you:
  zh: 您
  en: You
dou:
  zh: 逗哏
  en: Dou (逗哏)
peng:
  zh: 捧哏
  en: Peng (捧哏)
third:
  zh: 腻缝
  en: third voice (腻缝)
your_turn:
  zh: 您先开口，说件事儿就行，我给您捧着。
  en: You start. Tell me about anything.
turn:
  zh: "👉 轮到{who}（{part}）：回复这条消息。"
  en: "👉 {who}, as {part}: reply to this message."
take_turns:
  zh: "👉 轮到{who}（{part}）。往后您二位轮着来：回复我的任何一条消息，或者用 /say{at}，我就不插嘴了。"
  en: "👉 {who}, as {part}. Then take turns: reply to any message of mine, or use /say{at}. I will keep quiet."
seat_taken:
  zh: "{part}已经是{who}了。"
  en: "{who} is already the {part}."
seat_freed:
  zh: "{who}下台了，{part}的位子空出来了。"
  en: "{who} has left the stage, so the {part} is free."
performers_only:
  zh: 这得台上的演员或者管理员说了算。
  en: Only performers and admins can do that.
take_a_part:
  zh: 想上台，先用 /dou 或 /peng 挑个角色。
  en: To go on stage, take a part with /dou or /peng.
thanks:
  zh: 谢谢您捧场！再来一段？
  en: Thank you! Another?
show_over:
  zh: 这一场已经谢幕了。再来一段？
  en: That show is over. Another?
open_with:
  zh: 就用这句开场
  en: Open with that line
held:
  zh: 递上去了，主持人点了头才上台。
  en: Sent up. It goes on stage if the host approves.
too_many_held:
  zh: 主持人手里的条子满了，您稍等再递。
  en: The host has too many to read; try again soon.
removed:
  zh: 撤下来了。
  en: Removed.
heckle_noted:
  zh: 听见了，等台上说完这句就接。
  en: Heard. It will be answered after the next line.
heckle_waiting:
  zh: 前一位的茬儿还没接上，您稍等。
  en: Another heckle is waiting; try again after the next line.
show_full:
  zh: "一场最多 {limit} 句，该谢幕了。"
  en: "A show holds {limit} lines, so here is the curtain."
topic:
  zh: 这段说{topic}。
  en: "Topic: {topic}."
nothing_to_retry:
  zh: 我还没有能重说的话。
  en: I have no line to take again.
nothing_to_undo:
  zh: 没有能撤回的话。
  en: There is no line to take back.
undone:
  zh: 撤回了“{text}”，您重说。
  en: "Took back “{text}”. Say it anew."
curtain:
  zh: 🎬 本场结束。/transcript 看全文。
  en: 🎬 Curtain. /transcript has the whole show.
best_line:
  zh: "全场最佳（{cheers} 个好）：{text}"
  en: "Best received ({cheers} cheers): {text}"
scripted:
  zh: ※ 含预先写好的词儿，不全是现编的。
  en: "※ Wholly or partly scripted, not generated."
from_repertoire:
  zh: （这段是预先写好的本子。）
  en: (This piece is scripted.)
personas:
  zh: 想跟谁搭档？
  en: Who shall I be?
persona_set:
  zh: "{name}来了：{voice}"
  en: "I am now {name}: {voice}"
hints:
  zh: 可以这么接：
  en: "You could say:"
cheered:
  zh: "好！×{cheers}　噫～×{boos}"
  en: "好！×{cheers}  噫～×{boos}"
applause:
  zh: "📣 本场：好！×{cheers}　噫～×{boos}"
  en: "📣 This show: 好！×{cheers}  噫～×{boos}"
line_applause:
  zh: "“{text}” 好！×{cheers}　噫～×{boos}"
  en: "“{text}” 好！×{cheers}  噫～×{boos}"
already_reacted:
  zh: 这句您已经表过态了。
  en: You have already reacted to this line.
ballot:
  zh: 下一段说什么？投票之后，/topic{at} 开演。
  en: "Vote on the next topic; /topic{at} then plays it."
ballot_full:
  zh: 候选的题目满了，从里面挑一个吧。
  en: The ballot is full. Vote for one of these.
runner_up:
  zh: 票最多的题目我肚子里没货，那就说排在后头的“{topic}”。
  en: I have nothing on the winning topic, so “{topic}” plays.
voted:
  zh: "“{topic}”现在 {votes} 票。"
  en: "“{topic}” has {votes} votes."
study:
  zh: 🔬 本场参与一项对比研究：台词和评分会以化名保存。不想参加就点“不参加”，您的记录会删掉，照样能玩。
  en: 🔬 This show is part of a study. Its lines and ratings are kept under pseudonyms. If you decline, your data is erased and you can still play.
declined:
  zh: 好，您的演出不参加研究，先前的台词和评分也删了。
  en: Your shows are now left out of the study, and your earlier lines and ratings are erased.
declined_watching:
  zh: 您已退出研究：先前的记录删了，往后的也不算在内。
  en: You have left the study. Your earlier data is erased, and none is counted from now on.
left_study:
  zh: "🔬 有 {count} 位观众退出了研究，其他人照常。"
  en: "🔬 {count} of the audience left the study, which goes on with the others."
rate:
  zh: 给这场打个分吧（0 到 5）：
  en: "Please rate this show (0 to 5):"
rated:
  zh: 记下了，谢谢！
  en: "Noted, thank you."
quality:
  zh: 整体
  en: Quality
humour:
  zh: 好笑
  en: Humour
coherent:
  zh: 连贯
  en: Coherent
risky:
  zh: 冒犯
  en: Offensive
take_dou:
  zh: 我来逗哏
  en: 我来逗哏 (lead)
no_previous:
  zh: 这儿没有更早的一场。
  en: There is no earlier show here.
take_peng:
  zh: 我来捧哏
  en: 我来捧哏 (feed)
take_third:
  zh: 我来腻缝
  en: 我来腻缝 (third)
take_random:
  zh: 随机
  en: 随机 (random)
hint:
  zh: 提词
  en: 提词 (hint)
decline:
  zh: 不参加
  en: Decline
best_as_peng:
  zh: "🏅 今儿您捧得最好的一句：“{text}”"
  en: "🏅 Your best line tonight: “{text}”"
encore:
  zh: 返个场
  en: 返个场 (encore)
see_programme:
  zh: 节目单
  en: 节目单 (programme)
programme:
  zh: "节目单：一共 {count} 段，这儿听过 {heard} 段。挑一类："
  en: "The programme has {count} routines, and this chat has heard {heard}. Pick a kind:"
programme_part:
  zh: "{category}：点一段就开演，✓ 是听过的。"
  en: "{category}: tap one to play it. ✓ marks those heard."
more:
  zh: 还有 ▸
  en: More ▸
all_categories:
  zh: ◂ 别的类
  en: ◂ Other kinds
take_away:
  zh: 录成音频
  en: Get it as audio
category_work:
  zh: 职场
  en: Work
category_study:
  zh: 校园
  en: Study
category_family:
  zh: 家里
  en: Family
category_love:
  zh: 婚恋
  en: Love
category_places:
  zh: 出门
  en: Places
category_food:
  zh: 吃喝
  en: Food
category_hobbies:
  zh: 爱好
  en: Hobbies
category_festivals:
  zh: 过节
  en: Festivals
category_trends:
  zh: 时兴
  en: Trends
category_history:
  zh: 文史
  en: History
category_science:
  zh: 科学
  en: Science
category_health:
  zh: 身体
  en: Health
category_daily:
  zh: 过日子
  en: Daily life
category_other:
  zh: 其他
  en: Other
