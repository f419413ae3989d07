"""What every bot does first."""

from ringtable.core.decision import Decision
from ringtable.core.errors import IllegalChoice
from ringtable.core.match import Match


def open_decision(match: Match) -> Decision:
    decision = match.decision
    if decision is None:
        raise IllegalChoice("there is nothing to choose: the game is over")
    return decision


def by_rule_of_thumb(match: Match, seed: int) -> str | None:
    """The answer to a question that training never meets."""
    decision, judgement = open_decision(match), match.game.judgement()
    if judgement is None or decision.kind not in judgement.unlearned:
        return None
    return match.game.heuristic(match.known_state(decision.seat), decision, seed)
