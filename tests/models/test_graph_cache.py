import pytest

from models.gpt import graph
from models.gpt.graph_cache import built_graph
from models.gpt.record import Record

DAMAGE = {
    "cut short": lambda path: path.write_bytes(b"gra"),
    "a changed byte": lambda path: path.write_bytes(b"graPh"),
    "deleted": lambda path: path.unlink(),
    "a garbled checksum": lambda path: path.with_suffix(".sha256").write_bytes(b"\xff"),
    "no checksum": lambda path: path.with_suffix(".sha256").unlink(),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_graph_is_built_once_and_again_when_damaged(root, tmp_path, monkeypatch, damage):
    builds = []
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(graph, "write", lambda _, __, to: builds.append(to.write_bytes(b"graph")))
    folder = root / "tests" / "samples" / "classifier-1"
    record = Record.load(folder)
    path = built_graph(folder, record)
    assert (built_graph(folder, record), len(builds)) == (path, 1)
    DAMAGE[damage](path)
    assert (built_graph(folder, record).read_bytes(), len(builds)) == (b"graph", 2)
