"""The `heuristic` bot: rules of thumb that give every option a score.

A score is in rough units of "worth a die": 0 is idle, 3 an ordinary action, 10 one not to miss.
"""

from collections.abc import Callable
from functools import cache

from ringtable.core.decision import Decision, without_ties
from ringtable.games.wotr.bot import actions, battles, choices, quest
from ringtable.games.wotr.bot.outlook import Outlook, Scorer
from ringtable.games.wotr.bot.part import bot_parts
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import SIDE_OF_SEAT


@cache
def scorers() -> dict[str, Scorer]:
    tables = [part.SCORERS for part in (actions, battles, choices, quest)]
    added = [part.scorers for part in bot_parts().values()]
    return {kind: scorer for table in (*tables, *added) for kind, scorer in table.items()}


def scorer(state: State, decision: Decision, seed: int) -> Callable[[str], float]:
    outlook = Outlook(state, SIDE_OF_SEAT[decision.seat], seed)
    score = scorers()[decision.kind]
    return without_ties(lambda key: score(outlook, decision, key), f"{seed} {state.turn}")
