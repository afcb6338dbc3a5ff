"""How many planted contradictions the edit finds: python -m benchmarks.facts [validation]"""

import sys
from pathlib import Path
from statistics import mean

from benchmarks.judging import stories
from benchmarks.report import show
from bot.plays.crosstalk.facts import edit, gather
from models.dialogue import Turn

if __name__ == "__main__":
    split = "".join(sys.argv[1:]) or "test"
    rows = stories(Path(__file__).parent / "data" / f"contradictions-{split}.txt")
    for name, label in (("Contradictions found", "1"), ("False alarms", "0")):
        pairs = [(earlier, later) for planted, earlier, later in rows if planted == label]
        flagged = [edit(Turn("dou", b), gather([Turn("dou", a)])) != b for a, b in pairs]
        show({name: f"{sum(flagged)} of {len(pairs)} ({mean(flagged):.0%})"})
