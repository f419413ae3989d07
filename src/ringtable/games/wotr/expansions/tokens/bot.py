"""What the bots know of Action tokens."""

from ringtable.core.data import Features
from ringtable.core.decision import target
from ringtable.core.features import counted, keys_of
from ringtable.games.wotr.bot import placement, war
from ringtable.games.wotr.bot.choices import deck_value
from ringtable.games.wotr.bot.outlook import Outlook, room_in_hand
from ringtable.games.wotr.bot.part import BotPart
from ringtable.games.wotr.bot.scorers import SCORERS
from ringtable.games.wotr.expansions.tokens import expansion
from ringtable.games.wotr.rules import politics
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import CHARACTER, FREE


class TokensBot(BotPart):
    actions = tuple(keys_of("token", [kind for own in expansion.KINDS.values() for kind in own]))
    set_ups = ({"tokens": {FREE: 2}},)

    def action_value(self, outlook: Outlook, key: str) -> float | None:
        """It saves a die, so a use that is worth one comes before any die, and others wait."""
        if not key.startswith("token:"):
            return None
        state = outlook.state
        if key.endswith("move"):
            worth = placement.all_moves(outlook)
        elif key.endswith("draw"):
            worth = room_in_hand(outlook, CHARACTER)
        else:
            nations = state.seating.nations(outlook.side)
            worth = max(
                war.call_to_war(outlook, n) for n in nations if politics.can_advance(state, n)
            )
        return 10 + worth if worth >= 2 else -1

    def inputs(self, state: State) -> Features:
        found: Features = {}
        counted("token ", expansion.tokens_of(state).held, found)
        return found


SCORERS[expansion.ASK_TOKEN] = lambda outlook, decision, key: float(key.endswith("advance"))
SCORERS[expansion.ASK_TOKEN_DECK] = deck_value
SCORERS[expansion.ASK_TOKEN_NATION] = lambda outlook, decision, key: war.call_to_war(
    outlook, target(key)
)
