"""Activating paths and battlegrounds."""

from ringtable.core.decision import Flow
from ringtable.games.cardgame import events
from ringtable.games.cardgame.rules import combat
from ringtable.games.cardgame.state import Game, State
from ringtable.games.cardgame.terms import ENEMY, PATH, SIDES
from ringtable.kit.effects import carry_out
from ringtable.kit.names import removed


def open_paths(state: State, ahead: int) -> list[str]:
    """Those of the present number, or with `ahead` of a later one, that have not been active."""
    paths = state.setting.paths.get(state.reached + ahead, ())
    return [path for path in paths if path not in state.walked]


def activate_path(game: Game, player: str, path: str) -> Flow[None]:
    state = game.state
    if state.path:
        yield from combat.fight(game, PATH)
    state.path = path
    state.walked += (path,)
    game.emit(events.ACTIVATE, path, False)
    yield from carry_out(game, state.setting.content.locations[path].does, player, path)


def scored_battlegrounds(state: State) -> list[str]:
    names = state.setting.battlegrounds
    return [name for name in names if any(name in state.scored[side] for side in SIDES)]


def activate_battleground(game: Game, player: str, name: str) -> Flow[None]:
    """From its deck, or again from a scoring area."""
    state = game.state
    battleground, again = state.setting.content.locations[name], name not in state.unused
    if not again:
        state.unused = removed(state.unused, name)
    elif name in state.scored[battleground.side]:
        state.scored[battleground.side] = removed(state.scored[battleground.side], name)
    else:
        conqueror = ENEMY[battleground.side]
        state.scored[conqueror] = removed(state.scored[conqueror], name)
        state.razed += (name,)
    state.battlegrounds += (name,)
    game.emit(events.ACTIVATE, name, again)
    yield from carry_out(game, battleground.does, player, name)


def location_step(game: Game, player: str) -> Flow[None]:
    state, setting = game.state, game.state.setting
    if (schedule := setting.scenario.battlegrounds) is not None:
        for name in schedule[state.turn - 1] if state.turn <= len(schedule) else ():
            if name in state.unused:
                yield from activate_battleground(game, player, name)
    elif state.unused:
        own = [n for n in state.unused if setting.content.locations[n].side == setting.side[player]]
        name = game.pick("battleground", own or state.unused)
        yield from activate_battleground(game, player, name)
    # A pack's battleground may have activated a path already.
    if paths := open_paths(state, 1):
        yield from activate_path(game, player, game.pick("path", paths))
