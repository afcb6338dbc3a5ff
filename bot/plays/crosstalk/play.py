"""Crosstalk's commands and buttons."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from bot.chat.context import EventContext
from bot.chat.messages import Messages, Text
from bot.chat.show import LONGEST_TOPIC
from bot.plays.crosstalk import (
    applause,
    audience,
    ballot,
    enrolment,
    flow,
    hints,
    moves,
    offstage,
    programme,
    seats,
)
from bot.plays.protocol import KEY, Action, Alias, Command, Input, Play
from bot.safety.repetition import repetition

_LINE = Input(required=True, keep=moves.keep, ignored=moves.from_the_audience)
_TOPIC = Input(LONGEST_TOPIC, public=True)
_PART_AND_TOPIC = replace(_TOPIC, text=lambda text: text.partition(" ")[2])
_HECKLE = Input(audience.LONGEST_HECKLE, required=True, public=True)
_CHOICE = Input(ballot.LONGEST_CHOICE, required=True, public=True)


def _move(name: str, run: Action, help: Text | None = None, **options: Any) -> Command:
    """A command that can move the show on. Idle seats are freed before it, and a cue follows."""

    def play_move(ctx: EventContext) -> None:
        ctx.require_stage()
        was_active = ctx.room.active_play
        seats.free_idle_seats(ctx)
        run(ctx)
        if ctx.room.active_play not in ("", was_active):
            return  # the line asked for another play
        if ctx.room.live:
            ctx.activate()
        if ctx.reply.text:
            flow.cue(ctx)

    return Command(name, play_move, help, needs_model=True, **options)


def _take(part: str, help: Text) -> Alias:
    return Alias(part, lambda topic: ("take", f"{part} {topic}".strip()), help)


CROSSTALK = Play(
    name="crosstalk",
    title=Text("相声", "Crosstalk"),
    messages=Messages(Path(__file__).with_name("messages.yaml")),
    repetition=repetition,
    welcome=offstage.welcome,
    performers=seats.performers,
    held_since=seats.held_since,
    board=audience.draw_board,
    after=flow.end_if_full,
    commands=[
        _take("dou", Text("我来逗哏", "I play the Dou (lead)")),
        _take("peng", Text("我来捧哏", "I play the Peng (foil)")),
        _move(
            "topic",
            moves.topic,
            Text("换个话题，如 /topic 减肥", "Change the topic, such as /topic 减肥"),
            input=_TOPIC,
            needs_rank=True,
        ),
        Command(
            "list",
            programme.show_programme,
            Text("看节目单", "See the programme of routines"),
            input=Input(LONGEST_TOPIC),
        ),
        _move("swap", seats.swap, Text("交换角色", "Swap roles"), needs_rank=True),
        Command(
            "hint",
            hints.hint,
            Text("给我提个词", "Suggest my next line"),
            needs_model=True,
            needs_rank=True,
        ),
        _move(
            "retry",
            moves.retry,
            Text("这句不好，重说", "Have the bot take its line again"),
            needs_rank=True,
        ),
        _move(
            "undo", moves.undo, Text("撤回我的上一句", "Take back my last line"), needs_rank=True
        ),
        _move("end", moves.end, Text("谢幕", "End the show"), needs_rank=True),
        Command(
            "transcript",
            offstage.transcript,
            Text(
                "看本场全文；/transcript 上一场 看上一场",
                "Show the transcript; /transcript previous for the last show",
            ),
        ),
        Command("audio", offstage.audio, Text("把本场录成音频", "Get this show as an audio file")),
        Command(
            "persona",
            offstage.persona,
            Text("换个搭档", "Choose the bot's character"),
            needs_rank=True,
        ),
        Command(
            "script",
            offstage.set_piece,
            Text("听一整段，如 /script 养猫", "The bot plays both parts"),
            input=_TOPIC,
            needs_model=True,
        ),
        Command(
            "solo",
            offstage.set_piece,
            Text("听一段单口", "The bot tells it alone"),
            input=_TOPIC,
            needs_model=True,
        ),
        _move("say", moves.say, Text("在群里说台词", "Say a line in a group"), input=_LINE),
        _take("third", Text("在群里当第三位", "Join a group's show as the third voice")),
        _move("leave", seats.leave, Text("在群里下台", "Give up my part in a group")),
        _move(
            "heckle",
            audience.send_in,
            Text("在台下起哄", "Heckle from the audience"),
            input=_HECKLE,
            audience="text",
        ),
        Alias(
            "vote",
            lambda topic: ("suggest" if topic else "ballot", topic),
            Text("投票或提名下一个话题", "Vote on the next topic, or suggest one"),
        ),
    ],
    buttons=[
        _move("take", seats.take, input=_PART_AND_TOPIC, needs_rank=True),
        _move("play", programme.play, input=KEY, needs_rank=True),
        _move("open_with", moves.open_with_unsaid),
        Command("media", moves.media),
        Command("cheer", applause.react, audience="tap", instant=True),
        Command("boo", applause.react, audience="tap", instant=True),
        Command("ballot", ballot.offer, audience="tap"),
        Command("suggest", audience.send_in, input=_CHOICE, audience="text"),
        Command("vote", ballot.vote, audience="tap", instant=True),
        Command("hold", audience.hold, input=KEY, needs_rank=True),
        Command("approve", audience.approve, input=KEY, needs_rank=True, needs_model=True),
        Command("remove", audience.remove, input=KEY, needs_rank=True),
        Command("rate", enrolment.rate, audience="tap", instant=True),
        Command("decline", enrolment.decline, audience="tap"),
    ],
    signals=[_move("left", seats.member_left), Command("late", seats.cue_was_late)],
)
