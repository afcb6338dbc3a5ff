"""What the service needs from Telegram or the browser."""

from contextlib import AbstractContextManager
from typing import Protocol

from bot.chat.context import Outcome
from bot.chat.events import Event
from bot.chat.replies import Reply
from bot.store.chat_queue import OutgoingMessage
from bot.store.client import RedisCommand


class Platform(Protocol):
    board_seconds: float
    """The least time between two drawings of a group's board."""
    pause_seconds: float
    """How long to wait for the rest of a thought that came as a fragment."""

    async def is_admin(self, event: Event) -> bool: ...

    async def download(self, reference: str, largest: int) -> bytes | None:
        """A file that an event refers to, unless it is larger or cannot be had."""

    def thinking(self, event: Event) -> AbstractContextManager[object]:
        """Shows that a reply is on its way."""

    def prepare(self, event: Event, outcome: Outcome) -> list[Reply]:
        """The outcome's replies, as the messages that one `deliver` can send."""

    async def deliver(self, message: OutgoingMessage) -> None:
        """Returns once the message is accepted, or refused for good."""

    async def forget(self, chat: str, user: str) -> list[RedisCommand]:
        """Erases what the platform itself keeps of a user in a chat."""
