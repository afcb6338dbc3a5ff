"""A performer's moves: a line, a new topic, a retake, the end."""

from bot.director import audience, casting, flow
from bot.director.scene import Refusal, Scene
from bot.director.screening import admit
from bot.performer.reaction import is_applause
from bot.show.state import HUMAN, LONGEST_LINE, LONGEST_SHOW, LONGEST_TOPIC, Line, Part, Show
from models.text import simplified

_REJECTIONS_KEPT = 20


def say(scene: Scene) -> None:
    event, room = scene.event, scene.room
    if event.group and (live := room.live) and not live.part_of(event.user):
        if event.admin or (live.lines and not live.seats):
            scene.tell("take_a_part")
            scene.reply.buttons.append(flow.role_buttons(scene))
        if live.lines or live.seats:
            return  # the audience's chatter is no line
    if room.show and room.show.ended and is_applause(event.text):
        if not event.group:
            scene.tell("thanks")
            scene.reply.buttons.append(flow.role_buttons(scene))
        return
    encore = _part(scene, room.show)
    show = flow.begin(scene)
    if (part := _part(scene, show)) is None:
        casting.seat(scene, show, part := encore or "dou")
    if not admit(scene, LONGEST_LINE, after_own_line=True):
        return
    if part == "peng" and not show.story and _picks_topic(scene, show):
        flow.carry_on(scene)
        return
    if part == show.due:
        show.restart_clocks(event.at)
    show.seats[part].since = event.at
    show.add(Line(role=part, text=event.text))
    show.rejected.clear()
    if len(show.lines) >= LONGEST_SHOW:
        scene.tell("show_full", limit=LONGEST_SHOW)
        flow.curtain(scene)
    elif event.hurry != "record":
        flow.carry_on(scene)


def _part(scene: Scene, show: Show | None) -> Part | None:
    if show is None:
        return None
    return show.part_of(scene.event.user) if scene.event.group else next(iter(show.seats), None)


def _picks_topic(scene: Scene, show: Show) -> bool:
    """Before the Dou has opened, a Peng's line that is just a routine's topic asks for it."""
    wanted = simplified(scene.event.text).strip("。！？吧 ")
    repertoire = scene.performer.repertoire
    if repertoire and any(wanted in routine.topics for routine in repertoire.routines.values()):
        show.topic = wanted
    return show.topic == wanted


def media(scene: Scene) -> None:
    show = scene.room.live or Show(persona=scene.room.persona)
    performer = scene.performer
    scene.perform(performer.recite(show, show.bot_role, scene.rng, performer.stock.nudge))


def topic(scene: Scene) -> None:
    scene.require_performer()
    if scene.event.text and not admit(scene, LONGEST_TOPIC):
        return
    room = scene.room
    wanted = scene.event.text or audience.winning_topic(room)
    wanted = wanted or scene.company.repertoire.near("", room.heard, scene.rng, 8)[0]
    encore = _part(scene, room.show)
    show = flow.begin(scene)
    if not show.seats:
        casting.seat(scene, show, encore or "peng")
    show.new_scene(wanted)
    show.restart_clocks(scene.event.at)
    if "dou" in show.seats:
        scene.tell("topic", topic=scene.performer.name_topic(wanted))
    flow.carry_on(scene)


def retry(scene: Scene) -> None:
    scene.require_performer()
    show = scene.show
    if not show.story or (last := show.story[-1]).source == HUMAN or last.role in show.seats:
        raise Refusal("nothing_to_retry")
    show.lines.remove(last)
    show.rejected = [*show.rejected, last.text][-_REJECTIONS_KEPT:]
    flow.carry_on(scene)


def undo(scene: Scene) -> None:
    scene.require_performer()
    if (line := scene.show.undo(_part(scene, scene.show))) is None:
        raise Refusal("nothing_to_undo")
    scene.show.restart_clocks(scene.event.at)
    scene.tell("undone", text=line.text)


def end(scene: Scene) -> None:
    show, event = scene.show, scene.event
    if event.group and not (event.admin or show.part_of(event.user)):
        raise Refusal("performers_only")
    flow.curtain(scene)


def hint(scene: Scene) -> None:
    scene.require_performer()
    show = scene.show
    scene.tell("hints")
    for text in scene.performer.hints(show, show.due, scene.rng):
        scene.reply.notice += f"\n· {text}"
