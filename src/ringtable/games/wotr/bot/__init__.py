"""The `heuristic` bot: rules of thumb that give every option a score.

A score is in rough units of "worth a die": 0 is idle, 3 an ordinary action, 10 one not to miss.
"""

from collections.abc import Callable

from ringtable.core.decision import Decision, untied
from ringtable.games.wotr.bot import actions, battles, choices, faction_cards, factions, quest, team
from ringtable.games.wotr.bot.outlook import Outlook, Scorer
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import SIDE_OF_SEAT

SCORERS: dict[str, Scorer] = {
    kind: scorer
    for part in (actions, battles, choices, quest, team, factions, faction_cards)
    for kind, scorer in part.SCORERS.items()
}


def scorer(state: State, decision: Decision, seed: int) -> Callable[[str], float]:
    outlook = Outlook(state, SIDE_OF_SEAT[decision.seat], seed)
    score = SCORERS[decision.kind]
    return untied(lambda key: score(outlook, decision, key), f"{seed} {state.turn}")
