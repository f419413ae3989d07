"""The `heuristic` bot: rules of thumb that give every option a score.

A score is in rough units of "worth a die": 0 is idle, 3 an ordinary action, 10 one not to miss.
"""

from zlib import crc32

from ringtable.core.decision import Decision
from ringtable.games.wotr.bot import actions, battles, choices, faction_cards, factions, quest, team
from ringtable.games.wotr.bot.outlook import Outlook, Scorer
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import SIDE_OF_SEAT

SCORERS: dict[str, Scorer] = {
    kind: scorer
    for part in (actions, battles, choices, quest, team, factions, faction_cards)
    for kind, scorer in part.SCORERS.items()
}


def choose(state: State, decision: Decision, seed: int) -> str:
    outlook = Outlook(state, SIDE_OF_SEAT[decision.seat], seed)
    score = SCORERS[decision.kind]

    def with_tie_break(key: str) -> float:
        return score(outlook, decision, key) + crc32(f"{seed} {state.turn} {key}".encode()) / 2**40

    return max(decision.keys, key=with_tie_break)
