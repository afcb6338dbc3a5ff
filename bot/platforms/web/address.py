"""The names that this server answers to, and the one that phones can reach it by."""

from ipaddress import IPv4Address, IPv6Address, ip_address

from aiohttp import web
from yarl import URL

from bot.config import Web


def _numeric(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _this_machine_only(name: str) -> bool:
    number = _numeric(name)
    return number.is_loopback or number.is_unspecified if number else name == "localhost"


class Address:
    def __init__(self, settings: Web) -> None:
        self._host = settings.host.lower()
        self._public = URL(settings.public_url).origin() if settings.public_url else None

    def home(self, port: int) -> str:
        number = _numeric(self._host)
        host = "127.0.0.1" if not self._host or (number and number.is_unspecified) else self._host
        return str(self._public or URL.build(scheme="http", host=host, port=port))

    def answers_to(self, request: web.Request) -> bool:
        """Guards against DNS rebinding, which needs a name, so any IP address is accepted."""
        try:
            name = request.url.host or ""
        except ValueError:
            return False
        known = ("localhost", self._host, self._public.host if self._public else None)
        return name in known or _numeric(name) is not None

    def sent_by_our_page(self, request: web.Request) -> bool:
        ours = [request.url.origin(), *([self._public] if self._public else [])]
        return request.headers.get("Origin") in [str(origin) for origin in ours]

    def encrypted(self, request: web.Request) -> bool:
        public = self._public
        return bool(public and public.scheme == "https" and public.host == request.url.host)

    def for_phones(self, request: web.Request) -> str:
        """The root by which another device gets here; empty if there is none, or none known."""
        if self._public:
            return str(self._public)
        return "" if _this_machine_only(request.url.host or "") else str(request.url.origin())
