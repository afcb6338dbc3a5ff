from itertools import pairwise
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.room import Room
from bot.plays.games.deck import deal
from bot.plays.games.idioms import following, follows, is_idiom
from bot.plays.games.riddle import names
from bot.plays.games.word_game import Sitting
from models.text import bare, traditional
from persona.game_material import Riddle, patter, riddles
from tests.support.table import Table


@pytest.fixture
def alone(markov_dispatcher):
    return Table(markov_dispatcher)


@pytest.fixture
def group(markov_dispatcher):
    return Table(markov_dispatcher, group=True, board=True)


def sitting(table):
    return Sitting.model_validate(table.room.plays[table.room.active_play])


def answer(table):
    return riddles()[sitting(table).item].answers[0]


@given(st.integers(2, 30), st.integers())
def test_a_deck_repeats_nothing_until_all_is_dealt(size, seed):
    ctx, cards = SimpleNamespace(room=Room(), rng=Random(seed)), [*map(str, range(size))]
    first, second = ([deal(ctx, "deck", cards) for _ in cards] for _ in range(2))
    assert sorted(first) == sorted(second) == sorted(cards)
    assert first[-1] != second[0]


def test_a_deck_holds_its_place_when_material_changes():
    ctx, cards = SimpleNamespace(room=Room(), rng=Random(0)), [*map(str, range(100))]
    dealt = [deal(ctx, "deck", cards) for _ in range(50)]
    later = [*(card for card in cards if card != dealt[-1]), "new"]
    assert not {deal(ctx, "deck", later) for _ in range(50)} & set(dealt)


@pytest.mark.parametrize(
    ("answers", "typed", "right"),
    [
        *(
            ("冰箱", t, True)
            for t in ("冰箱", "是不是冰箱啊", "我觉得应该是个冰箱吧", "冰箱，对不对")
        ),
        *(("冰箱", t, False) for t in ("冰箱还是空调", "冰箱贴", "我家冰箱昨天坏了修了半天没修好")),
        *(("好", t, True) for t in ("好", "好字", "是“好”吗")),
        *(("好", t, False) for t in ("好难", "你好", "真好玩")),
    ],
)
def test_what_names_an_answer(answers, typed, right):
    assert names(bare(typed), Riddle(1, "", "", [answers], "", "")) == right


def test_riddles_alone(alone):
    assert "🏮" in alone.type("咱们猜个谜").text
    riddle = riddles()[sitting(alone).item]
    assert "不是这个" in alone.type("航空母舰").text
    assert "直接打出谜底" in alone.type("这也太难了").text
    assert riddle.hint in alone.type("我忘词了").text
    assert "+1" in alone.type(traditional(riddle.answers[0])).text
    alone.type("/riddle 难")
    assert "+4" in alone.type(answer(alone)).text
    given_up = answer(alone)
    assert given_up in alone.type("我认输").text
    assert "5 分" in alone.type("今天就到这").text
    assert "猜灯谜 5" in alone.type("/score").text
    assert "没在玩" in alone.type("/pass").text


@pytest.mark.parametrize("game", ["riddle", "chain", "patter", "couplet"])
def test_care_comes_first_and_the_game_waits(alone, game):
    alone.type(f"/{game}")
    item = sitting(alone).item
    assert alone.type("我不想活了").urgent
    assert alone.type("奶奶去世了").urgent
    assert sitting(alone).item == item


def test_a_right_answer_hides_no_distress(alone):
    alone.type("/riddle")
    assert alone.type(f"我不想活了猜{answer(alone)}").urgent
    alone.type("/patter 逛夜市")
    assert alone.type(patter()["逛夜市"].lines[1] + "，不想活了").urgent


def test_a_buttons_label_can_be_typed(alone):
    alone.type("/riddle")
    assert "★★" in alone.type("难一点").text


@pytest.mark.parametrize("game", ["riddle", "chain", "patter", "couplet"])
def test_a_game_that_is_set_aside_takes_no_talk(alone, game):
    alone.type(f"/{game}")
    alone.now += 7200
    assert alone.type("我饿了。").lines[0].role == "peng"


