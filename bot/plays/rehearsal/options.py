"""Strictness, how much of one's own lines is shown, and pinyin."""

from bot.chat.context import Refusal
from bot.plays.rehearsal import flow
from bot.plays.rehearsal.session import Session

_CHOICES = {
    "strictness": ("loose", "normal", "strict"),
    "shown": ("all", "start", "none"),
}


def offer(session: Session) -> None:
    """Each button names a choice. The present ones are ticked."""
    session.ctx.tell("options_are")
    for name, values in _CHOICES.items():
        row = [session.button(f"{name}_{v}", "rehearse_option", f"{name} {v}") for v in values]
        row[values.index(getattr(session.state.options, name))].label += " ✓"
        session.ctx.reply.offer(*row)
    row = [session.button("hide_pinyin" if session.state.options.pinyin else "pinyin", "pinyin")]
    if script := session.loaded:
        row.append(session.button("restart", "rehearse_again", script.id))
        row.append(session.button("other_part", "rehearse_part", script.id))
    session.ctx.reply.offer(*row)


def choose(session: Session) -> None:
    name, _, value = session.event.text.partition(" ")
    if value not in _CHOICES.get(name, ()):
        raise Refusal("gone")
    setattr(session.state.options, name, value)
    session.ctx.tell("option_set", option=session.ctx.phrase(f"{name}_{value}"))
    _cue_again(session)


def switch_pinyin(session: Session) -> None:
    options = session.state.options
    options.pinyin = {"on": True, "off": False}.get(session.event.text, not options.pinyin)
    session.ctx.tell("pinyin_on" if options.pinyin else "pinyin_off")
    _cue_again(session)


def _cue_again(session: Session) -> None:
    if session.running:
        flow.go_back(session, session.state.run.at)
