import pytest

from bot.chat.room import Room
from bot.store.rooms import Rooms
from tests.support.scripts import FERRY, UMBRELLA, long_script
from tests.support.stored import store_room

PENG = ("那您可得好好谢谢人家", "这还能挡雨吗", "没听说过")


def begin(table, part="乙", script=UMBRELLA):
    return table.press(table.type(f"/rehearse {script}"), part)


def test_a_clean_run_gives_the_other_part_exactly(table):
    assert begin(table).text.endswith("甲：昨天下大雨，我跟邻居借了一把伞。\n该您了（2/6）")
    assert table.type(PENG[0]).text == "甲：（比划）撑开一看，就剩八根伞骨。\n该您了（4/6）"
    table.type(PENG[1])
    assert table.type(PENG[2]).text == "对完了！\n3 句对上了 3 句（100%），其中 3 句一字不差。"


def test_a_near_line_passes_with_its_correction_unless_strict(table):
    begin(table)
    assert "原词是：那【您】可得好好谢谢人家。\n甲：" in table.type("那你可得好好谢谢人家").text
    table.press(table.type("/options"), "一字不差")
    assert table.type("这还能挡风吗").text == "就差一点儿，再试试：这还能挡＿吗？"


def test_prompts_come_by_degrees_and_the_missed_lines_are_gone_over(table):
    begin(table)
    prompts = [table.type("忘词了").text.partition("：")[2] for _ in range(3)]
    assert prompts == ["那您……", "那您可得好……", "那您可得好好谢谢人家。"]
    table.type(PENG[0])
    table.type(PENG[1])
    assert table.type("我哪知道").text == "没对上。\n提个词：没听……"
    table.type("/hint")
    end = table.type("/hint")
    assert "3 句对上了 1 句" in end.text
    assert (
        "第 2 句（提过词）乙：那您可得好好谢谢人家。\n第 6 句（没说上来）乙：没听说过！" in end.text
    )

    assert table.press(end, "专练错的").text.endswith("一把伞。\n该您了（2/6）")
    assert table.type(PENG[0]).text == "甲：能啊，雨点儿都绕着我走。\n该您了（6/6）"
    assert "2 句对上了 2 句" in table.type(PENG[2]).text


def test_a_scripted_line_wins_over_a_request(table):
    begin(table, script="甲：怎么不唱了？\n乙：我忘词了。\n甲：那怎么办？\n乙：再来一遍！")
    assert "那怎么办" in table.type("我忘词了").text
    assert "100%" in table.type("再来一遍").text


def test_going_back_by_a_line_a_passage_or_line_numbers(table):
    begin(table, script=long_script(20))
    for number in (2, 4, 6, 8, 10):
        table.type(f"这是第{number}回，咱们接着往下说这一段书。")
    assert table.type("/undo").text.endswith("第9回，咱们接着往下说这一段书。\n该您了（10/20）")
    assert table.type("再来一遍").text.endswith("该您了（4/20）")
    assert table.type("/retry 16-17").text.startswith("甲：这是第15回")
    assert (
        "第17回，咱们接着往下说这一段书。\n对完了"
        in table.type("这是第16回咱们接着往下说这一段书").text
    )
    assert table.type("/retry 21").refused


def test_speaking_first_in_pieces_and_without_the_directions(table):
    assert "邻居" not in begin(table, "甲").text
    assert table.type("昨天下大雨").text == "对，接着往下说。"
    assert table.type("/hint").text == "提个词：我跟……"
    assert table.type("我跟邻居借了一把伞").text.startswith("乙：那您")
    assert table.type("撑开一看就剩八根伞骨").text.startswith("乙：这还")
    assert table.type("撑开一看就剩八根伞骨").text.startswith("串词了")


def test_three_speakers_twice_running_and_a_line_said_together(table):
    begin(table, "书生", FERRY)
    assert table.type("我只有一文").text == "渔婆：那就送到河当中。\n该您了（4/7）"
    assert table.type("剩下的一半呢").text == "该您了（5/7）"
    assert table.type("总不能让我游过去吧").text.startswith("船夫：（摇头）\n船夫、渔婆：您圣明！")
    table.type("/swap 船夫")
    assert table.type("客官过河两文钱").text.endswith("船夫：（摇头）\n该您了（7/7）")


