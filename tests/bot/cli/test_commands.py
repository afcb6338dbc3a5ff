import json
import re
import subprocess
import sys
import zipfile

import pytest
import yaml

from bot.config import Config, load_config
from models.errors import CrosstalkError
from models.text import writes_traditional
from persona.stock import load_stock
from tests.support.processes import MARKOV, environment


def requests(*histories, **fields):
    return "".join(json.dumps({"history": history, **fields}) + "\n" for history in histories)


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_config_yaml_lists_every_setting_at_its_default(root):
    assert yaml.safe_load((root / "config.yaml").read_text()) == Config().model_dump(mode="json")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("samplng: {}", "unknown key samplng"),
        ("sampling: {candidates: 0}", "sampling.candidates: input should be greater"),
        ("sampling: 3", "sampling should hold `key: value` pairs"),
        ("insults: {words: [鸡8]}", "insults.words: write '鸡8' in characters"),
        ("generator：markov", "ASCII colon"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, text, message):
    (tmp_path / "config.yaml").write_text(text)
    with pytest.raises(CrosstalkError, match=message):
        load_config(tmp_path / "config.yaml")


def test_a_bad_setting_is_one_sentence(crosstalk, tmp_path):
    (tmp_path / "config.yaml").write_text("personas:\n  default: nobody\nshows:\n")
    result = crosstalk("chat")
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    assert "personas.default: no persona nobody" in result.stderr


def test_chat(crosstalk):
    result = crosstalk("chat", stdin="我昨天去钓鱼了\n\n/end\n/transcript\n")
    assert result.returncode == 0
    answer = re.search(r"您是逗哏。\n(捧：.*[一-鿿].*)", result.stdout)[1]
    assert f"\n逗：我昨天去钓鱼了\n{answer}\n" in result.stdout
    assert answer not in [f"捧：{line} ※" for line in load_stock().fallback["peng"]]


def test_reply_is_repeatable_and_survives_a_bad_request(crosstalk):
    stdin = requests(["我昨天去钓鱼了"], ["我這個週末買了臺電腦😀"], ["你这个混蛋"], [])
    stdin += "not json\n" + requests(["长" * 501]) + requests(["是吗"], role="dou")
    result = crosstalk("reply", "--seed", 1, stdin=stdin)
    plain, old, rude, opening, broken, long, dou = answers(result)
    assert list(plain) == ["text", "role", "source", "heard"]
    assert (plain["heard"], rude["heard"]) == ("set-up", "insult")
    assert [a["role"] for a in (plain, opening, dou)] == ["peng", "dou", "dou"]
    assert writes_traditional(old["text"]) is not False
    assert (rude["source"], opening["source"]) == ("stock", "routine")
    assert "Line 5" in broken["error"]
    assert "500" in long["error"]
    assert result.returncode == 1
    assert crosstalk("reply", "--seed", 1, stdin=stdin).stdout == result.stdout


def test_reply_finds_its_place_in_a_routine_unless_told_not_to(crosstalk, resources):
    beats = next(iter(resources.repertoire.routines.values())).beats
    stdin = requests([beats[0].say, "然后呢"], [], role="dou")
    assert answers(crosstalk("reply", stdin=stdin))[0]["text"].endswith(beats[1].say)
    assert {a["source"] for a in answers(crosstalk("reply", "--no-repertoire", stdin=stdin))} == {
        "model"
    }


@pytest.mark.parametrize("topic", ["减肥", "豆浆", "拓扑绝缘体"])
def test_script(crosstalk, topic):
    [script] = answers(crosstalk("script", topic, "--json", "--seed", 1))
    roles = [turn["role"] for turn in script["turns"]]
    assert script["topic"] == topic
    assert len(roles) >= 16
    assert roles == (["dou", "peng"] * 30)[: len(roles)]
    assert all(set(turn) == {"role", "text", "source"} for turn in script["turns"])


