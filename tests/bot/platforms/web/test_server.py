"""What the server allows, tells and survives, seen without a browser."""

import pytest

from bot.chat.room import Room
from bot.chat.show import Line, Seat, Show
from bot.store import keys
from bot.store.links import fingerprint
from bot.store.rooms import Rooms
from tests.support.processes import until
from tests.support.stored import commit, store_room

AUDIENCE = {"cheer", "boo", "ballot", "vote", "suggest", "heckle", "rate", "decline", "forget"}
PLAYERS = {"answer", "name", "daily_guess", "party_join", "party_leave", "party_vote"}
PLAYERS |= {f"{game}_button" for game in ("riddle", "couplet", "chain", "patter")}


async def fetch(client, path, **headers):
    async with client.session.get(client.root + path, headers=headers) as response:
        await response.read()
        return response


async def test_only_the_host_controls_the_show(start_web, visit, markov_dispatcher):
    service = await start_web(shows={"idle_seat_seconds": 0.001})
    host = await visit(service)
    await host.do("take", "peng")
    projector, guest = [await visit(service, path) for path in await host.invite()]
    for kind in markov_dispatcher.commands.kinds:
        assert await projector.post(kind) == 403
        assert kind in AUDIENCE | PLAYERS or await guest.post(kind) == 403
    assert await guest.post("typed", "/end") == await guest.post("typed", "我来说") == 403
    assert await host.post("moved", "web:other") == 400

    await guest.do("heckle", "来段新的")
    await guest.do("suggest", "你是傻逼")
    assert guest.state["visitor"]["note"]["refused"]
    await projector.sees(lambda room: len(room["lines"]) == 2)
    await guest.do("forget")
    room = await projector.sees(lambda room: len(room["lines"]) == 1)
    assert (room["live"], room["seated"]) == (True, ["peng"])
    assert not any("傻逼" in client.raw for client in (host, projector, guest))


async def test_visitors_learn_nothing_of_one_another(start_web, visit, redis):
    service = await start_web()
    host, stranger = await visit(service), await visit(service)
    await host.do("typed", "我昨天加班到半夜。")
    link, join_link = await host.invite()
    projector, guest = await visit(service, link), await visit(service, join_link)
    line = guest.state["room"]["lines"][0]["key"]
    assert await guest.do("cheer", line) == "好！×1　噫～×0"
    assert "表过态" in await guest.do("boo", line)
    assert "过期" in await stranger.do("cheer", line)
    await host.do("vote", "没有的题")
    await projector.sees(lambda room: room["cheers"] == 1)

    chat = keys.chat_of((await redis.keys(keys.SHOW + "*"))[0])
    private = [chat.rpartition(":")[2], *await redis.hkeys(keys.PEOPLE + chat), link]
    assert len(private) == 4
    for client in (projector, guest, stranger):
        assert not [secret for secret in [*private, "candidates"] if secret in client.raw]
    assert "加班" not in stranger.raw
    assert (await fetch(guest, join_link.replace("audience", "projector"))).status == 404

    await host.do("forget")
    await until(lambda: projector.listening.done() and guest.listening.done())
    assert await guest.post("cheer", line) == 404


async def test_a_study_does_not_give_its_arm_away(start_web, visit, study):
    host = await visit(await start_web(experiment=study))
    await host.do("take", "peng")
    room = await host.sees(lambda room: room["lines"])
    assert room["study"]
    assert room["cast"]["dou"] == "搭档"
    assert not room["lines"][0]["scripted"]
    assert not [word for word in ("secret_arm", "mahua", "candidates") if word in host.raw]


