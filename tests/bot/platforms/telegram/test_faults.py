from benchmarks.faults import Load, run


async def test_no_line_is_lost_to_kills_restarts_and_errors(tmp_path):
    load = Load(chats=20, updates=400, workers=2, kills=3, redis_restarts=1, seed=7)
    figures = await run(load, tmp_path)
    faults = ("lines lost", "recorded twice", "chats out of order", "strays", "replies unsent")
    assert {name: figures[name] for name in faults} == dict.fromkeys(faults, 0)
    assert figures["invalid requests"] == 0
    assert figures["replies"] >= load.chats
    assert figures["5xx"] > 0
