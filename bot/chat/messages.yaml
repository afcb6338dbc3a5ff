# What the bot says out of character, in any play. Traditional Chinese is converted from `zh`.
terminal:
  zh: /help 看命令，/quit 退出。带 ※ 的是预先写好的词儿。
  en: /help lists commands and /quit leaves. ※ marks scripted lines.
unknown:
  zh: 没有这个命令，/help 里都写着。
  en: No such command. See /help.
failed:
  zh: 这句我没接住，劳驾再说一遍。
  en: I could not handle that one. Please try again.
friend:
  zh: 这位朋友
  en: A friend
groups_only:
  zh: 这个得好几个人一块儿玩。
  en: That is for groups.
admins_only:
  zh: 这得管理员说了算。
  en: Only admins can do that.
busy:
  zh: 台上正忙着呢，等他们完了再来吧。
  en: Others are in the middle of something. Wait until they finish.
no_game:
  zh: 这会儿没在玩游戏，/games{at} 挑一个。
  en: No game is on. Choose one with /games{at}.
no_show:
  zh: 还没开场呢，台上得先有人。
  en: "No show is on: somebody must take a part first."
needs_text:
  zh: "后面得跟上内容，比如：/{command}{at} 今天真热"
  en: "Add some text, such as: /{command}{at} 今天真热"
too_long:
  zh: "太长了，最多 {limit} 个字。这句没记上，拆开说吧。"
  en: "Too long: the limit is {limit} characters. It was not recorded."
slow_down:
  zh: 您慢点儿，前面的我都记下了，先接最后这句。
  en: Not so fast. I have noted those lines and will answer the last.
forgotten:
  zh: 这里的记录全删了。
  en: Everything stored for this chat is erased.
user_forgotten:
  zh: 您说的话、叫的好、投的票和评分都删了。
  en: Your lines, cheers, votes and ratings are erased.
gone:
  zh: 这个按钮已经过期了。
  en: That button has expired.
stage_link:
  zh: "拿到这个链接的人都能看到本场演出，/stage off 可收回："
  en: "Anyone with this link can watch this chat's show; /stage off revokes it:"
stage_off:
  zh: 投屏链接已收回。
  en: The projector link is revoked.
saved:
  zh: "文件存在这儿了：{path}"
  en: "Saved as {path}"
no_voice:
  zh: 我这儿还没装上耳朵和嗓子，劳驾打个字。（管机器的那位运行 ./run setup voice 就有了。）
  en: Voice is not turned on here, so please type. Whoever runs this bot can add it with ./run setup voice.
note_too_long:
  zh: "这段太长，我一口气最多听 {limit} 秒，劳驾分开说。"
  en: "That is too long: I listen to at most {limit} seconds at a time."
note_silent:
  zh: 光听见风声了，没听见词儿。您凑近点儿再说一遍？
  en: I heard no words. Would you say it again, a little closer?
note_failed:
  zh: 这段语音我没听成，劳驾再说一遍，打字也行。
  en: I could not listen to that. Please say it again, or type it.
voice_auto: {zh: 随我, en: As I do}
voice_text: {zh: 文字, en: Text}
voice_voice: {zh: 语音, en: Voice}
voice_both: {zh: 都要, en: Both}
voice_modes:
  zh: "我怎么答？现在是“{mode}”。“随我”是您说话我就说话，您打字我就打字。"
  en: "How shall I answer? Now: {mode}. “As I do” answers voice with voice, and text with text."
voice_set: {zh: "好，改成“{mode}”。", en: "Now: {mode}."}
untitled: {zh: 相声, en: 相声}
recording: {zh: 正在录音，录好就发来，您可以接着玩。, en: It is being recorded. You can play on meanwhile.}
not_recorded: {zh: 这段没录成，过会儿再试试吧。, en: That could not be recorded. Try again later.}
too_long_to_record:
  zh: "太长了，一回最多录 {limit} 个字。"
  en: "Too long: at most {limit} characters can be recorded."
pace:
  zh: "准头 {accuracy:.0%}，每秒 {speed:.1f} 个字。"
  en: "{accuracy:.0%} right, at {speed:.1f} syllables a second."
still_recording:
  zh: 前头几段还没录完，过两分钟再要音频吧。
  en: Earlier recordings are still being made. Ask for audio again in two minutes.
