"""Script files as people really have them. All of the examples are made up."""

import io
import json
import shutil
import tarfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.corpus import files
from models.corpus.files import read_scripts
from models.corpus.parse import parse
from models.errors import CrosstalkError

CLEAN = "甲：我今天起得特别早。\n乙：几点？\n甲：下午两点。\n乙：那叫早啊！\n"
TEXTS = ["我今天起得特别早。", "几点？", "下午两点。", "那叫早啊！"]


def texts(text):
    [script] = parse(text)
    return [turn.text for turn in script.turns]


def read(path, **options):
    complaints = []
    return [script for _, script in read_scripts(path, complaints.append, **options)], complaints


@pytest.mark.parametrize(
    "row",
    [
        "甲：来了",
        "甲:来了",
        "甲::来了",
        "甲；来了",
        "甲   来了",
        "甲\t来了",
        "甲：「来了」",
        "【甲】：来了",
        "**甲**：来了",
        "甲（笑）：来了",
    ],
)
def test_separators(row):
    assert texts(f"{row}\n乙：请坐") == ["来了", "请坐"]


@pytest.mark.parametrize(
    ("dou", "peng"),
    [
        ("甲", "乙"),
        ("逗", "捧"),
        ("逗哏", "捧哏"),
        ("A", "B"),
        ("1", "0"),
        ("演员甲", "演员乙"),
        ("张", "李"),
        ("老张", "欧阳小李"),
    ],
)
def test_labels_and_roles(dou, peng):
    [script] = parse(f"{peng}：来啦\n{dou}：我跟您说一件特别新鲜的事\n{peng}：您说\n{dou}：我忘了")
    assert [(t.speaker, t.role) for t in script.turns] == [(peng, "peng"), (dou, "dou")] * 2


def test_a_label_outranks_talking_more():
    [script] = parse("逗：嗯\n捧：您倒是多说两句让大家听听啊")
    assert [turn.role for turn in script.turns] == ["dou", "peng"]


def test_a_third_speaker_is_kept_apart():
    assert [t.speaker for t in parse(CLEAN + "丙：都别吵。")[0].turns] == [*"甲乙甲乙丙"]


def test_a_typo_for_the_second_speaker():
    assert parse(CLEAN.replace("乙：几", "已：几")) == parse(CLEAN)


@pytest.mark.parametrize(
    "row",
    [
        "甲、乙（合）：过年好",
        "合：过年好",
        "甲乙：过年好",
        "（二人鞠躬）",
        "（某某整理）",
        "时间：傍晚",
    ],
)
def test_rows_that_are_no_turn(row):
    assert parse(CLEAN + row) == parse(CLEAN)


def test_a_quotation_is_no_speaker():
    assert texts("甲：他要走。\n我说：“别去。”\n我说：“真别去。”\n乙：听了吗？") == [
        "他要走。我说：“别去。”我说：“真别去。”",
        "听了吗？",
    ]


def test_two_turns_on_a_line():
    assert texts("甲：您贵姓？乙：免贵姓王。") == ["您贵姓？", "免贵姓王。"]


def test_a_wrapped_line():
    assert texts(CLEAN.replace("起得", "起得\n")) == TEXTS


def test_a_stage_direction():
    assert texts(CLEAN.replace("几点", "（愣住）几点")) == TEXTS


@pytest.mark.parametrize(
    "front",
    [
        "《早起》\n时间：傍晚\n人物：甲 乙\n",
        "早起\n\n",
        "相声：早起\n作者：某某\n",
        "title: 早起\ncategories:\n  - - 对口相声\ndate: 2020-01-01\n\n"
        "来源信息\n\n《某书》 某出版社 1981\n\n",
        "---\ntitle: 早起\n---\n",
    ],
)
def test_front_matter(front):
    [script] = parse(front + CLEAN)
    assert (script.title, [turn.text for turn in script.turns]) == ("早起", TEXTS)


WITH_GENRE = [
    "{}（对口相声）\n",
    "{} (相声)\n",
    "【传统相声】{}\n",
    "对口相声 {}\n",
    "3、{}——对口相声\n",
]


@pytest.mark.parametrize(
    "title",
    [
        *("《{}》\n", "\n{}\n", "# {}\n", "{}\n", "\n相声《{}》\n\n"),
        *("12. {}\n", "（三）{}\n", "第二段 {}\n", "{}（节选）\n", "{}\n作者：某某\n某某整理\n"),
        *WITH_GENRE,
    ],
)
def test_many_scripts_in_a_file(title):
    scripts = parse("".join(title.format(name) + CLEAN for name in ("早起", "晚睡")))
    assert [(s.title, len(s.turns)) for s in scripts] == [("早起", 4), ("晚睡", 4)]


