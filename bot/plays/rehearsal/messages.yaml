# What the bot says in a rehearsal. Traditional Chinese is converted from `zh`.
# Where a message ends in a colon, the script's own words follow it.

# Bringing a script
bring_script:
  zh: |-
    咱们对对词。把剧本贴过来，或者发个文本文件，每句前面写上是谁说的，比如“甲：您来啦”。一段最多 {lines} 句、{characters} 字，文件不超过 {kilobytes} KB。
    没带本子？说个话题，或者挑一段现成的：
  en: |-
    Let's run lines. Paste your script or send a text file, with the speaker before each line, as in "甲：您来啦". A script may have {lines} lines and {characters} characters, and a file {kilobytes} KB.
    No script? Name a topic, or pick a routine:
bring_in_group:
  zh: （在群里请回复这条消息。长的剧本请发文件。）
  en: (In a group, reply to this message. Send a long script as a file.)
no_routine:
  zh: 这个话题没有现成的段子。把您的剧本发来，或者试试这几段：
  en: "There is no routine on that. Send your own script, or try one of these:"
no_script:
  zh: 还没有剧本呢，先发一个过来吧。
  en: There is no script yet. Send one first.
no_dialogue_yet:
  zh: 还没看出对话来。得有两个人，每句前面写上是谁说的，比如“甲：您来啦”。您接着贴。
  en: I see no dialogue yet. It needs two speakers, each named before their lines, as in "甲：您来啦". Paste some more.
no_dialogue_in_file:
  zh: 这个文件里没读出对话。得是纯文本（Word 文档请先另存为 .txt），每句前面写上是谁说的，比如“甲：您来啦”。
  en: I found no dialogue in that file. It must be plain text (save a Word document as .txt), with the speaker before each line, as in "甲：您来啦".
files_skipped:
  zh: （压缩包里另有 {count} 个文件没读出对话。）
  en: "(Files in the archive with no dialogue: {count}.)"
not_fetched:
  zh: 文件没收下来，劳驾再发一遍，或者直接贴过来。
  en: I could not fetch that file. Send it again, or paste the script.
text_only:
  zh: 对词我只认文字和文本文件。
  en: A rehearsal takes only text and text files.
file_too_large:
  zh: 文件太大了，最多 {kilobytes} KB（压缩包按解开后算）。只留要对的那段再发吧。
  en: "That file is too large: the limit is {kilobytes} KB, once unpacked. Send just the script that you need."
paste_too_long:
  zh: 贴得太长了，最多 {pasted} 字，这回的没收。只贴要对的那段吧。
  en: "That paste is too long: the limit is {pasted} characters. Paste just the script that you need."
script_too_long:
  zh: 这段有 {its_lines} 句、{its_characters} 字，收不下：一段最多 {lines} 句、{characters} 字、{parts} 个角色。分成几段来对吧。
  en: That script has {its_lines} lines and {its_characters} characters. The limit is {lines} lines, {characters} characters and {parts} parts, so split it.
too_many_scripts:
  zh: 里头的段子太多了，一回最多 {scripts} 段。
  en: "That holds too many scripts: the limit is {scripts}."
paste_more:
  zh: 要是还没贴完，先接着贴，贴完再挑。
  en: If there is more, paste it before you choose.
which_script:
  zh: 里头有 {count} 段，对哪一段？
  en: There are {count} scripts in it. Which one?
script_choice:
  zh: "{number}. {title}（{lines} 句）"
  en: "{number}. {title} ({lines} lines)"
not_your_file:
  zh: 这得发剧本的那位来挑。
  en: The one who sent the scripts chooses.
untitled:
  zh: 无题
  en: Untitled
loaded:
  zh: 本子备好了，一共 {lines} 句。
  en: " The script is ready: {lines} lines."
blocked:
  zh: 第 {numbers} 句平常会被过滤掉。本子我一个字不改，在这儿照原样对；拿到群里，这几句就不念了。
  en: "The filter would block these lines: {numbers}. Your script is unchanged, and here I give them as written. In a group they are not shown."
blocked_in_group:
  zh: 第 {numbers} 句过不了过滤，群里不念也不提词，轮到时只说是第几句。本子没改；想照原样对，请私聊我。
  en: "The filter blocks these lines: {numbers}. In a group I show only their numbers, and do not prompt them. Your script is unchanged: rehearse in private to have them as written."
covered:
  zh: 〔第 {number} 句，群里不念〕
  en: "[line {number} is not shown in a group]"
names_covered:
  zh: 标题或角色名过不了过滤，群里就不照着写了。
  en: The filter blocks its title or a speaker's name, so a group is not shown that.
cover_name:
  zh: 角色
  en: Part

# Parts
which_part:
  zh: 您来哪个角色？
  en: Which part is yours?
