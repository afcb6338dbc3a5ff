"""`crosstalk script`: the bot plays both parts."""

import json
from argparse import Namespace
from random import Random

from bot.chat.resources import Resources
from bot.chat.show import Show
from bot.chat.transcript import as_text
from bot.cli.settings import configured
from bot.cli.topic import check_topic, given_topic
from bot.plays.crosstalk.script import perform
from models.text import traditional, writes_traditional


def script(arguments: Namespace) -> None:
    topic, resources = given_topic(arguments), Resources(configured(arguments))
    check_topic(topic, resources.listener, Random(arguments.seed))
    show = Show(topic=topic)
    lines = perform(resources.performer(), show, [], Random(arguments.seed), arguments.solo)
    if writes_traditional(topic):
        lines = [ln.model_copy(update={"text": traditional(ln.text, [topic])}) for ln in lines]
    if arguments.json:
        turns = [line.model_dump(include={"role", "text", "source"}) for line in lines]
        print(json.dumps({"topic": topic or show.topic, "turns": turns}, ensure_ascii=False))
    else:
        print(f"《{show.topic}》", as_text(lines), sep="\n")
