"""The pipeline's rules, with a generator that writes what it is told to. No network is loaded."""

from random import Random

import pytest

from bot.chat.show import Line, Show
from bot.safety.repetition import repetition
from tests.support.network import fixed_performer


def show(line):
    return Show(lines=[Line(role="dou", text=line)])


def test_it_filters_then_draws_again():
    performer = fixed_performer(["你这个混蛋", "我昨天去钓鱼了", "好的好的好的"], ["钓着了吗"])
    line = performer.speak(show("我昨天去钓鱼了"), "peng", Random(0)).line
    assert (line.text, line.source) == ("钓着了吗。", "model")
    assert line.dropped == ("insult", "parrot", "loop")


def test_a_small_models_line_may_not_even_come_close_to_an_insult():
    performer = fixed_performer(["说句有点悬的话", "钓着了吗？"])
    performed = performer.speak(show("我昨天去钓鱼了"), "peng", Random(0))
    assert [candidate.text for candidate in performed.candidates] == ["", "钓着了吗？"]


def test_a_question_is_never_echoed():
    performer = fixed_performer(["清水河？", "我可不会唱。"])
    line = performer.speak(show("能不能唱一个探清水河？"), "peng", Random(0)).line
    assert (line.text, line.dropped) == ("我可不会唱。", ("parrot",))


def test_a_large_models_order_stands_and_length_earns_nothing():
    performer = fixed_performer(["鱼呢？", "那您这一天可真是够辛苦的了呀。"])
    assert performer.speak(show("我昨天去钓鱼了"), "peng", Random(0)).line.text == "鱼呢？"


@pytest.mark.parametrize("role", ["dou", "peng"])
def test_with_a_broken_model_it_says_varied_stock_lines(role):
    performer, playing, said = fixed_performer(), show("我昨天去钓鱼了"), []
    for seed in range(40):
        line = playing.add(performer.speak(playing, role, Random(seed)).line)
        assert (line.source, repetition(line.text, said, stock=True)) == ("stock", None)
        assert line.text in performer.stock.fallback[role]
        said.append(line.text)
