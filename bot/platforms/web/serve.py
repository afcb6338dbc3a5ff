"""Runs `crosstalk web`."""

import asyncio
import logging
from contextlib import AsyncExitStack

from bot.config import Config
from bot.platforms.web.address import Address
from bot.platforms.web.hub import Hub
from bot.platforms.web.intake import Intake
from bot.platforms.web.pages import Pages
from bot.platforms.web.platform import WebPlatform
from bot.platforms.web.site import Site
from bot.platforms.web.speech import Speaking
from bot.platforms.web.stream import Streams
from bot.platforms.web.visitor_state import VisitorState
from bot.platforms.web.visitors import PLATFORM
from bot.service.http import interrupt_on_signal, listening
from bot.service.wiring import Runtime
from bot.store.connection import connect

log = logging.getLogger(__name__)


async def serve(config: Config) -> None:
    interrupt_on_signal()
    async with AsyncExitStack() as stack:
        redis = await stack.enter_async_context(connect())
        runtime = await Runtime.load(config, redis, PLATFORM)
        rooms, resources = runtime.store.rooms, runtime.dispatcher.resources
        commands = runtime.dispatcher.commands
        state, address = VisitorState(redis, config.shows.retention_days), Address(config.web)
        hub = Hub(redis, rooms, state, resources)
        voice = runtime.voice
        handler = runtime.handler(WebPlatform(rooms, state, resources.listener.lexicon, voice))
        pages = Pages(resources.cards, commands, voice)
        intake = Intake(runtime.receiver(handler), commands, voice)
        streams, speaking = (
            Streams(hub, rooms, state, address),
            Speaking(rooms, state, resources, voice),
        )
        largest_note = voice.largest_note * voice.hears
        site = Site(rooms, state, address, pages, intake, streams, speaking, largest_note)

        stack.callback(asyncio.create_task(hub.listen()).cancel)
        port = await stack.enter_async_context(
            listening(site.app(), config.web.host, config.web.port)
        )
        await runtime.serve_health(stack)
        log.info("On stage at %s/", address.home(port))
        await runtime.work(handler)
