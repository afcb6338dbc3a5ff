import pytest

from tests.support.processes import CROSSTALK, MARKOV, NO_SEND_LIMITS, Service, until


class Telegram:
    """A user's side of the stand-in."""

    def __init__(self, api):
        self.api = api

    async def expect(self, chat, count):
        await until(lambda: len(self.api.sent[chat]) >= count)
        return self.api.sent[chat][count - 1]

    async def ask(self, chat, text, user=0, **fields):
        before = len(self.api.sent[chat])
        self.api.say(chat, text, user, **fields)
        return await self.expect(chat, before + 1)

    async def text(self, chat, text, user=0, **fields):
        return (await self.ask(chat, text, user, **fields))["text"]

    async def ignores(self, chat, update):
        """A chat's events are handled in order, so /help's answer must be the very next message."""
        before = len(self.api.sent[chat])
        self.api.push(update)
        assert "/transcript" in await self.text(chat, "/help")
        assert len(self.api.sent[chat]) == before + 1

    async def human_lines(self, chat, user=0, **fields):
        transcript = await self.text(chat, "/transcript", user, **fields)
        return [row[2:] for row in transcript.splitlines() if row.startswith("逗：")]


@pytest.fixture
def telegram(api):
    return Telegram(api)


@pytest.fixture
async def start_bot(tmp_path, api):
    """Starts `crosstalk serve` as a real process, with a Markov chain unless `models` is set."""
    started = []

    async def start(
        config=None, *arguments, name="bot", wait=True, models=False, program=CROSSTALK, **variables
    ):
        config = {**({} if models else MARKOV), **(config or {})}
        config["telegram"] = {**NO_SEND_LIMITS, **config.get("telegram", {})}
        variables = {"TELEGRAM_API_URL": api.url, **variables}
        started.append(
            bot := Service(tmp_path / name, config, ("serve", *arguments), program, **variables)
        )
        await until(lambda: not wait or bot.ready)
        return bot

    yield start
    for bot in started:
        await bot.stop()
