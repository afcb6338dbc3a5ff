"""The commands that belong to no play: help, the projector link and erasure."""

import secrets
from dataclasses import replace

from bot.chat import board, voice
from bot.chat.context import EventContext, Refusal
from bot.chat.messages import Text
from bot.chat.replies import Link, Notice
from bot.plays.protocol import KEY, Command, Play


def _start(ctx: EventContext) -> None:
    plays = ctx.commands.plays
    for play in plays:
        if play.welcome:
            play.welcome(replace(ctx, play=play))
    others = [play for play in plays if not (play.welcome or play.game)]
    ctx.reply.offer(*(ctx.commands.opener(play, ctx.event.language) for play in others))


def _help(ctx: EventContext) -> None:
    _start(ctx)
    menu = ctx.commands.menu(ctx.event.language)
    ctx.reply.cues += [Notice(text=f"/{name}{ctx.at_bot} {what}") for name, what in menu.items()]


def _unknown(ctx: EventContext) -> None:
    raise Refusal("gone" if ctx.event.button else "unknown")


def _projector_link(ctx: EventContext) -> None:
    ctx.require_admin()
    if ctx.event.text.lower() == "off":
        ctx.outcome.link = ""
        ctx.tell("stage_off")
        return
    web = ctx.resources.config.web
    ctx.outcome.link = secrets.token_urlsafe(18)
    root = web.public_url.rstrip("/") or f"http://127.0.0.1:{web.port}"
    ctx.tell("stage_link", builtin=True)
    ctx.reply.links.append(Link(url=f"{root}/projector/{ctx.outcome.link}", projector=True))


def _forget(ctx: EventContext) -> None:
    ctx.outcome.erase_user = "forget"
    ctx.outcome.erase_chat = ctx.event.admin or not ctx.event.group
    ctx.tell("forgotten" if ctx.outcome.erase_chat else "user_forgotten")
    ctx.outcome.redraw_board = ctx.room.board.drawn_at > 0 and not ctx.outcome.erase_chat


COMMON_COMMANDS = Play(
    name="common",
    title=Text("通用", "Common"),
    commands=[
        Command("start", _start),
        Command(
            "stage",
            _projector_link,
            Text("获取投屏链接", "Get a projector link"),
            needs_rank=True,
            always_answered=True,
        ),
        Command(
            "forget",
            _forget,
            Text("删除这个聊天的全部记录", "Erase this chat's data"),
            needs_rank=True,
            audience="tap",
            always_answered=True,
        ),
        Command(
            "voice",
            voice.choose,
            Text("要文字还是语音", "Choose text, voice or both"),
            needs_rank=True,
        ),
        Command("help", _help, Text("怎么玩", "How to play")),
    ],
    buttons=[Command("unknown", _unknown)],
    signals=[
        Command("board", board.draw),
        Command("unheard", voice.unheard, input=KEY),
    ],
)
