"""A party as messages in a chat: three a round, of which the first two are edited."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from bot.chat.context import EventContext
from bot.chat.messages import Messages
from bot.chat.replies import Button, Notice, Reply
from bot.chat.transcript import MARKS
from bot.plays.games.scores import standings
from bot.plays.party.state import CLOCK, FEWEST_PLAYERS, Entry, Party

MESSAGES = Messages(Path(__file__).with_name("messages.yaml"))
REDRAW = "party_redraw"
_REDRAW_SECONDS = 10  # edits count among a group's twenty messages a minute
_NAMED = 8
_SIGNED = 12


class _Card:
    def __init__(self, ctx: EventContext, party: Party, part: str) -> None:
        self.ctx, self.party = ctx, party
        self.reply = Reply(edit_key=f"party.{party.id}.{party.reposts}.{party.round}.{part}")
        ctx.outcome.replies.append(self.reply)

    def phrase(self, key: str, **values: object) -> str:
        """Only the template is converted, so that people's names stay as they write them."""
        template = self.party.shown(MESSAGES.template(self.party.language, key))
        return template.format(at=self.ctx.at_bot, **values)

    def add(self, *texts: str) -> None:
        self.reply.notices += [Notice(text=text, verbatim=True) for text in texts]

    def tell(self, key: str, **values: object) -> None:
        self.add(self.phrase(key, **values))

    def button(self, label: str, kind: str, text: str = "") -> Button:
        return Button(label=self.phrase(label), kind=kind, text=text)

    def skip(self, label: str) -> Button:
        return self.button(label, "party_next", self.party.step)

    def names(self, users: Sequence[str], most: int = _NAMED) -> str:
        names = "、".join(self.party.name(self.ctx.room, user) for user in users[:most])
        return self.phrase("and_others", names=names, count=len(users)) if users[most:] else names

    def remark(self) -> None:
        party = self.party
        self.add(party.shown(f"{party.host_name}：{party.remark}"))

    def set_up(self) -> None:
        party = self.party
        self.tell(f"round_{party.kind}", round=party.round, rounds=party.rounds)
        self.add(party.shown(f"{MARKS['dou']}：{party.set_up}"), "")

    def progress(self, key: str, count: int, seconds: float) -> None:
        party = self.party
        waiting = self.phrase("waiting", names=self.names(party.awaited)) if party.awaited else ""
        clock = self.phrase("clock", seconds=seconds) if party.timed and seconds else ""
        self.add(self.phrase(key, count=count) + waiting + clock)


def draw(ctx: EventContext, party: Party, closed: bool = False) -> None:
    """The present phase's message. A `closed` one has no buttons."""
    ctx.room.timers.pop(REDRAW, None)
    if party.in_chat and not (closed and party.phase == "result"):
        card = _Card(ctx, party, party.phase + str(party.rounds) * (party.phase == "over"))
        _PHASES[party.phase](card, party, closed)
        card.reply.buttons = [] if closed else card.reply.buttons


def draw_soon(ctx: EventContext, party: Party) -> None:
    if party.in_chat and party.phase != "result" and REDRAW not in ctx.room.timers:
        ctx.set_timer(REDRAW, ctx.now + _REDRAW_SECONDS)


def draw_signed(ctx: EventContext, party: Party) -> None:
    """The voting message, now with authors and points."""
    if not (party.in_chat and party.phase == "voting"):
        return
    (card := _Card(ctx, party, "voting")).set_up()
    ranked = sorted((e for e in party.entries if e.authors), key=lambda entry: -entry.points)
    for entry in ranked[:_SIGNED]:
        card.tell("signed", **_signature(card, entry))
    if ranked[_SIGNED:]:
        card.tell("more_entries", count=len(ranked) - _SIGNED)


def _signature(card: _Card, entry: Entry) -> dict[str, object]:
    names = card.names(entry.authors, most=3)
    return {"text": card.party.shown(entry.text), "names": names, "points": entry.points}


def _lobby(card: _Card, party: Party, closed: bool) -> None:
    card.tell("rules")
    card.remark()
    if party.study:
        card.tell("studied")
    card.add("")
    card.tell("seated", count=len(party.present), names=card.names(party.present, 2 * _NAMED))
    if len(party.present) < FEWEST_PLAYERS:
        card.tell("too_few", count=FEWEST_PLAYERS)
    card.reply.offer(card.button("join", "party_join"), card.skip("begin"))
    if party.study:
        card.reply.offer(card.button("decline", "decline"))


def _answering(card: _Card, party: Party, closed: bool) -> None:
    card.set_up()
    count, timers = len(party.answers) - 1, card.ctx.room.timers
    if closed:
        return card.tell("answered", count=count)
    card.tell("how_to_answer")
    seconds = card.ctx.resources.config.games.answer_seconds
    card.progress("answered", count, seconds if CLOCK in timers else 0)
    if party.timed and CLOCK not in timers:
        card.tell("stalled")
    buttons = card.button("write", "answer"), card.button("leave", "party_leave")
    return card.reply.offer(*buttons, card.skip("enough"))


def _voting(card: _Card, party: Party, closed: bool) -> None:
    card.set_up()
    heats = len(party.heats) - party.final
    if heats > 1:
        card.tell("final" if party.final else "heat", heat=party.heat + 1, heats=heats)
    numbered = list(enumerate(party.ballot, 1))
    card.add(*(f"{number}. {party.shown(party.entries[at].text)}" for number, at in numbered), "")
    card.progress("voted", len(party.votes), card.ctx.resources.config.games.vote_seconds)
    votes = (
        Button(label=str(n), kind="party_vote", text=f"{party.step} {at}") for n, at in numbered
    )
    card.reply.offer(*votes, in_a_row=4)
    card.reply.offer(card.skip("enough"))


def _result(card: _Card, party: Party, closed: bool) -> None:
    for win in party.latest_wins:
        card.add(*(party.shown(f"{MARKS[role]}：{text}") for role, text in win.turns))
        card.tell("won", names=card.names(win.authors))
        card.add("")
    card.remark()
    card.add("", " · ".join(_rows(card, party, _NAMED)))
    card.reply.offer(card.skip("next" if party.round < party.rounds else "to_curtain"))


def _over(card: _Card, party: Party, closed: bool) -> None:
    card.tell("curtain")
    if party.champions:
        card.tell("champion", names=card.names(party.champions))
    card.add("", *_rows(card, party, len(party.points)), "")
    card.remark()
    more = card.button("more", "party_more", party.step)
    card.reply.offer(more, card.button("wins", "party_wins", party.id))


def _rows(card: _Card, party: Party, count: int) -> Iterable[str]:
    rows = standings(party.points)[:count]
    return (f"{place}. {card.names([user])} {points}" for place, user, points in rows)


_PHASES = {
    "lobby": _lobby,
    "answering": _answering,
    "voting": _voting,
    "result": _result,
    "over": _over,
}
