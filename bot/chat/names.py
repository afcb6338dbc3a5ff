"""People's names, as the bot may say them."""

import re

from bot.chat.context import EventContext

_LONGEST = 24


def safe_name(ctx: EventContext) -> str:
    """The sender's, so that it mentions nobody and is no command. Empty if it is rude."""
    name = re.sub(r"[@/\s]+", " ", ctx.event.name).strip()[:_LONGEST]
    return name if name and not ctx.resources.listener.hear(name).insult else ""
