"""The start of a turn, moving the fellowship, and reconciling hands."""

from typing import Final

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.tcg import events, moment, stat, terms
from ringtable.games.tcg.content import Happening, Thing
from ringtable.games.tcg.rules import doors, harm, piles, sites, stats, table, upkeep
from ringtable.games.tcg.rules.asking import ACTING
from ringtable.games.tcg.rules.responses import announce
from ringtable.games.tcg.state import Game, State
from ringtable.games.tcg.terms import COMPANION, HAND_SIZE
from ringtable.kit.names import distinct
from ringtable.kit.questions import Left, Question

ASK_SANCTUARY: Final = ACTING.question(
    "sanctuary", Left, N_("Sanctuary: heal a companion. Wounds left to heal: {left}.")
)
ASK_RECONCILE: Final = ACTING.question(
    "reconcile", Left, N_("You may discard one card before you draw up to eight.")
)
ASK_HAND_LIMIT: Final = ACTING.question(
    "hand-limit", Left, N_("You hold over eight cards. Still to discard: {left}.")
)


def dawn(game: Game) -> Flow[None]:
    state, seat = game.state, game.state.mover
    game.emit(events.TURN, state.turn, seat)
    doors.change_twilight(game, -state.twilight)
    yield from upkeep.settle(game)
    yield from announce(game, Happening(moment.TURN_STARTS, player=seat))
    site = table.here(state)
    if site and stats.keyword(state, site, stat.SANCTUARY):
        for left in range(terms.SANCTUARY_HEALS, 0, -1):
            keys = [one.key for one in table.of_kind(state, COMPANION) if harm.can_heal(state, one)]
            key = yield from ASK_SANCTUARY.ask(seat, [*keys, "done"], left=left)
            if key == "done":
                break
            yield from harm.heal(game, state.things[int(target(key))], seat)


def shadow_number(state: State, site: Thing) -> int:
    return max(site.card.shadow_number + stats.total(state, site, stat.SHADOW_NUMBER), 0)


def pathfinder(state: State) -> str:
    """Who lays the next site, by the arrow on this one."""
    site, others = table.here(state), state.right_of(state.mover)
    return others[0] if site and site.card.arrow == "right" else others[-1]


def move(game: Game) -> Flow[None]:
    state, seat, number = game.state, game.state.mover, game.state.site + 1
    if number not in state.path:
        sites.lay(game, pathfinder(state), number)
    state.moves += 1
    yield from announce(game, Happening(moment.LEAVES, table.here(state), player=seat))
    yield from announce(game, Happening(moment.MOVES, state.things[state.path[number]], (), seat))
    piles.change(state, seat, site=number)
    state.table = None
    site = state.things[state.path[number]]
    game.emit(events.MOVE, seat, site.card.code, number)
    yield from upkeep.settle(game)
    yield from announce(game, Happening(moment.ARRIVES, site, player=seat))
    site = state.things[state.path[number]]
    doors.change_twilight(game, shadow_number(state, site) + len(table.of_kind(state, COMPANION)))


def can_move_again(state: State) -> bool:
    within = state.moves < stats.move_limit(state) and state.site < state.setting.format.last_site
    return within and not stats.flag(state, None, stat.NO_MOVE)


def reconcile(game: Game, seat: str) -> Flow[None]:
    state = game.state
    yield from _discard(game, seat, ASK_RECONCILE, ["done"])
    while len(state.players[seat].hand) > HAND_SIZE:
        yield from _discard(game, seat, ASK_HAND_LIMIT, [])
    for _ in range(HAND_SIZE - len(state.players[seat].hand)):
        piles.draw_one(game, seat)


def _discard(game: Game, seat: str, question: Question[..., Left], others: list[str]) -> Flow[None]:
    state = game.state
    if state.players[seat].hand:
        left = len(state.players[seat].hand) - HAND_SIZE

        def keys() -> list[str]:
            return [f"hand:{code}" for code in distinct(state.players[seat].hand)] + others

        if code := target((yield question.secretly(seat, keys, left=left))):
            doors.relocate(
                game, Thing(0, state.setting.cards[code], seat, terms.HAND), terms.DISCARD
            )
