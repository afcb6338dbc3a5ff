"""Audio files to samples and back, with PyAV."""

from collections.abc import Iterator
from io import BytesIO
from itertools import chain
from typing import BinaryIO

import av
import numpy as np

from models.speech.parts import SPEAKING_RATE, NotAudio, Samples

FORMATS = {"ogg": ("libopus", 32_000), "mp3": ("libmp3lame", 48_000), "wav": ("pcm_s16le", 0)}
# No playlists: they would have FFmpeg open whatever files or addresses they name.
_CONTAINERS = "ogg,mp3,wav,flac,aac,amr,aiff,caf,asf,mov,matroska"


def decode(file: BinaryIO, rate: int) -> Iterator[Samples]:
    """In one channel, a frame at a time."""
    resampler = av.AudioResampler("flt", "mono", rate)
    try:
        with av.open(file, "r", options={"format_whitelist": _CONTAINERS}) as container:
            for frame in chain(container.decode(audio=0), [None]):
                for resampled in resampler.resample(frame):
                    yield np.nan_to_num(resampled.to_ndarray()[0]).astype(np.float32)
    except (av.FFmpegError, IndexError, ValueError) as error:
        raise NotAudio("That is no audio file, or it is damaged.") from error


def encode(samples: Samples, kind: str, rate: int = SPEAKING_RATE) -> bytes:
    (codec, bits), out = FORMATS[kind], BytesIO()
    with av.open(out, "w", kind) as container:
        stream = container.add_stream(codec, rate, layout="mono", bit_rate=bits)
        assert isinstance(stream, av.AudioStream)
        frame = av.AudioFrame.from_ndarray(samples.clip(-1, 1)[None], "flt", "mono")
        frame.sample_rate = rate
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return out.getvalue()
