"""The durable stores, on one connection."""

from bot.store.client import Client
from bot.store.erasure import Eraser
from bot.store.rooms import Rooms
from bot.store.studies import Studies
from bot.store.sweeper import Sweeper


class Store:
    def __init__(self, redis: Client, retention_days: float | None = None) -> None:
        self.rooms = Rooms(redis)
        self.studies = Studies(redis, retention_days)
        self.eraser = Eraser(redis, self.rooms)
        self.sweeper = Sweeper(redis, self.eraser, retention_days)
