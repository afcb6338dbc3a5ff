from dataclasses import replace
from random import Random

import pytest
from bot.plays.crosstalk.reaction import classify
from bot.selection.draft import Drafter
from bot.selection.recall import echoes
from bot.selection.search import Index

from bot.chat.room import Line, Plan, Show
from bot.config import Sampling
from bot.plays.crosstalk import facts
from bot.safety.repetition import repetition
from models.dialogue import Turn
from models.generator import Candidate
from persona.routine import Aside, Beat

BEATS = (
    Beat(
        say="我养了一只鹦鹉。", expects="会说话吗？", doubt="笼子还在阳台呢。", silence="您听着啊。"
    ),
    Beat(say="它头一句学的是外卖到了。"),
    Beat(say="我一天白跑八趟门口。"),
)


class Fixed:
    """A generator that writes what it is told to."""

    def __init__(self, *draws):
        self.draws, self.prompts = list(draws), []

    def draw(self, prompt, draw, offered=()):
        self.prompts.append(prompt)
        return [Candidate(text) for text in self.draws.pop(0)]


@pytest.fixture
def performer(resources):
    return resources.performer()


def writing(performer, *draws):
    return replace(performer, drafter=Drafter(Fixed(*draws), Sampling()))


def show(*lines):
    return Show(lines=[Line(role="dou", text=text) for text in lines])


def test_it_filters_then_draws_again(performer):
    performer = writing(performer, ["你这个混蛋", "我昨天去钓鱼了", "好的好的好的"], ["钓着了吗"])
    line = performer.speak(show("我昨天去钓鱼了"), "peng", Random(0)).line
    assert (line.text, line.source) == ("钓着了吗。", "model")
    assert sorted(line.dropped) == ["insult", "loop", "parrot"]


@pytest.mark.parametrize("role", ["dou", "peng"])
def test_with_a_broken_model_it_says_varied_stock_lines(performer, role):
    performer, playing, said = writing(performer), show("我昨天去钓鱼了"), []
    for seed in range(40):
        line = playing.add(performer.speak(playing, role, Random(seed)).line)
        assert (line.source, repetition(line.text, said)) == ("stock", None)
        assert line.text in performer.stock.fallback[role]
        said.append(line.text)


@pytest.mark.parametrize(
    ("heard", "reaction"),
    [
        ("它会说话吗", "expected"),
        ("然后呢", "expected"),
        ("嗯。", "silence"),
        ("真的假的", "doubt"),
        ("哈哈哈", "agreement"),
        ("没听懂", "confusion"),
        ("一点也不好笑", "complaint"),
        ("该不会学的是外卖到了吧", "guess"),
        ("是不是会骂街啊", "hunch"),
        ("什么颜色的", "question"),
        ("我饿了", "remark"),
    ],
)
def test_reactions(heard, reaction):
    assert classify(heard, *BEATS[:2]) == reaction


@pytest.mark.parametrize(
    ("heard", "answer"),
    [
        ("我不信", "笼子还在阳台呢。"),
        ("哦", "您听着啊。"),
        ("多少钱买的？", "八十块，还送半袋小米。"),
        ("你叫什么名字", "我叫老锅"),
        ("那你怎么办", "它头一句"),
        ("是吗？", "它头一句"),
    ],
)
def test_the_dou_answers_and_then_returns_to_the_plan(performer, heard, answer):
    asides = (Aside(ask=("多少钱",), answer="八十块，还送半袋小米。"),)
    playing = Show(plan=Plan(source="routine", beats=BEATS, asides=asides))
    playing.add(performer.speak(playing, "dou", Random(0)).line)
    playing.add(Line(role="peng", text=heard))
    line = performer.speak(playing, "dou", Random(0)).line
    assert line.text.startswith(answer)
    assert line.text.endswith(BEATS[1].say)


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


@pytest.mark.parametrize(
    ("earlier", "line", "edited"),
    [
        ("我儿子今年八岁。", "我儿子都十二岁了。", "我儿子都八岁了。"),
        ("我今年35。", "我今年三十五岁。", "我今年三十五岁。"),
        ("我是个厨师。", "我是司机，天天开车。", "我是厨师，天天开车。"),
        ("我老家在山东。", "我是四川人。", "我是山东人。"),
        ("我姓王。", "我姓李啊。", "我姓王啊。"),
        ("我还单身呢。", "我媳妇不让。", None),
        ("我哥是医生。", "我是老师。", "我是老师。"),
        ("我是厨师。", "要是我是司机就好了。", "要是我是司机就好了。"),
    ],
)
def test_the_edit_mends_or_drops_a_contradiction(earlier, line, edited):
    assert facts.edit(Turn("dou", line), facts.gather([Turn("dou", earlier)])) == edited


def test_the_peng_remembers_what_the_dou_said(performer):
    performer = writing(performer, ["您媳妇不管您？", "那谁管您？"])
    assert (
        performer.speak(show("我还单身呢", "天天熬夜"), "peng", Random(0)).line.text == "那谁管您？"
    )


def test_bad_news_gets_sympathy(performer):
    line = performer.speak(show("我奶奶住院了"), "peng", Random(0)).line
    assert line.text in performer.stock.sympathy


def test_an_echo_picks_up_the_last_words_but_never_twice_running():
    turns = [Turn("dou", "过安检让我喝一口，我带的是老陈醋")]
    assert [line.text for line in echoes(turns)] == ["您带的是老陈醋？", "老陈醋？"]
    assert echoes([*turns, Turn("peng", "老陈醋？"), *turns]) == []


def test_search_prefers_rare_shared_words():
    index = Index(["我今天很高兴", "我今天去钓鱼", "", "鱼香肉丝"])
    assert index.nearest("钓鱼去", 2)[0][0] == 1
    assert index.nearest("hello", 2) == []
