"""The `heuristic` bot: rules of thumb that give every option a score, in victory points."""

from ringtable.core.decision import Decision, best_key
from ringtable.games.cardgame.bot.choices import SCORERS
from ringtable.games.cardgame.bot.outlook import Outlook
from ringtable.games.cardgame.state import State


def choose(state: State, decision: Decision, seed: int) -> str:
    outlook, score = Outlook(state, decision.about["player"]), SCORERS[decision.kind]
    return best_key(decision, lambda key: score(outlook, decision, key), f"{seed} {state.turn}")
