"""What is meant for one visitor's eyes, kept so that a reload finds it again."""

import json
from collections.abc import Mapping
from typing import Any, Literal, get_args

from bot.store import keys
from bot.store.connection import Client

Slot = Literal["note", "toast", "backstage", "link"]
_SLOTS: tuple[Slot, ...] = get_args(Slot)
_DAY = 86400


class Desks:
    def __init__(self, redis: Client, retention_days: float | None) -> None:
        self._redis = redis
        self._seconds = max(round(min(retention_days or 1, 1) * _DAY), 1)

    async def put(self, chat: str, desk: str, slots: Mapping[Slot, object]) -> None:
        fields = {f"{desk}/{slot}": json.dumps(value) for slot, value in slots.items()}
        key, transaction = keys.DESK + chat, self._redis.pipeline()
        transaction.hset(key, mapping=fields).expire(key, self._seconds)
        await transaction.publish(keys.NOTED + chat, desk).execute()

    async def read(self, chat: str, desk: str) -> dict[Slot, Any]:
        stored = await self._redis.hmget(keys.DESK + chat, [f"{desk}/{slot}" for slot in _SLOTS])
        return {s: json.loads(value or "null") for s, value in zip(_SLOTS, stored, strict=True)}

    async def clear(self, chat: str) -> None:
        await self._redis.delete(keys.DESK + chat)
