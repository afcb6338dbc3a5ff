"""The Dou with a plan: answers what the Peng really said, and then says the next beat."""

import re
from dataclasses import dataclass, replace
from functools import partial

from bot.chat.show import Plan, Show
from bot.safety.repetition import likeness
from bot.selection import scorer
from bot.selection.candidate import Candidate
from bot.selection.filter import finished
from bot.selection.pipeline import Tier
from bot.selection.sources import Improviser
from bot.selection.turn import TurnContext
from models.labels import QUESTIONS
from models.text import FUNCTION_WORDS, HAN, bare, ngrams, simplified
from persona.card import Card
from persona.routine import Beat
from persona.stock import Stock

_BEATS_TRIED = 3
_CATCHPHRASE_SHARE = 0.25
_NOD_SHARE = 0.35
_SURE = 0.65  # the chance of being apt that a small model's ad-lib needs
_AD_LIB = "只用一句短话回应搭档刚说的话，不要往下讲故事。"
_QUESTION_WORDS = frozenset("什啥怎咋哪谁多少几为能会它他她")
_OF_FACT = re.compile(
    "多少钱|多[大贵远]|贵[吗不]|哪[家儿里个种]|几[岁点楼]|什么(?:牌|品种|颜色|名)|叫[什啥]"
)
_CHANGE_OF_SUBJECT = re.compile("^(?:对了|话说|哎|先别|不说|换个)|今天|今儿|外[面边头]|天气|听说")
_BARE_ANSWER = re.compile(r"^(?:\w{1,2}[了啊]|[不对是没有能]\w?|那当然|可不)，(?=.{6})")
_WHAT_NEXT = re.compile("^那|怎么|咋|什么|啥|干[嘛吗]|多[少久长]|后来|结果|然后|[呢啦]\\W*$")
_FIRST_SENTENCE = re.compile(r".{4,}?[。！？]")


def about_self(card: Card, stock: Stock, turn: TurnContext) -> list[Candidate]:
    """The card's answer, if a person asked about the character."""
    asked = [text for label, text in stock.about.items() if turn.heard.chance(label) > 0.6]
    facts = {"name": card.name, **dict(card.facts)}
    return [Candidate(text.format(**facts), "persona") for text in asked if turn.typed]


