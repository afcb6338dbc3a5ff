import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.numbers import spelled_out
from models.speech import files
from models.speech.kokoro import pieces
from models.speech.phonemes import phonemes
from models.speech.reading import read_aloud
from persona.card import load_cards
from persona.voices import Spoken, performed, voice_of


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("2个人花了10050元", "两个人花了一万零五十元"),
        ("第2次，12岁，2000块，2.5倍", "第二次，十二岁，两千块，二点五倍"),
        ("2027年，干了30年", "二零二七年，干了三十年"),
        ("2:05到，涨了15%，剩1/3，-3度", "两点零五到，涨了百分之十五，剩三分之一，负三度"),
        ("打120，花120块，1,200,000元", "打幺二零，花一百二十块，一百二十万元"),
        ("考了120分，2小时，2年级，1000年前", "考了一百二十分，两小时，二年级，一千年前"),
        ("2024/1/5，3-5天", "二零二四年一月五日，三到五天"),
        ("13800138000", "幺三八零零幺三八零零零"),
    ],
)
def test_numbers(text, said):
    assert spelled_out(text) == said


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("你好", "ni2 hao3"),
        ("小老虎", "xiao2 lao2 hu3"),
        ("一个一个", "yi2 ge4 yi2 ge4"),
        ("一天", "yi4 tian1"),
        ("第一次", "di4 yi1 ci4"),
        ("看一看", "kan4 yi5 kan4"),
        ("不对不好", "bu2 dui4 bu4 hao3"),
        ("好不好", "hao3 bu5 hao3"),
        ("女儿在这儿玩儿", "nv3 er2 zai4 zhe4 r wan2 r"),
        ("我还得还他钱", "wo3 hai2 dei3 huan2 ta1 qian2"),
        ("银行不行", "yin2 hang2 bu4 xing2"),
        ("他长得高，路很长", "ta1 zhang3 de5 gao1 ， lu4 hen3 chang2"),
        ("谁受得了", "shei2 shou4 de5 liao3"),
        ("一动不动", "yi2 dong4 bu2 dong4"),
        ("慢慢地走", "man4 man4 de5 zou3"),
        ("說相聲", "shuo1 xiang4 sheng5"),
    ],
)
def test_tones_and_readings(text, said):
    assert " ".join(syllable for word in read_aloud(text) for syllable in word) == said


def test_erhua_is_no_syllable_of_its_own():
    assert phonemes(read_aloud("本儿")) == "pə↓ɚ"


@pytest.fixture(scope="module")
def letters():
    return json.loads(files.kokoro_file("tokenizer.json").read_bytes())["model"]["vocab"].keys()


CHINESE = st.characters(min_codepoint=0x4E00, max_codepoint=0x9FFF)


@given(
    st.text(
        CHINESE | st.sampled_from("儿一不得，。 2.:%aZ\n") | st.characters(codec="utf-8"),
        max_size=150,
    )
)
def test_any_text_can_be_spoken(letters, text):
    for piece in pieces(phonemes(read_aloud(text))):
        assert 0 < len(piece) <= 201
        assert set(piece) <= letters


def test_the_cast_and_its_timing():
    cards = load_cards().values()
    assert len({card.speaker for card in cards}) == len(cards)
    for card in cards:
        assert len({voice_of(card, role) for role in ("dou", "peng", "third")}) == 3
    lines = [
        Spoken("dou", "游了五米"),
        Spoken("peng", "不错。"),
        Spoken("dou", "别夸，我是竖着游的。", True),
    ]
    parts = performed(card, lines)
    assert [part.text for part in parts] == ["游了五米", "不错。", "别夸，", "我是竖着游的。"]
    assert parts[1].pause < parts[2].pause < parts[3].pause
