"""How good the table is for a seat, in wounds."""

from typing import Final

from ringtable.games.tcg import terms
from ringtable.games.tcg.bot.fights import DEFEAT, WOUND, coming_loss, worth
from ringtable.games.tcg.content import Thing
from ringtable.games.tcg.rules import journey, stats, table
from ringtable.games.tcg.state import State
from ringtable.games.tcg.terms import FREE, MINION

_CARD: Final = 0.3
"""A hand is filled up each turn, so a card in it is cheap."""
_TWILIGHT: Final = {terms.FELLOWSHIP: 0.3, terms.SHADOW: 0.1, terms.REGROUP: 0.08}
_FURTHER_MOVE: Final = 0.5
_SKIPPED_SHADOW: Final = 3.0
_RULE: Final = 0.45
"""One that a card imposes for a while is taken to be worth a little more than the card."""


def burden_cost(burdens: int, resistance: int) -> float:
    left = resistance - burdens
    return DEFEAT if left <= 0 else 0.5 * burdens + 9 / left


def health(state: State, thing: Thing) -> float:
    wounds = state.wounds.get(thing.id, 0)
    if thing.card.kind == MINION:
        return -0.25 * wounds
    if thing.card.kind == terms.ALLY:
        return -0.35 * wounds
    is_bearer = thing.id == state.players[thing.owner].ring_bearer
    spent = (2.5 if is_bearer else 0.8) * (wounds > 0 and stats.vitality(state, thing) == 1)
    return -WOUND * wounds * (1.4 if is_bearer else 1) - spent


def for_the_fellowship(state: State) -> float:
    player, total = state.players[state.mover], 0.0
    for thing in table.current(state).active:
        own = worth(state, thing) + (
            health(state, thing) if thing.card.kind in terms.CHARACTERS else 0
        )
        # A minion that is left at regrouping only deters a second move.
        own *= 0.3 if thing.card.kind == MINION and state.phase == terms.REGROUP else 1
        total += own if thing.card.side == FREE else -own
    if bearer := table.ring_bearer(state):
        total -= burden_cost(player.burdens, stats.resistance(state, bearer))
    total -= _TWILIGHT.get(state.phase, 0.04) * state.twilight + 1.2 * len(state.control)
    if journey.can_move_again(state):
        total += 0.25 + _FURTHER_MOVE * min(stats.move_limit(state) - state.moves - 1, 3)
    total += _SKIPPED_SHADOW * sum([one.skips for one in state.players.values()])
    total += sum([_RULE if one.player == state.mover else -_RULE for one in state.imposed])
    total += 0.15 * len([s for s in state.path.values() if state.things[s].owner == state.mover])
    for thing in table.current(state).active:
        stored = 0.25 * state.tokens.get(thing.id, 0) + 0.2 * len(state.stacks.get(thing.id, ()))
        total += stored if thing.card.side == FREE else -stored
    return total - coming_loss(state)


def evaluate(state: State, seat: str) -> float:
    if state.result:
        return 10 * DEFEAT * (1 if seat in state.result.winners else -1)
    sign = 1 if seat == state.mover else -1
    hands = {
        other: min(len(one.hand), 9) * _CARD + 0.01 * one.deck_size
        for other, one in state.players.items()
    }
    rivals = state.right_of(seat) if sign > 0 else (state.mover,)
    return (
        sign * for_the_fellowship(state) + hands[seat] - 0.6 * sum([hands[one] for one in rivals])
    )
