"""The items as JSON Lines, and as CSV for a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence

from bot.studies.assignment import SCALES
from bot.studies.report.items import Item

_COLUMNS = ["study", "arm", "show", "persona", "topic", "rater", *SCALES, "cheers", "boos", "text"]
_LONGEST_CELL = 32767  # Excel's limit, in UTF-16 units
# Where the list separator is a semicolon, Excel also starts a cell after one or after a line break.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])""")


def json_lines(items: Sequence[Item]) -> str:
    return "".join(item.model_dump_json(exclude_defaults=True) + "\n" for item in items)


def spreadsheet(items: Sequence[Item]) -> str:
    """A row for each rating, and one for a show that has none."""
    out = io.StringIO()
    out.write("\ufeff")  # without it Excel reads the system's code page
    writer = csv.DictWriter(out, _COLUMNS)
    writer.writeheader()
    for item in items:
        # Ids get a prefix, or Excel would round one such as 12e4567890 as a number.
        texts = {
            **item.model_dump(include={"study", "arm", "persona", "topic"}),
            "show": f"s-{item.show}",
            "text": "\n".join(line.labelled for line in item.lines),
        }
        row = {
            **{column: _inert(text) for column, text in texts.items()},
            "cheers": sum(line.cheers for line in item.lines),
            "boos": sum(line.boos for line in item.lines),
        }
        given = [r.model_dump() | {"rater": _inert(f"r-{r.rater}")} for r in item.ratings]
        writer.writerows(row | scores for scores in given or [{}])
    return out.getvalue()


def _inert(text: str) -> str:
    units = _FORMULA.sub(r"\1'", text).encode("utf-16-le")
    return units[: 2 * _LONGEST_CELL].decode("utf-16-le", "ignore")
