"""The one error that users are meant to read."""


class CrosstalkError(Exception):
    """A failure whose message is one sentence that names the cause and, if known, the fix."""
