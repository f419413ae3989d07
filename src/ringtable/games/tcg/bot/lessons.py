"""The heuristic's scores, corrected by what wins games. docs/bots.md says how that was found."""

from collections.abc import Callable
from functools import cached_property
from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.games.tcg import terms
from ringtable.games.tcg.bot import fights
from ringtable.games.tcg.bot.choices import SCORERS
from ringtable.games.tcg.bot.features import features
from ringtable.games.tcg.rules import actions, assignment, journey, opening, turn
from ringtable.games.tcg.state import State
from ringtable.kit.handlers import Handlers

_SURPRISE, _BEARERS_MARGIN = 0.65, 1.5
"""The strength that a minion may yet gain, and that a Ring-bearer should have to spare."""
_MOVING_AGAIN: Final = {
    "mover-can-finish": 117,
    "outmatched": -37,
    "mover-burdens": -8.6,
    "mover-holds-shadow-minion": -7.8,
    "mover-companions": 3.8,
    "rival-might": 3.4,
}
_BONUSES: Final["Handlers[Lessons, [str], float]"] = Handlers()


def scorer(state: State, decision: Decision, seed: int) -> Callable[[str], float]:
    score, bonus = SCORERS(state, decision, seed), _BONUSES.by_kind.get(decision.kind)
    if bonus is None:
        return score
    lessons = Lessons(state, decision.seat)
    return lambda key: score(key) + bonus(lessons, decision, key)


def _changed(one: fights.Fighter, strength: float) -> fights.Fighter:
    return one._replace(strength=max(one.strength + strength, 0.5))


class Lessons:
    def __init__(self, state: State, seat: str) -> None:
        self.state, self.seat, self.moves = state, seat, seat == state.mover
        self.cards = state.setting.cards

    @_BONUSES.of(actions.ASK_ACTION)
    def _action(self, asked: Decision, key: str) -> float:
        """A hand is there to be emptied, but not on a skirmish that it cannot turn."""
        phase = self.state.phase
        if key == "pass":
            return 0.3 * (phase == terms.SKIRMISH)
        if not key.startswith("play:"):
            return -self.moves * (0.05 if phase == terms.FELLOWSHIP else 0.25)
        card = self.cards[target(key)]
        stays = card.kind not in (terms.EVENT, *terms.CHARACTERS)
        if phase == terms.FELLOWSHIP:
            return 0.3 + 0.09 * card.twilight + 0.25 * stays
        if phase == terms.SHADOW:
            return 0.5 + 0.45 * (card.kind == terms.MINION) + 0.15 * stays
        return 0

    @_BONUSES.of(journey.ASK_RECONCILE, journey.ASK_HAND_LIMIT)
    def _discard(self, asked: Decision, key: str) -> float:
        """Always one, and of the side that the seat has just played."""
        if key == "done":
            return -3
        card = self.cards[target(key)]
        minion, free = card.kind == terms.MINION, card.side == terms.FREE
        return free - 0.75 * minion - 0.14 * (card.twilight - 2) if self.moves else -0.25 * minion

    @_BONUSES.of(opening.ASK_START)
    def _start(self, asked: Decision, key: str) -> float:
        return 0 if key == "done" else -0.2 * (self.cards[target(key)].twilight - 2)

    @_BONUSES.of(opening.ASK_BID)
    def _bid(self, asked: Decision, key: str) -> float:
        """Going first is worth two burdens."""
        return 2 * (target(key) == "2")

    @_BONUSES.of(turn.ASK_MOVE)
    def _move(self, asked: Decision, key: str) -> float:
        """A rival whom its Shadow will not stop must be outrun."""
        if key == "stay":
            return 66
        state, found = self.state, features(self.state, self.seat)
        spent = [code for seat in state.right_of(self.seat) for code in state.players[seat].discard]
        minions = len([code for code in spent if self.cards[code].kind == terms.MINION])
        return 3.7 * minions + sum([one * found[name] for name, one in _MOVING_AGAIN.items()])

    @cached_property
    def _plan(self) -> dict[int, int]:
        free, minions = [fights.unassigned(self.state, side) for side in (terms.FREE, terms.SHADOW)]
        wary = [_changed(one, -_BEARERS_MARGIN) if one.bearer else one for one in free]
        return fights.plan(wary, [_changed(one, _SURPRISE) for one in minions])[1]

    @_BONUSES.of(assignment.ASK_DEFEND)
    def _defend(self, asked: Decision, key: str) -> float:
        if key == "done":
            return 0
        minion, character = map(int, target(key).split("."))
        return 2 * fights.DEFEAT * (self._plan.get(minion) == character)
