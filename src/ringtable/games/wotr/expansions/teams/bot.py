"""Choices between partners."""

from ringtable.core.decision import Decision, target
from ringtable.core.features import keys_of
from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.bot import card_values
from ringtable.games.wotr.bot.choices import deck_value
from ringtable.games.wotr.bot.outlook import Outlook
from ringtable.games.wotr.bot.part import BotPart
from ringtable.games.wotr.bot.scorers import SCORERS
from ringtable.games.wotr.content import Card
from ringtable.games.wotr.expansions.teams import expansion, turn
from ringtable.games.wotr.expansions.teams.seats import seat_of


def _partners(card: Card, seat: str) -> bool:
    return seat_of(card) not in (None, seat)


@SCORERS.of(turn.ASK_EXCHANGE)
def _exchange(outlook: Outlook, decision: Decision, key: str) -> float:
    """The one asked second goes along with a partner who wants it."""
    state = outlook.state
    cards = [state.content.cards[card] for card in state.hands[decision.seat]]
    asked_first = decision.seat == state.seating.seats(outlook.side)[0]
    wanted = not asked_first or any(_partners(card, decision.seat) for card in cards)
    return float((key == "exchange") == wanted)


@SCORERS.of(turn.ASK_GIVE)
def give_value(outlook: Outlook, decision: Decision, key: str) -> float:
    card = outlook.state.content.cards[target(key)]
    return 9 if _partners(card, decision.seat) else -card_values.keeping_value(outlook, card)


class TeamBot(BotPart):
    actions = ("exchange", "keep-apart", "unite", *keys_of("unite", REGIONS))
    card_verbs = "give"

    def action_value(self, outlook: Outlook, key: str) -> float | None:
        return 99 if key.startswith("unite:") else None


SCORERS[expansion.ASK_TURN_DRAW] = deck_value
SCORERS[turn.ASK_UNITE] = lambda outlook, decision, key: float(key == "unite")
