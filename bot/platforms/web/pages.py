"""The pages, scripts and styles, read once from static/."""

import json
from collections.abc import Mapping
from pathlib import Path
from string import Template

from aiohttp import web

from bot.chat.command_table import CommandTable
from bot.platforms.web.words import vocabulary
from bot.plays.rehearsal.script import LARGEST_FILE
from bot.service.voice import Voice
from bot.studies.assignment import SCALES
from persona.card import Card

_STATIC = Path(__file__).with_name("static")
_SHARED_PARTS = ("scenery", "rating", "notice", "upload", "party")
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Pages:
    def __init__(self, cards: Mapping[str, Card], commands: CommandTable, voice: Voice) -> None:
        self._files = {path.name: path.read_text("utf-8") for path in _STATIC.glob("[!.]*")}
        settings = {
            "words": vocabulary(cards, commands.plays),
            "personas": list(cards),
            "scales": SCALES,
            "largestFile": LARGEST_FILE,
            "hears": voice.hears,
            "speaks": voice.speaks,
            "longestNote": voice.longest_note,
            # The page's own controls are the default play's.
            "otherPlays": {
                play.name: commands.opener(play, "zh").model_dump(include={"kind", "text"})
                for play in commands.plays[1:]
                if play.secret or not play.game
            },
        }
        self._files["settings.js"] = f"export default {json.dumps(settings, ensure_ascii=False)};"

    def page(self, name: str, status: int = 200) -> web.Response:
        parts = {part: self._files[f"{part}.html"] for part in _SHARED_PARTS}
        body = Template(self._files[f"{name}.html"]).substitute(parts)
        html = Template(self._files["layout.html"]).substitute(page=name, body=body)
        return web.Response(text=html, content_type="text/html", status=status)

    async def asset(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        kind = _TYPES.get(Path(name).suffix)
        if not kind or name not in self._files:
            raise web.HTTPNotFound
        return web.Response(text=self._files[name], content_type=kind)
