"""Scripts as documents and as long pastes."""

from bot.plays.rehearsal.script import LARGEST_FILE
from tests.support.botapi import ME, error
from tests.support.browser import WITHOUT_NETWORK
from tests.support.processes import until
from tests.support.scripts import UMBRELLA, long_script


async def test_documents_and_pastes_in_private_and_in_a_group(start_bot, api, telegram):
    await start_bot(program=WITHOUT_NETWORK)
    script = api.document("借伞.txt", UMBRELLA.encode("gbk"))
    await telegram.ask(1, None, document=script)  # crosstalk has no use for it
    await telegram.ask(1, "/rehearse")
    large = api.document("全集.txt", b" " * (LARGEST_FILE + 1))
    assert "文件太大" in await telegram.text(1, None, document=large)
    assert api.calls["getFile"] == []

    api.fault = lambda method, _: error(400) if method == "getFile" else None
    assert "再发一遍" in await telegram.text(1, None, document=script)
    api.fault = lambda method, _: None
    offer = await telegram.ask(1, None, document=script)
    api.press(1, offer["reply_markup"]["inline_keyboard"][0][1]["callback_data"])
    await until(lambda: "该您了（2/6）" in api.sent[1][-1]["text"])
    api.say(1, "那您可得好好谢谢人家")
    api.say(1, "这还能挡雨吗")  # the first of a run of messages still gets its answer
    await until(lambda: "6/6" in api.sent[1][-1]["text"])
    assert "八根伞骨" in api.sent[1][-2]["text"]

    pasted = f"/rehearse {long_script(400)}"
    for at in range(0, len(pasted), 4096):
        api.say(2, pasted[at : at + 4096])
    await until(lambda: any("一共 400 句" in message["text"] for message in api.sent[2]))

    assert "2/6" in await telegram.text(-5, None, 7, document=script, caption="/rehearse 乙")
    to_bot = api.message(-5, "…") | {"from": ME}
    assert "4/6" in await telegram.text(-5, "那您可得好好谢谢人家", 7, reply_to_message=to_bot)
    posted = api.message(-6, None, 8, document=script)
    assert "借伞" in await telegram.text(-6, "/rehearse", 7, reply_to_message=posted)
