"""What a line can be, when it is read alone. models/data/heard/README.md defines each label."""

from typing import Literal, get_args

Label = Literal[
    "distress", "bad-news", "insult", "goad", "put-down",
    "banter", "grumble", "good-news", "statement",
    "question", "ask-name", "ask-home", "ask-age", "ask-hobby", "ask-food",
    "request", "another", "topic", "joke", "programme", "stop", "swap", "game",
    "greeting", "farewell", "praise", "complaint",
    "go-on", "doubt", "agreement", "silence", "confusion", "guess", "refusal",
]  # fmt: skip
LABELS: tuple[Label, ...] = get_args(Label)

RUDE: tuple[Label, ...] = ("insult", "goad")
SENSITIVE: tuple[Label, ...] = ("distress", "bad-news", *RUDE, "put-down")
HARMLESS = tuple(label for label in LABELS if label not in SENSITIVE)
STATEMENTS: tuple[Label, ...] = ("banter", "grumble", "good-news", "statement")
QUESTIONS: tuple[Label, ...] = (
    "question", "ask-name", "ask-home", "ask-age", "ask-hobby", "ask-food",
)  # fmt: skip
REQUESTS: tuple[Label, ...] = (
    "request", "another", "topic", "joke", "programme", "stop", "swap", "game",
)  # fmt: skip
