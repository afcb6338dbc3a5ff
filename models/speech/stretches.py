"""Finds the speech in a recording. Given silence or noise, Whisper invents words."""

from collections.abc import Iterable, Iterator

from faster_whisper.vad import VadOptions, get_speech_timestamps

from models.speech.parts import HEARING_RATE, Samples, joined

_LONGEST = 20 * HEARING_RATE
_AT_ONCE = 120 * HEARING_RATE
_PAD_MS = 150
_OPTIONS = VadOptions(
    min_speech_duration_ms=120,
    max_speech_duration_s=_LONGEST / HEARING_RATE,
    min_silence_duration_ms=300,
    speech_pad_ms=_PAD_MS,
)


def stretches(frames: Iterable[Samples]) -> Iterator[Samples]:
    """Runs of speech, each as long as Whisper hears well. The recording may be of any length."""
    waiting: list[Samples] = []
    length = 0
    for frame in frames:
        waiting.append(frame)
        if (length := length + len(frame)) >= _AT_ONCE:
            samples = joined(waiting)
            spans = _spans(samples)
            unfinished = bool(spans) and spans[-1].stop > length - HEARING_RATE
            waiting = [samples[spans.pop().start if unfinished else -HEARING_RATE :]]
            length = len(waiting[0])
            yield from (samples[span] for span in spans)
    samples = joined(waiting)
    yield from (samples[span] for span in _spans(samples))


def seconds_of(speech: Samples) -> float:
    return max(len(speech) / HEARING_RATE - 2 * _PAD_MS / 1000, 0.1)


def _spans(samples: Samples) -> list[slice]:
    peak = abs(samples).max(initial=0)
    spans: list[slice] = []
    for found in get_speech_timestamps(samples * min(0.5 / peak, 20), _OPTIONS) if peak else ():
        if spans and found["end"] - spans[-1].start <= _LONGEST:
            spans[-1] = slice(spans[-1].start, found["end"])
        else:
            spans.append(slice(found["start"], found["end"]))
    return spans
