"""Well-known plans, as what each adds to the rules of thumb."""

from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.core.judgement import Strategy
from ringtable.games.wotr.board import REGIONS, distances
from ringtable.games.wotr.bot.outlook import PRIZES
from ringtable.games.wotr.rules import actions, control, dice, movement, turn
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import CHARACTER, ENEMY, FREE, SHADOW, WILL
from ringtable.kit.questions import is_any


def _ring_sprint(state: State, decision: Decision, key: str) -> float:
    """Every die that can moves or hides the Fellowship, and a Ring makes one a turn."""
    fellowship = state.fellowship
    waiting = fellowship.mordor is None and fellowship.progress >= min(
        [distances(fellowship.place or gate)[gate] for gate in ("morannon", "minas-morgul")]
    )
    if key == "fellowship:separate" or waiting:
        return -20 * (key == "fellowship:separate")
    if key == "elven-ring":
        return 200 * (not fellowship.stirred and not {CHARACTER, WILL} & {*state.dice[FREE]})
    if key in (f"die:{CHARACTER}", f"die:{WILL}"):
        return 20 * turn.ASK_ACTION.asks(decision)
    return 10 * (key in ("fellowship:move", "fellowship:hide", f"face:{CHARACTER}"))


def _march_on(state: State, side: str, decision: Decision, key: str) -> float:
    """For strong Armies, toward the enemy's prize that is nearest and least guarded."""
    verb, name = key.partition(":")[0], target(key)
    if name not in REGIONS or verb not in ("army", "to", "attack"):
        return 0
    origin = decision.about["origin"] if movement.ASK_MARCH.asks(decision) else name
    enemy = ENEMY[side]
    life = state.at(side, origin).hits_to_destroy
    aims = [p for p in PRIZES if control.holder(state, p) == enemy]
    if (
        life < 4
        or not aims
        or not is_any(decision, actions.ASK_USE, movement.ASK_ARMY, movement.ASK_MARCH)
    ):
        return 0
    aim = min(aims, key=lambda p: distances(p)[origin] + 0.5 * state.at(enemy, p).hits_to_destroy)
    odds = life / (1 + state.at(enemy, aim if verb == "army" else name).hits_to_destroy)
    if verb == "army":
        ready = not any(state.steps_to_war[nation] for nation in state.at(side, name).nations)
        return ready * (odds > 1.2) * 0.5 * life
    nearer = distances(aim)[name] < distances(aim)[origin] or name == aim
    return 1.5 * nearer * (odds > 1.2)


def _military_rush(state: State, decision: Decision, key: str) -> float:
    """The Ring stays at home; the Companions leave it, and the nations go to war and attack."""
    if key in ("fellowship:move", "fellowship:hide"):
        return -20
    if key == "fellowship:separate":
        return 6
    if key.startswith("advance:"):
        return 6 - state.steps_to_war[target(key)]
    return _march_on(state, FREE, decision, key)


def _blitz(state: State, decision: Decision, key: str) -> float:
    """No die is spent on the Hunt, and every Army that can marches."""
    if dice.ASK_ALLOCATE.asks(decision):
        return -5 * int(target(key))
    return 0.3 * (key == "continue") + _march_on(state, SHADOW, decision, key)


STRATEGIES: Final = {
    "ring-sprint": Strategy(FREE, _ring_sprint),
    "military-rush": Strategy(FREE, _military_rush),
    "blitz": Strategy(SHADOW, _blitz, in_league=False),
}
