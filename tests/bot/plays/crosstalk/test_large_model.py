"""Shows with a large model, which is a mock server. No network is loaded."""

import asyncio
import re
from argparse import Namespace
from random import Random

import pytest

from bot.chat.dispatcher import Dispatcher
from bot.chat.show import Line, Plan, Show
from bot.cli import doctor, write
from bot.cli.reply import Request, answer
from bot.config import Config
from bot.plays.crosstalk.script import perform
from models.errors import CrosstalkError
from models.generator import REWRITE
from persona.card import load_cards
from persona.routine import Beat
from persona.routine_files import own_routines
from persona.stock import load_stock
from tests.support.network import NoNetwork
from tests.support.providers import LINE, REPLIES, SAYS, refusal, routine
from tests.support.table import Table

CATS = (
    "养猫我也有经验，它是户主。",
    "房本上就差按个爪印。",
    "我睡沙发还得交小鱼干。",
    "昨天它涨租了。",
)


def down(body, text):
    return refusal("The model qwen9 does not exist.", 404)


@pytest.fixture
def dispatcher(server):
    dispatcher = Dispatcher(Config(generator=server.url), NoNetwork())
    yield dispatcher
    dispatcher.resources.close()


@pytest.fixture
def table(dispatcher):
    return Table(dispatcher)


async def says(table, typed):
    return (await asyncio.to_thread(table.type, typed)).lines[-1]


async def test_the_dou_writes_the_routine_in_one_call_and_performs_it(server, table):
    opening = await says(table, "/topic 自行车")
    assert (opening.text, opening.source, len(server.requests)) == (SAYS[0], "model", 1)
    for beat, lead_in in enumerate(
        ("八十块。", "铃是后配的。", "三层楼呢。", "真的。", "可是，"), 1
    ):
        server.answers = [lead_in + SAYS[beat]]
        line = await says(table, f"第{beat}个问题？")
        assert (line.text, line.source, line.beat) == (lead_in + SAYS[beat], "model", beat)
        assert f"第{beat}个问题？" in server.asked
        assert SAYS[beat] in server.asked
        assert SAYS[-1] in server.requests[-1]["messages"][1]["content"]
    await says(table, "去你的吧")
    assert (table.room.show.ended, len(server.requests)) == (True, len(SAYS))


async def test_it_plans_again_when_steered_and_forgets_that_plan_with_the_person(server, table):
    await says(table, "/topic 自行车")
    server.answers = [REWRITE, routine(CATS, "养猫")]
    line, show = await says(table, "不听这个，说说猫"), table.room.show
    assert "不听这个，说说猫" in server.asked
    assert (line.text, line.beat, show.topic) == (CATS[0], 1, "养猫")
    assert [beat.say for beat in show.plan.beats] == [SAYS[0], *CATS]
    show.forget("甲")
    assert (show.plan, show.topic) == (None, "")


async def test_a_plan_that_cannot_be_written_again_goes_on(server, table):
    await says(table, "/topic 自行车")
    server.answers = [REWRITE, "写不了。", REWRITE]
    line = await says(table, "然后呢")
    assert (line.text.endswith(SAYS[1]), line.source) == (True, "stand-in")


async def test_its_teasing_is_said_and_its_insults_are_not(server, table):
    server.answers = ["你这个混蛋。", "说句有点悬的话。"]
    line = await says(table, "我昨天去钓鱼了")
    assert (line.text, line.dropped) == ("说句有点悬的话。", ("insult",))


async def test_a_retry_that_gets_the_same_words_skips_no_beat(server, table):
    await says(table, "/topic 自行车")
    server.answers = [SAYS[1]] * 3
    await says(table, "然后呢")
    line = await says(table, "/retry")
    assert (line.text.endswith(SAYS[1]), line.beat, line.source) == (True, 1, "stand-in")


async def test_a_retry_rewords_the_same_beat(server, table):
    await says(table, "/topic 自行车")
    server.answers = ["我淘了一辆旧车，据说开道比警笛还灵。"]
    line = await says(table, "/retry")
    assert (line.text, line.beat) == ("我淘了一辆旧车，据说开道比警笛还灵。", 0)
    assert server.asked.endswith(SAYS[0])


async def test_when_the_server_fails_its_routine_is_said_as_written(server, table):
    await says(table, "/topic 自行车")
    server.provider = down
    line = await says(table, "然后呢")
    assert (line.text.endswith(SAYS[1]), line.source, line.beat) == (True, "stand-in", 1)
    assert len(server.requests) == 2


async def test_with_no_routine_from_the_server_a_prepared_one_is_played(server, table):
    server.provider = down
    line = await says(table, "/topic 钓鱼")
    assert (table.room.show.plan.source, line.source, line.beat) == ("routine", "stand-in", 0)


async def test_an_old_outline_is_performed_and_waits_out_a_failure(server, dispatcher):
    plan = Plan.model_validate({"source": "outline", "beats": [{"say": "提纲头一条"}]})
    speak = dispatcher.resources.performer().speak
    line = (await asyncio.to_thread(speak, Show(plan=plan), "dou", Random(0))).line
    assert (line.text, line.beat, "提纲头一条" in server.asked) == (LINE, 0, True)
    server.provider = down
    line = (await asyncio.to_thread(speak, Show(plan=plan), "dou", Random(0))).line
    assert (line.text in load_stock().fallback["dou"], line.beat) == (True, None)


@pytest.mark.parametrize("typed", ["你叫什么", "有点悬的话", "然后呢"])
@pytest.mark.parametrize("role", ["dou", "peng"])
async def test_no_stock_line_comes_before_the_model(server, dispatcher, role, typed):
    show = Show(plan=Plan(source="routine", beats=(Beat(say=SAYS[0]),)))
    show.add(Line(role="third", text=typed))
    performed = await asyncio.to_thread(
        dispatcher.resources.performer().speak, show, role, Random(0)
    )
    assert performed.line.text == LINE


