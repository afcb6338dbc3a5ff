"""Hearing and speaking, on synthetic speech.

python -m benchmarks.voice hearing [--validation]    beside stock faster-whisper, on Opus notes
python -m benchmarks.voice speaking [--validation]   routines, spoken and then transcribed back
python -m benchmarks.voice answering                 from a note to its spoken answer, in Telegram

A folder after `hearing` is another Whisper model, which is measured alone.
"""

import asyncio
import sys
import time
from collections.abc import Callable, Sequence
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median

from faster_whisper import WhisperModel
from pypinyin import lazy_pinyin

from benchmarks.report import show
from benchmarks.running import running_bot
from models.disk_cache import cached_bytes
from models.numbers import spelled_out
from models.speech import audio, files
from models.speech.parts import HEARING_RATE, VOICES, Samples, Utterance, joined
from models.speech.service import BUNDLED, OFF, Speech
from models.speech.whisper import converted
from models.text import bare, canonical
from persona.card import load_cards
from persona.routine_files import bundled_routines
from tests.support.processes import NO_SEND_LIMITS, until

DATA = Path(__file__).parent / "data"
_TYPED = ("我昨天去钓鱼了。", "我最近在学做饭。", "今天上班又迟到了。", "我家的猫会开门。")
_REMARKS = (
    "还有这样的事儿啊，我可是头一回听说，后来怎么样了？",
    "您先等一会儿，这么一来一回得花多少钱啊，谁给的？",
    "真有您的，要是换了我，我可想不出这个主意来。",
    "那您家里人知道以后，就没有一个出来说两句的吗？",
)
_NOTES = 32
_NOTE_LENGTHS = range(19, 27)  # characters, for about five seconds
_ROUTINES, _BEATS = 4, 7


def notes(speech: Speech, split: str, count: int = _NOTES) -> list[tuple[str, bytes]]:
    stories = (DATA / f"peng-{split}.txt").read_text("utf-8").splitlines()
    turns = [
        [turn.partition(":")[2].rstrip("。") for turn in story.split(" | ")] for story in stories
    ]
    texts = ["，".join(some[at : at + n]) for some in turns for at in (0, 2) for n in (1, 2)]
    fitting = sorted({text for text in texts if len(bare(text)) in _NOTE_LENGTHS})
    chosen = Random(0).sample(fitting, _NOTES)[:count]
    said = [Utterance(text=text, voice=VOICES[at % 8], pause=0.3) for at, text in enumerate(chosen)]
    return [
        (u.text, cached_bytes(f"note-{split}-{at}", repr(u), lambda u=u: speech.record([u], "ogg")))  # type: ignore[misc]
        for at, u in enumerate(said)
    ]


def distance(one: Sequence[str], other: Sequence[str]) -> int:
    row = list(range(len(other) + 1))
    for number, a in enumerate(one, 1):
        above, row = row, [number]
        for at, b in enumerate(other):
            row.append(min(above[at] + (a != b), above[at + 1] + 1, row[at] + 1))
    return row[-1]


def errors(pairs: Sequence[tuple[str, str]]) -> str:
    """By character, and by toneless pinyin."""
    plain = [[bare(spelled_out(canonical(text))) for text in pair] for pair in pairs]
    units: list[Callable[[str], Sequence[str]]] = [str, lazy_pinyin]
    total = sum(len(said) for said, _ in plain)
    wrong = (sum(distance(unit(said), unit(heard)) for said, heard in plain) for unit in units)
    return " | ".join(f"{count / total:.1%}" for count in wrong)


def samples_of(recording: bytes) -> Samples:
    return joined(audio.decode(BytesIO(recording), HEARING_RATE))


def seconds_in(recording: bytes) -> float:
    return len(samples_of(recording)) / HEARING_RATE


