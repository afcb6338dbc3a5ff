"""`crosstalk eval`: one JSON line of scores for each system."""

import json
from argparse import Namespace
from collections.abc import Mapping
from random import Random

from tqdm import tqdm

from bot.chat.resources import Resources
from bot.cli.corpus import c3_file
from bot.cli.settings import configured
from bot.service.logs import redact
from bot.studies import c3, sheets
from models.dialogue import alternate, next_role
from models.errors import CrosstalkError
from models.gpt.model import Model
from models.gpt.perplexity import perplexity


def _show(system: str, scores: Mapping[str, float]) -> None:
    print(json.dumps({"system": system, **scores}, ensure_ascii=False), flush=True)


def evaluate(arguments: Namespace) -> None:
    config, rng = configured(arguments), Random(arguments.seed or 0)
    scripts = c3.read_test(arguments.test or c3_file("test_filter_50x20.txt"))[: arguments.limit]
    asked = c3.pairs(scripts)
    items = sheets.published(arguments.rated, scripts) if arguments.rated else []
    _show("parrot", c3.scores(asked, [pair.context[-1] for pair in asked]))
    if arguments.published:
        if not (files := sorted(arguments.published.glob("*.json"))):
            raise CrosstalkError(f"{arguments.published} holds no .json file of outputs.")
        for path in files:
            _show(path.stem, c3.published_scores(path, asked))
    if arguments.baselines_only:
        return

    performer, name = Resources(config).performer(scripted=False), redact(config.generator)
    outputs = c3.predict(performer, asked, rng)
    scores = {**c3.scores(asked, outputs), "unanswered": outputs.count("")}
    if isinstance(generator := performer.improviser.generator, Model):
        turns = [alternate(script, next_role(script)) for script in scripts]
        scores["perplexity"] = round(perplexity(generator, turns), 2)
    _show(name, scores)
    if arguments.sheets:
        for script in tqdm(scripts, "continuing"):
            prompt = script[: c3.PROMPT_LINES]
            lines = c3.carry_on(performer, prompt, c3.PROMPT_LINES, rng)
            said = tuple(line.text if line.source == "model" else "……" for line in lines)
            items.append(sheets.Continuation(name, tuple(prompt), said))
        sheets.write_sheets(items, arguments.sheets, rng)
