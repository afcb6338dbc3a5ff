"""What Telegram and the web both run on: dispatcher, stores, health server and worker."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass

from redis import RedisError

from bot.chat.dispatcher import Dispatcher
from bot.config import Config
from bot.service.handler import Handler
from bot.service.http import health_app, serve_health, stop_on_signal
from bot.service.metrics import Metrics
from bot.service.platform import Platform
from bot.service.receiver import Receiver
from bot.service.voice import Voice
from bot.service.worker import Worker
from bot.store.chat_queue import ChatQueue
from bot.store.client import Client
from bot.store.store import Store

_CLEAN_SECONDS = 5
_MODEL_SECONDS = 3


@dataclass(frozen=True)
class Runtime:
    config: Config
    dispatcher: Dispatcher
    queue: ChatQueue
    store: Store
    metrics: Metrics
    voice: Voice
    stopping: asyncio.Event
    """Set by SIGINT or SIGTERM."""

    @classmethod
    async def load(cls, config: Config, redis: Client, platform_name: str) -> "Runtime":
        dispatcher = Dispatcher(config)
        store = Store(redis, config.shows.retention_days)
        await store.studies.apply_retention()
        queue, voice = ChatQueue(redis, platform_name), Voice(dispatcher.resources)
        return cls(config, dispatcher, queue, store, Metrics(), voice, stop_on_signal())

    async def serve_health(self, stack: AsyncExitStack, problem: Callable[[], str] = str) -> None:
        await serve_health(
            stack, lambda: health_app(self.queue, self.metrics, problem), self.config.health
        )

    def handler(self, platform: Platform) -> Handler:
        return Handler(self.dispatcher, self.store, self.queue, platform, self.metrics, self.voice)

    def receiver(self, handler: Handler) -> Receiver:
        return Receiver(self.queue, self.store.rooms, handler, self.dispatcher.commands)

    async def work(self, handler: Handler) -> None:
        """Handle events and send replies until `stopping` is set."""
        sweeping = asyncio.create_task(self.store.sweeper.run())
        hanging_up = asyncio.create_task(self._hang_up_when_stopping())
        try:
            await Worker(self.queue, handler, self.stopping).run()
        finally:
            sweeping.cancel()
            hanging_up.cancel()
            self.dispatcher.resources.close()
            self.dispatcher.resources.speech.close()
        with suppress(RedisError, TimeoutError):
            await asyncio.wait_for(self.store.sweeper.clean_disk(), _CLEAN_SECONDS)

    async def _hang_up_when_stopping(self) -> None:
        """A turn that still waits on a model server is then finished by the stand-in."""
        await self.stopping.wait()
        await asyncio.sleep(_MODEL_SECONDS)
        self.dispatcher.resources.close()
