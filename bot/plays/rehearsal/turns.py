"""What a person says during a run: their line, an attempt at it, or a request."""

from bot.plays.rehearsal import flow, prompts, steering
from bot.plays.rehearsal.matching import Match, compare
from bot.plays.rehearsal.pace import pace
from bot.plays.rehearsal.session import Session
from bot.safety import policy
from models.corpus.cast import split_label
from models.corpus.parse import spoken
from models.labels import Label
from models.text import bare, simplified

_SURE, _SURE_TO_STOP = 0.5, 0.85
_REQUESTS: tuple[Label, ...] = ("stuck", "give-up", "repeat")
_SLIP = 2  # syllables
_PATTER = 40  # characters


def take(session: Session) -> None:
    if not session.speakers(session.state.run.at):  # the one who was due has been erased
        return flow.carry_on(session)
    match = _match(session) if session.is_my_turn else None
    if match and match.accepted:
        return _accept(session, match)
    heard = session.ctx.resources.listener.hear(session.event.text)
    asked = max(_REQUESTS, key=heard.chance) if heard.chance(*_REQUESTS) >= _SURE else None
    if heard.chance("stop") >= _SURE_TO_STOP and not (match and match.related):
        steering.end(session)
    elif asked == "repeat":
        steering.repeat_passage(session)
    elif match is None:
        session.ctx.tell("not_your_turn")
        flow.call_for_line(session)
    elif asked == "stuck":
        steering.prompt(session)
    elif asked == "give-up":
        steering.give_line(session)
    else:
        _miss(session, match)


def is_scripted(session: Session) -> bool:
    """Whether the words are the script's: a line that the person has just about now, or its start;
    or a slip in a line that the safety policy would itself take the same way."""
    run, said = session.state.run, _plain(_said(session))
    nearby = [session.words(number) for number in _own_lines_nearby(session)]
    rest = [session.words(run.at)[run.said :]] if session.is_my_turn else []
    if said and said in map(_plain, [*nearby, *rest]):
        return True
    if not session.is_my_turn or not (match := _match(session)).accepted:
        return False
    if any(_plain(text).startswith(said) for text in (session.words(run.at), *rest)):
        return True
    hear = session.ctx.resources.listener.hear
    same = policy.concern(hear(session.event.text)) == policy.concern(hear(session.words(run.at)))
    return same and match.added <= _SLIP


def is_attempt(session: Session) -> bool:
    return session.is_my_turn and _match(session).related


def _accept(session: Session, match: Match) -> None:
    ctx, run = session.ctx, session.state.run
    words = session.words(run.at)
    exact = compare(_said(session), words, "strict", run.said).accepted
    flow.mark(session, "exact" if exact else "near")
    if ctx.event.seconds and len(words) >= _PATTER:
        ctx.tell("pace", **pace(ctx.event, match)._asdict())
    if match.share < 1:
        corrected = prompts.with_brackets(words[: match.end], match.missing)
        session.quote_line(ctx.phrase("near"), run.at, corrected)
    if match.end == len(words):
        return flow.next_line(session)
    run.said, run.prompts = match.end, 0
    if ctx.event.hurry != "record":
        ctx.tell("go_on")


def _miss(session: Session, match: Match) -> None:
    ctx, run = session.ctx, session.state.run
    first_miss = all(player.marks.get(run.at) != "wrong" for player in session.speakers(run.at))
    flow.mark(session, "wrong")
    if not (match.related and first_miss):
        ctx.tell("other_line" if _is_another_line(session) else "wrong")
        return steering.prompt(session)
    if match.missing:
        blanked = prompts.with_blanks(session.words(run.at), match.missing)
        session.quote_line(ctx.phrase("almost"), run.at, blanked)
    else:
        ctx.tell("too_many_words")
    flow.offer_tools(session)


def _is_another_line(session: Session) -> bool:
    said, strictness = _said(session), session.state.options.strictness
    others = (number for number in _own_lines_nearby(session) if number != session.state.run.at)
    return any(compare(said, session.words(number), strictness).accepted for number in others)


def _own_lines_nearby(session: Session) -> list[int]:
    """The speaker's last line, and their next two."""
    player, at = session.state.player(session.event.user), session.state.run.at
    own = [n for n, line in enumerate(session.script.lines) if player and player.part in line.parts]
    return [n for n in own if n < at][-1:] + [n for n in own if n >= at][:2]


def _match(session: Session) -> Match:
    run, strictness = session.state.run, session.state.options.strictness
    return compare(_said(session), session.words(run.at), strictness, run.said)


def _said(session: Session) -> str:
    """A line copied from the script may come with its speaker's name and its directions. Other
    words in brackets are the person's own."""
    text, line = session.event.text, session.line
    label = split_label(text)
    text = label[2] if label and label[0] == line.speaker and label[1].strip() else text
    return spoken(text) if _plain(text) == _plain(line.text) else text


def _plain(text: str) -> str:
    return bare(simplified(text))
