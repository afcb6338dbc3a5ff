import math
from random import Random

import pytest
import torch
from huggingface_hub import constants
from models.gpt.adapter import VERDICTS
from models.gpt.generator import GptGenerator
from models.training import trainer
from models.training.examples import Augment, Examples
from models.training.export import export
from models.training.network import Network, base_vocabulary
from models.training.rows import Tree, collate, pack

from models.dialogue import Dialogue, Turn, alternate
from models.gpt.perplexity import perplexity
from models.gpt.vocabulary import WINDOW

CPU = torch.device("cpu")
LINES = ["我昨天买了一辆自行车。", "骑着怎么样？", "哪儿都响。", "那倒省得按铃了。"]


@pytest.fixture(scope="module")
def vocabulary():
    return base_vocabulary()


def small(vocabulary):
    torch.manual_seed(0)
    return Network(vocabulary, layers=1)


def test_a_branch_reads_as_if_it_were_the_turn_itself(vocabulary):
    first, true, false = (vocabulary.turn(Turn("dou", text)) for text in LINES[:3])
    forked, straight, neighbour = Tree(), Tree(), Tree()
    neighbour.grow(true)
    for tree in (forked, straight):
        tree.grow(first)
    forked.branch(true)
    forked.branch(false, learn=True)
    forked.grow(false, learn=True)
    straight.grow(false, learn=True)
    loss, _ = trainer.losses(small(vocabulary), collate([[neighbour, forked], [straight]], 2, CPU))
    branch, trunk, alone = loss.detach().view(3, -1)
    assert torch.allclose(branch, alone, atol=1e-3)
    assert torch.allclose(trunk, alone, atol=1e-3)


def test_guests_and_false_turns_are_never_imitated(vocabulary, resources):
    dialogues = [d for d in resources.everyday if d.guest == "dou"][::20]
    trees = Examples(vocabulary, dialogues).epoch(Random(0), Augment(0.5, 0.5))
    assert all(sum(map(len, row)) <= WINDOW for row in pack(trees))
    assert {VERDICTS[which] for t in trees for _, which, value in t.verdicts if not value} == {
        "in_order",
        "belongs",
    }
    for tree in trees:
        assert all(tree.cells[at][1] == 1 and tree.cells[at][3] == 0 for at, _ in tree.targets)


def test_a_stopped_run_resumes_to_the_same_weights_and_can_be_served(
    vocabulary, tmp_path, monkeypatch
):
    monkeypatch.setattr(trainer, "_SAVE_SECONDS", 0)
    monkeypatch.setattr(trainer, "ROWS", 1)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    rows = [Examples(vocabulary, [Dialogue(alternate(LINES, "dou"))]).epoch(Random(0))] * 4
    whole, resumed = small(vocabulary), small(vocabulary)

    def loss():
        return trainer.losses(resumed, collate(rows[:1], 1, CPU))[0].mean()

    def stop_halfway(done):
        if done >= 0.5:
            raise KeyboardInterrupt
        return 0.01

    before = loss()
    trainer.Trainer(whole).fit(rows, lambda _: 0.01, tmp_path / "whole.pt")
    with pytest.raises(KeyboardInterrupt):
        trainer.Trainer(small(vocabulary)).fit(rows, stop_halfway, tmp_path / "run.pt")
    trainer.Trainer(resumed).fit(rows, lambda _: 0.01, tmp_path / "run.pt")
    assert loss() < before
    assert all(
        torch.allclose(w, resumed.trained()[name], atol=1e-5) for name, w in whole.trained().items()
    )

    export(resumed, vocabulary, "好啊。", rows, {}, tmp_path / "model")
    served = perplexity(GptGenerator(tmp_path / "model"), [alternate(LINES, "dou")])
    assert math.log(served) == pytest.approx(loss().item(), abs=0.2)


def test_train_makes_a_model_that_the_generator_setting_takes(crosstalk, tmp_path):
    (tmp_path / "mine.txt").write_text(
        "\n".join(f"{'甲乙'[i % 2]}：{x}" for i, x in enumerate(LINES))
    )
    cache = {
        "HF_HOME": str(constants.HF_HOME),
        "XDG_CACHE_HOME": str(tmp_path),
        "TORCHDYNAMO_DISABLE": "1",
    }
    trained = crosstalk(
        "train", "--scripts", "mine.txt", "--out", "model", "--scale", "0.0001", **cache
    )
    assert trained.stdout == "model\n", trained.stderr
    answered = crosstalk("reply", "--generator", "model", stdin='{"history": ["你好"]}', **cache)
    assert '"role": "peng"' in answered.stdout
