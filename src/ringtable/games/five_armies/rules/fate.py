"""Fate (chapter VII)."""

from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.five_armies import events, terms
from ringtable.games.five_armies.content import Content, Use
from ringtable.games.five_armies.rules import doors, hand
from ringtable.games.five_armies.rules.asking import PREPARING
from ringtable.games.five_armies.state import Game, State
from ringtable.games.five_armies.terms import FATE, FREE, SHADOW
from ringtable.kit.names import added, removed
from ringtable.kit.questions import Left


class Drawn(Left):
    tile: str


ASK_FATE: Final = PREPARING.question(
    "fate", Drawn, N_("The Fate tile is {tile}. Keep it, or draw again? Draws left: {left}.")
)


def standard_tiles(content: Content) -> tuple[str, ...]:
    tiles = sorted(content.tiles.items())
    return tuple([name for name, tile in tiles if not tile.special for _ in range(tile.copies)])


def fate_phase(game: Game) -> Flow[None]:
    state = game.state
    # Only a pack's low values can empty the pool before the game ends.
    state.tiles = state.tiles or standard_tiles(state.content)
    while True:
        name = game.pick("fate-tile", state.tiles)
        state.tiles = removed(state.tiles, name)
        state.drawn_tiles += (name,)
        game.emit(events.TILE, name)
        tile, left = state.content.tiles[name], len(state.active) - len(state.drawn_tiles)
        if tile.special or left <= 0 or not state.tiles:
            break
        if (yield from ASK_FATE.ask(SHADOW, ("keep", "redraw"), tile=name, left=left)) == "keep":
            break
    state.tiles, state.drawn_tiles = added(state.tiles, *state.drawn_tiles[:-1]), ()
    move_marker(game, tile.value)
    if tile.fate_card:
        yield from draw_fate_card(game)


def move_marker(game: Game, change: int) -> None:
    state = game.state
    before, state.fate = state.fate, min(max(state.fate + change, 0), terms.LAST_SPACE)
    game.emit(events.FATE, state.fate - before, state.fate)
    if state.fate == terms.LAST_SPACE:
        doors.win(game, FREE, "fate")


def draw_fate_card(game: Game) -> Flow[None]:
    state = game.state
    if not state.decks[FATE]:
        return
    card = game.pick("fate-card", state.decks[FATE])
    state.decks[FATE] = removed(state.decks[FATE], card)
    lost = state.characters.get(state.content.cards[card].character) == terms.ELIMINATED
    game.emit(events.FATE_CARD, card, lost)
    if lost:
        state.played = added(state.played, card)
    else:
        yield from hand.resolve(game, Use(FREE, card))


def is_ready(state: State, character: str) -> bool:
    """One who has no space on the track is ready whenever his card's condition holds."""
    waiting = state.characters[character] == terms.WAITING
    return waiting and state.fate >= state.spaces.get(character, 0)
