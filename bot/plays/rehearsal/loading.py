"""Gets the script: from a file, or from the repertoire. paste.py has the third way."""

from collections.abc import Sequence
from typing import Any

from bot.chat.context import Refusal
from bot.chat.events import Upload
from bot.chat.replies import Button
from bot.chat.show import LONGEST_TOPIC
from bot.plays.rehearsal import casting, screening
from bot.plays.rehearsal import script as scripts
from bot.plays.rehearsal.script import Script
from bot.plays.rehearsal.session import Session
from bot.plays.rehearsal.state import Draft, Run, store_draft, store_script, stored_draft
from models.corpus.files import TooLarge, read_upload
from models.text import printable, writes_traditional

_BLOCKED_QUOTED = 5
_LONGEST_TITLE = 30
_SAMPLE = 20  # lines, from which to tell whether it is in traditional characters
LIMITS: dict[str, Any] = {
    "kilobytes": scripts.LARGEST_FILE >> 10,
    "pasted": scripts.LONGEST_PASTE,
    "lines": scripts.MOST_LINES,
    "characters": scripts.MOST_CHARACTERS,
    "parts": scripts.MOST_PARTS,
    "scripts": scripts.MOST_SCRIPTS,
}


def ask_for_script(session: Session) -> None:
    ctx, state, script = session.ctx, session.state, session.loaded
    wait(session, Draft())
    ctx.tell("bring_script", **LIMITS)
    if ctx.event.group:
        ctx.tell("bring_in_group")
    if script and state.players and state.run.at < state.run.end:
        session.ctx.reply.offer(session.button("resume", "rehearse_resume", script.id))
    elif script:
        session.ctx.reply.offer(session.button("same_script", "rehearse_part", script.id))
    _offer_routines(session, "")


def wait(session: Session, draft: Draft) -> None:
    """For a script, or for more of one. Any earlier script is kept until another is loaded."""
    session.ctx.activate()
    session.state.stage, session.state.owner = "asking", session.event.user
    store_draft(session.ctx.room, session.event.user, draft)


def from_file(session: Session, file: Upload, part: str = "") -> None:
    if max(file.size, len(file.content or b"")) > scripts.LARGEST_FILE:
        raise Refusal("file_too_large", **LIMITS)
    if file.content is None:
        raise Refusal("not_fetched")
    skipped: list[str] = []
    try:
        parsed = read_upload(
            file.name, file.content, scripts.LARGEST_FILE, skipped.append, file.encoding or None
        )
    except TooLarge:
        raise Refusal("file_too_large", **LIMITS) from None
    if not parsed:
        raise Refusal("no_dialogue_in_file")
    found(session, [*map(scripts.from_parsed, parsed)], Draft(part=part[:LONGEST_TOPIC]))
    if skipped:
        session.ctx.tell("files_skipped", count=len(skipped))


def from_repertoire(session: Session, asked: str) -> None:
    """`asked` is a title or a topic, and then perhaps a part."""
    repertoire = session.ctx.resources.repertoire
    topic, _, part = asked[:LONGEST_TOPIC].rpartition(" ")
    if not (topic and scripts.is_usual_name(part)):
        topic, part = asked[:LONGEST_TOPIC], ""
    topic = topic.strip("《》 ")
    titled = (name for name, r in repertoire.routines.items() if topic in (name, r.title))
    if name := next(titled, None) or repertoire.choose(topic, [], session.ctx.rng):
        found(session, [scripts.from_routine(repertoire.routines[name])], Draft(part=part))
    else:
        wait(session, Draft())
        session.ctx.tell("no_routine")
        _offer_routines(session, topic)


def found(session: Session, choices: Sequence[Script], draft: Draft) -> None:
    """Loads the one script, or offers a choice of several."""
    if len(choices) > scripts.MOST_SCRIPTS:
        raise Refusal("too_many_scripts", **LIMITS)
    if len(choices) == 1:
        return _load(session, choices[0], draft)
    ctx = session.ctx
    wait(session, draft.model_copy(update={"choices": list(choices)}))
    titles = [script.title[:_LONGEST_TITLE] for script in choices]
    hidden = screening.insults(ctx.resources.listener, titles) if ctx.event.group else set()
    ctx.tell("which_script", count=len(choices))
    for at, (script, title) in enumerate(zip(choices, titles, strict=True)):
        title = title if title and title not in hidden else ctx.phrase("untitled")
        label = ctx.phrase("script_choice", number=at + 1, title=title, lines=len(script.lines))
        session.ctx.reply.offer(Button(label=label, kind="rehearse_script", text=script.id))


def choose(session: Session) -> None:
    draft = stored_draft(session.ctx.room)
    script = next((script for script in draft.choices if script.id == session.event.text), None)
    if script is None:
        raise Refusal("gone")
    if session.event.user != session.state.owner:  # it is stored, and erased, as theirs
        raise Refusal("not_your_file")
    _load(session, script.model_copy(deep=True), draft)


def _load(session: Session, script: Script, draft: Draft) -> None:
    ctx, state, listener = session.ctx, session.state, session.ctx.resources.listener
    if script.too_long:
        size = {"its_lines": len(script.lines), "its_characters": script.characters}
        raise Refusal("script_too_long", **size, **LIMITS)
    script.title = printable(script.title)[:_LONGEST_TITLE]
    for line in script.lines:
        line.text = printable(line.text)
    screening.mark_blocked(listener, script)
    renamed = ctx.event.group and screening.cover_names(listener, script, ctx.phrase("cover_name"))
    sample = "".join(line.text for line in script.lines[:_SAMPLE])
    if not script.from_repertoire and (traditional := writes_traditional(sample)) is not None:
        ctx.room.traditional = traditional

    wait(session, draft)
    store_script(ctx.room, ctx.event.user, script)
    session.loaded, state.stage, state.players, state.run = script, "casting", [], Run()
    title = f"《{script.title}》" if script.title else ""
    session.quote("", title + ctx.in_script(ctx.phrase("loaded", lines=len(script.lines))))
    if renamed:
        ctx.tell("names_covered")
    _name_blocked(session)
    casting.take_named(session, draft.part)


def _name_blocked(session: Session) -> None:
    ctx = session.ctx
    blocked = [number for number, line in enumerate(session.script.lines) if line.blocked]
    if not blocked:
        return
    numbers = "、".join(str(number + 1) for number in blocked)
    ctx.tell("blocked_in_group" if ctx.event.group else "blocked", numbers=numbers)
    for number in [] if ctx.event.group else blocked[:_BLOCKED_QUOTED]:
        session.quote_line(f"{number + 1}. ", number)


def _offer_routines(session: Session, topic: str) -> None:
    topics = session.ctx.resources.repertoire.near(topic, [], session.ctx.rng)
    session.ctx.reply.offer(*(Button(label=near, kind="rehearse", text=near) for near in topics))
