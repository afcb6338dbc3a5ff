"""Takes updates by polling or webhook. Each is in Redis before it is confirmed to Telegram."""

import asyncio
import hmac
import logging
import time
import warnings
from collections.abc import Sequence
from typing import Any

from aiohttp import web
from redis import RedisError
from telegram import Bot, InlineQuery, Update
from telegram.error import Conflict, InvalidToken, TelegramError

from bot.chat.events import Event
from bot.platforms.telegram import inline, updates
from bot.platforms.telegram.client import REJECTED
from bot.platforms.telegram.platform import TelegramPlatform, pause_for
from bot.platforms.telegram.references import References
from bot.platforms.telegram.secret import SecretAnswers
from bot.service.logs import describe
from bot.service.receiver import Receiver
from bot.service.wiring import Runtime
from models.errors import CrosstalkError

POLL_SECONDS = 20
LARGEST_REQUEST = 1 << 20
_POLL_SILENCE_SECONDS = 90

log = logging.getLogger(__name__)


class Intake:
    def __init__(
        self,
        bot: Bot,
        runtime: Runtime,
        receiver: Receiver,
        platform: TelegramPlatform,
        references: References,
    ) -> None:
        self._receiver = receiver
        self._bot, self._platform, self._references = bot, platform, references
        self._queue, self._resources = runtime.queue, runtime.dispatcher.resources
        self._commands = runtime.dispatcher.commands
        rooms = runtime.store.rooms
        self._secrets = SecretAnswers(bot, platform, references, rooms, self._commands)
        self._allowed = set(runtime.config.telegram.allowed_chats)
        self._last_poll: float | None = None
        """When the last poll came back, while this worker is the one that polls."""

    def problem(self) -> str:
        silent = (
            self._last_poll is not None
            and time.monotonic() - self._last_poll > _POLL_SILENCE_SECONDS
        )
        return "Telegram is not answering polls" if silent else ""

    async def accept(self, batch: Sequence[Any]) -> None:
        events = []
        for raw in batch:
            try:  # one by one, so that an update we cannot parse holds up no other
                update = Update.de_json(raw, self._bot)
                event = updates.read(update, self._bot.bot, self._commands)
                if event:
                    event.model_dump_json()  # fails here on text that is not Unicode
            except Exception as error:
                log.warning("Skipped an update that cannot be read (%s).", describe(error))
                continue
            if event and (event := await self._admitted(event)):
                events.append((updates.key(update, event), event))
                if event.kind == "moved" and not self._admits(event.chat):
                    self._allowed.add(new := updates.chat_id(event.chat))
                    log.warning("An allowed group is now %d: put that in allowed_chats.", new)
            elif (query := update.inline_query) and self._admits(str(query.from_user.id)):
                self._platform.spawn(self._answer_inline(query))
        if events:
            await self._receiver.submit(events)

    async def _admitted(self, event: Event) -> Event | None:
        """An allowed group's members may answer it from private chats that are not allowed."""
        if event.button and self._admits(event.chat):
            await self._identify_button(event)
            self._platform.answer_in_time(event.button)
        routed = await self._secrets.route(event)
        old = event.text if event.kind == "moved" else ""
        return routed if routed and self._admits(routed.chat, old) else None

    async def _identify_button(self, event: Event) -> None:
        kind, text = await self._references.pressed(event.chat, event.text)
        known = kind in self._commands.kinds and kind != "say"
        event.kind, event.text = (kind, text) if known else ("unknown", "")

    def _admits(self, *chats: str) -> bool:
        return not self._allowed or any(updates.chat_id(c) in self._allowed for c in chats if c)

    async def _answer_inline(self, query: InlineQuery) -> None:
        results = await asyncio.to_thread(inline.results, self._resources, query.query)
        await query.answer(results, cache_time=10, is_personal=True)

    async def poll_when_leader(self) -> None:
        """One worker polls; if it dies, another takes over within seconds."""
        polling: asyncio.Task[None] | None = None
        try:
            while not (polling and polling.done()):
                try:
                    leading = await self._queue.lead()
                except RedisError:
                    leading = polling is not None
                if leading and not polling:
                    polling = asyncio.create_task(self._poll())
                elif polling and not leading:
                    polling.cancel()
                    polling = self._last_poll = None
                await asyncio.sleep(0.5)
            polling.result()
        finally:
            if polling:
                polling.cancel()

    async def _poll(self) -> None:
        # PTB's own get_updates fails for good on a batch with one update that it cannot parse.
        warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")
        ask = {"timeout": POLL_SECONDS, "allowed_updates": updates.ALLOWED}
        confirm: dict[str, int] = {}
        failures, self._last_poll = 0, time.monotonic()
        while True:
            try:
                batch = await self._bot.do_api_request(
                    "getUpdates", ask | confirm, read_timeout=POLL_SECONDS + 10
                )
                failures, self._last_poll = 0, time.monotonic()
                await self.accept(batch)
            except TelegramError as error:
                # A gateway's 404 also raises InvalidToken, so it is retried a few times.
                if isinstance(error, InvalidToken) and failures >= 5:
                    raise CrosstalkError(REJECTED) from None
                if isinstance(error, Conflict) and "webhook" in error.message.lower():
                    raise CrosstalkError(
                        "This bot has a webhook, so it cannot poll: set telegram.webhook_url, or "
                        "run `crosstalk serve --drop-webhook`."
                    ) from None
                other_poller = isinstance(error, Conflict)
                why = (
                    "another program is polling with this token"
                    if other_poller
                    else type(error).__name__
                )
                log.warning("Polling failed (%s); trying again.", why)
                await asyncio.sleep(pause_for(error, failures))
                failures += 1
            except RedisError:
                await asyncio.sleep(0.5)  # the batch is unconfirmed, so it will come again
            else:
                if batch:
                    confirm, since = {"offset": batch[-1]["update_id"] + 1}, time.monotonic()
                elif confirm and time.monotonic() - since > 3600:
                    confirm = {}  # after an idle week ids start anew, perhaps lower

    def webhook(self, secret: str) -> web.Application:
        async def receive(request: web.Request) -> web.Response:
            given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
            if not hmac.compare_digest(given.encode(errors="replace"), secret.encode()):
                raise web.HTTPForbidden
            try:
                await self.accept([await request.json()])
            except ValueError:
                raise web.HTTPBadRequest from None
            except RedisError:
                raise web.HTTPServiceUnavailable from None
            return web.Response()

        app = web.Application(client_max_size=LARGEST_REQUEST)
        app.router.add_post("/{path:.*}", receive)
        return app
