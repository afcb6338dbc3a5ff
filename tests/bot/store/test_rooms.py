import json
from pathlib import Path

import pytest

from bot.chat.events import Event
from bot.chat.room import Line, Room, Seat, Show
from bot.store import keys
from bot.store.backup import back_up, restore
from bot.store.chat_queue import OutgoingMessage
from bot.store.connection import connect
from bot.store.rooms import Rooms
from models.errors import CrosstalkError

SAMPLES = Path(__file__).parents[2] / "samples"


def room():
    seats = {"dou": Seat(user="u", name="王先生")}
    return Room(
        show=Show(seats=seats, lines=[Line(role="dou", text="我在学钢琴")], study="s", arm="a")
    )


async def run(redis, commands):
    for command in commands:
        await redis.execute_command(*command)


async def test_a_room_is_stamped_and_kept_unless_a_retention_is_set(redis):
    rooms, saved = await Rooms.open(redis), room()
    await run(redis, rooms.save("c", "", saved))
    assert await rooms.load("c") == saved
    assert json.loads(await redis.hget(keys.ROOMS + "c", ""))["version"] == 2
    assert await redis.ttl(keys.ROOMS + "c") == -1
    await run(redis, (await Rooms.open(redis, 2)).save("c", "", saved))
    assert 86400 < await redis.ttl(keys.ROOMS + "c") <= 2 * 86400


async def test_a_new_retention_reaches_silent_chats(redis):
    await run(redis, (await Rooms.open(redis)).save("c", "", room()))
    await (await Rooms.open(redis, 2)).apply_retention()
    assert await redis.ttl(keys.ROOMS + "c") > 0
    await (await Rooms.open(redis)).apply_retention()
    assert await redis.ttl(keys.ROOMS + "c") == -1


async def test_erasing_leaves_nothing_of_the_chat(redis):
    rooms = await Rooms.open(redis)
    await run(redis, rooms.save("c", "", room()) + rooms.save("c", "7", room()))
    await run(
        redis, await rooms.replace_link("c", "", "token") + rooms.rate("u", "show", "humour", 5)
    )
    assert "王先生" not in str([studied async for studied in rooms.studied()])
    await run(redis, await rooms.erase("c") + rooms.erase_ratings("u"))
    assert await redis.keys() == [keys.META]


async def test_a_projector_link_is_replaced_moved_and_revoked(redis):
    rooms = await Rooms.open(redis)
    for token in ("old", "new"):
        await run(redis, await rooms.replace_link("c", "7", token))
    await run(redis, await rooms.move("c", "d"))
    assert [await rooms.room_for_token("old"), await rooms.room_for_token("new")] == [
        None,
        ("d", "7"),
    ]
    await run(redis, await rooms.replace_link("d", "7", ""))
    assert await rooms.room_for_token("new") is None


async def test_a_backup_restores_whole_and_overwrites_nothing(redis, tmp_path):
    rooms, saved, file = await Rooms.open(redis), room(), tmp_path / "backup.jsonl"
    await run(redis, rooms.save("c", "", saved) + rooms.rate("u", "show", "humour", 5))
    await back_up(redis, file)
    with pytest.raises(CrosstalkError, match="already holds"):
        await restore(redis, file)
    await redis.flushall()
    cut = tmp_path / "cut.jsonl"
    cut.write_text("".join(file.read_text().splitlines(keepends=True)[:-1]))
    with pytest.raises(CrosstalkError, match="not a whole backup"):
        await restore(redis, cut)
    await restore(redis, file)
    restored = await Rooms.open(redis)
    assert await restored.load("c") == saved
    assert restored.pseudonym("someone") == rooms.pseudonym("someone")
    assert [rating async for rating in restored.ratings()] == [("u", "show", "humour", 5)]


async def test_data_from_a_newer_release_is_refused(redis):
    await redis.hset(keys.META, "format", 99)
    with pytest.raises(CrosstalkError, match="newer release"):
        async with connect():
            pass


async def test_format_1_still_opens(redis, markov_dispatcher):
    """These samples are never rewritten: a later format needs a migration."""
    await restore(redis, SAMPLES / "backup-1.jsonl")
    rooms = await Rooms.open(redis)
    stored = json.loads(await redis.hget(keys.ROOMS + "telegram:1:-2", ""))
    opened = await rooms.load("telegram:1:-2")
    assert opened.model_dump(mode="json", exclude_defaults=True) == {**stored, "version": 2}
    assert opened.played == stored["heard"]
    assert len([studied async for studied in rooms.studied()]) == 1
    assert len([rating async for rating in rooms.ratings()]) == 1
    assert await rooms.room_for_token("sample-token") == ("telegram:1:-2", "")

    event = Event.model_validate_json((SAMPLES / "event-1.json").read_bytes())
    assert markov_dispatcher.handle(opened, event).replies[0].lines[0].beat == 2


def test_a_room_of_version_2_opens_whole():
    stored = (SAMPLES / "room-2.json").read_text()
    again = Room.model_validate_json(stored).model_dump_json(exclude_defaults=True)
    assert json.loads(again) == json.loads(stored)


def test_an_unsent_reply_of_version_1_is_migrated_whole():
    stored = json.loads((SAMPLES / "letter-1.json").read_bytes())
    old = stored["reply"] = stored["reply"] | {"notice": "观众是捧哏。"}
    message = OutgoingMessage.model_validate_json(json.dumps(stored))
    reply = message.reply
    assert (reply.version, reply.notice, reply.cue) == (2, old["notice"], old["cue"])
    assert [line.model_dump(mode="json") for line in reply.lines] == old["lines"]
    buttons = [b.model_dump(include={"label", "kind", "text"}) for b in reply.buttons[0]]
    assert ([buttons], message.to.model_dump()) == (old["buttons"], stored["to"])


def test_an_unsent_reply_of_version_2_opens_whole():
    stored = (SAMPLES / "letter-2.json").read_bytes()
    message = OutgoingMessage.model_validate_json(stored)
    assert message.model_dump(mode="json", exclude_unset=True) == json.loads(stored)
    assert message.reply.attachments[0].content == b"\xff\x00"
