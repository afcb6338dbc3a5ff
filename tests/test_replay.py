"""benchmarks/replay.py, answered by rote."""

import re

import pytest

from benchmarks import replay
from benchmarks.sheets import read_items
from bot.chat.dispatcher import Dispatcher
from tests.support.network import NoNetwork
from tests.support.providers import SAYS, routine


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    monkeypatch.setattr(replay, "Dispatcher", lambda config: Dispatcher(config, NoNetwork()))


async def rounds(folder, answers, *arguments):
    """How many it took, with `answers` given to the requests in the order that they came."""
    answers, count = iter(answers), 0
    command = replay.parser().parse_args([arguments[0], str(folder), *map(str, arguments[1:])])
    while batches := await replay.run(command):
        count += 1
        for batch in batches:
            keys = re.findall(r"REQUEST (\w+)", batch.read_text())
            text = "".join(f"@@ {key}\n{next(answers)}\n" for key in keys)
            (folder / "answers" / batch.name).write_text(text)
    return count


async def test_the_peng_takes_a_round_for_each_turn_of_the_longest_story(tmp_path):
    (stories := tmp_path / "stories").write_text(
        "opener:买了辆车 | punch:哪儿都响\nheckle:大点声\n"
    )
    answers = ["几个轮子的？", "再大得加钱。", "省得按铃了。"]
    assert await rounds(tmp_path, answers, "peng", stories) == 2
    items = read_items(tmp_path / "sheets" / "sheet-00.key")
    said = [text for i in items for text, option in i.lines.items() if "default" in option.systems]
    assert (said[:2], said[2].endswith(answers[1])) == (answers[::2], True)
    assert items[1].history == ["买了辆车", "几个轮子的？", "哪儿都响"]


async def test_a_show_is_played_to_its_end(tmp_path):
    turns = [text for say in SAYS[1:4] for text in ("然后呢", say)]
    assert await rounds(tmp_path, [routine(SAYS[:4]), *turns, "好"], "shows", "自行车") == 8
    assert re.findall("^逗：(.*)", (tmp_path / "shows.txt").read_text(), re.M)[:4] == [*SAYS[:4]]
