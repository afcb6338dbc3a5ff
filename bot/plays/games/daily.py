"""/daily: the day's bit and riddle, the same for everyone, and a subscription to it."""

import re
from datetime import date, datetime, time, timedelta

from pydantic import BaseModel

from bot.chat.context import EventContext, Refusal
from bot.chat.messages import Text
from bot.chat.replies import Button, Notice, Reply
from bot.chat.transcript import MARKS
from bot.plays.games.deck import local_time, of_the_day
from bot.plays.games.riddle import RIDDLE, Riddles
from bot.plays.games.word_game import MESSAGES
from bot.plays.protocol import KEY, Command, Play
from bot.selection.filter import finished
from models.numbers import read_number
from models.text import canonical
from persona.game_material import riddles

_DUE = "daily_due"
_OFF = ("off", "关", "关闭", "取消", "退订")
_TIME = re.compile(r"(?:每天)?(凌晨|早上|上午|中午|下午|晚上)?(\d\d?)(?:[：点时](\d\d?|半)?分?)?")
_IN_DIGITS = {read_number(str(n)): str(n) for n in range(60)} | {"两": "2"}
_OFFERED = (8, 12, 21)


class Subscription(BaseModel):
    at: time | None = None
    sent: date | None = None


def daily(ctx: EventContext) -> None:
    asked, state = canonical(ctx.event.text).lower().replace(" ", ""), ctx.state(Subscription)
    if not asked:
        return _send(ctx)
    ctx.require_admin()
    if asked in _OFF:
        state.at = None
        ctx.room.timers.pop(_DUE, None)
        return ctx.tell("daily_off")
    at = _time(asked)
    if not ctx.event.chat:
        raise Refusal("daily_needs_service")
    state.at = at
    _set_timer(ctx, at)
    return ctx.tell("daily_on", time=f"{at:%H:%M}", zone=ctx.resources.config.games.timezone)


def _due(ctx: EventContext) -> None:
    """However many days were missed, it sends only the present one, and only once."""
    state, today = ctx.state(Subscription), local_time(ctx).date()
    if state.at is None:
        return
    _set_timer(ctx, state.at)
    if state.sent != today and local_time(ctx).time() >= state.at:
        state.sent = today
        _send(ctx)


def _send(ctx: EventContext) -> None:
    today, state = local_time(ctx).date(), ctx.state(Subscription)
    bit = ctx.resources.bits.by_opening[of_the_day(ctx.resources.bits.by_opening, today)]
    card = Reply(edit_key=f"daily.{ctx.rng.getrandbits(32):x}")
    card.notices.append(Notice(text=ctx.phrase("daily", day=today, topic=bit.topic)))
    card.notices += [
        Notice(text=f"{MARKS[turn.role]}：{finished(turn.text)}") for turn in bit.turns
    ]
    riddle = riddles()[of_the_day(riddles(), today)]
    card.notices.append(Notice(text="\n" + ctx.phrase("daily_riddle", **riddle._asdict())))
    card.offer(Button(label=ctx.phrase("daily_guess"), kind="daily_guess", text=str(today)))
    if state.at:
        card.offer(Button(label=ctx.phrase("daily_stop"), kind="daily", text="off"))
    elif ctx.event.chat:
        labels = {str(hour): ctx.phrase("daily_at", hour=hour) for hour in _OFFERED}
        card.offer(*(Button(label=text, kind="daily", text=at) for at, text in labels.items()))
    ctx.outcome.replies.append(card)
    _take_guesses(Riddles(ctx.pass_to(RIDDLE)), riddle.text)


def _take_guesses(game: Riddles, riddle: str) -> None:
    """If nothing else is on. Any other talk still goes to crosstalk, as the game is set aside."""
    room, state = game.ctx.room, game.state
    free = (
        not (room.live and game.ctx.event.group)
        and room.active_play in ("", game.name)
        and game.set_aside
    )
    if free and riddle != state.daily:
        state.item, state.hints, state.points, state.moved_at = riddle, 0, {}, 0
        game.ctx.activate()
        game.ctx.save_state()


def _guess(ctx: EventContext) -> None:
    today = local_time(ctx).date()
    if ctx.event.text != str(today):
        raise Refusal("gone")
    riddle, game = of_the_day(riddles(), today), Riddles(ctx.pass_to(RIDDLE))
    if riddle == game.state.daily:
        raise Refusal("daily_answered", answer=riddles()[riddle].answers[0])
    game.ctx.require_stage()
    if riddle == game.state.item:
        game.pose()
    else:
        game.set(riddle)
    game.send()
    game.ctx.activate()
    game.ctx.save_state()


def _set_timer(ctx: EventContext, at: time) -> None:
    now = local_time(ctx)
    due = datetime.combine(now.date() + timedelta(now.time() >= at), at, now.tzinfo)
    ctx.set_timer(_DUE, due.timestamp())


def _time(text: str) -> time:
    text = re.sub("[零一二两三四五六七八九十]+", lambda said: _IN_DIGITS.get(said[0], "?"), text)
    if found := _TIME.fullmatch(text):
        hour, minute = int(found[2]), 30 if found[3] == "半" else int(found[3] or 0)
        afternoon = {"中午": range(1, 3), "下午": range(1, 12), "晚上": range(5, 12)}
        hour += 12 * (hour in afternoon.get(found[1], ()))
        hour = 0 if hour == 12 and found[1] in ("凌晨", "晚上") else hour
        if hour < 24 and minute < 60:
            return time(hour, minute)
    raise Refusal("daily_bad_time")


DAILY = Play(
    name="daily",
    title=Text("今日一乐", "Today's bit"),
    messages=MESSAGES,
    forget=lambda state, user: state,
    commands=[
        Command(
            "daily",
            daily,
            Text("今日一乐；/daily 8 每天 8 点送到", "Today's bit and riddle; /daily 8 subscribes"),
            needs_rank=True,
        )
    ],
    buttons=[Command("daily_guess", _guess, input=KEY, by_players=True, audience="tap")],
    timers=[Command(_DUE, _due)],
)
