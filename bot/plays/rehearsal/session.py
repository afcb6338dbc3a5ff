"""One event's view of the rehearsal: its state, its script, and the ways to answer."""

from bot.chat import voice
from bot.chat.context import EventContext, Refusal
from bot.chat.replies import Button, Notice
from bot.plays.rehearsal.script import Script, ScriptLine
from bot.plays.rehearsal.sounds import pinyin
from bot.plays.rehearsal.state import NAME, Player, Rehearsal, stored_script
from models.corpus.parse import spoken

_IDLE_SECONDS = 300  # after which anyone in a group may take over


class Session:
    def __init__(self, ctx: EventContext) -> None:
        self.ctx, self.event, self.state = ctx, ctx.event, ctx.state(Rehearsal)
        self.loaded = stored_script(ctx.room)
        if self.loaded is None:  # it may have been erased with the one who brought it
            self.state.stage, self.state.players = "asking", []
        elif self.state.stage == "running" and not self.state.players:
            self.state.stage = "casting"

    @property
    def script(self) -> Script:
        if self.loaded is None:
            raise Refusal("no_script")
        return self.loaded

    @property
    def active(self) -> bool:
        """If not, the rehearsal has been ended or left for another play, and can be resumed."""
        return self.ctx.room.active_play == NAME

    @property
    def running(self) -> bool:
        return self.active and self.state.stage == "running"

    @property
    def line(self) -> ScriptLine:
        """The one that is due."""
        return self.script.lines[self.state.run.at]

    def words(self, number: int) -> str:
        """What there is to say in a line."""
        return spoken(self.script.lines[number].text)

    def speakers(self, number: int) -> list[Player]:
        """The people who are asked for a line. With none, the bot gives it."""
        asked = self.state.run.asks(number)
        return self.state.players_of(self.script.lines[number]) if asked else []

    @property
    def is_my_turn(self) -> bool:
        speakers = self.speakers(self.state.run.at) if self.running else []
        return any(player.user == self.event.user for player in speakers)

    @property
    def takes_part(self) -> bool:
        user = self.event.user
        return not self.event.group or user == self.state.owner or bool(self.state.player(user))

    def require_control(self) -> None:
        """In a group, others may not steer what is going on, unless it has been left idle."""
        event, state = self.event, self.state
        self.ctx.require_stage()
        theirs = not self.active or self.takes_part or state.stage in ("asking", "done")
        if not (theirs or event.admin or event.at - state.moved_at > _IDLE_SECONDS):
            raise Refusal("busy")
        state.moved_at = event.at

    def is_covered(self, number: int) -> bool:
        """A blocked line is not shown to a group, in whole or in part."""
        return self.event.group and self.script.lines[number].blocked

    def quote(self, lead: str, text: str, builtin: bool = False) -> None:
        """Add `text` of the script after `lead`. A person's own is in their own characters."""
        convert = self.ctx.in_script
        text = convert(text) if self.loaded and self.loaded.from_repertoire else text
        notice = Notice(text=convert(lead) + text, verbatim=True, builtin=builtin)
        self.ctx.reply.notices.append(notice)

    def quote_line(self, lead: str, number: int, text: str = "", builtin: bool = False) -> None:
        """Add a line under its speaker's name, or only this `text` from it."""
        line = self.script.lines[number]
        if self.is_covered(number):
            text = self.ctx.in_script(self.ctx.phrase("covered", number=number + 1))
            self.quote(lead, f"{line.speaker}：{text}")
            return
        sounds = pinyin(text or line.text) if self.state.options.pinyin else ""
        shown = text or f"{line.speaker}：{line.text}"
        self.quote(lead, f"{shown}\n{sounds}".strip(), builtin)

    def say_aloud(self, number: int) -> None:
        line = self.script.lines[number]
        if line.parts and not line.blocked:
            self.ctx.reply.speech.append(voice.utterance(self.ctx, self.words(number), line.role))

    def button(self, label: str, kind: str, text: str = "", builtin: bool = False) -> Button:
        """`label` is the key of a message."""
        return Button(label=self.ctx.phrase(label), kind=kind, text=text, builtin=builtin)
