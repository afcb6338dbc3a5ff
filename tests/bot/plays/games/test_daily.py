from datetime import datetime

import pytest

from persona.game_material import riddles
from tests.support.table import Table

DAY = 86400
SEVEN_IN_BEIJING = datetime.fromisoformat("2027-03-01T07:00+08:00").timestamp()


@pytest.fixture
def chat(markov_dispatcher):
    def make(**fields):
        table = Table(markov_dispatcher, chat="somewhere", **fields)
        table.now = SEVEN_IN_BEIJING
        return table

    return make


def test_it_is_the_same_for_everyone_and_new_each_day(chat):
    one, other = chat(), chat(group=True)
    other.now += 16 * 3600
    assert one.type("/daily").text == other.type("/daily").text
    assert one.wait(30 * DAY) == []  # nobody has subscribed
    one.type("/daily 8")
    assert len({reply.notices[-1].text for reply in one.wait(300 * DAY)}) == 300


@pytest.mark.parametrize(
    ("typed", "time"),
    [
        ("8", "08:00"),
        ("２０：３０", "20:30"),
        ("每天 晚上9点半", "21:30"),
        ("晚上1点", "01:00"),
        ("八点五分", "08:05"),
    ],
)
def test_a_time_as_people_type_it(chat, typed, time):
    assert time in chat().type(f"/daily {typed}").text


@pytest.mark.parametrize("typed", ["24", "8:75", "天亮", "-1"])
def test_a_bad_time_sets_nothing(chat, typed):
    assert (table := chat()).type(f"/daily {typed}").refused
    assert table.room.timers == {}


def test_it_is_sent_once_a_day_whatever_happens(chat):
    table = chat()
    table.type("/daily 8")
    due = table.room.timers["daily_due"].at
    assert (len(table.wait(3599)), len(table.wait(1))) == (0, 1)
    assert table.send("daily_due", user="", at=due) is None
    table.type("/daily 12")
    assert table.wait(12 * 3600) == []
    due, table.now = table.room.timers["daily_due"].at, table.now + 5 * DAY
    assert "3 月 6 日" in table.send("daily_due", user="", at=due).text
    table.type("/daily off")
    assert table.wait(9 * DAY) == []


def test_in_a_group_only_an_admin_subscribes(chat):
    group = chat(group=True)
    assert group.type("/daily 8").refused
    assert not group.type("/daily 8", admin=True).refused


def test_the_riddle_scores_once_and_holds_nothing_up(chat):
    table = chat()
    card = table.type("/daily")
    [riddle] = [riddle for text, riddle in riddles().items() if text in card.text]
    assert "✓" in table.type(riddle.answers[0]).text
    assert "猜过了" in table.press(card, "我来猜").text
    table.now += DAY
    table.type("/daily")
    assert table.type("我饿了").lines[0].role == "peng"
    table.type("/chain")
    card = table.type("/daily")
    assert table.room.active_play == "chain"
    assert "🏮" in table.press(card, "我来猜").text
