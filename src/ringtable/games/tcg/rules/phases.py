"""Beginning and ending a phase, and what runs out then."""

from ringtable.core.decision import Flow
from ringtable.games.tcg import events, moment, terms
from ringtable.games.tcg.content import Happening
from ringtable.games.tcg.rules import table, upkeep
from ringtable.games.tcg.rules.responses import announce, remember
from ringtable.games.tcg.state import Game, State


def expire(state: State, *spans: str) -> None:
    if state.lasting:
        state.lasting = tuple([one for one in state.lasting if one.until not in spans])
    if any(one.until in spans for one in state.imposed):
        state.imposed = tuple([one for one in state.imposed if one.until not in spans])
        state.table = None
    if state.uses:
        state.uses = {key: count for key, count in state.uses.items() if key[2] not in spans}


def take_off_ring(game: Game) -> None:
    if game.state.wearing:
        game.state.wearing = False
        game.emit(events.RING, game.state.mover, False)


def _begin_skirmish(state: State) -> None:
    if state.imposed:
        state.imposed = tuple(
            [
                one._replace(until=terms.PHASE) if one.until == terms.NEXT_SKIRMISH else one
                for one in state.imposed
            ]
        )
    for minion in state.assignments.get(state.skirmish, ()):
        for item in table.borne(state, state.things[minion]):
            if item.card.kind == terms.ARTIFACT:
                remember(state, moment.WIELDED, item)


def begin(game: Game, phase: str, actor: str = "") -> Flow[None]:
    state = game.state
    state.phase, state.actor, state.serial = phase, actor or state.mover, state.serial + 1
    state.passes, state.closing, state.taken = 0, False, 0
    game.emit(events.PHASE, phase, state.actor, state.fierce is not None)
    if phase == terms.REGROUP:
        expire(state, terms.ASSIGNMENT, terms.REGROUP, terms.NEXT_SKIRMISH)
        take_off_ring(game)
    elif phase == terms.ASSIGNMENT:
        expire(state, terms.ASSIGNMENT)
    elif phase == terms.SKIRMISH:
        _begin_skirmish(state)
    yield from upkeep.settle(game)
    yield from announce(game, Happening(moment.PHASE_STARTS, player=state.actor))


def end(game: Game) -> Flow[None]:
    state = game.state
    player = state.actor if state.phase == terms.SHADOW else state.mover
    yield from announce(game, Happening(moment.PHASE_ENDS, player=player))
    expire(state, terms.PHASE)
    if state.phase == terms.REGROUP:
        take_off_ring(game)
