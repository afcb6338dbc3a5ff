"""Wires the browser's stage together and runs it."""

import asyncio
import logging
from contextlib import AsyncExitStack

from bot.config import Config
from bot.director.director import Director
from bot.service.handler import Handler
from bot.service.http import health_app, listening, serve_health, stop_on_signal
from bot.service.metrics import Metrics
from bot.service.worker import Worker
from bot.store.connection import connect
from bot.store.lanes import Lanes
from bot.store.rooms import Rooms
from bot.web.address import Address
from bot.web.desk import Desks
from bot.web.hub import Hub
from bot.web.intake import Intake
from bot.web.pages import Pages
from bot.web.site import Site
from bot.web.stage import WebStage
from bot.web.stream import Streams
from bot.web.visitors import STAGE

log = logging.getLogger(__name__)


async def serve(config: Config) -> None:
    stopping = stop_on_signal()
    async with AsyncExitStack() as stack:
        redis = await stack.enter_async_context(connect())
        director = Director(config)
        lanes, metrics = Lanes(redis, STAGE), Metrics()
        rooms = await Rooms.open(redis, config.shows.retention_days)
        desks, address = Desks(redis, config.shows.retention_days), Address(config.web)
        hub = Hub(redis, rooms, director.company)
        streams = Streams(hub, rooms, desks, address)
        site = Site(rooms, address, Pages(director.company.cards), Intake(lanes), streams)

        stack.callback(asyncio.create_task(hub.listen()).cancel)
        port = await stack.enter_async_context(
            listening(site.app(), config.web.host, config.web.port)
        )
        await serve_health(stack, lambda: health_app(lanes, metrics, lambda: ""), config.health)
        log.info("On stage at %s/", address.home(port))
        stage = WebStage(rooms, desks, director.company.guard.lexicon)
        await Worker(lanes, Handler(director, rooms, stage, metrics), stopping).run()
