"""Every speed figure in docs/speed.md: python -m benchmarks.speed [engines|serving|commands]..."""

import asyncio
import sys
from importlib import import_module

from benchmarks.report import show

if __name__ == "__main__":
    for part in sys.argv[1:] or ["engines", "serving", "commands"]:
        figures = import_module(f"benchmarks.{part}").measure()
        show(asyncio.run(figures) if asyncio.iscoroutine(figures) else figures)
