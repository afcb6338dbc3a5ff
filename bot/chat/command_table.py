"""The commands of all the plays, looked up by name."""

import re
from collections import defaultdict
from collections.abc import Sequence

from bot.chat.events import Event, Language
from bot.chat.replies import Button
from bot.chat.room import Room
from bot.plays.protocol import Alias, Command, Play

SLASH_COMMAND = re.compile(
    r"[/／](?P<name>\w+)(?:@(?P<bot>\w+))?(?P<argument>.*)", re.ASCII | re.DOTALL
)


class CommandTable:
    def __init__(self, plays: Sequence[Play], common: Play) -> None:
        self.plays = plays
        self._typed: dict[str, Command | Alias] = {}
        self._by_kind: dict[str, dict[str, tuple[Play, Command]]] = defaultdict(dict)
        for play in (*plays, common):
            for entry in play.commands:
                self._typed.setdefault(entry.name, entry)
            for entry in (*play.commands, *play.buttons, *play.signals, *play.timers):
                if isinstance(entry, Command):
                    self._by_kind[entry.name][play.name] = play, entry
        self.timers = {entry.name for play in plays for entry in play.timers}
        self.signals = self.timers | {e.name for play in (*plays, common) for e in play.signals}
        self.kinds = frozenset(self._by_kind.keys() - self.signals)
        """What a person may send."""

    def parse(self, line: str) -> tuple[str, str]:
        """The event kind and text for something that a person typed."""
        match = SLASH_COMMAND.fullmatch(line)
        if match is None:
            return "say", line
        return self._expand(match["name"].lower(), match["argument"].strip())

    def find(self, kind: str, active: str = "") -> tuple[Play, Command]:
        """The active play's command for `kind`, or else that of the first play with one."""
        found = self._by_kind[kind if kind in self._by_kind else "unknown"]
        return found.get(active) or next(iter(found.values()))

    def active(self, room: Room) -> Play:
        return next((play for play in self.plays if play.name == room.active_play), self.plays[0])

    def from_the_crowd(self, room: Room, event: Event) -> bool:
        performers = self.active(room).performers(room)
        watching = bool(performers) and event.user not in performers
        _, command = self.find(event.kind, room.active_play)
        return event.group and not command.by_players and (watching or bool(command.audience))

    def forget(self, room: Room, user: str, keep_seat: bool) -> None:
        """Take all that `user` said out of the room, in every play."""
        room.forget(user, keep_seat)
        forgetting = {play.name: play.forget for play in self.plays if play.forget}
        if keep_seat:  # a game's state is no part of a study
            forgetting |= {play.name: lambda state, _: state for play in self.plays if play.game}
        room.plays = {
            name: kept
            for name, state in room.plays.items()
            if name in forgetting and (kept := forgetting[name](state, user)) is not None
        }
        if room.active_play not in room.plays:
            room.active_play = ""

    def for_audience(self, kind: str) -> Command | None:
        """The command by which the web audience may send `kind`, in whichever play allows it."""
        commands = (command for _, command in self._by_kind.get(kind, {}).values())
        return next((command for command in commands if command.audience), None)

    def menu(self, language: Language) -> dict[str, str]:
        """Each listed command's name and what it does."""
        return {name: c.help.pick(language) for name, c in self._typed.items() if c.help}

    def opener(self, play: Play, language: Language) -> Button:
        name = play.commands[0].name
        kind, text = self._expand(name, "")
        return Button(label=play.title.pick(language), kind=kind, text=text, shortcut=f"/{name}")

    def _expand(self, name: str, argument: str) -> tuple[str, str]:
        entry = self._typed.get(name)
        if isinstance(entry, Alias):
            return entry.expand(argument)
        return (name if entry else "unknown"), argument
