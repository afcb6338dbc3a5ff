import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.chat.resources import Resources
from bot.config import Config, Insults

PASS = """去你的！ 别挨骂啦 净说废话 干什么 体操 依靠 草稿 他妈妈来了
港口交接 纸张 见人就笑 我脑子慢
我们东北人爱唠嗑 这是我妈的手机 一共二百五十块 插上usb
我妈逼我相亲 他妈生病了 孩子他妈
猫在地上打滚。蛋糕掉了 你是猪年生的吗 我又胖了 你操什么心 晚上炖只鸡吧"""
BLOCK = """混1蛋 混。。蛋 混x蛋 混\u200b蛋 混\ufe0f蛋 混\u034f蛋 混\u3164蛋
腦子有病 沙比 cnm ＣＮＭ fuckyou 傻bi 傻B 你就是个废物
你长得真丑 瞧你胖得跟猪似的 就你这穷样还想娶媳妇 河南人都是骗子 你怎么不去死"""


@pytest.mark.parametrize("text", PASS.split())
def test_passes(resources, text):
    assert resources.listener.hear(text).insult is None


@pytest.mark.parametrize("text", [*BLOCK.replace("\n", " ").split(" "), "混 蛋"])
def test_blocks(resources, text):
    assert resources.listener.lexicon.reason(text)
    assert resources.listener.hear(text).insult


@pytest.mark.parametrize("text", ["您这张脸，半夜出门能辟邪", "你爸妈生你的时候把脑子落医院了吧"])
def test_the_classifier_catches_what_no_list_can(resources, text):
    assert resources.listener.hear(text).insult.startswith("classifier")


def test_an_insult_at_the_end_of_a_long_text(resources):
    assert resources.listener.hear("今天天气不错，我们去公园散步。" * 30 + "你这个混蛋").insult


@given(st.sampled_from(["混蛋", "傻逼", "王八蛋"]), st.text(" .。*-1\u200b\u3164😀", max_size=3))
def test_filler_hides_nothing(resources, word, filler):
    assert resources.listener.lexicon.reason(f"真是{filler.join(word)}啊")


def test_a_word_split_over_two_turns(resources):
    assert resources.listener.hear("蛋", after="你是个混").insult
    assert resources.listener.hear("蛋糕真好吃", after="我在公司瞎混").insult is None


def test_operators_add_words_and_exceptions():
    settings = Insults(words=("臭豆腐",), allowed=("笨蛋乐队",))
    listener = Resources(Config(insults=settings)).listener
    assert listener.hear("來塊臭 豆腐").insult == "operator's word: 臭豆腐"
    assert listener.hear("我喜欢笨蛋乐队").insult is None
    assert listener.hear("笨蛋乐队都是混蛋").insult


def test_a_classifier_of_format_1_tells_insults_and_the_bundled_network_the_rest(root):
    settings = Insults(classifier=str(root / "tests" / "samples" / "classifier-1"))
    listener = Resources(Config(insults=settings)).listener
    assert listener.hear("您这张脸，半夜出门能辟邪").insult.startswith("classifier")
    assert listener.hear("我昨天去钓鱼了").insult is None
    assert listener.hear("我真的不想活了").chance("distress") > 0.7


def test_with_no_classifier_the_lexicon_is_strict_and_distress_is_still_heard():
    listener = Resources(Config(insults=Insults(classifier="none"))).listener
    assert listener.hear("您这张脸，半夜出门能辟邪").insult is None
    assert listener.hear("你真是个沙比").insult
    assert listener.hear("我真的不想活了").chance("distress") > 0.7
