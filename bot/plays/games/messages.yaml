# What the word games, /daily and /score say out of character.
games:
  zh: 想玩哪个？
  en: What shall we play?
games_alone:
  zh: 想玩哪个？凑够三个人，在群里或浏览器里还能玩“接包袱”。
  en: What shall we play? With three people, in a group or in browsers, there is /party too.
you: {zh: 您, en: You}
host: {zh: "{host}：{text}", en: "{host}: {text}"}
to: {zh: "{who}：{text}", en: "{who}: {text}"}
how_in_group:
  zh: 回复这条消息抢答，或者用 /answer{at}。
  en: Race to answer by replying to this message, or with /answer{at}.
hint: {zh: 提示, en: Hint}
give_up: {zh: 认输, en: Give up}
harder: {zh: 难一点, en: Harder}
easier: {zh: 简单点, en: Easier}
end: {zh: 不玩了, en: Stop}
other_games: {zh: 玩点别的, en: Other games}
hint_given: {zh: "💡 {text}", en: "💡 {text}"}
scored:
  zh: "✓ {who} +{points}，这场共 {total} 分。"
  en: "✓ {who} +{points}, {total} so far."
sitting_points:
  zh: 这场您得了 {points} 分，/score 看等级。
  en: You scored {points}. /score shows your rank.
sitting_table: {zh: 这场的成绩：, en: "This game's scores:"}

riddle_rules:
  zh: 直接打出谜底就行。
  en: Just type the answer.
riddle: {zh: "🏮 {text}（{wanted}）{stars}", en: "🏮 {text} ({wanted}) {stars}"}
riddle_wrong: {zh: "不是这个。{wanted}。", en: "Not that. {wanted}."}
riddle_close: {zh: 挨着边儿了，再说准点儿。, en: "Close. Give just the one answer, exactly."}
riddle_initials:
  zh: "💡 {count} 个字，拼音打头的是 {initials}"
  en: "💡 {count} characters, whose pinyin begins {initials}"
riddle_answer: {zh: "谜底：{answer}", en: "The answer: {answer}"}

chain_rules:
  zh: 用我的末一个字起头，接一个四字成语。
  en: Give a four-character idiom that begins where mine ends.
chain_strict:
  zh: "第 {count} 个。请接“{character}”，只认同字。"
  en: "Link {count}. Go on from {character}: the same character only."
chain_by_sound:
  zh: "第 {count} 个。请接“{character}”（{sound}），同字两分，同音一分。"
  en: "Link {count}. Go on from {character} ({sound}): 2 points, or 1 for the same sound."
by_sound: {zh: 同音也算, en: Allow homophones}
by_character: {zh: 只认同字, en: Same character only}
chain_link: {zh: "🔗 {idiom}", en: "🔗 {idiom}"}
chain_used: {zh: 这个说过了。, en: That has been used.}
chain_no_idiom: {zh: 我的成语本子上没有这个。, en: I do not know that as an idiom.}
chain_no_link: {zh: "没接上，得从“{character}”起。", en: "It must go on from {character}."}
chain_no_opening:
  zh: 开头得是个四字成语，比如 /chain{at} 一马当先。
  en: Open with a four-character idiom, such as /chain{at} 一马当先.
chain_could:
  zh: "可以接“{idiom}”。这条龙一共 {count} 节。"
  en: "{idiom} would do. That chain had {count} links."

patter_rules:
  zh: 我一句您一句，凭记性接，同音字不算错。
  en: We take turns from memory. A homophone is no mistake.
patter_title: {zh: "📜 {form}《{title}》{stars}", en: "📜 {form}《{title}》{stars}"}
patter_learn:
  zh: 看熟了就点“背好了”，词儿会盖上。
  en: Press Ready when you know it, and the words will be covered.
ready: {zh: 背好了, en: Ready}
another: {zh: 换一段, en: Another}
patter_hidden: {zh: "📜《{title}》的词儿盖上了。", en: "📜 The words of《{title}》are covered."}
patter_turn: {zh: "该您了，第 {number} 句，共 {count} 句。", en: "Your turn: line {number} of {count}."}
patter_slip: {zh: "差一点：{text}", en: "Nearly: {text}"}
patter_other: {zh: 原词儿不是这样的。, en: That is not how the line goes.}
patter_line: {zh: "这句是：{text}", en: "The line is: {text}"}
patter_like: {zh: "要听“{name}”，我这儿有段自己编的。", en: "For {name}, here is one of my own."}
patter_unknown: {zh: "这段我不会。会的有：{titles}。", en: "I do not know that one. I know {titles}."}

couplet_rules:
  zh: 字数一样，词性相对，末字用一声或二声。想考我，就用 /couplet{at} 加上您的上联。
  en: Match its length and parts of speech, and end on tone 1 or 2. /couplet{at} LINE sets me one.
