"""Secret answers: a button in a group opens the private chat, whose lines then go to the group."""

from contextlib import suppress

from telegram import Bot, ChatMember
from telegram.error import TelegramError

from bot.chat.command_table import CommandTable
from bot.chat.events import Event
from bot.platforms.telegram.platform import TelegramPlatform
from bot.platforms.telegram.references import References
from bot.platforms.telegram.updates import chat_id, chat_name
from bot.store.rooms import Rooms

_PAYLOAD = "answer"
_SECONDS = 2  # to ask whether someone is a member


class SecretAnswers:
    """The link is the same for everyone. It is the press that lets a person in, so a copy of the
    link is of no use to an outsider."""

    def __init__(
        self,
        bot: Bot,
        platform: TelegramPlatform,
        references: References,
        rooms: Rooms,
        commands: CommandTable,
    ) -> None:
        self._bot, self._platform, self._references = bot, platform, references
        self._rooms, self._commands = rooms, commands

    async def route(self, event: Event) -> Event | None:
        """The event as it should be queued, if at all."""
        if event.button and event.kind == "answer":
            return await self._open(event)
        if event.kind == "left":
            await self._references.drop_relay(self._own_chat(event), to=event.chat)
        if event.group or event.button or not event.user:
            return event
        if (relay := await self._references.relay(event.chat)) is None:
            return event
        asks = (event.kind, event.text) == ("start", _PAYLOAD)
        if not ((asks or event.kind == "say") and await self._takes_secrets(*relay)):
            if event.kind != "media":
                await self._references.drop_relay(event.chat)
            return event
        await self._references.keep_relay(event.chat, *relay)
        there = {"chat": relay[0], "thread": relay[1], "group": True, "board": True}
        own = {"kind": "answer", "text": "" if asks else event.text, "private": event.chat}
        return event.model_copy(update=there | own | {"bot": self._bot.username, "file": None})

    async def _open(self, press: Event) -> Event | None:
        own, place = self._own_chat(press), (press.chat, press.thread)
        known = await self._references.relay(own) == place
        if not (await self._takes_secrets(*place) and (known or await self._is_member(press))):
            return press.model_copy(update={"kind": "unknown"})
        await self._references.keep_relay(own, *place)
        self._platform.open_link(
            press.button, f"https://t.me/{self._bot.username}?start={_PAYLOAD}"
        )
        return None

    async def _takes_secrets(self, chat: str, thread: str) -> bool:
        with suppress(ValueError):  # a room that cannot be read
            return self._commands.active(await self._rooms.load(chat, thread)).secret
        return False

    async def _is_member(self, press: Event) -> bool:
        """Anyone can press a button in a public group. Telegram need not say, to a bot that is
        no admin."""
        try:
            where = chat_id(press.chat), chat_id(press.user)
            member = await self._bot.get_chat_member(*where, read_timeout=_SECONDS)
        except TelegramError:
            return True
        gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
        return not gone and getattr(member, "is_member", True)

    def _own_chat(self, event: Event) -> str:
        return chat_name(self._bot.bot, chat_id(event.user))
