"""The performers' characters and material, and their loaders."""

from pathlib import Path

HOME = Path(__file__).parent
EVERYDAY = HOME / "everyday"
GAMES = HOME / "games"
BITS = EVERYDAY / "duet"
