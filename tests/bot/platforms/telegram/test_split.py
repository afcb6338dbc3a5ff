from hypothesis import given
from hypothesis import strategies as st

from bot.platforms.telegram.platform import split


@given(st.text("相声a😀\n", max_size=60), st.integers(2, 12))
def test_split_loses_nothing_but_line_breaks_and_keeps_the_limit(text, limit):
    pieces = list(split(text, limit))
    assert "".join(pieces).replace("\n", "") == text.replace("\n", "")
    assert all(0 < len(piece.encode("utf-16-le")) <= 2 * limit for piece in pieces)
