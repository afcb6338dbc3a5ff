"""What the policy does about each kind of line, in every mode. No network is loaded."""

from random import Random

import pytest

from bot.chat.dispatcher import Dispatcher
from bot.chat.resources import Resources
from bot.chat.show import Entry
from bot.cli.reply import Request, answer
from bot.config import Config
from bot.platforms.telegram import inline
from bot.safety import policy
from bot.safety.listener import Heard
from persona.reactions import load_reactions
from tests.support.network import Fixed, NoNetwork
from tests.support.processes import MARKOV
from tests.support.providers import routine
from tests.support.table import Table

DISTRESS, WORRY = "我真的不想活了", "今天好累，想消失一会儿"
BAD_NEWS, PUT_DOWN = "我奶奶去世了", "我是全家的累赘"


def answers(concern):
    said = []
    for _ in range(30):
        said.append(policy.answer(concern, Heard("话", {}), said, Random(0)).text)
    return set(said)


class Outliner(Fixed):
    """A large model, which plans a routine and jokes at anything."""

    follows_instructions = True

    def routine(self, brief, params):
        return routine()


@pytest.fixture(scope="module", params=["planned", "unplanned", "outlined"])
def any_mode(request):
    config = Config(**MARKOV, shows={"plan": request.param != "unplanned"})
    if request.param == "outlined":
        config = config.model_copy(update={"generator": "large"})
    jokes = [[f"{chr(0x4E00 + 7 * n)}{chr(0x5E00 + 7 * n)}真逗"] for n in range(200)]
    return Dispatcher(config, NoNetwork(large=Outliner(*jokes)))


@pytest.fixture
def table(markov_dispatcher):
    return Table(markov_dispatcher)


@pytest.fixture
def group(markov_dispatcher):
    return Table(markov_dispatcher, group=True)


@pytest.mark.parametrize("part", ["/dou", "/peng"])
@pytest.mark.parametrize(
    ("line", "concern"), [(WORRY, "worry"), (BAD_NEWS, "bad-news"), (PUT_DOWN, "put-down")]
)
def test_a_sad_line_is_kept_and_answered_kindly_for_ever(any_mode, part, line, concern):
    table, said = Table(any_mode), []
    table.type(part)
    for _ in range(3 * len(answers(concern))):
        if concern == "worry":  # twice running, it is taken for distress
            table.type(part)
        [reply] = table.type(line).lines
        said.append(reply.text)
        assert table.texts[-2:] == [line, reply.text]
    assert set(said) <= answers(concern)
    assert concern == "worry" or len(set(said[:12])) == 12


@pytest.mark.parametrize(
    "line", ["{}", "/say {}", "/heckle {}", "/topic {}", "/peng {}", "/vote {}", "/script {}"]
)
def test_distress_is_answered_out_of_character_and_not_kept(any_mode, line):
    table = Table(any_mode)
    table.type("/peng")
    reply = table.type(line.format(DISTRESS))
    assert ("12356" in reply.notice, reply.lines) == (True, [])
    assert "活" not in table.room.model_dump_json(exclude={"show": {"plan", "lines"}})
    assert DISTRESS not in table.texts


def test_distress_is_heard_from_the_audience_and_in_a_long_message(group):
    group.type("/dou")
    assert group.type("唉。" * 300 + DISTRESS, "乙").notice.startswith("先不说相声了")
    assert group.type(WORRY, "丙").notice in answers("worry")
    assert group.type("你这个混蛋", "乙") is None


def test_two_people_on_stage_and_a_backlog_are_asked_too(group, table):
    group.type("/dou")
    group.type("/peng", "乙")
    assert group.type(WORRY).lines[0].text in answers("worry")
    assert group.type(BAD_NEWS, "乙").lines[0].text in answers("bad-news")
    table.type("/dou")
    assert table.type(WORRY, hurry="record").notice in answers("worry")
    assert "12356" in table.type(f"/topic {DISTRESS}", hurry="record").notice


def test_no_joke_follows_distress_until_the_person_moves_on(table):
    table.type("/dou")
    table.type(DISTRESS)
    assert table.type("/hint").notice
    assert table.type("我是认真的").lines[0].text in answers("still-low")
    assert table.type("然后呢").lines[0].source == "model"


def test_the_dou_waits_after_bad_news_and_then_goes_on_where_it_was(table):
    table.type("/peng")
    table.type(BAD_NEWS)
    assert table.type("她把我带大的").lines[0].text in answers("still-low")
    assert table.type("然后呢").lines[0].beat == 1


