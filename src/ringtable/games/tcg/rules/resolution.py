"""Taking an action: requirements, costs, then effects as far as possible."""

from collections.abc import Sequence
from typing import Final

from ringtable.core.decision import Flow
from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Condition, Effect, Happening, Use
from ringtable.games.tcg.rules import points
from ringtable.games.tcg.rules.table import Listed
from ringtable.games.tcg.state import Game, State

MOST_CANCELLATIONS: Final = 10
"""Of one ability in one phase. Its cost may undo the cost of cancelling it, without end."""


def carry_out(game: Game, effects: Sequence[Effect], use: Use) -> Flow[bool]:
    whole = True
    for effect in effects:
        whole = (yield from effect.run(game, use)) and whole
    return whole


def pay(game: Game, cost: Sequence[Effect], use: Use) -> Flow[bool]:
    for effect in cost:
        if not (yield from effect.run(game, use)):
            return False
    return True


def pay_for(game: Game, rule: points.Usable, use: Use) -> Flow[bool]:
    use.is_action, use.paying_for = isinstance(rule, points.PhaseAction), rule.does
    use.discards = game.state.players[use.player].discard
    paid = yield from pay(game, rule.cost, use)
    use.paying_for = ()
    return paid


def can_pay(state: State, cost: Sequence[Effect], use: Use) -> bool:
    """It leaves in `use.reserved` the twilight that they would take."""
    for effect in cost:
        if not effect.possible(state, use):
            return False
    return True


def any_matters(state: State, effects: Sequence[Effect], use: Use) -> bool:
    return any(effect.matters(state, use) for effect in effects)


def fresh(one: Listed, player: str, happening: Happening | None = None, blind: bool = False) -> Use:
    use = one.use
    return Use(use.source, player, player, use.it, happening=happening, x=use.x, blind=blind)


def belongs_to(state: State, one: Listed, seat: str) -> bool:
    if one.use.source.card.kind != terms.SITE:
        return one.use.controller == seat
    assert isinstance(one.ability, points.Usable)
    if one.use.source.host and seat != one.use.controller:
        return False
    return one.ability.side in ("", state.side_of(seat))


def _tally(one: Listed, rule: points.Usable) -> tuple[int, int, str]:
    return one.use.source.id, one.number, rule.per


def _cancellations(one: Listed) -> tuple[int, int, str]:
    """A key of `State.uses` that no ability has."""
    return one.use.source.id, -2 - one.number, terms.PHASE


def count_cancellation(state: State, one: Listed) -> None:
    state.uses[_cancellations(one)] = state.uses.get(_cancellations(one), 0) + 1


def within_limit(state: State, one: Listed, rule: points.Usable) -> bool:
    if state.uses and state.uses.get(_cancellations(one), 0) >= MOST_CANCELLATIONS:
        return False
    return not rule.limit or state.uses.get(_tally(one, rule), 0) < rule.limit


def count_use(state: State, one: Listed, rule: points.Usable) -> None:
    if rule.limit:
        state.uses[_tally(one, rule)] = state.uses.get(_tally(one, rule), 0) + 1


def is_free(rule: points.Usable) -> bool:
    return all(isinstance(cost, Condition) for cost in rule.cost)


def can_take(state: State, rule: points.Usable, use: Use) -> bool:
    return can_pay(state, rule.cost, use) and all(one.allows(state, use) for one in rule.does)


def can_use(state: State, one: Listed, rule: points.Usable, use: Use) -> bool:
    """A free one is offered only if it does something, so that it is no way to stall."""
    if not within_limit(state, one, rule) or not can_take(state, rule, use):
        return False
    return not is_free(rule) or any_matters(state, rule.does, use)
