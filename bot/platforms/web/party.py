"""What the pages are told of a party. Until the votes are counted, no answer has an author."""

import time

from bot.chat.room import Room
from bot.plays.games.scores import standings
from bot.plays.party.state import CLOCK, FEWEST_PLAYERS, HOST, LONGEST_ANSWER, Entry, Party

Json = dict[str, object]


def party_json(room: Room, party: Party, for_host: bool) -> Json:
    def names(users: list[str]) -> str:
        return "、".join(party.name(room, user) for user in users)

    def signed(entry: Entry) -> Json:
        shown = {"text": party.shown(entry.text), "names": names(entry.authors)}
        return {**shown, "points": entry.points, "won": any(entry is e for e in winners)}

    winners = [party.entries[at] for at in party.winners]
    entered = [at for at, entry in enumerate(party.entries) if entry.authors]
    listed = entered if party.phase == "review" and for_host else party.ballot
    ranked = sorted(entered, key=lambda at: (at not in party.winners, -party.entries[at].points))
    timer, over = room.timers.get(CLOCK), party.phase == "over"
    return {
        **party.model_dump(include={"id", "phase", "round", "rounds", "kind", "final"}),
        "studied": bool(party.study),
        "step": party.step,
        "setUp": party.shown(party.set_up),
        "host": party.name(room, HOST),
        "remark": party.shown(party.remark),
        "seconds": max(timer.at - time.time(), 0) if timer else None,
        "longest": LONGEST_ANSWER,
        "ready": len(party.present) >= FEWEST_PLAYERS,
        "heat": [party.heat + 1, len(party.heats) - party.final],
        "players": [
            {"name": party.name(room, user), "done": party.has_moved(user), "idle": not p.awaited}
            for user, p in party.players.items()
            if not p.left
        ],
        "ballot": [{"key": at, "text": party.shown(party.entries[at].text)} for at in listed],
        "signed": [signed(party.entries[at]) for at in ranked] if party.phase == "result" else [],
        "turns": [
            {"role": role, "text": party.shown(text)}
            for win in (party.latest_wins if party.phase == "result" else [])
            for role, text in win.turns
        ],
        "table": [
            {"place": place, "name": party.name(room, user), "points": points}
            for place, user, points in standings(party.points)
        ],
        "champions": names(party.champions) if over else "",
    }


def player_json(room: Room, party: Party, user: str) -> Json:
    """What one visitor alone is told."""
    return {
        "name": party.name(room, user) if user in party.present else "",
        "answer": party.answers.get(user, ""),
        "own": [at for at in party.ballot if user in party.entries[at].authors],
        "vote": party.votes.get(user),
    }
