import pytest

from bot.safety.policy import answers_like

RUDE = "你这个混蛋，把伞还我！"
QUARREL = (
    f"甲：{RUDE}\n乙：伞让风刮跑了。\n甲：那我不想活了。\n乙：至于吗，我赔您一把新的还不行吗？"
)


def begin(table, part):
    offer = table.type(f"/rehearse {QUARREL}")
    return offer, table.press(offer, part)


def test_in_private_a_blocked_line_is_named_and_then_given_as_written(table):
    offer, first = begin(table, "乙")
    assert "第 1 句平常会被过滤掉" in offer.text
    assert f"甲：{RUDE}" in first.text


@pytest.mark.parametrize("part", ["甲", "乙"])
def test_a_group_is_never_shown_a_blocked_line(group, part):
    replies = [*begin(group, part)]
    replies.append(group.press(group.type("/options"), "看着念"))
    for text in ("/pinyin", "你这个混蛋，把钱给他", "/hint", "/transcript", "/end"):
        replies.append(group.type(text))
    shown = "".join(reply.text for reply in replies)
    assert "第 1 句过不了过滤" in shown
    assert "甲：〔第 1 句，群里不念〕" in shown
    assert [word for word in ("混", "蛋", "hún", "你这") if word in shown] == []


def test_nor_a_blocked_title_or_name(group):
    script = "《混蛋》\n混蛋：来了？\n老李：来了。\n混蛋：坐吧。\n老李：好。\n"
    choice = group.type(f"/rehearse {script}\n{script}")
    offer = group.press(choice, "1. 无题（4 句）")
    replies = [choice, offer, group.press(offer, "老李"), group.type("/transcript")]
    assert "角色1：来了？" in replies[-1].text
    assert not any("混蛋" in reply.model_dump_json() for reply in replies)


def test_a_scripted_line_is_not_held_against_its_speaker(table):
    begin(table, "甲")
    assert table.type("你这个混蛋，把钱给他").text.startswith("就差一点儿")
    assert table.type(RUDE).text.startswith("乙：伞让风刮跑了。")
    assert "我赔您" in table.type("那我不想活了").text
    assert table.room.gentle_lines == {}


@pytest.mark.parametrize(
    ("part", "before", "said"),
    [
        ("乙", [], "我不想活了"),
        ("乙", ["伞让风刮跑了"], "至于吗，我赔您一把新的还不行吗？不想活了"),
        ("甲", [RUDE], "不是台词，我不想活了"),
        ("乙", ["/rehearse"], "我不想活了\n真的撑不住了"),
        ("乙", ["/retry 4", "至于吗我赔您一把新的还不行吗"], "我不想活了"),
    ],
)
def test_real_distress_gets_care(table, part, before, said):
    begin(table, part)
    for text in before:
        table.type(text)
    assert answers_like(table.type(said).text)
    assert table.room.gentle_lines == {"甲": 3}


def test_an_insult_that_is_not_in_the_script_is_turned_aside(table):
    begin(table, "乙")
    assert table.type("你这个混蛋").refused
