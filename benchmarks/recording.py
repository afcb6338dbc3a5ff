"""A model server on loopback that answers from a folder, and records what it has no answer for.

FOLDER/requests/*.txt are the open requests, in batches, written afresh by each run.
FOLDER/answers/*.txt hold the answers, under any names, and are only ever added to:

    @@ 3f9a01c2
    The answer to request 3f9a01c2, on as many lines as it takes.
"""

import hashlib
import json
import re
import shutil
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from aiohttp import web

from models.llm.prompts import Messages, warm_up_messages

_HEAD = """\
Each request below is a separate conversation, which begins with the SYSTEM message. Write the
assistant's next message for each, from that request alone. Save them as {answers}, each as a line
`@@ ID` and then the message exactly as the assistant would send it.

======== SYSTEM
{system}
"""
_ANSWER = re.compile(r"^@@ *(\w+)(.*?)(?=^@@|\Z)", re.MULTILINE | re.DOTALL)
_BATCH_CHARACTERS = 16_000
_PLACEHOLDER = "容我想想。"  # it passes the filters, so the stand-in is not run for nothing


class Recording:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        (folder / "answers").mkdir(parents=True, exist_ok=True)
        self._answers: dict[str, str] = {
            key: text.strip()
            for path in sorted(folder.glob("answers/*.txt"))
            for key, text in _ANSWER.findall(path.read_text("utf-8"))
        }
        self._open: defaultdict[tuple[str, str], dict[str, Messages]] = defaultdict(dict)
        self.stuck = False
        """A request has had no answer. Those after it are not recorded until this is cleared."""

    def answer(self, who: str, messages: Messages, seed: object) -> str:
        key = hashlib.sha256(json.dumps([messages, seed]).encode()).hexdigest()[:8]
        if key not in self._answers and not self.stuck:
            self._open[who, messages[0]["content"]][key] = messages[1:]
            self.stuck = True
        return self._answers.get(key, _PLACEHOLDER)

    def app(self) -> web.Application:
        async def complete(request: web.Request) -> web.Response:
            body = await request.json()
            warming = body["messages"] == warm_up_messages()
            text = "好" if warming else self.answer("model", body["messages"], body["seed"])
            choice = {"message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
            return web.json_response({"choices": [choice]})

        app = web.Application()
        app.add_routes([web.post("/v1/chat/completions", complete)])
        return app

    def write_requests(self) -> list[Path]:
        shutil.rmtree(folder := self._folder / "requests", ignore_errors=True)
        folder.mkdir()
        for (who, system), requests in self._open.items():
            for batch in _batches(requests):
                name = f"{who}-{next(iter(batch))}.txt"
                head = _HEAD.format(answers=self._folder / "answers" / name, system=system)
                (folder / name).write_text("\n".join([head, *batch.values()]), "utf-8")
        return sorted(folder.iterdir())


def _batches(requests: dict[str, Messages]) -> Iterator[dict[str, str]]:
    batch: dict[str, str] = {}
    for key, messages in requests.items():
        said = "".join(f"-------- {m['role']}\n{m['content']}\n" for m in messages)
        batch[key] = f"======== REQUEST {key}\n{said}"
        if sum(map(len, batch.values())) >= _BATCH_CHARACTERS:
            yield batch
            batch = {}
    if batch:
        yield batch
