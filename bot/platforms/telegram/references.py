"""What the bot must remember of the messages that it has sent to a chat."""

import hashlib

from telegram.constants import InlineKeyboardButtonLimit

from bot.chat.events import Event
from bot.chat.replies import Button
from bot.store import keys
from bot.store.client import Client

_DAYS = 7
_DIGEST = "#"
_RELAY_SECONDS = 900


class References:
    def __init__(self, redis: Client, retention_days: float | None) -> None:
        self._redis = redis
        self._seconds = max(round(min(retention_days or _DAYS, _DAYS) * 86400), 1)

    async def callback_data(self, chat: str, button: Button) -> str:
        """Data that is over Telegram's limit is kept here, and the button carries its digest."""
        data = f"{button.kind}:{button.text}"
        if len(data.encode()) <= InlineKeyboardButtonLimit.MAX_CALLBACK_DATA:
            return data
        digest = _DIGEST + hashlib.sha256(data.encode()).hexdigest()[:32]
        await self._put(chat, digest, data)
        return digest

    async def pressed(self, chat: str, data: str) -> tuple[str, str]:
        """The kind and text of the button that carried `data`."""
        if data.startswith(_DIGEST):
            data = await self._redis.hget(keys.SENT + chat, data) or ""
        kind, _, text = data.partition(":")
        return kind, text

    async def message_id(self, to: Event, edit_key: str) -> int | None:
        stored = await self._redis.hget(keys.SENT + to.chat, f"{to.thread}/{edit_key}")
        return int(stored) if stored else None

    async def keep_message_id(self, to: Event, edit_key: str, message_id: int) -> None:
        await self._put(to.chat, f"{to.thread}/{edit_key}", str(message_id))

    async def relay(self, own_chat: str) -> tuple[str, str] | None:
        """The group and thread that a private chat's lines are for, if any."""
        chat, _, thread = (await self._redis.get(keys.RELAY + own_chat) or "").partition("/")
        return (chat, thread) if chat else None

    async def keep_relay(self, own_chat: str, chat: str, thread: str) -> None:
        await self._redis.set(keys.RELAY + own_chat, f"{chat}/{thread}", ex=_RELAY_SECONDS)

    async def drop_relay(self, own_chat: str, to: str = "") -> None:
        """With `to`, only if it leads to that group."""
        if not to or ((relay := await self.relay(own_chat)) and relay[0] == to):
            await self._redis.delete(keys.RELAY + own_chat)

    async def _put(self, chat: str, field: str, value: str) -> None:
        key = keys.SENT + chat
        await self._redis.pipeline().hset(key, field, value).expire(key, self._seconds).execute()
