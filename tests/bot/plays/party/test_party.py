import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.room import Room
from bot.plays.party import winners
from bot.plays.party.state import HOST, stored_party
from models.corpus.everyday import read_everyday
from persona.game_material import set_ups
from tests.support.table import Table

NAMES = [f"客{n}" for n in range(60)]


class Evening(Table):
    """A party in a Telegram group."""

    def __init__(self, dispatcher, players=3, options=""):
        super().__init__(dispatcher, group=True, board=True, chat="group")
        self.now, self.cards, self.players = 1e9, {}, NAMES[:players]
        self.type(f"/party {options}", NAMES[0])
        for user in self.players[1:]:
            self.tap("party_join", "", user)
        self.move_on()

    def send(self, *arguments, **fields):
        first = super().send(*arguments, **fields)
        self.cards |= {r.edit_key: r for r in self.outcome.replies if r.edit_key}
        return first

    @property
    def party(self):
        return stored_party(self.room)

    @property
    def card(self):
        return [*self.cards.values()][-1]

    def tap(self, kind, text, user):
        return self.send(kind, text, user, button="press")

    def move_on(self, user=NAMES[0]):
        return self.tap("party_next", self.party.step, user)

    def write(self, user, text=None):
        return self.send("answer", f"{user}的词儿" if text is None else text, user, private="own")

    def all_write(self):
        for user in self.players:
            self.write(user)

    def vote(self, user, author):
        [at] = [at for at in self.party.ballot if author in self.party.entries[at].authors]
        return self.tap("party_vote", f"{self.party.step} {at}", user)


@pytest.fixture
def evening(markov_dispatcher):
    return Evening(markov_dispatcher)


def test_a_round(evening):
    a, b, c = evening.players
    set_up = set_ups()[evening.party.set_up]
    assert "收到：客0的词儿" in evening.write(a).text
    evening.wait(10)
    assert "收到 1 份。还等客1、客2。" in evening.card.text
    assert evening.type("客1的词儿", b) is None  # a reply in the group counts, and costs no message
    assert not any("的词儿" in card.text for card in evening.cards.values())
    evening.write(c)
    shown = re.findall(r"^\d\. (.*)", evening.card.text, re.MULTILINE)
    assert sorted(shown) == sorted([set_up.answer, "客0的词儿", "客1的词儿", "客2的词儿"])
    assert "自己捧自己" in evening.vote(a, a).text
    for voter, author in ((a, c), (a, b), (b, HOST), (c, b)):
        assert evening.vote(voter, author).toast
    assert evening.party.points == {a: 0, b: 4, c: 0, HOST: 1}
    assert all(part in evening.card.text for part in (set_up.text, "客1的词儿", "🏆 客1"))
    assert len(evening.cards) == 1 + 3
    assert [card.buttons for card in evening.cards.values()][:-1] == [[]] * 3


def test_it_takes_three_and_company(markov_dispatcher):
    assert Evening(markov_dispatcher, players=2).party.phase == "lobby"
    for line in ("/party", "开个派对"):
        assert "三个人" in Table(markov_dispatcher).type(line).text
    assert "最多 30" in Table(markov_dispatcher, group=True).type("/party 99").text


def test_identical_answers_are_one_entry_that_scores_for_each(evening):
    a, b, c = evening.players
    for user, text in ((a, "没钱。"), (b, "沒錢！"), (c, "有钱")):
        evening.write(user, text)
    assert len(evening.party.ballot) == 3
    assert "自己捧自己" in evening.vote(b, a).text
    for voter, author in (("看客", a), (a, c), (b, HOST), (c, a)):
        evening.vote(voter, author)
    assert evening.party.points == {a: 4, b: 4, c: 1, HOST: 1}


@pytest.mark.parametrize("text", ["你这个混蛋", "有点悬的话", "我不想活了", "长" * 41])
@pytest.mark.parametrize("private", ["own", ""])
def test_an_unfit_answer_is_not_kept(evening, text, private):
    reply = evening.send("answer" if private else "say", text, "客1", private=private)
    assert (reply and reply.text) or evening.room.board.notes
    assert text not in evening.room.model_dump_json()


def test_the_idle_are_not_waited_for_until_they_come_back(markov_dispatcher):
    evening = Evening(markov_dispatcher, players=4)
    *three, idle = evening.players
    evening.players = three
    evening.all_write()
    evening.wait(75)
    for user in three:
        evening.vote(user, HOST)
    assert evening.party.phase == "voting"
    evening.wait(35 + 15)
    evening.all_write()
    assert (evening.party.round, evening.party.phase) == (2, "voting")
    evening.vote(idle, HOST)
    assert evening.party.players[idle].awaited


def test_joining_late_and_dropping_out(evening):
    a, b, c = evening.players
    for user in (a, b, "晚来的"):
        evening.write(user)
    evening.send("left", user=c)
    assert (evening.party.phase, evening.party.present) == ("voting", [a, b, "晚来的"])


def test_an_empty_room_stops_the_clock(evening):
    assert len(evening.wait(86400)) == 1
    assert (evening.room.timers, evening.party.round) == ({}, 1)
    evening.write("客0")
    evening.write("客1")
    evening.wait(20)
    assert evening.party.phase == "voting"


def test_a_clock_that_rings_late_leaves_time_for_what_was_sent_meanwhile(evening):
    evening.write("客0")
    evening.write("客1")
    due, evening.now = evening.room.timers["party_clock"].at, evening.now + 600
    evening.send("party_clock", user="", at=due)
    assert evening.party.phase == "answering"
    evening.wait(20)
    assert evening.party.phase == "voting"


