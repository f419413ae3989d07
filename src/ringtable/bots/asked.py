"""What every bot does first."""

from collections import Counter
from itertools import takewhile
from typing import Final

from ringtable.core.decision import Decision
from ringtable.core.errors import IllegalChoice
from ringtable.core.match import Match
from ringtable.core.play import CHOICE

_RECENT_STEPS: Final = 100
_MOST_ALIKE, _FEWEST_UNLIKE = 3, 8


def open_decision(match: Match) -> Decision:
    decision = match.decision
    if decision is None:
        raise IllegalChoice("there is nothing to choose: the game is over")
    return decision


def by_rule_of_thumb(match: Match, seed: int) -> str | None:
    """The answer to a question that training never meets, or the way out of a loop."""
    decision, judgement = open_decision(match), match.game.judgement()
    if (judgement and decision.kind in judgement.unlearned) or is_looping(match):
        return match.game.heuristic(match.known_state(decision.seat), decision, seed)
    return None


def is_looping(match: Match) -> bool:
    """A free action, such as handing an item to and fro, can look better than what must follow.

    That shows as the same step again while nobody else has a say, or as a long run of few steps.
    A pass moves the game on, however often it is repeated.
    """
    steps = [step.entries for step in reversed(match.past[-_RECENT_STEPS:]) if step.entries]
    chosen = (CHOICE, open_decision(match).seat)
    own = Counter(takewhile(lambda step: all(one[:2] == chosen for one in step), steps))
    if any(count >= _MOST_ALIKE and step[0][2] != "pass" for step, count in own.items()):
        return True
    return match.step >= _RECENT_STEPS and len(set(steps)) < _FEWEST_UNLIKE
