"""The `heuristic` bot: rules of thumb that give every option a score, in victory points."""

from zlib import crc32

from ringtable.core.decision import Decision
from ringtable.games.cardgame.bot.choices import SCORERS
from ringtable.games.cardgame.bot.outlook import Outlook
from ringtable.games.cardgame.state import State


def choose(state: State, decision: Decision, seed: int) -> str:
    outlook, score = Outlook(state, decision.about["player"]), SCORERS[decision.kind]

    def with_tie_break(key: str) -> float:
        return score(outlook, decision, key) + crc32(f"{seed} {state.turn} {key}".encode()) / 2**40

    return max(decision.keys, key=with_tie_break)
