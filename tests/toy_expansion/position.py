from typing import Literal

from ringtable.games.wotr.position import PositionPart
from tests.toy_expansion.expansion import HILLS


class LanternPosition(PositionPart):
    region: Literal[HILLS] | None = None

    def arrange(self, state):
        state.expansions["lanterns"].region = self.region
