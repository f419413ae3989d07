"""What must be true of the expansion's state."""

from collections.abc import Iterator

from ringtable.games.wotr.expansions.lords import rings, terms
from ringtable.games.wotr.expansions.lords.state import of
from ringtable.games.wotr.expansions.lords.terms import BALROG, SMEAGOL
from ringtable.games.wotr.rules import control
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import FELLOWSHIP, SIDES


def faults(state: State, between_steps: bool) -> Iterator[str]:
    lords = of(state)
    if not {*lords.secret} <= {*lords.hidden} or {*lords.hidden} & {*lords.versions}:
        yield "a version is both secret and shown"
    for name in lords.hidden:
        if state.places[name] != FELLOWSHIP:
            yield f"{name} has left the Fellowship with his version unseen"
    if not lords.council and {*lords.versions, *lords.hidden} & {*terms.COUNCIL}:
        yield "a Council version needs the option council"
    if control.on_map(state, SMEAGOL):
        yield "smeagol never stands on the map"
    if (
        control.on_map(state, BALROG)
        and not lords.balrog_active
        and state.places[BALROG] != terms.MORIA
    ):
        yield "an inactive balrog is outside moria"
    if not {*lords.kept.values()} <= {*lords.rolled} <= {*lords.dice}:
        yield "a special die is kept or rolled that is not in play"
    for side, face in lords.unspent.items():
        if face not in state.dice[side] or side not in lords.kept:
            yield f"{side} has no special die that shows {face}"
    if between_steps:
        yield from _between_steps(state)


def _between_steps(state: State) -> Iterator[str]:
    lords = of(state)
    if state.rings != {side: len(rings.held(state, side)) for side in SIDES}:
        yield "the named Elven Rings do not match their count"
    if state.fellowship.guide in lords.hidden:
        yield "the Guide's version is unseen"
    if state.fellowship.companions == (SMEAGOL,):
        yield "smeagol is the last Companion, and not gollum"
    for keeper in (terms.ELROND, terms.GALADRIEL):
        if state.places[keeper] in state.captured:
            yield f"{keeper} is in a conquered Stronghold"
    for side in SIDES:
        special = [face for face in state.dice[side] if face in (terms.CARD_DRAW, terms.USE_BALROG)]
        if special not in ([], [lords.unspent.get(side)]):
            yield f"only a kept special die can show {special[0]}"
