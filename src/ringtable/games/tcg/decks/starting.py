"""What a starting fellowship costs. Companions lower each other's costs, and spot each other."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Card, Thing
from ringtable.games.tcg.deck import Format
from ringtable.games.tcg.rules import doors, playing
from ringtable.games.tcg.setting import Setting
from ringtable.games.tcg.state import Player, State


class Plan(NamedTuple):
    order: tuple[Card, ...]
    cost: int
    barred: tuple[Card, ...]
    """Those that cannot be played at any cost."""


def cheapest(
    cards: Mapping[str, Card], format: Format, bearer: Card, companions: Sequence[Card]
) -> Plan:
    """The order that plays the most of them, for the least twilight; theirs, if it is as good."""
    seat = terms.SEATS[0]
    setting = Setting(cards, format, "", (seat,), {})
    plans = [Plan((), 0, tuple(companions))]
    while True:
        longer: dict[tuple[Card, ...], Plan] = {}
        for plan in plans:
            state = _fellowship(setting, bearer, plan.order)
            for index, card in enumerate(plan.barred):
                thing = Thing(0, card, seat, terms.DECK)
                cost = playing.cost(state, thing)
                if playing.can_play(state, thing, playing.Terms(discount=cost)):
                    rest = plan.barred[:index] + plan.barred[index + 1 :]
                    if rest not in longer or plan.cost + cost < longer[rest].cost:
                        longer[rest] = Plan((*plan.order, card), plan.cost + cost, rest)
        if not longer:
            return min(plans, key=lambda plan: plan.cost)
        plans = list(longer.values())


def _fellowship(setting: Setting, bearer: Card, companions: Sequence[Card]) -> State:
    seat = setting.seats[0]
    state = State(setting, {}, setting.seats, seat, seat)
    state.phase = terms.STARTING
    state.players[seat] = Player(ring_bearer=doors.enter(state, bearer, seat).id)
    for card in companions:
        doors.enter(state, card, seat)
    return state
