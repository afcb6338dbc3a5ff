# What the bot says out of character. Traditional Chinese is converted from `zh`.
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
  zh: 群里要回复我的消息，或者用 /say 说台词。其他人都是观众：按钮叫好，/heckle 起哄，/vote 点题。
  en: In a group, reply to my message or use /say. Everyone else is the audience, who can cheer, /heckle and /vote.
terminal:
  zh: /help 看命令，/quit 退出。带 ※ 的是预先写好的词儿。
  en: /help lists commands and /quit leaves. ※ marks scripted lines.
unknown:
  zh: 没有这个命令，/help 里都写着。
  en: No such command. See /help.
failed:
  zh: 这句我没接住，劳驾再说一遍。
  en: I could not handle that one. Please try again.
you_are:
  zh: "{who}是{part}。"
  en: "{who}: {part}."
you:
  zh: 您
  en: You
friend:
  zh: 这位朋友
  en: A friend
bot:
  zh: 机器人
  en: bot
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
seat_taken:
  zh: "{part}已经是{who}了。"
  en: "{who} is already the {part}."
seat_freed:
  zh: "{who}下台了，{part}的位子空出来了。"
  en: "{who} has left the stage, so the {part} is free."
groups_only:
  zh: 这个得在群里玩。
  en: That is for groups.
performers_only:
  zh: 这得台上的演员或者管理员说了算。
  en: Only performers and admins can do that.
admins_only:
  zh: 这得管理员说了算。
  en: Only admins can do that.
take_a_part:
  zh: 想上台，先用 /dou 或 /peng 挑个角色。
  en: To go on stage, take a part with /dou or /peng.
thanks:
  zh: 谢谢您捧场！再来一段？
  en: Thank you! Another?
heckle_noted:
  zh: 听见了，等台上说完这句就接。
  en: Heard. It will be answered after the next line.
heckle_waiting:
  zh: 前一位的茬儿还没接上，您稍等。
  en: Another heckle is waiting; try again after the next line.
no_show:
  zh: 还没开场呢。/dou 或 /peng 开一段。
  en: No show is on. Start one with /dou or /peng.
needs_text:
  zh: "后面得跟上内容，比如：/{command} 今天真热"
  en: "Add some text, such as: /{command} 今天真热"
too_long:
  zh: "太长了，最多 {limit} 个字。这句没记上，拆开说吧。"
  en: "Too long: the limit is {limit} characters. It was not recorded."
show_full:
  zh: "一场最多 {limit} 句，该谢幕了。"
  en: "A show holds {limit} lines, so here is the curtain."
slow_down:
  zh: 您慢点儿，前面的我都记下了，先接最后这句。
  en: Not so fast. I have noted those lines and will answer the last.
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
forgotten:
  zh: 这个聊天的记录全删了。
  en: Everything stored for this chat is erased.
ratings_forgotten:
  zh: 您的评分已删除。全群的记录只有管理员能删。
  en: Your ratings are erased. Only admins can erase the group's data.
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
already_reacted:
  zh: 这句您已经表过态了。
  en: You have already reacted to this line.
gone:
  zh: 这个按钮已经过期了。
  en: That button has expired.
ballot:
  zh: 下一段说什么？投票之后，/topic 开演。
  en: "Vote on the next topic; /topic then plays it."
ballot_full:
  zh: 候选的题目满了，从里面挑一个吧。
  en: The ballot is full. Vote for one of these.
voted:
  zh: "“{topic}”现在 {votes} 票。"
  en: "“{topic}” has {votes} votes."
care:
  zh: |-
    先不说相声了。听到你这么说，我很在意，你一定撑得很辛苦。我只是个程序，请现在就找一位信任的人聊聊，或者拨打心理援助热线：中国大陆 12356，台湾 1925，香港 2896 0000。如果眼下有危险，请马上拨打当地急救电话。
  en: |-
    Let's stop the show for a moment. I'm sorry that things are this hard. I am only a program, so please talk to someone you trust now, or find a helpline at findahelpline.com. If you are in danger, call your local emergency number.
study:
  zh: 🔬 本场参与一项对比研究：台词和评分会以化名保存。不想参加就点“不参加”，照样能演；/forget 可删除自己的评分，私聊或管理员还可删除整场。
  en: 🔬 This show is part of a study. Its lines and ratings are kept under pseudonyms. You can decline and still play; /forget erases your ratings and, in private or from an admin, the shows.
declined:
  zh: 好，这里的演出不参加研究。
  en: Shows here are now left out of the study.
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
stage_link:
  zh: "拿到这个链接的人都能看到本场演出，/stage off 可收回：\n{url}"
  en: "Anyone with this link can watch this chat's show; /stage off revokes it:\n{url}"
stage_off:
  zh: 投屏链接已收回。
  en: The projector link is revoked.
take_dou:
  zh: 我来逗哏
  en: 我来逗哏 (lead)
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

# The command menu, in order.
/dou:
  zh: 我来逗哏
  en: I play the Dou (lead)
/peng:
  zh: 我来捧哏
  en: I play the Peng (foil)
/topic:
  zh: 换个话题，如 /topic 减肥
  en: "Change the topic, such as /topic 减肥"
/swap:
  zh: 交换角色
  en: Swap roles
/hint:
  zh: 给我提个词
  en: Suggest my next line
/retry:
  zh: 这句不好，重说
  en: Have the bot take its line again
/undo:
  zh: 撤回我的上一句
  en: Take back my last line
/end:
  zh: 谢幕
  en: End the show
/transcript:
  zh: 看本场全文；/transcript 上一场 看上一场
  en: Show the transcript; /transcript previous for the last show
/persona:
  zh: 换个搭档
  en: Choose the bot's character
/script:
  zh: 听一整段，如 /script 养猫
  en: The bot plays both parts
/solo:
  zh: 听一段单口
  en: The bot tells it alone
/say:
  zh: 在群里说台词
  en: Say a line in a group
/third:
  zh: 在群里当第三位
  en: Join a group's show as the third voice
/leave:
  zh: 在群里下台
  en: Give up my part in a group
/heckle:
  zh: 在台下起哄
  en: Heckle from the audience
/vote:
  zh: 投票或提名下一个话题
  en: "Vote on the next topic, or suggest one"
/stage:
  zh: 获取投屏链接
  en: Get a projector link
/forget:
  zh: 删除这个聊天的全部记录
  en: Erase this chat's data
/help:
  zh: 怎么玩
  en: How to play
