"""The settings that a command runs with."""

import os
from argparse import Namespace

from bot.config import Config, load_config


def configured(arguments: Namespace) -> Config:
    config = load_config(arguments.config)
    generator = arguments.generator or os.environ.get("CROSSTALK_GENERATOR") or config.generator
    return config.model_copy(update={"generator": generator})
