"""A chat's use of voice: showing what was heard, and what is to be said aloud."""

from collections.abc import Iterable, Sequence
from typing import get_args

from bot.chat.context import EventContext, Refusal
from bot.chat.events import Event
from bot.chat.replies import Button, Notice, Recording, Reply
from bot.chat.room import Room, VoiceMode
from bot.chat.show import Line, Plan, Show
from bot.safety import policy
from models.speech.parts import Utterance
from models.text import HAN, simplified, traditional
from persona.card import Card
from persona.voices import Spoken, performed, voice_of

LONGEST_RECORDING = 3000  # characters, or about twelve minutes
_SECONDS_A_CHARACTER, _LONGEST_BACKLOG = 0.12, 180  # of making recordings
_LONGEST_SPEECH = 300  # characters in one reply, for which the chat waits
_MODES: tuple[VoiceMode, ...] = get_args(VoiceMode)


def as_written(event: Event, room: Room) -> Event:
    """What was heard, in the characters that the room writes."""
    converts = event.seconds and room.writes_traditional(event.language)
    return event.model_copy(update={"text": traditional(event.text)}) if converts else event


def show_heard(ctx: EventContext) -> None:
    """Not if the safety policy has answered."""
    event, reply = ctx.event, ctx.reply
    hushed = ctx.outcome.blocked or reply.urgent or any(map(_is_the_policys, reply.lines))
    if event.seconds and not hushed and not ctx.resources.listener.hear(event.text).insult:
        reply.notices.insert(0, Notice(text=f"🎤 {event.text}", verbatim=True))


def add_speech(ctx: EventContext, replies: Iterable[Reply]) -> None:
    """Decides which replies are spoken. The safety policy's answers are read, and not performed."""
    mode = ctx.room.voice
    wanted = mode in ("voice", "both") or (mode == "auto" and ctx.event.seconds > 0)
    for reply in replies:
        if not (wanted and ctx.resources.speech.speaks) or ctx.event.hurry == "record":
            reply.speech = []
            continue
        said = [line for line in reply.lines if not _is_the_policys(line) and HAN.search(line.text)]
        reply.speech += [utterance(ctx, text) for line in said for text in _apart(ctx, line)]
        while len(reply.speech) > 1 and sum(len(u.text) for u in reply.speech) > _LONGEST_SPEECH:
            del reply.speech[0]  # the end is the cue
        if said and (show := ctx.room.live) and show.plan and said[-1].beat is not None:
            reply.speech_next = [
                utterance(ctx, b.say) for b in show.plan.beats[show.next_beat :][:1]
            ]
        reply.speech_alone = mode == "voice" and bool(said) and said == reply.lines


def _is_the_policys(line: Line) -> bool:
    return bool(policy.answers_like(line.text))


def _apart(ctx: EventContext, line: Line) -> list[str]:
    """A beat apart from what leads into it, since its sound may be ready."""
    plan = ctx.room.live.plan if ctx.room.live else None
    beat = plan.beats[line.beat].say if plan and line.beat is not None else ""
    parts = line.text.rpartition(beat) if beat else [line.text]
    return [part for part in parts if HAN.search(part)]


def utterance(ctx: EventContext, text: str, role: str = "dou") -> Utterance:
    """In the persona's own voice, or else that of its partner in this `role`."""
    return Utterance(
        text=simplified(text)[-_LONGEST_SPEECH:], voice=voice_of(card(ctx), role), pause=0.1
    )


def card(ctx: EventContext) -> Card:
    return ctx.resources.card(persona_heard(ctx.room.live, ctx.room))


def persona_heard(show: Show | None, room: Room) -> str:
    """In a study the persona may be what the arms vary, so its voice would give that away."""
    return "" if show and show.study else show.persona if show else room.persona


def record(ctx: EventContext, title: str, lines: Sequence[Spoken]) -> None:
    """Sends them as one file, once that has been made."""
    if not ctx.resources.speech.speaks:
        raise Refusal("no_voice")
    if (length := sum(len(line.text) for line in lines)) > LONGEST_RECORDING:
        raise Refusal("too_long_to_record", limit=LONGEST_RECORDING)
    if ctx.room.recording_until > ctx.now + _LONGEST_BACKLOG:
        raise Refusal("still_recording")
    ctx.room.recording_until = (
        max(ctx.room.recording_until, ctx.now) + length * _SECONDS_A_CHARACTER
    )
    recording = Recording(title=title or ctx.phrase("untitled"), parts=performed(card(ctx), lines))
    ctx.outcome.replies.append(Reply.plain(ctx.phrase("not_recorded"), recording=recording))


def spoken(lines: Iterable[Line], plan: Plan | None) -> list[Spoken]:
    """Without the policy's answers. The punch is the plan's last beat, or the Dou's last line."""
    said = [line for line in lines if not _is_the_policys(line)]
    story = [line for line in said if line.role == "dou" and not line.aside]
    last = [line for line in story if plan and line.beat == len(plan.beats) - 1] or story
    return [
        Spoken(line.role, line.text, any(line is punch for punch in last[-1:])) for line in said
    ]


def choose(ctx: EventContext) -> None:
    if not ctx.resources.speech.speaks:
        raise Refusal("no_voice")
    labels = {mode: ctx.phrase(f"voice_{mode}") for mode in _MODES}
    typed = simplified(ctx.event.text).lower()
    if chosen := next((mode for mode, label in labels.items() if typed in (mode, label)), None):
        ctx.require_admin()
        ctx.room.voice = chosen
        return ctx.tell("voice_set", mode=labels[chosen])
    ctx.tell("voice_modes", mode=labels[ctx.room.voice])
    buttons = (Button(label=label, kind="voice", text=mode) for mode, label in labels.items())
    return ctx.reply.offer(*buttons, in_a_row=4)


def unheard(ctx: EventContext) -> None:
    """The event's text says why its voice note gave no line."""
    known = ctx.event.text in ("no_voice", "note_too_long", "note_silent")
    limit = ctx.resources.config.voice.longest_note_seconds
    raise Refusal(ctx.event.text if known else "note_failed", limit=limit)