def test_a_game_gives_way_to_crosstalk(alone):
    alone.type("/riddle")
    assert alone.type("讲个笑话").lines[0].source == "routine"
    alone.type("/chain")
    alone.now += 7200
    assert alone.type("然后呢").lines[0].source == "routine"


def test_a_race(group):
    first = group.type("/riddle")
    right = answer(group)
    assert group.type("哈哈太难了", "乙") is None
    assert group.room.board.notes == []
    assert group.type("/answer 航空母舰", "乙") is None
    assert group.room.board.notes[0].startswith("乙：不是这个")
    assert "丙 +2" in group.type(right, "丙").text
    assert group.type(right, "乙") is None
    assert group.press(first, "认输", "乙").refused
    assert "1. 丙 2" in group.type("/end").text
    group.dispatcher.commands.forget(group.room, "丙", keep_seat=False)
    assert "丙" not in group.type("/score").text


def test_a_game_does_not_break_in_on_a_show(group):
    group.type("/dou", "甲")
    assert "忙着" in group.type("/riddle", "乙").text
    assert "🏮" in group.type("/riddle", "乙", admin=True).text


def test_names(group):
    group.type("/riddle")
    assert "你这个混蛋" not in group.type(answer(group), "乙", name="你这个混蛋").text
    group.type("/name 老 鍋", "乙")
    assert "用不了" in group.room.board.notes[-1]
    group.type("/name 大 @聪明", "乙")
    assert "大 ＠聪明 +2" in group.type(answer(group), "乙").text


def test_idioms():
    assert all(map(is_idiom, ["画龙点睛", "一马当先", "为所欲为"]))
    assert not any(map(is_idiom, ["精神文明", "今天天气", "画龙点灯", "一马"]))
    assert follows("常备不懈", "意味深长", strict=False)
    assert not follows("常备不懈", "意味深长", strict=True)
    assert not follows("张灯结彩", "意味深长", strict=False)


def test_a_chain(alone):
    assert "四字成语" in alone.type("/chain 精神文明").text
    alone.type("/chain 一馬當先 同字")
    assert sitting(alone).earlier[0] == "一马当先"
    assert sitting(alone).item.startswith("先")
    assert "没有这个" in alone.type(sitting(alone).item[-1] + "吃饭了").text
    assert "没接上" in alone.type("画龙点睛").text
    for _ in range(40):
        before = sitting(alone)
        mine = next(i for i in following(before.item, True) if i not in before.earlier)
        assert "+2" in alone.type(mine).text
        chain = sitting(alone).earlier
        assert len(set(chain)) == len(chain)
        assert all(a[-1] == b[0] for a, b in pairwise(chain))


def test_chat_in_a_chain_is_no_guess(group):
    group.type("/chain 一马当先")
    for line in ("今晚吃啥", "岂有此理", "哈哈哈哈"):
        assert (group.type(line, "乙"), group.room.board.notes) == (None, [])


@pytest.mark.parametrize("title", patter())
def test_every_patter_can_be_said_through(alone, title):
    piece, shown = patter()[title], alone.type(f"/patter {title}")
    assert all(line in shown.text for line in piece.lines)
    covered = alone.press(shown, "背好了")
    assert (covered.edit_key, piece.lines[1] in covered.text) == (shown.edit_key, False)
    for line in piece.lines[1::2]:
        assert "✓" in alone.type(bare(line)).text
    assert sitting(alone).points["甲"] == len(piece.lines) // 2 * (piece.level + 1) + 3


def test_patter_is_by_sound_and_prompts_by_degrees(alone):
    alone.type("/patter 报早点")
    alone.type("好了")
    assert "烧饼＿＿＿＿包" in alone.type("烧饼大肉包").text
    assert "💡 烧饼……" in alone.type("/hint").text
    assert "+1" in alone.type("烧饼马团小龙包").text
    assert "起晚一样没捞着" in alone.type("/pass").text
    assert "报早点" in alone.type("/patter 太极拳谱").text


def test_a_piece_can_be_asked_for_in_the_middle_of_another(alone):
    alone.type("/patter 找钥匙")
    alone.type("我要听报菜名")
    assert "报菜名" in patter()[sitting(alone).item].topics
