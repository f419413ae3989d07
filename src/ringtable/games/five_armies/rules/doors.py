"""The one way for each change on the map, with all its consequences."""

from typing import NoReturn

from ringtable.core.game import Result
from ringtable.core.play import GameOver
from ringtable.games.five_armies import board, events, terms
from ringtable.games.five_armies.rules import armies, points
from ringtable.games.five_armies.state import Army, Game
from ringtable.games.five_armies.terms import BEORN, BOLG, ENEMY, FREE, POOLS, SHADOW
from ringtable.kit.names import Names, added, removed


def win(game: Game, side: str, reason: str) -> NoReturn:
    state = game.state
    if state.resolving and state.resolving not in (*state.table, *state.played):
        state.played = added(state.played, state.resolving)
    state.result, state.combat, state.resolving = Result((side,), reason), None, None
    game.emit(events.GAME_OVER, side, reason)
    raise GameOver


def arrive(game: Game, place: str, newcomers: Army) -> None:
    """The stacking limit is the caller's to enforce, once the move or recruiting is over."""
    state = game.state
    army = state.armies.get(place)
    if army is not None:
        units = added(army.units, *newcomers.units)
        leaders, damage = army.leaders + newcomers.leaders, army.damage + newcomers.damage
        newcomers = Army(army.side, units, leaders, damage)
    state.armies[place] = newcomers
    if place in board.MUSTERING_POINTS and len(newcomers.units) >= terms.PASS_OPENS_AT:
        beyond = board.LEADS_TO[place]
        if beyond not in state.open_passes:
            state.open_passes = added(state.open_passes, beyond)
            game.emit(events.PASS_OPENS, beyond)
    occupy(game, newcomers.side, place)


def occupy(game: Game, side: str, place: str) -> None:
    state = game.state
    for pool in state.tokens.get(place, ()):
        if pool not in POOLS[side]:
            lose_token(game, place, pool)
    if armies.controls(state, ENEMY[side], place):
        state.captured = (added if side == SHADOW else removed)(state.captured, place)
        total = armies.victory_points(state)
        game.emit(events.CONTROL, side, place, total)
        if total >= terms.SHADOW_WINS_AT and board.FRONT_GATE in state.captured:
            win(game, SHADOW, "front-gate")


def lift_token(game: Game, place: str, pool: str) -> None:
    left = removed(game.state.tokens.pop(place), pool)
    if left:
        game.state.tokens[place] = left


def lose_token(game: Game, place: str, pool: str) -> None:
    """It goes back to its bag unseen."""
    lift_token(game, place, pool)
    game.emit(events.TOKEN_LOST, pool, place)


def change_leaders(game: Game, place: str, change: int) -> None:
    """As far as there are tokens."""
    army = game.state.armies[place]
    change = max(min(change, armies.spare_leaders(game.state, army.side)), -army.leaders)
    if change:
        game.state.armies[place] = army._replace(leaders=army.leaders + change)
        game.emit(events.LEADERS, army.side, place, change)


def change_damage(game: Game, place: str, change: int) -> None:
    army = game.state.armies[place]
    change = max(change, -army.damage)
    if change:
        game.state.armies[place] = army._replace(damage=army.damage + change)
        game.emit(events.DAMAGE, army.side, place, change)


def change_breach(game: Game, place: str, change: int) -> None:
    if change:
        game.state.breaches[place] += change
        game.emit(events.BREACH, place, change, game.state.breaches[place])


def change_counter(game: Game, source: str, change: int) -> None:
    counters = game.state.counters
    before = counters.pop(source, 0)
    after = max(before + change, 0)
    if after:
        counters[source] = after
    if after != before:
        game.emit(events.COUNTER, source, after - before, after)
        if source == BEORN and not after:
            eliminate(game, BEORN)


def change_bats(game: Game, territory: str, change: int) -> None:
    game.state.bats[territory] += change
    game.emit(events.BATS, territory, change)


def fly(game: Game, origin: str | None, place: str, count: int) -> None:
    """Eagles from no `origin` come out of the box."""
    if count:
        if origin:
            game.state.eagles[origin] -= count
        game.state.eagles[place] += count
        game.emit(events.EAGLES, origin, place, count)


def lose_unit(game: Game, place: str, unit: str, heals: int) -> None:
    state = game.state
    army = state.armies[place]
    units = removed(army.units, unit)
    state.armies[place] = Army(army.side, units, army.leaders, max(army.damage - heals, 0))
    game.emit(events.LOSS, army.side, place, unit)
    _character_lost(game, unit)
    if not units:
        del state.armies[place]
        game.emit(events.DESTROYED, army.side, place)
        for character in armies.characters(state, army.side, place):
            eliminate(game, character)


def eliminate(game: Game, character: str) -> None:
    state = game.state
    state.characters[character] = terms.ELIMINATED
    state.active = tuple([general for general in state.active if general != character])
    state.counters.pop(character, None)
    game.emit(events.ELIMINATED, character)
    if character == BOLG:
        win(game, FREE, "bolg")
    for card in sorted(state.table):
        if state.content.cards[card].character == character:
            clear(game, card)
    _character_lost(game, character)


def _character_lost(game: Game, figure: str) -> None:
    for card, rule in points.holding(game.state, points.Ends):
        if rule.figure == figure:
            clear(game, card)


def clear(game: Game, card: str) -> None:
    """Take a card off the table, with all that is on it."""
    state = game.state
    if card in state.table:
        del state.table[card]
        state.counters.pop(card, None)
        state.played = added(state.played, card)
        game.emit(events.LEAVE_TABLE, card)


def walk(game: Game, character: str, region: str) -> None:
    game.emit(events.WALK, character, game.state.characters[character], region)
    game.state.characters[character] = region
    if character == BEORN:
        occupy(game, FREE, region)


def enter(game: Game, character: str, place: str) -> None:
    state = game.state
    state.characters[character] = place
    game.emit(events.ENTER, character, place)
    if character == terms.EAGLE_LORD:
        state.eagles[terms.EYRIE] += 1
    elif character == BEORN:
        if armies.victory_points(state) < terms.BEORN_WINS_BELOW:
            win(game, FREE, "beorn")
        occupy(game, FREE, place)


def bring(game: Game, side: str, place: str, units: Names) -> None:
    if units:
        game.emit(events.RECRUIT, side, place, units)
        arrive(game, place, Army(side, tuple(sorted(units))))
