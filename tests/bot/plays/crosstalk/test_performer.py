"""The Dou with a plan, listening with the shipped network."""

from random import Random

import pytest

from bot.chat.show import Line, Plan, Show
from bot.plays.crosstalk import memory
from bot.plays.crosstalk.requests import asked_for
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
        ("这鸟多少钱啊", "八十块，还送半袋小米。"),
        pytest.param(
            "这鸟贵不贵啊",
            "八十块，还送半袋小米。",
            marks=pytest.mark.xfail(reason="the shipped weights put it off", strict=True),
        ),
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


def test_a_topic_is_found_in_either_script_and_by_meaning(resources):
    repertoire = resources.repertoire
    assert repertoire.choose("減肥", [], Random(0)) == "dieting"
    assert not repertoire.listing("头发快掉光了")
    assert "脱发" in repertoire.routines[repertoire.choose("头发快掉光了", [], Random(0))].topics
    assert repertoire.choose("拓扑绝缘体", [], Random(0)) is None


@pytest.mark.parametrize(
    ("line", "asked", "subject"),
    [
        ("我不想听体检，换一个", "another", None),
        ("给我讲个笑话", "joke", None),
        ("你都会哪些段子", "programme", None),
        ("能说一段关于修空调的相声吗", "topic", "修空调"),
        ("咱俩换个角色吧", "swap", None),
        ("咱们玩成语接龙吧", "chain", None),
        ("老板说这个方案不行，让我换一个", None, None),
        ("去你的吧", None, None),
    ],
)
def test_requests_are_understood(performer, line, asked, subject):
    assert asked_for(performer.pipeline.listener.hear(line)) == asked
    assert subject is None or performer.network.subject(line) == subject


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("对了我叫周小满", ("my-name", "周小满")),
        ("我家养了只柯基", ("my-pet", "柯基")),
        ("我是个兽医", ("my-job", "兽医")),
        ("邻居家的狗又叫了", None),
    ],
)
def test_a_name_a_pet_or_a_job_is_picked_out(performer, line, told):
    assert memory.told(performer.network, performer.pipeline.listener.hear(line)) == told


def test_search_prefers_rare_shared_words():
    index = Index(["我今天很高兴", "我今天去钓鱼", "", "鱼香肉丝"])
    assert index.nearest("钓鱼去", 2)[0][0] == 1
    assert index.nearest("hello", 2) == []


@pytest.mark.parametrize("line", ["我叫小王，我养了只猫", "我叫小王 我养了一只猫"])
def test_two_things_told_in_one_line_are_not_mixed_up(performer, line):
    told = memory.told(performer.network, performer.pipeline.listener.hear(line))
    assert told in (("my-name", "小王"), ("my-pet", "猫"))
