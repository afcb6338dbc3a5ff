"""What the network learns from the bot's own routines and games."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Material:
    stories: Sequence[str] = ()
    """The Dou's lines, which are harmless."""
    remarks: Sequence[str] = ()
    """What a Peng says to them, which is harmless however sharp."""
    alike: Sequence[Sequence[str]] = ()
    """Phrases that mean the same. Neighbouring rows are from one story."""
    couplets: Sequence[tuple[str, str]] = ()
