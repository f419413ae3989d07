"""The `heuristic` bot. It knows no card: it tries an action on a copy and judges the table."""

from ringtable.core.decision import Decision, best_key
from ringtable.games.tcg.bot.choices import Judge
from ringtable.games.tcg.state import State


def choose(state: State, decision: Decision, seed: int) -> str:
    if len(decision.keys) == 1:
        return decision.keys[0]
    judge = Judge(state, decision, looks_ahead=True)
    return best_key(decision, judge.score, f"{seed} {state.turn}")