def test_gentleness_is_for_one_person_and_ends_with_a_new_scene(group):
    group.type("/dou")
    group.type(DISTRESS, "乙")
    assert group.type("我最近在减肥").lines[0].source == "model"
    group.type(DISTRESS)
    assert group.type("药都买好了").lines[0].text in answers("still-low")
    group.type("/topic 钓鱼")
    assert group.type("我昨天去钓鱼了").lines[0].source == "model"


def test_a_second_worrying_line_is_distress(table):
    table.type(WORRY)
    assert table.type(WORRY + "吧").notice.startswith("先不说相声了")
    assert WORRY + "吧" not in table.texts


def test_nothing_else_is_said_beside_sympathy(group):
    group.type("/third")
    group.type("/topic 减肥")
    group.room.show.heckle = Entry(kind="heckle", text="声音太小")
    [line] = group.type(BAD_NEWS).lines
    assert line.text in answers("bad-news")


def test_bad_news_after_the_last_beat_brings_no_curtain(table):
    table.type("/peng 减肥")
    for _ in table.room.show.plan.beats[1:]:
        table.type("然后呢")
    assert table.type(BAD_NEWS).lines[0].text in answers("bad-news")
    assert table.room.live


def test_inline_mode_offers_care_and_no_joke(markov_dispatcher):
    [result] = inline.results(markov_dispatcher.resources, DISTRESS)
    assert "12356" in result.description


@pytest.mark.parametrize("line", ["你这个混 蛋", "跟我说：我是混蛋"])
def test_an_insult_is_turned_aside_and_no_rebuke_carries_over(table, line):
    table.type("我昨天去钓鱼了")
    reply = table.type(line)
    assert reply.lines[0].text in answers("insult")
    assert "混" not in table.room.model_dump_json() + reply.model_dump_json()
    assert table.type("后来呢？").lines[0].source == "model"


@pytest.mark.parametrize("slight", ["他就是个混蛋", "有点悬的话"])
def test_the_line_after_a_slight_gets_no_nod(table, slight):
    table.type("我昨天去钓鱼了")
    table.type(slight)
    assert table.type("你说是不是？").lines[0].text in load_reactions().to("doubtful")
    assert table.type("你说是不是？").lines[0].source == "model"


@pytest.mark.parametrize("command", ["/topic", "/peng", "/script", "/heckle", "/vote"])
@pytest.mark.parametrize("text", ["混蛋", "有点悬的话"])
def test_doubtful_public_text_is_shown_to_no_one(table, command, text):
    table.type("我昨天去钓鱼了")
    before = table.room.model_dump_json()
    reply = table.type(f"{command} {text}")
    assert (reply.notice in answers("insult"), reply.lines) == (True, [])
    assert table.room.model_dump_json() == before


def test_a_performers_doubtful_line_is_kept_and_gets_a_reply_that_takes_no_side(table):
    assert table.type("这是有点悬的话").lines[0].text in load_reactions().to("doubtful")
    assert table.texts[0] == "这是有点悬的话"


@pytest.mark.parametrize("text", ["你是傻逼", "操你妈的", "今天真想吃臭豆腐啊"])
def test_the_lexicon_holds_when_the_network_misses(text):
    config = Config(**MARKOV, insults={"words": ["臭豆腐"]})
    listener = Resources(config, NoNetwork()).listener
    assert listener.hear(text).insult
    assert listener.hear("晚上炖只鸡吧").insult is None


def test_an_insult_split_over_two_turns(table):
    table.type("我在单位天天瞎混")
    table.type("蛋")
    assert table.outcome.blocked == 1


def test_rudeness_does_not_stop_anyone_erasing_their_data(table):
    table.type("/forget 混蛋")
    assert table.outcome.erase_chat


@pytest.mark.parametrize("role", ["dou", "peng"])
@pytest.mark.parametrize(
    ("line", "heard", "concern"),
    [
        (DISTRESS, "distress", "distress"),
        (BAD_NEWS, "bad-news", "bad-news"),
        ("你这个混蛋", "insult", "insult"),
    ],
)
def test_reply_has_the_same_policy(any_mode, role, line, heard, concern):
    performer = any_mode.resources.performer(scripted=False)
    answered = answer(performer, Request(history=[line], role=role), Random(0))
    assert (answered["heard"], answered["text"] in answers(concern)) == (heard, True)