async def test_the_policy_comes_first_and_the_filters_after(server, table):
    assert (await says(table, "我奶奶去世了")).source == "stock"
    assert server.requests == []
    server.answers = ["你这个混蛋。"]
    line = await says(table, "然后呢")
    assert (line.text, line.dropped) == (LINE, ("insult",))
    assert server.asked.endswith("你这个混蛋。")


async def test_the_first_good_line_is_said_and_hints_draw_three(server, table):
    server.answers = ["省铃了。", "那您这辆自行车可真是有很多地方都在响啊。"]
    assert ((await says(table, "哪儿都响")).text, len(server.requests)) == ("省铃了。", 1)
    server.answers += ["我还打算给它配个鼓。", "昨天交警问我办没办演出证。"]
    assert len((await asyncio.to_thread(table.type, "/hint")).suggestions) == 3


@pytest.mark.parametrize("name", load_cards())
async def test_a_persona_has_its_own_voice_in_each_part_with_examples(server, table, name):
    card = load_cards()[name]
    await asyncio.to_thread(table.type, f"/persona {name}")
    await says(table, "我买了辆车")
    assert "“写好的上句”→“写好的下句”" in server.asked
    await asyncio.to_thread(table.type, "/end")
    await says(table, "/peng")
    for request, role in zip(server.requests, ("peng", "dou"), strict=True):
        style, system = card.styles[role], request["messages"][0]["content"]
        assert style.manner in system
        assert style.examples[0].says in system


@pytest.mark.parametrize("solo", [False, True])
async def test_a_script_is_one_call_and_is_filtered(server, dispatcher, solo):
    server.answers = [routine((*SAYS[:2], "你这个混蛋。", *SAYS[3:]))]
    performer, show = dispatcher.resources.performer(), Show(topic="自行车")
    *lines, _ = await asyncio.to_thread(perform, performer, show, [], Random(0), solo)
    pairs = [pair for pair in zip(SAYS, REPLIES, strict=True) if pair[0] != SAYS[2]]
    assert [line.text for line in lines] == [t for pair in pairs for t in pair[: 2 - solo]]
    assert ({line.source for line in lines}, len(server.requests)) == ({"model"}, 1)


async def test_a_stand_in_is_marked_in_a_script_a_reply_and_a_retort(server, dispatcher, table):
    server.provider, performer = down, dispatcher.resources.performer()
    lines = await asyncio.to_thread(perform, performer, Show(topic="钓鱼"), [], Random(0))
    assert ({line.source for line in lines}, len(server.requests)) == ({"stand-in"}, 1)
    replied = await asyncio.to_thread(answer, performer, Request(history=("车响",)), Random(0))
    assert replied["source"] == "stand-in"
    await says(table, "车响")
    assert (await says(table, "/heckle 大点声")).source == "stand-in"


@pytest.fixture
def arguments(server, dispatcher, tmp_path, monkeypatch):
    """For a command that runs on `dispatcher`, with no Redis or Telegram to check."""

    async def unchecked():
        return "not checked"

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(write, "Resources", lambda _: dispatcher.resources)
    monkeypatch.setattr(doctor, "Dispatcher", lambda _: dispatcher)
    monkeypatch.setattr(doctor, "_redis", unchecked)
    monkeypatch.setattr(doctor, "_telegram", unchecked)
    return Namespace(config=None, generator=server.url, topic="骑车", out=None, seed=0)


async def test_write_saves_a_checked_routine_that_loads(server, arguments, tmp_path, capsys):
    extras = (
        "  doubt: 你这个混蛋。\n  silence: 您听着。\nasides:\n- ask: [多少钱]\n  answer: 八十。\n"
    )
    server.answers = [routine(("你这个混蛋。", *SAYS[1:])), routine() + extras]
    for _ in range(2):
        await asyncio.to_thread(write.write, arguments)
    assert capsys.readouterr().out.split() == ["routines/骑车.yaml", "routines/骑车-2.yaml"]
    saved = own_routines([tmp_path])["骑车"]
    assert (saved.topics, tuple(beat.say for beat in saved.beats)) == (("骑车", "自行车"), SAYS)
    assert (saved.beats[-1].doubt, saved.beats[-1].silence) == ("", "您听着。")
    assert saved.side_questions[0].answer == "八十。"


async def test_write_saves_nothing_that_is_not_a_routine(server, arguments, tmp_path):
    server.answers = ["抱歉，写不了。"] * 3
    with pytest.raises(CrosstalkError, match=r"no whole routine.*抱歉"):
        await asyncio.to_thread(write.write, arguments)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("answers", "status", "rows"),
    [
        ([], 0, [f"ok    model: .* answers “{LINE}” in .* s", "ok    routine: .*6 beats, in .* s"]),
        ([LINE, "不会。"], 1, ["ok    model", "FAIL  routine: .*no whole routine.*took .* s"]),
        (["Sorry."] * 2, 1, ["FAIL  model: .*no Chinese line"]),
        (None, 1, [r"FAIL  model: .*HTTP 404.*qwen9 does not exist\. That took .* s"]),
    ],
)
async def test_doctor_has_no_fallback(server, arguments, capsys, answers, status, rows):
    server.answers, server.provider = answers or [], down if answers is None else server.provider
    assert await asyncio.to_thread(doctor.doctor, arguments) == status
    printed = capsys.readouterr().out.splitlines()[2:-1]
    assert all(re.match(row, line) for row, line in zip(rows, printed, strict=True)), printed
