"""What Telegram and the web both run on: dispatcher, stores, health server and worker."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass

from bot.chat.dispatcher import Dispatcher
from bot.config import Config
from bot.service.handler import Handler, Platform
from bot.service.http import health_app, serve_health, stop_on_signal
from bot.service.metrics import Metrics
from bot.service.worker import Worker
from bot.store.chat_queue import ChatQueue
from bot.store.connection import Client
from bot.store.rooms import Rooms


@dataclass(frozen=True)
class Runtime:
    config: Config
    dispatcher: Dispatcher
    queue: ChatQueue
    rooms: Rooms
    metrics: Metrics
    stopping: asyncio.Event
    """Set by SIGINT or SIGTERM."""

    @classmethod
    async def load(cls, config: Config, redis: Client, platform_name: str) -> "Runtime":
        dispatcher = Dispatcher(config)
        rooms = await Rooms.open(redis, config.shows.retention_days)
        return cls(
            config, dispatcher, ChatQueue(redis, platform_name), rooms, Metrics(), stop_on_signal()
        )

    async def serve_health(self, stack: AsyncExitStack, problem: Callable[[], str] = str) -> None:
        await serve_health(
            stack, lambda: health_app(self.queue, self.metrics, problem), self.config.health
        )

    async def work(self, platform: Platform) -> None:
        """Handle events and send replies until `stopping` is set."""
        handler = Handler(self.dispatcher, self.rooms, platform, self.metrics)
        await Worker(self.queue, handler, self.stopping).run()
