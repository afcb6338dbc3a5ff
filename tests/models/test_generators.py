"""What every generator promises, and what is particular to each."""

import asyncio
from random import Random

import pytest
import sentencepiece
import torch
from transformers import T5Config, T5ForConditionalGeneration

from bot.chat.show import Line, Show
from models.dialogue import Dialogue, alternate
from models.errors import CrosstalkError
from models.generator import LONGEST_GENERATED, Prompt, SamplingParams
from models.gpt.perplexity import perplexity
from models.hub.finetune import finetune
from models.hub.generator import HubGenerator, HubModel
from models.loading import Models
from models.markov import MarkovGenerator
from persona import EVERYDAY
from tests.support.providers import refusal

LINES = ["我昨天买了一辆自行车。", "骑着怎么样？", "哪儿都响。", "那倒省得按铃了。"]
PROMPT = Prompt(alternate(LINES[:3], "peng"), "peng", name="老锅")
PARAMS = SamplingParams(4, 0.8, 0.9, 0)


def test_markov_says_only_what_its_scripts_allow():
    chain = MarkovGenerator([Dialogue(alternate(LINES, "dou"))])
    assert {line.text for line in chain.generate(PROMPT, PARAMS)} <= set(LINES[1::2])
    assert chain.generate(PROMPT, PARAMS)


def show_of(line):
    return Show(lines=[Line(role="dou", text=line)])


async def test_the_bundled_network_answers_when_the_server_does_not(server, resources):
    server.answers = [refusal("no such model", 404)]
    speak = resources.performer(server.url + "#named").speak
    standing_in = await asyncio.to_thread(speak, show_of(LINES[2]), "peng", Random(0))
    assert standing_in.line.source == "stand-in"
    assert {"model", "everyday"} <= {candidate.source for candidate in standing_in.candidates}
    assert server.asked.count("→") == 3  # written exchanges, as examples


@pytest.fixture(params=["bundled", "format 1", "markov", "server", "transformers"])
def generator(request, root, server):
    names = {
        "format 1": str(root / "tests" / "samples" / "generator-1"),
        "server": server.url,
        "transformers": "HuggingFaceTB/SmolLM2-135M-Instruct",
    }
    return Models(EVERYDAY, 20, 0).generator(names.get(request.param, request.param))


async def test_the_contract_of_every_generator(generator):
    """Some lines and not too many, each different and a single turn, and the same for a seed."""
    samples, again = [await asyncio.to_thread(generator.generate, PROMPT, PARAMS) for _ in range(2)]
    texts = [sample.text for sample in samples]
    assert texts == [sample.text for sample in again]
    assert 0 < len(set(texts)) == len(texts) <= PARAMS.count
    for text in texts:
        assert 0 < len(text) <= 2 * LONGEST_GENERATED["peng"]
        assert (text.splitlines(), text.startswith(("捧哏", "逗哏"))) == ([text], False)


def test_a_generator_of_format_1_writes_as_it_did_and_is_ranked_by_the_bundled_one(resources, root):
    performer = resources.performer(str(root / "tests" / "samples" / "generator-1"))
    script = alternate(
        ["我昨天买了一辆二手自行车。", "骑着怎么样？", "除了铃铛不响，哪儿都响。"], "peng"
    )
    assert perplexity(performer.improviser.generator, [script]) == pytest.approx(15.5, abs=0.5)
    written = performer.speak(show_of(LINES[0]), "peng", Random(0)).candidates
    assert any(c.source == "model" and {"fluency", "apt"} <= c.signals.keys() for c in written)


def test_a_t5_folder_with_only_a_sentencepiece_model(tmp_path):
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(LINES),
        model_prefix=str(tmp_path / "spiece"),
        vocab_size=64,
        hard_vocab_limit=False,
        **{"pad_id": 0, "eos_id": 1, "unk_id": 2, "bos_id": -1},
    )
    config = T5Config(vocab_size=200, d_model=8, d_kv=4, d_ff=8, num_layers=1, num_heads=2)
    T5ForConditionalGeneration(config).save_pretrained(tmp_path)
    model = HubModel(str(tmp_path))
    assert model.seq2seq
    assert model.tokenizer.decode(model.encode(LINES[0])) == LINES[0]


def test_a_model_that_is_not_there(tmp_path):
    with pytest.raises(CrosstalkError, match="Could not load the generator"):
        HubGenerator(str(tmp_path))


@pytest.mark.parametrize(
    ("name", "chats", "seq2seq"),
    [
        ("HuggingFaceTB/SmolLM2-135M-Instruct", True, False),
        ("distilbert/distilgpt2", False, False),
        ("google-t5/t5-small", False, True),
    ],
)
def test_transformers_models_fine_tune_and_generate(name, chats, seq2seq, tmp_path):
    finetune(name, [Dialogue(alternate(LINES, "dou"))], tmp_path, scale=0.25)
    tuned, base = HubModel(str(tmp_path)), HubModel(name, torch.float32)
    assert (tuned.chats, tuned.seq2seq) == (chats, seq2seq)
    assert any(
        not a.equal(b)
        for a, b in zip(tuned.network.parameters(), base.network.parameters(), strict=True)
    )
    lines = HubGenerator(str(tmp_path)).generate(PROMPT, SamplingParams(2, 0.8, 0.9, 0))
    assert seq2seq or lines  # this T5 has no Chinese characters to write with
    assert all("\n" not in line.text and line.fluency <= 0 for line in lines)
