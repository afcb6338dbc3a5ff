"""The one error that users are meant to read."""

_LONGEST_DETAIL = 400


class CrosstalkError(Exception):
    """A failure whose message is one sentence that names the cause and, if known, the fix."""


class ModelError(CrosstalkError):
    """A large model gave nothing usable. `detail` may quote a chat, so a log takes `reason`."""

    def __init__(self, reason: str, detail: str = "", outage: bool = False) -> None:
        self.reason, self.detail, self.outage = reason, detail[:_LONGEST_DETAIL], outage
        said = f": {self.detail.rstrip('.')}" if detail else ""
        super().__init__(f"The model failed ({reason}){said}.")
