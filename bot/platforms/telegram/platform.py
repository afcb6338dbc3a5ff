"""Sends replies to Telegram, within its limits and until it takes them."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import partial
from typing import Any

from telegram import (
    Bot,
    InlineKeyboardButton,
    InlineKeyboardMarkup,
    LinkPreviewOptions,
    ReplyParameters,
)
from telegram.constants import ChatAction, MessageLimit
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.chat.context import Outcome
from bot.chat.events import Event
from bot.chat.replies import Notice, Reply
from bot.platforms.telegram.references import References
from bot.platforms.telegram.updates import chat_id, chat_name, moved, platform_name
from bot.service.wiring import Runtime
from bot.store.chat_queue import OutgoingMessage
from bot.store.client import RedisCommand
from bot.store.send_limiter import Limit, SendLimiter

_TYPING_SECONDS = 4.5  # Telegram shows it for five
_BURST = 3  # Telegram lets a chat run ahead of one message a second for a moment
_CROWD_SHARE = 0.3  # of a group's messages, at most, are for its audience
_RANK_TRIES = 5
_FILE_TRIES = 3
_PRESS_SECONDS = 2
_STALE_SECONDS = 120  # for which an answer to the audience is still worth a message
_BACKGROUND_CALLS = 24  # at once, which leaves connections for the sends and the poll
_LONGEST_TOAST = 200
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)

log = logging.getLogger(__name__)


def split(text: str, limit: int = MessageLimit.MAX_TEXT_LENGTH) -> Iterator[str]:
    """Pieces of at most `limit` UTF-16 units, cut at line ends where there are any."""
    while text:
        piece = text[:limit].encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")
        if len(piece) < len(text) and piece.rfind("\n") > 0:
            piece = piece[: piece.rfind("\n")]
        yield piece
        text = text[len(piece) :].lstrip("\n")


def backoff(failures: int) -> float:
    return min(0.25 * 2.0 ** min(failures, 10), 8)


def pause_for(error: TelegramError, failures: int) -> float:
    if not isinstance(error, RetryAfter):
        return backoff(failures)
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


class TelegramPlatform:
    def __init__(
        self, bot: Bot, runtime: Runtime, limiter: SendLimiter, references: References
    ) -> None:
        self._bot, self._limiter, self._references = bot, limiter, references
        self._settings = runtime.config.telegram
        self._queue, self._metrics, self._voice = runtime.queue, runtime.metrics, runtime.voice
        self._tasks: set[asyncio.Task[None]] = set()
        self._typing_since: dict[str, float] = {}
        self._unanswered: dict[str, asyncio.TimerHandle] = {}
        self._background = asyncio.Semaphore(_BACKGROUND_CALLS)
        self.board_seconds = 60 / (self._settings.group_messages_a_minute * _CROWD_SHARE)
        self.pause_seconds = self._settings.pause_seconds

    def spawn(self, call: Awaitable[object]) -> None:
        """Run a call in the background, and ignore its failure."""

        async def run() -> None:
            async with self._background:
                with suppress(TelegramError):
                    await call

        self._tasks.add(task := asyncio.create_task(run()))
        task.add_done_callback(self._tasks.discard)

    def answer_in_time(self, button: str) -> None:
        """A press that is still in the queue by then is answered without a text."""
        if button not in self._unanswered:
            loop = asyncio.get_running_loop()
            self._unanswered[button] = loop.call_later(_PRESS_SECONDS, self._answer, button)

    def open_link(self, button: str, url: str) -> None:
        self._answer(button, url=url)

    def _answer(self, button: str, text: str = "", url: str | None = None) -> None:
        if timer := self._unanswered.pop(button, None):
            timer.cancel()
        self.spawn(self._bot.answer_callback_query(button, text[:_LONGEST_TOAST] or None, url=url))

    async def is_admin(self, event: Event) -> bool:
        for failures in range(_RANK_TRIES):
            try:
                admins = await self._bot.get_chat_administrators(chat_id(event.chat))
            except (BadRequest, Forbidden, ChatMigrated):
                break
            except TelegramError as error:
                await asyncio.sleep(pause_for(error, failures))
            else:
                return any(admin.user.id == chat_id(event.user) for admin in admins)
        return False

    async def download(self, reference: str, largest: int) -> bytes | None:
        for failures in range(_FILE_TRIES):
            try:
                file = await self._bot.get_file(reference)
                if not file.file_path or (file.file_size or 0) > largest:
                    break
                return bytes(await file.download_as_bytearray())
            except (BadRequest, Forbidden):
                break
            except TelegramError as error:
                await asyncio.sleep(pause_for(error, failures))
        return None

    @contextmanager
    def thinking(self, event: Event) -> Iterator[None]:
        """The typing indicator: at most one every few seconds, since it is rate-limited too."""
        loop = asyncio.get_running_loop()
        timer: asyncio.TimerHandle

        def show_typing() -> None:
            nonlocal timer
            now = time.monotonic()
            while (
                self._typing_since
                and now - self._typing_since[first := next(iter(self._typing_since))]
                >= _TYPING_SECONDS
            ):
                del self._typing_since[first]
            if event.chat not in self._typing_since:
                self._typing_since[event.chat] = now
                chat, thread = chat_id(event.chat), _thread(event)
                self.spawn(self._bot.send_chat_action(chat, ChatAction.TYPING, thread))
            timer = loop.call_later(_TYPING_SECONDS, show_typing)

        # Two performers' lines get no answer, and the delay skips those.
        timer = loop.call_later(0.1 if event.group else 0, show_typing)
        try:
            yield
        finally:
            timer.cancel()

    def prepare(self, event: Event, outcome: Outcome) -> list[Reply]:
        messages = []
        for reply in outcome.replies:
            if reply.recording:
                messages.append(reply)
                continue
            pieces = [
                Reply(notices=[Notice(text=piece, urgent=reply.urgent)])
                for piece in split(reply.text)
            ]
            if reply.edit_key:  # it has to stay one message
                del pieces[1:]
            if pieces:
                last = pieces[-1]
                last.buttons, last.toast, last.edit_key = reply.buttons, reply.toast, reply.edit_key
            pieces = _with_speech(reply, pieces)
            messages += [*pieces, *(Reply(attachments=[file]) for file in reply.attachments)]
        if event.button and not any(reply.toast for reply in messages):
            self._answer(event.button)
        return messages

    async def deliver(self, message: OutgoingMessage) -> None:
        to, reply = message.to, message.reply
        if reply.toast and to.button:
            self._answer(to.button, reply.text)
            return
        if message.crowd and not (reply.urgent or reply.edit_key) and _is_stale(to):
            self._metrics.sends.labels("stale").inc()
            return
        failures, sound = 0, await self._sound(to, reply)
        if reply.recording and not await self._queue.is_still_wanted(message):
            return
        while sound or reply.text or reply.attachments:
            await self._limiter.wait(*self._limits(to, message.crowd))
            try:
                await (self._send_sound(to, reply, sound) if sound else self._send(to, reply))
            except ChatMigrated as error:
                old, new = chat_id(to.chat), error.new_chat_id
                await self._queue.submit([(f"moved:{message.id}", moved(self._bot.bot, old, new))])
                to = to.model_copy(update={"chat": chat_name(self._bot.bot, new), "message": None})
            except (BadRequest, Forbidden) as error:  # BadRequest is a NetworkError, but is final
                if sound:  # some people forbid voice messages
                    sound = None
                    continue
                self._metrics.sends.labels("refused").inc()
                log.warning("Telegram refused a message for good (%s).", type(error).__name__)
                return
            except TelegramError as error:
                self._metrics.sends.labels(type(error).__name__).inc()
                if failures % 10 == 5:
                    log.warning("A message keeps failing (%s); trying again.", type(error).__name__)
                await asyncio.sleep(pause_for(error, failures))
                failures += 1
            else:
                self._metrics.sends.labels("sent").inc()
                return

    async def forget(self, chat: str, user: str) -> list[RedisCommand]:
        return []

    def _limits(self, to: Event, crowd: bool) -> list[Limit]:
        """The audience's messages always leave room for a performer's."""
        settings, share = self._settings, 0.8 if crowd else 1
        a_minute = settings.group_messages_a_minute
        return [
            Limit(platform_name(self._bot.bot), settings.messages_a_second, 1, share),
            Limit(to.chat, _BURST * settings.chat_messages_a_second, _BURST, share),
            *([Limit(to.chat, a_minute, 60, share)] if to.group else []),
            *([Limit(f"{to.chat}/crowd", a_minute * _CROWD_SHARE, 60)] if crowd else []),
        ]

    async def _sound(self, to: Event, reply: Reply) -> bytes | None:
        if reply.recording:
            return await self._voice.spoken(reply.recording.parts, "mp3")
        if not reply.speech:
            return None
        with self.thinking(to):
            sound = await self._voice.spoken(reply.speech, "ogg")
        self._voice.make_ahead(reply.speech_next)
        return sound

    async def _send_sound(self, to: Event, reply: Reply, sound: bytes) -> None:
        chat = chat_id(to.chat)
        place: dict[str, Any] = {"message_thread_id": _thread(to), "reply_parameters": _quote(to)}
        if recording := reply.recording:
            name, title = recording.file_name, recording.title
            await self._bot.send_audio(chat, sound, filename=name, title=title, **place)
        else:
            keyboard, caption = await self._keyboard(to, reply), reply.caption or None
            await self._bot.send_voice(
                chat, sound, filename="voice.ogg", caption=caption, reply_markup=keyboard, **place
            )

    async def _send(self, to: Event, reply: Reply) -> None:
        chat, thread, quote = chat_id(to.chat), _thread(to), _quote(to)
        if reply.attachments:
            [file] = reply.attachments
            await self._bot.send_document(
                chat,
                file.content,
                filename=file.name,
                message_thread_id=thread,
                reply_parameters=quote,
            )
            return
        keyboard = await self._keyboard(to, reply)
        if reply.edit_key and await self._edit(to, reply, keyboard):
            return
        sent = await self._bot.send_message(
            chat,
            reply.text,
            message_thread_id=thread,
            reply_markup=keyboard,
            reply_parameters=quote,
            link_preview_options=_NO_PREVIEW,
        )
        if reply.edit_key:
            await self._references.keep_message_id(to, reply.edit_key, sent.message_id)

    async def _edit(self, to: Event, reply: Reply, keyboard: InlineKeyboardMarkup | None) -> bool:
        """False if there is no earlier message, or it can no longer be edited."""
        message_id = await self._references.message_id(to, reply.edit_key)
        if message_id is None:
            return False
        try:
            await self._bot.edit_message_text(
                reply.text,
                chat_id(to.chat),
                message_id,
                reply_markup=keyboard,
                link_preview_options=_NO_PREVIEW,
            )
        except BadRequest as error:
            return "not modified" in error.message.lower()
        return True

    async def _keyboard(self, to: Event, reply: Reply) -> InlineKeyboardMarkup | None:
        data = partial(self._references.callback_data, to.chat)
        rows = [
            [InlineKeyboardButton(button.label, callback_data=await data(button)) for button in row]
            for row in reply.buttons
        ]
        return InlineKeyboardMarkup(rows) if rows else None


def _with_speech(reply: Reply, messages: list[Reply]) -> list[Reply]:
    """The text becomes the voice note's caption, or else the voice note follows it."""
    if not (reply.speech and messages) or reply.toast:
        return messages
    speech = {"speech": reply.speech, "speech_next": reply.speech_next}
    caption = reply.model_copy(update={"lines": []}).text if reply.speech_alone else reply.text
    if (
        len(messages) > 1
        or reply.edit_key
        or len([*split(caption, MessageLimit.CAPTION_LENGTH)]) > 1
    ):
        return [*messages, Reply.model_validate(speech)]
    return [messages[0].model_copy(update={**speech, "caption": caption})]


def _quote(event: Event) -> ReplyParameters | None:
    if not (event.group and event.message):
        return None
    return ReplyParameters(event.message, allow_sending_without_reply=True)


def _thread(event: Event) -> int | None:
    return int(event.thread) if event.thread else None


def _is_stale(event: Event) -> bool:
    return time.time() - event.at > _STALE_SECONDS and event.kind != "forget"
