"""A stand-in for Telegram's Bot API on loopback, for the tests and the benchmarks.

It keeps updates until an offset confirms them, ends an older poll with 409 when a newer one comes,
and can be told to fail. Given the Bot API's spec (BOT_API_SPEC), it checks every request by it.
"""

import asyncio
import json
import os
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from aiohttp import web

from bot.service.http import listening

Json = dict[str, Any]
Fault = Callable[[str, Json], web.Response | None]

TOKEN = "123456:stand-in-token-ABCDEFGHIJKLMNOPQRSTU"
ME: Json = {"id": 123456, "is_bot": True, "first_name": "相声", "username": "xiangsheng_bot"}
_TEXT_FIELDS = (
    "text",
    "caption",
    "title",
    "callback_query_id",
    "inline_query_id",
    "secret_token",
    "url",
)
_PLAIN_TYPES = {"Integer": int, "String": str, "Boolean": bool, "Float": float, "InputFile": tuple}


def error(code: int, description: str = "", **parameters: int) -> web.Response:
    body = {"ok": False, "error_code": code, "description": description or f"Error {code}"}
    return web.json_response(body | ({"parameters": parameters} if parameters else {}), status=code)


class Spec:
    def __init__(self, path: Path) -> None:
        self._spec = json.loads(path.read_bytes())

    def accepts(self, method: str, parameters: Json) -> bool:
        return method in self._spec["methods"] and self._has(
            self._spec["methods"][method], parameters
        )

    def _has(self, shape: Json, value: Json) -> bool:
        fields = {field["name"]: field for field in shape.get("fields", [])}
        required = {name for name, field in fields.items() if field["required"]}
        return required <= value.keys() <= fields.keys() and all(
            any(self._is(kind, item) for kind in fields[name]["types"])
            for name, item in value.items()
        )

    def _is(self, kind: str, value: Any) -> bool:
        if kind.startswith("Array of "):
            return isinstance(value, list) and all(self._is(kind[9:], item) for item in value)
        if kind in _PLAIN_TYPES:
            return isinstance(value, _PLAIN_TYPES[kind])
        shape = self._spec["types"][kind]
        if "subtypes" in shape:
            return any(self._is(subtype, value) for subtype in shape["subtypes"])
        return isinstance(value, dict) and self._has(shape, value)


