"""The `heuristic` bot: rules of thumb that give every option a score, in victory points."""

from collections.abc import Callable

from ringtable.core.decision import Decision, untied
from ringtable.games.cardgame.bot.choices import SCORERS
from ringtable.games.cardgame.bot.outlook import Outlook
from ringtable.games.cardgame.state import State


def scorer(state: State, decision: Decision, seed: int) -> Callable[[str], float]:
    outlook, score = Outlook(state, decision.about["player"]), SCORERS[decision.kind]
    return untied(lambda key: score(outlook, decision, key), f"{seed} {state.turn}")