couplet: {zh: "🧧 上联：{upper} {stars}", en: "🧧 Upper line: {upper} {stars}"}
couplet_pair: {zh: "{upper}\n{lower}\n{reasons}", en: "{upper}\n{lower}\n{reasons}"}
couplet_both: {zh: "上联：{upper}\n下联：{lower}", en: "Upper: {upper}\nLower: {lower}"}
couplet_mine: {zh: "我备的是：{lower}", en: "Mine was: {lower}"}
couplet_shape: {zh: "💡 {shape}，末字用一声或二声。", en: "💡 {shape}; end on tone 1 or 2."}
couplet_length: {zh: "下联也得是 {count} 个汉字。", en: "It must have {count} characters too."}
couplet_same:
  zh: 同一个位置，不能用上联的字。
  en: No character may be the same as the one above it.
couplet_doubling:
  zh: 上联重的字，下联也得跟着重。
  en: It must repeat a character wherever the upper line does.
couplet_tone:
  zh: "{reasons}\n仄起平收：末字得换成一声或二声。"
  en: "{reasons}\nIt must end on tone 1 or 2."
couplet_words: {zh: "{reasons}\n打 ✗ 或 △ 的，换个同类的词。", en: "{reasons}\nChange what is marked ✗ or △."}
couplet_sense:
  zh: "{reasons}\n字是对上了，连起来不像一句话。"
  en: "{reasons}\nThe words match, but I can make no sense of the line."
couplet_unfit:
  zh: 上联请用汉字，最多 {limit} 个。
  en: Give a line of at most {limit} Chinese characters.
couplet_own: {zh: 这是我出给您的，不能退回来。, en: That is the line that I set you.}
pair_close: {zh: "◎ {upper}对{lower}，同属{one}", en: "◎ {upper} and {lower}: one family, {one}"}
pair_fair: {zh: "○ {upper}对{lower}，都是{one}", en: "○ {upper} and {lower}: both {one}"}
pair_usual: {zh: "○ {upper}对{lower}，有这么对的", en: "○ {upper} and {lower}: a usual pair"}
pair_loose: {zh: "△ {upper}对{lower}，一个{one}一个{other}，有点儿宽", en: "△ {upper} and {lower}: {one} and {other}, a loose match"}
pair_off: {zh: "✗ {upper}是{one}，{lower}是{other}", en: "✗ {upper} is {one}, but {lower} is {other}"}

daily: {zh: "📅 {day.month} 月 {day.day} 日《{topic}》", en: "📅 {day}《{topic}》"}
daily_riddle: {zh: "🏮 今日灯谜：{text}（{wanted}）", en: "🏮 Today's riddle: {text} ({wanted})"}
daily_guess: {zh: 我来猜, en: Let me guess}
daily_answered: {zh: "今天的猜过了，谜底是“{answer}”。", en: "Today's is done: it was {answer}."}
daily_at: {zh: "每天 {hour} 点送", en: "Daily at {hour}"}
daily_stop: {zh: 别再送了, en: Unsubscribe}
daily_on:
  zh: "好，每天 {time}（{zone}）送到。/daily{at} off 取消。"
  en: "It will come each day at {time} ({zone}). /daily{at} off stops it."
daily_off: {zh: 好，不送了。, en: It will not be sent.}
daily_bad_time:
  zh: 没看懂几点。比如 /daily{at} 8 或 /daily{at} 20:30；取消用 /daily{at} off。
  en: Give a time such as /daily{at} 8 or /daily{at} 20:30, or /daily{at} off.
daily_needs_service:
  zh: 订阅得在 Telegram 或浏览器里，终端一关就送不到了。
  en: Subscribe in Telegram or the browser. The terminal keeps nothing.

see_score: {zh: 看成绩, en: Scores}
rank: {zh: "{who}：{rank}，{points} 分。", en: "{who}: {rank}, with {points} points."}
next_rank: {zh: "再得 {points} 分升{rank}。", en: "{points} more for {rank}."}
rank_1: {zh: 学徒, en: 学徒 (apprentice)}
rank_2: {zh: 开场, en: 开场 (opening act)}
rank_3: {zh: 中轴, en: 中轴 (middle of the bill)}
rank_4: {zh: 倒二, en: 倒二 (second on the bill)}
rank_5: {zh: 攒底, en: 攒底 (closing act)}
rank_6: {zh: 角儿, en: 角儿 (star)}
collected: {zh: "段子听过 {heard} 段，一共 {count} 段。", en: "Routines heard: {heard} of {count}."}
table: {zh: 排行：, en: "The table:"}
renamed: {zh: "好，往后叫您{name}。", en: "You are now {name}."}
name_taken: {zh: 这个名字用不了，换一个吧。, en: That name cannot be had. Choose another.}
names_held: {zh: 主持人在审词儿，这场不能改名。, en: Names cannot change while the host vets all text.}
