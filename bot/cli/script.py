"""`crosstalk script`: the bot plays both parts."""

import json
import sys
from argparse import Namespace
from random import Random

from bot.chat.resources import Resources
from bot.chat.show import Show
from bot.chat.transcript import as_text
from bot.chat.voice import spoken
from bot.cli import voice
from bot.cli.settings import configured
from bot.cli.topic import check_topic, given_topic
from bot.plays.crosstalk.script import perform
from models.text import traditional, writes_traditional
from persona.voices import performed


def script(arguments: Namespace) -> None:
    topic, resources = given_topic(arguments), Resources(configured(arguments))
    check_topic(topic, resources.listener, Random(arguments.seed))
    if arguments.audio:
        voice.check_output(arguments.audio, resources.speech)
    show, performer = Show(topic=topic), resources.performer()
    lines = perform(performer, show, [], Random(arguments.seed), arguments.solo)
    if writes_traditional(topic):
        lines = [ln.model_copy(update={"text": traditional(ln.text, [topic])}) for ln in lines]
    if arguments.json:
        turns = [line.model_dump(include={"role", "text", "source"}) for line in lines]
        print(json.dumps({"topic": topic or show.topic, "turns": turns}, ensure_ascii=False))
    else:
        print(f"《{show.topic}》", as_text(lines), sep="\n")
    if arguments.audio:
        sys.stdout.flush()
        parts = performed(performer.card(show), spoken(lines, show.plan))
        voice.write(arguments.audio, resources.speech, parts)
