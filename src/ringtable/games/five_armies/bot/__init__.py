"""The `heuristic` bot: rules of thumb that give every option a score. A unit is worth about 1."""

from ringtable.core.decision import Decision, best_key
from ringtable.games.five_armies.bot.choices import SCORERS
from ringtable.games.five_armies.bot.outlook import Outlook
from ringtable.games.five_armies.state import State


def choose(state: State, decision: Decision, seed: int) -> str:
    outlook, score = Outlook(state, decision.seat), SCORERS[decision.kind]
    return best_key(decision, lambda key: score(outlook, decision, key), f"{seed} {state.turn}")
