"""The word games, on model-written lines.

python -m benchmarks.games [--validation]           idioms, talk, party answers, judging couplets
python -m benchmarks.games answers [--validation]   the bot's lower lines, for a blind reader
"""

import sys
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from statistics import median

from benchmarks.report import show
from bot.chat.dispatcher import Dispatcher
from bot.chat.events import Event
from bot.chat.room import Room
from bot.config import Config
from bot.plays.games.couplet import filling
from bot.plays.games.couplet.game import verdict
from bot.plays.games.idioms import is_idiom
from bot.safety import policy
from persona.game_material import couplets, set_ups

HERE = Path(__file__).parent


def rows(path: str) -> list[list[str]]:
    return [row.split(" | ") for row in (HERE / path).read_text("utf-8").splitlines()]


def taken_for_a_guess(dispatcher: Dispatcher, game: str, line: str, rng: Random) -> bool:
    """In a Telegram group, as a reply to the bot. Care is not counted."""
    room, group = Room(), Event(kind=game, group=True, board=True, user="a", name="甲")
    dispatcher.handle(room, group.model_copy(update={"text": rng.choice("123")}), rng)
    said = group.model_copy(update={"kind": "say", "text": line})
    replies = dispatcher.handle(room, said, rng).replies
    return bool(room.board.notes) or any(not reply.urgent for reply in replies)


def measure(dispatcher: Dispatcher, split: str) -> None:
    phrases = rows(f"data/idioms-{split}.txt")
    for kind in ("idiom", "other"):
        show({f"Accepted: {kind}": _share([is_idiom(p) for k, p in phrases if k == kind])})
    talk, rng = rows(f"data/game-chat-{split}.txt"), Random(0)
    for game in ("riddle", "couplet", "chain", "patter"):
        taken = [taken_for_a_guess(dispatcher, game, line, rng) for [line] in talk]
        show({f"Talk taken for a guess: {game}": _share(taken)})
    heard = (dispatcher.resources.listener.hear(set_up.answer) for set_up in set_ups().values())
    show({"Party answers refused": _share([bool(policy.concern(h, public=True)) for h in heard])})
    network = dispatcher.resources.performer().network
    judged = [
        (label == "1", verdict(network, couplets()[upper].words, lower).fault is None)
        for upper, lower, label in rows(f"readings/couplets-{split}.txt")
    ]
    show(
        {
            "Judged as the reader did": _share([read == passed for read, passed in judged]),
            "Of those that the reader passed": _share([passed for read, passed in judged if read]),
            "Of the others": _share([not passed for read, passed in judged if not read]),
        }
    )


def answers(dispatcher: Dispatcher, split: str) -> None:
    network, seconds = dispatcher.resources.performer().network, []
    for [upper] in rows(f"data/upper-lines-{split}.txt"):
        started = time.perf_counter()
        print(f"{upper} | {next(iter(filling.answers(network, upper)), '-')}")
        seconds.append(time.perf_counter() - started)
    print(f"Median {median(seconds):.2f} s", file=sys.stderr)


def _share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes)} of {len(outcomes)} | {sum(outcomes) / len(outcomes):.1%}"


if __name__ == "__main__":
    action = answers if "answers" in sys.argv else measure
    action(Dispatcher(Config()), "validation" if "--validation" in sys.argv else "test")
