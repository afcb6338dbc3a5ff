"""Plays at a dispatcher as people in one chat would."""

from random import Random

from bot.chat.events import Event
from bot.chat.room import Room
from bot.chat.tallies import MemoryTallies


class Table:
    def __init__(self, dispatcher, group=False, **fields):
        """`fields` are those of every event."""
        self.dispatcher, self.group, self.fields = dispatcher, group, fields
        self.room, self.rng, self.now = Room(), Random(0), 0
        self.tallies = MemoryTallies()

    def send(self, kind, text="", user="甲", **fields):
        own = {"user": user, "name": user, "group": self.group, "at": self.now}
        event = Event(kind=kind, text=text, **own | self.fields | fields)
        self.outcome = self.dispatcher.handle(self.room, event, self.rng, self.tallies, self.now)
        return self.outcome.replies[0] if self.outcome.replies else None

    def type(self, line, user="甲", **fields):
        return self.send(*self.dispatcher.commands.parse(line), user, **fields)

    def press(self, reply, label, user="甲"):
        [button] = [b for row in reply.buttons for b in row if b.label == label]
        return self.send(button.kind, button.text, user, button="press")

    def wait(self, seconds):
        """Rings the timers that come due. Returns their replies."""
        end, replies = self.now + seconds, []
        while due := [(t.at, kind) for kind, t in self.room.timers.items() if t.at <= end]:
            self.now, kind = min(due)
            self.send(kind, user="")
            replies += self.outcome.replies
        self.now = end
        return replies

    @property
    def texts(self):
        return [line.text for line in self.room.show.lines]
