"""Brings layout 1, which held each room as one JSON value, up to the present one."""

import json
import time
from collections import Counter
from typing import Any

from bot.chat.room import Room
from bot.chat.show import HUMAN, Entry, Show
from bot.plays.crosstalk.ballot import tally_name
from bot.store import keys, layout
from bot.store.client import Client, Fields, scan
from models.text import traditional

STUDIED = keys.PREFIX + "studied:"  # + chat. Hash: show id → {room, show} as JSON
Hashes = dict[str, Fields]
_Json = dict[str, Any]


async def migrate(redis: Client) -> None:
    """One chat at a time, each in one step, so that it can be stopped and run again."""
    retention = float(await redis.hget(keys.META, "retention") or 0)
    names = [*await scan(redis, keys.ROOMS), *await scan(redis, STUDIED)]
    for chat in dict.fromkeys(map(keys.chat_of, names)):
        rooms = await redis.hgetall(keys.ROOMS + chat)
        if "used" not in rooms:
            left = await redis.ttl(keys.ROOMS + chat)
            studied = await redis.hgetall(STUDIED + chat)
            step = redis.pipeline().delete(keys.ROOMS + chat, STUDIED + chat)
            for key, fields in upgraded(chat, rooms, studied, last_used(retention, left)).items():
                step.hset(key, mapping=fields)
            await step.persist(keys.TOKENS + chat).execute()
    for key in await scan(redis, keys.LINK):  # those of expired chats were left behind
        if not await redis.exists(keys.TOKENS + await redis.hget(key, "chat")):
            await redis.delete(key)
    for key in await scan(redis, keys.PREFIX + "seen:"):
        if seen := await redis.zrange(key, 0, -1, withscores=True):
            digests = {keys.digest(name): at for name, at in seen}
            await redis.pipeline().delete(key).zadd(key, digests).execute()
    await redis.hincrby(keys.META, "erasures")


def last_used(retention: float, seconds_left: int | None) -> float:
    expiring = retention and seconds_left and seconds_left > 0
    return time.time() - (max(retention - (seconds_left or 0), 0) if expiring else 0)


def upgraded(chat: str, rooms: Fields, studied: Fields, used: float) -> Hashes:
    """The hashes that take the place of a chat's `rooms` and `studied`."""
    new = _Chat(chat)
    new.hashes[keys.ROOMS + chat] = {"used": str(round(used, 1))}
    in_study = [json.loads(value) for value in studied.values()]
    for entry in in_study:
        new.show(entry["show"])
    for thread, value in rooms.items():
        new.room(thread, json.loads(value))
    for entry in in_study:
        new.hashes[layout.show_key(chat, entry["show"]["id"])]["room"] = entry["room"]
    # A show left the study when its entry was deleted, whatever the room's own copy says.
    for key, fields in new.hashes.items():
        if key.startswith(keys.SHOW) and "room" not in fields:
            fields.pop("study", None)
    return {key: fields for key, fields in new.hashes.items() if fields}


class _Chat:
    def __init__(self, chat: str) -> None:
        self.hashes: Hashes = {keys.PEOPLE + chat: {}}
        self._chat = chat

    def room(self, thread: str, old: _Json) -> None:
        shows = {
            name: self.show(old[name], bool(old.get("traditional")))
            for name in ("show", "previous")
            if old.get(name)
        }
        topics: dict[str, list[str]] = old.get("ballot", {})
        ballot = [Entry(kind="suggest", text=topic) for topic in topics]
        self._tally(tally_name(thread), {"": {e.id: topics[e.text] for e in ballot}})
        changed = {"version": 2, "played": old.get("heard", []), "ballot": ballot, **shows}
        room = Room.model_validate(old | changed)
        self.hashes[keys.ROOMS + self._chat] |= layout.room_fields(thread, room)

    def show(self, old: _Json, in_traditional: bool = False) -> Show:
        """Lines had no author, so each person's line is taken to be from whoever has its seat."""
        lines, seats = old.get("lines", []), old.get("seats", {})
        for line in lines:
            if line.get("source", HUMAN) == HUMAN:
                line["user"] = seats.get(line["role"], {}).get("user", "")
            elif in_traditional:
                line["traditional"] = traditional(line["text"])
        heckle = Entry(kind="heckle", text=old["heckle"]) if old.get("heckle") else None
        show = Show.model_validate(old | {"heckle": heckle})
        self.hashes[layout.show_key(self._chat, show.id)] = layout.show_fields(show)
        applause = {
            str(line["number"]): {"cheer": line.get("cheers", []), "boo": line.get("boos", [])}
            for line in lines
        }
        self._tally(show.id, applause)
        private = self._chat.startswith("web:") or not self._chat.rpartition(":")[2].startswith("-")
        for seat in show.seats.values():
            self.hashes[keys.PEOPLE + self._chat][seat.user] = "own" if private else "group"
        return show

    def _tally(self, name: str, voters: dict[str, dict[str, list[str]]]) -> None:
        """`voters` are by question and then by choice."""
        counts, votes = {}, {}
        for question, by_choice in voters.items():
            chosen = {user: choice for choice, users in by_choice.items() for user in users}
            if chosen:
                counts[question] = json.dumps(Counter(chosen.values()))
            for user, choice in chosen.items():
                votes[f"{user}/{question}"] = choice
                self.hashes[keys.PEOPLE + self._chat].setdefault(user, "group")
        self.hashes[f"{keys.TALLY}{self._chat}/{name}"] = counts
        self.hashes[f"{keys.VOTES}{self._chat}/{name}"] = votes
