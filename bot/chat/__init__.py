"""Events, replies, the room, and the dispatcher that every platform goes through."""
