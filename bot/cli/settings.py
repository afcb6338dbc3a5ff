"""The settings that a command runs with."""

from argparse import Namespace

from bot.config import Config, load_config


def configured(arguments: Namespace) -> Config:
    config = load_config(arguments.config)
    return config.model_copy(update={"generator": arguments.generator or config.generator})