no_such_part:
  zh: 本子里没有这个角色。
  en: The script has no such part.
part_taken:
  zh: 这个角色有人了。
  en: That part is taken.
you_play:
  zh: 您的角色：
  en: "Your part: "
plays:
  zh: "{who}的角色："
  en: "{who} plays: "
left:
  zh: 这个角色我接过来了：
  en: "I take over this part: "
how:
  zh: 卡住了就说“忘词”（/hint），想重来就说“再来一遍”（/retry）。/options 调松紧、加拼音，/end 结束。
  en: Say 忘词 (/hint) when stuck, and 再来一遍 (/retry) to go back. /options has strictness and pinyin, and /end stops.
how_in_group:
  zh: 回复我的消息来说词，卡住了就说“忘词”。别的角色谁想来就点一下，没人来的归我。
  en: Reply to me with your lines, or with 忘词 when stuck. Others can tap a part to join; I play the rest.
not_running:
  zh: 这会儿没在对词。先备好本子，挑个角色。
  en: No run is under way. Bring a script and choose a part.

# A run
your_turn:
  zh: 该您了（{number}/{total}）
  en: Your line ({number}/{total})
turn_of:
  zh: 该{who}了（{number}/{total}）
  en: "{who}'s line ({number}/{total})"
not_your_turn:
  zh: 还没轮到您。
  en: It is not your line yet.
go_on:
  zh: 对，接着往下说。
  en: Right. Go on.
near:
  zh: 差不离，原词是：
  en: "Near enough. As written: "
almost:
  zh: 就差一点儿，再试试：
  en: "Almost. Try again: "
too_many_words:
  zh: 词儿都在，就是添了字，再试试。
  en: It is all there, but you added words. Try again.
wrong:
  zh: 没对上。
  en: That is not the line.
other_line:
  zh: 串词了，那是您的另一句。
  en: That is another of your lines.
prompt:
  zh: 提个词：
  en: "Prompt: "
whole_prompt:
  zh: 整句给您，说一遍：
  en: "Here is all of it. Say it through: "
given:
  zh: 这句先过去——
  en: "Moving on. "
going_back:
  zh: 好，倒回去再来。
  en: Let's go back.
no_such_lines:
  zh: 一共 {total} 句。要对哪几句，这么写：/retry{at} 3-8
  en: "There are {total} lines. Name some like this: /retry{at} 3-8"

# The end
finished:
  zh: 对完了！
  en: That is the end!
ended:
  zh: 对词就到这儿，再说话就是说相声了。
  en: The rehearsal is over, and we are back to crosstalk.
score:
  zh: "{who}{total} 句对上了 {right} 句（{percent}%），其中 {exact} 句一字不差。"
  en: "{who}{right} of {total} lines right ({percent}%), {exact} of them word for word."
trouble:
  zh: 这几句还得练练：
  en: "These need more work:"
mark_prompted:
  zh: 第 {number} 句（提过词）
  en: "Line {number} (prompted) "
mark_wrong:
  zh: 第 {number} 句（说错过）
  en: "Line {number} (wrong at first) "
mark_given:
  zh: 第 {number} 句（没说上来）
  en: "Line {number} (not said) "
and_more:
  zh: ……还有 {count} 句。
  en: …and {count} more.
nothing_missed:
  zh: 没有要补的词。
  en: Nothing was missed.

# Options
options_are:
  zh: 要求多严？您自己的词露多少？
  en: How strict shall I be, and how much of your lines shall I show?
option_set:
  zh: 好，{option}。
  en: "Set: {option}."
strictness_loose: {zh: 大意就行, en: Loose}
strictness_normal: {zh: 八九不离十, en: Normal}
strictness_strict: {zh: 一字不差, en: Word for word}
shown_all: {zh: 看着念, en: Show all}
shown_start: {zh: 只露开头, en: First words}
shown_none: {zh: 全凭记性, en: Show none}
pinyin_on: {zh: 对词的拼音加上了。, en: Pinyin is on for rehearsals.}
pinyin_off: {zh: 对词的拼音去掉了。, en: Pinyin is off for rehearsals.}

# Buttons
hint: {zh: 提词, en: Prompt}
retry: {zh: 再来, en: Go back}
options: {zh: 设置, en: Options}
end: {zh: 结束, en: End}
pinyin: {zh: 加拼音, en: Add pinyin}
hide_pinyin: {zh: 去掉拼音, en: No pinyin}
resume: {zh: 接着上回的对, en: Carry on from last time}
same_script: {zh: 还对上回的本子, en: The same script}
review: {zh: 专练错的, en: Missed lines}
restart: {zh: 从头再来, en: From the top}
other_part: {zh: 换角色, en: Another part}
other_script: {zh: 换本子, en: Another script}
to_crosstalk: {zh: 说相声去, en: Crosstalk}
