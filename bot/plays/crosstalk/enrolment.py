"""A show's part in a study: enrolment, consent and ratings."""

from bot.chat.context import EventContext, Refusal
from bot.chat.replies import Button, Notice, Reply
from bot.chat.show import Show
from bot.studies.assignment import SCALES


def enrol(ctx: EventContext, show: Show) -> None:
    study, event = ctx.study, ctx.event
    if study is None or event.declined or ctx.room.declined_study:
        return
    show.study = study.name
    show.arm = study.assign(f"{event.chat}/{event.thread}", ctx.room.shows)
    show.persona = study.arms[show.arm].persona or show.persona
    ctx.tell("study", builtin=True)
    ctx.reply.buttons.append([Button(label=ctx.phrase("decline"), kind="decline", builtin=True)])


def decline(ctx: EventContext) -> None:
    """Takes this person out of the study, with any show that they perform in."""
    room, event = ctx.room, ctx.event
    ctx.outcome.erase_user = "decline"
    room.declined_study |= not event.group
    if room.show and (not event.group or room.show.part_of(event.user)):
        room.show.leave_study()
        return ctx.tell("declined")
    if room.show and room.show.study and not event.declined:
        room.show.left_study += 1
        ctx.outcome.redraw_board = True
    ctx.toast("declined_watching")


def ask_for_ratings(ctx: EventContext, show: Show) -> None:
    if not show.study:
        return
    rows = [
        [
            Button(
                label=_label(ctx, scale, n, top),
                kind="rate",
                text=f"{show.id}.{scale}.{n}",
                builtin=True,
            )
            for n in range(top + 1)
        ]
        for scale, top in SCALES.items()
    ]
    request = Notice(text=ctx.phrase("rate"), builtin=True)
    ctx.outcome.replies.append(Reply(notices=[request], buttons=rows))


def _label(ctx: EventContext, scale: str, score: int, top: int) -> str:
    return f"{ctx.phrase(scale)} {'✗✓'[score] if top == 1 else score}"


def rate(ctx: EventContext) -> None:
    valid = {
        f"{show.id}.{scale}.{score}": (show.id, scale, score)
        for show in (ctx.room.show, ctx.room.previous)
        for scale, top in SCALES.items()
        for score in range(top + 1)
        if show and show.study and show.ended
    }
    if ctx.event.declined:
        raise Refusal("declined_watching")
    if ctx.event.text not in valid:
        raise Refusal("gone")
    ctx.outcome.rating = valid[ctx.event.text]
    ctx.toast("rated")
