import asyncio
from contextlib import nullcontext

import pytest

from bot.chat.events import Event
from bot.service.handler import Handler
from bot.service.metrics import Metrics
from bot.service.voice import Voice
from bot.service.worker import Worker
from bot.store import chat_queue, keys
from bot.store.chat_queue import ChatQueue, Unhandled, set_timer
from bot.store.store import Store
from tests.support.processes import until
from tests.support.stored import commit


def say(key, chat="test:1"):
    return key, Event(kind="say", chat=chat, text=key, user="someone")


async def claim(queue):
    return await queue.claim(10, 0.01) or await queue.claim(10, 0.01)


async def test_a_chat_is_one_entry_and_is_trimmed_when_done(redis):
    queue = ChatQueue(redis, "test")
    assert await queue.submit([say("a"), say("b"), say("a")]) == 2
    assert await drained(queue) == ["a", "b"]
    assert await redis.xlen(keys.QueueKeys.of("test").ready) == await queue.busy() == 0


async def test_old_ids_are_forgotten(redis):
    seen = keys.QueueKeys.of("test").seen
    await redis.zadd(seen, {"ancient": 1})
    await ChatQueue(redis, "test").submit([say("a")])
    assert await redis.zrange(seen, 0, -1) == [keys.digest("a")]


async def test_a_commit_sent_twice_acts_once(redis):
    queue = ChatQueue(redis, "test")
    await queue.submit([say("a"), say("b")])
    [lease] = await claim(queue)
    first = await queue.advance(lease)
    for _ in range(2):
        following = await queue.advance(lease, first, [["INCR", "count"]])
    assert await redis.get("count") == "1"
    assert Event.model_validate_json(following.head).text == "b"


async def test_a_worker_that_was_taken_over_changes_nothing(redis, monkeypatch):
    slow, heir = ChatQueue(redis, "test"), ChatQueue(redis, "test")
    await slow.submit([say("a")])
    [lease] = await claim(slow)
    work = await slow.advance(lease)
    monkeypatch.setattr(chat_queue, "LEASE_SECONDS", 0)
    assert await heir.take_over(10) == [lease]
    await slow.renew([lease])
    assert await slow.advance(lease, work, [["INCR", "count"]]) is None
    assert await redis.get("count") is None
    assert await heir.advance(lease) == Unhandled(2, 1, work.head)


async def test_only_one_worker_leads(redis):
    first, second = ChatQueue(redis, "test"), ChatQueue(redis, "test")
    assert [await first.lead(), await second.lead(), await first.lead()] == [True, False, True]
    await first.stop_leading()
    assert await second.lead()


async def drained(queue):
    [lease] = await claim(queue)
    work, seen = await queue.advance(lease), []
    while work:
        seen.append(Event.model_validate_json(work.head).text)
        work = await queue.advance(lease, work)
    return seen


@pytest.mark.parametrize(("crowd", "place"), [(3, 3), (50, 1)])
async def test_performers_overtake_a_crowd_but_not_a_few_people_or_each_other(redis, crowd, place):
    queue = ChatQueue(redis, "test")
    shouts = [(f"h{n}", Event(kind="heckle", chat="test:1", crowd=True)) for n in range(crowd)]
    await queue.submit([*shouts, say('a "crowd":true'), say("b")])
    assert (await drained(queue))[place : place + 2] == ['a "crowd":true', "b"]


async def test_a_timer_rings_once_and_only_when_due(redis):
    queue, (_, soon), (_, never) = ChatQueue(redis, "test"), say("soon"), say("never")
    await commit(redis, [set_timer(soon, 1), set_timer(soon, 2), set_timer(never, 9e9)])
    for _ in range(2):
        await queue.ring_timers()
    assert await drained(queue) == ["soon"]


class Recorder:
    def __init__(self):
        self.texts = []

    def thinking(self, event):
        if event.text == "poison":
            raise RuntimeError
        return nullcontext()

    def prepare(self, event, outcome):
        return outcome.replies

    async def deliver(self, message):
        self.texts.append(message.reply.text)


@pytest.mark.parametrize("unreadable", [False, True])
async def test_an_event_that_always_fails_is_set_aside(redis, markov_dispatcher, unreadable):
    queue, platform, stopping = ChatQueue(redis, "test"), Recorder(), asyncio.Event()
    await queue.submit([say("poison"), ("next", Event(kind="help", chat="test:1"))])
    if unreadable:
        await redis.lset(keys.INBOX + "test:1", 0, "poison")
    handler = Handler(
        markov_dispatcher,
        Store(redis),
        queue,
        platform,
        Metrics(),
        Voice(markov_dispatcher.resources),
    )
    working = asyncio.create_task(Worker(queue, handler, stopping).run())
    await until(lambda: any("/transcript" in text for text in platform.texts))
    stopping.set()
    await working
    assert platform.texts[:-1] == ([] if unreadable else ["这句我没接住，劳驾再说一遍。"])
    assert "poison" in await redis.lindex(keys.DEAD_LETTERS + "test:1", 0)
