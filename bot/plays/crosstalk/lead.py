"""The Dou with a plan: answers what the Peng really said, and then says the next beat."""

import re

from bot.chat.room import Plan
from bot.plays.crosstalk.reaction import classify
from bot.safety.repetition import likeness
from bot.selection.attempt import Attempt
from bot.selection.editor import finished
from bot.selection.ranking import Ranked
from bot.selection.recall import FUNCTION_WORDS
from models.text import HAN, bare, ngrams, simplified
from persona.routine import Beat

_CATCHPHRASE_SHARE = 0.25
_NOD_SHARE = 0.35
_SURE = 1.3  # a ranking score at which about two lines in three are apt
_QUESTION_WORDS = frozenset("什啥怎咋哪谁多少几为能会它他她")
_OF_FACT = re.compile(
    "多少钱|多[大贵远]|贵[吗不]|哪[家儿里个种]|几[岁点楼]|什么(?:牌|品种|颜色|名)|叫[什啥]"
)
_CHANGE_OF_SUBJECT = re.compile("^(?:对了|话说|哎|先别|不说|换个)|今天|今儿|外[面边头]|天气|听说")
_BARE_ANSWER = re.compile(r"^(?:\w{1,2}[了啊]|[不对是没有能]\w?|那当然|可不)，(?=.{6})")
_WHAT_NEXT = re.compile("^那|怎么|咋|什么|啥|干[嘛吗]|多[少久长]|后来|结果|然后|[呢啦]\\W*$")
_FIRST_SENTENCE = re.compile(r".{4,}?[。！？]")


def lead(attempt: Attempt, plan: Plan, at: int) -> Ranked | None:
    """Beat `at` with whatever should come before it; None if the beat cannot be said."""
    beat = plan.beats[at]
    if plan.source == "outline":
        return attempt.improvise(direction=beat.say)
    before: list[tuple[str, str]]
    if at == 0:
        before = [(text, plan.source) for text in attempt.fresh(attempt.card.openings)]
    else:
        before = _lead_ins(attempt, plan, plan.beats[at - 1], beat)
    if at and plan.source == "everyday" and beat.part == "bridge":
        link = attempt.fresh(attempt.stock.next_bit)[0]
    else:
        link = ""
    say = beat.say
    if plan.source == "everyday" and likeness(attempt.heard, plan.beats[at - 1].expects) < 0.3:
        say = _BARE_ANSWER.sub("", say)  # it answered a question that was not asked
    for text, source in [*before, ("", plan.source)]:
        if line := attempt.scripted(
            [("" if link and text.endswith("，") else text) + link + say], source, planned=True
        ):
            return line
    return None


def _lead_ins(attempt: Attempt, plan: Plan, last: Beat, beat: Beat) -> list[tuple[str, str]]:
    """Ways to take the Peng's line, best first, each with the source of the line it would make."""
    stock = attempt.stock
    resume = attempt.fresh(stock.resume)[0]
    if attempt.touchy:
        return [(attempt.fresh(stock.demurral)[0] + resume, plan.source)]
    if about := attempt.about_self():
        return [(about[0] + resume, plan.source)]
    match reaction := classify(attempt.heard, last, beat):
        case "question" | "remark":
            return _ad_libs(attempt, plan, last, beat, asked=reaction == "question")
        case "expected":
            phrase = attempt.fresh(attempt.card.catchphrases)[0]
            due = plan.source == "routine" and attempt.rng.random() < _CATCHPHRASE_SHARE
            texts = [phrase] if due and not attempt.editor.said_before(phrase) else []
        case "doubt":
            texts = [last.doubt] if last.doubt else attempt.fresh(stock.doubt)
        case "agreement" | "silence":
            texts = [getattr(last, reaction)]
        case _:
            texts = attempt.fresh(getattr(stock, reaction))
    return [(text, plan.source) for text in texts]


def _ad_libs(
    attempt: Attempt, plan: Plan, last: Beat, beat: Beat, asked: bool
) -> list[tuple[str, str]]:
    """A prepared answer if one fits, else a good one of the model's, else an honest put-off."""
    heard, stock = simplified(attempt.heard), attempt.stock
    words = set(HAN.findall(heard)) - FUNCTION_WORDS - _QUESTION_WORDS
    if asked and (prepared := _prepared(attempt, plan, last, beat, words)) is not None:
        return [(prepared, plan.source)]
    if not words and not _OF_FACT.search(heard):
        return []  # 是吗 and the like: nothing to answer, and a recalled reply would be a stray
    of_self = "我" in heard and not re.search("[您你]|我[看说猜]|我也会", heard)
    of_fact = asked and bool(_OF_FACT.search(heard))
    if of_self and not asked:
        put_off = attempt.fresh(stock.likewise if "也" in heard else stock.noted)[0]
    elif of_fact:
        put_off = attempt.fresh(stock.dodge)[0]
    elif asked and (_WHAT_NEXT.search(heard) or words & set(last.say + last.expects)):
        return []  # the question that the next beat is there to answer
    elif asked:
        put_off = attempt.fresh(stock.hold_on)[0]
    elif _CHANGE_OF_SUBJECT.search(heard):
        put_off = attempt.fresh(stock.noted)[0]
    else:  # the Peng has done a Peng's job
        nod = attempt.fresh(stock.carry_on)[0]
        return [(nod, plan.source)] if attempt.rng.random() < _NOD_SHARE else []
    lead_ins = []
    for line in attempt.draft(direction="只用一句短话回应搭档刚说的话，不要往下讲故事。"):
        # A generator that can judge its lines is too small to be trusted with a doubtful one.
        if "apt" not in line.signals or line.score >= _SURE:
            sentence = _FIRST_SENTENCE.match(line.text)
            text = finished(sentence[0] if sentence else line.text)
            lead_ins.append((text, "ad-lib" if line.source == "model" else line.source))
    fitting = [(text, source) for text, source in lead_ins if likeness(text, beat.say) < 0.3]
    return [*fitting, (put_off, plan.source)]


def _prepared(attempt: Attempt, plan: Plan, last: Beat, beat: Beat, words: set[str]) -> str | None:
    """The routine's answer to a question with these key characters; empty if the next beat is."""

    def shared(text: str) -> float:
        return len(words & set(text)) / max(len(words), 2)

    fits = {"": shared(beat.say + last.expects) + 0.05, last.question: shared(last.question) + 0.1}
    for aside in plan.asides:
        if not attempt.editor.said_before(aside.answer):
            asks = max(_coverage(ask, attempt.heard) for ask in aside.ask)
            fits[aside.answer] = 0.7 * asks + 0.5 * shared("".join(aside.ask) + aside.answer)
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] >= 0.55 else None


def _coverage(phrase: str, text: str) -> float:
    """The share of `phrase` that `text` holds."""
    pairs = ngrams(bare(phrase), 2) or [bare(phrase)]
    return sum(pair in bare(simplified(text)) for pair in pairs) / len(pairs)
