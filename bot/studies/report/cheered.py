"""Cheered lines with their context, as everyday exchanges for `crosstalk train`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import cast

from bot.chat.show import HUMAN
from bot.studies.report.items import LABELS, Item, Said
from models.corpus.clean import MIN_TURNS, clean_runs
from models.dialogue import Dialogue, Turn
from models.text import canonical

FILES = {kind: f"{kind}/cheered.txt" for kind in ("duet", "guest-dou", "guest-peng")}
_CONTEXT = 5


@dataclass(frozen=True)
class RatedTurn(Turn):
    cheered: int = 0
    """How many of the lines that make up this turn had more cheers than boos."""
    human: bool = False


def cheered_files(items: Sequence[Item]) -> tuple[dict[str, str], int]:
    """The text of each of FILES, and how many cheered lines they hold."""
    texts, kept = dict.fromkeys(FILES.values(), ""), 0
    for item in items:
        for topic, lines in ("", item.lines[: item.scene]), (item.topic, item.lines[item.scene :]):
            for turns in _exchanges(lines):
                rows = [f"# {_one_line(topic)}", *(LABELS[t.role] + t.text for t in turns)]
                texts[FILES[_kind(turns)]] += "\n".join(rows) + "\n\n"
                kept += sum(turn.cheered for turn in turns)
    return texts, kept


def _exchanges(lines: Sequence[Said]) -> Iterator[Sequence[RatedTurn]]:
    for run in clean_runs(Dialogue(tuple(_turns(lines))), lambda _: False):
        turns = cast(tuple[RatedTurn, ...], run.turns)
        spans: list[tuple[int, int]] = []
        for at in (at for at, turn in enumerate(turns) if turn.cheered):
            start = max(at - _CONTEXT, 0)
            # Overlapping exchanges are joined, or training would drop one as a duplicate.
            if spans and start < spans[-1][1]:
                start = spans.pop()[0]
            spans.append((start, max(at + 1, MIN_TURNS)))
        yield from (turns[start:end] for start, end in spans)


def _turns(lines: Sequence[Said]) -> Iterator[RatedTurn]:
    """A booed line or a third voice becomes an empty turn, at which `clean_runs` cuts."""
    story = (line for line in lines if not line.aside)
    for role, group in groupby(story, lambda line: line.role if line.applause >= 0 else None):
        if role is None or role == "third":
            yield RatedTurn("dou", "")
            continue
        own = list(group)
        text = _one_line(" ".join(line.text for line in own))
        cheered = sum(line.applause > 0 for line in own)
        yield RatedTurn(role, text, cheered, any(line.source == HUMAN for line in own))


def _kind(turns: Sequence[RatedTurn]) -> str:
    """A person's part is only context to the model, unless it drew a cheer itself."""
    guests = {t.role for t in turns if t.human} - {t.role for t in turns if t.cheered}
    return f"guest-{guests.pop()}" if guests else "duet"


def _one_line(text: str) -> str:
    return " ".join(canonical(text).split())
