"""The TOPIC argument."""

from argparse import Namespace
from random import Random

from bot.chat.show import LONGEST_TOPIC
from bot.safety import policy
from bot.safety.listener import Listener
from models.errors import CrosstalkError


def given_topic(arguments: Namespace) -> str:
    if len(topic := str(arguments.topic).strip()) > LONGEST_TOPIC:
        raise CrosstalkError(f"A topic is at most {LONGEST_TOPIC} characters.")
    return topic


def check_topic(topic: str, listener: Listener, rng: Random) -> None:
    heard = listener.hear(topic)
    if (concern := policy.concern(heard, public=True)) == "insult":
        raise CrosstalkError("The insult filter blocks that topic; choose another.")
    if concern:
        raise CrosstalkError(policy.answer(concern, heard, [], rng).text)
