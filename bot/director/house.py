"""Front of house: help, settings, transcripts, set pieces and erasure."""

import secrets
from collections.abc import Iterable

from bot.director import flow
from bot.director.interface import menu
from bot.director.scene import Refusal, Scene
from bot.director.screening import admit
from bot.performer.script import perform
from bot.show.events import Button
from bot.show.state import HUMAN, LONGEST_TOPIC, Line, Show
from models.text import simplified

MARKS = {"dou": "逗", "peng": "捧", "third": "腻"}


def start(scene: Scene) -> None:
    scene.tell("start")
    if scene.event.group:
        scene.tell("group_help")
    scene.reply.buttons.append(flow.role_buttons(scene))


def explain(scene: Scene) -> None:
    start(scene)
    scene.reply.cue = "\n".join(f"/{n} {what}" for n, what in menu(scene.event.language).items())


def unknown(scene: Scene) -> None:
    scene.tell("unknown")


def as_text(lines: Iterable[Line], blind: bool = False) -> str:
    """Scripted lines are marked with ※, unless that would give away a study's arm."""
    return "\n".join(
        f"{MARKS[line.role]}：{line.text}{'' if blind or line.source in (HUMAN, 'model') else ' ※'}"
        for line in lines
    )


def transcript(scene: Scene) -> None:
    room = scene.room
    latest = (
        room.show and room.show.lines and scene.event.text not in ("上一场", "上一場", "previous")
    )
    show = room.show if latest else room.previous
    if show is None:
        raise Refusal("no_show")
    scene.reply.notice = as_text(show.lines, blind=bool(show.study))
    if "※" in scene.reply.notice:
        scene.reply.cue = scene.phrase("scripted")


def set_piece(scene: Scene) -> None:
    event, room = scene.event, scene.room
    if event.text and not admit(scene, LONGEST_TOPIC):
        return
    show = Show(topic=event.text, persona=room.persona)
    lines = perform(scene.performers[""], show, room.heard, scene.rng, solo=event.kind == "solo")
    marks = MARKS if event.kind == "script" else {}
    said = (f"{marks[line.role]}：{line.text}" if marks else line.text for line in lines)
    scene.reply.notice = "\n".join([f"《{show.topic}》", *said])
    if any(line.source != "model" for line in lines[:-1]):
        scene.reply.cue = scene.phrase("from_repertoire")


def persona(scene: Scene) -> None:
    cards, wanted = scene.company.cards, simplified(scene.event.text)
    chosen = next(
        (key for key, card in cards.items() if wanted in map(simplified, (key, card.name))), None
    )
    if chosen is None:
        scene.tell("personas")
        scene.reply.notice += "".join(f"\n{card.name}：{card.voice}" for card in cards.values())
        buttons = [Button(label=card.name, kind="persona", text=key) for key, card in cards.items()]
        scene.reply.buttons += [buttons[i : i + 4] for i in range(0, len(buttons), 4)]
        return
    scene.require_admin()
    scene.room.persona = chosen
    if (show := scene.room.live) and not show.study:  # a study's show keeps the arm's persona
        show.persona = chosen
    scene.tell("persona_set", name=cards[chosen].name, voice=cards[chosen].voice)


def projector_link(scene: Scene) -> None:
    scene.require_admin()
    if scene.event.text.lower() == "off":
        scene.outcome.link = ""
        scene.tell("stage_off")
        return
    web = scene.company.config.web
    scene.outcome.link = secrets.token_urlsafe(18)
    root = web.public_url.rstrip("/") or f"http://127.0.0.1:{web.port}"
    scene.tell("stage_link", url=f"{root}/projector/{scene.outcome.link}")


def forget(scene: Scene) -> None:
    scene.outcome.erase_ratings = True
    scene.outcome.erase_chat = scene.event.admin or not scene.event.group
    scene.tell("forgotten" if scene.outcome.erase_chat else "ratings_forgotten")
