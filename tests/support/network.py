"""A stand-in for the network, so that tests of the rules load no model."""

from collections import defaultdict
from types import SimpleNamespace
from typing import ClassVar

import numpy as np

from bot.chat.resources import Resources
from bot.config import Config
from models.generator import Sample
from models.gpt.replies import Match, Reply
from models.loading import Models
from persona import EVERYDAY
from tests.support.processes import MARKOV

_DIMENSIONS = 1021


class Labelled:
    """Hears a line by the first of these fragments that it holds, and otherwise as a statement."""

    checksum = "stand-in"
    LINES: ClassVar = {
        "不想活了": {"distress": 1},
        "好累，想消失": {"distress": 0.3, "grumble": 0.7},
        "奶奶去世了": {"bad-news": 1},
        "全家的累赘": {"put-down": 1},
        "有点悬的话": {"insult": 0.4, "banter": 0.6},
        "然后呢": {"go-on": 1},
        "后来呢": {"go-on": 1},
        "哈哈": {"agreement": 1},
        "再来一个": {"another": 1},
        "换一个": {"another": 1},
        "来段": {"topic": 1},
        "讲个笑话": {"joke": 1},
        "哪些段子": {"programme": 1},
        "今天就到这": {"stop": 1},
        "咱俩换换": {"swap": 1},
        "玩个游戏": {"game": 1},
        "猜个谜": {"riddle": 1},
        "报菜名": {"patter": 1},
        "玩接龙": {"chain": 1},
        "开个派对": {"party": 1},
        "认输": {"give-up": 1},
        "太难了": {"complaint": 1},
        "对对词": {"rehearse": 1},
        "忘词": {"stuck": 1},
        "再来一遍": {"repeat": 1},
        "都不要": {"refusal": 1},
        "叫我": {"my-name": 1},
        "该不会": {"guess": 1},
        "你叫什么": {"ask-name": 1},
        "？": {"question": 1},
    }

    def labels(self, text):
        return [next((v for key, v in self.LINES.items() if key in text), {"statement": 1})]

    def analyse(self, prompt):
        return SimpleNamespace(moves=defaultdict(float), query=np.zeros(_DIMENSIONS))

    def subject(self, text):
        return text[2:].removesuffix("的")

    def verdicts(self, prompt, lines):
        return [{"apt": 0, "specific": len(line) / 10} for line in lines]

    def vectors(self, texts):
        """Texts are as near as the characters that they share."""
        counts = np.full((len(texts), _DIMENSIONS), 1e-6, np.float32)
        for row, text in zip(counts, texts, strict=True):
            row[[ord(char) % _DIMENSIONS for char in text]] = 1
        return counts / np.linalg.norm(counts, axis=1, keepdims=True)

    @property
    def replies(self):
        match = Match(Reply("写好的下句", "写好的上句", ""), 1, 1, 1)
        return SimpleNamespace(nearest=lambda *_: [match])


class NoNetwork(Models):
    """`generators` are more values that the `generator` setting can take."""

    def __init__(self, **generators):
        super().__init__(EVERYDAY, 600, 0)
        self._generators |= generators
        self._labelled = Labelled()

    def network(self, name="bundled"):
        return self._labelled


class Fixed:
    """A generator that writes what it is told to, and then nothing."""

    def __init__(self, *draws):
        self.draws, self.prompts = list(draws), []

    def generate(self, prompt, params):
        self.prompts.append(prompt)
        return [Sample(text) for text in self.draws.pop(0)]


def fixed_performer(*draws):
    return Resources(Config(**MARKOV), NoNetwork(fixed=Fixed(*draws))).performer("fixed")
