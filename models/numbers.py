"""Numbers as they are said."""

import re

_DIGITS = "零一二三四五六七八九"
_UNITS = ("", "十", "百", "千")
_GROUPS = ((100_000_000, "亿"), (10_000, "万"))
_LONGEST = 10  # digits. A longer one is a telephone number or a code.
_COUNTED = (
    "个位只条件次回天年岁斤块毛元米里张本台辆家套间份杯碗口句遍趟周万亿千百点倍层分小公克秒人"
)
_NUMBER = re.compile(
    r"(?P<hour>\d\d?)[:：](?P<minute>[0-5]\d)(?!\d)"
    r"|(?P<above>\d{1,3})/(?P<below>\d{1,4})(?![\d/])"
    r"|(?P<minus>(?<![0-9A-Za-z])-)?(?P<whole>\d{1,3}(?:[,，]\d{3})+(?!\d)|\d+)"
    r"(?:\.(?P<fraction>\d+))?(?P<percent>%)?",
    re.ASCII,
)
_DATE = re.compile(r"(\d{4})[/-](\d\d?)[/-](\d\d?)(?!\d)", re.ASCII)
_RANGE = re.compile(r"(?<=\d)[-~～](?=\d{1,4}(?![\d-]))", re.ASCII)
_CODES = ("110", "119", "120", "911", "996", "985", "211", "12306", "10086", "12345")


def read_number(digits: str, year: bool = False) -> str:
    """120 is 一百二十. A year or a long number is said digit by digit."""
    if (year and len(digits) == 4) or int(digits[0]) == 0 or len(digits) > _LONGEST:
        return "".join(_DIGITS[int(digit)] for digit in digits)
    return re.sub("^一(?=十)", "", _amount(int(digits)))


def spelled_out(text: str) -> str:
    """With its amounts, years, times, decimals, fractions and percentages in characters."""
    dated = _DATE.sub(lambda d: f"{d[1]}年{int(d[2])}月{int(d[3])}日", text)
    return _NUMBER.sub(_said, _RANGE.sub("到", dated))


def _amount(number: int) -> str:
    for size, unit in _GROUPS:
        high, low = divmod(number, size)
        if high:
            gap = "零" * (0 < low < size // 10)
            return _amount(high) + unit + gap + (_amount(low) if low else "")
    names = [_DIGITS[int(digit)] for digit in str(number)]
    units = reversed(_UNITS[: len(names)])
    said = "".join(n if n == "零" else n + unit for n, unit in zip(names, units, strict=True))
    return re.sub("零+$|(?<=零)零+", "", said)


def _said(found: re.Match[str]) -> str:
    before, after = found.string[: found.start()], found.string[found.end() :]
    if found["hour"]:
        hour = "两" if int(found["hour"]) == 2 else read_number(str(int(found["hour"])))
        return f"{hour}点" + ("" if found["minute"] == "00" else read_number(found["minute"]))
    if found["above"]:
        return f"{read_number(found['below'])}分之{read_number(found['above'])}"
    whole = re.sub("[,，]", "", found["whole"])
    counted = after.startswith(tuple(_COUNTED)) and not (
        before.endswith("第") or after[:2] == "年级"
    )
    plain = not (found["fraction"] or found["percent"])
    if plain and not counted and (whole in _CODES or len(whole) > _LONGEST):
        return "".join(_DIGITS[int(digit)] for digit in whole).replace("一", "幺")
    said = read_number(whole, year=after[:1] == "年" and after[1:2] != "前" and whole[0] in "12")
    if plain and (counted or len(whole) > 3):
        said = re.sub("^二(?=[千万亿]|$)", "两", said)
    said += "点" + "".join(_DIGITS[int(d)] for d in found["fraction"]) if found["fraction"] else ""
    return "负" * bool(found["minus"]) + "百分之" * bool(found["percent"]) + said
