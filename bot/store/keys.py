"""Every Redis key. A chat is named `<platform>:<id>`, as in `telegram:1:-1004` or `web:ab12`."""

from typing import NamedTuple

PREFIX = "crosstalk:"

# Durable: these are what a backup holds.
ROOMS = PREFIX + "rooms:"  # + chat. Hash: thread → Room as JSON
STUDIED = PREFIX + "studied:"  # + chat. Hash: show id → StudiedShow as JSON
RATINGS = PREFIX + "ratings:"  # + pseudonym. Hash: "<show id>.<scale>" → score
TOKENS = PREFIX + "tokens:"  # + chat. Hash: thread → the SHA-256 of its projector token
LINK = PREFIX + "link:"  # + that SHA-256. Hash: chat, thread
META = PREFIX + "meta"  # Hash: format → the layout's version; secret → the pseudonyms' key
DURABLE = (ROOMS, STUDIED, RATINGS, TOKENS, LINK, META)

# Work in progress.
INBOX = PREFIX + "inbox:"  # + chat. List of Events, oldest first
OUTBOX = PREFIX + "outbox:"  # + chat. List of OutgoingMessages that are not yet delivered
DEAD_LETTERS = PREFIX + "aside:"  # + chat. List of the last few Events that kept failing
SEND_TIMES = PREFIX + "pace:"  # + chat or platform. List of recent send times; expires
SENT = PREFIX + "sent:"  # + Telegram chat. Hash: ids of editable messages, long buttons; expires
ROOM_CHANGED = PREFIX + "changed:"  # + chat. Channel: the thread whose room changed
VISITOR_STATE = PREFIX + "desk:"  # + web chat. Hash: "<visitor>/<slot>" → JSON; expires
VISITOR_CHANGED = PREFIX + "noted:"  # + web chat. Channel: the visitor whose state changed


class QueueKeys(NamedTuple):
    ready: str  # Stream with one entry for each chat that has work; whoever holds it owns the chat
    busy: str  # Hash: chat in that stream → attempts at its oldest event
    seen: str  # Sorted set: update id → when it came
    poller: str  # The worker that polls; expires unless renewed

    @classmethod
    def of(cls, platform: str) -> "QueueKeys":
        return cls(*(f"{PREFIX}{name}:{platform}" for name in cls._fields))
