"""Rehearsal's commands and buttons."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from bot.chat.context import EventContext, Refusal
from bot.chat.messages import Messages, Text
from bot.plays.protocol import KEY, Command, Input, Play
from bot.plays.rehearsal import casting, intake, loading, options, state, steering
from bot.plays.rehearsal.script import LARGEST_FILE, LONGEST_PASTE
from bot.plays.rehearsal.session import Session

Handler = Callable[[Session], None]

_TEXT = Input(
    LONGEST_PASTE,
    quoted=lambda ctx: intake.is_quoted(Session(ctx)),
    ignored=lambda ctx: intake.may_be_quoted(Session(ctx)),
)
_BRINGS_SCRIPT: dict[str, Any] = {"input": _TEXT, "needs_model": True, "largest_file": LARGEST_FILE}


def _open_to_all(name: str, run: Handler, **more: Any) -> Command:
    return Command(name, lambda ctx: run(Session(ctx)), **more)


def _steering(name: str, run: Handler, **more: Any) -> Command:
    """In a group it is for those who take part, and for admins."""

    def steer(ctx: EventContext) -> None:
        (session := Session(ctx)).require_control()
        run(session)

    return Command(name, steer, needs_rank=True, **more)


def _for_this_script(run: Handler) -> Handler:
    """The button's text begins with the id of the script that it was offered for."""

    def checked(session: Session) -> None:
        if not session.loaded or session.event.text.partition(" ")[0] != session.loaded.id:
            raise Refusal("gone")
        run(session)

    return checked


REHEARSAL = Play(
    name=state.NAME,
    title=Text("对词", "Rehearse"),
    messages=Messages(Path(__file__).with_name("messages.yaml")),
    asked_as="rehearse",
    performers=state.performers,
    held_since=state.held_since,
    forget=state.forget,
    commands=[
        _steering(
            "rehearse",
            intake.rehearse,
            help=Text("对词：带上剧本，我给您搭词", "Rehearse your part in a script"),
            **_BRINGS_SCRIPT,
        ),
        _open_to_all("say", intake.say, **_BRINGS_SCRIPT),
        _steering("hint", steering.hint),
        _steering("retry", steering.retry),
        _steering("undo", steering.undo),
        _steering("swap", casting.swap),
        _steering("transcript", steering.show_script),
        _steering("audio", steering.record),
        _steering("options", options.offer),
        _steering("pinyin", options.switch_pinyin),
        _steering("end", steering.end),
        _open_to_all("leave", casting.leave),
    ],
    buttons=[
        _open_to_all("media", intake.media, **_BRINGS_SCRIPT),
        _open_to_all("rehearse_script", loading.choose, input=KEY, needs_model=True),
        _open_to_all("rehearse_part", _for_this_script(casting.choose), input=KEY),
        _steering("rehearse_resume", _for_this_script(steering.resume), input=KEY),
        _steering("rehearse_again", _for_this_script(steering.restart), input=KEY),
        _steering("rehearse_missed", _for_this_script(steering.review), input=KEY),
        _steering("rehearse_option", options.choose, input=KEY),
        _steering("rehearse_close", steering.close),
    ],
    signals=[_open_to_all("left", casting.leave)],
)