def test_script_answers_a_traditional_topic_in_kind(crosstalk):
    printed = crosstalk("script", "養貓").stdout
    assert ("貓" in printed, "猫" in printed) == (True, False)


def test_moderate(crosstalk):
    fine, blank, rude = answers(crosstalk("moderate", stdin="\ufeff去你的！\r\n\r\n混1蛋"))
    assert (fine["text"], fine["blocked"], blank["blocked"]) == ("去你的！", False, False)
    assert rude == {"text": "混1蛋", "blocked": True, "reason": "name-calling: 混蛋"}


def gbk(text):
    return text.encode("gbk").decode(errors="surrogateescape")


def test_moderate_refuses_a_line_that_is_not_utf8(crosstalk):
    result = crosstalk("moderate", stdin=gbk("你这个混蛋\n") + "混蛋\ufffd\r")
    garbled, rude = answers(result)
    assert (garbled["blocked"], rude["reason"]) == (True, "name-calling: 混蛋")
    assert garbled["reason"].startswith("not read: not UTF-8; if it is GBK")
    assert "Line 1: not UTF-8" in result.stderr
    assert result.returncode == 1


def test_reply_refuses_a_line_that_is_not_utf8(crosstalk):
    request = '{"history": ["我昨天去钓鱼了"]}\n'
    result = crosstalk("reply", "--generator", MARKOV["generator"], stdin=request + gbk(request))
    fine, garbled = answers(result)
    assert (fine["role"], result.returncode) == ("peng", 1)
    assert garbled["error"].startswith("Line 2: not UTF-8; if it is GBK")


@pytest.mark.parametrize("variable", ["XDG_CACHE_HOME", "HF_HOME"])
def test_doctor_names_the_fix_for_a_home_that_cannot_be_written(crosstalk, tmp_path, variable):
    (tmp_path / "home").touch()  # a file, since permissions do not stop root
    caches = {"XDG_CACHE_HOME": tmp_path / "cache", variable: tmp_path / "home" / "cache"}
    result = crosstalk("doctor", **{name: str(folder) for name, folder in caches.items()})
    config, redis, model, telegram = result.stdout.splitlines()
    assert (config, result.returncode) == ("ok    config: valid", 1)
    assert re.match("FAIL  redis: Cannot write.*set CROSSTALK_HOME", redis)
    assert re.match(f"FAIL  model: Cannot write.*set {variable}", model)
    assert telegram.startswith("FAIL  telegram: ")


def test_backup_and_restore(crosstalk, root, tmp_path):
    sample = root / "tests" / "samples" / "backup-1.jsonl"
    assert crosstalk("restore", sample).returncode == 0
    assert crosstalk("backup", "copy.jsonl").returncode == 0
    other = {"CROSSTALK_HOME": str(tmp_path / "other")}
    assert crosstalk("restore", "copy.jsonl", **other).returncode == 0
    assert crosstalk("backup", "again.jsonl", **other).returncode == 0
    old, copy, again = (
        {row.get("key"): row for row in map(json.loads, path.read_text().splitlines())}
        for path in (sample, tmp_path / "copy.jsonl", tmp_path / "again.jsonl")
    )
    said, kept = ({*re.findall("[一-鿿]+", str(rows))} for rows in (old, copy))
    assert len(said) > 20
    assert (said - kept, again) == (set(), copy)


def test_the_wheel_performs_outside_the_checkout_and_without_torch(root, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=root, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(site := tmp_path / "site")
    (site / "torch.py").write_text("raise SystemExit('serving must not need torch')")
    program = "import bot.cli.main as m; assert '/site/bot' in m.__file__; m.main()"
    result = subprocess.run(
        [sys.executable, "-c", program, "chat", "--role", "peng"],
        input="真的假的\n",
        capture_output=True,
        text=True,
        cwd=tmp_path,
        env=environment(tmp_path, PYTHONPATH=str(site)),
    )
    assert result.stdout.count("逗：") == 2, result.stderr
