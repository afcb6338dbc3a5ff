"""The list of games, and the commands that belong to them all."""

from bot.chat.context import EventContext
from bot.chat.messages import Text
from bot.chat.replies import Button
from bot.plays.games import scores
from bot.plays.games.word_game import MESSAGES
from bot.plays.protocol import Command, Input, Play


def _offer(ctx: EventContext) -> None:
    company = ctx.event.group or ctx.event.hosting
    games = [play for play in ctx.commands.plays if play.game and (company or not play.secret)]
    ctx.tell("games" if company else "games_alone")
    ctx.reply.offer(
        *(ctx.commands.opener(play, ctx.event.language) for play in games),
        Button(label=ctx.phrase("see_score"), kind="score", shortcut="/score"),
    )


GAMES = Play(
    name="games",
    title=Text("玩游戏", "Games"),
    messages=MESSAGES,
    asked_as="game",
    commands=[
        Command("games", _offer, Text("挑个游戏", "Choose a game")),
        Command("score", scores.show_score, Text("看等级和排行", "Your rank, and the table")),
        Command(
            "name",
            scores.rename,
            Text("起个艺名", "Choose your name in the games"),
            input=Input(scores.LONGEST_NAME, required=True, public=True),
            audience="text",
            by_players=True,
        ),
    ],
)
