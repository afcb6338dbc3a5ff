"""成语接龙."""

from collections.abc import Callable

from bot.chat.context import Refusal
from bot.chat.messages import Text
from bot.chat.replies import Button
from bot.plays.games.deck import deal
from bot.plays.games.idioms import following, follows, is_idiom, sounds
from bot.plays.games.word_game import WordGame, word_game
from bot.safety.listener import Heard
from models.text import HAN, bare, canonical, ngrams
from persona.game_material import idioms

_LONGEST_CHAIN = 200
_STRICT = {"同字": True, "character": True, "同音": False, "sound": False}
_FOR_A_WIN, _WORTH_A_WIN = 5, 6  # points; links
_WAYS_ON = {1: 6, 2: 2, 3: 1}  # by level: how many well-known idioms can follow the bot's


class Chain(WordGame):
    name = "chain"

    @staticmethod
    def argument_in(request: str) -> str:
        return next(filter(is_idiom, ngrams(bare(canonical(request)), 4)), "")

    def begin(self, argument: str) -> None:
        state, opening = self.state, bare(canonical(argument))
        for word in (word for word in _STRICT if word in opening and not is_idiom(opening)):
            state.strict, opening = _STRICT[word], opening.replace(word, "")
        if opening and not is_idiom(opening):
            raise Refusal("chain_no_opening")
        state.earlier = [opening] if opening else []
        if opening:
            self._answer(opening)
        else:
            easy = [idiom for idiom, level in idioms().items() if level == 1]
            openings = [idiom for idiom in easy if len(self._ways_on(idiom, True)) >= _WAYS_ON[1]]
            self._play(deal(self.ctx, "chain", openings))

    def pose(self) -> None:
        idiom, key = self.state.item, "chain_strict" if self.state.strict else "chain_by_sound"
        self.gap()
        self.say(f"{idiom}！")
        self.tell(key, character=idiom[-1], sound=sounds(idiom)[-1], count=len(self.state.earlier))

    def is_material(self) -> bool:
        """An idiom that does not follow may be meant, as 生不如死 can be."""
        fits = is_idiom(self.typed) and follows(self.typed, self.state.item, self.state.strict)
        return fits and not self.ctx.resources.listener.lexicon.reason(self.typed)

    def may_be_attempt(self, heard: Heard) -> bool:
        if len(self.typed) != 4 or not all(map(HAN.match, self.typed)):
            return False
        if follows(self.typed, self.state.item, strict=False):
            return is_idiom(self.typed) or not self.sounds_like_talk(heard)
        return is_idiom(self.typed) and not self.among_talk

    def attempt(self) -> None:
        state, idiom = self.state, self.typed
        if idiom in state.earlier:
            self.miss("chain_used")
        elif not is_idiom(idiom):
            self.miss("chain_no_idiom")
        elif not follows(idiom, state.item, state.strict):
            self.miss("chain_no_link", character=state.item[-1])
        elif self.is_material():
            self.tell("chain_link", idiom=idiom)
            self.score(2 if idiom[0] == state.item[-1] else 1)
            state.earlier.append(idiom)
            self._answer(idiom)

    def hint(self) -> None:
        self.state.hints = min(self.state.hints + 1, 2)
        idiom, shown = self._easiest(), self.state.hints + 1
        self.pose()
        self.tell("hint_given", text=idiom[:shown] + "＿" * (4 - shown))

    def give_up(self) -> None:
        self.tell("chain_could", idiom=self._easiest(), count=len(self.state.earlier))
        self.remark("given_up")
        self.begin("")

    def buttons(self) -> list[Button]:
        word, label = ("同音", "by_sound") if self.state.strict else ("同字", "by_character")
        return [*super().buttons(), self.button(label, "rule", f"/chain {word}")]

    def actions(self) -> dict[str, Callable[[], None]]:
        return super().actions() | {"rule": self._other_rule}

    def _other_rule(self) -> None:
        self.state.strict = not self.state.strict
        self.begin("")

    def _answer(self, idiom: str) -> None:
        """At each level the bot knows more idioms, and leaves fewer ways on."""
        state, rng = self.state, self.ctx.rng
        known = [i for i in self._ways_on(idiom, state.strict) if idioms()[i] <= state.level + 1]
        ways = {i: len(self._ways_on(i, state.strict)) for i in rng.sample(known, len(known))}

        def merit(option: str) -> tuple[bool, bool, int]:
            harder = -ways[option] if state.level == 3 else -idioms()[option]
            return ways[option] >= _WAYS_ON[state.level], option[0] == idiom[-1], harder

        options = sorted((option for option in known if ways[option]), key=merit, reverse=True)
        if options and len(state.earlier) < _LONGEST_CHAIN:
            return self._play(options[0])
        self.remark("chain.beaten")
        if len(state.earlier) >= _WORTH_A_WIN:
            state.hints = 0
            self.score(_FOR_A_WIN)
        return self.begin("")

    def _play(self, idiom: str) -> None:
        self.state.earlier.append(idiom)
        self.set(idiom)

    def _ways_on(self, idiom: str, strict: bool) -> list[str]:
        used = {idiom, *self.state.earlier}
        return [option for option in following(idiom, strict) if option not in used]

    def _easiest(self) -> str:
        last = self.state.item
        options = self._ways_on(last, self.state.strict)
        return min(options, key=lambda i: (i[0] != last[-1], idioms()[i]), default="……")


CHAIN = word_game(
    Chain,
    Text("成语接龙", "Idiom chain"),
    Text("成语接龙，如 /chain 一马当先", "Chain idioms, such as /chain 一马当先"),
)
