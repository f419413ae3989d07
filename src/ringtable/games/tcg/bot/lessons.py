"""The heuristic's scores, corrected by what wins games. docs/bots.md says how that was found."""

from collections.abc import Callable
from functools import cached_property
from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.games.tcg import stat, terms
from ringtable.games.tcg.bot import fights
from ringtable.games.tcg.bot.choices import SCORERS
from ringtable.games.tcg.rules import actions, assignment, journey, opening, stats, table, turn
from ringtable.games.tcg.state import State
from ringtable.kit.handlers import Handlers

_SURPRISE, _BEARERS_MARGIN = 0.65, 1.5
"""The strength that a minion may yet gain, and that a Ring-bearer should have to spare."""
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

    @_BONUSES.of(turn.ASK_MOVE)
    def _move(self, asked: Decision, key: str) -> float:
        if key == "stay":
            return 41
        state, last = self.state, self.state.setting.format.last_site
        company = table.of_kind(state, terms.COMPANION)
        bearer, site = table.ring_bearer(state), table.here(state)
        hand = [self.cards[code] for code in state.players[self.seat].hand]
        helps = [card for card in hand if (card.side, card.kind) == (terms.FREE, terms.EVENT)]
        rivals = max([state.players[seat].site for seat in state.right_of(self.seat)])
        return (
            1.55 * state.twilight
            + 1.7 * state.site
            + 2.25 * len(company)
            + sum([state.wounds.get(one.id, 0) for one in company])
            - 1.7 * (stats.vitality(state, bearer) if bearer else 0)
            - 0.55 * sum([stats.strength(state, one) for one in table.of_kind(state, terms.MINION)])
            - 13 * (site is not None and stats.keyword(state, site, stat.SANCTUARY) > 0)
            - 2 * len([card for card in hand if card.side == terms.SHADOW])
            + 2 * len(helps)
            + (state.site + 1 == last) * (13 + 21 * (rivals + 2 >= last))
        )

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
