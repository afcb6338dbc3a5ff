"""What a written routine gives a show: its plan, and the Peng's lines."""

from bot.chat.show import Plan, Show
from bot.plays.crosstalk.repertoire import Repertoire
from bot.selection.candidate import Candidate
from bot.selection.turn import TurnContext
from persona.routine import Routine


def plan(name: str, routine: Routine, preface: str) -> Plan:
    beats, asides = routine.beats, routine.side_questions
    return Plan(source="routine", beats=beats, asides=asides, name=name, preface=preface)


def replay(name: str, routine: Routine, preface: str) -> Plan:
    """In the routine's second wording, if it has one."""
    beats = tuple(
        beat.model_copy(update={"say": beat.again, "again": beat.say}) if beat.again else beat
        for beat in routine.beats
    )
    first = plan(name, routine, preface if beats != routine.beats else "")
    return first.model_copy(update={"beats": beats, "replay": True})


def begun(show: Show, routine: Routine) -> bool:
    openings = tuple(routine.beats[0].wordings)
    return any(line.text.endswith(openings) for line in show.lines)


def expected(show: Show) -> list[Candidate]:
    """What the plan has the Peng say to the Dou's last line."""
    beat = show.story[-1].beat if show.story else None
    if not show.plan or beat is None:
        return []
    reply = show.plan.beats[beat].reply_to(show.story[-1].text)
    return [Candidate(reply, show.plan.source)] if reply else []


def as_in_routine(repertoire: Repertoire, turn: TurnContext) -> list[Candidate]:
    """The written reply, for a person who says a routine's Dou line."""
    line = turn.prompt.last_line
    if not (turn.typed and turn.prompt.role == "peng" and (quoted := repertoire.quoted(line))):
        return []
    name, at = quoted
    reply = repertoire.routines[name].beats[at].reply_to(line)
    return [Candidate(reply, "routine")] if reply else []
