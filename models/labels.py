"""What a line can be, when it is read alone. models/data/heard/README.md defines each label."""

from typing import Literal, get_args

Label = Literal[
    "distress", "bad-news", "insult", "goad", "put-down",
    "banter", "grumble", "good-news", "statement", "my-name", "my-pet", "my-job",
    "question", "ask-name", "ask-home", "ask-age", "ask-hobby", "ask-food",
    "request", "another", "topic", "joke", "programme", "stop", "swap", "repeat", "stuck",
    "game", "riddle", "couplet", "chain", "patter", "party", "rehearse",
    "greeting", "farewell", "praise", "complaint",
    "go-on", "doubt", "agreement", "silence", "confusion", "guess", "refusal", "give-up",
]  # fmt: skip
LABELS: tuple[Label, ...] = get_args(Label)

RUDE: tuple[Label, ...] = ("insult", "goad")
SENSITIVE: tuple[Label, ...] = ("distress", "bad-news", *RUDE, "put-down")
HARMLESS = tuple(label for label in LABELS if label not in SENSITIVE)
ABOUT_ME: tuple[Label, ...] = ("my-name", "my-pet", "my-job")
STATEMENTS: tuple[Label, ...] = ("banter", "grumble", "good-news", "statement", *ABOUT_ME)
QUESTIONS: tuple[Label, ...] = (
    "question", "ask-name", "ask-home", "ask-age", "ask-hobby", "ask-food",
)  # fmt: skip
GAMES: tuple[Label, ...] = ("game", "riddle", "couplet", "chain", "patter", "party", "rehearse")
REQUESTS: tuple[Label, ...] = (
    "request", "another", "topic", "joke", "programme", "stop", "swap", "repeat", "stuck", *GAMES,
)  # fmt: skip
