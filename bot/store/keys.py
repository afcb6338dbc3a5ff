"""Every Redis key. A chat is named `<platform>:<id>`, as in `telegram:1:-1004` or `web:ab12`.

A key that holds anything of a chat is `crosstalk:<kind>:<chat>`, or that and `/<part>`. Erasure
finds keys by this form, so a new kind needs no code there.
"""

import hashlib
from typing import NamedTuple

PREFIX = "crosstalk:"
CROWD = "/crowd"  # after a chat's name: the queue of messages for its audience
RECORDINGS = "/recordings"  # likewise: those that wait for their audio to be made

# Durable: these are what a backup holds. All are hashes.
ROOMS = PREFIX + "rooms:"  # + chat. "<thread>/<field of Room>" → JSON; used → when it last was
SHOW = PREFIX + "show:"  # + chat/id. Field of Show, or a line's number → JSON; see layout.py
TALLY = PREFIX + "tally:"  # + chat/tally. Question → each choice's count, as JSON
VOTES = PREFIX + "votes:"  # + chat/tally. "<pseudonym>/<question>" → choice
PEOPLE = PREFIX + "people:"  # + chat. Pseudonym → "own" chat, or "group"
TOKENS = PREFIX + "tokens:"  # + chat. Thread → the SHA-256 of its projector token
LINK = PREFIX + "link:"  # + that SHA-256. Chat, thread
RATINGS = PREFIX + "ratings:"  # + pseudonym. "<show id>.<scale>" → score
DECLINED = PREFIX + "declined"  # A digest of the pseudonym of each who declined studies → ""
META = PREFIX + "meta"  # Format, the pseudonyms' secret, retention, and counts of erasures
DURABLE = (ROOMS, SHOW, TALLY, VOTES, PEOPLE, TOKENS, LINK, RATINGS, DECLINED, META)

# Work in progress.
INBOX = PREFIX + "inbox:"  # + chat. List of Events, in the order in which they will be handled
OUTBOX = PREFIX + "outbox:"  # + chat, or those. List of OutgoingMessages not yet delivered
DEAD_LETTERS = PREFIX + "aside:"  # + chat. List of the last few Events that kept failing
SEND_TIMES = PREFIX + "pace:"  # + a digest of a chat or platform. List of recent sends; expires
SENT = PREFIX + "sent:"  # + Telegram chat. Hash: ids of editable messages, long buttons; expires
RELAY = PREFIX + "relay:"  # + private Telegram chat. "<group>/<thread>" of its party; expires
ROOM_CHANGED = PREFIX + "changed:"  # + chat. Channel: the thread whose room changed
VISITOR_STATE = PREFIX + "desk:"  # + web chat. Hash: "<visitor>/<slot>" → JSON; expires
VISITOR_CHANGED = PREFIX + "noted:"  # + web chat. Channel: a visitor, and any toast for them
MIGRATING = PREFIX + "migrating"  # A lock


class QueueKeys(NamedTuple):
    ready: str  # Stream with one entry for each chat that has work; whoever holds it owns the chat
    busy: str  # Hash: chat in that stream → attempts at its oldest event
    seen: str  # Sorted set: a digest of an update's id → when it came
    timers: str  # Sorted set: Event → when it joins its chat's inbox
    poller: str  # The worker that polls; expires unless renewed

    @classmethod
    def of(cls, platform: str) -> "QueueKeys":
        return cls(*(f"{PREFIX}{name}:{platform}" for name in cls._fields))


def chat_of(key: str) -> str:
    return key.removeprefix(PREFIX).partition(":")[2].partition("/")[0]


def platform_of(chat: str) -> str:
    return chat.rpartition(":")[0]


def digest(name: str) -> str:
    """For what must be told apart, but should name nobody."""
    return hashlib.sha256(name.encode()).hexdigest()[:20]
