"""The Hunt Pool (chapter IX)."""

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.content import Tile
from ringtable.games.wotr.rules import hand, points
from ringtable.games.wotr.rules.asking import HUNTING, OfSource, OfTile
from ringtable.games.wotr.state import Game, State
from ringtable.kit.names import added, removed

ASK_PREVENT_TILE = HUNTING.question(
    "prevent-tile", OfSource, N_("Discard {source} so that no Hunt tile is drawn?")
)
ASK_REDRAW_TILE = HUNTING.question(
    "redraw-tile", OfTile, N_("The tile shows: {tile}. Discard {source} to draw another?")
)


def barred(state: State) -> bool:
    return any(rule.bars(state) for _, rule in points.lasting(state, points.BarsTiles))


def draw(game: Game) -> Flow[Tile | None]:
    """The Shadow draws a tile, unless the Free Peoples prevent it."""
    state = game.state
    if barred(state):
        return None
    for source, _ in points.lasting(state, points.PreventsTile):
        if (yield from hand.offer_table_card(game, source, ASK_PREVENT_TILE)):
            return None
    tile, swapped = take(game), []
    while (yield from _is_swapped(game, tile)):
        swapped.append(tile)
        refill_if_empty(game, *swapped)
        tile = take(game, *swapped)
    for earlier in swapped:
        put_back(game, earlier)
    refill_if_empty(game)
    return tile


def _is_swapped(game: Game, tile: Tile) -> Flow[bool]:
    for source, after in points.lasting(game.state, points.AfterTile):
        yield from after.follow(game, source, tile)
    rules = points.lasting(game.state, points.RedrawsTile) if is_in_hand(game.state, tile) else []
    for source, rule in sorted(rules, key=lambda one: one[1].order):
        if (yield from rule.offer(game, source, tile)):
            return True
    return False


def take(game: Game, *in_hand: Tile) -> Tile:
    """Move a tile to the drawn ones. The caller refills the pool once it is done with it."""
    state = game.state
    while True:
        tile = state.content.tiles[game.pick("tile", state.pool)]
        state.pool = removed(state.pool, tile.id)
        state.drawn_tiles = added(state.drawn_tiles, tile.id)
        game.emit(events.TILE, tile.id)
        if all(rule.stands(game, tile) for _, rule in points.lasting(state, points.ActsWhenDrawn)):
            return tile
        lose(game, tile)
        refill_if_empty(game, *in_hand)


def is_in_hand(state: State, tile: Tile) -> bool:
    """Of one just drawn, which may have left the game at once."""
    return tile.id in state.drawn_tiles


def take_several(game: Game, count: int) -> list[Tile]:
    drawn: list[Tile] = []
    for _ in range(count):
        refill_if_empty(game, *drawn)
        drawn.append(take(game, *drawn))
    return drawn


def put_back(game: Game, tile: Tile) -> None:
    state = game.state
    if not is_in_hand(state, tile):
        return
    state.drawn_tiles = removed(state.drawn_tiles, tile.id)
    state.pool = added(state.pool, tile.id)
    game.emit(events.TILE_RETURNED, tile.id)


def lose(game: Game, tile: Tile) -> None:
    state = game.state
    state.drawn_tiles = removed(state.drawn_tiles, tile.id)
    state.lost_tiles = added(state.lost_tiles, tile.id)
    game.emit(events.TILE_LOST, tile.id)


def refill_if_empty(game: Game, *in_hand: Tile) -> None:
    if not game.state.pool:
        refill(game.state, *in_hand)
        game.emit(events.POOL_REFILLED)


def refill(state: State, *in_hand: Tile) -> None:
    drawn = [state.content.tiles[tile] for tile in state.drawn_tiles]
    _return_to_pool(state, [t.id for t in drawn if t.standard and t not in in_hand])


def bring_into_play(game: Game, tile: str) -> None:
    state = game.state
    if tile in state.pool + state.waiting_tiles + state.drawn_tiles + state.lost_tiles:
        return
    if state.fellowship.mordor is None:
        state.waiting_tiles = added(state.waiting_tiles, tile)
    else:
        state.pool = added(state.pool, tile)
    game.emit(events.TILE_WAITS, tile)


def prepare_for_mordor(state: State) -> None:
    _return_to_pool(state, [tile for tile in state.drawn_tiles if state.content.tiles[tile].eye])
    state.pool = tuple(sorted(state.pool + state.waiting_tiles))
    state.waiting_tiles = ()


def _return_to_pool(state: State, tiles: list[str]) -> None:
    state.pool = tuple(sorted([*state.pool, *tiles]))
    state.drawn_tiles = tuple([tile for tile in state.drawn_tiles if tile not in tiles])
