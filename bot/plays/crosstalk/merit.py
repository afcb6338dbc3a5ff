"""How good a person's lines as Peng are, by the network's verdicts."""

from itertools import pairwise

from bot.chat.show import HUMAN, Line, Show
from bot.safety.listener import Heard, Listener
from bot.safety.repetition import likeness
from bot.selection import scorer
from models.dialogue import Turn
from models.generator import Prompt
from models.gpt.model import Model

LANDED = 0.6
_JUDGED = 12  # lines, from the end
_FILLERS = ("go-on", "silence", "agreement", "praise", "confusion", "complaint")


def merit(network: Model, told: str, heard: Heard, expects: str = "") -> float:
    """The chance that what was `heard` is an apt and specific reply to what the Dou `told`."""
    if heard.doubtful or heard.label in _FILLERS:
        return 0
    [verdict] = network.verdicts(Prompt((Turn("dou", told),), "peng"), [heard.text])
    apt, specific = (scorer.chance({}, {"bias": verdict[name]}) for name in ("apt", "specific"))
    return max(apt * specific, likeness(heard.text, expects))


def best_line(show: Show, network: Model, listener: Listener) -> Line | None:
    lines = (line for line in show.lines[-4 * _JUDGED :] if not line.aside)
    replies = [
        (merit(network, told.text, listener.hear(reply.text)), reply)
        for told, reply in [*pairwise(lines)][-2 * _JUDGED :]
        if (told.role, reply.role, reply.source) == ("dou", "peng", HUMAN)
    ]
    best, line = max(replies, key=lambda judged: judged[0], default=(0, None))
    return line if best else None
