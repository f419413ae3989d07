"""Where an Army may move and whom it may attack (chapters VI and VII)."""

from collections.abc import Sequence

from ringtable.games.wotr.figures import ONE, Force
from ringtable.games.wotr.rules.ground import Ground
from ringtable.games.wotr.rules.orders import Orders
from ringtable.games.wotr.terms import ELITE, REGULAR


class Army:
    """The figures in one region under one set of orders, asked what a chosen part of them can do.

    Figures that may not go where the rest goes stay behind without being told to.
    """

    __slots__ = ("ground", "may_attack", "orders", "origin", "whole")

    def __init__(self, ground: Ground, orders: Orders, origin: str, may_attack: bool) -> None:
        self.ground = ground
        self.orders = orders
        self.origin = origin
        self.may_attack = may_attack
        self.whole = ground.forces[origin]

    def ready(self, moved: Force | None = None) -> Force:
        """The figures that may still be given orders."""
        state = self.ground.state
        if state.seating.plain:
            return self.whole - moved if moved else self.whole
        mine = state.seating.ready(state, self.ground.side, self.origin)
        return (self.whole - moved).only(mine.kinds) if moved else mine

    def permitted(self, part: Force, attack: bool) -> bool:
        state, side = self.ground.state, self.ground.side
        return state.seating.plain or state.seating.permits(state, side, self.origin, part, attack)

    def peaceful(self, chosen: Force) -> list[str]:
        not_at_war = self.ground.not_at_war
        return [nation for nation in chosen.nations if nation in not_at_war] if not_at_war else []

    def moves(self, chosen: Force) -> dict[str, Force]:
        """For each destination, the figures that would go."""
        if chosen.characters:
            chosen = chosen.without(self.ground.state.rooted())
        peaceful = self.peaceful(chosen)
        found = dict.fromkeys(self._destinations(chosen, peaceful), chosen)
        if peaceful and len(chosen.nations) > 1:
            for kept in [*([nation] for nation in peaceful), []]:
                part = chosen.without_nations([n for n in peaceful if n not in kept])
                for region in self._destinations(part, kept):
                    found.setdefault(region, part)
        return found

    def attackers(self, chosen: Force) -> Force:
        peaceful = self.peaceful(chosen)
        return chosen.without_nations(peaceful) if peaceful else chosen

    def attacks(self, chosen: Force) -> list[str]:
        if not self.may_attack:
            return []
        part, orders = self.attackers(chosen), self.orders
        if not part.units or not orders.qualifies(self.ground.state, part):
            return []
        if not self.permitted(part, attack=True):
            return []
        targets = orders.targets(self.ground, self.origin)
        return targets if targets and orders.may_hold_back(self.whole - part) else []

    def keys(self, chosen: Force) -> list[str]:
        keys = [f"to:{region}" for region in sorted(self.moves(chosen))]
        return keys + [f"attack:{region}" for region in self.attacks(chosen)]

    def can_act(self, chosen: Force) -> bool:
        return bool(self.moves(chosen) or self.attacks(chosen))

    def can_start(self, chosen: Force) -> bool:
        """A Leader who has to stay may need a unit left with him before the rest can act."""
        if not chosen.units or not self.orders.qualifies(self.ground.state, chosen):
            return False
        if not (chosen.several or self.permitted(chosen, attack=False)):
            return False
        return self.can_act(chosen) or (
            chosen.leaders > 0
            and any(self.can_act(chosen - ONE[unit]) for unit in chosen.ranked(REGULAR, ELITE))
        )

    def _destinations(self, part: Force, peaceful: Sequence[str]) -> list[str]:
        if not part.units or strands_leader(self.whole, part):
            return []
        if not self.orders.qualifies(self.ground.state, part) or not self.permitted(part, False):
            return []
        return self.orders.destinations(self.ground, self.origin, peaceful)


def strands_leader(whole: Force, going: Force) -> bool:
    return going.units == whole.units and going.leaders < whole.leaders
