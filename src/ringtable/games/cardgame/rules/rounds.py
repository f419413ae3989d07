"""The round, one step at a time."""

from typing import Final

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.cardgame import events
from ringtable.games.cardgame.rules import (
    actions,
    combat,
    costs,
    locations,
    piles,
    points,
    scoring,
    table,
)
from ringtable.games.cardgame.rules.asking import CARDS, FIGHTING, FromPile, seated
from ringtable.games.cardgame.scenarios import ONCE_A_ROUND
from ringtable.games.cardgame.state import Game
from ringtable.games.cardgame.terms import ACTIONS, COMBAT, DRAWING, HAND, LOCATIONS, PATH, SET_UP
from ringtable.kit.effects import carry_out
from ringtable.kit.questions import Nothing

ASK_OPENING: Final = CARDS.question(
    "opening", FromPile, N_("Cycle cards from your first hand. Still to cycle: {left}.")
)
ASK_CARRYOVER: Final = CARDS.question(
    "carryover", FromPile, N_("You hold more than you may carry over. Still to cycle: {left}.")
)
ASK_ORDER: Final = FIGHTING.question("combat-order", Nothing, N_("Which combat comes next?"))


def step(game: Game) -> Flow[None]:
    return seated(_step(game), game.state.setting.seat)


def _step(game: Game) -> Flow[None]:
    state = game.state
    phase, order = state.phase, state.setting.order
    if phase == ACTIONS and len(state.passed) < len(state.setting.players):
        yield from actions.take_action(game, order[state.to_act])
        state.to_act = (state.to_act + 1) % len(order)
    elif phase == ACTIONS:
        yield from _keep_limits(game)
        state.phase, state.passed = COMBAT, ()
    elif phase == COMBAT:
        yield from _next_combat(game)
    elif phase == DRAWING:
        yield from _draw_step(game)
        _next_round(game)
    elif phase == SET_UP:
        yield from _deal(game)
        state.phase = LOCATIONS
    else:
        game.emit(events.ROUND, state.turn, order[state.start])
        yield from locations.location_step(game, order[state.start])
        state.phase, state.to_act = ACTIONS, state.start


def _deal(game: Game) -> Flow[None]:
    players = game.state.setting.players.values()
    for player in players:
        piles.draw(game, player.id, player.starts_with)
    for player in players:
        yield from costs.cycle_from_hand(game, player.id, player.cycles_at_start, ASK_OPENING)


def _keep_limits(game: Game) -> Flow[None]:
    """One who passed for having the fewest cards may still hold too many."""
    state = game.state
    for player in state.in_turn_order():
        excess = len(state.piles[HAND][player]) - actions.carryover(state, player)
        yield from costs.cycle_from_hand(game, player, excess, ASK_CARRYOVER)


def _next_combat(game: Game) -> Flow[None]:
    state = game.state
    places = [*state.battlegrounds, *[PATH] * bool(state.path)]
    if not places:
        scoring.check_victory(game)
        state.phase, state.in_order = DRAWING, False
        return
    place = places[0]
    if len(places) > 1 and not state.in_order:
        keys = ["in-order", *(f"fight:{place}" for place in places)]
        key = yield from ASK_ORDER.ask(state.setting.order[state.start], keys)
        place, state.in_order = target(key) or place, key == "in-order"
    yield from combat.fight(game, place)


def _draw_step(game: Game) -> Flow[None]:
    state = game.state
    rules = points.lasting(state, points.InDrawStep)
    for player in state.in_turn_order():
        own = [(card, rule) for card, rule in rules if table.controller(state, card) == player]
        more = sum([rule.cards for _, rule in own])
        piles.draw(game, player, state.setting.players[player].draws + more)
        for card, rule in own:
            yield from carry_out(game, rule.then, player, card)


def _next_round(game: Game) -> None:
    state, players = game.state, game.state.setting.players.values()
    state.turn += 1
    state.phase = LOCATIONS
    state.start = (state.start + 1) % len(state.setting.order)
    state.fresh = state.used = state.this_round = ()
    ready = [one.id for one in players if one.ring == ONCE_A_ROUND or one.id in state.rings]
    state.rings = tuple(sorted(ready))
