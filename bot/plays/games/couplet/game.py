"""The bot sets an upper line and judges the answers, or answers a person's line."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.chat.context import EventContext, Refusal
from bot.chat.messages import Text
from bot.plays.games.couplet import filling, rules
from bot.plays.games.deck import deal
from bot.plays.games.word_game import WordGame, word_game
from bot.safety.listener import Heard
from models.gpt.model import Model
from models.text import HAN, bare, canonical
from persona.game_material import Couplet, couplets

LONGEST_LINE = 9
_LOWER = re.compile("^(?:我的?)?(?:下[联聯]是?|[对對]的是)")
_QUOTED = re.compile(r"(?:：|上联是|“)\W*(\w+)")


def verdict(network: Model, words: Sequence[str], lower: str) -> rules.Verdict:
    found = rules.judge(words, lower)
    if found.fault or filling.sense(network, "".join(words), [lower])[0] > filling.NONSENSE:
        return found
    return replace(found, fault="sense")


class Couplets(WordGame):
    name = "couplet"

    def __init__(self, ctx: EventContext) -> None:
        super().__init__(ctx)
        self.typed = _LOWER.sub("", self.typed)

    @staticmethod
    def argument_in(request: str) -> str:
        quoted = _QUOTED.search(canonical(request))
        return quoted[1] if quoted and len(quoted[1]) <= LONGEST_LINE else ""

    @property
    def on(self) -> bool:
        return super().on and self.state.item in couplets()

    @property
    def couplet(self) -> Couplet:
        return couplets()[self.state.item]

    def begin(self, argument: str) -> None:
        level = self.state.level
        if argument:
            self._answer(bare(canonical(self.argument_in(argument) or argument)))
        if argument and self.on:
            return self.pose()
        cards = [upper for upper, couplet in couplets().items() if couplet.level == level]
        return self.set(deal(self.ctx, f"couplet.{level}", cards))

    def pose(self) -> None:
        self.gap()
        self.tell("couplet", upper=self.state.item, stars="★" * self.couplet.level)
        self.say_aloud(f"上联是，{self.state.item}")

    def hear(self) -> None:
        """A line that is quoted, as in 上联：海阔凭鱼跃, is set for the bot."""
        upper = (
            self.argument_in(self.ctx.event.text)
            if not _LOWER.match(bare(self.ctx.event.text))
            else ""
        )
        if upper and not self.among_talk and not self.ctx.resources.listener.hear(upper).doubtful:
            self.begin(upper)
        else:
            super().hear()

    def is_material(self) -> bool:
        return self.typed == self.couplet.lower

    def is_sure_attempt(self) -> bool:
        return not self.among_talk and rules.judge(self.couplet.words, self.typed).neat

    def may_be_attempt(self, heard: Heard) -> bool:
        """Among talk, a line of the right length that fails may be no more than talk."""
        if not self.typed or not all(map(HAN.match, self.typed)) or self.sounds_like_talk(heard):
            return False
        if not self.among_talk:
            return abs(len(self.typed) - len(self.state.item)) <= 1
        found = rules.judge(self.couplet.words, self.typed)
        return bool(found.pairs) and all(pair.fit != "off" for pair in found.pairs)

    def attempt(self) -> None:
        ctx, couplet, lower = self.ctx, self.couplet, self.typed
        found = rules.judge(couplet.words, lower)
        if not all(map(HAN.match, lower)):
            found = rules.Verdict([], "length")
        elif lower != couplet.lower:
            found = verdict(ctx.performer.network, couplet.words, lower)
        unfit = lower != couplet.lower and ctx.resources.listener.hear(lower).doubtful
        reasons = "" if unfit else "\n".join(map(self._reason, found.pairs))
        if found.fault and lower != couplet.lower:
            self.miss(f"couplet_{found.fault}", count=len(self.state.item), reasons=reasons)
            return
        held = ctx.room.hold and ctx.event.group
        if not (held or unfit):
            self.tell("couplet_pair", upper=self.state.item, lower=lower, reasons=reasons)
        self.score(couplet.level + found.neat)
        self.remark("couplet.neat" if found.neat else "couplet.fair")
        if lower != couplet.lower:
            self.tell("couplet_mine", lower=couplet.lower)
        self.begin("")

    def hint(self) -> None:
        words, lower = self.couplet.words, self.couplet.lower
        self.state.hints = min(self.state.hints + 1, 2)
        kinds = (rules.kind_name(pair.upper_kind) for pair in rules.judge(words, lower).pairs)
        self.pose()
        self.tell("couplet_shape", shape=" ".join(f"{w}（{next(kinds)}）" for w in words))
        if self.state.hints > 1:
            shown = len(lower) // 2
            self.tell("hint_given", text=lower[:shown] + "＿" * (len(lower) - shown))

    def give_up(self) -> None:
        self.tell("couplet_both", upper=self.state.item, lower=self.couplet.lower)
        self.remark("given_up")
        self.begin("")

    def _answer(self, upper: str) -> None:
        if not (0 < len(upper) <= LONGEST_LINE and all(map(HAN.match, upper))):
            raise Refusal("couplet_unfit", limit=LONGEST_LINE)
        if self.on and upper == self.state.item:
            raise Refusal("couplet_own")
        hear = self.ctx.resources.listener.hear
        found = filling.answers(self.ctx.performer.network, upper)
        lower = next((line for line in found if not hear(line, after=upper).doubtful), None)
        if lower is None:
            self.remark("couplet.beaten")
            return
        in_order = (upper, lower) if rules.is_level(lower) else (lower, upper)
        self.tell("couplet_both", upper=in_order[0], lower=in_order[1])
        self.remark("couplet.answered" if rules.is_level(lower) else "couplet.turned")

    def _reason(self, pair: rules.Pair) -> str:
        kinds = {"one": rules.kind_name(pair.upper_kind), "other": rules.kind_name(pair.lower_kind)}
        return self.ctx.phrase(f"pair_{pair.fit}", upper=pair.upper, lower=pair.lower, **kinds)


COUPLET = word_game(
    Couplets,
    Text("对对子", "Couplets"),
    Text("对对子；/couplet 春风 您出我对", "Match couplets; /couplet 春风 sets me a line"),
    needs_model=True,
)
