import pytest

from bot.config import load_config
from models.corpus.everyday import read_everyday
from models.documents import load
from models.encoding import read_text
from models.errors import CrosstalkError
from persona import HOME
from persona.routine import Routine


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_settings_and_exchanges_are_read_in_any_usual_encoding(tmp_path, encoding):
    (tmp_path / "config.yaml").write_text("insults:\n  words: [坏蛋, 讨厌鬼]\n", encoding)
    (tmp_path / "mine.txt").write_text("# 钓鱼\n逗：我昨天去钓鱼了。\n捧：钓着了吗？\n", encoding)
    assert load_config(tmp_path / "config.yaml").insults.words == ("坏蛋", "讨厌鬼")
    [exchange] = read_everyday(tmp_path)
    assert (exchange.topic, exchange.turns[1].text) == ("钓鱼", "钓着了吗？")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_routine_is_read_in_any_usual_encoding(tmp_path, encoding):
    bundled = HOME / "routines" / "fishing.yaml"
    (tmp_path / "mine.yaml").write_text(bundled.read_text("utf-8"), encoding)
    assert load(tmp_path / "mine.yaml", Routine) == load(bundled, Routine)


def test_a_file_that_is_not_text_is_named(tmp_path):
    (path := tmp_path / "photo.txt").write_bytes(b"\xff\xd8\xff")
    with pytest.raises(CrosstalkError, match=r"photo\.txt is not text"):
        read_text(path)
