# What the pages say. Traditional Chinese is converted from this.
site_name: 相声茶馆
couplet_right: 说学逗唱一台戏
couplet_left: 春夏秋冬半盏茶
amateur: 票友
partner: 搭档
waiting: 好戏这就开场
improvised: 说到哪儿算哪儿
ended: 本场结束
best: 全场最佳
thinking: 琢磨词儿呢……

offline: 连接断了，正在重连。说过的都记着呢。
revoked: 这个链接已经失效了，请找主持人要个新的。
no_cookie: 得允许本站使用 Cookie 才能进场，允许后请刷新。
too_fast: 您慢点儿，歇口气再来。
refused: 这条没发出去。
too_large: 太长了，没发出去。
wrong_origin: 这条没发出去：本站不认这个地址。请把它写进 config.yaml 的 web.public_url。
unavailable: 暂时连不上数据库，请稍后刷新。
wrong_name: 本站不认这个域名。要用它，请写进 config.yaml 的 web.public_url。

casting: 咱俩说段相声吧
casting_help: 逗哏讲故事、抖包袱；捧哏接话、拆台。您挑一个，另一个归我。
pick_partner: 搭档
topic_prompt: 话题，比如“减肥”（可不填）
topic: 只换话题
script: 听一整段
solo: 听段单口
recast: 换题
swap: 换角
retry: 重说
undo: 撤回
end: 谢幕
transcript: 全文
line_prompt: 说句台词……
as_dou: 您是逗哏，说句台词……
as_peng: 您是捧哏，接一句……
send: 说
talk: 按住说
hold_to_talk: 按住别松手，说完再松。
no_microphone: 用不了麦克风，请在浏览器里允许本站使用。
sidebar: 后台
back: 回台前
close: 关闭
dismiss: 收起这条消息
read_all: 展开
again: 再来一段
after_curtain: 本场结束了，点“再来一段”接着演
previous: 上一场
earlier: 前面还有 {count} 句
earlier_host: 前面还有 {count} 句，点这儿看全文
no_transcript: 全文没取到，请稍后再试。
forget: 删除我的全部记录
forget_sure: 演出、评分和链接都会删掉，无法恢复。确定吗？

rehearsal_prompt: 说您的词儿……
rehearsal_topic: 或者说个话题，对一段现成的……
rehearsal_hint: 提词
rehearsal_repeat: 再来
rehearsal_options: 设置
rehearsal_script: 剧本
rehearsal_end: 结束
upload: 上传或粘贴剧本
upload_title: 您的剧本
upload_file: 选个文件
upload_paste: 或者贴在这儿，每句前面写上是谁说的，比如“甲：您来啦”
upload_send: 就对这个
upload_too_large: 太长了，最多 {size} KB。
upload_unreadable: 这个文件打不开。

invite: 请观众
invite_help: 把演出投上大屏幕，观众扫码就能叫好、起哄、点题。
first_link: 生成投屏链接
new_link: 换新链接
revoke: 收回链接
projector: 投屏页
audience: 观众页
scan: 扫码入座，叫好点题
loopback: |-
  手机连不上本机地址，所以没有二维码。请改用
  crosstalk web --host 本机的局域网IP
  启动并从那个地址打开，或在 config.yaml 里填上 web.public_url。

hold: 起哄和点题先经我过目
approve: 放行
remove: 撤下
held.heckle: 起哄
held.suggest: 点题
held.waiting: 等着接

ballot: 下一段说什么
next: 点题：
open_ballot: 出几个题
play_winner: 演票数最高的
cheer: 好！
boo: 噫～
applause: 叫好声
shout_prompt: 起个哄，或点个题……
heckle: 起哄
suggest: 点题
forget_short: 删除记录
forget_guest: 删除我的记录
forget_guest_sure: 您留下的起哄、点题、叫好、投票和评分都会删掉，无法恢复。确定吗？
erased: 您的记录已删除。
not_erased: 没删成，请稍后再试。
study: 本场参与一项对比研究，起哄和评分以化名保存。不参加也照样能看。
study_host: 本场参与一项对比研究，台词和评分以化名保存。不参加也照样能演。
left_study: "{count} 位观众退出了研究，其他人照常。"
studied: 本场参与一项对比研究，台词和评分以化名保存。不想参加，请在自己的手机上点“不参加”。
rate_previous: 给上一场打分（0 到 5）
rate_room: 请给这场打个分
rate_where: 评分卡就在您的手机上
rate_yes: 是
rate_no: 否

speak: 朗读
no_voice: 这个浏览器没有中文语音
full_screen: 全屏

candidates: 候选台词
candidates_empty: 等搭档开了口，这儿就能看到候选的词儿、得分和落选的原因。
candidates_summary: "{count} 条候选，用时 {millis} 毫秒"
withheld: （不予显示）
verdict.chosen: 选用
verdict.outranked: 得分靠后
verdict.empty: 没有内容
verdict.insult: 出口伤人
verdict.loop: 车轱辘话
verdict.parrot: 学舌
verdict.repeat: 说过了
source.model: 现编
source.ad-lib: 现挂
source.routine: 本子
source.everyday: 日常对话
source.outline: 提纲
source.persona: 人设
source.echo: 接话头
source.care: 关心
source.stock: 套话
source.stand-in: 替补
signal.apt: 贴切
signal.specific: 对题
signal.witty: 俏皮
signal.fluency: 通顺
signal.stale: 炒冷饭
signal.picked_up: 接了原词
signal.length: 长短
signal.meaning: 意思相近
signal.wording: 字面相近
signal.dangling: 没来由的词
signal.emphasis: 词的分量
signal.sure: 把握
signal.after_punch: 接的是包袱
signal.heckled: 接的是起哄

answer: 答
answer_prompt: 您的答案……
scan_game: 扫码入座，一起玩
party.lobby: 入座
party.rules: 我出上句，大家悄悄写下句，我也写一个混在里头。不记名投票，一票一分，头名再加两分。
party.seated: "您是“{name}”。"
party.too_few: 凑够三位才能开锣。
party.studied: 得胜的词儿会以化名留作研究和训练。不参加研究也照样能玩。
party.decline: 不参加研究
party.round: "第 {round}/{rounds} 轮"
party.punch: 把包袱抖出来
party.retort: 您来捧一句
party.received: "收到：{answer}"
party.review: 主持人正在过目
party.voting: 哪句最逗？
party.heat: "第 {heat}/{heats} 组"
party.final: 决赛
party.own: 您的
party.won: "头名 "
party.result: 揭晓
party.over: 谢幕 · 今晚的角儿
party.join: 入座
party.leave: 我先撤
party.begin: 开锣
party.enough: 不等了
party.open_vote: 开始投票
party.next: 往下来
party.end: 散场
party.more: 再来五轮
party.wins: 得胜的词儿
party.close: 收起
party.prompt: 等下一轮再写……
party.prompt.lobby: 起个艺名（可不填）……
party.prompt.answering: 悄悄写，别人看不见……
party.prompt.over: 散场了
