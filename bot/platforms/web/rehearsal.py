"""What the host's page is told of a rehearsal. No other page is told anything of it."""

from bot.chat.room import Room
from bot.plays.rehearsal.script import ScriptLine
from bot.plays.rehearsal.sounds import pinyin
from bot.plays.rehearsal.state import NAME, Rehearsal, stored_script
from models.text import traditional

_LINES = 60


def rehearsal_json(room: Room) -> dict[str, object] | None:
    """With the lines that have been said so far, and none of those to come."""
    if room.active_play != NAME:
        return None
    state, script = Rehearsal.model_validate(room.plays.get(NAME, {})), stored_script(room)
    if script is None or state.stage not in ("running", "done"):
        return {"running": False, "title": "", "lines": []}
    convert = traditional if script.from_repertoire and room.traditional else str

    def line_json(number: int, line: ScriptLine) -> dict[str, object]:
        return {
            "key": f"{script.id}.{number}",
            "speaker": convert(line.speaker),
            "text": convert(line.text),
            "pinyin": pinyin(line.text) if state.options.pinyin else "",
            "mine": bool(state.players_of(line)),
        }

    said = [number for number in range(state.run.start, state.run.at) if state.run.plays(number)]
    return {
        "running": True,
        "title": convert(script.title),
        "lines": [line_json(number, script.lines[number]) for number in said[-_LINES:]],
    }
