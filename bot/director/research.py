"""A show's part in a study: enrolment, consent and ratings."""

from bot.director.scene import Refusal, Scene
from bot.experiments.study import SCALES
from bot.show.events import Button, Reply
from bot.show.state import Show


def enrol(scene: Scene, show: Show) -> None:
    study, event = scene.study, scene.event
    if study is None or scene.room.declined_study:
        return
    show.study = study.name
    show.arm = study.assign(f"{event.chat}/{event.thread}", scene.room.shows)
    show.persona = study.arms[show.arm].persona or show.persona
    scene.tell("study")
    scene.reply.buttons.append([scene.button("decline", "decline")])


def decline(scene: Scene) -> None:
    """Anyone in the room may decline for it: consent cannot be outvoted."""
    scene.room.declined_study = True
    if show := scene.room.show:
        scene.outcome.withdrawn = show.id
        show.study = show.arm = ""
    scene.tell("declined")


def ask_for_ratings(scene: Scene, show: Show) -> None:
    if not show.study:
        return
    rows = [
        [
            Button(label=_label(scene, scale, n, top), kind="rate", text=f"{show.id}.{scale}.{n}")
            for n in range(top + 1)
        ]
        for scale, top in SCALES.items()
    ]
    scene.outcome.replies.append(Reply(notice=scene.phrase("rate"), buttons=rows))


def _label(scene: Scene, scale: str, score: int, top: int) -> str:
    return f"{scene.phrase(scale)} {'✗✓'[score] if top == 1 else score}"


def rate(scene: Scene) -> None:
    valid = {
        f"{show.id}.{scale}.{score}": (show.id, scale, score)
        for show in (scene.room.show, scene.room.previous)
        for scale, top in SCALES.items()
        for score in range(top + 1)
        if show and show.study and show.ended
    }
    if scene.event.text not in valid:
        raise Refusal("gone")
    scene.outcome.rating = valid[scene.event.text]
    scene.toast("rated")
