"""The command line. It imports nothing heavy, so that --help is instant."""

import codecs
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any


def _encoding(name: str) -> str:
    try:
        return codecs.lookup(name).name
    except LookupError:
        raise ArgumentTypeError(f"unknown encoding {name}") from None


def _positive(text: str) -> float:
    if not 0 < float(text) < float("inf"):
        raise ArgumentTypeError("should be more than 0")
    return float(text)


def _command(group: Any, name: str, run: str, what: str, performs: bool = False) -> ArgumentParser:
    command: ArgumentParser = group.add_parser(name, help=what, description=what)
    command.set_defaults(run=run)
    command.add_argument("--config", type=Path, default=SUPPRESS, help="the settings file")
    if performs:
        command.add_argument("--generator", help="overrides the `generator` setting")
    return command


def _seeded(command: ArgumentParser) -> ArgumentParser:
    command.add_argument("--seed", type=int, help="makes the output repeatable")
    return command


def parser() -> ArgumentParser:
    top = ArgumentParser("crosstalk", description="A partner for Chinese crosstalk (相声).")
    top.add_argument("--config", type=Path, help="the settings file (default: ./config.yaml)")
    top.set_defaults(generator=None)
    commands = top.add_subparsers(required=True, metavar="COMMAND")
    _add_playing(commands)
    _add_tools(commands)
    _add_corpus(commands)
    _add_training(commands)
    return top


def _add_playing(commands: Any) -> None:
    serve = _command(commands, "serve", "services:serve", "Run the Telegram bot.", True)
    serve.add_argument("--drop-webhook", action="store_true", help="remove a webhook, and poll")

    chat = _seeded(_command(commands, "chat", "chat:chat", "Play a show in the terminal.", True))
    chat.add_argument("--role", choices=["dou", "peng"], help="the part that you play")

    rehearse = _command(commands, "rehearse", "rehearse:rehearse", "Run your lines in a script.")
    rehearse.add_argument("file", metavar="FILE", help="a script file, or a routine's topic")
    rehearse.add_argument("--as", dest="part", default="", help="the part that you play")
    rehearse.add_argument(
        "--strictness", choices=["loose", "normal", "strict"], default="normal",
        help="how near a line must be (default: normal)",
    )  # fmt: skip
    rehearse.add_argument(
        "--show", choices=["all", "start", "none"], default="none",
        help="how much of your own lines to show (default: none)",
    )  # fmt: skip
    rehearse.add_argument("--pinyin", action="store_true", help="add pinyin under each line")
    rehearse.add_argument(
        "--audio", type=Path, metavar="FILE", help="only speak it to .ogg or .mp3"
    )
    rehearse.add_argument("--encoding", type=_encoding, help="when it is not detected rightly")

    web = _command(commands, "web", "services:web", "Play a show in the browser.", True)
    web.add_argument("--port", type=int, help="overrides web.port")
    web.add_argument("--host", help="overrides web.host")

    reply = _seeded(_command(commands, "reply", "reply:reply", "Answer JSON Lines requests.", True))
    reply.add_argument(
        "--no-repertoire", action="store_true", help="only lines that the model writes"
    )

    script = _seeded(_command(commands, "script", "script:script", "Play both parts.", True))
    script.add_argument("topic", metavar="TOPIC")
    script.add_argument("--json", action="store_true", help="print one JSON object")
    script.add_argument("--solo", action="store_true", help="a monologue (单口)")
    script.add_argument("--audio", type=Path, metavar="FILE", help="also speak it to .ogg or .mp3")

    what = "Have a large model write a routine file."
    write = _seeded(_command(commands, "write", "write:write", what, True))
    write.add_argument("topic", metavar="TOPIC")
    write.add_argument("--out", type=Path, help="the file (default: in your routines folder)")


def _add_tools(commands: Any) -> None:
    _command(commands, "moderate", "moderate:moderate", "Check each input line for insults.")
    transcribe = _command(commands, "transcribe", "voice:transcribe", "Print a recording's words.")
    transcribe.add_argument("file", type=Path, metavar="FILE")
    _command(commands, "voice", "voice:prepare", "Fetch the speech models, and try them.")
    _command(commands, "doctor", "doctor:doctor", "Check the set-up, and name the fix.", True)
    backup = _command(
        commands, "backup", "services:backup", "Copy all shows and ratings to a file."
    )
    backup.add_argument("file", type=Path)
    restore = _command(
        commands, "restore", "services:restore", "Load a backup into an empty Redis."
    )
    restore.add_argument("file", type=Path)

    report = _command(commands, "report", "report:report", "Report on a study's ratings.")
    report.add_argument(
        "file", type=Path, nargs="?", metavar="FILE", help="rated items (default: those in Redis)"
    )
    report.add_argument("--study", metavar="NAME", help="only this study")
    report.add_argument(
        "--out", type=Path, default=Path("report.html"), help="the page (default: report.html)"
    )
    report.add_argument("--jsonl", type=Path, help="also export the shows as JSON Lines")
    report.add_argument("--csv", type=Path, help="also export the ratings for a spreadsheet")
    report.add_argument(
        "--cheered", type=Path, metavar="DIR", help="export cheered lines for `train --everyday`"
    )


def _add_corpus(commands: Any) -> None:
    corpus = commands.add_parser("corpus", help="Import or download scripts.")
    actions = corpus.add_subparsers(required=True, metavar="ACTION")
    read = _command(actions, "import", "corpus:import_files", "Print scripts as JSON Lines.")
    read.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help="a file, folder or archive"
    )
    read.add_argument("--encoding", type=_encoding, help="when it is not detected rightly")
    fetch = _command(actions, "fetch", "corpus:fetch_c3", "Download the C3 corpus.")
    fetch.add_argument("--out", type=Path, help="the folder (default: c3 under CROSSTALK_HOME)")
    fetch.add_argument("--url", help="a mirror of the folder that holds the files")


def _add_training(commands: Any) -> None:
    train = _command(commands, "train", "train:train", "Train a model. Run it again to resume.")
    train.add_argument("what", nargs="?", choices=["generator", "insults"], default="generator")
    train.add_argument(
        "--out", type=Path, help="the model's folder (default: under CROSSTALK_HOME)"
    )
    train.add_argument("--scripts", type=Path, nargs="+", help="files or archives (default: C3)")
    train.add_argument(
        "--test", type=Path, help="test scripts, kept out of training (default: C3's)"
    )
    train.add_argument(
        "--everyday", type=Path, nargs="+", default=[], help="more folders of exchanges"
    )
    train.add_argument(
        "--base", help="fine-tune this transformers model instead of the bundled one"
    )
    train.add_argument("--cold", type=Path, help="COLD's train.csv, to learn insults from")
    train.add_argument(
        "--scale", type=_positive, default=1.0, help="multiplies the training's length"
    )
    train.add_argument("--encoding", type=_encoding, help="of the script files")

    test = _seeded(_command(commands, "eval", "evaluate:evaluate", "Run the C3 protocol.", True))
    test.add_argument("--test", type=Path, help="C3's test file (default: as fetched)")
    test.add_argument("--published", type=Path, help="a folder of published outputs to score too")
    test.add_argument("--rated", type=Path, help="published continuations, to mix into the sheets")
    test.add_argument("--sheets", type=Path, help="write shuffled sheets for blind reading here")
    test.add_argument("--limit", type=int, help="use only the first few scripts")
    test.add_argument("--baselines-only", action="store_true", help="run no generator")
