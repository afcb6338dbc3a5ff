"""Reads a Telegram update as an event, or as None if it is not meant for the bot."""

import re
import time

from telegram import Chat, Message, Update, User

from bot.chat.command_table import SLASH_COMMAND, CommandTable
from bot.chat.events import Event, Language

ALLOWED = ["message", "callback_query", "inline_query"]
_MEDIA = (
    "sticker",
    "photo",
    "voice",
    "video",
    "video_note",
    "animation",
    "audio",
    "document",
    "dice",
)


def platform_name(me: User) -> str:
    return f"telegram:{me.id}"


def chat_name(me: User, chat_id: int) -> str:
    return f"{platform_name(me)}:{chat_id}"


def chat_id(name: str) -> int:
    return int(name.rpartition(":")[2])


def moved(me: User, old: int, new: int) -> Event:
    """It joins the new chat's queue, ahead of the lines that follow it there."""
    return Event(kind="moved", chat=chat_name(me, new), text=chat_name(me, old))


def read(update: Update, me: User, commands: CommandTable) -> Event | None:
    """A button press comes back with its callback data as its text, still to be looked up."""
    if (press := update.callback_query) and press.message:
        event = _event(press.message.chat, press.from_user, me)
        event.text, event.button, event.at = press.data or "", press.id, time.time()
        if isinstance(press.message, Message):
            event.thread = _thread(press.message)
        return event
    message = update.message
    if message is None:
        return None
    if message.migrate_to_chat_id:
        return moved(me, message.chat_id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return moved(me, message.migrate_from_chat_id, message.chat_id)
    sender = message.from_user
    if (
        sender is None
        or message.is_automatic_forward
        or (sender.is_bot and not message.sender_chat)
    ):
        return None
    if (meant := _meaning(message, me, commands)) is None:
        return None
    event = _event(message.chat, sender, me)
    event.kind, event.text = meant
    event.thread, event.message = _thread(message), message.message_id
    event.at = message.date.timestamp()
    if channel := message.sender_chat:  # `from` is then a placeholder
        event.user, event.name = f"telegram:{channel.id}", channel.title or ""
        event.admin = channel.id == message.chat_id
    return event


def _meaning(message: Message, me: User, commands: CommandTable) -> tuple[str, str] | None:
    private = message.chat.type == Chat.PRIVATE
    typed = message.text or message.caption
    if typed is None:
        return ("media", "") if private and any(getattr(message, m) for m in _MEDIA) else None
    if message.via_bot and message.via_bot.id == me.id:
        return None
    if command := SLASH_COMMAND.fullmatch(typed):
        addressee = command["bot"]
        if addressee and addressee.lower() != (me.username or "").lower():
            return None
        kind, text = commands.parse(typed)
        return None if kind == "unknown" and not (private or addressee) else (kind, text)
    mention = re.compile(rf"(?<!\w)@{me.username}(?!\w)", re.ASCII | re.IGNORECASE)
    text, mentions = mention.subn("", typed)
    if private or mentions or _answers(message, me):
        return ("say", text.strip()) if text.strip() else ("start", "")
    return None


def _answers(message: Message, me: User) -> bool:
    quoted = message.reply_to_message
    # Any message in a topic looks like a reply to the one that created the topic.
    if quoted is None or quoted.from_user is None or quoted.forum_topic_created:
        return False
    return quoted.from_user.id == me.id


def _thread(message: Message) -> str:
    return str(message.message_thread_id) if message.is_topic_message else ""


def _event(chat: Chat, user: User, me: User) -> Event:
    return Event(
        kind="unknown",
        chat=chat_name(me, chat.id),
        group=chat.type != Chat.PRIVATE,
        user=f"telegram:{user.id}",
        name=user.first_name,
        language=_language(user),
    )


def _language(user: User) -> Language:
    code = (user.language_code or "zh").lower()
    if not code.startswith("zh"):
        return "en"
    return "zh-hant" if code.endswith(("hant", "tw", "hk", "mo")) else "zh"
