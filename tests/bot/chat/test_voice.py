"""What is spoken and recorded. No sound is made."""

import pytest

from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Upload
from bot.config import Config
from tests.support.network import NoNetwork
from tests.support.processes import MARKOV
from tests.support.table import Table


@pytest.fixture(scope="module")
def voiced():
    return Dispatcher(Config(**MARKOV | {"voice": {}}), NoNetwork())


@pytest.mark.parametrize("line", ["我不想活了", "我奶奶去世了", "你这个混蛋"])
def test_the_policys_answers_are_not_performed(voiced, line):
    (table := Table(voiced)).type("/dou")
    reply = table.type(line, seconds=2)
    assert (reply.speech, line in reply.text) == ([], False)


def test_the_next_beat_is_made_ahead(voiced):
    (table := Table(voiced)).type("/peng 养猫")
    first, second = (table.type("然后呢", seconds=1) for _ in range(2))
    assert first.speech_next == second.speech[-1:]


def test_a_long_wait_for_a_cue_is_not_spoken_whole(voiced):
    lines = [f"{'甲丙'[n % 2]}：这是第{n}句话，说得还挺长的呢。" for n in range(60)]
    script = "\n".join([*lines, "乙：该我了。", "甲：对。", "乙：好。"]).encode()
    (table := Table(voiced)).type("/voice both")
    reply = table.type(
        "/rehearse 乙", file=Upload(name="本子.txt", size=len(script), content=script)
    )
    assert "第59句" in reply.speech[-1].text
    assert sum(len(part.text) for part in reply.speech) <= 300


def test_recordings_cannot_pile_up(voiced):
    table, made = Table(voiced, chat="somewhere"), 0
    for _ in range(8):
        assert "逗：" in table.type("/script").text
        made += sum(bool(reply.recording) for reply in table.outcome.replies)
    assert 2 <= made <= 4
