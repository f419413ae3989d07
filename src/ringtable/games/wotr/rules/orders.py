"""What a die or a card lets an Army do."""

from collections.abc import Sequence
from typing import Final

from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.rules.ground import Ground, extra_leaders
from ringtable.games.wotr.state import BattleTerms, State


class Orders:
    """What an Army is allowed to do. These are an Army die's; cards override parts."""

    terms = BattleTerms()
    steps = 1

    def qualifies(self, state: State, army: Force) -> bool:
        return True

    def destinations(self, ground: Ground, origin: str, peaceful: Sequence[str]) -> list[str]:
        return ground.steps_from(origin, peaceful)

    def targets(self, ground: Ground, origin: str) -> list[str]:
        return ground.targets_from(origin)

    def may_hold_back(self, rest: Force) -> bool:
        """A rearguard is an Army too, so it needs a unit."""
        return rest.units > 0 or not rest.size


class LedOrders(Orders):
    """A Character die's."""

    def qualifies(self, state: State, army: Force) -> bool:
        return bool(army.leaders or army.nazgul or army.characters or extra_leaders(state, army))


ANY_ARMY: Final = Orders()
LED_ARMY: Final = LedOrders()
