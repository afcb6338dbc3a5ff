import csv
import io

import pytest

from bot.studies.report.cheered import cheered_files
from bot.studies.report.exports import spreadsheet
from bot.studies.report.items import Item, Rating, Said
from models.corpus.assemble import load_everyday, prepare


def show(length=12, scene=0, **changes):
    """`at3={...}` changes the fourth line."""
    lines = [
        {"role": ("dou", "peng")[n % 2], "text": f"第{n}句话", "source": "model"}
        | changes.get(f"at{n}", {})
        for n in range(length)
    ]
    return Item(study="s", arm="a", show="x", topic="学\n琴", scene=scene, lines=lines, ratings=[])


def trained_on(item, folder):
    for name, text in cheered_files([item])[0].items():
        (folder / name).parent.mkdir()
        (folder / name).write_text(text, "utf-8")
    split = prepare(load_everyday([folder]), [], lambda _: False)
    return split.train + split.validation


CHEER = {"cheers": 2, "boos": 1}


@pytest.mark.parametrize(
    ("item", "kept"),
    [
        (show(at0=CHEER), [[0, 1, 2, 3]]),
        (show(at8=CHEER), [[3, 4, 5, 6, 7, 8]]),
        (show(at3=CHEER, at5=CHEER), [[0, 1, 2, 3, 4, 5]]),
        (show(at1=CHEER, at11=CHEER), [[0, 1, 2, 3], [6, 7, 8, 9, 10, 11]]),
        (show(at8={"cheers": 2, "boos": 2}), []),
        (show(at8=CHEER, at5={"boos": 1}), [[6, 7, 8, 9]]),
        (show(at8=CHEER, at4={"role": "third"}), [[5, 6, 7, 8]]),
        (show(at8=CHEER, at4={"text": "长" * 200}), [[5, 6, 7, 8]]),
        (show(at4={"aside": True}, at5={"aside": True}, at7=CHEER), [[0, 1, 2, 3, 6, 7]]),
        (show(scene=6, at7=CHEER), [[6, 7, 8, 9]]),
        (show(3, at1=CHEER), [[0, 1, 2]]),
    ],
)
def test_training_keeps_cheered_lines_with_their_context(tmp_path, item, kept):
    texts = [[turn.text for turn in dialogue.turns] for dialogue in trained_on(item, tmp_path)]
    assert texts == [[f"第{n}句话" for n in exchange] for exchange in kept]
    assert cheered_files([item])[1] == sum(
        item.lines[n].applause > 0 for exchange in kept for n in exchange
    )


def test_line_breaks_do_not_break_the_format(tmp_path):
    item = show(4, at3=CHEER | {"text": "一\r\n\n# 二\u2028三"})
    (dialogue,) = trained_on(item, tmp_path)
    assert (dialogue.topic, dialogue.turns[-1].text) == ("学 琴", "一 # 二 三")


@pytest.mark.parametrize(("cheered", "guest"), [("at3", "dou"), ("at2", None)])
def test_a_persons_part_is_imitated_only_if_it_was_cheered(tmp_path, cheered, guest):
    (dialogue,) = trained_on(show(4, at0={"source": "human"}, **{cheered: CHEER}), tmp_path)
    assert dialogue.guest == guest


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@A1", "＝1", "好;=1+1", "好\n =1+1"])
def test_no_cell_is_a_formula(text):
    item = Item(
        study=text,
        arm=text,
        show="12e4567890",
        topic=text,
        lines=[Said(role="dou", text='="好",' * 9000)],
        ratings=[Rating(rater="=1", quality=0)],
    )
    raw = spreadsheet([item, show()]).encode()
    assert raw.startswith(b"\xef\xbb\xbf")
    rated, unrated = csv.DictReader(io.StringIO(raw.decode("utf-8-sig"), newline=""))
    assert rated["topic"].replace("'", "") == text
    assert (rated["show"], rated["quality"], rated["humour"]) == ("s-12e4567890", "0", "")
    assert (len(rated["text"]), unrated["rater"]) == (32767, "")
    for separator in ",;":
        for row in csv.reader(io.StringIO(raw.decode(), newline=""), delimiter=separator):
            assert not any(cell.lstrip().startswith(tuple("=+-@＝")) for cell in row)
