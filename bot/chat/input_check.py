"""Applies the safety policy to what a person typed, before any play sees it."""

from bot.chat.context import EventContext, Refusal
from bot.chat.replies import Notice
from bot.chat.room import HUMAN, LONGEST_LINE, Line, Show
from bot.plays.protocol import Command
from bot.safety import policy
from bot.safety.listener import Heard
from models.text import writes_traditional

_GENTLE_TURNS = 2  # after distress, unless the person moves on sooner


def run_checked(ctx: EventContext, command: Command) -> None:
    """Runs the command, unless the policy answers in its place."""
    rule, room = command.input, ctx.room
    text = "" if command.audience == "tap" else rule.text(ctx.event.text)
    gentle_turns = room.gentle_turns if command.name == "say" else 0
    if command.needs_model:
        room.gentle_turns = 0
    if not text:
        if rule.required:
            raise Refusal("needs_text", command=ctx.event.kind)
        return command.run(ctx)

    heard = _hear(ctx, text, command.name == "say")
    concern = policy.concern(heard, after_sad=gentle_turns > 0, public=rule.public)
    if concern == "distress":
        room.gentle_turns = 0 if ctx.event.group else _GENTLE_TURNS
        return _answer(ctx, concern, heard, on_stage=False)
    if concern != "worry" and (command.always_answered or rule.ignored(ctx)):
        return command.run(ctx)
    if len(text) > rule.longest:
        if concern == "worry":
            _answer(ctx, concern, heard, on_stage=False)
        raise Refusal("too_long", limit=rule.longest)
    if (traditional := writes_traditional(text)) is not None:
        room.traditional = traditional

    if concern is None:
        command.run(ctx)
    elif rule.performed and concern != "insult" and not gentle_turns:
        command.run(ctx)  # the line is kept, and the pipeline answers it if the bot speaks next
        if concern == "worry" and not any(line.source == "care" for line in ctx.reply.lines):
            _answer(ctx, concern, heard, on_stage=False)
    else:
        room.gentle_turns = max(gentle_turns - 1, 0)
        ctx.outcome.blocked += concern == "insult"
        _answer(ctx, concern, heard, on_stage=rule.performed and concern == "insult")


def _hear(ctx: EventContext, text: str, follows_lines: bool) -> Heard:
    """Of a text too long to accept, only the two ends are read, so that refusing it is quick."""
    if len(text) > LONGEST_LINE:
        text = f"{text[: LONGEST_LINE // 4]}\n{text[-LONGEST_LINE // 4 :]}"
    lines = ctx.room.live.lines[-3:] if ctx.room.live and follows_lines else []
    earlier = [line.text for line in lines if line.source == HUMAN]
    return ctx.resources.listener.hear(text, after="".join(earlier[-1:]))


def _answer(ctx: EventContext, concern: policy.Concern, heard: Heard, on_stage: bool) -> None:
    """Off stage it is a notice, which no projector or transcript shows."""
    show = ctx.room.live or Show()
    said = [line.text for line in show.lines if line.source != HUMAN]
    english = ctx.event.language == "en" and concern == "distress"
    answer = policy.answer(concern, heard, said, ctx.rng, english)
    if on_stage:
        ctx.say(Line(role=show.bot_role, text=answer.text, source=answer.source, aside=True))
    else:
        ctx.reply.notices.append(Notice(text=answer.text))
