"""Archery fire."""

from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.tcg import events, stat, terms
from ringtable.games.tcg.content import Thing
from ringtable.games.tcg.rules import harm, stats, table
from ringtable.games.tcg.rules.asking import FIGHTING
from ringtable.games.tcg.state import Game, State
from ringtable.games.tcg.terms import FREE, SHADOW
from ringtable.kit.questions import Left, Nothing

ASK_ARROW: Final = FIGHTING.question("arrow", Left, N_("Who takes an arrow? Arrows left: {left}."))
ASK_VOLLEY: Final = FIGHTING.question("volley", Nothing, N_("Whose minions take your arrows?"))


def _taking_part(state: State, side: str) -> list[Thing]:
    own = [thing for thing in table.current(state).characters if thing.card.side == side]
    return [thing for thing in own if stats.takes_part(state, thing, skirmish=False)]


def total(state: State, side: str) -> int:
    archers = [one for one in _taking_part(state, side) if stats.keyword(state, one, stat.ARCHER)]
    count = len([one for one in archers if not stats.flag(state, one, stat.HOLDS_FIRE)])
    name = stat.FELLOWSHIP_ARCHERY if side == FREE else stat.MINION_ARCHERY
    return max(count + stats.total(state, None, name), 0)


def fire(game: Game) -> Flow[None]:
    state = game.state
    ours, theirs = total(state, FREE), total(state, SHADOW)
    if ours or theirs:
        game.emit(events.ARCHERY, ours, theirs)
    yield from _assign(game, state.mover, theirs)
    owners = {minion.owner for minion in table.of_kind(state, terms.MINION)}
    seats = [seat for seat in state.right_of(state.mover) if seat in owners]
    if ours and seats:
        yield from _assign(game, (yield from ASK_VOLLEY.choose(state.mover, "seat", seats)), ours)


def _targets(state: State, seat: str) -> list[Thing]:
    """Arrows that are turned on allies stay with the companions if no ally can take them."""
    if seat == state.mover and stats.flag(state, None, stat.ARROWS_AT_ALLIES):
        allies = [one for one in table.of_kind(state, terms.ALLY) if harm.can_wound(state, one)]
        if allies:
            return allies
    own = [one for one in _taking_part(state, state.side_of(seat)) if one.owner == seat]
    return [one for one in own if harm.can_wound(state, one)]


def _assign(game: Game, seat: str, wounds: int) -> Flow[None]:
    state = game.state
    for left in range(wounds, 0, -1):
        ids = [str(one.id) for one in _targets(state, seat)]
        if not ids:
            return
        picked = yield from ASK_ARROW.choose(seat, "card", ids, left=left)
        yield from harm.wound(game, state.things[int(picked)])
