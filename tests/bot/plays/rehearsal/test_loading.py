import tarfile
import zipfile
from io import BytesIO

import pytest

from bot.chat.events import Upload
from bot.plays.rehearsal.script import LARGEST_FILE, MOST_LINES
from tests.support.scripts import FERRY, UMBRELLA, long_script


def upload(table, content, name="本子.txt", part=""):
    return table.send("rehearse", part, file=Upload(name=name, size=len(content), content=content))


def packed(name, text):
    raw, archive = text.encode(), BytesIO()
    if name.endswith(".zip"):
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
            zipped.writestr("a.txt", raw)
    else:
        with tarfile.open(fileobj=archive, mode=f"w:{name.rpartition('.')[2]}") as tar:
            (member := tarfile.TarInfo("a.txt")).size = len(raw)
            tar.addfile(member, BytesIO(raw))
    return archive.getvalue()


def labels(reply):
    return [button.label for row in reply.buttons for button in row]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16"])
def test_a_file_in_any_encoding(table, encoding):
    reply = upload(table, UMBRELLA.replace("\n", "\r\n").encode(encoding), part="乙")
    assert reply.text.startswith("《借伞》本子备好了，一共 6 句。\n您的角色：乙")


@pytest.mark.parametrize("name", ["a.zip", "a.tar.gz", "a.tar.bz2", "a.tar.xz"])
def test_an_archive_is_read_up_to_the_limit(table, name):
    assert "借伞" in upload(table, packed(name, UMBRELLA), name).text
    for size in (LARGEST_FILE, LARGEST_FILE * 4):
        assert "文件太大" in upload(table, packed(name, "哈" * size), name).text
    assert "没读出对话" in upload(table, packed(name, UMBRELLA)[:40], name).text


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "没读出对话"),
        (bytes(range(256)), "没读出对话"),
        (b" " * (LARGEST_FILE + 1), "最多 128 KB"),
        (long_script(MOST_LINES + 1).encode(), "有 401 句"),
    ],
    ids=["empty", "binary", "large", "long"],
)
def test_a_refused_file_leaves_the_run_as_it_was(table, content, why):
    upload(table, UMBRELLA.encode(), part="乙")
    assert why in upload(table, content).text
    assert "4/6" in table.type("那您可得好好谢谢人家").text


def test_nothing_that_is_said_is_dropped_or_converted(table):
    rows = [
        "旁白：天剛亮。",
        "甲：我寫了個相声剧本<b>_*",
        "小和尚：（愣住）這裡頭寫的什么",
        "甲：「借傘」，就這一齣。",
        "合：謝謝！",
    ]
    assert labels(table.type("/rehearse " + "\n".join(rows))) == ["甲", "旁白", "小和尚"]
    listed = table.type("/transcript").text.splitlines()[1:]
    assert listed == [f"{at + 1}. {row}" for at, row in enumerate(rows)]


def test_a_choice_of_scripts_keeps_the_part_and_old_buttons_expire(table):
    old = table.type(f"/rehearse {UMBRELLA}")
    choice = upload(table, f"{UMBRELLA}\n{FERRY}".encode(), part="书生")
    assert labels(choice) == ["1. 借伞（6 句）", "2. 摆渡（7 句）"]
    assert table.press(choice, "2. 摆渡（7 句）").text.endswith("该您了（2/7）")
    assert "过期" in table.press(old, "甲").text


@pytest.mark.parametrize("cut", ["乙：这是第200回", "：这是第200回", "200回"])
def test_a_paste_in_pieces_is_one_script(table, cut):
    script = long_script(300)
    table.now = 100
    table.type(f"/rehearse {script[: script.index(cut)]}")
    assert "一共 300 句" in table.type(script[script.index(cut) :]).text
    assert "\n200. 乙：这是第200回，咱们接着往下说这一段书。\n" in table.type("/transcript").text


def test_a_paste_past_the_limit_is_refused_once_and_whole(table):
    rows = long_script(750).splitlines()
    table.now = 100
    table.type("/rehearse")
    replies = [table.type("\n".join(rows[at : at + 150])) for at in range(0, 750, 150)]
    assert [reply and reply.refused for reply in replies] == [False, False, True, None, None]
    assert "还没有剧本" in table.type("/transcript").text
    table.now += 60
    assert "一共 6 句" in table.type(UMBRELLA).text


@pytest.mark.parametrize("part", ["逗", "捧"])
def test_a_bundled_routine_in_either_part(table, part):
    routine = table.dispatcher.resources.repertoire.routines["gym"]
    table.type(f"/rehearse {routine.title} {part}")
    for beat in routine.beats:
        if line := beat.say if part == "逗" else beat.expects:
            reply = table.type(line)
    assert "（100%）" in reply.text


def test_plain_words_open_it_with_routines_on_offer(table):
    offer = table.type("咱们对对词")
    assert labels(table.press(offer, labels(offer)[0]))[0] == "逗哏"
