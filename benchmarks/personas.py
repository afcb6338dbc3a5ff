"""Six lines of each persona as Peng, for a blind reader to name: python -m benchmarks.personas KEY

It prints the sheet, and writes who said each block's lines to the file KEY.
"""

import sys
from itertools import chain
from pathlib import Path
from random import Random

from benchmarks.sheets import stories
from bot.chat.resources import Resources
from bot.chat.show import Line, Show
from bot.config import Config

_BLOCKS_EACH, _LINES = 10, 6


def main(key: str) -> None:
    resources, rng = Resources(Config()), Random(0)
    performer, cards = resources.performer(), resources.cards
    told = chain.from_iterable(stories(Path(__file__).parent / "data" / "peng-test.txt"))
    lines = [text for kind, text in told if kind != "heckle"]
    personas = rng.sample([*cards] * _BLOCKS_EACH, len(lines) // _LINES)
    print(*(f"{name}: {card.name}，{card.voice}" for name, card in cards.items()), sep="\n")
    for number, persona in enumerate(personas, 1):
        played = Show(persona=persona)
        print(f"## {number}")
        for text in lines[(number - 1) * _LINES : number * _LINES]:
            played.add(Line(role="dou", text=text))
            print(f"{text} → {played.add(performer.speak(played, 'peng', rng).line).text}")
    Path(key).write_text("\n".join(personas) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
