import subprocess
from pathlib import Path

import yaml

from tests.support.guessing import LONG_CHOICE, RULES
from tests.support.processes import CROSSTALK, MARKOV, WITH_GUESSING, environment


def test_a_registered_play_and_every_kind_of_reply(tmp_path):
    (tmp_path / "config.yaml").write_text(yaml.safe_dump(MARKOV))
    result = subprocess.run(
        [*WITH_GUESSING, "chat"],
        input="/guess\n/1\n香蕉\n/hint\n/2\n我昨天去钓鱼了\n/help\n",
        capture_output=True,
        encoding="utf-8",
        cwd=tmp_path,
        env=environment(tmp_path, TMPDIR=str(tmp_path)),
    )
    assert result.returncode == 0, result.stderr
    [record] = Path(tmp_path).glob("crosstalk-*/记录.txt")
    assert record.read_text("utf-16").splitlines() == [LONG_CHOICE, "香蕉", "西瓜"]
    game = [
        "/rehearse 对词　/games 玩游戏　/daily 今日一乐　/guess 猜水果",
        "猜猜是什么水果？",
        f"规则 {RULES}",
        f"/1 {LONG_CHOICE}　/2 西瓜",
        "猜了 0 次",
        "捧：不对。 ※",
        "猜了 1 次",
        "捧：还不对。 ※",
        "猜了 2 次",
        "· 西瓜",
        "猜对了！",
        f"文件存在这儿了：{record}",
        "猜了 3 次",
        "您是逗哏。",
    ]
    assert "\n".join(game) in result.stdout
    assert "\n/guess 猜一种水果\n" in result.stdout


def test_a_line_in_another_encoding_is_named_and_not_played(tmp_path):
    (tmp_path / "config.yaml").write_text(yaml.safe_dump(MARKOV))
    typed = "我昨天去钓鱼了\n".encode("gbk") + b"/transcript\n"
    done = subprocess.run(
        [*CROSSTALK, "chat"],
        input=typed,
        capture_output=True,
        cwd=tmp_path,
        env=environment(tmp_path),
    )
    assert b"not UTF-8" in done.stderr
    assert "还没开场" in done.stdout.decode()
