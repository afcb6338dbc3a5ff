from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.plays.rehearsal.matching import compare
from bot.plays.rehearsal.prompts import by_degrees
from bot.plays.rehearsal.sounds import pinyin
from models.numbers import read_number

LINE = "那您可得好好谢谢人家。"


@pytest.mark.parametrize(
    ("said", "line", "strictest"),
    [
        ("那您可得好好谢谢人家", LINE, "strict"),
        ("那您可得 好好謝謝人家！", LINE, "strict"),
        ("那您可的好好谢谢仁家", LINE, "strict"),
        ("花了120块", "花了一百二十块。", "strict"),
        ("二零二四年买了两个", "2024年买了2个", "strict"),
        ("ｏｋ了", "OK了！", "strict"),
        ("那你可得好好谢谢人家", LINE, "normal"),
        ("是呀", "是啊。", "normal"),
        ("得谢谢人家", LINE, "loose"),
        ("今天天气不错", LINE, None),
        ("？", "啊？", None),
    ],
)
def test_how_near_is_near_enough(said, line, strictest):
    levels = ("strict", "normal", "loose")
    assert next((n for n in levels if compare(said, line, n).accepted), None) == strictest


@given(*[st.text("山水风云", min_size=1, max_size=7)] * 2)
def test_the_alignment_is_a_longest_one(said, line):
    @cache
    def common(a, b):
        if not (a and b):
            return 0
        return 1 + common(a[1:], b[1:]) if a[0] == b[0] else max(common(a[1:], b), common(a, b[1:]))

    assert len(line) - len(compare(said, line, "strict").missing) == common(said, line)


@pytest.mark.parametrize(
    ("digits", "said"),
    [("0", "零"), ("10", "十"), ("110", "一百一十"), ("1005", "一千零五"), ("007", "零零七")],
)
def test_numbers_are_read_aloud(digits, said):
    assert read_number(digits) == said


def test_a_short_line_has_fewer_prompts():
    assert by_degrees("嗐！") == ["嗐！"]
    assert by_degrees("没听说过！") == ["没听……", "没听说过！"]


def test_pinyin_reads_a_character_by_its_word():
    assert pinyin("銀行，行走。") == "yín háng，xíng zǒu。"
