"""A line with some of it hidden, or picked out."""

from collections.abc import Sequence

from bot.plays.rehearsal.matching import Syllable, syllables

_FIRST_WORDS = 2


def by_degrees(line: str) -> list[str]:
    """Its first words, its first half, and then all of it. A short line has fewer degrees."""
    spoken = syllables(line)
    half = len(spoken) // 2
    counts = sorted({min(_FIRST_WORDS, half), half} - {0})
    return [*dict.fromkeys(f"{line[: spoken[count - 1].end]}……" for count in counts), line]


def with_blanks(line: str, missing: Sequence[Syllable]) -> str:
    hidden = _places(missing)
    return "".join("＿" if at in hidden else character for at, character in enumerate(line))


def with_brackets(line: str, missing: Sequence[Syllable]) -> str:
    marked = _places(missing)
    each = (f"【{character}】" if at in marked else character for at, character in enumerate(line))
    return "".join(each).replace("】【", "")


def _places(some: Sequence[Syllable]) -> set[int]:
    return {at for syllable in some for at in range(syllable.start, syllable.end)}
