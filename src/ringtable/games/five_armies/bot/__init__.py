"""The `heuristic` bot: rules of thumb that give every option a score. A unit is worth about 1."""

from collections.abc import Callable

from ringtable.core.decision import Decision, untied
from ringtable.games.five_armies.bot.choices import SCORERS
from ringtable.games.five_armies.bot.outlook import Outlook
from ringtable.games.five_armies.state import State


def scorer(state: State, decision: Decision, seed: int) -> Callable[[str], float]:
    outlook, score = Outlook(state, decision.seat), SCORERS[decision.kind]
    return untied(lambda key: score(outlook, decision, key), f"{seed} {state.turn}")
