"""The order of a turn. A step is one chance to act, or the way from one phase to the next."""

from collections.abc import Callable
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.tcg import events, moment, stat, terms
from ringtable.games.tcg.content import Happening
from ringtable.games.tcg.rules import (
    actions,
    archery,
    assignment,
    doors,
    ending,
    journey,
    opening,
    phases,
    piles,
    skirmish,
    stats,
    table,
    upkeep,
)
from ringtable.games.tcg.rules.asking import ACTING, FIGHTING
from ringtable.games.tcg.rules.responses import announce
from ringtable.games.tcg.state import Game
from ringtable.games.tcg.terms import ARCHERY, ASSIGNMENT, MINION, REGROUP, SHADOW, SKIRMISH
from ringtable.kit.questions import Nothing

ASK_MOVE: Final = ACTING.question(
    "move", Nothing, N_("Move on to the next site, or end your turn?")
)
ASK_SKIRMISH: Final = FIGHTING.question("skirmish", Nothing, N_("Which skirmish comes next?"))


def step(game: Game) -> Flow[None]:
    state = game.state
    try:
        if state.phase == SKIRMISH and skirmish.is_decided(state):
            state.closing = True
        if state.closing or state.phase not in terms.PHASES:
            yield from _AFTER[state.phase](game)
        else:
            yield from actions.take_turn(game)
    except ending.DroppedOut:
        yield from _without_the_loser(game)


def _after_start(game: Game) -> Flow[None]:
    if game.state.closing:
        yield from opening.mulligan(game)
    else:
        yield from opening.start_fellowship(game)
        opening.next_fellowship(game)


def _after_dawn(game: Game) -> Flow[None]:
    yield from journey.dawn(game)
    yield from phases.begin(game, terms.FELLOWSHIP)


def _move_on(game: Game) -> Flow[None]:
    yield from journey.move(game)
    yield from phases.end(game)
    yield from _shadow_after(game, game.state.mover)


def _after_shadow(game: Game) -> Flow[None]:
    yield from phases.end(game)
    yield from _shadow_after(game, game.state.actor)


def _shadow_after(game: Game, seat: str) -> Flow[None]:
    state = game.state
    following = state.right_of(seat)[0]
    while following != state.mover and state.players[following].skips:
        piles.change(state, following, skips=False)
        following = state.right_of(following)[0]
    if following != state.mover:
        yield from phases.begin(game, SHADOW, following)
    else:
        yield from _fight_on(game, terms.MANEUVER)


def _fight_on(game: Game, phase: str) -> Flow[None]:
    state = game.state
    if phase == ARCHERY and stats.flag(state, None, stat.SKIP_ARCHERY):
        phase = ASSIGNMENT
    skipped = phase == ASSIGNMENT and stats.flag(state, None, stat.SKIP_SKIRMISHES)
    if skipped or not table.of_kind(state, MINION):
        yield from _regroup(game)
    else:
        yield from phases.begin(game, phase)


def _after_maneuver(game: Game) -> Flow[None]:
    yield from phases.end(game)
    yield from _fight_on(game, ARCHERY)


def _after_archery(game: Game) -> Flow[None]:
    yield from archery.fire(game)
    yield from phases.end(game)
    yield from _fight_on(game, ASSIGNMENT)


def _after_assignment(game: Game) -> Flow[None]:
    yield from assignment.assign_all(game)
    yield from phases.end(game)
    yield from _next_skirmish(game)


def _after_skirmish(game: Game) -> Flow[None]:
    state = game.state
    yield from skirmish.resolve(game)
    yield from phases.end(game)
    state.assignments.pop(state.skirmish, None)
    state.skirmish, state.cancelled = 0, False
    yield from _next_skirmish(game)


def _next_skirmish(game: Game) -> Flow[None]:
    state = game.state
    if state.assignments:
        ids = [str(character) for character in sorted(state.assignments)]
        state.skirmish = int((yield from ASK_SKIRMISH.choose(state.mover, "card", ids)))
        minions = tuple([state.things[one].card.code for one in state.assignments[state.skirmish]])
        game.emit(events.SKIRMISH, state.things[state.skirmish].card.code, state.skirmish, minions)
        yield from phases.begin(game, SKIRMISH)
        return
    fierce = [
        one.id for one in table.of_kind(state, MINION) if stats.keyword(state, one, stat.FIERCE)
    ]
    if fierce and state.fierce is None:
        state.fierce = tuple(fierce)
        yield from phases.begin(game, ASSIGNMENT)
    else:
        yield from _regroup(game)


def _has_arrived(game: Game) -> bool:
    return game.state.site >= game.state.setting.format.last_site


def _regroup(game: Game) -> Flow[None]:
    state = game.state
    state.fierce, state.assignments = None, {}
    if _has_arrived(game) and not stats.flag(state, None, stat.LATE_VICTORY):
        ending.win(game, state.mover, "survived")
    yield from phases.begin(game, REGROUP)


def _after_regroup(game: Game) -> Flow[None]:
    state, seat = game.state, game.state.mover
    for other in state.right_of(seat):
        yield from journey.reconcile(game, other)
    if _has_arrived(game):
        ending.win(game, seat, "survived")
    if journey.can_move_again(state):
        keys = ["move"] if stats.flag(state, None, stat.MUST_MOVE) else ["move", "stay"]
        if (yield from ASK_MOVE.ask(seat, keys)) == "move":
            yield from _move_on(game)
            return
    yield from journey.reconcile(game, seat)
    yield from upkeep.settle(game)
    _discard_minions(game)
    yield from phases.end(game)
    yield from announce(game, Happening(moment.TURN_ENDS, player=seat))
    _next_turn(game, state.right_of(seat)[-1])


def _discard_minions(game: Game) -> None:
    for minion in [one for one in game.state.things.values() if one.card.kind == MINION]:
        doors.relocate(game, minion, terms.DISCARD)


def _next_turn(game: Game, seat: str) -> None:
    state = game.state
    _discard_minions(game)
    phases.take_off_ring(game)
    state.lasting, state.imposed, state.history, state.table = (), (), (), None
    state.uses, state.limits, state.assignments = {}, {}, {}
    state.skirmish, state.cancelled, state.fierce = 0, False, None
    state.mover = state.actor = seat
    state.turn, state.phase, state.closing = state.turn + 1, terms.DAWN, False
    state.serial = state.moves = state.passes = 0


def _without_the_loser(game: Game) -> Flow[None]:
    """The others finish his turn by reconciling."""
    state, loser, starting = game.state, game.state.mover, game.state.phase == terms.STARTING
    others, was_last = state.right_of(loser), state.mover == state.order[-1]
    state.skirmish, state.assignments = 0, {}
    ending.clear_away(game)
    if starting:
        ending.leave_order(game, loser)
        state.mover, state.twilight, state.table = others[0] if was_last else others[-1], 0, None
        if was_last:
            opening.next_fellowship(game)
        return
    for seat in others:
        yield from journey.reconcile(game, seat)
    _next_turn(game, others[-1])
    ending.leave_order(game, loser)


_AFTER: Final[dict[str, Callable[[Game], Flow[None]]]] = {
    terms.BIDDING: opening.seat_players,
    terms.STARTING: _after_start,
    terms.DAWN: _after_dawn,
    terms.FELLOWSHIP: _move_on,
    SHADOW: _after_shadow,
    terms.MANEUVER: _after_maneuver,
    ARCHERY: _after_archery,
    ASSIGNMENT: _after_assignment,
    SKIRMISH: _after_skirmish,
    REGROUP: _after_regroup,
}
