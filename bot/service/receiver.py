"""Where every platform hands in its events: votes are counted at once, and the rest are queued."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from redis import RedisError

from bot.chat.command_table import CommandTable
from bot.chat.events import Event
from bot.chat.room import Room
from bot.service.handler import Handler
from bot.service.logs import describe
from bot.store.chat_queue import ChatQueue
from bot.store.rooms import Rooms

Keyed = tuple[str, Event]
"""An event, under an id that is the same if its update comes again."""

log = logging.getLogger(__name__)


class Receiver:
    def __init__(
        self, queue: ChatQueue, rooms: Rooms, handler: Handler, commands: CommandTable
    ) -> None:
        self._queue, self._rooms, self._handler, self._commands = queue, rooms, handler, commands

    async def submit(self, events: Sequence[Keyed]) -> None:
        """Once it returns, each is safe in Redis."""
        places = {(event.chat, event.thread) for _, event in events if event.group or event.button}
        rooms = {place: await self._room(*place) for place in places}
        queued: list[Keyed] = []
        instant: defaultdict[str, list[tuple[str, Event, Room]]] = defaultdict(list)
        for key, event in events:
            if (room := rooms.get((event.chat, event.thread))) is None:
                queued.append((key, event))
            elif event.button and self._commands.find(event.kind, room.active_play)[1].instant:
                instant[event.user].append((key, event, room))
            elif event.kind == "left":  # Telegram tells of it in one forum topic only
                for thread in await self._rooms.threads(event.chat):
                    queued.append((f"{key}/{thread}", event.model_copy(update={"thread": thread})))
            else:
                sender = event.model_copy(update={"user": self._rooms.pseudonym(event.user)})
                crowd = self._commands.from_the_crowd(room, sender)
                queued.append((key, event.model_copy(update={"crowd": crowd})))
        await asyncio.gather(*map(self._in_turn, instant.values()))
        if queued:
            await self._queue.submit(queued)

    async def _room(self, chat: str, thread: str) -> Room | None:
        with suppress(ValueError):  # the worker reports a room that cannot be read
            return await self._rooms.load(chat, thread)
        return None

    async def _in_turn(self, presses: Sequence[tuple[str, Event, Room]]) -> None:
        """One person's."""
        for key, event, room in presses:
            try:
                if not await self._queue.has_seen(key):
                    await self._handler.handle_now(key, event, room)
            except RedisError:
                raise
            except Exception as error:
                log.error("A button press failed (%s).", describe(error))