async def test_requests_are_checked(start_web, visit):
    service = await start_web(web={"public_url": "https://stage.example"})
    host = await visit(service)
    page = await fetch(host, "/")
    assert "default-src 'none'" in page.headers["Content-Security-Policy"]
    cookie = page.cookies["crosstalk"]
    assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")
    proxied = await fetch(await visit(service), "/", Host="stage.example")
    assert proxied.cookies["crosstalk"]["secure"]
    for name in ("other.example", "localhost.other.example", "stage.example:port"):
        assert (await fetch(host, "/", Host=name)).status == 421
    for origin in ("http://other.example", "null", "", "http://127.0.0.1:1"):
        assert await host.post("help", Origin=origin) == 403
    assert await host.post("help", Origin="https://stage.example") == 202
    for path in ("/metrics", "/health", "/static/scenery.html", "/static/..%2Fsite.py"):
        assert (await fetch(host, path)).status == 404

    assert await host.post("dance") == await host.post("help", id="a/b/c/d/e") == 400
    assert await host.post("say", "\ud800") == 400
    assert await host.post("say", "哈" * 9000) == 413
    assert "太长了" in await host.do("say", "哈" * 501)

    _, join_link = await host.invite()
    assert host.state["invite"]["root"] == "https://stage.example"
    assert (await fetch(host, f"{join_link}/qr.svg")).content_type == "image/svg+xml"
    guest = await visit(service, join_link)
    assert 429 in [await guest.post("heckle", "好") for _ in range(20)]
    assert await host.post("help") == 202


async def test_a_telegram_chat_on_the_projector(start_web, visit, redis):
    service, rooms, chat = await start_web(), Rooms(redis), "telegram:1:-5"
    show = Show(seats={"dou": Seat(user="someone", name="小王")})
    room = Room(show=show, traditional=True)
    await commit(redis, await rooms.links.replace(chat, "7", "first"))
    await store_room(redis, chat, room, "7")
    projector = await visit(service, "/projector/first")
    show.add(Line(role="peng", text="没听说过。", traditional="沒聽說過。", source="model"))
    await store_room(redis, chat, room, "7")
    seen = await projector.sees(lambda room: room["lines"])
    assert (seen["cast"]["dou"], seen["lines"][0]["text"]) == ("小王", "沒聽說過。")
    assert projector.state["invite"]["path"] == ""
    assert (await fetch(projector, f"/audience/{fingerprint('first')}")).status == 404

    show.add(Line(role="dou", text="悄悄话"))
    await commit(redis, await rooms.links.replace(chat, "7", "second"))
    await store_room(redis, chat, room, "7")
    await until(projector.listening.done)
    assert projector.state["gone"] == "revoked"
    assert "悄悄话" not in projector.raw


async def test_open_pages_outlast_redis_and_follow_other_processes(start_web, visit, redis_server):
    first, second = await start_web(), await start_web()
    host = await visit(first)
    guest = await visit(second, (await host.invite())[1])
    redis_server.kill()
    assert await host.post("say", "我买了条鱼。") == 503
    redis_server.start()
    while await host.post("say", "我买了条鱼。", "sameeachtime") != 202:
        pass  # each pooled connection finds out for itself
    for client in (host, guest):
        await client.sees(lambda room: len(room["lines"]) == 2)
    assert await first.stop() == 0


@pytest.mark.parametrize("port", ["-1", "65536"])
def test_a_bad_port_is_one_sentence(crosstalk, port):
    assert crosstalk("web", f"--port={port}").stderr == "--port should be from 0 to 65535.\n"


async def test_a_helpline_is_not_cleared_by_the_next_line(start_web, visit):
    host = await visit(await start_web())
    await host.do("take", "dou")
    assert "12356" in await host.do("typed", "我真的不想活了")
    assert "12356" in await host.do("typed", "我是认真的")


async def test_only_the_host_sees_what_is_held(start_web, visit):
    host = await visit(service := await start_web())
    await host.do("take", "peng")
    await host.do("hold", "on")
    projector, guest = [await visit(service, path) for path in await host.invite()]
    await guest.do("heckle", "声音太小")
    await host.sees(lambda room: room["held"] == [{"kind": "heckle", "text": "声音太小"}])
    await host.do("typed", "然后呢")
    await projector.sees(lambda room: room["total"] == 3)
    assert "声音太小" not in projector.raw + guest.raw
    await host.do("approve", "声音太小")
    room = await projector.sees(lambda room: room["lines"][-1]["heckle"])
    await host.do("remove", room["lines"][-1]["key"])
    await projector.sees(lambda room: room["total"] == 3)
