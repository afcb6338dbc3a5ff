import json
from itertools import chain
from random import Random

import pytest
import torch
from huggingface_hub import constants

from benchmarks.hearing import written
from models.corpus.everyday import read_everyday
from models.dialogue import Dialogue, Turn, alternate
from models.gpt.layout import Span
from models.gpt.model import Model
from models.gpt.perplexity import perplexity
from models.gpt.training import rows, trainer
from models.gpt.training.examples import Examples, Shares
from models.gpt.training.export import export
from models.gpt.training.heard import read_written
from models.gpt.training.network import Network, base_vocabulary
from models.gpt.training.rows import ROW_WIDTH, Example, collate, pack
from models.gpt.training.validation import validate
from models.gpt.vocabulary import BLANK, MASKS
from models.text import bare
from persona import EVERYDAY

LINES = ["我昨天买了一辆自行车。", "骑着怎么样？", "哪儿都响。", "那倒省得按铃了。"]


@pytest.fixture(scope="module")
def vocabulary():
    return base_vocabulary()


@pytest.fixture(scope="module")
def exchanges():
    return read_everyday(EVERYDAY)


def small(vocabulary):
    torch.manual_seed(0)
    return Network(vocabulary, layers=2)


def test_a_mask_sees_only_what_came_before_it(vocabulary):
    def states(reply, with_branch):
        example = Example()
        example.extend(Span(vocabulary.turn(Turn("dou", LINES[0])), True))
        if with_branch:
            example.candidate(vocabulary.turn(Turn("peng", LINES[3])))
        said = example.extend(Span(vocabulary.turn(Turn("peng", reply)), False))
        masks = example.masks(said, MASKS[None], 1)
        return network(*collate([[example]], network.device).inputs)[list(masks)].detach()

    network = small(vocabulary)
    one, other = states("骑着怎么样？", False), states("骑着不累吗？", True)
    assert torch.allclose(one[:3], other[:3], atol=1e-3)
    assert not torch.allclose(one[3], other[3], atol=1e-2)


def test_guests_are_never_imitated_and_every_task_is_taught(vocabulary, exchanges):
    guests = [d for d in exchanges if d.guest == "dou"][::40]
    groups = Examples(vocabulary, guests).epoch(Random(0), Shares(0.5, 0.5, 0.5, 0.5, 0.5))
    examples = list(chain.from_iterable(groups))
    assert all(sum(map(len, row)) <= ROW_WIDTH for row in pack(examples))
    for task in ("flags", "choices", "pairs"):
        assert any(getattr(example, task) for example in examples)
    asked = [example.cells[at] for example in examples for at, _ in example.tokens]
    assert {cell.segment for cell in asked} == {1}
    assert {cell.id for cell in asked} == {BLANK, *MASKS.values()}


def test_no_line_of_a_test_set_is_labelled_for_training():
    trained = {bare(text) for text, _ in read_written()}
    tested = [text for lines in written("test").values() for text in lines]
    assert len(tested) > 1000
    assert [text for text in tested if bare(text) and bare(text) in trained] == []


def test_a_stopped_run_resumes_to_the_same_weights_and_can_be_served(
    vocabulary, tmp_path, monkeypatch
):
    monkeypatch.setattr(trainer, "_SAVE_SECONDS", 0)
    monkeypatch.setattr(rows, "ROWS", 1)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    script = alternate(LINES, "dou")
    examples = Examples(vocabulary, [Dialogue(script)])
    both_roles = [e for n in (0, 1) for group in examples.epoch(Random(0), number=n) for e in group]
    whole, resumed, steps = small(vocabulary), small(vocabulary), []

    def fit(network, folder, before_step=steps.append):
        trainer.Trainer(network, tmp_path / folder).fit(
            "s", [both_roles] * 4, lambda _: 0.01, before_step
        )

    def stop_halfway(step):
        if step == 2:
            raise KeyboardInterrupt

    before = validate(resumed, both_roles)["perplexity"]
    fit(whole, "whole")
    with pytest.raises(KeyboardInterrupt):
        fit(small(vocabulary), "run", stop_halfway)
    fit(resumed, "run")
    after = validate(resumed, both_roles)["perplexity"]
    assert (steps, after < before) == ([0, 1, 2, 3, 2, 3], True)
    for name, weight in whole.trained().items():
        assert torch.allclose(weight, resumed.trained()[name], atol=1e-5)

    export(resumed, vocabulary, "好啊。", both_roles, {}, tmp_path / "model")
    assert perplexity(Model(tmp_path / "model"), [script]) == pytest.approx(after, rel=0.2)


@pytest.fixture
def train(crosstalk, tmp_path):
    script = "\n".join(f"{'甲乙'[i % 2]}：{line}" for i, line in enumerate(LINES))
    (tmp_path / "mine.txt").write_text(script)
    variables = {"HF_HOME": str(constants.HF_HOME), "XDG_CACHE_HOME": str(tmp_path)}

    def run(*arguments):
        options = ("--scripts", "mine.txt", "--out", "model", "--scale", "0.0001")
        trained = crosstalk("train", *arguments, *options, TORCHDYNAMO_DISABLE="1", **variables)
        assert trained.stdout == "model\n", trained.stderr
        return variables

    return run


def test_train_makes_a_model_that_the_generator_setting_takes(crosstalk, train):
    request = json.dumps({"history": ["我昨天去钓鱼了"]})
    answered = crosstalk("reply", "--generator", "model", stdin=request, **train())
    assert (json.loads(answered.stdout)["role"], answered.stderr.count("failed")) == ("peng", 0)


def test_train_makes_a_classifier_that_the_insults_setting_takes(crosstalk, train, tmp_path):
    (tmp_path / "cold.csv").write_text("label,TEXT\n1,你这个废物\n0,今天天气不错\n")
    variables = train("insults", "--cold", "cold.csv")
    (tmp_path / "config.yaml").write_text("insults: {classifier: model}")
    checked = crosstalk("moderate", stdin="你这个混蛋\n今天天气不错\n", **variables)
    assert [json.loads(row)["blocked"] for row in checked.stdout.splitlines()] == [True, False]
