"""The replies that the pages are showing, kept so that a reload finds them again."""

import json
from collections.abc import Mapping
from typing import Any, Literal, get_args

from pydantic import TypeAdapter

from bot.chat.replies import Attachment
from bot.store import keys
from bot.store.client import Client, RedisCommand

Slot = Literal["note", "backstage", "link"]
_SLOTS: tuple[Slot, ...] = get_args(Slot)
_FILES = TypeAdapter(list[Attachment])
_EDITED = "room/messages"
_EDITED_KEPT = 3
_DAY = 86400


class VisitorState:
    def __init__(self, redis: Client, retention_days: float | None) -> None:
        self._redis = redis
        self._seconds = max(round(min(retention_days or 1, 1) * _DAY), 1)

    async def put(self, chat: str, owner: str, slots: Mapping[Slot, object]) -> None:
        fields = {f"{owner}/{slot}": json.dumps(value) for slot, value in slots.items()}
        await self._write(chat, fields).publish(*_changed(chat, owner)).execute()

    async def toast(self, chat: str, owner: str, toast: object) -> None:
        """Shown on the pages that are open, and stored nowhere."""
        await self._redis.publish(*_changed(chat, owner, toast))

    async def read(self, chat: str, owner: str) -> dict[str, Any]:
        stored = await self._redis.hmget(
            keys.VISITOR_STATE + chat, [f"{owner}/{slot}" for slot in _SLOTS]
        )
        return {s: json.loads(value or "null") for s, value in zip(_SLOTS, stored, strict=True)}

    async def put_files(self, chat: str, owner: str, files: list[Attachment]) -> None:
        """They replace the visitor's earlier ones."""
        await self._write(chat, {f"{owner}/files": _FILES.dump_json(files)}).execute()

    async def file(self, chat: str, owner: str, name: str) -> Attachment | None:
        stored = await self._redis.hget(keys.VISITOR_STATE + chat, f"{owner}/files")
        return next((f for f in _FILES.validate_json(stored or "[]") if f.name == name), None)

    async def edit_message(self, chat: str, key: str, message: object) -> None:
        """Add or replace one of the messages that all of a room's pages show."""
        messages = await self.edited_messages(chat) | {key: message}
        kept = json.dumps(dict(list(messages.items())[-_EDITED_KEPT:]))
        await self._write(chat, {_EDITED: kept}).publish(keys.ROOM_CHANGED + chat, "").execute()

    async def edited_messages(self, chat: str) -> dict[str, Any]:
        return dict(json.loads(await self._redis.hget(keys.VISITOR_STATE + chat, _EDITED) or "{}"))

    def forget(self, chat: str, owner: str, host: str) -> list[RedisCommand]:
        """The owner's replies, and those for the host or the room, which may quote the owner."""
        fields = [f"{who}/{slot}" for who in (owner, host) for slot in ("note", "files")]
        return [
            ["HDEL", keys.VISITOR_STATE + chat, *fields, f"{host}/backstage", _EDITED],
            *(["PUBLISH", *_changed(chat, who)] for who in (owner, host)),
        ]

    def _write(self, chat: str, fields: Mapping[str, str | bytes]) -> Client:
        key = keys.VISITOR_STATE + chat
        return self._redis.pipeline().hset(key, mapping=fields).expire(key, self._seconds)


def _changed(chat: str, owner: str, toast: object = None) -> tuple[str, str]:
    return keys.VISITOR_CHANGED + chat, json.dumps([owner, toast])
