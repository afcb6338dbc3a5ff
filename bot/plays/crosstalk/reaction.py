"""What sort of reaction a Peng's line is."""

import re
from typing import Literal

from bot.safety.repetition import likeness
from models.text import bare, ngrams, simplified
from persona.routine import Beat

Reaction = Literal[
    "expected", "guess", "hunch", "complaint", "confusion", "doubt", "silence", "agreement",
    "question", "remark",
]  # fmt: skip

_PATTERNS: dict[Reaction, str] = {
    "silence": r"^[嗯哦噢喔啊呃额唔]*$",
    "complaint": r"不好笑|不可乐|没意思|^.{0,2}无聊|^[好太真]冷|老梗|听过了|退票|^就这$|没劲",
    "confusion": r"[没不](?:听|太|看)?(?:懂|明白)|(?:啥|什么)意思$",
    "doubt": (
        r"不信|真的假的|吹牛|^[你您]?就?吹|骗人|瞎[说编掰扯]|胡[说扯]"
        r"|不可能|编的|接着编|不会吧|^真的吗|至于吗|夸张"
    ),
    "expected": (
        r"^.{0,3}(?:然后|后来|接着|结果|继续|往下|说说|讲讲"
        r"|怎么[了着啦样讲说呢回]|咋[了样回]|为什么|为啥).{0,3}$"
    ),
    "agreement": (
        r"^(?:[哈呵嘿嘻h]{2,}|对+|是[啊的呀]|没错|可不|确实|有道理"
        r"|好+|不错|厉害|牛|真行|笑死|绝了|那是|也是).{0,4}$"
    ),
}
_ASKS = re.compile(
    r"[？?]|[吗呢么没]$|什么|啥|多少|多[大久远长贵]|[哪谁咋]|几[个点岁天年号斤]|怎么|(.)[不没]\1"
)
_BAD_NEWS = re.compile(
    "住院|去世|过世|病危|确诊|癌|化疗|抢救|车祸|葬礼|流产|被裁|裁员了|失业了|分手了|离婚了|失恋"
    "|(?:[爷奶姥爸妈公婆猫狗]).{0,4}(?:没了|不在了|死了)\\W*$|(?:好|很|特别|真)(?:难过|难受|伤心)"
)
_VENTURES = re.compile(r"是不是|该不会|不会是|别是|我猜|肯定|准是|一定是|八成|我知道|吧\W*$")


def is_question(text: str) -> bool:
    return bool(_ASKS.search(simplified(text)))


def is_fishing(text: str) -> bool:
    """Whether a line asks for agreement or an opinion."""
    return is_question(text) or bool(re.search("[吧你您]", text))


def is_bad_news(text: str) -> bool:
    return bool(_BAD_NEWS.search(simplified(text))) and not is_question(text)


def is_applause(text: str) -> bool:
    """Whether a line after the curtain is only a reaction to the show that has ended."""
    said = bare(simplified(text))
    patterns = (
        _PATTERNS["silence"],
        _PATTERNS["agreement"],
        r"^(?:谢谢|辛苦|再见|拜拜|\d+).{0,3}$",
    )
    return any(re.search(pattern, said) for pattern in patterns) and "再来" not in said


def classify(text: str, beat: Beat, coming: Beat) -> Reaction:
    """How `text` reacts to `beat`, given the beat that is `coming`."""
    text = simplified(text)
    if beat.expects and likeness(text, beat.expects) >= 0.4:
        return "expected"
    for reaction, pattern in _PATTERNS.items():
        if re.search(pattern, bare(text)):
            return reaction
    if _VENTURES.search(text):
        news = set(ngrams(bare(coming.say), 2)) - set(ngrams(bare(beat.say), 2))
        return "guess" if len(news & set(ngrams(bare(text), 2))) >= 2 else "hunch"
    return "question" if is_question(text) else "remark"
