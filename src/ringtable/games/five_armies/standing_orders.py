"""Answers that a player may give in advance, so that a slow game does not wait for them."""

from collections.abc import Callable
from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.core.language import N_
from ringtable.games.five_armies.cards.tactics import ASK_BITE
from ringtable.games.five_armies.rules.actions import ASK_ACTION
from ringtable.games.five_armies.rules.aftermath import ASK_ADVANCE, ASK_RETREAT
from ringtable.games.five_armies.rules.combat import ASK_PRESS
from ringtable.games.five_armies.rules.damage import ASK_GUARD, ASK_LOSSES, Losses
from ringtable.games.five_armies.rules.maneuvers import ASK_MANEUVER
from ringtable.games.five_armies.state import State
from ringtable.games.five_armies.terms import DAMAGE_PER_LOSS, REGROUP
from ringtable.kit.standing_orders import (
    FIGHTING_ON,
    FORESEEABLE,
    LOSSES,
    RETREATING,
    Order,
    advancing,
    always,
    for_battles,
    on,
    one_of,
    passing,
)


def _is_plain(decision: Decision) -> bool:
    """No maneuver or character offers a way out of the damage."""
    return all(key == "done" or key.startswith("lose:") for key in decision.keys)


def _no_voluntary_losses(state: State, decision: Decision) -> str | None:
    return "done" if _is_plain(decision) and "done" in decision.keys else None


def _lose_weakest(state: State, decision: Decision[Losses]) -> str | None:
    if "done" in decision.keys or not _is_plain(decision):
        return _no_voluntary_losses(state, decision)
    units, kinds = state.armies[decision.about["place"]].units, state.content.units
    return min(decision.keys, key=lambda k: (kinds[target(k)].strength, -units.count(target(k))))


def _unit_card(state: State, decision: Decision) -> str | None:
    """A special maneuver is the player's to choose."""
    assert state.combat is not None
    army = state.armies.get(state.combat.forces(decision.seat)[0].place)
    cards = [target(key) for key in decision.keys if key.startswith("maneuver:")]
    if army is None or not {*cards} <= {*army.units, REGROUP}:
        return None
    return f"maneuver:{max(cards, key=army.units.count)}"


def _endurance(state: State, place: str) -> int:
    army = state.armies[place]
    return len(army.units) * DAMAGE_PER_LOSS - army.damage


def _fighting(goes_on: Callable[[int, int], bool], label: str) -> Order:
    def answer(state: State, decision: Decision) -> str | None:
        """Beorn is no Army, so against him or with him the player is asked."""
        assert state.combat is not None
        own, enemy = state.combat.armies, state.combat.defender.place
        if any(place not in state.armies for place in (*own, enemy)):
            return None
        together = sum(_endurance(state, place) for place in own)
        return "continue" if goes_on(together, _endurance(state, enemy)) else "cease"

    return Order(label, on(ASK_PRESS, answer), FORESEEABLE)


_NO_ROUT: Final = on(ASK_RETREAT, lambda _, decision: "stand" if decision.about["rout"] else None)
_LOSSES: Final = {
    "forced-losses": Order(
        N_("Take only the losses that I must"), on(ASK_LOSSES, _no_voluntary_losses)
    ),
    "lose-weakest": Order(
        N_("Only those that I must, and the weakest units first"), on(ASK_LOSSES, _lose_weakest)
    ),
}
_FIGHTING_ON: Final = {
    "fight-one-round": Order(N_("Stop after one round"), always(ASK_PRESS, "cease"), FORESEEABLE),
    "fight-while-stronger": _fighting(
        lambda own, enemy: own > enemy, N_("Fight on until I am no longer the stronger")
    ),
    "fight-to-the-end": Order(
        N_("Fight on to the end"), always(ASK_PRESS, "continue"), FORESEEABLE
    ),
}
_RETREATS: Final = {
    "never-rout": Order(N_("Stand rather than rout"), _NO_ROUT, FORESEEABLE),
    "stand": Order(N_("Always stand"), always(ASK_RETREAT, "stand"), FORESEEABLE),
}

ORDERS: Final = {
    **for_battles(
        {
            "no-card": Order(
                N_("Play no Event card: the card of my commonest unit, or else Regroup"),
                on(ASK_MANEUVER, _unit_card),
                N_("Your opponent will soon be able to tell your next maneuver."),
            ),
            "always-bite": Order(N_("Always let a Great Bat bite"), always(ASK_BITE, "accept")),
            "always-guard": Order(
                N_("Always spend a Bodyguard token"), always(ASK_GUARD, "accept")
            ),
            "advance": advancing(ASK_ADVANCE),
            **one_of(LOSSES, _LOSSES),
            **one_of(FIGHTING_ON, _FIGHTING_ON),
            **one_of(RETREATING, _RETREATS),
        }
    ),
    "pass": passing(ASK_ACTION),
}
