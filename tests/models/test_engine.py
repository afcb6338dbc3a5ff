"""The int8 engine, on the shipped network."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from random import Random

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from models.dialogue import Dialogue, alternate
from models.generator import LONGEST_GENERATED, Prompt, SamplingParams
from models.gpt.cache import KVCache
from models.gpt.layout import Span
from models.gpt.model import Model
from models.gpt.perplexity import perplexity
from models.gpt.record import SHIPPED
from models.gpt.sampling import nucleus
from models.gpt.training.examples import Examples
from models.gpt.training.network import load_network
from models.gpt.training.validation import validate
from models.gpt.vocabulary import UNKNOWN, WINDOW, Token
from models.gpt.window import context

LINES = [
    "我昨天买了一辆二手自行车。",
    "骑着怎么样？",
    "除了铃铛不响，哪儿都响。",
    "那倒省得按铃了。",
    "今天我就骑它上班去了。",
]
PARAMS = SamplingParams(8, 0.8, 0.9, 1)


@pytest.fixture(scope="module")
def model():
    return Model(SHIPPED, cache_megabytes=50)


def prompt(lines, role="peng", **options):
    return Prompt(alternate(lines, role), role, **options)


def scores(model, lines, replies, show=None):
    asked = prompt(lines, show=show or str(Random().random()))
    verdicts = [verdict["apt"] for verdict in model.verdicts(asked, replies)]
    return [*model.fluency(asked, replies), *verdicts]


def test_cached_and_uncached_outputs_agree(model):
    replies = ["没迟到吧？", "这车能上路吗？"]
    scores(model, LINES[:3], replies, "a show")
    for lines in (LINES, [*LINES[:4], "今天我就骑它买菜去了。"]):
        cached = scores(model, lines, replies, "a show")
        assert cached == pytest.approx(scores(model, lines, replies), abs=0.15)


def test_a_line_scores_the_same_when_sampled_as_when_read(model):
    samples = model.generate(prompt(LINES), PARAMS)
    assert len({sample.text for sample in samples}) == len(samples) > 3
    read = model.fluency(prompt(LINES), [sample.text for sample in samples])
    assert read == pytest.approx([sample.fluency for sample in samples], abs=0.1)


def test_int8_agrees_with_the_network_that_was_trained(model):
    script = alternate(LINES, "peng")
    examples = Examples(model.vocabulary, [Dialogue(script)])
    both_roles = [e for n in (0, 1) for group in examples.epoch(Random(0), number=n) for e in group]
    with torch.no_grad():
        exact = validate(load_network(SHIPPED), both_roles)["perplexity"]
    assert perplexity(model, [script]) == pytest.approx(exact, rel=0.04)


def test_chats_in_one_pass_do_not_hear_each_other(model):
    def work(lines):
        written = model.generate(prompt(lines), SamplingParams(1, 0.01, 1, 0))
        return [
            *scores(model, lines, ["这车不错。"]),
            model.labels(lines[0])[0]["statement"],
        ], written

    chats = [[line] for line in LINES] * 2
    with ThreadPoolExecutor(len(chats)) as threads:
        together = list(threads.map(work, chats))
    for lines, (batched, [written]) in zip(chats, together, strict=True):
        assert batched == pytest.approx(work(lines)[0], abs=0.15)
        assert [written.fluency] == pytest.approx(
            model.fluency(prompt(lines), [written.text]), abs=0.1
        )


def test_a_seed_repeats_a_draw(model):
    first, second = ([s.text for s in model.generate(prompt(LINES), PARAMS)] for _ in range(2))
    assert first == second


def test_it_says_no_character_that_training_hardly_saw(model):
    samples = model.generate(Prompt((), "dou"), SamplingParams(32, 2, 1, 0))
    assert samples
    assert set("".join(sample.text for sample in samples)) <= set(model.record.practised)


def test_it_makes_the_move_that_it_is_told_to(model):
    def questions(move):
        samples = model.generate(prompt(LINES[:3], move=move), SamplingParams(32, 0.8, 0.9, 0))
        return np.mean([sample.text.endswith("？") for sample in samples])

    assert questions("feed") > questions("punch") + 0.2


def test_it_prefers_an_answer_to_a_stray_line(model):
    answer, stray = model.verdicts(
        prompt(LINES[:1]), ["二手的，多少钱买的？", "那您这汤得多放盐。"]
    )
    assert answer["apt"] > stray["apt"] + 1


def test_it_retrieves_by_meaning(model):
    analysis = model.analyse(prompt(["最近枕头上天天一大把，发际线都往后退了"]))
    replies = [match.reply for match in model.replies.nearest("peng", analysis.query, "", 20)]
    assert any("头发" in reply.text + reply.answered for reply in replies)


def test_how_a_line_is_typed_does_not_change_what_the_model_reads(model):
    def read(line):
        return context(model.vocabulary, prompt([line]))

    assert read("我買了臺ＰＣ😀 真貴!") == read("我买了台PC真贵！")


def test_english_is_read_in_word_pieces(model):
    assert len(model.vocabulary.encode_words("I want to go home")) == 5


@given(st.lists(st.text(max_size=300), max_size=30), st.text(max_size=30))
def test_any_show_fits_the_window(model, lines, topic):
    spans = context(model.vocabulary, prompt(lines, "dou", topic=topic))
    ids = [token.id for span in spans for token in span.tokens]
    assert len(ids) + LONGEST_GENERATED["dou"] < WINDOW
    assert UNKNOWN not in ids


@pytest.mark.parametrize("role", ["dou", "peng"])
def test_the_window_slides_in_hops(model, role):
    lines = [f"这是第{n}句台词，不长不短。" for n in range(81)]
    windows = [context(model.vocabulary, prompt(lines[:n], role)) for n in range(41, 81, 2)]
    kept = [later[: len(earlier)] == earlier for earlier, later in pairwise(windows)]
    assert sum(kept) >= len(kept) // 2


def test_the_cache_drops_the_oldest_show_to_stay_in_bounds():
    cache, spans = KVCache(1), [Span([Token(5, 0)] * 4, True)]
    for show in "abc":
        cache.put(show, spans, np.zeros((1, 1, 1, 4, 30_000), np.float32))
    assert [cache.get(show, spans) is not None for show in "abc"] == [False, True, True]


def test_sampling_stays_in_the_nucleus():
    log_probs = np.log(np.array([0.1, 0.6, 0.25, *[0.001] * 50], np.float32))
    picks = nucleus(log_probs, 4000, SamplingParams(1, 1, 0.8, 0), np.random.default_rng(0))
    assert set(picks) == {1, 2}
    assert picks.count(1) / 4000 == pytest.approx(0.6 / 0.85, abs=0.03)
