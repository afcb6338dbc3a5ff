"""The Dou with a plan, listening with the shipped network."""

from random import Random

import pytest

from bot.chat.show import Line, Plan, Show
from models.search import Index
from persona.routine import Beat, SideQuestion
from persona.stock import load_stock

STOCK = load_stock()
BEATS = (
    Beat(
        say="我养了一只鹦鹉。", expects="会说话吗？", doubt="笼子还在阳台呢。", silence="您听着啊。"
    ),
    Beat(say="它头一句学的是外卖到了。"),
    Beat(say="我一天白跑八趟门口。"),
)


@pytest.fixture
def performer(resources):
    return resources.performer()


@pytest.mark.parametrize(
    ("heard", "answer"),
    [
        ("我不信", "笼子还在阳台呢。"),
        ("哦", "您听着啊。"),
        ("多少钱买的？", "八十块，还送半袋小米。"),
        ("你叫什么名字", "我叫老锅"),
        ("那你怎么办", "它头一句"),
        ("是吗？", ("它头一句", "笼子还在阳台呢。", "您猜怎么着", "咱有一说一", "不瞒您说")),
        ("没听懂", STOCK.confusion),
        ("一点也不好笑", STOCK.complaint),
        ("该不会学的是外卖到了吧", STOCK.guess),
        ("是不是飞走了啊", STOCK.hunch),
    ],
)
def test_the_dou_answers_and_then_returns_to_the_plan(performer, heard, answer):
    asides = (SideQuestion(ask=("多少钱",), answer="八十块，还送半袋小米。"),)
    playing = Show(plan=Plan(source="routine", beats=BEATS, asides=asides))
    playing.add(performer.speak(playing, "dou", Random(0)).line)
    playing.add(Line(role="peng", text=heard))
    line = performer.speak(playing, "dou", Random(0)).line
    assert line.text.startswith(answer)
    assert line.text.endswith(BEATS[1].say)


def test_no_fact_of_the_character_rewrites_a_punch_line(performer):
    beats = (Beat(say="驾校都管我叫马路杀手。"), Beat(say="到点儿我叫外卖。"))
    playing = Show(plan=Plan(source="routine", beats=beats))
    for beat in beats:
        assert playing.add(performer.speak(playing, "dou", Random(0)).line).text.endswith(beat.say)


def test_no_routine_comes_twice_until_all_have_been_heard(resources):
    repertoire, heard, rng = resources.repertoire, [], Random(0)
    count = len(repertoire.routines)
    plans = [repertoire.choose("", heard, rng)[1].beats for _ in range(count + 1)]
    assert len(set(plans[:count])) == count
    assert plans[-1] != plans[-2]


def test_a_topic_gets_its_routine_and_then_everyday_bits(resources):
    heard = []
    sources = [resources.repertoire.choose("減肥", heard, Random(0))[1].source for _ in range(4)]
    assert (sources[0], sources[-1]) == ("routine", "everyday")
    assert resources.repertoire.choose("拓扑绝缘体", heard, Random(0)) is None


def test_search_prefers_rare_shared_words():
    index = Index(["我今天很高兴", "我今天去钓鱼", "", "鱼香肉丝"])
    assert index.nearest("钓鱼去", 2)[0][0] == 1
    assert index.nearest("hello", 2) == []
