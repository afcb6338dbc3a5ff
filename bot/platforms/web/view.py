"""What the pages are told of a room. Whatever is not named here stays on the server."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.chat.replies import Button, Reply
from bot.chat.resources import Resources
from bot.chat.room import Room
from bot.chat.show import HUMAN, Line, Show
from bot.chat.tallies import Counts
from bot.chat.transcript import is_scripted
from bot.platforms.web.rehearsal import rehearsal_json
from bot.platforms.web.words import word
from bot.plays.crosstalk import applause, ballot
from bot.safety.lexicon import Lexicon
from bot.selection.candidate import Candidate
from models.text import traditional

Json = dict[str, object]


class RoomCounts(NamedTuple):
    applause: Counts
    ballot: Counts


def room_json(room: Room, counts: RoomCounts, resources: Resources, lines: int) -> Json:
    """The room, with the last `lines` of its show."""
    show, convert, previous = room.show or Show(id=""), _converter(room), room.previous
    default = resources.config.personas.default
    card = (
        resources.cards.get(show.persona if room.live else room.persona) or resources.cards[default]
    )
    bot = word("partner") if show.study else card.name  # the persona may be what the arms vary
    names = {part: convert(seat.name) for part, seat in show.seats.items()}
    cast = {"dou": convert(bot), "peng": convert(bot), **names}
    best = applause.best_line(show, counts.applause) if show.ended else None
    return {
        "show": show.id,
        "live": room.live is not None,
        "study": bool(show.study),
        "traditional": bool(room.traditional),
        "persona": room.persona or default,
        "topic": show.topic if show.topic_by else convert(show.topic),
        "cast": cast if show.seats else {},
        "seated": list(show.seats),
        "lines": [_line(show, line, counts.applause) for line in show.lines[-lines:]],
        "total": len(show.lines),
        **applause.total(show, counts.applause),
        "best": _line(show, best, counts.applause) if best else None,
        "previous": {"show": previous.id, "study": bool(previous.study)} if previous else None,
        "ballot": [
            {"topic": e.text, "label": e.text if e.user else convert(e.text), "votes": votes}
            for e, votes in ballot.standings(room, counts.ballot)
        ],
    }


def host_json(room: Room) -> Json:
    """What only the host is told."""
    show = room.show or Show()
    return {
        "hold": room.hold,
        "held": [entry.model_dump(include={"kind", "text"}) for entry in room.held],
        "heckle": show.heckle.text if show.heckle else "",
        "left_study": show.left_study,
        "rehearsal": rehearsal_json(room),
    }


def transcript_json(room: Room, previous: bool) -> Json:
    show = (room.previous if previous else room.show) or Show()
    return {"topic": show.topic, "lines": [_line(show, line, {}) for line in show.lines]}


def message_json(reply: Reply) -> Json:
    buttons = [Button(label=text, kind="say", text=text) for text in reply.suggestions]
    buttons += [button for row in reply.buttons for button in row if not button.builtin]
    texts = [n.text for n in reply.notices] + [ln.said for ln in reply.lines]
    return {
        "key": reply.edit_key,
        "text": "\n".join([*texts, *(cue.text for cue in reply.cues)]),
        "refused": reply.refused,
        "urgent": reply.urgent,
        "buttons": [button.model_dump(include={"label", "kind", "text"}) for button in buttons],
        "links": [{"url": ln.url, "label": ln.label} for ln in reply.links if not ln.projector],
        "files": [file.name for file in reply.attachments],
        "speech": [part.model_dump(include={"text", "voice"}) for part in reply.speech],
    }


def scene(room: Room) -> str:
    """Changes with each line of a show."""
    return f"{room.show.id}.{room.show.numbered}" if room.show else ""


def current(messages: Sequence[Json], room: Room) -> list[Json]:
    """The room's messages give way once the show has moved on."""
    return [message for message in messages if message.get("scene", scene(room)) == scene(room)]


def candidates_json(room: Room, candidates: Sequence[Candidate], lexicon: Lexicon) -> Json | None:
    """Nothing in a study, where the candidates would give the arm away."""
    if room.show is None or room.show.study or not room.show.lines:
        return None
    convert, line = _converter(room), room.show.lines[-1]
    chosen = next((candidate for candidate in candidates if not candidate.dropped), None)
    return {
        "line": _key(room.show, line),
        "millis": line.millis,
        "candidates": [_candidate(c, c is chosen, lexicon, convert) for c in candidates],
    }


def _candidate(
    candidate: Candidate, chosen: bool, lexicon: Lexicon, convert: Callable[[str], str]
) -> Json:
    # The filter stops at the first line that passes, so the rest have not been checked. Only
    # the host sees them, which is not worth a run of the classifier on each.
    rude = not chosen and lexicon.reason(candidate.text)
    return {
        "text": "" if rude else convert(candidate.text),
        "source": candidate.source,
        "score": f"{candidate.score:.2f}" if candidate.signals else "",
        "signals": {name: f"{value:.2f}" for name, value in candidate.signals.items()},
        "verdict": "chosen" if chosen else "insult" if rude else candidate.dropped or "outranked",
    }


def _converter(room: Room) -> Callable[[str], str]:
    return traditional if room.traditional else str


def _key(show: Show, line: Line) -> str:
    return f"{show.id}.{line.number}"


def _line(show: Show, line: Line, counts: Counts) -> Json:
    return {
        "key": _key(show, line),
        "role": line.role,
        "text": line.said,
        "human": line.source == HUMAN,
        "scripted": is_scripted(line) and not show.study,
        "heckle": bool(line.heckle),
        **applause.of(line, counts),
    }