def test_untimed_only_its_owner_moves_it_on(markov_dispatcher):
    evening = Evening(markov_dispatcher, options="１轮 不限时")
    evening.write("客0")
    evening.write("客1")
    evening.wait(100)
    assert evening.move_on("客1").refused
    assert "忙着" in evening.type("/dou", "客1").text
    assert "忙着" in evening.type("/riddle", "客1").text
    step = evening.party.step
    evening.move_on()
    assert evening.tap("party_next", step, "客0").refused
    evening.vote("客2", "客1")
    evening.move_on()
    evening.move_on()
    assert "今晚的角儿：客1" in evening.card.text
    assert "1. 客1 3" in evening.type("/score", "客2").text
    evening.press(evening.card, "再来五轮", "客2")
    assert (evening.party.round, evening.party.points["客1"]) == (2, 3)


@pytest.mark.parametrize("players", [8, 12, 50])
def test_a_large_group_votes_in_heats(markov_dispatcher, players):
    evening = Evening(markov_dispatcher, players)
    if players == 50:
        assert "满座" in evening.tap("party_join", "", NAMES[50]).text
    evening.all_write()
    seen, expected = [], dict.fromkeys([*evening.players, HOST], 0)
    while (party := evening.party).phase == "voting":
        authors = [party.entries[at].authors[0] for at in party.ballot]
        assert 2 <= len(authors) <= 8
        seen += [] if party.final else authors
        for user in evening.players:
            chosen = next(author for author in authors if author != user)
            evening.vote(user, chosen)
            expected[chosen] += 1
    expected[authors[0]] += 2
    assert (sorted(seen), party.points) == (sorted(expected), expected)
    assert len(evening.cards) == 1 + 3
    assert max(len(card.text) for card in evening.cards.values()) < 2000


def test_winning_lines_can_be_trained_on(evening, tmp_path):
    for number in range(5):
        for user in evening.players:
            evening.write(user, f"{user}第{number}句\n# 换行")
        for voter, author in (("客0", "客1"), ("客1", "客0"), ("客2", "客1")):
            evening.vote(voter, author)
        evening.wait(15)
    [file] = evening.press(evening.card, "得胜的词儿").attachments
    (tmp_path / file.name).write_bytes(file.content)
    last = [dialogue.turns[-1].text for dialogue in read_everyday(tmp_path)]
    assert last == [f"客1第{number}句 # 换行" for number in range(5)]
    assert [*winners.kept(evening.room.materials)] == []  # there is no study


MOVES = st.tuples(
    st.sampled_from(["write", "vote", "leave", "wait", "next", "forget", "/end", "/party", "/dou"]),
    st.sampled_from(NAMES[:11]),
    st.integers(0, 400),
)


@given(st.lists(MOVES, max_size=80))
def test_any_evening_keeps_its_books(markov_dispatcher, moves):
    evening = Evening(markov_dispatcher, players=10)
    for user in evening.players[2:]:
        evening.write(user)
    for move, user, number in moves:
        party = evening.party
        if move == "write":
            evening.write(user)
        elif move == "vote" and party.ballot:
            evening.tap(
                "party_vote", f"{party.step} {party.ballot[number % len(party.ballot)]}", user
            )
        elif move == "leave":
            evening.tap("party_leave", "", user)
        elif move == "wait":
            evening.wait(number)
        elif move == "next":
            evening.move_on(user)
        elif move == "forget":
            evening.dispatcher.commands.forget(evening.room, user, keep_seat=False)
            assert not re.search(f"{user}\\D", json.dumps(evening.room.plays, ensure_ascii=False))
        elif move.startswith("/"):
            evening.type(move, user)
        party = evening.party
        assert all(voter not in party.entries[at].authors for voter, at in party.votes.items())
        earned = {u: member.points.get("party", 0) for u, member in evening.room.members.items()}
        assert all(player.points <= earned[user] for user, player in party.players.items())


def test_a_stored_party_goes_on(evening, root):
    stored = (root / "tests/samples/games-2.json").read_text()
    evening.room = Room.model_validate_json(stored)
    assert evening.room.model_dump(mode="json", exclude_defaults=True) == json.loads(stored)
    evening.vote("客2", HOST)
    assert evening.party.points == {"客0": 1, "客1": 4, "客2": 4, HOST: 1}
    assert any("今日灯谜" in reply.text for reply in evening.wait(86400))


def test_talk_in_the_group_is_no_answer(evening):
    evening.write("客0", "问 @someone 去 www.example.com")
    evening.type("这题啥意思", "客0")
    evening.type("哈哈", "路过的")
    evening.type("晚来的也有一句", "晚来的")
    assert evening.party.answers.keys() == {HOST, "客0", "晚来的"}
    assert evening.party.answers["客0"] == "问 ＠someone 去 www．example．com"


def test_opening_it_again_neither_stalls_nor_wipes_it(evening):
    clock = evening.room.timers["party_clock"].at
    evening.wait(70)
    evening.type("/party", "路过的")
    assert evening.room.timers["party_clock"].at == clock
    evening.type("/riddle", admin=True)
    evening.wait(1000)
    evening.type("/party", "路过的")
    assert (evening.party.round, evening.party.set_up in evening.card.text) == (1, True)


def test_declining_a_study_keeps_the_seat(evening):
    evening.dispatcher.commands.forget(evening.room, "客1", keep_seat=True)
    assert "客1" in evening.party.present
    assert "客1" in evening.room.members