def hearing(speech: Speech, split: str) -> None:
    some = notes(speech, split)
    stock = WhisperModel(str(converted(files.whisper_file, BUNDLED)), "cpu", compute_type="int8")
    engines: dict[str, Callable[[bytes], str]] = {
        "This bot": lambda note: speech.transcribe(note, 60).text,
        "faster-whisper": lambda note: "".join(
            segment.text for segment in stock.transcribe(samples_of(note), language="zh")[0]
        ),
    }
    if folder := next((word for word in sys.argv[2:] if Path(word).is_dir()), None):
        other = Speech(folder, OFF, {})
        engines = {"That model": lambda note: other.transcribe(note, 60).text}
    show({"Median note": f"{median(seconds_in(note) for _, note in some):.1f} s"})
    for name, engine in engines.items():
        engine(some[0][1])
        seconds, pairs = [], []
        for text, note in some:
            started = time.perf_counter()
            pairs.append((text, engine(note)))
            seconds.append(time.perf_counter() - started)
        show({name: f"{median(seconds):.2f} s | {errors(pairs)}"})


def speaking(speech: Speech, split: str) -> None:
    """The last beats of a routine in each persona's voice."""
    routines = Random(split).sample(list(bundled_routines().values()), _ROUTINES)
    speech.record([Utterance(text="好", voice=VOICES[0])], "ogg")
    spent, length, pairs = 0.0, 0.0, []
    for routine, card in zip(routines, load_cards().values(), strict=False):
        own = []
        for text in (text for beat in routine.beats[-_BEATS:] for text in (beat.say, beat.expects)):
            started = time.perf_counter()
            recording = speech.record([Utterance(text=text, voice=card.speaker)], "ogg")
            spent, length = spent + time.perf_counter() - started, length + seconds_in(recording)
            own.append((text, speech.transcribe(recording, 60).text))
        show({f"{card.speaker}, 《{routine.title}》": errors(own)})
        pairs += own
    show({f"All {len(pairs)} lines": errors(pairs), "Times real time": length / spent})


async def _answering(some: Sequence[bytes], remarks: Sequence[bytes]) -> None:
    async def ask(chat: int, text: str | None, **fields: object) -> float:
        count, started = len(api.sent[chat]), time.monotonic()
        api.say(chat, text, **fields)  # type: ignore[arg-type]
        await until(lambda: len(api.sent[chat]) > count)
        return time.monotonic() - started

    async def speak(part: str, chat: int, count: int, listens: bool = False) -> list[float]:
        """Only spoken answers count. One who `listens` hears each out, and then records anew."""
        seconds = []
        await ask(chat, f"/{part}")
        for note in (some if part == "dou" else remarks)[:count]:
            took = await ask(chat, None, voice=api.voice(note, 5))
            if answer := api.sent[chat][-1].get("voice"):
                seconds.append(took)
                await asyncio.sleep((seconds_in(answer[1]) + 5) * listens)
        return seconds

    async def type_lines(chats: range) -> float:
        seconds = []
        for chat in chats:
            await asyncio.sleep(1)
            seconds.append(await ask(chat, _TYPED[chat % len(_TYPED)]))
        return median(seconds)

    async with running_bot({"voice": {}, "telegram": NO_SEND_LIMITS}) as (api, _):
        show({"The first note, which loads the models": (await speak("dou", 1, 1))[0]})
        spoken = await speak("dou", 2, 14)
        show({f"Answered as Peng, {len(spoken)} notes": median(spoken)})
        first, *later = await speak("peng", 3, 4, listens=True)
        show({"Answered as Dou, first": first, "And later": median(later)})
        show({"A typed line": await type_lines(range(40, 48))})
        talking = asyncio.create_task(speak("dou", 4, 30))
        show({"The same, while notes are answered": await type_lines(range(60, 68))})
        talking.cancel()


def answering(speech: Speech, split: str) -> None:
    remarks = [speech.record([Utterance(text=text, voice=VOICES[1])], "ogg") for text in _REMARKS]
    asyncio.run(_answering([note for _, note in notes(speech, split)], remarks))


if __name__ == "__main__":
    action = {"hearing": hearing, "speaking": speaking, "answering": answering}[sys.argv[1]]
    action(Speech(BUNDLED, BUNDLED, {}), "validation" if "--validation" in sys.argv else "test")
