from pathlib import Path
from string import Formatter

import pytest
import yaml

from bot.chat.messages import Text
from bot.plays.games.riddle import names
from bot.plays.party.state import LONGEST_ANSWER
from models.text import bare
from persona import game_material as material
from persona.card import load_cards

ROOT = Path(__file__).parents[2]


def test_there_is_enough():
    assert len(material.set_ups()) >= 500
    assert len(material.riddles()) >= 400
    assert len(material.couplets()) >= 400
    assert len(material.patter()) >= 40
    assert max(len(set_up.answer) for set_up in material.set_ups().values()) <= LONGEST_ANSWER


def test_each_riddle_takes_the_answer_of_its_blind_reader():
    rows = (ROOT / "benchmarks/readings/riddles.txt").read_text().splitlines()
    solved = dict(row.split(" | ") for row in rows)
    riddles = material.riddles().values()
    assert [r.text for r in riddles if not names(bare(solved[r.text]), r)] == []
    assert [r.text for r in riddles if r.answers[0] in r.text + r.hint] == []


def test_the_lexicon_passes_it_all(resources):
    lines = [text for set_up in material.set_ups().values() for text in set_up[1:]]
    lines += [text for r in material.riddles().values() for text in (r.text, r.hint, r.reveal)]
    lines += [f"{upper}，{couplet.lower}" for upper, couplet in material.couplets().items()]
    lines += [text for p in material.patter().values() for text in (p.opening, *p.lines, p.tag)]
    lines += [idiom for idiom, level in material.idioms().items() if level]
    for hosting in (material.host_lines(), *(card.hosting for card in load_cards().values())):
        assert hosting.keys() <= material.host_lines().keys()
        lines += [text for texts in hosting.values() for text in texts]
    assert [line for line in lines if resources.listener.lexicon.reason(line)] == []


@pytest.mark.parametrize("path", sorted(ROOT.glob("bot/**/messages.yaml")), ids=str)
def test_a_message_has_the_same_blanks_in_both_languages(path):
    def blanks(template):
        return {name.partition(".")[0] for _, name, _, _ in Formatter().parse(template) if name}

    texts = {key: Text(**both) for key, both in yaml.safe_load(path.read_bytes()).items()}
    assert [key for key, (zh, en) in texts.items() if (blanks(zh) ^ blanks(en)) - {"at"}] == []
