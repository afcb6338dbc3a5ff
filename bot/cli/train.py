"""`crosstalk train`."""

import hashlib
import logging
import sys
from argparse import Namespace
from contextlib import redirect_stdout
from pathlib import Path

from bot.cli.corpus import c3_file
from bot.cli.settings import configured
from bot.config import home
from bot.safety.lexicon import Lexicon
from models.corpus.assemble import Split, load_everyday, load_scripts, prepare
from models.encoding import read_text
from models.errors import CrosstalkError
from persona import EVERYDAY
from persona.routine_files import bundled_routines

log = logging.getLogger(__name__)


def train(arguments: Namespace) -> None:
    out: Path = arguments.out or home() / "models" / arguments.what
    scripts, everyday = corpus(arguments)
    _claim(out, repr((arguments.what, arguments.base, arguments.scale, scripts, everyday)))
    with redirect_stdout(sys.stderr):
        if arguments.base and arguments.what == "generator":
            from models.hub.finetune import finetune

            finetune(arguments.base, [*scripts.train, *everyday.train], out, arguments.scale)
        else:
            _train_network(arguments, scripts, everyday, out)
    print(out)


def _train_network(arguments: Namespace, scripts: Split, everyday: Split, out: Path) -> None:
    from models.gpt.training.heard import read_comments
    from models.gpt.training.judged import read_judged
    from models.gpt.training.recipe import CLASSIFIER_LAYERS, Recipe
    from persona.teaching import material_of

    comments = read_comments(arguments.cold) if arguments.cold else []
    sources = scripts, everyday, comments, material_of(bundled_routines().values())
    if arguments.what == "generator":
        Recipe(*sources, out, arguments.scale).train_generator(read_judged())
    elif comments:
        Recipe(*sources, out, arguments.scale, CLASSIFIER_LAYERS).train_classifier()
    else:
        raise CrosstalkError("Name COLD's train.csv with --cold.")


def corpus(arguments: Namespace) -> tuple[Split, Split]:
    insults = configured(arguments).insults
    lexicon = Lexicon(insults.words, insults.allowed)
    paths = arguments.scripts or [c3_file("train_raw.zip"), c3_file("dev_raw.zip")]
    test = arguments.test or c3_file("test_filter_50x20.txt", required=not arguments.scripts)
    if arguments.test or test.exists():
        test_lines = read_text(test).splitlines()
    else:
        log.warning("No --test file, so `crosstalk eval` may find this model has seen its scripts.")
        test_lines = []
    for folder in arguments.everyday:
        if not any(folder.rglob("*.txt")):
            raise CrosstalkError(f"{folder} holds no .txt file of exchanges.")
    sources = (
        load_scripts(paths, arguments.encoding),
        load_everyday([EVERYDAY, *arguments.everyday]),
    )
    scripts, everyday = (prepare(s, test_lines, lambda t: bool(lexicon.reason(t))) for s in sources)
    return scripts, everyday


def _claim(out: Path, inputs: str) -> None:
    """Checkpoints resume only the run that wrote them."""
    stamp, digest = out / "checkpoints" / "inputs", hashlib.sha256(inputs.encode()).hexdigest()
    if stamp.exists() and stamp.read_text() != digest and len(list(stamp.parent.iterdir())) > 1:
        raise CrosstalkError(f"{out} holds a run on other data or options: choose another --out.")
    stamp.parent.mkdir(parents=True, exist_ok=True)
    stamp.write_text(digest)
