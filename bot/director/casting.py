"""Who plays which part."""

from bot.director import flow
from bot.director.scene import Refusal, Scene
from bot.director.screening import admit
from bot.show.state import LONGEST_TOPIC, Part, Show

_PARTS: dict[str, Part] = {"dou": "dou", "peng": "peng", "third": "third"}


def take(scene: Scene) -> None:
    wanted, _, topic = scene.event.text.partition(" ")
    part = _PARTS.get(wanted) or _PARTS[scene.rng.choice(["dou", "peng"])]
    if part == "third" and not scene.event.group:
        raise Refusal("groups_only")
    holder = scene.room.live.seats.get(part) if scene.room.live else None
    if holder and scene.event.group and holder.user != scene.event.user and not scene.event.admin:
        raise Refusal("seat_taken", who=holder.name, part=scene.phrase(part))
    scene.event.text = topic
    if topic and not admit(scene, LONGEST_TOPIC):
        return
    show = flow.begin(scene)
    seat(scene, show, part)
    alone = len(show.seats) == 1
    if (
        (topic and (alone or not show.story))
        or (alone and part == "dou")
        or (alone and not show.plan)
    ):
        show.new_scene(topic or ("" if show.story else show.topic))
    flow.carry_on(scene)


def swap(scene: Scene) -> None:
    scene.require_performer()
    show = scene.show
    opposite: dict[Part, Part] = {"dou": "peng", "peng": "dou", "third": "third"}
    show.seats = {opposite[part]: holder for part, holder in show.seats.items()}
    for part in show.seats:
        _announce(scene, show, part)
    show.new_scene("")
    show.restart_clocks(scene.event.at)
    flow.carry_on(scene)


def leave(scene: Scene) -> None:
    if not scene.event.group:
        raise Refusal("groups_only")
    if (part := scene.show.part_of(scene.event.user)) is None:
        raise Refusal("performers_only")
    _free(scene, scene.show, part)


def seat(scene: Scene, show: Show, part: Part) -> None:
    user, group = scene.event.user, scene.event.group
    show.seats = {p: held for p, held in show.seats.items() if group and held.user != user}
    show.seats[part] = scene.seat()
    _announce(scene, show, part)


def unseat_the_idle(scene: Scene) -> None:
    """Anyone else's move frees the seat of a performer who has kept the stage waiting."""
    show, event = scene.room.live, scene.event
    if show is None or not event.group:
        return
    patience = scene.company.config.shows.idle_seat_seconds
    for part, holder in list(show.seats.items()):
        awaited = part in (show.due, "third") and holder.user != event.user
        if awaited and event.at - holder.since > patience:
            _free(scene, show, part)


def _free(scene: Scene, show: Show, part: Part) -> None:
    scene.tell("seat_freed", who=show.seats.pop(part).name, part=scene.phrase(part))
    show.restart_clocks(scene.event.at)
    if show.seats:
        flow.carry_on(scene)


def _announce(scene: Scene, show: Show, part: Part) -> None:
    who = show.seats[part].name if scene.event.group else scene.phrase("you")
    scene.tell("you_are", who=who, part=scene.phrase(part))
