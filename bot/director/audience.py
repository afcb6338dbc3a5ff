"""The audience's moves: cheers, boos, votes and heckles."""

from bot.director.scene import Refusal, Scene
from bot.director.screening import admit
from bot.show.events import Button
from bot.show.state import LONGEST_TOPIC, Room, Show

LONGEST_HECKLE = 40
_BALLOT = 8
_LONGEST_CHOICE = 14  # characters; a topic has to fit in a button's 64 bytes


def applause_buttons(show: Show) -> list[Button]:
    if not show.lines:
        return []
    line = f"{show.id}.{show.lines[-1].number}"
    return [
        Button(label="好！", kind="cheer", text=line),
        Button(label="噫～", kind="boo", text=line),
    ]


def react(scene: Scene) -> None:
    show, event = scene.room.show, scene.event
    lines = reversed(show.lines) if show else ()
    line = next((ln for ln in lines if show and f"{show.id}.{ln.number}" == event.text), None)
    if line is None:
        raise Refusal("gone")
    if event.user in line.cheers + line.boos:
        raise Refusal("already_reacted")
    if event.kind == "cheer":
        line.cheers += (event.user,)
    else:
        line.boos += (event.user,)
    scene.toast("cheered", cheers=len(line.cheers), boos=len(line.boos))


def heckle(scene: Scene) -> None:
    show = scene.show
    if show.heckle:
        raise Refusal("heckle_waiting")
    if admit(scene, LONGEST_HECKLE):
        show.heckle = scene.event.text
        if scene.event.group and show.lines and show.lines[-1].aside:
            scene.toast("heckle_noted")  # so that the floor cannot hold the stage
        else:
            answer_heckle(scene)


def answer_heckle(scene: Scene) -> None:
    show = scene.show
    scene.perform(scene.performer.answer_heckle(show, show.bot_role, scene.rng))
    show.heckle = ""


def ballot_buttons(scene: Scene) -> list[list[Button]]:
    room = scene.room
    if len(room.ballot) < 3:
        for topic in scene.company.repertoire.near("", room.heard, scene.rng):
            room.ballot.setdefault(topic[:_LONGEST_CHOICE], [])
    buttons = [Button(label=f"🗳 {topic}", kind="vote", text=topic) for topic in room.ballot]
    return [buttons[i : i + 3] for i in range(0, len(buttons), 3)]


def ballot(scene: Scene) -> None:
    scene.tell("ballot")
    scene.reply.buttons += ballot_buttons(scene)


def suggest(scene: Scene) -> None:
    if not admit(scene, min(LONGEST_TOPIC, _LONGEST_CHOICE)):
        return
    room, topic = scene.room, scene.event.text
    if topic in room.ballot or len(room.ballot) < _BALLOT:
        room.ballot.setdefault(topic, [])
        _cast(room, topic, scene.event.user)
    else:
        scene.tell("ballot_full")
    ballot(scene)


def vote(scene: Scene) -> None:
    room, topic = scene.room, scene.event.text
    if topic not in room.ballot:
        raise Refusal("gone")
    _cast(room, topic, scene.event.user)
    scene.toast("voted", topic=topic, votes=len(room.ballot[topic]))


def winning_topic(room: Room) -> str:
    """Close the ballot. Empty if nobody voted."""
    voted = {topic: len(voters) for topic, voters in room.ballot.items() if voters}
    room.ballot = {}
    return max(voted, key=voted.__getitem__, default="")


def _cast(room: Room, topic: str, user: str) -> None:
    room.ballot = {t: [v for v in voters if v != user] for t, voters in room.ballot.items()}
    room.ballot[topic].append(user)