@dataclass(frozen=True)
class Lead:
    plan: Plan
    card: Card
    stock: Stock
    improviser: Improviser

    def tiers(self, show: Show) -> list[Tier]:
        """A beat that was sent back is put off by an ad-lib. One that is filtered is skipped."""
        if show.rejected and show.next_beat:
            return []
        beats = range(show.next_beat, len(self.plan.beats))[:_BEATS_TRIED]
        if self.plan.source != "outline":
            return [Tier(partial(self._written, at)) for at in beats]
        tiers = self.improviser.tiers
        return [Tier(partial(self._outlined, at, t), t.scored) for at in beats for t in tiers]

    def _outlined(self, at: int, tier: Tier, turn: TurnContext) -> list[Candidate]:
        directed = replace(turn, prompt=replace(turn.prompt, direction=self.plan.beats[at].say))
        return [replace(candidate, beat=at) for candidate in tier.source(directed)]

    def _written(self, at: int, turn: TurnContext) -> list[Candidate]:
        """Beat `at` after each of the things that could come before it, and then after nothing."""
        plan, beat, last = self.plan, self.plan.beats[at], self.plan.beats[at - 1]
        before = (
            self._lead_ins(turn, last, beat) if at else self._own(*turn.fresh(self.card.openings))
        )
        say, link = beat.say, ""
        if plan.source == "everyday":
            if likeness(turn.heard.text, last.expects) < 0.3:
                say = _BARE_ANSWER.sub("", say)  # it answered a question that was not asked
            if at and beat.part == "bridge":
                link = turn.fresh(self.stock.next_bit)[0]
        return [
            replace(
                c, text=("" if link and c.text.endswith("，") else c.text) + link + say, beat=at
            )
            for c in [*before, *self._own("")]
        ]

    def _own(self, *texts: str) -> list[Candidate]:
        return [Candidate(text, self.plan.source) for text in texts]

    def _lead_ins(self, turn: TurnContext, last: Beat, beat: Beat) -> list[Candidate]:
        """Ways to take the Peng's line, best first."""
        stock, heard = self.stock, turn.heard
        resume = turn.fresh(stock.resume)[0]
        expected = bool(last.expects) and likeness(heard.text, last.expects) >= 0.4
        if heard.doubtful and not expected:
            return self._own(turn.fresh(stock.neutral)[0] + resume)
        if about := about_self(self.card, stock, turn):
            return self._own(about[0].text + resume)
        match "go-on" if expected else heard.label:
            case "go-on":
                phrase = turn.fresh(self.card.catchphrases)[0]
                due = self.plan.source == "routine" and turn.rng.random() < _CATCHPHRASE_SHARE
                return self._own(phrase) if due and not turn.said_before(phrase) else []
            case "doubt":
                return self._own(last.doubt) if last.doubt else self._own(*turn.fresh(stock.doubt))
            case "agreement" | "praise":
                return self._own(last.agreement)
            case "silence":
                return self._own(last.silence)
            case "complaint" | "confusion" as label:
                return self._own(*turn.fresh(getattr(stock, label)))
            case "guess":
                news = set(ngrams(bare(beat.say), 2)) - set(ngrams(bare(last.say), 2))
                right = len(news & set(ngrams(bare(simplified(heard.text)), 2))) >= 2
                return self._own(*turn.fresh(stock.guess if right else stock.hunch))
            case label:
                return self._answers(turn, last, beat, asked=label in QUESTIONS)

    def _answers(self, turn: TurnContext, last: Beat, beat: Beat, asked: bool) -> list[Candidate]:
        """A prepared answer if one fits, else a good ad-lib, else an honest put-off."""
        line, stock = simplified(turn.heard.text), self.stock
        words = set(HAN.findall(line)) - FUNCTION_WORDS - _QUESTION_WORDS
        if asked and (prepared := self._prepared(turn, last, beat, words)) is not None:
            return self._own(prepared)
        if not words and not _OF_FACT.search(line):
            return []  # nothing to answer, and a retrieved reply would be a stray
        of_self = "我" in line and not re.search("[您你]|我[看说猜]|我也会", line)
        if of_self and not asked:
            put_offs = stock.likewise if "也" in line else stock.noted
        elif asked and _OF_FACT.search(line):
            put_offs = stock.dodge
        elif asked and (_WHAT_NEXT.search(line) or words & set(last.say + last.expects)):
            return []  # the question that the next beat is there to answer
        elif asked:
            put_offs = stock.hold_on
        elif _CHANGE_OF_SUBJECT.search(line):
            put_offs = stock.noted
        else:  # the Peng has done a Peng's job
            nod = turn.fresh(stock.carry_on)[0]
            return self._own(nod) if turn.rng.random() < _NOD_SHARE else []
        fitting = [c for c in self._ad_libs(turn) if likeness(c.text, beat.say) < 0.3]
        return [*fitting, *self._own(turn.fresh(put_offs)[0])]

    def _ad_libs(self, turn: TurnContext) -> list[Candidate]:
        turn = replace(turn, prompt=replace(turn.prompt, direction=_AD_LIB))
        tier = self.improviser.tiers[0]
        lines = list(tier.source(turn))
        if tier.scored:
            ranked = scorer.rank(turn, lines)
            lines = [
                c
                for c in ranked
                if scorer.chance(c.signals, scorer.WEIGHTS[c.source]["apt"]) >= _SURE
            ]
        for line in lines:
            sentence = _FIRST_SENTENCE.match(line.text)
            line.text = finished(sentence[0] if sentence else line.text)
            line.source = "ad-lib" if line.source == "model" else line.source
        return lines

    def _prepared(self, turn: TurnContext, last: Beat, beat: Beat, words: set[str]) -> str | None:
        """The routine's answer to a question with these key characters; empty if the beat is."""

        def shared(text: str) -> float:
            return len(words & set(text)) / max(len(words), 2)

        fits = {"": shared(beat.say + last.expects) + 0.05}
        fits[last.question] = shared(last.question) + 0.1
        for question in self.plan.side_questions:
            if not turn.said_before(question.answer):
                asks = max(_coverage(ask, turn.heard.text) for ask in question.ask)
                fits[question.answer] = 0.7 * asks + 0.5 * shared(
                    "".join(question.ask) + question.answer
                )
        best = max(fits, key=fits.__getitem__)
        return best if fits[best] >= 0.55 else None


def _coverage(phrase: str, text: str) -> float:
    """The share of `phrase` that `text` holds."""
    pairs = ngrams(bare(phrase), 2) or [bare(phrase)]
    return sum(pair in bare(simplified(text)) for pair in pairs) / len(pairs)
