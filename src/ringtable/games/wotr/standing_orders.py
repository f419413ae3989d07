"""Answers that a player may give in advance, to questions put during the opponent's actions."""

from collections.abc import Callable
from typing import Final, NamedTuple

from ringtable.core.decision import Decision, target
from ringtable.core.language import N_
from ringtable.games.wotr.figures import FIGURES
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import REGULAR, SIDE_OF_SEAT


class Order(NamedTuple):
    label: str
    gives_away: str
    answer: Callable[[State, Decision], str | None]


def _no_card_to_play(state: State, decision: Decision) -> str | None:
    return "none" if decision.kind == "combat-card" and decision.keys == ("none",) else None


def _no_card_in_defence(state: State, decision: Decision) -> str | None:
    defends = state.battle is not None and state.battle.defender == SIDE_OF_SEAT[decision.seat]
    return "none" if decision.kind == "combat-card" and defends else None


def _withdraw(state: State, decision: Decision) -> str | None:
    return "withdraw" if decision.kind == "siege" else None


def _lose_regulars(state: State, decision: Decision) -> str | None:
    """Among Regulars of several nations the player still chooses."""
    if decision.kind != "casualties":
        return None
    keys = [key for key in decision.keys if FIGURES[target(key)].rank == REGULAR]
    return keys[0] if len(keys) == 1 else None


def _draw(state: State, decision: Decision) -> str | None:
    return (
        decision.keys[0] if decision.kind == "extra-draw" and "decline" in decision.keys else None
    )


ORDERS: Final = {
    "no-card-to-play": Order(
        N_("Skip the Combat card when I have none that fits"),
        N_("An instant answer tells your opponent that none of your cards fits the battle."),
        _no_card_to_play,
    ),
    "no-card-in-defence": Order(
        N_("Play no Combat card when I defend"),
        N_("Your opponent will soon see that attacks on you meet no card."),
        _no_card_in_defence,
    ),
    "withdraw": Order(
        N_("Always withdraw into my Stronghold"), N_("It gives no secret away."), _withdraw
    ),
    "lose-regulars": Order(
        N_("Take hits on Regulars first"), N_("It gives no secret away."), _lose_regulars
    ),
    "draw": Order(N_("Always draw a card that is offered"), N_("It gives no secret away."), _draw),
}
