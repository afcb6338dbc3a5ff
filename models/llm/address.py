"""A model server's address, as a setting gives it."""

import os
from dataclasses import dataclass
from ipaddress import ip_address

import httpx

from models.errors import CrosstalkError

_LOOPBACK = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Address:
    url: httpx.URL
    """The API's root."""
    model: str = ""
    key: str = ""

    @classmethod
    def parse(
        cls, given: str, setting: str = "generator", variable: str = "CROSSTALK_API_KEY"
    ) -> "Address":
        """`variable` is the one that holds its key."""
        root, _, model = given.partition("#")
        try:
            url = httpx.URL(root.strip().rstrip("/").removesuffix("/chat/completions"))
        except httpx.InvalidURL as error:
            raise CrosstalkError(f"{setting}: not a valid address ({error}).") from error
        if url.host in _LOOPBACK and (host := os.environ.get("CROSSTALK_LOCALHOST")):
            url = url.copy_with(host=host)
        key = os.environ.get(variable, "").strip()
        if not (key.isascii() and key.isprintable()):
            raise CrosstalkError(f"{variable} holds a character that no key has.")
        return cls(url if url.path.strip("/") else url.join("/v1"), model.strip(), key)

    @property
    def is_local(self) -> bool:
        """On this machine or its network, where a proxy would not find it."""
        host = self.url.host
        try:
            return not ip_address(host).is_global
        except ValueError:
            return "." not in host or host.endswith((".localhost", ".local", ".internal", ".lan"))
