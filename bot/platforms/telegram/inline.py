"""Inline mode: `@bot 减肥` in any chat offers short bits to share."""

from random import Random

from telegram import InlineQueryResultArticle, InputTextMessageContent

from bot.chat.resources import Resources
from bot.chat.show import LONGEST_TOPIC
from bot.chat.transcript import MARKS
from bot.safety import policy
from models.text import traditional, writes_traditional


def results(resources: Resources, query: str) -> list[InlineQueryResultArticle]:
    """The query chooses the bits, and is never part of what is sent."""
    rng = Random()
    heard = resources.listener.hear(query)
    if policy.concern(heard) in ("distress", "worry"):
        care = policy.answer("distress", heard, [], rng).text
        return [
            InlineQueryResultArticle(
                "0", care.partition("。")[0][:32], InputTextMessageContent(care), description=care
            )
        ]
    bits = resources.bits.near(query[:LONGEST_TOPIC], rng)
    script = traditional if writes_traditional(query) else str
    return [
        InlineQueryResultArticle(
            str(number),
            script(f"《{bit.topic}》"),
            InputTextMessageContent(
                script("\n".join(f"{MARKS[t.role]}：{t.text}" for t in bit.turns))
            ),
            description=script(bit.turns[0].text),
        )
        for number, bit in enumerate(bits)
        if not any(resources.listener.hear(turn.text).insult for turn in bit.turns)
    ]
