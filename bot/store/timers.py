"""Keeps each platform's sorted set of timers in step with the timers that its rooms hold."""

from pydantic import TypeAdapter

from bot.chat.events import Event
from bot.chat.room import Timer
from bot.store import keys
from bot.store.client import Fields, RedisCommand

_TIMERS = TypeAdapter(dict[str, Timer])


def changes(chat: str, before: Fields, after: Fields) -> list[RedisCommand]:
    """For a change in the fields of the chat's rooms."""
    key = keys.QueueKeys.of(keys.platform_of(chat)).timers
    old, new = _events(chat, before), _events(chat, after)
    return [
        *(["ZREM", key, event] for event in old if event not in new),
        *(["ZADD", key, str(due), event] for event, due in new.items() if event not in old),
    ]


def _events(chat: str, fields: Fields) -> dict[str, float]:
    events = (
        Event(kind=kind, chat=chat, thread=field.partition("/")[0], **timer.model_dump())
        for field, value in fields.items()
        if field.endswith("/timers")
        for kind, timer in _TIMERS.validate_json(value).items()
    )
    return {event.stored(): event.at for event in events}
