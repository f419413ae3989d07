"""Answers that a player may give in advance, so that a slow game does not wait for them."""

from collections.abc import Callable
from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.core.language import N_
from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.figures import FIGURES, Force
from ringtable.games.wotr.rules import (
    battle,
    combat,
    dice,
    fellowship,
    hand,
    losses,
    strength,
    turn,
)
from ringtable.games.wotr.rules.asking import Casualties
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import (
    DECLARED,
    ENEMY,
    FREE,
    GATES_OF_MORDOR,
    GUIDE_CHANGED,
    REGULAR,
    SHADOW,
    SIDE_OF_SEAT,
)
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


def _no_card_in_defence(state: State, decision: Decision) -> str | None:
    return "none" if state.battle and state.battle.defender == SIDE_OF_SEAT[decision.seat] else None


def _lose_regulars(state: State, decision: Decision) -> str | None:
    """Among Regulars of several nations the player still chooses."""
    keys = [key for key in decision.keys if FIGURES[target(key)].rank == REGULAR]
    return keys[0] if len(keys) == 1 else None


def _losing(regulars_first: bool, label: str) -> Order:
    """Of the nation that has most of them. It takes each hit by itself."""

    def answer(state: State, decision: Decision[Casualties]) -> str:
        army = decision.about["figures"]
        regulars = [key for key in decision.keys if FIGURES[target(key)].rank == REGULAR]
        elites = [key for key in decision.keys if key.startswith("reduce:")]
        reducible = [key for key in elites if losses.can_reduce(state, target(key))]
        keys = (regulars if regulars_first else reducible or regulars) or reducible or elites
        return max(keys, key=lambda key: army[target(key)])

    return Order(label, on(losses.ASK_CASUALTIES, answer))


def _armies(state: State, decision: Decision) -> tuple[Force, Force]:
    """The seat's, and its enemy's."""
    fight, side = state.battle, SIDE_OF_SEAT[decision.seat]
    assert fight is not None
    return strength.fighting(state, fight, side), strength.fighting(state, fight, ENEMY[side])


def _stronger(own: Force, enemy: Force) -> bool:
    return own.hits_to_destroy > enemy.hits_to_destroy


def _fighting(goes_on: Callable[[Force, Force], bool], label: str) -> Order:
    def answer(state: State, decision: Decision) -> str:
        return "continue" if goes_on(*_armies(state, decision)) else "cease"

    return Order(label, on(battle.ASK_PRESS_ON, answer), FORESEEABLE)


def _storm_while_stronger(state: State, decision: Decision) -> str:
    """A round that costs nothing comes first among the keys."""
    own, enemy = _armies(state, decision)
    first = decision.keys[0]
    left = own.hits_to_destroy - first.startswith("reduce:")
    return first if left > enemy.hits_to_destroy else "cease"


def _stand_unless_weaker(state: State, decision: Decision) -> str | None:
    own, enemy = _armies(state, decision)
    return None if _stronger(enemy, own) else "stand"


def _hunting(wanted: int, label: str) -> Order:
    def nearest(state: State, decision: Decision) -> str:
        return min(decision.keys, key=lambda key: abs(int(target(key)) - wanted))

    tells = N_("Your opponent will soon know the Hunt before deciding about the Fellowship.")
    return Order(label, on(dice.ASK_ALLOCATE, nearest), tells)


def _gains(state: State, region: str) -> bool:
    """Whether declaring there may heal, activate a nation, end a card, or open Mordor."""
    place, cards = REGIONS.get(region), state.content.cards
    if place is None or region in GATES_OF_MORDOR:
        return True
    if any(cards[card].side == SHADOW and cards[card].event.ends_on for card in state.table):
        return True
    friendly = bool(place.points) and place.side == FREE
    return friendly and (state.fellowship.corruption > 0 or place.nation in state.passive)


def _skipping(only_in_place: bool, label: str, tells: str) -> Order:
    def answer(state: State, decision: Decision) -> str | None:
        if "mordor" in decision.keys or DECLARED in state.spent or GUIDE_CHANGED in state.spent:
            return None
        regions = [target(key) for key in decision.keys if key.startswith("declare:")]
        moves = only_in_place and len(regions) > 1
        return None if moves or any(_gains(state, region) for region in regions) else "done"

    return Order(label, on(fellowship.ASK_FELLOWSHIP, answer), tells)


