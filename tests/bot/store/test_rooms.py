import json
from random import Random

import pytest

from bot.chat.room import Room
from bot.chat.show import Line, Show
from bot.chat.tallies import MemoryTallies, Vote
from bot.store import keys
from bot.store.links import fingerprint
from bot.store.rooms import Rooms
from bot.store.store import Store
from tests.support.stored import commit, store_room
from tests.support.table import Table

MOVES = ["/peng", "/dou", "/swap", "/undo", "/retry", "/end", "/heckle 好", "/vote 钓鱼"]
MOVES += ["然后呢", "我昨天去钓鱼了", "我買了一斤地瓜乾", "再来一个"] * 2


@pytest.mark.parametrize("seed", range(4))
async def test_any_run_of_moves_reads_back_the_same_in_any_worker(redis, markov_dispatcher, seed):
    rng, table = Random(seed), Table(markov_dispatcher, group=seed % 2)
    workers = [Rooms(redis), Rooms(redis)]
    for _ in range(60):
        rooms = rng.choice(workers)
        before = await rooms.load("c", "7")
        assert before == table.room
        table.room = before.working_copy()
        table.type(rng.choice(MOVES))
        await commit(redis, rooms.save("c", "7", before, table.room))
    assert await Rooms(redis).load("c", "7") == table.room
    assert json.loads(await redis.hget(keys.ROOMS + "c", "7/version")) == 2
    assert len(await redis.keys(keys.SHOW + "*")) == len(table.room.kept_shows)


async def test_a_line_writes_the_same_in_a_long_show_as_in_a_short_one(redis):
    async def written(lines):
        show, rooms = Show(), Rooms(redis)
        for _ in range(lines):
            show.add(Line(role="dou", text="我在学钢琴"))
        await store_room(redis, "c", Room(show=show, played=[f"段子{n}" for n in range(lines)]))
        room = (before := await rooms.load("c")).working_copy()
        room.show.add(Line(role="peng", text="弹得怎么样？"))
        return len(str(rooms.save("c", "", before, room)))

    assert await written(1900) - await written(2) < 10


@pytest.mark.parametrize("seed", range(3))
async def test_votes_count_alike_in_redis_and_in_memory(redis, seed):
    rng, stored, memory = Random(seed), Rooms(redis).tallies, MemoryTallies()

    def counted(counts):
        return {choice: count for choice, count in counts.items() if count}

    for _ in range(80):
        vote = Vote(
            "t", rng.choice("12"), rng.choice("abcde"), rng.choice("xy"), rng.random() < 0.5
        )
        (changed, counts), expected = await stored.cast("c", vote), memory.cast(vote)
        assert (changed, counted(counts)) == (expected[0], counted(expected[1]))
    for user in "abcd":
        await stored.withdraw("c", user)
    assert [sum(counts.values()) for counts in (await stored.counts("c", "t")).values()] == [1, 1]


async def test_a_chat_moves_with_its_shows_applause_and_link(redis):
    rooms, room = Rooms(redis), Room(show=Show())
    room.show.add(Line(role="dou", text="我在学钢琴"))
    await store_room(redis, "t:old", room, "7")
    await rooms.tallies.cast("t:old", Vote(room.show.id, "1", "fan", "cheer"))
    for token in ("first", "second"):
        await commit(redis, await rooms.links.replace("t:old", "7", token))
    await commit(redis, await rooms.move("t:old", "t:new"))
    assert await rooms.load("t:new", "7") == room
    assert await rooms.tallies.counts("t:new", room.show.id) == {"1": {"cheer": 1}}
    assert await redis.keys("*t:old*") == []
    assert await rooms.links.room(fingerprint("first")) is None
    assert await rooms.links.room(fingerprint("second")) == ("t:new", "7")
    await commit(redis, await rooms.links.replace("t:new", "7", ""))
    assert await rooms.links.room(fingerprint("second")) is None


async def test_retention_takes_only_chats_that_are_idle_and_only_when_set(redis):
    for chat in ("t:idle", "t:idle2", "t:busy", "t:fresh"):
        await store_room(redis, chat, Room(shows=1))
        if chat != "t:fresh":
            await redis.hset(keys.ROOMS + chat, "used", 1)
    await redis.rpush(keys.INBOX + "t:busy", "an event")
    await commit(redis, Store(redis).studies.rate("u", "show", "humour", 5))
    store = Store(redis, 2)
    await store.studies.apply_retention()
    await store.sweeper.expire()
    assert sorted(map(keys.chat_of, await redis.keys(keys.ROOMS + "*"))) == ["t:busy", "t:fresh"]
    assert 86400 < await redis.ttl(keys.RATINGS + "u") <= 2 * 86400
    await Store(redis).studies.apply_retention()
    assert await redis.ttl(keys.RATINGS + "u") == -1
