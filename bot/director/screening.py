"""Looks at what a person typed before any of it is kept or repeated."""

from bot.director.scene import Refusal, Scene
from bot.show.state import HUMAN, Show
from models.text import writes_traditional


def admit(scene: Scene, limit: int, after_own_line: bool = False) -> bool:
    """Whether the event's text may be used. If not, the reply says or shows why."""
    text = scene.event.text
    if len(text) > limit:
        raise Refusal("too_long", limit=limit)
    if not text:
        raise Refusal("needs_text", command=scene.event.kind)
    if (traditional := writes_traditional(text)) is not None:
        scene.room.traditional = traditional
    show = scene.room.live or Show(persona=scene.room.persona)
    said = [line.text for line in show.lines[-3:] if line.source == HUMAN and after_own_line]
    if not scene.company.guard.reason(text, after="".join(said[-1:])):
        return True
    scene.outcome.blocked += 1
    performer = scene.performer
    scene.perform(performer.recite(show, show.bot_role, scene.rng, performer.stock.deflection))
    return False
