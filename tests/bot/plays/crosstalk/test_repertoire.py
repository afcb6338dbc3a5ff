"""Choosing and performing routines, with a stand-in for the network."""

from random import Random

import pytest

from bot.chat.dispatcher import Dispatcher
from bot.config import Config
from models.errors import CrosstalkError
from persona.stock import load_stock
from tests.support.network import NoNetwork
from tests.support.processes import MARKOV
from tests.support.table import Table

STOCK = load_stock()
PARROT = """
title: 学舌
tellers: [xiaoman]
topics: [学舌鹦哥, 鹦哥儿]
beats:
- {say: 我养了一只绿毛鹦哥。, again: 家里添了只会学话的鸟。, expects: 会说话吗？}
- {say: 它头一句学的是外卖到了。, again: 张嘴先喊取餐。, expects: 跟谁学的？, third: 准是跟骑手。}
- {say: 我一天白跑八趟门口。, again: 门槛都让我踩平了。}
- {say: 后来真来了人我也不开。, again: 再敲门我就装睡。}
- say: 结果是它自己点的小米。
  again: 订单上写着二斤谷子。
  fork: {guesses: [是它自己点的吧], say: 它不点外卖，它接单。, expects: 还挣上钱了！}
"""


def table_with(folder, files, group=False):
    (folder / "routines").mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / "routines" / name).write_text(text, "gbk" if name.endswith("txt") else "utf-8")
    return Table(Dispatcher(Config(**MARKOV, personas={"folders": [folder]}), NoNetwork()), group)


@pytest.fixture
def table(tmp_path):
    return table_with(tmp_path, {"parrot.yaml": PARROT})


def play(table, *lines):
    return [table.type(line) for line in lines][-1]


def labels(reply):
    return [button.label for row in reply.buttons for button in row]


def test_a_request_for_a_topic_makes_the_bot_lead(table):
    reply = play(table, "来段学舌鹦哥的")
    assert (reply.notice, table.room.show.plan.name) == ("您是捧哏。", "parrot")


def test_a_dou_who_names_a_topic_keeps_the_part_and_is_offered_the_other(table):
    reply = play(table, "我昨天去钓鱼了", "来段学舌鹦哥的")
    assert (reply.lines[-1].role, table.room.show.part_of("甲")) == ("peng", "dou")
    table.press(reply, "我来捧哏")
    assert (table.room.show.part_of("甲"), table.room.show.plan.name) == ("peng", "parrot")


@pytest.mark.parametrize("line", ["我不想听这个，换一个", "给我讲个笑话"])
def test_a_request_for_another_gets_another(table, line):
    assert play(table, "/peng 学舌鹦哥", line).lines[0].beat == 0
    assert table.room.show.plan.name not in ("", "parrot")


def test_stop_swap_the_programme_and_games_in_plain_words(table):
    assert "节目单" in play(table, "/peng", "你会哪些段子").notice
    assert "想玩哪个" in table.type("玩个游戏").notice
    assert table.type("咱俩换换").notice == "您是逗哏。"
    table.type("今天就到这")
    assert table.room.show.ended


def test_two_people_are_not_taken_to_be_asking_the_bot(markov_dispatcher):
    group = Table(markov_dispatcher, group=True)
    group.type("/dou")
    group.type("/peng", "乙")
    group.type("今天就到这")
    assert (group.room.show.ended, group.texts) == (False, ["今天就到这"])


def test_declined_offers_are_a_no(table):
    offers = labels(table.type("/topic 拓扑绝缘体"))
    reply = table.type("都不要")
    assert (table.room.show.plan, reply.lines[0].aside) == (None, True)
    assert labels(reply) != offers


def test_retry_gives_the_other_wording_and_never_skips_the_beat(table):
    play(table, "/peng 学舌鹦哥", "哈哈")
    assert table.type("/retry").lines[0].text.endswith("张嘴先喊取餐。")
    line = table.type("/retry").lines[0]
    assert (line.beat, line.text.startswith(STOCK.no_other_wording)) == (1, True)


def test_a_guessed_ending_is_changed_and_nothing_steps_on_it(table):
    reply = play(table, "/peng 学舌鹦哥", "该不会是它自己点的吧")
    assert reply.lines[0].text.startswith(STOCK.guess)
    reply = play(table, "然后呢", "然后呢", "这就完了？")
    assert reply.lines[0].text == "它不点外卖，它接单。"
    assert table.type("/hint").suggestions[0] == "还挣上钱了！"


