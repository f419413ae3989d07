"""The points at which table cards change the expansion's own rules."""

from collections.abc import Callable

from ringtable.games.wotr.content import Lasting
from ringtable.games.wotr.rules import control, points
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import SHADOW

ARMY_OF_THE_DEAD = "army-of-the-dead"
"""One more traveller for `points.OpensWay`."""


class OfFaction(Lasting):
    faction: str


class HoldsFigures(OfFaction):
    """The faction's `on_card` figures lie on its source."""


class Arms(OfFaction):
    """The faction adds to Combat Strength when it is called to battle."""


class ShieldsFromEnts(OfFaction):
    """The faction's figures may be the losses of an Ent attack."""


class TakesRoom(OfFaction):
    """In an Army, the faction's figures count toward the stacking limit."""


class GuardsStrongholds(Lasting):
    """The Free Peoples' factions can do nothing in a region with a Shadow Stronghold."""


def factions_at(state: State, point: Callable[..., OfFaction]) -> list[str]:
    return [rule.faction for _, rule in points.lasting(state, point)]


def guarded(state: State, region: str) -> bool:
    return control.holds_stronghold(state, SHADOW, region) and bool(
        points.lasting(state, GuardsStrongholds)
    )
