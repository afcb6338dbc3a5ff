"""`crosstalk script`: the bot plays both parts."""

import json
from argparse import Namespace
from random import Random

from bot.chat.resources import Resources
from bot.chat.room import LONGEST_TOPIC, Show
from bot.chat.transcript import as_text
from bot.cli.settings import configured
from bot.plays.crosstalk.script import perform
from bot.safety import policy
from models.errors import CrosstalkError
from models.text import traditional, writes_traditional


def script(arguments: Namespace) -> None:
    topic = arguments.topic.strip()
    if len(topic) > LONGEST_TOPIC:
        raise CrosstalkError(f"A topic is at most {LONGEST_TOPIC} characters.")
    resources = Resources(configured(arguments))
    heard = resources.listener.hear(topic)
    if (concern := policy.concern(heard, public=True)) == "insult":
        raise CrosstalkError("The insult filter blocks that topic; choose another.")
    if concern:
        raise CrosstalkError(policy.answer(concern, heard, [], Random(arguments.seed)).text)
    show = Show(topic=topic)
    lines = perform(resources.performer(), show, [], Random(arguments.seed), arguments.solo)
    if writes_traditional(topic):
        lines = [ln.model_copy(update={"text": traditional(ln.text, [topic])}) for ln in lines]
    if arguments.json:
        turns = [line.model_dump(include={"role", "text", "source"}) for line in lines]
        print(json.dumps({"topic": topic or show.topic, "turns": turns}, ensure_ascii=False))
    else:
        print(f"《{show.topic}》", as_text(lines), sep="\n")
