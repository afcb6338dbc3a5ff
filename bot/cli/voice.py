"""`crosstalk transcribe`, and what other commands need of voice."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from bot.cli.settings import configured
from models.errors import CrosstalkError
from models.speech.parts import VOICES, NotAudio, Utterance
from models.speech.service import Speech

_KINDS = {".ogg": "ogg", ".opus": "ogg", ".mp3": "mp3"}
_CHECKED = "今天天气真不错。"


def transcribe(arguments: Namespace) -> None:
    speech = configured(arguments).voice.speech()
    with arguments.file.open("rb") as file:
        try:
            for heard in speech.transcripts(file):
                print(heard.text, flush=True)
        except NotAudio as error:
            raise CrosstalkError(f"{arguments.file} is no audio file, or is damaged.") from error


def prepare(arguments: Namespace) -> None:
    """Fetches and builds the models if need be, and has one listen to the other."""
    speech = configured(arguments).voice.speech()
    if speech.hears and not speech.speaks:
        speech.load_hearer()
        print("It hears; speaking is off.")
        return
    note = speech.record([Utterance(text=_CHECKED, voice=VOICES[0])], "ogg")
    heard = f"heard “{speech.transcribe(note, 30).text}”" if speech.hears else "hearing is off"
    print(f"It said “{_CHECKED}”, and {heard}.")


def check_output(path: Path, speech: Speech) -> None:
    """Before the work is done."""
    if path.suffix.lower() not in _KINDS:
        raise CrosstalkError(f"--audio: {path} should end in .ogg or .mp3.")
    if not path.parent.is_dir():
        raise CrosstalkError(f"--audio: there is no folder {path.parent}.")
    speech.require("speaking")


def write(path: Path, speech: Speech, parts: Sequence[Utterance]) -> None:
    path.write_bytes(speech.record(parts, _KINDS[path.suffix.lower()]))
