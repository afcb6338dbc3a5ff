"""Carries out an erasure: in the chat where it was asked for, and then in the user's others."""

from bot.chat.command_table import CommandTable
from bot.chat.context import Outcome
from bot.chat.events import Event
from bot.service.platform import Platform
from bot.store import keys
from bot.store.chat_queue import add_to_inbox, mark_erasure
from bot.store.client import RedisCommand
from bot.store.store import Store

ERASE = "erase"
"""The kind of the event that takes a user out of one chat. Its text is `Outcome.erase_user`."""


class Erasing:
    def __init__(self, store: Store, commands: CommandTable, platform: Platform) -> None:
        self._rooms, self._studies, self._eraser = store.rooms, store.studies, store.eraser
        self._commands, self._platform = commands, platform

    async def begin(self, event: Event, outcome: Outcome) -> list[RedisCommand]:
        """`/forget` in a group leaves the user's own chat alone. Declining a study does not."""
        user, why = self._rooms.pseudonym(event.user), outcome.erase_user
        commands = self._studies.leave(user, declined=why == "decline")
        for chat, group in (await self._eraser.visited(user)).items():
            if chat == event.chat:
                if not outcome.erase_chat:
                    commands += await self.in_chat(chat, event.user, why)
            elif (group or why == "decline") and _same_platform(chat, event.chat):
                commands += add_to_inbox(Event(kind=ERASE, text=why, chat=chat, user=event.user))
        if outcome.erase_chat:
            commands += (await self._eraser.chats([event.chat]))[event.chat]
        return commands

    async def carry_on(self, event: Event) -> list[RedisCommand]:
        return [*await self.in_chat(event.chat, event.user, event.text), *mark_erasure(event.chat)]

    async def in_chat(self, chat: str, name: str, why: str) -> list[RedisCommand]:
        user = self._rooms.pseudonym(name)
        stored = await self._eraser.person(
            chat, user, lambda room: self._commands.forget(room, user, keep_seat=why == "decline")
        )
        return [*await self._platform.forget(chat, name), *stored]


def _same_platform(chat: str, other: str) -> bool:
    return keys.platform_of(chat) == keys.platform_of(other)
