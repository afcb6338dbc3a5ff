"""Finds all that Redis holds of a chat or of a person, and returns the commands that erase it."""

from collections import defaultdict
from collections.abc import Callable, Collection

from bot.chat.room import Room
from bot.store import keys, layout, timers
from bot.store.client import Client, RedisCommand, scan
from bot.store.rooms import Rooms

ERASED: RedisCommand = ["HINCRBY", keys.META, "erasures", "1"]
"""Has the files on disk rewritten: see sweeper.py."""


class Eraser:
    def __init__(self, redis: Client, rooms: Rooms) -> None:
        self._redis, self._rooms = redis, rooms

    async def chats(self, chats: Collection[str]) -> dict[str, list[RedisCommand]]:
        """By chat. Events that are still queued are left, since they came later."""
        owned = defaultdict(list)
        for key in await scan(self._redis, keys.PREFIX):
            if (chat := keys.chat_of(key)) in chats and key != keys.INBOX + chat:
                owned[chat].append(key)
        return {
            chat: [
                *(["DEL", key] for key in (*await self._rooms.links.keys_of(chat), *owned[chat])),
                *timers.changes(chat, await self._redis.hgetall(keys.ROOMS + chat), {}),
                *await self._announce(chat),
            ]
            for chat in chats
        }

    async def visited(self, user: str) -> dict[str, bool]:
        """The chats that may hold something of the user's, and whether each is a group to them."""
        names, read = await scan(self._redis, keys.PEOPLE), self._redis.pipeline(transaction=False)
        for key in names:
            read.hget(key, user)
        found = zip(names, await read.execute(), strict=True)
        return {keys.chat_of(key): kind == "group" for key, kind in found if kind}

    async def person(
        self, chat: str, user: str, forget: Callable[[Room], None]
    ) -> list[RedisCommand]:
        """`forget` takes the user out of a room. Their votes are withdrawn at once."""
        rooms, dead = self._rooms, keys.DEAD_LETTERS + chat
        commands: list[RedisCommand] = [
            ["DEL", dead, dead + keys.CROWD, dead + keys.RECORDINGS],
            ["DEL", keys.OUTBOX + chat + keys.RECORDINGS],
        ]
        await rooms.tallies.withdraw(chat, user)
        archived, seated = set(await scan(self._redis, f"{keys.SHOW}{chat}/")), False
        for thread in await rooms.threads(chat):
            before = await rooms.load(chat, thread)
            forget(room := before.working_copy())
            commands += rooms.save(chat, thread, before, room)
            archived -= {layout.show_key(chat, show.id) for show in room.kept_shows}
            seated |= user in room.members or any(show.part_of(user) for show in room.kept_shows)
        for key in archived:
            if was := await rooms.load_show(key):
                (show := was.working_copy()).forget(user)
                kept = layout.show_changes(key, was, show)
                commands += kept if show.study else rooms.drop_show(chat, show.id)
        commands += [] if seated else [["HDEL", keys.PEOPLE + chat, user]]
        return [*commands, *await self._announce(chat)]

    async def _announce(self, chat: str) -> list[RedisCommand]:
        threads = {"", *await self._rooms.threads(chat)}
        return [ERASED, *(["PUBLISH", keys.ROOM_CHANGED + chat, thread] for thread in threads)]