def test_a_routine_is_used_up_only_once_heard_and_can_be_replayed(table):
    play(table, "/peng 学舌鹦哥", "然后呢")
    assert table.room.played == []
    play(table, "然后呢", "然后呢")
    assert table.room.played == ["parrot"]
    for _ in range(2):
        line = table.type("/topic 鹦哥儿").lines[0]
        assert line.text.startswith(STOCK.replay)
        assert line.text.endswith("家里添了只会学话的鸟。")


def test_no_routine_comes_twice_until_all_have_been_heard(table):
    repertoire, played, rng = table.dispatcher.resources.repertoire, [], Random(0)
    names = []
    for _ in range(len(repertoire.routines) + 1):
        names.append(repertoire.choose("", played, rng))
        repertoire.note_heard(names[-1], played)
    assert set(names[:-1]) == repertoire.routines.keys()
    assert names[-1] != names[-2]


def test_a_piece_fits_its_teller_or_is_said_to_be_borrowed(table):
    assert "小满" in table.type("/peng 学舌鹦哥").lines[0].text
    repertoire = table.dispatcher.resources.repertoire
    for seed in range(30):
        assert repertoire.routines[repertoire.choose("", [], Random(seed), "mahua")].suits("mahua")
        assert (
            repertoire.routines[repertoire.choose("", [], Random(seed), form="solo")].form == "solo"
        )


def test_the_programme_reaches_every_routine_and_ticks_the_heard(table):
    def names(reply):
        for button in (button for row in reply.buttons for button in row):
            if button.kind == "play":
                yield button.text
            elif button.text:
                yield from names(table.send("list", button.text))

    assert sorted(names(table.type("/list"))) == sorted(
        table.dispatcher.resources.repertoire.routines
    )
    table.type("/dou")
    assert table.press(table.type("/list 其他"), "学舌").lines[0].beat == 0
    play(table, "然后呢", "然后呢", "然后呢")
    assert "✓ 学舌" in labels(table.type("/list 其他"))


def test_the_programme_takes_no_seat_from_another(tmp_path):
    group = table_with(tmp_path, {"parrot.yaml": PARROT}, group=True)
    group.type("/dou")
    assert "管理员" in group.send("play", "parrot", "乙").notice
    assert "甲" in group.send("play", "parrot", "乙", admin=True).notice
    assert group.room.show.plan is None


def test_the_curtain_names_the_pengs_best_line_and_offers_an_encore(table):
    reply = play(table, "/peng 学舌鹦哥", "然后呢", "它这是拿您遛着玩呢", "哈哈", "哈哈", "哈哈")
    assert "它这是拿您遛着玩呢" in reply.cue
    assert table.press(reply, "返个场").lines[0].beat == 0


def test_a_name_is_called_back_until_it_is_forgotten(table):
    assert "阿桃" in play(table, "/peng 学舌鹦哥", "叫我阿桃").lines[0].text
    assert "阿桃" in table.type("/end").lines[-1].text
    assert "阿桃" in table.type("/peng").lines[0].text
    table.room.forget("甲")
    assert "阿桃" not in table.room.model_dump_json()


def test_a_person_who_says_a_routine_gets_its_replies_and_its_next_line(table):
    line = table.type("我养了一只绿毛鹦哥").lines[0]
    assert (line.text, line.source) == ("会说话吗？", "routine")
    assert table.type("/hint").suggestions[0] == "它头一句学的是外卖到了。"


def test_a_short_routine_ends_and_only_a_group_hears_its_third_voice(tmp_path, table):
    assert table.type("/script 学舌鹦哥").notice.count("逗：") == 6
    assert "骑手" not in table.type("/script 学舌鹦哥").notice
    group = table_with(tmp_path, {}, group=True)
    assert "腻：准是跟骑手。" in group.type("/script 学舌鹦哥").notice


def test_a_text_file_is_a_routine(tmp_path):
    script = "乙：您来啦。\n甲：我昨天修了把伞。\n乙：修好了？\n甲：修好了，雨停了。\n"
    table = table_with(tmp_path, {"修油纸伞.txt": script})
    assert table.type("/peng 修油纸伞").lines[0].text.endswith("我昨天修了把伞。")
    with pytest.raises(CrosstalkError, match=r"空.txt: no dialogue"):
        table_with(tmp_path, {"空.txt": "没有对话"})


def test_a_blocked_beat_is_named_at_the_start(tmp_path, caplog):
    table_with(tmp_path, {"rude.yaml": PARROT.replace("我一天白跑八趟门口", "你这个大混蛋")})
    assert "Routine rude, beat 3" in caplog.text


def test_a_first_show_has_no_earlier_transcript(table):
    assert "没有更早" in play(table, "/peng 学舌鹦哥", "/end", "/transcript previous").notice
