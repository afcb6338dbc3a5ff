"""Wires the browser's stage together and runs it."""

import asyncio
import logging
from contextlib import AsyncExitStack

from bot.chat.dispatcher import Dispatcher
from bot.config import Config
from bot.platforms.web.address import Address
from bot.platforms.web.desk import Desks
from bot.platforms.web.hub import Hub
from bot.platforms.web.intake import Intake
from bot.platforms.web.pages import Pages
from bot.platforms.web.site import Site
from bot.platforms.web.stage import WebStage
from bot.platforms.web.stream import Streams
from bot.platforms.web.visitors import STAGE
from bot.service.handler import Handler
from bot.service.http import health_app, listening, serve_health, stop_on_signal
from bot.service.metrics import Metrics
from bot.service.worker import Worker
from bot.store.connection import connect
from bot.store.lanes import Lanes
from bot.store.rooms import Rooms

log = logging.getLogger(__name__)


async def serve(config: Config) -> None:
    stopping = stop_on_signal()
    async with AsyncExitStack() as stack:
        redis = await stack.enter_async_context(connect())
        dispatcher = Dispatcher(config)
        lanes, metrics = Lanes(redis, STAGE), Metrics()
        rooms = await Rooms.open(redis, config.shows.retention_days)
        desks, address = Desks(redis, config.shows.retention_days), Address(config.web)
        hub = Hub(redis, rooms, dispatcher.resources)
        streams = Streams(hub, rooms, desks, address)
        site = Site(rooms, address, Pages(dispatcher.resources.cards), Intake(lanes), streams)

        stack.callback(asyncio.create_task(hub.listen()).cancel)
        port = await stack.enter_async_context(
            listening(site.app(), config.web.host, config.web.port)
        )
        await serve_health(stack, lambda: health_app(lanes, metrics, lambda: ""), config.health)
        log.info("On stage at %s/", address.home(port))
        stage = WebStage(rooms, desks, dispatcher.resources.guard.lexicon)
        await Worker(lanes, Handler(dispatcher, rooms, stage, metrics), stopping).run()
