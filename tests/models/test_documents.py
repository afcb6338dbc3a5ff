"""YAML files as people type them."""

import pytest

from bot.config import Config
from bot.safety.lexicon import Lexicon
from bot.studies.assignment import Study
from models.documents import load
from models.errors import CrosstalkError
from persona.routine import Routine


@pytest.fixture
def read(tmp_path):
    def read(text, kind=Config):
        (tmp_path / "file.yaml").write_text(text, "utf-8")
        return load(tmp_path / "file.yaml", kind)

    return read


@pytest.mark.parametrize(
    "typed", ["007", "5.20", "12:30", "no", "On", "0x1F", "1_000", "1e3", ".inf", "2024-01-01", "="]
)
def test_text_stays_as_typed(read, typed):
    beats = f"beats:\n- say: {typed}\n- {{say: 完了, part: 'punch'}}"
    routine = read(f"title: {typed}\ntopics: [{typed}]\n{beats}", Routine)
    assert (routine.title, routine.topics, routine.beats[0].say) == (typed, (typed,), typed)


def test_a_studys_arms_keep_their_names(read):
    study = read("name: 1.10\nseed: 010\narms: {on: {plan: yes}, off: {plan: false}}", Study)
    assert (study.name, study.seed) == ("1.10", 10)
    assert {name: arm.plan for name, arm in study.arms.items()} == {"on": True, "off": False}


@pytest.mark.parametrize(
    ("typed", "days"), [("030", 30), ("0.5", 0.5), ("'7'", 7), ("", None), ("null", None)]
)
def test_numbers_are_decimal(read, typed, days):
    assert read(f"shows:\n  retention_days: {typed}").shows.retention_days == days


@pytest.mark.parametrize("typed", ["yes", "true", "off", "1:30", "0x1F", "30天", "inf", "nan"])
def test_what_is_no_number_is_refused_by_name(read, typed):
    with pytest.raises(CrosstalkError, match=r"shows\.retention_days: input should be a"):
        read(f"shows:\n  retention_days: {typed}")


@pytest.mark.parametrize("space", ["\t", "\u3000", "\xa0"])
def test_any_space_may_indent_or_follow_a_key(read, space):
    config = read(
        "shows:\n·retention_days:·30\ninsults:\n·allowed:\n··-·'甲·乙'".replace("·", space)
    )
    assert (config.shows.retention_days, config.insults.allowed) == (30, (f"甲{space}乙",))


def test_anchors_and_merges_work(read):
    study = read("name: s\narms:\n  a: &a {plan: no}\n  b: {<<: *a, persona: mahua}", Study)
    assert (study.arms["b"].plan, study.arms["b"].persona) == (False, "mahua")


@pytest.mark.parametrize(
    "typed",
    [
        *(f"[榴莲头{mark}土豆精]" for mark in (", ", "，", "、", "；", " ", "\u3000", " ， ")),
        "[榴莲头，土豆精，]",
        "[“榴莲头”，“土豆精”]",
        "\n  - 榴莲头,土豆精",
    ],
)
def test_words_are_separated_as_in_chinese(read, typed):
    words = read(f"insults:\n  words: {typed}").insults.words
    assert words == ("榴莲头", "土豆精")
    assert Lexicon(words).reason("你个土豆精")


def test_every_list_of_words_is_separated(read):
    config = read("insults: {allowed: [甲甲，乙乙]}\ntelegram: {allowed_chats: [-100，007]}")
    assert (config.insults.allowed, config.telegram.allowed_chats) == (("甲甲", "乙乙"), (-100, 7))
    beats = "beats: [{say: 来了，您呐}, {say: 走了}]"
    asides = "asides: [{ask: [多少钱，贵不贵], answer: 八十}]"
    routine = read(f"title: 鸟\ntopics: [养鸟、鹦鹉]\n{beats}\n{asides}", Routine)
    assert (routine.topics, routine.beats[0].say) == (("养鸟", "鹦鹉"), "来了，您呐")
    assert routine.side_questions[0].ask == ("多少钱", "贵不贵")


def test_a_quoted_or_english_phrase_stays_whole(read):
    insults = read('insults: {allowed: ["笨蛋，逗你呢", shut up]}').insults
    assert insults.allowed == ("笨蛋，逗你呢", "shut up")


@pytest.mark.parametrize("typed", ["榴莲头", "【榴莲头，土豆精】"])
def test_what_is_no_list_is_refused_by_name(read, typed):
    with pytest.raises(CrosstalkError, match=r"insults\.words should be a list in ASCII brackets"):
        read(f"insults:\n  words: {typed}")
