"""Every Redis key. A chat is named `<stage>:<id>`, such as `telegram:123:-100456` or `web:ab12`."""

from typing import NamedTuple

PREFIX = "crosstalk:"

# Durable: these are what a backup holds.
ROOMS = PREFIX + "rooms:"  # + chat. Hash: thread → Room as JSON
STUDIED = PREFIX + "studied:"  # + chat. Hash: show id → Studied as JSON
RATINGS = PREFIX + "ratings:"  # + pseudonym. Hash: "<show id>.<scale>" → score
TOKENS = PREFIX + "tokens:"  # + chat. Hash: thread → the SHA-256 of its projector token
LINK = PREFIX + "link:"  # + that SHA-256. Hash: chat, thread
META = PREFIX + "meta"  # Hash: format → the layout's version; secret → the pseudonyms' key
DURABLE = (ROOMS, STUDIED, RATINGS, TOKENS, LINK, META)

# Work in hand.
INBOX = PREFIX + "inbox:"  # + chat. List of Events, oldest first
OUTBOX = PREFIX + "outbox:"  # + chat. List of Letters that the stage has not yet accepted
ASIDE = PREFIX + "aside:"  # + chat. List of the last few Events that could not be handled
PACE = PREFIX + "pace:"  # + chat or stage. When its next message may go; expires by itself
SENT = PREFIX + "sent:"  # + Telegram chat. Hash: ids of editable messages, long buttons; expires
CHANGED = PREFIX + "changed:"  # + chat. Channel: the thread whose room has just changed
DESK = PREFIX + "desk:"  # + web chat. Hash: "<visitor>/<slot>" → JSON for that page; expires
NOTED = PREFIX + "noted:"  # + web chat. Channel: the visitor whose desk has just changed


class StageKeys(NamedTuple):
    ready: str  # Stream with one entry for each chat that has work; whoever holds it owns the chat
    busy: str  # Hash: chat in that stream → attempts at its oldest event
    seen: str  # Sorted set: update id → when it came
    poller: str  # The worker that polls; expires unless renewed

    @classmethod
    def of(cls, stage: str) -> "StageKeys":
        return cls(*(f"{PREFIX}{name}:{stage}" for name in cls._fields))
