"""The course of a show: its opening, the bot's turns, and the curtain."""

from collections.abc import Mapping, Sequence

from bot.chat.context import EventContext
from bot.chat.replies import Button
from bot.chat.show import LONGEST_SHOW, Part, Show
from bot.plays.crosstalk import applause, audience, ballot, enrolment, merit
from models.dialogue import Role
from models.labels import Label

_LONGEST_MOVE = 8  # lines, with the curtain call
_BEATS_HEARD = 4  # after which a routine counts as heard


def begin(ctx: EventContext, bot_leads: bool, topic: str = "") -> Show:
    """The show that is on, or else a new one: on `topic`, or on the one that won the vote."""
    room = ctx.room
    if room.live is None:
        room.previous = room.show and room.show.model_copy(update={"plan": None, "unsaid": None})
        room.show = show = Show(persona=room.persona)
        enrolment.enrol(ctx, show)
        room.shows += 1
        if winner := ballot.close(ctx, bot_leads and not topic):
            show.new_scene(winner.text, winner.user)
    return ctx.show


def carry_on(ctx: EventContext) -> None:
    """The bot speaks if the turn falls to an empty part."""
    show, performer = ctx.show, ctx.performer
    audience.answer_heckle(ctx)
    role = show.bot_role
    cut_in = bool(show.story) and show.story[-1].role == "third"
    if role in show.seats or (role != show.due and not cut_in):
        return
    if role == "dou" and show.plan_finished:
        curtain(ctx)
        return
    if show.needs_plan(role) and not performer.prepare(show, ctx.room.played, ctx.rng):
        offer_topics(ctx, performer.stock.no_material, show.topic)
        return
    if not show.lines:
        _call_back(ctx, role, performer.stock.welcome_back)
    ctx.perform(performer.speak(show, role, ctx.rng))
    if (plan := show.plan) and plan.name and show.next_beat >= min(_BEATS_HEARD, len(plan.beats)):
        ctx.resources.repertoire.note_heard(plan.name, ctx.room.played)
    if role == "dou" and "peng" not in show.seats:  # with only a third voice seated, it plays both
        ctx.perform(performer.feed(show, ctx.rng))


def curtain(ctx: EventContext) -> None:
    show = ctx.show
    audience.answer_heckle(ctx)
    role: Role = "peng" if "peng" not in show.seats else "dou"
    ctx.perform(ctx.performer.close(show, role, ctx.rng))
    _call_back(ctx, role, ctx.performer.stock.send_off)
    show.ended, show.ended_at = True, ctx.event.at
    counts = ctx.tallies.counts(show.id)
    if best := applause.best_line(show, counts):
        ctx.cue("best_line", text=best.said, **applause.of(best, counts))
    elif "peng" in show.seats and (
        best := merit.best_line(show, ctx.performer.network, ctx.resources.listener)
    ):
        ctx.cue("best_as_peng", text=best.said)
    ctx.cue("curtain", builtin=True)
    ctx.reply.buttons += [role_buttons(ctx)]
    if "peng" in show.seats and "dou" not in show.seats:
        encore = Button(label=ctx.phrase("encore"), kind="topic", shortcut="/topic")
        ctx.reply.buttons.append([encore, programme_button(ctx)])
    if ctx.resources.speech.speaks and not show.study:
        ctx.reply.offer(Button(label=ctx.phrase("take_away"), kind="audio", shortcut="/audio"))
    if ctx.event.group:
        ctx.reply.buttons += ballot.buttons(ctx)
    enrolment.ask_for_ratings(ctx, show)


def end_if_full(ctx: EventContext) -> None:
    if (show := ctx.room.live) and len(show.lines) > LONGEST_SHOW - _LONGEST_MOVE:
        ctx.reply.cues, ctx.reply.buttons = [], []
        ctx.tell("show_full", limit=LONGEST_SHOW)
        curtain(ctx)


def role_buttons(ctx: EventContext) -> list[Button]:
    choices = ("dou", "peng", "third" if ctx.event.group else "random")
    return [_take_button(ctx, choice) for choice in choices]


def programme_button(ctx: EventContext) -> Button:
    return Button(label=ctx.phrase("see_programme"), kind="list", shortcut="/list")


def any_topic(ctx: EventContext) -> str:
    """That of an unheard routine that suits the persona, and not the present one."""
    repertoire, persona = (
        ctx.resources.repertoire,
        ctx.room.persona or ctx.performer.default_persona,
    )
    present = [show.plan.name] if (show := ctx.room.show) and show.plan else []
    name = repertoire.choose("", [*ctx.room.played, *present], ctx.rng, persona)
    return repertoire.routines[name].topics[0] if name else ""


def cue(ctx: EventContext) -> None:
    """Say whose turn it is, and offer what goes with the latest line."""
    show, reply = ctx.room.live, ctx.reply
    if show is None:
        return
    waiting = show.seats.get(show.due)
    row = [_button(ctx, "hint", "hint")] if waiting and show.due == "peng" else []
    if ctx.event.group:
        awaited: Part = show.due if waiting else "third"
        if seat := show.seats.get(awaited):
            key = "take_turns" if {"dou", "peng"} <= show.seats.keys() else "turn"
            ctx.cue(key, who=seat.name, part=ctx.phrase(awaited))
        row = [*applause.buttons(show), *row]
        parts: tuple[Part, ...] = ("dou", "peng", "third")
        free = [_take_button(ctx, p) for p in parts if p not in show.seats]
        reply.buttons += [free] if free and reply.notices else []
    elif waiting and not show.story and not reply.lines:
        ctx.cue("your_turn")
    reply.buttons += [row] if row else []


def _button(ctx: EventContext, key: str, kind: str, text: str = "", shortcut: str = "") -> Button:
    return Button(label=ctx.phrase(key), kind=kind, text=text, shortcut=shortcut, builtin=True)


def _take_button(ctx: EventContext, part: str) -> Button:
    return _button(ctx, f"take_{part}", "take", part, "" if part == "random" else f"/{part}")


def offer_topics(ctx: EventContext, excuses: Sequence[str], near: str) -> None:
    show, performer = ctx.show, ctx.performer
    topics = ctx.resources.repertoire.near(near, ctx.room.played, ctx.rng)
    offers = "、".join(f"“{topic}”" for topic in topics)
    texts = [t.format(topic=performer.name_topic(show.topic), offers=offers) for t in excuses]
    line = performer.recite(show, "dou", ctx.rng, texts).line
    ctx.say(line.model_copy(update={"user": show.topic_by}))  # it names their topic
    ctx.reply.buttons.append(
        [Button(label=topic, kind="topic", text=topic, shortcut="/topic") for topic in topics]
    )
    ctx.reply.buttons.append([programme_button(ctx)])
    show.topic, show.topic_by = topics[0], ""  # the default, if the partner picks none


def _call_back(ctx: EventContext, role: Role, lines: Mapping[Label, Sequence[str]]) -> None:
    """Mentions something that the person has told of themselves."""
    show, known = ctx.show, ctx.room.known.get(ctx.event.user, {})
    texts = [t.format(known[label]) for label in lines if label in known for t in lines[label]]
    if texts and not show.study:
        performed = ctx.performer.recite(show, role, ctx.rng, texts)
        if performed.line.text in texts:
            ctx.say(performed.line)
