"""Applies the safety policy to what a person typed, before any play sees it."""

from bot.chat.context import EventContext, Refusal
from bot.chat.replies import Notice
from bot.chat.show import HUMAN, Line, Show
from bot.plays.protocol import Command
from bot.safety import policy
from bot.safety.listener import Heard
from models.text import writes_traditional

_LONGEST_READ = 1000  # characters. Of a longer text the two ends are read, so refusing it is quick.
_RUN_SECONDS = 5
_GENTLE_LINES: dict[policy.Concern | None, int] = {"distress": 3, "bad-news": 2, "worry": 1}


def run_checked(ctx: EventContext, command: Command) -> None:
    """Runs the command, unless the policy answers in its place."""
    rule = command.input
    text = "" if command.audience == "tap" else rule.text(ctx.event.text)
    if not text and rule.required:
        raise Refusal("needs_text", command=ctx.event.kind)
    if rule.public:  # to ask for a new scene is to move on
        ctx.room.gentle_lines.pop(ctx.event.user, None)
    if not text or rule.quoted(ctx):
        return command.run(ctx)

    heard = _hear(ctx, text, is_line=command.name == "say")
    concern = _concern(ctx, heard, is_line=command.name == "say", public=rule.public)
    unused = command.always_answered or rule.ignored(ctx)
    if concern == "distress" or (concern == "worry" and (unused or len(text) > rule.longest)):
        return _answer(ctx, concern, heard, on_stage=False)
    if unused:
        return command.run(ctx)
    if len(text) > rule.longest:
        return _refuse_too_long(ctx, rule.longest)
    performing = not ctx.commands.from_the_crowd(ctx.room, ctx.event)
    if performing and (traditional := writes_traditional(text)) is not None:
        ctx.room.traditional = traditional
    if concern is None:
        return command.run(ctx)

    if concern == "insult":
        ctx.outcome.blocked += 1
    elif rule.keep:
        rule.keep(ctx, concern)
    _answer(ctx, concern, heard, on_stage=bool(rule.keep))


def _refuse_too_long(ctx: EventContext, limit: int) -> None:
    """A long paste reaches a chat as a run of messages, which gets one refusal."""
    event, room = ctx.event, ctx.room
    in_a_run = event.message and event.at - room.too_long_at < _RUN_SECONDS
    room.too_long_at = event.at
    if not in_a_run:
        raise Refusal("too_long", limit=limit)


def _hear(ctx: EventContext, text: str, is_line: bool) -> Heard:
    if len(text) > _LONGEST_READ:
        text = f"{text[: _LONGEST_READ // 2]}\n{text[-_LONGEST_READ // 2 :]}"
    lines = ctx.room.live.lines[-3:] if ctx.room.live and is_line else []
    earlier = [line.text for line in lines if line.source == HUMAN]
    return ctx.resources.listener.hear(text, after="".join(earlier[-1:]))


def _concern(ctx: EventContext, heard: Heard, is_line: bool, public: bool) -> policy.Concern | None:
    """Also keeps count of how many more of this person's lines are to be taken gently."""
    gentle, user = ctx.room.gentle_lines, ctx.event.user
    left = gentle.pop(user, 0) if is_line else 0
    concern = policy.concern(heard, after_sad=left > 0, public=public)
    seen_by_them = ctx.event.hurry != "record"
    if concern and (left := max(_GENTLE_LINES.get(concern, 0), left - seen_by_them)) > 0:
        gentle[user] = left
    return concern


def _answer(ctx: EventContext, concern: policy.Concern, heard: Heard, on_stage: bool) -> None:
    """Off stage it is a notice, which no projector or transcript shows."""
    show = ctx.room.live or Show()
    said = [line.text for line in show.lines if line.source != HUMAN]
    english = ctx.event.language == "en" and concern == "distress"
    answer = policy.answer(concern, heard, said, ctx.rng, english)
    if on_stage and ctx.event.hurry != "record":
        ctx.say(Line(role=show.bot_role, text=answer.text, source=answer.source, aside=True))
    elif not on_stage or concern in policy.SAD:
        ctx.reply.refused = not on_stage and concern not in policy.SAD
        ctx.reply.notices.append(Notice(text=answer.text, urgent=concern in policy.SAD))
