import os
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

from bot.chat.dispatcher import Dispatcher
from bot.config import Config
from bot.store.connection import connect
from models.speech.parts import Utterance
from tests.support.botapi import BotApi
from tests.support.network import NoNetwork
from tests.support.processes import CROSSTALK, MARKOV, RedisServer, environment
from tests.support.providers import Server

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
os.environ.setdefault("PTB_TIMEDELTA", "1")


@pytest.fixture(scope="session")
def dispatcher():
    """With the shipped models and default settings."""
    return Dispatcher(Config())


@pytest.fixture(scope="session")
def markov_dispatcher():
    """Loads no network: for tests of the rules and of delivery."""
    return Dispatcher(Config(**MARKOV), NoNetwork())


@pytest.fixture(scope="session")
def resources(dispatcher):
    return dispatcher.resources


@pytest.fixture(scope="session")
def speech(resources):
    return resources.speech


@pytest.fixture(scope="session")
def note(speech):
    """Makes a voice note, in synthetic speech."""
    return lambda text, kind="ogg": speech.record(
        [Utterance(text=text, voice="zm_yunxi", pause=0.3)], kind
    )


@pytest.fixture
def redis_server(tmp_path):
    server = RedisServer(tmp_path / "redis-data")
    yield server
    server.kill()


@pytest.fixture
async def redis(redis_server, monkeypatch):
    monkeypatch.setenv("REDIS_URL", redis_server.url)
    async with connect() as client:
        yield client


@pytest.fixture
async def api():
    async with BotApi().running() as running:
        yield running
    assert running.invalid == []


@pytest.fixture
async def server():
    """A model server."""
    async with Server().running() as running:
        yield running


@pytest.fixture
def crosstalk(tmp_path):
    """Runs the command as a user would, in an empty folder."""

    def run(*arguments, stdin="", **variables):
        return subprocess.run(
            [*CROSSTALK, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",  # so that `stdin` can hold any bytes
            cwd=tmp_path,
            env=environment(tmp_path / "home", **variables),
            timeout=900,
        )

    return run


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[1]
