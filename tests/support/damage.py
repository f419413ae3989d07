"""Records with one value changed, and all that a server does with a record that it has opened."""

import json
import random
from collections.abc import Iterator
from typing import Any

import ringtable
from ringtable import Match
from ringtable.bots.review import chances
from ringtable.core.describe import describe_decision, describe_events, describe_status
from ringtable.core.events import disclosed
from ringtable.core.language import language
from ringtable.core.match import EVERYONE
from ringtable.core.records import history
from tests.support.matches import resealed

Path = tuple[str | int, ...]
GONE = object()


def places(value: Any, path: Path = ()) -> Iterator[tuple[Path, Any]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key), item
            yield from places(item, (*path, key))


def changed(value: Any, path: Path, new: Any) -> Any:
    """A copy, which shares all that is off the path."""
    twin, key = value.copy(), path[0]
    if path[1:]:
        twin[key] = changed(value[key], path[1:], new)
    elif new is GONE:
        del twin[key]
    else:
        twin[key] = new
    return twin


def as_file(record: dict[str, Any], path: Path, new: Any) -> bytes:
    return json.dumps(resealed(changed(record, path, new))).encode()


def last_steps(match: Match, count: int = 2) -> dict[str, Any]:
    written = match.record()
    return resealed({**written, "steps": written["steps"][-count:]})


def near_miss(record: dict[str, Any], dice: random.Random) -> tuple[Path, Any]:
    """A place and a value of the right type, which only the other values may make impossible."""
    step = dice.randrange(len(record["steps"]))
    part = dice.choice(["state"] * 8 + ["entries", "events"])
    found = [*places(record["steps"][step][part], ("steps", step, part))]
    if not found:
        return near_miss(record, dice)
    # By field first, so that a long list of cards does not get every turn.
    field = dice.choice(sorted({path[3] for path, _ in found}))
    path, old = dice.choice([one for one in found if one[0][3] == field])
    names = [value for _, value in found if isinstance(value, str)] or [""]
    if isinstance(old, bool):
        return path, not old
    if isinstance(old, int):
        return path, dice.choice([old + 1, old - 1, 0, 1, 2, 5, 9, 30, 999])
    if isinstance(old, list):
        return path, dice.choice([[], old[1:], old * 2, [*old, dice.choice(names)]])
    if isinstance(old, dict):
        return path, dice.choice([{}, dict([*old.items()][1:])])
    return path, dice.choice([GONE, *dice.choices(names, k=4), "free", "shadow", "p1", "p2"])


def use(match: Match, choices: int) -> None:
    """Replay, review, undo, fork and play on. Only `IllegalChoice` is a proper refusal."""
    t, game = language("en"), match.game
    for moment in range(history.moments(match)):
        history.view_at(match, moment, EVERYONE)
    for moment, step in enumerate(match.past):
        chances(match, match.state_at(moment))
        events = [disclosed(event) for event in step.events]
        list(game.wording(t, match.options).luck(match.state_at(moment), events))
    for seat in match.seats:
        describe_events(match, seat, t)
        if match.can_undo(seat):
            try:
                describe_decision(_undone(match, seat), t)
            except ringtable.IllegalChoice:
                continue
    bots = [ringtable.bot("heuristic", 1), ringtable.bot("random", 1)]
    for twin in (history.fork(match, 0), match):
        for count in range(choices):
            describe_status(twin, t)
            if twin.over:
                break
            twin.view(twin.decision.seat)
            describe_decision(twin, t)
            twin.choose(bots[count % 2].choose(twin))
        describe_events(twin, EVERYONE, t)


def _undone(match: Match, seat: str) -> Match:
    twin = match.clone()
    twin.undo(seat)
    return twin
