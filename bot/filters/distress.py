"""Notices a person who talks of harming themselves, as opposed to 笑死 and 累死了."""

import re

from bot.filters.lexicon import fold

_DISTRESS = re.compile(
    r"(?<![不没别])(?:想|要|打算|准备|决定|考虑|试过|试着)去?(?:自杀|轻生|自残|割腕|跳楼(?![价机])|跳河|上吊|寻死|了结自己)"
    r"|(?<![得到不你他她])想去?死(?![你您我他她大各个]|了你)|死了算了|一了百了|不如死了|去死算了"
    r"|不想活在(?:这个?)?(?:世|人间)|我(?:要|准备|打算)去死|(?:难过|难受|痛苦|绝望|抑郁)[得到]想死"
    r"|不想(?:再)?活(?![得成动在该跃])|活不下去|活够了|活着.{0,3}(?:没有?|没什么|没啥|有什么|有啥)(?:意思|意义|劲)"
    r"|(?:结束|了结|放弃).{0,4}(?:生命|这一生)|(?:想|要)离开这个世界|伤害自己|我.{0,4}(?:自残|割腕|遗书)|遗书.{0,3}写好"
    r"|(?:怎么|如何|怎样).{0,2}自杀|(?:攒|吞|囤).{0,6}安眠药|想从.{1,5}跳下去|永远(?:消失|不要?醒|别醒)"
    r"|kill myself|suicid|want to die|end my life|hurt myself"
)


def in_distress(text: str) -> bool:
    return bool(_DISTRESS.search(fold(text)))
