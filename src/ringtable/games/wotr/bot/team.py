"""Choices between partners."""

from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.games.wotr.bot import card_values
from ringtable.games.wotr.bot.outlook import Outlook, Scorer
from ringtable.games.wotr.content import Card
from ringtable.games.wotr.rules import hand
from ringtable.games.wotr.teams.seats import seat_of


def _partners(card: Card, seat: str) -> bool:
    return seat_of(card) not in (None, seat)


def _exchange(outlook: Outlook, decision: Decision, key: str) -> float:
    """The one asked second goes along with a partner who wants it."""
    state = outlook.state
    cards = [state.content.cards[card] for card in state.hands[decision.seat]]
    asked_first = decision.seat == state.seating.seats(outlook.side)[0]
    wanted = not asked_first or any(_partners(card, decision.seat) for card in cards)
    return float((key == "exchange") == wanted)


def _give(outlook: Outlook, decision: Decision, key: str) -> float:
    card = outlook.state.content.cards[target(key)]
    return 9 if _partners(card, decision.seat) else -card_values.keeping_value(outlook, card)


def _pass_card(outlook: Outlook, decision: Decision, key: str) -> float:
    if key != "decline":
        return _give(outlook, decision, key)
    full = hand.over_limit(outlook.state, outlook.side, decision.seat)
    return -99 if full else 99


SCORERS: Final[dict[str, Scorer]] = {
    "exchange": _exchange,
    "give": _give,
    "pass-card": _pass_card,
    "unite": lambda outlook, decision, key: float(key == "unite"),
}
