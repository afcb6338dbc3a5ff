"""What the pages are told of a room. Whatever is not named here stays on the server."""

from collections.abc import Callable, Sequence

from bot.chat.replies import Button, Notice, Reply
from bot.chat.resources import Resources
from bot.chat.room import HUMAN, Line, Room, Show
from bot.chat.transcript import is_scripted
from bot.platforms.web.words import word
from bot.safety.lexicon import Lexicon
from bot.selection.candidate import Candidate
from models.text import traditional

Json = dict[str, object]


def room_json(room: Room, resources: Resources, lines: int) -> Json:
    """The room, with the last `lines` of its show."""
    show, convert = room.show or Show(id=""), _converter(room)
    default = resources.config.personas.default
    card = (
        resources.cards.get(show.persona if room.live else room.persona) or resources.cards[default]
    )
    bot = word("partner") if show.study else card.name  # the persona may be what the arms vary
    cast = {"dou": bot, "peng": bot} | {part: seat.name for part, seat in show.seats.items()}
    best = show.best_line() if show.ended else None
    return {
        "show": show.id,
        "live": room.live is not None,
        "study": bool(show.study),
        "traditional": bool(room.traditional),
        "persona": room.persona or default,
        "topic": convert(show.topic),
        "cast": {part: convert(name) for part, name in cast.items()} if show.seats else {},
        "seated": list(show.seats),
        "lines": [_line(show, line, convert) for line in show.lines[-lines:]],
        "cheers": sum(len(line.cheers) for line in show.lines),
        "boos": sum(len(line.boos) for line in show.lines),
        "best": _line(show, best, convert) if best else None,
        "ballot": [
            {"topic": topic, "label": convert(topic), "votes": len(voters)}
            for topic, voters in room.ballot.items()
        ],
    }


def message_json(reply: Reply) -> Json:
    buttons = [Button(label=text, kind="say", text=text) for text in reply.suggestions]
    buttons += [button for row in reply.buttons for button in row if not button.builtin]
    texts: list[Notice | Line] = [*reply.notices, *reply.lines, *reply.cues]
    return {
        "key": reply.edit_key,
        "text": "\n".join(part.text for part in texts),
        "buttons": [button.model_dump(include={"label", "kind", "text"}) for button in buttons],
        "links": [{"url": ln.url, "label": ln.label} for ln in reply.links if not ln.projector],
        "files": [file.name for file in reply.attachments],
    }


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


def _line(show: Show, line: Line, convert: Callable[[str], str]) -> Json:
    human = line.source == HUMAN
    return {
        "key": _key(show, line),
        "role": line.role,
        "text": line.text if human else convert(line.text),
        "human": human,
        "scripted": is_scripted(line) and not show.study,
        "cheers": len(line.cheers),
        "boos": len(line.boos),
    }
