"""The pages, scripts and styles, read once from static/."""

import json
from collections.abc import Mapping
from pathlib import Path

from aiohttp import web

from bot.platforms.web.words import vocabulary
from bot.studies.assignment import SCALES
from persona.card import Card

_STATIC = Path(__file__).with_name("static")
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class Pages:
    def __init__(self, cards: Mapping[str, Card]) -> None:
        self._files = {path.name: path.read_text("utf-8") for path in _STATIC.glob("[!.]*")}
        programme = {"words": vocabulary(cards), "personas": list(cards), "scales": SCALES}
        self._files["programme.js"] = f"export default {json.dumps(programme, ensure_ascii=False)};"

    def page(self, name: str) -> web.Response:
        html = self._files[f"{name}.html"].replace("<!-- set -->", self._files["set.html"])
        return web.Response(text=html, content_type="text/html")

    async def asset(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        kind = _TYPES.get(Path(name).suffix)
        if not kind or name not in self._files:
            raise web.HTTPNotFound
        return web.Response(text=self._files[name], content_type=kind)
