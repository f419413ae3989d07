"""What the expansion adds to a view (docs/wotr/view.md)."""

from ringtable.core.data import JsonObject, to_json
from ringtable.games.wotr.cards.abilities import Enters
from ringtable.games.wotr.expansions.lords.cards.entry import Mustered
from ringtable.games.wotr.expansions.lords.state import of
from ringtable.games.wotr.expansions.lords.terms import (
    BALROG,
    DICE,
    REMOVE,
    SECOND_VERSION,
    SMEAGOL,
    result,
)
from ringtable.games.wotr.expansions.lords.versions import true_level
from ringtable.games.wotr.figures import CHARACTERS
from ringtable.games.wotr.rules import control, points
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import FREE, SIDE_OF_SEAT


def view(state: State, seat: str | None) -> JsonObject:
    lords = of(state)
    own = SIDE_OF_SEAT.get(seat or "") == FREE
    picks = {name: SECOND_VERSION[name] if name in lords.secret else name for name in lords.hidden}
    shown: JsonObject = to_json(
        {
            "council": lords.council,
            "versions": {name: SECOND_VERSION[name] for name in lords.versions},
            "hidden": lords.hidden,
            "picks": picks if own else None,
            "levels": _levels(state, own),
            "rings": dict(sorted(lords.rings.items())),
            "dice": {name: _die(state, name) for name in DICE},
            "unspent": {side: lords.unspent[side] for side in sorted(lords.unspent)},
            "balrog_active": lords.balrog_active,
            "exchanged": lords.exchanged,
            "may_enter": _may_enter(state),
            "looking_at": next((state.hands[owner] for owner in lords.looks_at(seat)), None),
        }
    )
    return shown


def _levels(state: State, own: bool) -> dict[str, int | None]:
    """Those that a card does not give, or None where a secret version decides."""
    lords = of(state)

    def possible(name: str) -> set[int]:
        if own or name not in lords.hidden:
            return {true_level(state, name)}
        return {CHARACTERS[version].level for version in (name, SECOND_VERSION[name])}

    ranges = {name: possible(name) for name in lords.hidden}
    if SMEAGOL in (companions := state.fellowship.companions):
        others = [possible(name) for name in companions if name != SMEAGOL]
        ranges[SMEAGOL] = {max(map(end, others), default=0) for end in (min, max)}
    if control.on_map(state, BALROG) and not lords.balrog_active:
        ranges[BALROG] = {0}
    return {name: min(levels) if len(levels) == 1 else None for name, levels in ranges.items()}


def _die(state: State, name: str) -> JsonObject:
    lords = of(state)
    face = lords.rolled.get(name)
    return {
        "status": "in-play"
        if name in lords.dice
        else "lost"
        if name in lords.lost_dice
        else "aside",
        "face": face and result(face),
        "remove": bool(face and face.endswith(REMOVE)),
        "kept": name in lords.kept.values(),
    }


def _may_enter(state: State) -> dict[str, bool]:
    """For each character or version that waits for a die: whether its condition is met."""
    found = {}
    for source, rule in points.lasting(state, points.ExtraAction):
        if isinstance(rule, Mustered):
            found[rule.who] = rule.is_possible(state)
        elif isinstance(rule, Enters):
            found[source] = rule.needs.holds(state) and bool(rule.regions(state))
    return found
