"""The edit: what each speaker has said of themselves, and lines that go back on it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from models.dialogue import Role, Turn, other
from models.text import simplified

_KIN = {
    "爸": "爸爸|父亲|老爸|爸|爹", "妈": "妈妈|母亲|老妈|妈", "爷爷": "爷爷", "奶奶": "奶奶",
    "姥姥": "姥姥|外婆", "姥爷": "姥爷|外公", "媳妇": "媳妇儿?|老婆|太太|妻子|爱人",
    "老公": "老公|丈夫", "儿子": "儿子", "闺女": "闺女|女儿", "哥": "哥哥|大哥|哥(?!们)",
    "姐": "姐姐|大姐|姐(?![们夫])", "弟": "弟弟|弟(?!妹)", "妹": "妹妹|妹(?!夫)", "舅": "舅舅|[二三]?舅(?!妈)",
    "对象": "女朋友|男朋友|对象", "老板": "老板", "猫": "猫", "狗": "狗",
}  # fmt: skip
_JOBS = (
    "老师|教师|医生|大夫|护士|司机|厨师|厨子|会计|律师|警察|程序员|工程师|保安|记者|导游|演员|销售|理发师"
    "|快递员|外卖员|服务员|设计师|电工|木匠|裁缝|教练|公务员|飞行员|摄影师|画家|作家|歌手|收银员|学生|农民|工人"
)
_PLACES = (
    "北京|天津|上海|重庆|河北|河南|山东|山西|陕西|湖南|湖北|广东|广西|江苏|浙江|安徽|福建|江西|四川|贵州|云南"
    "|辽宁|吉林|黑龙江|甘肃|青海|海南|新疆|西藏|宁夏|内蒙古?|东北|广州|深圳|成都|杭州|南京|武汉|西安|沈阳|大连"
    "|哈尔滨|长春|济南|青岛|郑州|长沙|苏州|厦门|昆明|太原|石家庄|保定|唐山|廊坊|合肥|南昌|福州|兰州|洛阳"
)
_NUMBER = r"[\d零一二两三四五六七八九十百千万]+|[俩仨]"
_ADVERBS = "(?:的|本人|现在|可|就|也|都|还|才|其实|一直|已经|刚|今年)*"
_SUBJECT = re.compile(
    "(?P<who>[我你您])(?!们)(?:的|那|家那?[只条]?)?(?:"
    + "|".join(f"(?P<{name}>{forms})" for name, forms in _KIN.items())
    + ")?"
)
_ATTRIBUTES = [
    (key, re.compile(_ADVERBS + pattern))
    for key, pattern in [
        ("姓", r"(?:免贵)?姓(?P<value>[^什啥\W])"),
        ("名", r"(?:名字?|大名)?叫(?P<value>[^什啥他她你您我了的一个人车\W]\w{1,3}?)(?=[，。！啊呀]|$)"),
        ("岁", rf"(?P<value>{_NUMBER})(?:岁|(?<=[十\d])(?=[了啦，。]|$)|(?<=十.)(?=[了啦，。]|$))"),
        ("属", "属(?P<value>[鼠牛虎兔龙蛇马羊猴鸡狗猪])"),
        ("职业", rf"(?:在\w{{2,6}})?(?:是|当|干|做)(?:个|一[个名位]|名)?\w{{0,3}}?(?P<value>{_JOBS})(?!的\w)"),
        ("老家", rf"(?:老家|家乡)[在是]?(?P<value>{_PLACES})"),
        ("老家", rf"(?:是|来自)(?:个|地道的?|土生土长的)?(?P<value>{_PLACES})(?:人|的|$)"),
        ("住", rf"家?(?:住在?|在)(?P<value>{_PLACES})(?:住|(?=[，。]|$))"),
        ("住", rf"家?住在?(?P<value>{_PLACES})"),
        ("单位", rf"在(?P<value>(?!{_PLACES}|[家哪这那])\w{{2,5}}?)(?:上班|工作)"),
        ("楼", rf"家?(?:住在?|在)(?P<value>{_NUMBER})[楼层]"),
        ("年级", rf"[上读念](?P<value>(?:{_NUMBER})年级|[初高大][一二三四]|幼儿园)"),
        ("工资", rf"(?:一个?月|每月)?(?:工资|月薪|挣)是?才?(?P<value>{_NUMBER})"),
        ("体重", rf"(?:体重)?(?P<value>{_NUMBER})斤"),
        ("", rf"家?里?(?:有|养了?|养着)(?P<value>{_NUMBER})[个只条套辆]?(?P<thing>孩子|儿子|闺女|女儿|猫|狗|房|车)"),
    ]
]  # fmt: skip
_DENIALS = [
    (re.compile(_ADVERBS + pattern), kin)
    for pattern, kin in [
        ("(?:是个?)?(?:单身|单着|打?光棍|没有?(?:对象|女朋友|男朋友))", ("媳妇", "老公", "对象")),
        ("(?:没结过?婚|没成家|未婚|没有?(?:媳妇|老婆|老公))", ("媳妇", "老公")),
        ("没有?(?:孩子|小孩)", ("儿子", "闺女")),
        ("(?:是个?)?(?:独生子|独生女|没有?兄弟姐妹)", ("哥", "姐", "弟", "妹")),
        ("(?:从来)?[没不]养过?(?:宠物|猫)", ("猫",)),
        ("(?:从来)?[没不]养过?(?:宠物|狗)", ("狗",)),
    ]
]
_SUPPOSED = re.compile("要是|如果|假如|以为|以前|当年|那年|小时候|梦见|将来|以后|[吗？]$|“")
_DIGITS = {char: i for i, char in enumerate("零一二三四五六七八九")} | {"两": 2, "俩": 2, "仨": 3}
_UNITS = {"十": 10, "百": 100, "千": 1000, "万": 10000}
_HAS, _HAS_NOT = "+", "-"

Key = tuple[Role, str, str]
Facts = dict[Key, str]


class _Claim(NamedTuple):
    key: Key
    value: str
    span: tuple[int, int] | None = None


def _meaning(value: str) -> str | int:
    """Numbers compare by amount: 三十五 is 35, and 一百八 is 180."""
    if value.isdecimal():
        return int(value)
    if not all(char in _DIGITS or char in _UNITS for char in value):
        return {"教师": "老师", "大夫": "医生", "厨子": "厨师"}.get(value, value)
    total, digit, unit = 0, 0, 10
    for char in value:
        if char in _UNITS:
            unit = _UNITS[char]
            total, digit = (total + digit) * unit if unit > 1000 else total + (digit or 1) * unit, 0
        else:
            digit, unit = _DIGITS[char], 10 if char == "零" else unit
    return total + digit * unit // 10


@lru_cache(maxsize=8192)
def _claims(turn: Turn) -> tuple[_Claim, ...]:
    text, claims = simplified(turn.text), []
    for clause in re.finditer(r"[^，。！？；,!?]+[？]?", text):
        for subject in _SUBJECT.finditer(text, *clause.span()):
            who = turn.role if subject["who"] == "我" else other(turn.role)
            kin = "" if subject.lastgroup == "who" else subject.lastgroup or ""
            if kin and "“" not in clause[0]:
                claims.append(_Claim((who, kin, "有"), _HAS))
            if _SUPPOSED.search(clause[0]):
                continue
            for name, pattern in _ATTRIBUTES:
                if found := pattern.match(text, subject.end()):
                    key = (who, kin, name or found["thing"])
                    claims.append(_Claim(key, found["value"], found.span("value")))
            for pattern, absent in _DENIALS:
                if not kin and pattern.match(text, subject.end()):
                    claims += [_Claim((who, name, "有"), _HAS_NOT) for name in absent]
    return tuple(claims)


def gather(turns: Iterable[Turn]) -> Facts:
    """The latest word on each fact stands, since a person may correct themselves."""
    return {claim.key: claim.value for turn in turns for claim in _claims(turn)}


def edit(turn: Turn, facts: Facts) -> str | None:
    """The line, mended if need be to agree with `facts`; None if it cannot be."""
    text = turn.text
    for claim in sorted(_claims(turn), key=lambda claim: claim.span or (0, 0), reverse=True):
        known = facts.get(claim.key, claim.value)
        if _meaning(known) != _meaning(claim.value):
            if claim.span is None:
                return None
            text = text[: claim.span[0]] + known + text[claim.span[1] :]
    return text
