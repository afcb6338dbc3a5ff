"""The party's commands and buttons."""

from typing import Any

from bot.chat.messages import Text
from bot.plays.party import cards, moves, state
from bot.plays.protocol import KEY, Action, Command, Input, Play

_ANSWER = Input(state.LONGEST_ANSWER, public=True, ignored=moves.is_chatter)


def _button(name: str, run: Action, **options: Any) -> Command:
    return Command(f"party_{name}", run, input=KEY, by_players=True, **options)


PARTY = Play(
    name=state.NAME,
    title=Text("接包袱", "Party"),
    messages=cards.MESSAGES,
    game=True,
    secret=True,
    asked_as="party",
    held_since=state.held_since,
    after=moves.note_refusal,
    forget=state.forget,
    commands=[
        Command(
            "party",
            moves.open_party,
            Text("接包袱：大家写，大家投", "A party game: all write punch lines, and all vote"),
            needs_rank=True,
        ),
        Command("say", moves.answer, input=_ANSWER, by_players=True),
        Command(
            "answer",
            moves.answer,
            Text("在群里答题", "Answer in a group's game"),
            input=_ANSWER,
            by_players=True,
            audience="text",
        ),
        Command("leave", moves.leave, by_players=True),
        Command("transcript", moves.send_wins),
        Command("end", moves.end, needs_rank=True),
    ],
    buttons=[
        _button("join", moves.join, audience="tap"),
        _button("leave", moves.leave, audience="tap"),
        _button("vote", moves.vote, audience="tap"),
        _button("next", moves.move_on, needs_rank=True),
        _button("more", moves.more, needs_rank=True),
        _button("remove", moves.remove, needs_rank=True),
        _button("wins", moves.send_wins),
    ],
    signals=[Command("left", moves.leave), Command("late", moves.message_was_late)],
    timers=[Command(state.CLOCK, moves.time_is_up), Command(cards.REDRAW, moves.redraw)],
)