class BotApi:
    def __init__(self) -> None:
        self.url = ""
        self.pending: list[Json] = []
        self.sent: defaultdict[int, list[Json]] = defaultdict(list)
        self.calls: defaultdict[str, list[Json]] = defaultdict(list)
        self.answered: dict[str, float] = {}
        """When each button press was answered."""
        self.invalid: list[str] = []
        self.files: dict[str, bytes] = {}
        self.admins: set[int] = set()
        self.outsiders: set[int] = set()
        self.webhook = ""
        self.fault: Fault = lambda method, parameters: None
        """Asked first about each request. It may answer in the API's place."""
        self.delay = 0.0
        """Seconds that each request takes, as over a real network."""
        self.hang: set[str] = set()
        """Methods whose next request is never answered."""
        spec = os.environ.get("BOT_API_SPEC")
        self._spec = Spec(Path(spec)) if spec else None
        self._ids = count(1)
        self._polls = 0
        self._arrived = asyncio.Event()

    @asynccontextmanager
    async def running(self) -> AsyncIterator["BotApi"]:
        app = web.Application()
        app.router.add_post("/bot{token}/{method}", self._request)
        app.router.add_get("/file/bot{token}/documents/{id}", self._download)
        async with listening(app, "127.0.0.1", 0) as port:
            self.url = f"http://127.0.0.1:{port}"
            yield self

    def update(self, **content: Any) -> Json:
        return {"update_id": next(self._ids), **content}

    def push(self, update: Json) -> Json:
        self.pending.append(update)
        self._arrived.set()
        return update

    def message(self, chat: int, text: str | None, user: int = 0, **fields: Any) -> Json:
        """A negative chat id is a group's."""
        user = user or abs(chat)
        return {
            "message_id": next(self._ids),
            "date": int(time.time()),
            "chat": {"id": chat, "type": "supergroup" if chat < 0 else "private"},
            "from": {
                "id": user,
                "is_bot": False,
                "first_name": f"观众{user}",
                "language_code": "zh-hans",
            },
            **({} if text is None else {"text": text}),
            **fields,
        }

    def say(self, chat: int, text: str | None, user: int = 0, **fields: Any) -> Json:
        return self.push(self.update(message=self.message(chat, text, user, **fields)))

    def document(self, name: str, content: bytes) -> Json:
        """For a message's `document`."""
        self.files[id := f"file{next(self._ids)}"] = content
        return {"file_id": id, "file_unique_id": id, "file_name": name, "file_size": len(content)}

    def voice(self, content: bytes, seconds: int) -> Json:
        """For a message's `voice`."""
        return {**self.document("voice.oga", content), "duration": seconds}

    def press(self, chat: int, data: str, user: int = 0) -> Json:
        message = self.message(chat, "…", user)
        press = {"id": f"p{next(self._ids)}", "from": message["from"], "chat_instance": "1"}
        return self.push(self.update(callback_query={**press, "message": message, "data": data}))

    async def _request(self, request: web.Request) -> web.Response:
        method = request.match_info["method"]
        if request.match_info["token"] != TOKEN:
            return error(401, "Unauthorized")
        parameters = {name: _parsed(name, value) for name, value in (await request.post()).items()}
        if not _within_limits(parameters) or (
            self._spec and not self._spec.accepts(method, parameters)
        ):
            self.invalid.append(f"{method} {parameters}")
            return error(400, "Bad Request: invalid parameters")
        if self.delay:
            await asyncio.sleep(self.delay)
        if method in self.hang:
            self.hang.remove(method)
            await asyncio.Event().wait()
        if (failure := self.fault(method, parameters)) is not None:
            return failure
        self.calls[method].append(parameters)
        if method == "getUpdates":
            return await self._poll(parameters)
        if method == "editMessageText":
            return self._edit(parameters)
        return web.json_response({"ok": True, "result": self._result(method, parameters)})

    async def _download(self, request: web.Request) -> web.Response:
        if request.match_info["token"] != TOKEN:
            return error(404, "Not Found")
        return web.Response(body=self.files[request.match_info["id"]])

    def _result(self, method: str, parameters: Json) -> Any:
        match method:
            case "getMe":
                return {**ME, "can_read_all_group_messages": False}
            case "sendMessage":
                message = self.message(parameters["chat_id"], parameters["text"]) | {"from": ME}
                sent = {**parameters, "message_id": message["message_id"], "at": time.monotonic()}
                self.sent[parameters["chat_id"]].append(sent)
                return message
            case "sendVoice" | "sendAudio":
                self.sent[parameters["chat_id"]].append({**parameters, "at": time.monotonic()})
                return self.message(parameters["chat_id"], None) | {"from": ME}
            case "sendDocument":
                return self.message(parameters["chat_id"], None) | {"from": ME}
            case "getFile":
                id = parameters["file_id"]
                where = {"file_size": len(self.files[id]), "file_path": f"documents/{id}"}
                return {"file_id": id, "file_unique_id": id, **where}
            case "getChatAdministrators":
                users = ({"id": id, "is_bot": False, "first_name": "群主"} for id in self.admins)
                return [{"status": "creator", "user": u, "is_anonymous": False} for u in users]
            case "getChatMember":
                user = {"id": parameters["user_id"], "is_bot": False, "first_name": "观众"}
                return {
                    "status": "left" if user["id"] in self.outsiders else "member",
                    "user": user,
                }
            case "answerCallbackQuery":
                self.answered.setdefault(parameters["callback_query_id"], time.monotonic())
            case "setWebhook" | "deleteWebhook":
                self.webhook = parameters.get("url", "")
        return True

    def _edit(self, parameters: Json) -> web.Response:
        """Changes the message in `sent`."""
        chat, number = parameters["chat_id"], parameters["message_id"]
        message = next((sent for sent in self.sent[chat] if sent["message_id"] == number), None)
        if message is None:
            return error(400, "Bad Request: message to edit not found")
        content = {name: parameters.get(name) for name in ("text", "reply_markup")}
        if all(message.get(name) == value for name, value in content.items()):
            return error(400, "Bad Request: message is not modified")
        message |= content
        edited = self.message(chat, content["text"], message_id=number) | {"from": ME}
        return web.json_response({"ok": True, "result": edited})

    async def _poll(self, parameters: Json) -> web.Response:
        if self.webhook:
            return error(409, "Conflict: can't use getUpdates method while webhook is active")
        self._polls += 1
        mine, offset = self._polls, parameters.get("offset", 0)
        self.pending = [update for update in self.pending if update["update_id"] >= offset]
        self._arrived.set()  # wakes an older poll, to be ended
        if not self.pending:
            self._arrived = asyncio.Event()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._arrived.wait(), parameters.get("timeout", 0))
        if mine != self._polls:
            return error(409, "Conflict: terminated by other getUpdates request")
        return web.json_response(
            {"ok": True, "result": self.pending[: parameters.get("limit", 100)]}
        )


def _parsed(name: str, value: Any) -> Any:
    if isinstance(value, web.FileField):
        return value.filename, value.file.read()
    with suppress(ValueError):
        return value if name in _TEXT_FIELDS else json.loads(value)
    return value


def _within_limits(parameters: Json) -> bool:
    rows = parameters.get("reply_markup", {}).get("inline_keyboard", [])
    units = len(parameters.get("text", "-").encode("utf-16-le")) // 2
    caption = len(parameters.get("caption", "").encode("utf-16-le")) // 2
    return (
        0 < units <= 4096
        and caption <= 1024
        and all(len(b["callback_data"].encode()) <= 64 for r in rows for b in r)
    )
