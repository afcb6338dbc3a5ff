import json

import pytest

from bot.studies.report.reading import read_items
from models.errors import CrosstalkError

C3 = {
    "prompt_id": 1,
    "system": "human",
    "prompt": ["我最近在学钢琴，天天练到半夜。", "嚯！"],
    "continuation": ["邻居都给我\u2028送礼了。", "送的什么？", "一把锁。"],
    "ratings": [{"rater": 17, "quality": 3, "humour": 4, "coherent": 1, "risky": 0}],
}


def row(**changes):
    return json.dumps(C3 | changes, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_files_are_read_as_people_save_them(tmp_path, encoding, ending):
    path = tmp_path / "rated.jsonl"
    path.write_bytes(ending.join(["", row(), " ", row(system="gpt")]).encode(encoding))
    human, gpt = read_items(path)
    assert (human.arm, gpt.arm, human.ratings[0].humour) == ("human", "gpt", 4)
    assert human.cluster == gpt.cluster
    assert [line.text for line in human.lines] == C3["continuation"]
    assert [line.role for line in human.lines] == ["dou", "peng", "dou"]


@pytest.mark.parametrize(
    ("bad", "complaint"),
    [
        (row(ratings=[{"rater": 1, "quality": 6}]), "ratings.0.quality"),
        (row(ratings=[{"rater": 1, "humor": 3}]), "unknown key ratings.0.humor"),
        (row(ratings=[{"quality": 3}]), "ratings.0.rater"),
        (row(ratings=[{"rater": 1}, {"rater": "1"}]), "ratings: a rater appears twice"),
        (row(ratings=[{"rater": float("nan")}]), "ratings.0.rater"),
        (row(ratings=[{"rater": 1}, {"rater": 1.0}]), "ratings: a rater appears twice"),
        (row(system=""), "system"),
        ('{"study": "s", "show": "x", "ratings": []}', "arm: field required"),
        (row(), "show 'human/1' is already on line 1"),
        (row()[:-9], "expected one whole JSON object"),
        ("[]", "expected one whole JSON object"),
    ],
)
def test_a_bad_row_is_named(tmp_path, bad, complaint):
    path = tmp_path / "rated.jsonl"
    path.write_text(f"{row()}\n\n{bad}\n", "utf-8")
    with pytest.raises(CrosstalkError, match=f"rated.jsonl, line 3: {complaint}"):
        read_items(path)


def test_arms_that_differ_only_in_case_draw_a_warning(tmp_path, caplog):
    (tmp_path / "rated.jsonl").write_text(f"{row()}\n{row(system='Human')}", "utf-8")
    assert len(read_items(tmp_path / "rated.jsonl")) == 2
    assert "'human' and 'Human' are counted as different arms" in caplog.text


def test_an_empty_file_is_refused(tmp_path):
    (tmp_path / "rated.jsonl").touch()
    with pytest.raises(CrosstalkError, match="holds no rated items"):
        read_items(tmp_path / "rated.jsonl")
