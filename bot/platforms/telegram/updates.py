"""Reads a Telegram update as an event, or as None if it is not meant for the bot."""

import re
import time
from datetime import timedelta

from telegram import Chat, ChatMember, Message, Update, User

from bot.chat.command_table import SLASH_COMMAND, CommandTable
from bot.chat.events import Event, Language, Upload, VoiceNote
from models.text import printable

ALLOWED = ["message", "callback_query", "inline_query", "my_chat_member"]
_GREETING_SECONDS = 600
_MEDIA = (
    "sticker",
    "photo",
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


def key(update: Update, event: Event) -> str:
    """Being added to a group comes as two updates, which get one greeting."""
    joined = update.my_chat_member or (update.message and _adds(update.message, event.bot))
    return f"{event.chat}/{event.at // _GREETING_SECONDS}" if joined else str(update.update_id)


def read(update: Update, me: User, commands: CommandTable) -> Event | None:
    """A button press comes back with its callback data as its text, still to be looked up."""
    if (press := update.callback_query) and press.message:
        event = _event(press.message.chat, press.from_user, me)
        event.text, event.button, event.at = press.data or "", press.id, time.time()
        if isinstance(press.message, Message):
            event.thread = _thread(press.message)
        return event
    if change := update.my_chat_member:
        out = (ChatMember.LEFT, ChatMember.BANNED)
        added = change.old_chat_member.status in out and change.new_chat_member.status not in out
        if not added or change.chat.type not in (Chat.GROUP, Chat.SUPERGROUP):
            return None
        event = _event(change.chat, change.from_user, me)
        event.kind, event.at = "start", change.date.timestamp()
        return event
    message = update.message
    if message is None:
        return None
    if message.migrate_to_chat_id:
        return moved(me, message.chat_id, message.migrate_to_chat_id)
    if message.migrate_from_chat_id:
        return moved(me, message.migrate_from_chat_id, message.chat_id)
    if (member := message.left_chat_member) and not member.is_bot:
        event = _event(message.chat, member, me)
        event.kind, event.at = "left", message.date.timestamp()
        return event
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
    event.at, event.file = message.date.timestamp(), _file(message, event.kind)
    if (note := message.voice) and meant == ("say", ""):
        length = note.duration
        seconds = length.total_seconds() if isinstance(length, timedelta) else length
        event.voice = VoiceNote(reference=note.file_id, size=note.file_size or 0, seconds=seconds)
    if channel := message.sender_chat:  # `from` is then a placeholder
        event.user, event.name = f"telegram:{channel.id}", channel.title or ""
        event.admin = channel.id == message.chat_id
    return event


def _meaning(message: Message, me: User, commands: CommandTable) -> tuple[str, str] | None:
    private = message.chat.type == Chat.PRIVATE
    addressed = private or _answers(message, me)
    if _adds(message, me.username or ""):
        return "start", ""
    if message.voice and addressed and not message.caption:
        return "say", ""
    if not (message.text or message.caption):
        return ("media", "") if addressed and any(getattr(message, m) for m in _MEDIA) else None
    if message.via_bot and message.via_bot.id == me.id:
        return None
    typed = printable(message.text or message.caption or "").strip()
    command = SLASH_COMMAND.fullmatch(typed)
    text = typed if command else _without_mentions(typed, message, me)
    mentioned = text != typed
    if command := SLASH_COMMAND.fullmatch(text):
        addressee = command["bot"]
        if addressee and addressee.lower() != (me.username or "").lower():
            return None
        kind, argument = commands.parse(text)
        if _without_mentions(argument, message, me) == "" and argument:  # `/end @bot`
            kind, argument = commands.parse(f"/{command['name']}")
        ours = private or addressee or mentioned
        return (kind, argument) if ours or kind != "unknown" else None
    if addressed or mentioned:
        return ("say", text) if text else ("start", "")
    return None


def _file(message: Message, kind: str) -> Upload | None:
    """The message's document, or the one that a command is sent in reply to."""
    quoted = message.reply_to_message if kind not in ("say", "media") else None
    document = message.document or (quoted.document if quoted else None)
    if document is None or message.animation:
        return None
    return Upload(
        name=document.file_name or "", size=document.file_size or 0, reference=document.file_id
    )


def _without_mentions(text: str, message: Message, me: User) -> str:
    for entity, name in (message.parse_entities() | message.parse_caption_entities()).items():
        if entity.user and entity.user.id == me.id:
            text = text.replace(name, "", 1)
    return re.sub(rf"(?<!\w)@{me.username}(?!\w)", "", text, flags=re.ASCII | re.IGNORECASE).strip()


def _adds(message: Message, bot: str) -> bool:
    """Whether it tells that the bot is now in the group."""
    added = any(member.username == bot for member in message.new_chat_members)
    return added or bool(message.group_chat_created)


def _answers(message: Message, me: User) -> bool:
    quoted = message.reply_to_message
    # Any message in a topic looks like a reply to the one that created the topic.
    if quoted is None or quoted.from_user is None or quoted.forum_topic_created:
        return False
    return quoted.from_user.id == me.id


def _thread(message: Message) -> str:
    return str(message.message_thread_id) if message.is_topic_message else ""


def _event(chat: Chat, user: User, me: User) -> Event:
    group = chat.type != Chat.PRIVATE
    return Event(
        kind="unknown",
        chat=chat_name(me, chat.id),
        group=group,
        board=group,
        bot=(me.username or "") if group else "",
        user=f"telegram:{user.id}",
        name=user.first_name,
        language=_language(user),
    )


def _language(user: User) -> Language:
    code = (user.language_code or "zh").lower()
    if not code.startswith("zh"):
        return "en"
    return "zh-hant" if code.endswith(("hant", "tw", "hk", "mo")) else "zh"
