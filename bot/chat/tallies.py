"""Cheers and votes. They are kept apart from the room, so that one more costs the same always."""

from collections import Counter, defaultdict
from typing import NamedTuple, Protocol

Counts = dict[str, dict[str, int]]
"""By question, how many people made each choice."""


class Vote(NamedTuple):
    tally: str
    """A show's id, for its applause; or any other name that is unique within the chat."""
    question: str
    user: str
    choice: str
    final: bool = False
    """Whether the user's first choice stands. If not, a later one replaces it."""


class Tallies(Protocol):
    """One chat's. A vote counts at once, and casting it again changes nothing."""

    def cast(self, vote: Vote) -> tuple[bool, dict[str, int]]:
        """Whether it changed anything, and the question's counts."""

    def counts(self, tally: str) -> Counts: ...


class MemoryTallies:
    """For the terminal, which stores nothing."""

    def __init__(self) -> None:
        self._votes: defaultdict[str, dict[str, dict[str, str]]] = defaultdict(dict)

    def cast(self, vote: Vote) -> tuple[bool, dict[str, int]]:
        voters = self._votes[vote.tally].setdefault(vote.question, {})
        earlier = voters.get(vote.user)
        if changed := earlier is None or (earlier != vote.choice and not vote.final):
            voters[vote.user] = vote.choice
        return changed, Counter(voters.values())

    def counts(self, tally: str) -> Counts:
        return {question: Counter(by.values()) for question, by in self._votes[tally].items()}