@pytest.mark.parametrize("title", WITH_GENRE)
@pytest.mark.parametrize("newline", ["\n", "\n\n"])
def test_an_anthology_with_a_preface_and_no_final_stops(title, newline):
    names = [f"买鱼{n}" for n in range(173)]
    pieces = (title.format(name) + "张三 李四\n" + CLEAN.replace("啊！", "啊") for name in names)
    preface = "这本书收了许多段子，都是常演的。\n"
    scripts = parse((preface + "".join(pieces)).replace("\n", newline))
    assert [(s.title, s.turns[-1].text) for s in scripts] == [(name, "那叫早啊") for name in names]


def test_a_list_within_a_speech_is_no_title():
    assert texts("《早起》\n甲：有两条。\n一、早睡\n二、早起\n乙：好。\n甲：完了。")[0] == (
        "有两条。一、早睡二、早起"
    )


def test_a_script_of_thousands_of_turns_is_kept_and_reported(tmp_path):
    (tmp_path / "a.txt").write_text(CLEAN * 600)
    [script], [complaint] = read(tmp_path / "a.txt")
    assert len(script.turns) == 2400
    assert "a.txt: one script of 2400 turns" in complaint


def test_unlabelled_blocks_alternate():
    scripts = parse("\n".join(TEXTS) + "\n\n" + "\n".join(TEXTS[:2]))
    assert [[t.role for t in s.turns] for s in scripts] == [["dou", "peng"] * 2, ["dou", "peng"]]


@pytest.mark.parametrize(
    "advert", ["http://example.com/a?b=1", "www.example.cn", "QQ：12345678", "年会小品"]
)
def test_adverts(advert):
    assert texts(CLEAN.replace("特别", advert + "特别")) == TEXTS


@given(
    st.sampled_from(["utf-8", "utf-8-sig", "gbk", "utf-16"]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n", " \n\u3000\u3000"]),
)
def test_bytes_as_people_save_them(encoding, newline):
    assert parse(files.decode(CLEAN.replace("\n", newline).encode(encoding))) == parse(CLEAN)


@given(st.text("甲乙：:（）《》\n 我说。#“”合", max_size=80))
def test_any_text_is_scripts_or_a_clear_error(text):
    try:
        scripts = parse(text)
    except CrosstalkError as error:
        scripts = []
        assert "no dialogue" in str(error)  # noqa: PT017
    assert all(turn.text for script in scripts for turn in script.turns)


def test_archives_and_folders(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("dev/1.txt", CLEAN.encode("gbk"))
        archive.writestr("dev/1.cfg", json.dumps({"title": "早起"}))
        archive.writestr("__MACOSX/dev/._1.txt", b"\0\5")
    with tarfile.open(tmp_path / "b.tar.gz", "w:gz") as tar:
        member = tarfile.TarInfo("2.txt")
        member.size = len(CLEAN.encode())
        tar.addfile(member, io.BytesIO(CLEAN.encode()))
    scripts, complaints = read(tmp_path)
    assert ([script.title for script in scripts], complaints) == (["早起", ""], [])


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", b"", "empty"),
        ("a.txt", "这是一段散文。".encode(), "no dialogue"),
        ("a.zip", b"PK?", "cannot be read"),
    ],
)
def test_a_bad_file_is_named_and_the_rest_import(tmp_path, crosstalk, name, content, cause):
    (tmp_path / name).write_bytes(content)
    (tmp_path / "good.txt").write_text(CLEAN)
    result = crosstalk("corpus", "import", name, "missing.txt", "good.txt")
    first, second = result.stderr.splitlines()
    assert first.startswith(name)
    assert cause in first
    assert second.startswith("missing.txt")
    turns = [
        {"speaker": s, "role": r, "text": t}
        for s, r, t in zip("甲乙甲乙", ["dou", "peng"] * 2, TEXTS, strict=True)
    ]
    assert json.loads(result.stdout) == {"file": "good.txt", "title": "", "turns": turns}
    assert result.returncode == 1


def test_an_encoding_can_be_named(tmp_path):
    (tmp_path / "a.txt").write_bytes(CLEAN.encode("utf-32-le"))
    assert read(tmp_path / "a.txt", encoding="utf-32-le") == (parse(CLEAN), [])


@pytest.mark.parametrize("kind", ["zip", "gztar"])
def test_a_file_past_the_limit_in_an_archive_is_refused_unread(tmp_path, kind):
    (folder := tmp_path / "scripts").mkdir()
    (folder / "good.txt").write_text(CLEAN)
    with (folder / "huge.txt").open("wb") as file:
        file.truncate(files.MAX_FILE_BYTES + 1)
    scripts, [complaint] = read(Path(shutil.make_archive(folder, kind, folder)))
    assert scripts == parse(CLEAN)
    assert "huge.txt: larger than the limit of 32 MiB" in complaint


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "a.txt").open("wb") as file:
        file.truncate(files.MAX_FILE_BYTES + 1)
    assert "larger than the limit" in read(tmp_path / "a.txt")[1][0]
