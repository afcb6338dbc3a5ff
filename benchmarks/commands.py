"""Whole commands, start-up included, at the usual size and at ten times it."""

import json
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.serving import LINES
from tests.support.processes import CROSSTALK, environment


def measure() -> dict[str, float]:
    figures = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def timed(label: str, *arguments: str, stdin: str = "") -> None:
            started = time.perf_counter()
            subprocess.run(
                [*CROSSTALK, *arguments],
                input=stdin.encode(),
                cwd=folder,
                env=environment(folder),
                check=True,
                capture_output=True,
            )
            figures[f"{label}, s"] = time.perf_counter() - started

        timed("--help", "--help")
        timed("reply, one request", "reply", stdin=json.dumps({"history": LINES[:1]}))
        timed("script", "script", "减肥")
        timed("script, no routine on the topic", "script", "机械键盘")
        for times in (1, 10):
            texts = [f"{line}，{n}" for n in range(times) for line in LINES[:100]]
            timed(f"moderate, {len(texts)} lines", "moderate", stdin="\n".join(texts))
            script = "\n".join(f"{'甲乙'[i % 2]}：{line}" for i, line in enumerate(LINES[:100]))
            (folder / "scripts.txt").write_text(f"《段子》\n{script}\n\n" * 300 * times, "utf-8")
            timed(f"corpus import, {300 * times} scripts", "corpus", "import", "scripts.txt")
            test = "\n\n".join("\n".join(LINES[n : n + 11]) for n in range(0, 11 * times, 11))
            (folder / "test.txt").write_text(test, "utf-8")
            timed(f"eval, {10 * times} pairs", "eval", "--test", "test.txt")
    return figures
