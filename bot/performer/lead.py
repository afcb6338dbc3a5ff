"""The Dou with a plan: answers what the Peng really said, and then says the next beat."""

import re

from bot.filters.repetition import likeness
from bot.performer.attempt import Attempt
from bot.performer.editor import finished
from bot.performer.ranking import Ranked
from bot.performer.reaction import classify
from bot.show.state import Plan
from models.generator import Candidate
from models.text import bare, ngrams, simplified
from persona.routine import Beat

_CATCHPHRASE_SHARE = 0.25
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
    for text, source in [*before, ("", plan.source)]:
        if line := attempt.scripted([text + link + beat.say], source, planned=True):
            return line
    return None


def _lead_ins(attempt: Attempt, plan: Plan, last: Beat, beat: Beat) -> list[tuple[str, str]]:
    """Ways to take the Peng's line, best first, each with the source of the line it would make."""
    stock = attempt.stock
    resume = attempt.fresh(stock.resume)[0]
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
    """Let prepared answers, the model's own, and simply going on compete."""
    heard = attempt.heard
    offered = [Candidate(beat.say, plan.source, {"nearness": 1 + likeness(heard, last.expects)})]
    if asked and last.question:
        offered.append(Candidate(last.question, plan.source, {"nearness": 0.5}))
    for aside in plan.asides if asked else ():
        match = max(_coverage(ask, heard) for ask in aside.ask)
        if match >= 0.5 and not attempt.editor.said_before(aside.answer):
            offered.append(Candidate(aside.answer, plan.source, {"nearness": 2 * match}))
    direction = "只用一句短话回应搭档刚说的话，不要往下讲故事。"
    lead_ins = []
    for line in attempt.draft(offered, direction):
        if line.text == beat.say:
            break
        if line.source == "model":
            sentence = _FIRST_SENTENCE.match(line.text)
            lead_ins.append((finished(sentence[0] if sentence else line.text), "ad-lib"))
        else:
            lead_ins.append((line.text, line.source))
    return [(text, source) for text, source in lead_ins if likeness(text, beat.say) < 0.3]


def _coverage(phrase: str, text: str) -> float:
    """The share of `phrase` that `text` holds."""
    pairs = ngrams(bare(phrase), 2) or [bare(phrase)]
    return sum(pair in bare(simplified(text)) for pair in pairs) / len(pairs)
