"""Puts a routine that a model wrote through the filters, when it is to be said as written."""

from random import Random

from bot.plays.crosstalk.performer import Performer
from bot.selection.candidate import Candidate
from bot.selection.filter import CandidateFilter
from bot.selection.turn import TurnContext
from models.generator import Prompt
from persona.routine import Beat, Routine

_REACTIONS = ("again", "expects", "third", "question", "doubt", "agreement", "silence")


class RoutineCheck:
    def __init__(self, performer: Performer) -> None:
        self._performer = performer
        self.faults: list[str] = []
        """Why each beat that was left out was."""

    def beats(self, beats: tuple[Beat, ...]) -> tuple[Beat, ...]:
        """Those that pass, each without the reactions that do not."""
        kept: list[Beat] = []
        for beat in beats:
            say = self._checked(beat.say, [earlier.say for earlier in kept])
            if say.dropped:
                self.faults.append(say.dropped)
                continue
            reactions = {name: self._text(getattr(beat, name)) for name in _REACTIONS}
            kept.append(beat.model_copy(update={"say": say.text, "fork": None, **reactions}))
        return tuple(kept)

    def routine(self, routine: Routine, topic: str) -> Routine:
        """With `topic` as its main one."""
        topics = dict.fromkeys([topic, *filter(self._text, routine.topics)])
        fields = {
            "title": routine.title if self._text(routine.title) else topic,
            "topics": tuple(topics),
            "beats": self.beats(routine.beats),
            "side_questions": tuple(q for q in routine.side_questions if self._text(q.answer)),
        }
        return routine.model_copy(update=fields)

    def _text(self, text: str) -> str:
        checked = self._checked(text, [])
        return "" if checked.dropped else checked.text

    def _checked(self, text: str, said: list[str]) -> Candidate:
        performer, candidate = self._performer, Candidate(text, "model")
        turn = TurnContext(Prompt((), "dou"), performer.network, Random(0), said=said)
        CandidateFilter(performer.pipeline.listener, turn).first([candidate])
        return candidate
