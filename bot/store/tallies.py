"""Tallies in Redis. A vote is its own atomic step, and needs no lease on the chat."""

import asyncio
import json
from collections.abc import AsyncIterator

from bot.chat.tallies import Counts, Vote
from bot.store import keys
from bot.store.client import Client, RedisCommand, scan

# Keys: the counts and the votes. Arguments: voter, question, choice ('' withdraws), and 'final'.
_CAST = """
local voter, question, choice = ARGV[1], ARGV[2], ARGV[3]
local earlier = redis.call('HGET', KEYS[2], voter) or ''
local stored = redis.call('HGET', KEYS[1], question) or '{}'
if earlier == choice or (earlier ~= '' and ARGV[4] == 'final') then return {0, stored} end
local counts = cjson.decode(stored)
if earlier ~= '' then counts[earlier] = (counts[earlier] or 1) - 1 end
if choice == '' then
  redis.call('HDEL', KEYS[2], voter)
else
  counts[choice] = (counts[choice] or 0) + 1
  redis.call('HSET', KEYS[2], voter, choice)
end
stored = cjson.encode(counts)
redis.call('HSET', KEYS[1], question, stored)
return {1, stored}
"""


class TallyStore:
    def __init__(self, redis: Client) -> None:
        self._redis, self._cast = redis, redis.register_script(_CAST)

    async def cast(self, chat: str, vote: Vote) -> tuple[bool, dict[str, int]]:
        voter, final = f"{vote.user}/{vote.question}", "final" if vote.final else ""
        changed, counts = await self._cast(
            _keys(chat, vote.tally), [voter, vote.question, vote.choice, final]
        )
        return bool(changed), json.loads(counts)

    async def counts(self, chat: str, tally: str) -> Counts:
        stored = await self._redis.hgetall(_keys(chat, tally)[0])
        return {question: json.loads(counts) for question, counts in stored.items()}

    async def votes(self, chat: str, tally: str, user: str = "*") -> AsyncIterator[Vote]:
        async for voter, choice in self._redis.hscan_iter(_keys(chat, tally)[1], f"{user}/*", 5000):
            who, _, question = voter.partition("/")
            yield Vote(tally, question, who, choice)

    async def withdraw(self, chat: str, user: str) -> None:
        """All of the user's votes in the chat."""
        for key in await scan(self._redis, f"{keys.VOTES}{chat}/"):
            async for vote in self.votes(chat, key.partition("/")[2], user):
                await self.cast(chat, vote._replace(choice=""))

    def drop(self, chat: str, tally: str) -> list[RedisCommand]:
        return [["DEL", *_keys(chat, tally)]]


class ChatTallies:
    """One chat's `Tallies`, for the dispatcher's thread. Make it on the event loop."""

    def __init__(self, store: TallyStore, chat: str) -> None:
        self._store, self._chat, self._loop = store, chat, asyncio.get_running_loop()

    def cast(self, vote: Vote) -> tuple[bool, dict[str, int]]:
        call = self._store.cast(self._chat, vote)
        return asyncio.run_coroutine_threadsafe(call, self._loop).result()

    def counts(self, tally: str) -> Counts:
        call = self._store.counts(self._chat, tally)
        return asyncio.run_coroutine_threadsafe(call, self._loop).result()


def _keys(chat: str, tally: str) -> list[str]:
    return [f"{prefix}{chat}/{tally}" for prefix in (keys.TALLY, keys.VOTES)]
