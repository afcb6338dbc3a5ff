"""The Peng, with the shipped network."""

from random import Random
from statistics import mean

import pytest

from benchmarks.ranking import VALIDATION, best, rescored
from benchmarks.sheets import read_items
from bot.chat.show import Entry, Line, Show
from bot.selection import scorer
from bot.selection.key_word import key_word
from models.corpus.everyday import read_everyday
from models.dialogue import alternate
from models.generator import Prompt
from models.text import bare
from persona import EVERYDAY
from persona.reactions import load_reactions

REACTIONS = load_reactions()
JOKE = ["我最近头发掉得厉害", "掉成什么样了？", "他说：你脑门儿亮，我照着梳梳头"]


@pytest.fixture(scope="module")
def performer(resources):
    return resources.performer()


def speak(performer, *lines):
    show = Show()
    for turn in alternate(lines, "peng"):
        show.add(
            Line(role=turn.role, text=turn.text, source="human" if turn.role == "dou" else "model")
        )
    return performer.speak(show, "peng", Random(0))


def texts(performed, source):
    return {candidate.text for candidate in performed.candidates if candidate.source == source}


def reactions(performer, *kinds):
    card = performer.card(Show())
    return {card.voiced(x) for kind in kinds for x in (*REACTIONS.to(kind), *card.reactions[kind])}


def test_the_chosen_lines_stay_apt_and_specific(performer):
    """A gate on the network's verdicts and the fitted weights together."""
    items = rescored(read_items(VALIDATION)[::3], performer)
    chosen = best(items, scorer.WEIGHTS)
    assert mean(option.label != "0" for option in chosen) >= 0.72
    assert mean(option.label in "12" for option in chosen) >= 0.27


@pytest.mark.parametrize(
    ("lines", "heard"),
    [
        (JOKE, "punch"),
        (["我昨天去商场买了件大衣"], "set-up"),
        (["你觉得猫好还是狗好"], "question"),
        (["唱个探清水河"], "request"),
        (["晚上好"], "other"),
    ],
)
def test_it_tells_what_a_line_is(performer, lines, heard):
    assert speak(performer, *lines).heard_as == heard


def test_every_source_competes_and_the_fallback_has_timing(performer):
    performed = speak(performer, *JOKE)
    assert {c.source for c in performed.candidates} == {"model", "everyday", "echo", "stock"}
    assert texts(performed, "stock") <= reactions(performer, "punch", "either")


def test_only_a_long_bit_can_be_ended(performer):
    bit = ["我买了个扫地机器人", "好用吗？", "现在每天是我追着它扫"]
    short, long = (speak(performer, *opening, *bit) for opening in ([], ["跟您说个事儿", "您说。"]))
    assert texts(long, "stock") & reactions(performer, "closing")
    assert not texts(short, "stock") & reactions(performer, "closing")


@pytest.mark.parametrize("line", ["唱个探清水河", "你吃过驴打滚吗"])
def test_no_echo_is_offered_for_a_question_or_request(performer, line):
    assert texts(speak(performer, line), "echo") == set()


def test_the_key_word_is_not_just_the_last(performer):
    analysis = performer.network.analyse(
        Prompt(alternate(["我买了个榴莲，花了不少呢"], "peng"), "peng")
    )
    assert "榴莲" in analysis.text[key_word(analysis)]


def test_under_load_it_answers_by_retrieval(performer, monkeypatch):
    monkeypatch.setattr(performer.pipeline, "running", 8)
    assert {c.source for c in speak(performer, *JOKE).candidates} == {"everyday", "stock"}


def test_a_heckle_is_answered_from_the_retorts(performer):
    performed = performer.answer_heckle(
        Show(), Entry(kind="heckle", text="小李你行不行啊"), "dou", Random(0)
    )
    assert (performed.line.role, performed.line.aside) == ("dou", True)
    assert "小李你行不行啊" in performed.line.text
    retorts = {d.turns[1].text for d in read_everyday(EVERYDAY / "heckle")}
    assert texts(performed, "everyday")
    assert {*map(bare, texts(performed, "everyday"))} <= {
        bare(performer.card(Show()).voiced(x)) for x in retorts
    }
