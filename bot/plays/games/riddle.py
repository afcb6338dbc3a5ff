"""灯谜."""

import re
from functools import cache
from itertools import combinations

from bot.chat.messages import Text
from bot.plays.games.deck import deal, local_time, of_the_day
from bot.plays.games.word_game import WordGame, word_game
from bot.plays.rehearsal.sounds import pinyin
from bot.safety.listener import Heard
from models.text import FUNCTION_WORDS, bare
from models.words import tagged, words
from persona.game_material import Riddle, riddles

_LONGEST_GUESS = 6  # characters, and as many again may surround a right one
_FRAME = re.compile(r"(?:.{0,5}[是猜])?(?:一?个(?=.))?(.+?)(?:对不对|对|字)?[吗吧么啊呀呗嘛]?")
_NAMING = ("n", "i")  # jieba's tags for nouns and idioms


@cache
def _all_answers() -> frozenset[str]:
    return frozenset(bare(answer) for riddle in riddles().values() for answer in riddle.answers)


def guess_in(typed: str) -> str:
    """Without the frame of a question, such as 是不是……啊."""
    framed = _FRAME.fullmatch(typed)
    return framed[1] if framed and typed not in _all_answers() else typed


def names(typed: str, riddle: Riddle) -> bool:
    """Whether it gives the answer as a word of its own, and hedges with no other noun."""
    answers = [*map(bare, riddle.answers)]
    if guess_in(typed) in answers:
        return True
    said = words(typed) if len(typed) <= 3 * _LONGEST_GUESS else ()
    for start, end in combinations(range(len(said) + 1), 2):
        word, rest = "".join(said[start:end]), (*said[:start], *said[end:])
        compound = any(len(w) == 1 and w not in FUNCTION_WORDS for w in said[end : end + 1])
        if len(word) > 1 and word in answers and not compound:
            return len("".join(rest)) <= _LONGEST_GUESS and not any(map(_is_name, rest))
    return False


def _is_name(word: str) -> bool:
    return len(word) > 1 and tagged().get(word, "").startswith(_NAMING)


class Riddles(WordGame):
    name = "riddle"

    @property
    def on(self) -> bool:
        return super().on and self.state.item in riddles()

    @property
    def riddle(self) -> Riddle:
        return riddles()[self.state.item]

    def begin(self, argument: str) -> None:
        level = self.state.level
        cards = [text for text, riddle in riddles().items() if riddle.level == level]
        self.set(deal(self.ctx, f"riddle.{level}", cards))

    def pose(self) -> None:
        self.gap()
        self.tell("riddle", stars="★" * self.riddle.level, **self.riddle._asdict())
        self.say_aloud(f"{self.riddle.text}，{self.riddle.wanted}")

    def is_material(self) -> bool:
        answers = [*map(bare, self.riddle.answers)]
        return self.typed in answers or (len(self.typed) > 1 and self.typed in _all_answers())

    def is_sure_attempt(self) -> bool:
        return names(self.typed, self.riddle)

    def may_be_attempt(self, heard: Heard) -> bool:
        """Among talk it must also be the kind of thing that is wanted."""
        guess = guess_in(self.typed)
        if not 0 < len(guess) <= _LONGEST_GUESS or self.sounds_like_talk(heard):
            return False
        one_character = len(self.riddle.answers[0]) == len(guess) == 1
        return not self.among_talk or one_character or _is_name(guess)

    def attempt(self) -> None:
        late = [riddles()[text] for text in self.state.earlier if text in riddles()]
        if names(self.typed, self.riddle):
            self.score(self.riddle.level + 1)
            self._reveal()
        elif not (self.ctx.event.group and any(names(self.typed, riddle) for riddle in late)):
            self.miss(
                "riddle_close" if self._is_close() else "riddle_wrong", wanted=self.riddle.wanted
            )

    def hint(self) -> None:
        answer = self.riddle.answers[0]
        initials = " ".join(syllable[0] for syllable in pinyin(answer).split())
        self.state.hints = min(self.state.hints + 1, 2)
        self.pose()
        self.tell("hint_given", text=self.riddle.hint)
        if self.state.hints > 1:
            self.tell("riddle_initials", count=len(answer), initials=initials)

    def give_up(self) -> None:
        self._reveal()

    def _is_close(self) -> bool:
        guess, answers = guess_in(self.typed), map(bare, self.riddle.answers)
        return any(min(len(a), len(guess)) > 1 and (a in guess or guess in a) for a in answers)

    def _reveal(self) -> None:
        riddle = self.riddle
        self.tell("riddle_answer", answer=riddle.answers[0])
        self.say(riddle.reveal)
        self.state.earlier = [riddle.text]
        if riddle.text == of_the_day(riddles(), local_time(self.ctx).date()):
            self.state.daily = riddle.text
        self.begin("")


RIDDLE = word_game(Riddles, Text("猜灯谜", "Riddles"), Text("猜灯谜", "Guess lantern riddles"))
