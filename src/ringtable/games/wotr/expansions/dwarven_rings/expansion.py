"""Who holds how many Dwarven Rings, and re-rolling with them."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Flow
from ringtable.core.events import event_kind
from ringtable.core.language import N_
from ringtable.core.validation.shapes import Shape, each, fields, whole
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.expansion import Expansion
from ringtable.games.wotr.expansions.dwarven_rings.manifest import MOST_RINGS
from ringtable.games.wotr.rules import dice
from ringtable.games.wotr.rules.asking import ACTING, OfDie
from ringtable.games.wotr.state import Game, Roll, State
from ringtable.games.wotr.terms import ARMY, EYE, MUSTER, MUSTER_ARMY, SHADOW, SIDES
from ringtable.kit.questions import Left

USE_RING: Final = event_kind("dwarven-ring", "side face")
ASK_REROLL = ACTING.question(
    "dwarven-ring", Left, N_("Spend a Dwarven Ring to re-roll a die? Rings left: {left}.")
)
ASK_ROLL_ON = ACTING.question(
    "roll-on", OfDie, N_("The {die} die now shows Muster/Army. Keep that, or roll on?")
)


class DwarvenRings(Expansion):
    def __init__(self, options: Mapping[str, Any]) -> None:
        self.held: dict[str, int] = dict.fromkeys(SIDES, 0) | options.get("dwarven_rings", {})

    def grant(self, side: str, count: int | str) -> None:
        self.held = {**self.held, side: self.held[side] + int(count)}

    def shape(self, content: Content, seats: Sequence[str]) -> Shape:
        return fields({"held": each(SIDES, whole(0, MOST_RINGS))})

    def amend_view(self, state: State, seat: str | None, shown: JsonObject) -> None:
        shown["dwarven_rings"] = dict(self.held)

    def reroll(self, game: Game, roll: Roll) -> Flow[None]:
        for side in SIDES:
            untouched = dice.ordinary(game.state, side) + [EYE] * roll.eyes * (side == SHADOW)
            while left := self.held[side]:
                faces = list(dict.fromkeys(untouched))
                face = yield from ASK_REROLL.choose(side, "reroll", faces, True, left=left)
                if not face:
                    break
                untouched.remove(face)
                self.held = {**self.held, side: left - 1}
                game.emit(USE_RING, side, face)
                to = yield from _roll_again(game, side, face)
                roll.eyes += (to == EYE) - (face == EYE)
                dice.turn_over(game, side, face, to)


def outcomes(side: str, face: str, rolls_on: bool = False) -> list[str]:
    """The faces that a die may stop at. Rolling past the others is one roll among these."""
    past = (ARMY, MUSTER, MUSTER_ARMY) if face == MUSTER_ARMY else (face,)
    return [one for one in dice.FACES[side] if one not in past + (MUSTER_ARMY,) * rolls_on]


def _roll_again(game: Game, side: str, face: str) -> Flow[str]:
    to = game.pick(f"{side}-dice", outcomes(side, face))
    if to == MUSTER_ARMY and face in (ARMY, MUSTER):
        keys = [f"face:{MUSTER_ARMY}", "roll-on"]
        if (yield from ASK_ROLL_ON.ask(side, keys, die=face)) == "roll-on":
            return game.pick(f"{side}-dice", outcomes(side, face, rolls_on=True))
    return to
