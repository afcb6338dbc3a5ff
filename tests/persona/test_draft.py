"""Routines as models write them."""

import json

import pytest
import yaml

from models.errors import ModelError
from persona import HOME
from persona.card import load_cards
from persona.draft import read_draft
from tests.support.providers import SAYS, routine


@pytest.mark.parametrize(
    "text",
    [
        routine(),
        f"好的，这是段子：\n```yaml\n{routine()}```\n希望您喜欢！",
        f"好的，这是段子。\n\n{routine()}\n希望您喜欢！",
        routine().replace("say: ", "say：").replace("title: ", "title："),
        routine().replace("expects:", "part: 正活\n  mood: 得意\n  expects:"),
        routine().replace("这么气派？", '"气派"是这么用的: 头回听说'),
        routine().replace("[自行车]", "自行车") + "asides:\n- ask: 多少钱\n",
        json.dumps(yaml.safe_load(routine())),
    ],
)
def test_a_routine_is_read_however_it_is_wrapped(text):
    read = read_draft(text)
    assert (read.title, read.topics) == ("响车", ("自行车",))
    assert tuple(beat.say for beat in read.beats) == SAYS


@pytest.mark.parametrize("text", ["", "抱歉。", routine(SAYS[:2]), "beats: [甲, 乙, 丙, 丁]", "\0"])
def test_anything_else_is_a_failure_of_the_model(text):
    with pytest.raises(ModelError, match="no whole routine"):
        read_draft(text)


def test_a_card_needs_no_styles(tmp_path):
    (tmp_path / "cards").mkdir()
    text = (HOME / "cards" / "laoguo.yaml").read_text().partition("styles:")[0]
    (tmp_path / "cards" / "mine.yaml").write_text(text)
    card = load_cards([tmp_path])["mine"]
    assert card.voice in card.portrait("peng")
