import re

import pytest

from bot.plays.games.couplet import filling, rules
from persona.game_material import couplets, host_lines
from tests.support.table import Table


@pytest.mark.parametrize(
    ("upper", "lower", "fault"),
    [
        ("春 风 吹 柳", "夏雨润荷", None),
        ("春 风 吹 柳", "夏雨润荷花", "length"),
        ("春 风 吹 柳", "秋风扫桐", "same"),
        ("春 风 吹 柳", "夏雨润草", "tone"),
        ("春 风 吹 柳", "非常开心", "words"),
        ("风 阵阵", "雨连绵", "doubling"),
        ("青 竹", "绿松", None),  # 竹 was oblique
        ("青 山", "绿水", None),  # a line that ends level is a lower one
        ("青 山", "白云", "tone"),
    ],
)
def test_the_rules(upper, lower, fault):
    assert rules.judge(upper.split(), lower).fault == fault


def set_line(table, upper):
    table.type("/couplet")
    table.room.plays["couplet"]["item"] = upper


def test_it_judges_word_by_word(dispatcher):
    set_line(table := Table(dispatcher), "白云停岭上")
    assert "一声或二声" in table.type("绿水绕村外").text
    assert "白（" in table.type("/hint").text
    passed = table.type("綠水繞村前").text
    assert all(part in passed for part in ("白對綠，同屬顏色", "✓"))
    assert table.room.plays["couplet"]["item"] != "白云停岭上"


def test_no_rude_line_is_quoted_to_a_group(dispatcher):
    set_line(table := Table(dispatcher, group=True, board=True), "白云停岭上")
    for kind in ("say", "answer"):
        table.send(kind, "傻逼站街中")
        shown = [*table.room.board.notes, *(reply.text for reply in table.outcome.replies)]
        assert "傻" not in "".join(shown)


@pytest.mark.parametrize("upper", ["春水涨", "白鹭穿烟去", "残荷擎冷露", "青山"])
def test_it_answers_by_the_rules(dispatcher, upper):
    said = Table(dispatcher).type(f"/couplet {upper}").text
    first, second = re.search(r"上联：(\w+)\n下联：(\w+)", said).groups()
    assert upper in (first, second)
    assert (rules.judge(first, second).fault, rules.is_level(second)) == (None, True)


def test_it_concedes_or_refuses(dispatcher, monkeypatch):
    table = Table(dispatcher)
    monkeypatch.setattr(filling, "answers", lambda *_: ["你是混蛋"])
    conceded = table.type("/couplet 风摇竹影").text
    assert any(remark[-4:] in conceded for remark in host_lines()["couplet.beaten"])
    for unfit in ("hello", "一二三四五六七八九十"):
        assert "最多 9" in table.type(f"/couplet {unfit}").text
    assert table.type(f"/couplet {table.room.plays['couplet']['item']}").refused


@pytest.mark.parametrize("level", [1, 2, 3])
def test_every_set_line_has_an_answer_of_the_right_form(level):
    lines = [couplet for couplet in couplets().values() if couplet.level == level]
    assert len(lines) >= 100
    assert {rules.judge(c.words, c.lower).fault for c in lines} <= {None, "words"}
