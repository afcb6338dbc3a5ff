"""`crosstalk write`: a large model writes a routine file, which then plays with no server."""

import sys
from argparse import Namespace
from itertools import count
from pathlib import Path
from random import Random

import yaml

from bot.chat.resources import Resources
from bot.cli.settings import configured
from bot.cli.topic import check_topic, given_topic
from bot.plays.crosstalk.routine_check import RoutineCheck
from models.errors import CrosstalkError, ModelError
from models.generator import Brief
from models.text import bare, simplified
from persona.routine import Routine

_ATTEMPTS = 3
_LONGEST_NAME = 40  # bytes, which leaves an id room for a number


def write(arguments: Namespace) -> None:
    topic, config, out = simplified(given_topic(arguments)), configured(arguments), arguments.out
    if not bare(topic):
        raise CrosstalkError("Name a topic, such as 养猫.")
    if out and out.exists():
        raise CrosstalkError(f"{out} exists: choose another --out, or delete it.")
    resources, rng = Resources(config), Random(arguments.seed)
    check_topic(topic, resources.listener, rng)
    routine = _written(resources, topic, rng)

    folders = config.personas.folders
    path = out or _unused((folders[0] if folders else Path()) / "routines", topic)
    path.parent.mkdir(parents=True, exist_ok=True)
    fields = routine.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    text = yaml.safe_dump(fields, allow_unicode=True, sort_keys=False, width=1000)
    path.write_text(f"# Written by a model.\n{text}", "utf-8")
    print(path)
    if path.resolve().parent not in [(folder / "routines").resolve() for folder in folders]:
        advice = "To play it, keep it in routines/ of a folder that personas.folders lists."
        print(advice, file=sys.stderr)


def _written(resources: Resources, topic: str, rng: Random) -> Routine:
    """One whose every beat passes the filters."""
    performer = resources.performer(plan=True)
    if performer.author is None:
        raise CrosstalkError(
            "Writing takes a large model: give --generator a server, a GGUF file or a chat model."
        )
    for _ in range(_ATTEMPTS):
        check = RoutineCheck(performer)
        try:
            routine = check.routine(performer.author.write(Brief(topic, "file"), rng), topic)
        except ModelError as error:
            if error.outage:
                raise
            failure = error
        else:
            if not check.faults:
                return routine
            failure = ModelError("the filters refused a beat", ", ".join(check.faults))
    raise failure


def _unused(folder: Path, topic: str) -> Path:
    name = bare(topic).encode()[:_LONGEST_NAME].decode(errors="ignore")
    paths = (folder / f"{name}{f'-{n}' * (n > 1)}.yaml" for n in count(1))
    return next(path for path in paths if not path.exists())
