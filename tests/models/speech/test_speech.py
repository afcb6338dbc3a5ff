"""With the real models. All the speech is synthetic."""

import asyncio
import subprocess
import sys
from io import BytesIO

import numpy as np
import pytest
from aiohttp import web

from bot.service.http import listening
from models.errors import CrosstalkError
from models.speech import audio, files
from models.speech.parts import SPEAKING_RATE, NotAudio, TooLong, Utterance, joined, silence
from models.speech.service import Speech
from models.speech.whisper import converted

LINE = "今天天气很好，我们一起去公园"


@pytest.mark.parametrize("kind", ["ogg", "mp3", "wav"])
def test_what_it_says_it_hears(speech, note, kind):
    heard = speech.transcribe(note(LINE, kind), 60)
    assert "一起去公园" in heard.text
    assert 2 < heard.seconds < 5


def noises():
    rng, time = np.random.default_rng(0), np.arange(3 * SPEAKING_RATE) / SPEAKING_RATE
    hiss = rng.normal(size=len(time))
    return [0 * time, 0.002 * hiss, 0.2 * hiss, np.cumsum(hiss) / 500, 0.5 * np.sin(2764 * time)]


@pytest.mark.parametrize("noise", noises())
def test_silence_and_noise_give_no_words(speech, noise):
    assert speech.transcribe(audio.encode(noise.astype(np.float32), "ogg"), 60).text == ""


def test_a_length_is_checked_by_the_sound_itself(speech):
    with pytest.raises(TooLong):
        speech.transcribe(audio.encode(silence(8), "ogg"), 5)


def test_only_audio_is_opened(speech, note, tmp_path):
    (tmp_path / "other.mp3").write_bytes(note(LINE, "mp3"))
    playlist = f"ffconcat version 1.0\nfile {tmp_path}/other.mp3\n".encode()
    for content in (b"", b"not audio" * 100, playlist):
        with pytest.raises(NotAudio):
            speech.transcribe(content, 60)


def test_nothing_to_say_is_an_error_and_not_an_empty_file(speech):
    with pytest.raises(CrosstalkError, match="nothing"):
        speech.record([Utterance(text="😀……", voice="zm_yunxi", pause=1)], "ogg")


def test_transcribe_takes_a_long_recording(crosstalk, note, tmp_path):
    said = joined(audio.decode(BytesIO(note(LINE)), SPEAKING_RATE))
    # The second time straddles the point at which the recording is cut for reading.
    samples = joined([said, silence(118.5 - len(said) / SPEAKING_RATE), said, silence(30), said])
    (tmp_path / "录音.mp3").write_bytes(audio.encode(samples, "mp3"))
    rows = crosstalk("transcribe", "录音.mp3").stdout.splitlines()
    assert [row.startswith("今天天气") and "公园" in row for row in rows] == [True] * 3
    (tmp_path / "notes.txt").write_text("没有声音")
    assert "no audio file" in crosstalk("transcribe", "notes.txt").stderr


def test_a_script_is_spoken_to_a_file(crosstalk, speech, tmp_path):
    (tmp_path / "mine.txt").write_text(
        f"甲：{LINE}。\n乙：（笑）没有问题。\n甲：可是下雨了。\n乙：嗐！"
    )
    assert crosstalk("rehearse", "mine.txt", "--audio", "out.ogg").returncode == 0
    heard = speech.transcribe((tmp_path / "out.ogg").read_bytes(), 60).text
    assert ("公园" in heard, "没有问题" in heard, "笑" in heard) == (True, True, False)
    refused = crosstalk("script", "养猫", "--audio", "out.wma")
    assert (".ogg or .mp3" in refused.stderr, refused.stdout) == (True, "")


def test_a_model_from_a_folder(note, tmp_path):
    folder = converted(files.whisper_file, "bundled")
    assert "公园" in Speech(str(folder), "none", {}).transcribe(note(LINE), 60).text
    with pytest.raises(CrosstalkError, match="has no tokenizer"):
        Speech("none", str(tmp_path), {}).record([Utterance(text="好", voice="zm_yunxi")], "ogg")


async def test_a_server_hears_and_speaks(note, monkeypatch):
    sound, asked = note(LINE, "wav"), []

    async def transcribe(request):
        form = await request.post()
        asked.append((request.headers["Authorization"], form["model"], form["language"]))
        return web.json_response({"text": "聽見了"})

    async def speak(request):
        body = await request.json()
        asked.append((request.headers["Authorization"], body["model"], body["voice"]))
        return web.Response(body=sound)

    app = web.Application()
    app.router.add_post("/v1/audio/transcriptions", transcribe)
    app.router.add_post("/v1/audio/speech", speak)
    monkeypatch.setenv("CROSSTALK_API_KEY", "the generator's")
    monkeypatch.setenv("CROSSTALK_HEARING_KEY", "ears")
    async with listening(app, "127.0.0.1", 0) as port:
        root = f"http://127.0.0.1:{port}/v1"
        speech = Speech(f"{root}#whisper-1", f"{root}#tts-1", {"zm_yunxi": "onyx"})
        made = await asyncio.to_thread(
            speech.record, [Utterance(text="好", voice="zm_yunxi")], "ogg"
        )
        assert (await asyncio.to_thread(speech.transcribe, made, 60)).text == "听见了。"
    assert asked == [("Bearer none", "tts-1", "onyx"), ("Bearer ears", "whisper-1", "zh")]


def test_without_the_extra_the_bot_runs_and_says_how_to_get_it():
    program = """
import sys
sys.modules.update(dict.fromkeys(["av", "ctranslate2", "faster_whisper"]))
import bot.cli.services, bot.cli.doctor, bot.platforms.web.serve, bot.platforms.telegram.serve
import tests.support.without_network
"""
    command = [sys.executable, "-c", program, "chat", "--generator", "markov"]
    ran = subprocess.run(command, input="/voice\n", capture_output=True, text=True)
    assert "./run setup voice" in ran.stdout