_CARDS: Final = {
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
    "no-card": Order(
        N_("Play no Combat card at all"),
        always(combat.ASK_COMBAT_CARD, "none"),
        N_("Your opponent will soon see that there is no card to fear."),
    ),
}
_LOSSES: Final = {
    "lose-regulars": Order(
        N_("Take hits on Regulars first"), on(losses.ASK_CASUALTIES, _lose_regulars)
    ),
    "lose-commonest": _losing(True, N_("Regulars first, of the largest nation, and never ask")),
    "reduce-elites": _losing(False, N_("Reduce Elites first, and never ask")),
}
_FIGHTING_ON: Final = {
    "fight-one-round": _fighting(lambda *_: False, N_("Stop after one round")),
    "fight-while-stronger": _fighting(_stronger, N_("Fight on until I am no longer the stronger")),
    "fight-down-to-4": _fighting(
        lambda own, _: own.units > 4, N_("Fight on until 4 units are left")
    ),
    "fight-down-to-2": _fighting(
        lambda own, _: own.units > 2, N_("Fight on until 2 units are left")
    ),
    "fight-to-the-end": _fighting(lambda *_: True, N_("Fight on to the end")),
}
_SIEGES: Final = {
    "storm-once": Order(
        N_("Give up no Elite for another round"),
        on(battle.ASK_EXTEND_SIEGE, lambda _, d: None if "ability:" in d.keys[0] else "cease"),
        FORESEEABLE,
    ),
    "storm-while-stronger": Order(
        N_("Reduce Elites while that leaves me the stronger"),
        on(battle.ASK_EXTEND_SIEGE, _storm_while_stronger),
        FORESEEABLE,
    ),
}
_RETREATS: Final = {
    "stand-unless-weaker": Order(
        N_("Stand, but ask me if I am the weaker"),
        on(battle.ASK_RETREAT, _stand_unless_weaker),
        FORESEEABLE,
    ),
    "stand": Order(N_("Always stand"), always(battle.ASK_RETREAT, "stand"), FORESEEABLE),
}
_HUNTS: Final = {
    "hunt-fewest": _hunting(0, N_("As few dice as I may")),
    "hunt-1": _hunting(1, N_("One die")),
    "hunt-2": _hunting(2, N_("Two dice")),
    "hunt-3": _hunting(3, N_("Three dice")),
    "hunt-most": _hunting(99, N_("As many dice as I may")),
}
_FELLOWSHIP: Final = {
    "empty-fellowship-phase": _skipping(
        True,
        N_("Skip it when declaring would change nothing"),
        N_("It gives no secret away, but you cannot change the Guide in that phase."),
    ),
    "quiet-fellowship-phase": _skipping(
        False,
        N_("Skip it unless I could heal, activate a nation, end a card or reach Mordor"),
        N_("Your opponent will soon see that you do not declare on the way or change the Guide."),
    ),
}

ORDERS: Final = {
    **for_battles(
        {
            **_CARDS,
            "withdraw": Order(
                N_("Always withdraw into my Stronghold"),
                always(battle.ASK_SIEGE, "withdraw"),
                FORESEEABLE,
            ),
            "advance": advancing(battle.ASK_ADVANCE),
            **one_of(LOSSES, _LOSSES),
            **one_of(FIGHTING_ON, _FIGHTING_ON),
            **one_of(N_("When I storm a Stronghold"), _SIEGES),
            **one_of(RETREATING, _RETREATS),
        }
    ),
    "draw": Order(
        N_("Always draw a card that is offered"),
        on(
            hand.ASK_EXTRA_DRAW, lambda _, asked: asked.keys[0] if "decline" in asked.keys else None
        ),
    ),
    "pass": passing(turn.ASK_ACTION),
    **one_of(N_("Dice for the Hunt"), _HUNTS),
    **one_of(N_("The Fellowship phase"), _FELLOWSHIP),
}
