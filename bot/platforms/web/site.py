"""The routes, and the checks that every request passes."""

from io import BytesIO

import segno
from aiohttp import web
from aiohttp.typedefs import Handler
from redis import RedisError

from bot.platforms.web import view
from bot.platforms.web.address import Address
from bot.platforms.web.intake import LARGEST_MOVE, Intake
from bot.platforms.web.pages import Pages
from bot.platforms.web.speech import Speaking
from bot.platforms.web.stream import Streams
from bot.platforms.web.visitor_state import VisitorState
from bot.platforms.web.visitors import identify, set_cookie, user_of
from bot.platforms.web.words import word
from bot.plays.rehearsal.script import LARGEST_FILE
from bot.store.rooms import Rooms

_PROJECTOR = "/projector/{token:[A-Za-z0-9_-]+}"
_AUDIENCE = "/audience/{ticket:[0-9a-f]+}"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Site:
    def __init__(
        self,
        rooms: Rooms,
        state: VisitorState,
        address: Address,
        pages: Pages,
        intake: Intake,
        streams: Streams,
        speaking: Speaking,
        largest_note: int,
    ) -> None:
        self._speaking = speaking
        self._largest_upload = max(LARGEST_FILE, largest_note) * 4 // 3 + LARGEST_MOVE  # in base64
        self._rooms, self._address, self._pages = rooms, address, pages
        self._state, self._intake, self._streams = state, intake, streams

    def app(self) -> web.Application:
        app = web.Application(middlewares=[self._check], client_max_size=LARGEST_MOVE)
        app.on_response_prepare.append(_add_security_headers)
        for root in ("", _PROJECTOR, _AUDIENCE):
            app.router.add_get(root or "/", self._page)
            app.router.add_get(f"{root}/events", self._streams.serve, allow_head=False)
            app.router.add_get(f"{root}/files/{{name}}", self._file)
            app.router.add_post(f"{root}/moves", self._move)
        for root in ("", _PROJECTOR):
            app.router.add_get(f"{root}/speech", self._speaking.serve, allow_head=False)
        app.router.add_post("/uploads", self._upload)
        app.router.add_get("/transcript/{show:latest|previous}", self._transcript)
        app.router.add_get(f"{_AUDIENCE}/qr.svg", self._qr_code)
        app.router.add_get("/static/{name}", self._pages.asset)
        return app

    @web.middleware
    async def _check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not self._address.answers_to(request):
            raise web.HTTPMisdirectedRequest(text=word("wrong_name"))
        if request.method not in ("GET", "HEAD") and not self._address.sent_by_our_page(request):
            raise web.HTTPForbidden
        try:
            return await handler(request)
        except RedisError:
            raise web.HTTPServiceUnavailable(text=word("unavailable")) from None

    async def _page(self, request: web.Request) -> web.Response:
        visitor = await identify(request, self._rooms)
        if visitor is None:
            # Its stream says that the link is revoked, and a guest can still erase from it.
            page = "audience" if "ticket" in request.match_info else "projector"
            return self._pages.page(page, status=404)
        response = self._pages.page(visitor.page)
        if visitor.page != "projector":
            set_cookie(request, response, self._address.encrypted(request))
        return response

    async def _move(self, request: web.Request) -> web.Response:
        visitor = await identify(request, self._rooms)
        await (self._intake.take(request, visitor) if visitor else self._intake.forget(request))
        return web.Response(status=202)

    async def _upload(self, request: web.Request) -> web.Response:
        """A host's move that carries a file."""
        return await self._move(request.clone(client_max_size=self._largest_upload))

    async def _file(self, request: web.Request) -> web.Response:
        visitor, name = await identify(request, self._rooms), request.match_info["name"]
        file = await self._state.file(visitor.chat, visitor.key, name) if visitor else None
        if file is None:
            raise web.HTTPNotFound
        download = {"Content-Disposition": "attachment"}
        return web.Response(body=file.content, headers=download)

    async def _transcript(self, request: web.Request) -> web.Response:
        """Of the show that this browser hosts."""
        if not (chat := user_of(request)):
            raise web.HTTPForbidden
        room, previous = await self._rooms.load(chat), request.match_info["show"] == "previous"
        return web.json_response(view.transcript_json(room, previous))

    async def _qr_code(self, request: web.Request) -> web.Response:
        visitor, root = await identify(request, self._rooms), self._address.for_phones(request)
        if visitor is None or not root:
            raise web.HTTPNotFound
        code, drawing = segno.make_qr(f"{root}/audience/{visitor.ticket}"), BytesIO()
        code.save(drawing, kind="svg", omitsize=True, light="#fff")
        return web.Response(body=drawing.getvalue(), content_type="image/svg+xml")


async def _add_security_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
