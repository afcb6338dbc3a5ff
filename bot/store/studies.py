"""What studies keep: shows, ratings, and who has declined."""

from collections import Counter, defaultdict
from collections.abc import AsyncIterator
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.chat.room import Material
from bot.chat.show import Show
from bot.chat.tallies import Counts
from bot.plays.party import winners
from bot.plays.party.state import Win
from bot.store import keys, layout
from bot.store.client import Client, RedisCommand, scan
from bot.store.tallies import TallyStore

_MATERIALS = TypeAdapter(dict[str, Material])


class StudiedShow(NamedTuple):
    room: str
    """A pseudonym for the room."""
    show: Show
    applause: Counts


class Studies:
    def __init__(self, redis: Client, retention_days: float | None = None) -> None:
        self._redis = redis
        self._retention = str(max(round(retention_days * 86400), 1)) if retention_days else ""

    def rate(self, rater: str, show: str, scale: str, score: int) -> list[RedisCommand]:
        key = keys.RATINGS + rater
        return [["HSET", key, f"{show}.{scale}", str(score)], self._keep(key)]

    def leave(self, user: str, declined: bool) -> list[RedisCommand]:
        """Erases the user's ratings. All that is kept of one who declines is a digest."""
        mark = [keys.DECLINED, keys.digest(user)]
        return [["DEL", keys.RATINGS + user], ["HSET", *mark, ""] if declined else ["HDEL", *mark]]

    async def has_declined(self, user: str) -> bool:
        return bool(await self._redis.hexists(keys.DECLINED, keys.digest(user)))

    async def apply_retention(self) -> None:
        """After the retention setting changes, apply it to every stored rating."""
        if await self._redis.hget(keys.META, "retention") != (self._retention or None):
            for key in await scan(self._redis, keys.RATINGS):
                await self._redis.execute_command(*self._keep(key))
            if self._retention:
                await self._redis.hset(keys.META, "retention", self._retention)
            else:
                await self._redis.hdel(keys.META, "retention")

    async def shows(self) -> AsyncIterator[StudiedShow]:
        """Without the performers' names, or the heckles and applause of those who declined."""
        declined, tallies = set(await self._redis.hkeys(keys.DECLINED)), TallyStore(self._redis)
        for key in await scan(self._redis, keys.SHOW):
            if not await self._redis.hexists(key, "study"):
                continue
            if "study" not in (fields := await self._redis.hgetall(key)):  # erased meanwhile
                continue
            show = layout.read_show(fields, layout.read_lines(fields))
            show.seats = {}
            show.remove(lambda line: keys.digest(line.user) in declined)
            if keys.digest(show.topic_by) in declined:
                show.forget(show.topic_by)
            applause: defaultdict[str, Counter[str]] = defaultdict(Counter)
            async for vote in tallies.votes(keys.chat_of(key), show.id):
                applause[vote.question][vote.choice] += keys.digest(vote.user) not in declined
            yield StudiedShow(fields["room"], show, dict(applause))

    async def wins(self) -> AsyncIterator[Win]:
        """Parties' winning lines, but for those of people who have declined."""
        declined = set(await self._redis.hkeys(keys.DECLINED))
        for key in await scan(self._redis, keys.ROOMS):
            async for _, stored in self._redis.hscan_iter(key, "*/materials"):
                for win in winners.kept(_MATERIALS.validate_json(stored)):
                    if keys.digest(win.authors[0]) not in declined:
                        yield win

    async def ratings(self) -> AsyncIterator[tuple[str, str, str, int]]:
        """Rater, show id, scale and score."""
        for key in await scan(self._redis, keys.RATINGS):
            for field, score in (await self._redis.hgetall(key)).items():
                show, scale = field.split(".")
                yield key.removeprefix(keys.RATINGS), show, scale, int(score)

    def _keep(self, key: str) -> RedisCommand:
        return ["EXPIRE", key, self._retention] if self._retention else ["PERSIST", key]
