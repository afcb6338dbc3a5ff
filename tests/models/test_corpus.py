import asyncio
import json
from collections import Counter

import pytest
from aiohttp import web

from bot.safety.lexicon import Lexicon
from bot.service.http import listening
from models.corpus.assemble import prepare
from models.corpus.everyday import read_everyday
from models.corpus.fetch import blob_id, fetch
from models.dialogue import Dialogue, alternate
from models.errors import CrosstalkError
from models.metrics import copy_share, paper_scores
from persona import EVERYDAY

LINES = ["我昨天买了一辆二手自行车", "骑着怎么样", "除了铃铛不响哪儿都挺热闹", "那倒省得按铃了"]
OTHER = ["我家的猫学会开冰箱了", "它拿什么了", "什么也没拿就是凉快凉快", "电费可归您"]


def dialogue(lines):
    return Dialogue(alternate(lines, "dou"))


def kept(dialogues, test=(), blocked=lambda text: False):
    split = prepare([*map(dialogue, dialogues)], test, blocked)
    return [[turn.text for turn in d.turns] for d in split.train + split.validation]


def test_a_test_script_under_another_guise_is_dropped():
    test = ["话说，我昨天買了一輛二手自行車！", "除了铃铛不响哪儿都挺热闹。"]
    assert kept([LINES, OTHER], test) == [OTHER]
    assert LINES in kept([LINES, OTHER], test[:1])  # one shared clause is a common saying


def test_near_duplicates_are_dropped():
    assert kept([LINES, [*LINES[:3], "那可真够省事的"]]) == [LINES]


def test_a_blocked_line_is_cut_out_and_its_neighbours_are_not_joined():
    runs = kept([[*LINES, "你这个混蛋", "说谁呢", *OTHER]], blocked=Lexicon().reason)
    assert sorted(runs) == sorted([LINES, ["说谁呢", *OTHER]])


def test_the_everyday_set_is_large_tagged_and_alternating():
    everyday = read_everyday(EVERYDAY)
    assert len(everyday) >= 40_000
    assert all(d.topic for d in everyday)
    for d in everyday:
        assert [t.role for t in d.turns] == (["dou", "peng"] * 20)[: len(d.turns)], d
    assert Counter(d.turns for d in everyday).most_common(1)[0][1] == 1


async def test_fetch_verifies_what_it_downloads(tmp_path):
    served, asked = {"a.txt": b"hello\n"}, []

    async def send(request):
        asked.append(name := request.match_info["name"])
        return web.Response(body=served[name]) if name in served else web.Response(status=404)

    app = web.Application()
    app.router.add_get("/{name}", send)
    pinned = {"a.txt": "ce013625030ba8dba906f756967f9e9ca394464a"}  # git hash-object
    async with listening(app, "127.0.0.1", 0) as port:

        def get(folder, files):
            return asyncio.to_thread(fetch, tmp_path / folder, f"http://127.0.0.1:{port}", files)

        for _ in range(2):
            assert [path.read_bytes() for path in await get("good", pinned)] == [b"hello\n"]
        assert asked == ["a.txt"]
        with pytest.raises(CrosstalkError, match="404"):
            await get("missing", {"b.txt": blob_id(b"")})
        served["a.txt"] = b"changed\n"
        with pytest.raises(CrosstalkError, match="not the pinned file"):
            await get("bad", pinned)
    assert list((tmp_path / "bad").iterdir()) == []


def test_metrics_on_cases_worked_by_hand():
    scores = paper_scores(["今天天气好", "是吗"], ["今天天气好", ""])
    assert (scores["ROUGE-1"], scores["Distinct-1"], scores["Distinct-2"]) == (100, 80, 100)
    assert scores["BLEU-1"] == 55.86  # 5 of 6 (NLTK counts the empty line as one) × e^(1 - 7/5)
    assert copy_share([["今天天气，真好"]], ["今天天气真差"]) == 66.67


def test_eval_scores_baselines_and_writes_blind_sheets(crosstalk, tmp_path):
    (tmp_path / "test.txt").write_text("\n".join(LINES))
    (tmp_path / "published").mkdir()
    (tmp_path / "published" / "oracle.json").write_text(
        json.dumps([{"ori": x, "gen": x} for x in LINES[1:]])
    )
    (tmp_path / "rated.jsonl").write_text(
        json.dumps({"prompt_id": 1, "system": "rival", "continuation": OTHER})
    )
    options = ["--test", "test.txt", "--published", "published", "--rated", "rated.jsonl"]
    result = crosstalk("eval", *options, "--sheets", "sheets")
    parrot, oracle, ours = map(json.loads, result.stdout.splitlines())
    assert (parrot["copy share"], oracle["BLEU-4"], ours["system"]) == (100, 100, "bundled")
    assert 1 < ours["perplexity"] < 200
    sheet = (tmp_path / "sheets" / "sheet.txt").read_text()
    assert OTHER[0] in sheet
    assert "rival" not in sheet
    assert sorted(json.loads((tmp_path / "sheets" / "key.json").read_text()).values()) == [
        "bundled",
        "rival",
    ]
