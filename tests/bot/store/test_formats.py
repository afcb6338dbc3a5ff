"""What earlier releases stored opens whole. The samples are never rewritten."""

import asyncio
import json
import time
from pathlib import Path

import pytest

from bot.chat.events import Event
from bot.chat.show import Plan
from bot.plays.crosstalk import applause, ballot
from bot.store import keys, layout
from bot.store.backup import restore
from bot.store.chat_queue import ChatQueue, OutgoingMessage
from bot.store.connection import connect
from bot.store.links import fingerprint
from bot.store.migration import migrate
from bot.store.store import Store
from models.errors import CrosstalkError

SAMPLES = Path(__file__).parents[2] / "samples"
CHAT = "telegram:1:-2"
FORMAT_1 = {
    entry["key"]: entry["fields"]
    for entry in map(json.loads, (SAMPLES / "backup-1.jsonl").read_bytes().splitlines()[:-1])
}


async def start_on(redis, hashes):
    for key, fields in (FORMAT_1 | hashes).items():
        await redis.hset(key, mapping=fields)

    async def start():
        async with connect():
            pass

    await asyncio.gather(start(), start())


@pytest.mark.parametrize("way", ["in place", "twice", "from a backup"])
async def test_format_1_opens_whole(redis, markov_dispatcher, way):
    await (restore(redis, SAMPLES / "backup-1.jsonl") if "backup" in way else start_on(redis, {}))
    if way == "twice":
        await migrate(redis)
    store, old = Store(redis), json.loads(FORMAT_1[keys.ROOMS + CHAT][""])
    room = await store.rooms.load(CHAT)
    show = room.show.model_dump(mode="json", exclude_defaults=True)
    counts = await store.rooms.tallies.counts(CHAT, room.show.id)
    for line, dumped, was in zip(room.show.lines, show["lines"], old["show"]["lines"], strict=True):
        assert applause.of(line, counts)["cheers"] == len(was.pop("cheers", []))
        assert dumped.pop("user", None) == ("a1" if line.source == "human" else None)
    assert show == old["show"]
    assert room.show.plan == Plan.model_validate(old["show"]["plan"])
    assert (room.played, room.shows) == (old["heard"], old["shows"])
    standings = ballot.standings(room, await store.rooms.tallies.counts(CHAT, "ballot"))
    votes = {topic: len(voters) for topic, voters in old.get("ballot", {}).items()}
    assert {entry.text: count for entry, count in standings} == votes
    [studied] = [studied async for studied in store.studies.shows()]
    assert (studied.room, studied.applause) == ("596740b8307a37ad", {"1": {"cheer": 1}})
    assert len([rating async for rating in store.studies.ratings()]) == 1
    assert await store.rooms.links.room(fingerprint("sample-token")) == (CHAT, "")
    assert await store.eraser.visited("b2") == {CHAT: True}
    assert await redis.hmget(keys.META, "format", "secret") == ["2", "sample-secret"]

    event = Event.model_validate_json((SAMPLES / "event-1.json").read_bytes())
    assert markov_dispatcher.handle(room, event).replies[0].lines[0].beat == 2


async def test_the_rest_of_format_1_is_carried_over(redis):
    said = {"role": "peng", "text": "没听说过。", "source": "model", "number": 1, "boos": ["u"]}
    show = {"id": "a", "heckle": "大点声", "lines": [said], "numbered": 1}
    room = {"version": 1, "show": show, "previous": {"id": "b"}, "traditional": True}
    room |= {"ballot": {"钓鱼": ["u", "v"], "养猫": []}, "declined_study": True}
    archived = json.dumps({"version": 1, "room": "r", "show": {"id": "c", "study": "s"}})
    await redis.zadd(keys.QueueKeys.of("web").seen, {"web:visitor/host/move": time.time()})
    await redis.hset(keys.ROOMS + "web:x", "", json.dumps(room))
    await redis.expire(keys.ROOMS + "web:x", 1000)
    await start_on(
        redis,
        {
            keys.META: {"format": 1, "retention": 5000},
            keys.PREFIX + "studied:web:x": {"c": archived},
            keys.LINK + "orphan": {"chat": "web:expired", "thread": ""},
        },
    )
    store = Store(redis)
    opened = await store.rooms.load("web:x")
    assert (opened.show.heckle.text, opened.show.lines[0].said) == ("大点声", "沒聽說過。")
    assert (opened.previous.id, opened.declined_study) == ("b", True)
    standings = ballot.standings(opened, await store.rooms.tallies.counts("web:x", "ballot"))
    assert [(entry.text, votes) for entry, votes in standings] == [("钓鱼", 2), ("养猫", 0)]
    assert await store.rooms.tallies.counts("web:x", "a") == {"1": {"boo": 1}}
    assert "c" in [studied.show.id async for studied in store.studies.shows()]
    assert 3900 < time.time() - float(await redis.hget(keys.ROOMS + "web:x", "used")) < 4200
    assert await ChatQueue(redis, "web").has_seen("web:visitor/host/move")
    assert "visitor" not in str(await redis.zrange(keys.QueueKeys.of("web").seen, 0, -1))
    assert not await redis.exists(keys.LINK + "orphan")


async def test_format_2_opens_whole(redis):
    await restore(redis, SAMPLES / "backup-2.jsonl")
    room = await Store(redis).rooms.load(CHAT)
    stored = await redis.hgetall(keys.ROOMS + CHAT)
    assert layout.room_fields("", room) | {"used": stored["used"]} == stored
    for show in room.kept_shows:
        stored = await redis.hgetall(layout.show_key(CHAT, show.id))
        assert layout.show_fields(show) == {n: v for n, v in stored.items() if n != "room"}


async def test_data_from_a_newer_release_is_refused(redis):
    await redis.hset(keys.META, "format", 99)
    with pytest.raises(CrosstalkError, match="newer release"):
        async with connect():
            pass


def test_an_unsent_reply_of_version_1_is_migrated_whole():
    stored = json.loads((SAMPLES / "letter-1.json").read_bytes())
    old = stored["reply"] = stored["reply"] | {"notice": "观众是捧哏。"}
    message = OutgoingMessage.model_validate_json(json.dumps(stored))
    reply = message.reply
    assert (reply.version, reply.notice, reply.cue) == (2, old["notice"], old["cue"])
    assert [line.said for line in reply.lines] == [line["text"] for line in old["lines"]]
    buttons = [b.model_dump(include={"label", "kind", "text"}) for b in reply.buttons[0]]
    assert [buttons] == old["buttons"]
    assert message.to.model_dump(exclude_unset=True) == stored["to"] | {"version": 2}


def test_an_unsent_reply_of_version_2_opens_whole():
    stored = json.loads((SAMPLES / "letter-2.json").read_bytes())
    message = OutgoingMessage.model_validate_json(json.dumps(stored))
    assert message.reply.model_dump(mode="json", exclude_unset=True) == stored["reply"]
    assert message.reply.attachments[0].content == b"\xff\x00"
