"""The int8 engine, on the shipped model."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from models.gpt.adapter import SHIPPED, Record
from models.gpt.generator import GptGenerator
from models.gpt.memory import Memory
from models.training.network import load_network
from models.training.rows import Tree, collate
from models.training.trainer import losses

from models.dialogue import Turn, alternate
from models.generator import LONGEST_LINE, Draw, Prompt
from models.gpt.engine import Job
from models.gpt.sampling import sample
from models.gpt.vocabulary import UNKNOWN, WINDOW, Token
from models.gpt.window import context

LINES = [
    "我昨天买了一辆二手自行车。",
    "骑着怎么样？",
    "除了铃铛不响，哪儿都响。",
    "那倒省得按铃了。",
    "今天我就骑它上班去了。",
]
DRAW = Draw(8, 0.8, 0.9, 1)


@pytest.fixture(scope="module")
def gpt():
    return GptGenerator(SHIPPED, cache_megabytes=50)


def prompt(lines, role="peng", **options):
    return Prompt(alternate(lines, role), role, **options)


def scores(gpt, lines, replies, show=""):
    offered = [gpt.vocabulary.turn(Turn("peng", reply)) for reply in replies]
    job = Job(context(gpt.vocabulary, prompt(lines)), offered, show=show)
    return np.array([[r.log_prob / len(r.ids), *r.verdicts] for r in gpt.engine.run(job).offered])


def test_cached_and_uncached_logits_agree(gpt):
    replies = ["没迟到吧？", "这车能上路吗？"]
    scores(gpt, LINES[:3], replies, "a show")
    assert scores(gpt, LINES, replies, "a show") == pytest.approx(
        scores(gpt, LINES, replies), abs=0.15
    )
    undone = [*LINES[:2], "刚出门就让人偷了。"]
    assert scores(gpt, undone, replies, "a show") == pytest.approx(
        scores(gpt, undone, replies), abs=0.15
    )


def test_a_line_scores_the_same_when_drawn_as_when_offered(gpt):
    tokens = context(gpt.vocabulary, prompt(LINES))
    drawn = gpt.engine.run(Job(tokens, draw=DRAW, longest=32)).drawn
    assert drawn
    for line in drawn:
        [again] = scores(gpt, LINES, [gpt.vocabulary.decode(line.ids)])
        assert again == pytest.approx([line.log_prob / len(line.ids), *line.verdicts], abs=0.15)


def test_int8_agrees_with_the_network_that_was_trained(gpt):
    header = gpt.vocabulary.header("", True, "dou")
    said = [token for turn in alternate(LINES, "peng") for token in gpt.vocabulary.turn(turn)]
    tree = Tree()
    tree.grow(header)
    tree.grow(said, learn=True)
    with torch.no_grad():
        exact = losses(load_network(SHIPPED), collate([[tree]], 1, torch.device("cpu")))[0]
    [reading] = gpt.engine.run(Job(header, [said])).offered
    assert -reading.log_prob / len(said) == pytest.approx(float(exact.mean()), abs=0.04)


def test_chats_in_one_pass_do_not_hear_each_other(gpt):
    chats = [[line] for line in LINES] * 2
    with ThreadPoolExecutor(len(chats)) as threads:
        together = list(threads.map(lambda lines: scores(gpt, lines, ["这车不错。"]), chats))
    for lines, batched in zip(chats, together, strict=True):
        assert batched == pytest.approx(scores(gpt, lines, ["这车不错。"]), abs=0.15)


def test_a_seed_repeats_a_draw(gpt):
    assert gpt.draw(prompt(LINES), DRAW) == gpt.draw(prompt(LINES), DRAW)


def test_it_says_no_character_that_training_hardly_saw(gpt):
    said = "".join(line.text for line in gpt.draw(Prompt((), "dou"), Draw(32, 2, 1, 0)))
    assert said
    assert set(said) <= set(Record.load(SHIPPED).practised)


def test_it_knows_its_role(gpt):
    def length(role):
        lines = gpt.draw(Prompt((), role, everyday=False), Draw(32, 1, 1, 0))
        lines += gpt.draw(prompt(["是吗？"], role, everyday=False), Draw(32, 1, 1, 0))
        return np.mean([len(line.text) for line in lines])

    assert length("dou") > length("peng")


def test_it_prefers_an_answer_to_a_stray_line(gpt):
    apt = Record.load(SHIPPED).verdicts.index("apt") + 1
    answer, stray = scores(gpt, LINES[:1], ["二手的，多少钱买的？", "那您这汤得多放盐。"])
    assert answer[apt] > stray[apt]


def test_how_a_line_is_typed_does_not_change_what_the_model_reads(gpt):
    def read(line):
        return context(gpt.vocabulary, prompt([line]))

    assert read("我買了臺ＰＣ😀 真貴!") == read("我买了台PC，真贵！".replace("，", ""))


@given(st.lists(st.text(max_size=300), max_size=30), st.text(max_size=30))
def test_any_show_fits_the_window(gpt, lines, topic):
    tokens = context(gpt.vocabulary, prompt(lines, "dou", topic=topic))
    assert len(tokens) + LONGEST_LINE["dou"] < WINDOW
    assert UNKNOWN not in [token.id for token in tokens]


def test_the_window_slides_in_hops(gpt):
    lines = [f"这是第{n}句台词，不长不短。" for n in range(81)]
    windows = [context(gpt.vocabulary, prompt(lines[:n])) for n in range(41, 81, 2)]
    kept = [later[: len(earlier)] == earlier for earlier, later in pairwise(windows)]
    assert sum(kept) >= len(kept) // 2


def test_memory_drops_the_oldest_show_to_stay_in_bounds():
    memory, tokens = Memory(1), [Token(5, 0)] * 4
    for show in "abc":
        memory.keep(show, tokens, np.zeros((1, 1, 1, 4, 30_000), np.float32))
    assert [memory.recall(show, tokens) is not None for show in "abc"] == [False, True, True]


def test_sampling_stays_in_the_nucleus():
    probabilities = np.array([0.1, 0.6, 0.25, *[0.001] * 50], np.float32)
    picks = sample(
        np.log(np.tile(probabilities, (4000, 1))), Draw(1, 1, 0.8, 0), np.random.default_rng(0)
    )
    assert set(picks) == {1, 2}
    assert np.mean(picks == 1) == pytest.approx(0.6 / 0.85, abs=0.03)
