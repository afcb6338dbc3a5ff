"""The rules of a show, with a Markov chain and a stand-in for the network."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.chat.command_table import CommandTable
from bot.chat.commands import COMMON_COMMANDS
from bot.chat.dispatcher import Dispatcher
from bot.chat.room import Room
from bot.chat.show import LONGEST_LINE, LONGEST_SHOW, Line
from bot.config import Config
from bot.plays.registry import PLAYS
from models.text import traditional
from tests.support.network import NoNetwork
from tests.support.processes import MARKOV
from tests.support.table import Table


@pytest.fixture
def table(markov_dispatcher):
    return Table(markov_dispatcher)


@pytest.fixture
def group(markov_dispatcher):
    return Table(markov_dispatcher, group=True)


def test_someone_who_just_talks_is_the_dou(table):
    reply = table.type("我昨天去钓鱼了")
    assert (reply.notice, [line.role for line in reply.lines]) == ("您是逗哏。", ["peng"])
    assert table.type("一条也没钓着").notice == ""


def test_swap_makes_the_bot_open(table):
    table.type("我昨天去钓鱼了")
    reply = table.type("/swap")
    assert (reply.notice, reply.lines[0].role, reply.lines[0].beat) == ("您是捧哏。", "dou", 0)
    assert table.texts[0] == "我昨天去钓鱼了"


def test_retry_and_undo(table):
    first = table.type("我昨天去钓鱼了").lines[0].text
    second = table.type("/retry").lines[0].text
    assert first != second
    assert table.texts == ["我昨天去钓鱼了", second]
    assert "钓鱼" in table.type("/undo").notice
    assert table.texts == []
    assert table.type("/undo").notice == "没有能撤回的话。"


def test_undo_winds_the_routine_back(table):
    table.type("/peng")
    table.type("然后呢")
    table.type("/undo")
    assert table.type("后来呢").lines[0].beat == 1


def test_a_routine_builds_to_its_punch_and_takes_a_curtain_call(table):
    table.type("/peng 减肥")
    show = table.room.show
    for _ in show.plan.beats:
        reply = table.type("然后呢")
    assert show.lines[-3].text.endswith(show.plan.beats[-1].say)
    assert (show.ended, reply.lines[0].source) == (True, "persona")
    assert table.type("再来一个").lines[0].role == "dou"
    assert table.room.show.plan != show.plan


def test_an_unknown_topic_gets_offers(table):
    reply = table.type("/topic 拓扑绝缘体")
    assert "拓扑绝缘体" in reply.lines[0].text
    offer = reply.buttons[0][1].label
    assert table.type(offer).lines[0].beat == 0
    assert table.room.show.topic == offer


def test_hints_start_with_the_routines_own(table):
    hints = table.press(table.type("/peng"), "提词").suggestions
    assert len(set(hints)) == 3
    assert hints[0] == table.room.show.plan.beats[0].expects


def test_a_rude_name_is_not_said(group):
    assert group.type("/dou", "大混蛋").notice == "这位朋友是逗哏。"


def test_traditional_is_answered_in_traditional(table):
    table.type("我昨天買了一臺電腦")
    reply = table.type("/help")
    assert ("咱倆說段相聲吧" in reply.notice, "/end 謝幕" in reply.cue) == (True, True)
    assert reply.buttons[0][2].label == "隨機"
    table.type("我今天又把它卖了")
    assert "咱俩说段相声吧" in table.type("/help").notice


def test_limits_are_refused_clearly(table):
    table.type("/dou")
    assert "500" in table.type("长" * (LONGEST_LINE + 1)).notice
    assert table.texts == []


@pytest.mark.parametrize("move", ["还有吗", "/heckle 好", "/topic 减肥", "/swap", "我奶奶去世了"])
def test_no_move_takes_a_show_past_its_limit(table, move):
    table.type("/peng")
    show = table.room.show
    show.lines[:0] = [Line(role="dou", text="嗯", aside=True)] * (LONGEST_SHOW - 9)
    while not show.ended:
        reply = table.type(move)
    assert "2000" in reply.notice
    assert LONGEST_SHOW - 9 < len(show.lines) <= LONGEST_SHOW


def test_set_pieces(table):
    assert table.type("/script 养猫").notice.count("\n捧：") >= 8
    title, *solo = table.type("/solo 钓鱼").notice.splitlines()
    assert (title, len(solo) >= 8, "捧：" in "".join(solo)) == ("《钓鱼》", True, False)
    assert table.room.show is None


def test_the_persona_opens_and_closes(table):
    table.press(table.type("/persona"), "小满")
    card = table.dispatcher.resources.cards["xiaoman"]
    assert table.type("/peng").lines[0].text.startswith(card.openings)
    assert table.type("/end").lines[0].text in card.closings.dou


def test_the_audience_is_not_on_stage(group):
    assert "轮到甲" in group.type("/dou").cue
    assert group.type("我也想说", "乙") is None
    assert "甲" in group.type("/dou", "乙").notice
    for command in ("/end", "/swap", "/undo", "/retry", "/topic 减肥"):
        assert "管理员" in group.type(command, "乙").notice
    assert group.texts == []
    group.type("/forget")
    assert not group.outcome.erase_chat
    assert group.room.live
    group.type("/end", "丙", admin=True)
    assert group.room.show.ended


def test_two_people_and_a_third_voice(group):
    group.type("/dou")
    group.type("/third", "丙")
    assert group.type("我昨天去钓鱼了").lines[0].role == "peng"
    assert group.type("我也去了", "丙").lines[0].role == "peng"
    cue = group.type("/peng", "乙")
    assert "轮到甲" in cue.cue
    assert group.type("一条也没钓着") is None
    assert group.type("白去了", "乙") is None
    group.press(cue, "好！", "丁")
    assert "（1 个好）：白去了" in group.type("/end").cue


def test_an_idle_performer_loses_the_seat(group):
    group.type("/dou")
    group.now = 301
    assert group.type("/dou", "乙").notice.splitlines() == [
        "甲下台了，逗哏的位子空出来了。",
        "乙是逗哏。",
    ]


def test_cheers_count_once_and_the_curtain_names_the_best_line(group):
    reply = group.type("/peng")
    assert group.press(reply, "好！", "乙").toast
    assert "表过态" in group.press(reply, "噫～", "乙").notice
    group.press(reply, "好！", "丙")
    group.press(group.type("然后呢"), "好！", "丙")
    assert f"（2 个好）：{reply.lines[0].text}" in group.type("/end").cue


def test_a_heckle_is_worked_in_and_the_routine_goes_on(group):
    group.type("/peng")
    assert "声音太小" in group.type("/heckle 声音太小", "乙").lines[0].text
    assert group.type("/heckle 再来一个", "丙").lines == []
    ad_lib, beat = group.type("然后呢").lines
    assert ("再来一个" in ad_lib.text, beat.beat) == (True, 1)


def test_the_vote_picks_the_next_topic(group):
    group.type("/vote 钓鱼", "乙")
    ballot = group.type("/vote 养猫", "丙")
    for voter in "丁丁乙":
        counted = group.press(ballot, "🗳 养猫", voter)
    assert counted.notice == "“养猫”现在 3 票。"
    group.type("/peng")
    assert group.room.show.topic == "养猫"


def test_a_study_tells_assigns_rates_and_can_be_declined(tmp_path):
    (tmp_path / "study.yaml").write_text(
        "name: s\narms: {planned: {persona: mahua}, free: {plan: false}}"
    )
    table, arms = (
        Table(Dispatcher(Config(**MARKOV, experiment=tmp_path / "study.yaml"), NoNetwork())),
        {},
    )
    for _ in range(2):
        opening = table.type("/peng")
        arms[table.room.show.arm] = opening.lines[0].source
        assert "研究" in opening.notice
        table.type("/end")
    assert arms == {"planned": "routine", "free": "model"}
    form = table.outcome.replies[1]
    table.press(form, "好笑 4")
    assert table.outcome.rating == (table.room.show.id, "humour", 4)
    table.press(opening, "不参加")
    assert (table.outcome.erase_user, table.room.show.study) == ("decline", "")
    assert "研究" not in table.type("/peng").notice


MOVES = [
    f"/{name}"
    for name in CommandTable(PLAYS, COMMON_COMMANDS).menu("zh")
    if name not in ("script", "solo")
]
MOVES += ["我昨天去钓鱼了", "嗯", "😀", "/heckle 好", "/topic 拓扑", "混蛋"]


@settings(max_examples=25)
@given(
    st.booleans(), st.lists(st.tuples(st.sampled_from(MOVES), st.sampled_from("甲乙")), max_size=10)
)
def test_any_run_of_moves_leaves_a_room_that_can_be_stored(markov_dispatcher, grouped, moves):
    table = Table(markov_dispatcher, grouped)
    for line, user in moves:
        assert table.type(line, user) or grouped
        table.now += 120
        assert (
            Room.model_validate_json(table.room.model_dump_json(exclude_defaults=True))
            == table.room
        )


def test_nobody_renames_the_character(table):
    table.type("你叫铁蛋。")
    assert table.type("你叫什么？").lines[0].text.startswith("我叫老锅")


def test_only_plain_chinese_is_said_back(table):
    table.type("/peng")
    heckled, asked = table.type("/heckle 去 spam.example").text, table.type("/topic @spam").text
    assert "这个题" in asked
    assert heckled
    assert "spam" not in heckled + asked


def test_a_finished_show_outlives_applause_and_the_next_show(table):
    table.type("我昨天去钓鱼了")
    table.type("/end")
    assert "再来一段" in table.type("哈哈哈").notice
    offer = table.type("我今天去爬山了")
    assert table.room.show.ended
    assert table.press(offer, "就用这句开场").lines[0].role == "peng"
    assert table.texts[0] == "我今天去爬山了"
    assert table.type("/transcript 上一场").notice.startswith("逗：我昨天去钓鱼了")


def test_a_routine_waits_for_its_next_peng(group):
    group.type("/peng")
    group.type("/leave")
    assert "挑个角色" in group.type("哈哈", "乙").notice
    group.type("/peng", "乙")
    assert group.type("然后呢", "乙").lines[0].beat == 1


def test_a_retaken_opening_keeps_its_topic_and_a_guessed_beat_is_still_said(table):
    first = table.type("/topic 减肥").lines[0].text
    again = table.type("/retry").lines[0]
    assert (again.beat, table.room.show.topic) == (0, "减肥")
    assert again.text != first
    assert table.type(table.room.show.plan.beats[1].say).lines[0].beat == 1


def test_someone_who_comes_back_later_just_starts(table):
    table.type("/dou")
    table.type("/end")
    table.type("我奶奶去世了")
    assert table.room.show.ended
    table.now += 7200
    table.type("我今天去爬山了")
    assert table.texts[0] == "我今天去爬山了"


def test_a_swap_keeps_the_topic_and_the_rest_of_the_routine(table):
    table.type("/peng 学车")
    beats = table.room.show.plan.beats
    table.type("然后呢")
    table.type("/swap")
    assert table.room.show.topic == "学车"
    assert table.type("/swap").lines[0].text.endswith(beats[2].say)


@pytest.mark.parametrize("interruption", ["/heckle 声音太小", "你是傻逼", "我奶奶去世了"])
def test_retry_retakes_the_last_line_even_if_it_was_an_aside(table, interruption):
    table.type("/peng")
    first = table.type(interruption).lines[0]
    *before, _ = table.texts
    [second] = table.type("/retry").lines
    assert table.texts == [*before, second.text]
    assert second.text != first.text
    assert (second.aside, second.heckle, second.source) == (True, first.heckle, first.source)


def test_lines_in_a_row_are_one_turn_to_the_model(table):
    for fragment in ("我跟你说", "昨天我去医院，", "大夫看了半天"):
        table.type(fragment, hurry="record")
    [turn] = table.room.show.turns("peng")
    assert turn.text == "我跟你说，昨天我去医院，大夫看了半天"


def test_a_run_of_over_long_messages_gets_one_refusal(table):
    table.now = 1000
    assert [bool(table.type("长" * 600, message=n)) for n in (1, 2, 3)] == [True, False, False]
    table.now += 30
    assert table.type("长" * 600, message=4).refused


def test_control_characters_have_no_effect(table):
    table.type("我昨天\0去钓\x1b鱼了")
    assert (table.texts[0], table.room.traditional) == ("我昨天去钓鱼了", False)


def test_lines_stay_as_they_were_said(table):
    table.type("我理发明天去")
    earlier = table.type("/transcript").notice
    said = table.type("我買了一斤地瓜乾").lines[0].said
    transcript = table.type("/transcript").notice
    assert transcript.startswith(f"{earlier}\n逗：我買了一斤地瓜乾\n捧：{said}")
    assert "“我買了一斤地瓜乾”，您重說" in table.type("/undo").notice


@pytest.mark.parametrize(
    ("said", "typed", "right"),
    [
        ("地瓜干？这个好。", "我買了一斤地瓜乾", "地瓜乾？這個好。"),
        ("合理发明？", "這是個合理發明", "合理發明？"),
        ("有人喊“理发明天”，没听见。", "理发明天", "有人喊“理发明天”，沒聽見。"),
    ],
)
def test_a_persons_own_characters_come_back_as_written(said, typed, right):
    assert traditional(said, [typed]) == right
