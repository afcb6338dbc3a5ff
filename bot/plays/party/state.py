"""A party's state. This is a stored format: see docs/storage.md before changing it."""

from typing import Any, Literal

from pydantic import BaseModel

from bot.chat.events import Language
from bot.chat.room import Room
from models.text import simplified, traditional

NAME = "party"
CLOCK = "party_clock"
HOST = "host"
"""In place of a user: the bot, which plays too."""
FEWEST_PLAYERS, MOST_PLAYERS = 3, 50
LONGEST_ANSWER = 40
_MISSED_WHEN_IDLE = 2

Phase = Literal["", "lobby", "answering", "review", "voting", "result", "over"]


class Player(BaseModel):
    points: int = 0
    missed: int = 0
    """Phases in a row that have closed without them."""
    left: bool = False
    declined: bool = False

    @property
    def awaited(self) -> bool:
        return not self.left and self.missed < _MISSED_WHEN_IDLE


class Entry(BaseModel):
    """An answer on the ballot. Identical ones are one entry."""

    text: str
    authors: list[str]
    votes: int = 0
    """In its heat, and then in the final."""
    points: int = 0


class Win(BaseModel):
    study: str
    round: int
    kind: str
    set_up: str
    text: str
    authors: list[str]

    @property
    def turns(self) -> list[tuple[str, str]]:
        """As it is performed, by role."""
        if self.kind == "retort":
            return [("dou", self.set_up), ("peng", self.text)]
        return [("dou", self.set_up + self.text)]


class Party(BaseModel):
    id: str = ""
    phase: Phase = ""
    owner: str = ""
    in_chat: bool = False
    """It is shown as messages. If not, the pages draw it from this state."""
    language: Language = "zh"
    traditional: bool = False
    study: str = ""
    """The one that keeps its winning lines, if any."""
    timed: bool = True
    rounds: int = 0
    round: int = 0
    moved_at: float = 0
    reposts: int = 0
    """How often it has been shown anew, in place of a message that is far up the chat."""
    players: dict[str, Player] = {}
    host_name: str = ""
    host_points: int = 0
    remark: str = ""
    """The last thing that the host said."""
    kind: str = ""
    set_up: str = ""
    answers: dict[str, str] = {}
    """By author, until they become the entries."""
    entries: list[Entry] = []
    heats: list[list[int]] = []
    """Places in `entries`. If there are several, a final is added after the last."""
    heat: int = 0
    final: bool = False
    votes: dict[str, int] = {}
    """In the present heat, by voter."""
    wins: list[Win] = []
    winners: list[int] = []
    """The present round's, as places in `entries`."""

    @property
    def running(self) -> bool:
        return self.phase not in ("", "over")

    @property
    def step(self) -> str:
        """Buttons carry it, so that one from an earlier phase does nothing."""
        return f"{self.id}.{self.round}.{self.phase[:3]}{self.heat}"

    @property
    def present(self) -> list[str]:
        return [user for user, player in self.players.items() if not player.left]

    @property
    def ballot(self) -> list[int]:
        return self.heats[self.heat] if self.phase == "voting" else []

    @property
    def points(self) -> dict[str, int]:
        return {**{user: p.points for user, p in self.players.items()}, HOST: self.host_points}

    @property
    def latest_wins(self) -> list[Win]:
        return [win for win in self.wins if win.round == self.round]

    @property
    def champions(self) -> list[str]:
        best = max(self.points.values())
        return [user for user, points in self.points.items() if points == best > 0]

    def has_moved(self, user: str) -> bool:
        """Whether nothing more is wanted of them in this phase."""
        if self.phase != "voting":
            return user in self.answers
        return user in self.votes or all(user in self.entries[at].authors for at in self.ballot)

    @property
    def awaited(self) -> list[str]:
        return [u for u, player in self.players.items() if player.awaited and not self.has_moved(u)]

    def name(self, room: Room, user: str) -> str:
        return self.shown(self.host_name) if user == HOST else room.members[user].name

    def shown(self, text: str) -> str:
        """All in one script, which could otherwise give an answer's author away."""
        return traditional(simplified(text)) if self.traditional else simplified(text)

    def withdraw(self, at: int) -> None:
        self.heats = [[other for other in heat if other != at] for heat in self.heats]
        self.votes = {voter: choice for voter, choice in self.votes.items() if choice != at}
        self.winners = [other for other in self.winners if other != at]
        self.entries[at] = Entry(text="", authors=[])


def stored_party(room: Room) -> Party:
    return Party.model_validate(room.plays.get(NAME, {}))


def held_since(room: Room, user: str) -> float | None:
    party = stored_party(room)
    return party.moved_at if party.running else None


def forget(stored: Any, user: str) -> Any:
    party = Party.model_validate(stored)
    for kept in (party.players, party.answers, party.votes):
        kept.pop(user, None)
    for at, entry in enumerate(party.entries):
        if entry.authors == [user]:
            party.withdraw(at)
    signed_ones: list[Entry | Win] = [*party.entries, *party.wins]
    for signed in signed_ones:
        signed.authors = [author for author in signed.authors if author != user]
    party.wins = [win for win in party.wins if win.authors]
    party.owner = "" if party.owner == user else party.owner
    return party.model_dump(mode="json")
