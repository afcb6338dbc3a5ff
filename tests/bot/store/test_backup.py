import pytest

from bot.chat.room import Room
from bot.chat.show import Line, Show
from bot.chat.tallies import Vote
from bot.store.backup import back_up, restore
from bot.store.connection import connect
from bot.store.store import Store
from models.errors import CrosstalkError
from tests.support.stored import commit, store_room


@pytest.fixture
async def saved(redis, tmp_path):
    """A room, and the backup that holds it. Redis is then emptied."""
    store, room, file = Store(redis), Room(show=Show(study="s")), tmp_path / "backup.jsonl"
    room.show.add(Line(role="dou", text="我在学钢琴"))
    await store_room(redis, "t:c", room)
    await store.rooms.load("t:c")
    await store.rooms.tallies.cast("t:c", Vote(room.show.id, "1", "fan", "cheer"))
    await commit(redis, store.studies.rate("u", "show", "humour", 5))
    await back_up(redis, file)
    with pytest.raises(CrosstalkError, match="already holds"):
        await restore(redis, file)
    await redis.flushall()
    async with connect():
        return room, file, store.rooms.pseudonym("someone")


async def test_a_backup_restores_whole_under_a_running_bot(redis, saved):
    (room, file, pseudonym), running = saved, Store(redis)
    await running.rooms.load("t:other")
    assert running.rooms.pseudonym("someone") != pseudonym
    await restore(redis, file)
    assert await running.rooms.load("t:c") == room
    assert running.rooms.pseudonym("someone") == pseudonym
    assert [shown.applause async for shown in running.studies.shows()] == [{"1": {"cheer": 1}}]
    assert [rating async for rating in running.studies.ratings()] == [("u", "show", "humour", 5)]


async def test_an_empty_redis_does_not_overwrite_a_good_backup(redis, saved, tmp_path):
    good = saved[1].read_bytes()
    with pytest.raises(CrosstalkError, match="no shows to back up"):
        await back_up(redis, saved[1])
    assert saved[1].read_bytes() == good
    assert [await back_up(redis, tmp_path / "new.jsonl") for _ in range(2)] == [1, 1]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: "".join(text.splitlines(keepends=True)[:-1]),
        lambda text: text.replace('"format":"2"', '"format":"3"'),
        lambda text: text.replace('{"version":1', '{"version":2'),
    ],
)
async def test_a_cut_or_newer_backup_writes_nothing(redis, saved, spoil):
    file = saved[1]
    file.write_text(spoil(file.read_text("utf-8")), "utf-8")
    before = {key: await redis.hgetall(key) for key in await redis.keys()}
    with pytest.raises(CrosstalkError, match="not a whole backup from this release"):
        await restore(redis, file)
    assert {key: await redis.hgetall(key) for key in await redis.keys()} == before
