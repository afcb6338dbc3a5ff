import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.safety.repetition import repetition

FILLER = [f"{char}啊。" for char in "一二三四五六七八九十"]
LONG = "您这是上班还是上坟去呀？"


@pytest.mark.parametrize(
    ("line", "own", "partner", "fault"),
    [
        ("我的太阳，太阳，太阳。", [], "", "loop"),
        ("您去哪儿啊，您去哪儿啊？", [], "", "loop"),
        ("减肥就是减肥，不减肥不行。", [], "", "loop"),
        ("对对对！", [], "", None),
        ("一共1000000块？", [], "", None),
        ("是吗！", ["是吗？", *FILLER[:9]], "", "repeat"),
        ("倒是省鞋。", ["倒是省鞋。", *FILLER * 3], "", "repeat"),
        (LONG, [LONG, *FILLER * 3], "", "repeat"),
        ("您這是上班還是上墳去？", [LONG, *FILLER], "", "repeat"),
        ("今天下雨，明天刮风。", ["明天刮风，今天下雨。"], "", "repeat"),
        ("您最近在减肥？", [], "我最近在减肥", "parrot"),
        ("哦，我最近在减肥，这可是好事啊。", [], "我最近在减肥", "parrot"),
        ("减肥？减了几斤？", [], "我最近在减肥", None),
        ("过年好，给您拜年啦！", [], "过年好", None),
    ],
)
def test_repetition(line, own, partner, fault):
    assert repetition(line, own, partner) == fault


def test_only_a_short_stock_response_may_come_again():
    assert repetition("是吗！", ["是吗？", *FILLER], stock=True) is None
    assert repetition("是吗！", ["是吗？", *FILLER[:9]], stock=True) == "repeat"
    assert repetition("这上哪儿说理去！", ["这上哪儿说理去！", *FILLER], stock=True) == "repeat"


@given(st.text("相声逗捧哏您好啊，", min_size=1, max_size=20))
def test_no_line_may_follow_itself(line):
    assert repetition(line, [line])
