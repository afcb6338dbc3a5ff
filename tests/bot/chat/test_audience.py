"""The audience's part in a show, and the host's say over it."""

import pytest

from bot.chat.dispatcher import Dispatcher
from bot.config import Config
from tests.support.network import NoNetwork
from tests.support.processes import MARKOV
from tests.support.table import Table


@pytest.fixture
def group(markov_dispatcher):
    table = Table(markov_dispatcher, group=True)
    table.now = 1000
    return table


def board(table):
    return table.send("board", user="", board=True)


def test_the_board_has_the_counts_and_the_refusals_and_stays_one_message(group):
    opening = group.type("/peng")
    for fan in "乙丙":
        group.press(opening, "好！", fan)
    first = board(group)
    assert "好！×2" in first.text
    for text in ("/vote 钓鱼", "/heckle 你是傻逼", "/vote " + "长" * 20):
        assert group.type(text, "丁", board=True) is None
        assert group.outcome.redraw_board
    second = board(group)
    assert (second.edit_key, group.outcome.crowd) == (first.edit_key, True)
    assert ("“钓鱼”现在 1 票" in second.text, second.text.count("💬")) == (True, 2)
    assert "傻逼" not in second.text
    assert "💬" not in board(group).text
    for _ in range(8):
        group.type("嗯嗯")
    assert board(group).edit_key != first.edit_key


def test_care_for_a_heckler_is_a_message_of_its_own(group):
    group.type("/peng")
    assert "12356" in group.type("/heckle 我不想活了", "乙", board=True).text
    assert len(group.texts) == 1


def test_heckles_between_turns_are_rationed_and_the_rest_ride_with_a_line(group):
    group.type("/peng")
    assert group.type("/heckle 声音太小", "乙", board=True).lines
    group.type("然后呢")
    assert group.type("/heckle 再大点", "丙", board=True) is None
    assert [line.heckle for line in group.type("然后呢").lines] == ["再大点", ""]
    group.now += 31
    assert group.type("/heckle 够了", "丁", board=True).lines


def test_a_waiting_heckle_is_answered_before_the_curtain(group):
    group.type("/peng")
    for text in ("声音太小", "再大点"):
        group.type(f"/heckle {text}", "乙")
    assert [line.heckle for line in group.type("/end").lines] == ["再大点", ""]


def test_the_runner_up_plays_when_the_bot_has_nothing_on_the_winner(group):
    for voter, topic in zip("乙丙丁", ["拓扑绝缘体", "拓扑绝缘体", "养猫"], strict=True):
        group.type(f"/vote {topic}", voter)
    reply = group.type("/topic")
    assert (group.room.show.topic, reply.lines[0].beat) == ("养猫", 0)
    assert "养猫" in reply.notice


def test_a_human_dou_gets_the_winner_whatever_it_is(group):
    group.type("/vote 拓扑绝缘体", "乙")
    group.type("/dou")
    assert group.room.show.topic == "拓扑绝缘体"


def test_only_performers_set_the_script(group):
    group.type("/peng")
    heckled = group.type("/heckle 聲音太小了", "乙")
    assert "聲音太小了" in heckled.text
    assert not group.room.traditional


def test_the_host_holds_approves_and_removes(group):
    group.type("/peng")
    assert "管理员" in group.send("hold", "on", "乙").notice
    group.send("hold", "on", admin=True)
    for text in ("/heckle 声音太小", "/vote 钓大鱼", "/vote 坏题目"):
        assert "主持人" in group.type(text, "乙").notice
    assert (len(group.texts), group.room.ballot) == (1, [])
    [line] = group.send("approve", "声音太小", admin=True).lines
    group.send("approve", "钓大鱼", admin=True)
    assert group.room.ballot[0].text == "钓大鱼"
    for unwanted in (f"{group.room.show.id}.{line.number}", "钓大鱼", "坏题目"):
        group.send("remove", unwanted, admin=True)
    stored = group.room.model_dump_json()
    assert [text for text in ("声音太小", "钓大鱼", "坏题目") if text in stored] == []
    assert group.type("然后呢").lines[0].beat == 1


def test_a_spectator_who_declines_leaves_the_study_to_the_others(tmp_path):
    (tmp_path / "study.yaml").write_text("name: s\narms: {usual: {}}")
    config = Config(**MARKOV, experiment=tmp_path / "study.yaml")
    group = Table(Dispatcher(config, NoNetwork()), group=True)
    assert group.press(group.type("/peng"), "不参加", "乙").toast
    assert group.room.show.study == "s"
    assert "1 位观众退出了研究" in board(group).text
    group.type("/end")
    rating = f"{group.room.show.id}.humour.3"
    group.send("rate", rating, "乙", declined=True)
    assert group.outcome.rating is None
    group.send("rate", rating, "丙")
    assert group.outcome.rating
    group.type("/peng")
    assert group.room.show.study == "s"
    group.type("/dou", "乙", declined=True)
    assert group.room.show.study == ""
