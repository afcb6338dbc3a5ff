"""Decides what a text or a file is, from the stage that the rehearsal is at."""

from bot.chat.context import Refusal
from bot.chat.input_check import run_checked
from bot.plays.rehearsal import casting, loading, paste, steering, turns
from bot.plays.rehearsal.session import Session
from bot.safety import policy

_SURE_TO_REPEAT, _SURE_TO_STOP = 0.7, 0.85
_LONGEST_REQUEST = 30


def rehearse(session: Session) -> None:
    event = session.event
    if event.file:
        loading.from_file(session, event.file, part=event.text)
    elif not event.text:
        loading.ask_for_script(session)
    elif paste.is_piece(session):
        paste.add(session, afresh=True)
    else:
        loading.from_repertoire(session, event.text)


def say(session: Session) -> None:
    if session.state.stage == "done":
        return _after_the_run(session)
    if _is_onlooker(session):
        return
    session.state.moved_at = session.event.at
    if session.event.file:
        loading.from_file(session, session.event.file)
    elif session.running:
        turns.take(session)
    else:
        _before_the_run(session)


def media(session: Session) -> None:
    if _is_onlooker(session):
        return
    if not session.event.file:
        raise Refusal("text_only")
    loading.from_file(session, session.event.file)


def is_quoted(session: Session) -> bool:
    """See `Input.quoted`. After a run, a line is checked by the play that it is passed to."""
    if session.event.kind == "rehearse":
        return not session.event.file and paste.is_surely_script(session)
    if session.state.stage == "done":
        return True
    if _is_onlooker(session):
        return False
    return turns.is_scripted(session) if session.running else paste.is_surely_script(session)


def may_be_quoted(session: Session) -> bool:
    """Of such text only distress is answered: a rude line got wrong is a slip, and no insult."""
    if session.event.kind == "rehearse":
        return paste.is_piece(session)
    if _is_onlooker(session):
        return True
    return turns.is_attempt(session) if session.running else paste.is_piece(session)


def _is_onlooker(session: Session) -> bool:
    event, state = session.event, session.state
    return event.group and not (
        session.takes_part if session.running else event.user == state.owner
    )


def _before_the_run(session: Session) -> None:
    text, has_script = session.event.text, session.state.stage == "casting"
    if has_script and (part := session.script.part_named(text)) is not None:
        casting.take(session, part)
    elif paste.is_piece(session):
        paste.add(session)
    elif session.ctx.resources.listener.hear(text).chance("stop") >= _SURE_TO_STOP:
        steering.end(session)
    elif has_script:
        casting.offer_parts(session)
    else:
        loading.from_repertoire(session, text)


def _after_the_run(session: Session) -> None:
    """It can be asked for again. Any other line is crosstalk's."""
    ctx, event = session.ctx, session.event
    if event.file and session.takes_part:
        return loading.from_file(session, event.file)
    heard = ctx.resources.listener.hear(event.text[:_LONGEST_REQUEST])
    asked = len(event.text) <= _LONGEST_REQUEST and heard.chance("repeat") >= _SURE_TO_REPEAT
    if asked and session.state.player(event.user) and not policy.concern(heard):
        return steering.repeat_passage(session)
    ctx.deactivate()
    play, command = ctx.commands.find("say")
    passed_on = ctx.pass_to(play)
    try:
        run_checked(passed_on, command)
    except Refusal as refusal:  # its message is that play's
        ctx.reply.refused = True
        passed_on.tell(refusal.key, **refusal.values)
    if play.after:
        play.after(passed_on)
    passed_on.save_state()
