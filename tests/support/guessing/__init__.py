"""A tiny kind of play that uses every part of the protocol and every kind of reply."""

from pathlib import Path

from pydantic import BaseModel

from bot.chat.context import EventContext
from bot.chat.messages import Messages, Text
from bot.chat.replies import Attachment, Button, Link, Notice, Reply
from bot.chat.show import Line
from bot.plays.protocol import Command, Play

ANSWER = "西瓜"
LONG_CHOICE = "一种名字长得连按钮都装不下的水果" * 2
RULES = "https://rules.example/guess"
TAUNTS = ("不对。", "还不对。")


class Round(BaseModel):
    guesses: list[str] = []
    taunts: list[str] = []


def begin(ctx: EventContext) -> None:
    ctx.activate()
    ctx.state(Round).guesses.clear()
    ctx.tell("question")
    ctx.reply.links.append(Link(url=RULES, label="规则"))
    ctx.reply.buttons.append([Button(label=t, kind="pick", text=t) for t in (LONG_CHOICE, ANSWER)])
    _tally(ctx)


def guess(ctx: EventContext) -> None:
    state = ctx.state(Round)
    state.guesses.append(ctx.event.text)
    if ctx.event.text == ANSWER:
        ctx.deactivate()
        ctx.tell("won")
        record = Attachment(name="记录.txt", content="\n".join(state.guesses).encode("utf-16"))
        ctx.reply.attachments.append(record)
    else:
        state.taunts.append(taunt := ctx.unrepeated(TAUNTS, state.taunts)[0])
        ctx.reply.lines.append(Line(role="peng", text=taunt, source="stock"))
    _tally(ctx)


def hint(ctx: EventContext) -> None:
    ctx.reply.suggestions.append(ANSWER)
    _tally(ctx)


def _tally(ctx: EventContext) -> None:
    tally = Notice(text=ctx.phrase("tally", count=len(ctx.state(Round).guesses)))
    ctx.outcome.replies.append(Reply(notices=[tally], edit_key="tally"))


GUESSING = Play(
    name="guessing",
    title=Text("猜水果", "Guess the fruit"),
    commands=[
        Command("guess", begin, Text("猜一种水果", "Guess a fruit")),
        Command("say", guess),
        Command("hint", hint),
    ],
    buttons=[Command("pick", guess, audience="tap")],
    messages=Messages(Path(__file__).with_name("messages.yaml")),
    repetition=lambda line, earlier, _: "repeat" if line in earlier[-1:] else None,
)
