"""Answers that a player may give in advance, to questions put during the opponent's actions."""

from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.core.language import N_
from ringtable.games.wotr.figures import FIGURES
from ringtable.games.wotr.rules import battle, combat, hand, losses
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import REGULAR, SIDE_OF_SEAT
from ringtable.kit.standing_orders import Order, always, on


def _no_card_in_defence(state: State, decision: Decision) -> str | None:
    return "none" if state.battle and state.battle.defender == SIDE_OF_SEAT[decision.seat] else None


def _lose_regulars(state: State, decision: Decision) -> str | None:
    """Among Regulars of several nations the player still chooses."""
    keys = [key for key in decision.keys if FIGURES[target(key)].rank == REGULAR]
    return keys[0] if len(keys) == 1 else None


ORDERS: Final = {
    "no-card-to-play": Order(
        N_("Skip the Combat card when I have none that fits"),
        on(combat.ASK_COMBAT_CARD, lambda _, asked: "none" if asked.keys == ("none",) else None),
        N_("An instant answer tells your opponent that none of your cards fits the battle."),
    ),
    "no-card-in-defence": Order(
        N_("Play no Combat card when I defend"),
        on(combat.ASK_COMBAT_CARD, _no_card_in_defence),
        N_("Your opponent will soon see that attacks on you meet no card."),
    ),
    "withdraw": Order(
        N_("Always withdraw into my Stronghold"), always(battle.ASK_SIEGE, "withdraw")
    ),
    "lose-regulars": Order(
        N_("Take hits on Regulars first"), on(losses.ASK_CASUALTIES, _lose_regulars)
    ),
    "draw": Order(
        N_("Always draw a card that is offered"),
        on(
            hand.ASK_EXTRA_DRAW, lambda _, asked: asked.keys[0] if "decline" in asked.keys else None
        ),
    ),
}
