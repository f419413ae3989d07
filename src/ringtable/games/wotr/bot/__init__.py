"""The `heuristic` bot: rules of thumb that give every option a score.

A score is in rough units of "worth a die": 0 is idle, 3 an ordinary action, 10 one not to miss.
"""

from zlib import crc32

from ringtable.core.decision import Decision
from ringtable.games.wotr.bot import actions, battles, choices, quest
from ringtable.games.wotr.bot.outlook import Outlook, Scorer
from ringtable.games.wotr.state import State

SCORERS: dict[str, Scorer] = actions.SCORERS | battles.SCORERS | choices.SCORERS | quest.SCORERS


def choose(state: State, decision: Decision, seed: int) -> str:
    outlook = Outlook(state, decision.seat, seed)
    score = SCORERS[decision.kind]

    def with_tie_break(key: str) -> float:
        return score(outlook, decision, key) + crc32(f"{seed} {state.turn} {key}".encode()) / 2**40

    return max(decision.keys, key=with_tie_break)