@pytest.mark.parametrize(
    ("choice", "shown"), [("看着念", "乙：那您可得好好谢谢人家。"), ("只露开头", "那您……")]
)
def test_own_lines_can_be_shown(table, choice, shown):
    begin(table)
    assert table.press(table.type("/options"), choice).text.endswith(f"👉 {shown}")


def test_pinyin_is_a_switch(table):
    begin(table)
    assert "一把伞。\nzuó tiān xià dà yǔ，" in table.type("/pinyin").text
    assert "zuó" not in table.type("/pinyin").text


@pytest.mark.parametrize("way", ["/end", "今天就到这吧", "/dou"])
def test_leaving_for_crosstalk_and_coming_back(table, way):
    begin(table)
    table.type(PENG[0])
    table.type(way)
    table.type("我昨天去钓鱼了")
    assert "我昨天去钓鱼了" in table.texts
    assert table.press(table.type("/rehearse"), "接着上回的对").text.endswith("该您了（4/6）")


def test_after_the_last_line_it_is_repeated_on_request_or_else_is_crosstalk(table):
    begin(table)
    for line in (*PENG, "再来一遍", *PENG):
        reply = table.type(line)
    assert "对完了" in reply.text
    assert "把剧本贴过来" in table.type("咱们对对词").text
    assert "本子备好了" in table.type(UMBRELLA).text
    for line in ("乙", *PENG, "我昨天去钓鱼了"):
        table.type(line)
    assert table.texts[0] == "我昨天去钓鱼了"


def test_a_group_shares_the_parts_and_onlookers_do_not_steer(group):
    offer = group.type(f"/rehearse {FERRY}", "老师")
    assert "该小王了（1/7）" in group.press(offer, "船夫", "小王").text
    assert group.press(offer, "船夫", "小李").refused
    group.press(offer, "书生", "小李")
    assert group.type("客官过河两文钱", "路人") is None
    assert "还没轮到您" in group.type("我只有一文", "小李").text
    for command in ("/end", "/rehearse", "/hint"):
        assert group.type(command, "路人").refused
    assert group.type("客官过河两文钱", "小王").text == "该小李了（2/7）"
    assert "书生：我只有一文。" in group.send("left", user="小李").text
    group.now += 301
    assert "小王：1 句对上了 1 句" in group.type("/end", "路人").text


def test_a_show_in_a_group_is_not_taken_over(group):
    group.type("/dou", "小王")
    assert group.type("/rehearse", "路人").refused
    assert group.room.active_play == ""


def test_erasing_a_player_leaves_the_script_and_erasing_its_owner_does_not(group):
    offer = group.type(f"/rehearse {UMBRELLA}", "老师")
    group.press(offer, "甲", "小王")
    group.press(offer, "乙", "小李")
    group.dispatcher.commands.forget(group.room, "小王", keep_seat=False)
    assert "小王" not in group.room.model_dump_json()
    assert "该小李了（2/6）" in group.type("该谁了", "小李").text
    group.dispatcher.commands.forget(group.room, "老师", keep_seat=False)
    assert group.room == Room(traditional=False)


async def test_a_turn_does_not_write_the_script_again(table, redis):
    begin(table, script=long_script(400))
    await store_room(redis, "c", table.room)
    before = await (rooms := Rooms(redis)).load("c")
    table.room = before.working_copy()
    assert "4/400" in table.type("这是第2回，咱们接着往下说这一段书。").text
    assert 0 < len(str(rooms.save("c", "", before, table.room))) < 600


def test_a_stored_rehearsal_goes_on(table, root):
    table.room = Room.model_validate_json((root / "tests/samples/rehearsal-2.json").read_bytes())
    text = table.type("什么时候还").text
    assert text.startswith("甲：等它不漏了。")
    assert "第 2 句（提过词）" in text
