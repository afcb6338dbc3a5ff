import json
import re

import pytest

from bot.chat.room import Room
from bot.chat.show import Line, Show
from bot.chat.tallies import Vote
from bot.store.store import Store
from bot.studies.report.exports import json_lines
from bot.studies.report.findings import analyse
from bot.studies.report.items import Item, Rating, Said
from bot.studies.report.lines import along_a_show
from bot.studies.report.page import page
from bot.studies.report.summary import summary
from tests.support.stored import commit, store_room

MARKUP = '<script src="x">&'


def item(name="a", shows=1):
    lines = [
        Said(role="dou", text=name, boos=1),
        Said(role="peng", text=name, source=name, cheers=3, millis=100, drawn=4, dropped=[name]),
        Said(role="dou", text="没人叫好"),
        Said(role="peng", text="是啊", source="model", millis=300, drawn=8),
        Said(role="dou", text="下台"),
    ]
    return [
        Item(study=name, arm=name, show=n, lines=lines, ratings=[Rating(rater=n, quality=n)])
        for n in range(shows)
    ]


def test_the_page_stands_alone_and_keeps_text_as_text():
    html = page(analyse(item(MARKUP, shows=6)))
    assert "&lt;script" in html
    assert "<svg" in html
    assert not re.search(r"<script|<link|<img|href|https?:|url\(|\bnan\b", html)


def test_the_report_says_how_many_lines_were_a_stand_ins():
    assert "a stand-in said 1 of the bot&#39;s 2 lines" in page(analyse(item("stand-in")))
    assert "a stand-in said" not in page(analyse(item("echo")))


def test_the_page_has_applause_latency_filters_and_best_lines():
    (findings,) = analyse(item("echo"))
    assert along_a_show(findings.arms[0], "cheers") == [0, 3, 0, 0, 0]
    html = page([findings])
    for expected in ["200 ms", "Echo", "50.0%", "捧：echo", "3 cheers, 0 boos", "Too few ratings"]:
        assert expected in html
    assert "没人叫好" not in html


def test_the_summary_lines_up_chinese_names():
    items = [
        each.model_copy(update={"study": "s"}) for name in ("老锅", "abcd") for each in item(name)
    ]
    latin, chinese = summary(analyse(items)[0]).splitlines()[2:4]
    assert latin.split() == ["abcd", "1", "1", "0", "(0.00)", "-", "-", "-"]
    assert chinese == latin.replace("abcd", "老锅")


async def test_a_report_from_redis_and_from_its_export_agree(
    redis, redis_server, crosstalk, tmp_path
):
    store, commands = Store(redis), []
    for name, study in ("kept", "tea"), ("withdrawn", ""), ("other", "coffee"):
        show = Show(id=name, study=study, arm="plain")
        for n in range(4):
            line = show.add(Line(role=("dou", "peng")[n % 2], text=f"第{n}句", source="model"))
            for fan in ("fan", "declined"):
                await store.rooms.tallies.cast(name, Vote(name, str(line.number), fan, "cheer"))
        show.add(Line(role="peng", text="有人喊退票", source="ad-lib", user="declined"))
        await store_room(redis, name, Room(show=show))
        for rater, score in ("ann", 4), ("bo", 1), ("declined", 5):
            commands += store.studies.rate(rater, name, "quality", score)
    await commit(redis, commands + store.studies.leave("declined", declined=True))

    options = ["--study", "tea", "--jsonl", "r.jsonl", "--csv", "r.csv", "--cheered", "more"]
    live = crosstalk("report", *options, REDIS_URL=redis_server.url)
    assert "tea: 1 arm, 1 show, 2 ratings by 2 raters" in live.stdout, live.stderr
    assert "5 (2.50)" in live.stdout
    assert "coffee" not in live.stdout
    assert json.loads((tmp_path / "r.jsonl").read_bytes())["lines"][0]["cheers"] == 1
    assert "退票" not in (tmp_path / "r.jsonl").read_text("utf-8")
    assert len((tmp_path / "r.csv").read_bytes().split(b"\r\n")) == 4
    assert "捧：第3句" in (tmp_path / "more/duet/cheered.txt").read_text("utf-8")

    assert crosstalk("report", "r.jsonl", "--out", "again.html").stdout == live.stdout
    assert (tmp_path / "again.html").read_bytes() == (tmp_path / "report.html").read_bytes()


def test_with_nothing_stored_it_says_what_to_do(redis_server, crosstalk):
    assert "set `experiment`" in crosstalk("report", REDIS_URL=redis_server.url).stderr


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--jsonl", "./in.jsonl"], "--jsonl would overwrite the input"),
        (["--out", "link"], "--out would overwrite the input"),
        (["--csv", "report.html"], "--csv would overwrite the file of --out"),
        (["--study", "b"], "There is no study named b: choose from a."),
    ],
)
def test_a_refused_report_writes_nothing(crosstalk, tmp_path, options, complaint):
    source = tmp_path / "in.jsonl"
    source.write_text(json_lines(item()), "utf-8")
    (tmp_path / "link").hardlink_to(source)
    done = crosstalk("report", source, *options)
    assert done.returncode == 1
    assert done.stderr.startswith(complaint)
    assert source.read_text("utf-8") == json_lines(item())
    assert not (tmp_path / "report.html").exists()
