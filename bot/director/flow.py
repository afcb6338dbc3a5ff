"""The course of a show: its opening, the bot's turns, and the curtain."""

from bot.director import audience, research
from bot.director.scene import Scene
from bot.show.events import Button
from bot.show.state import Part, Show
from models.dialogue import Role


def begin(scene: Scene) -> Show:
    """The show that is on, or else a new one."""
    room = scene.room
    if room.live is None:
        room.previous = room.show and room.show.model_copy(update={"plan": None})
        room.show = Show(persona=room.persona, topic=audience.winning_topic(room))
        research.enrol(scene, room.show)
        room.shows += 1
    return scene.show


def carry_on(scene: Scene) -> None:
    """The bot speaks if the turn falls to an empty part."""
    show, performer = scene.show, scene.performer
    if show.heckle:
        audience.answer_heckle(scene)
    role = show.bot_role
    cut_in = bool(show.story) and show.story[-1].role == "third"
    if role in show.seats or (role != show.due and not cut_in):
        return
    if role == "dou" and show.plan and show.next_beat >= len(show.plan.beats):
        curtain(scene)
        return
    unplanned = role == "dou" and not show.plan and not any(ln.role == "dou" for ln in show.story)
    if unplanned and not performer.prepare(show, scene.room.heard, scene.rng):
        _offer_other_topics(scene)
        return
    scene.perform(performer.speak(show, role, scene.rng))
    if role == "dou" and "peng" not in show.seats:  # a lone third voice cuts in on the two of it
        scene.perform(performer.feed(show, scene.rng))


def curtain(scene: Scene) -> None:
    show = scene.show
    role: Role = "peng" if "peng" not in show.seats else "dou"
    scene.perform(scene.performer.close(show, role, scene.rng))
    show.ended = True
    best = show.best_line()
    praise = [scene.phrase("best_line", cheers=len(best.cheers), text=best.text)] if best else []
    scene.reply.cue = "\n".join([*praise, scene.phrase("curtain")])
    scene.reply.buttons += [role_buttons(scene)]
    if scene.event.group:
        scene.reply.buttons += audience.ballot_buttons(scene)
    research.ask_for_ratings(scene, show)


def role_buttons(scene: Scene) -> list[Button]:
    choices = ("dou", "peng", "third" if scene.event.group else "random")
    return [scene.button(f"take_{choice}", "take", choice) for choice in choices]


def cue(scene: Scene) -> None:
    """Say whose turn it is, and offer what goes with the latest line."""
    show, reply = scene.room.live, scene.reply
    if show is None:
        return
    waiting = show.seats.get(show.due)
    row = [scene.button("hint", "hint")] if waiting and show.due == "peng" else []
    if scene.event.group:
        awaited: Part = show.due if waiting else "third"
        if seat := show.seats.get(awaited):
            reply.cue = scene.phrase("turn", who=seat.name, part=scene.phrase(awaited))
        row = [*audience.applause_buttons(show), *row]
        parts: tuple[Part, ...] = ("dou", "peng", "third")
        free = [scene.button(f"take_{p}", "take", p) for p in parts if p not in show.seats]
        reply.buttons += [free] if free and reply.notice else []
    elif waiting and not show.story and not reply.lines:
        reply.cue = scene.phrase("your_turn")
    reply.buttons += [row] if row else []


def _offer_other_topics(scene: Scene) -> None:
    show, performer = scene.show, scene.performer
    near = scene.company.repertoire.near(show.topic, scene.room.heard, scene.rng)
    offers = "、".join(f"“{topic}”" for topic in near)
    excuses = [
        t.format(topic=performer.name_topic(show.topic), offers=offers)
        for t in performer.stock.no_material
    ]
    scene.perform(performer.recite(show, "dou", scene.rng, excuses))
    scene.reply.buttons.append([Button(label=topic, kind="topic", text=topic) for topic in near])
    show.topic = near[0]  # played if the partner just says "fine"
