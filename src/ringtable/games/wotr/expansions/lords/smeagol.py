"""Sméagol: his tiles, and how he leaves."""

from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr import events as base_events
from ringtable.games.wotr.content import Tile
from ringtable.games.wotr.expansions.lords import events
from ringtable.games.wotr.expansions.lords.state import of
from ringtable.games.wotr.expansions.lords.terms import SMEAGOL, WE_SHALL_GET_IT
from ringtable.games.wotr.figures import ONE, Force
from ringtable.games.wotr.rules import company, control, points, tiles
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import FELLOWSHIP, REPLACED, SHADOW, WAITING
from ringtable.games.wotr.words import Words
from ringtable.kit.names import added

ENTRY: Final = N_(
    "the first Sméagol tile that is drawn makes him the Guide, unless Gollum already is. "
    "While he guides, such a tile does no damage and leaves the game. Once he has left, "
    "or Gollum has come, another is drawn in its place"
)


class Summons(points.ActsWhenDrawn):
    def stands(self, game: Game, tile: Tile) -> bool:
        state, fellowship = game.state, game.state.fellowship
        if tile.kind != SMEAGOL:
            return True
        if _would_join(state):
            fellowship.companions += (SMEAGOL,)
            fellowship.guide, state.places[SMEAGOL] = SMEAGOL, FELLOWSHIP
            game.emit(events.SMEAGOL_JOINS)
            game.emit(base_events.GUIDE, SMEAGOL)
        if fellowship.guide == SMEAGOL:
            tiles.lose(game, tile)
        return fellowship.guide == SMEAGOL

    def would_stand(self, state: State, tile: Tile) -> bool:
        return tile.kind != SMEAGOL or state.fellowship.guide == SMEAGOL or _would_join(state)

    def text(self, t: Words) -> str:
        return t(ENTRY)


def _would_join(state: State) -> bool:
    return state.places[SMEAGOL] == WAITING and bool(state.fellowship.companions)


class ShunsHavens(points.AfterDeclaring):
    def follow(self, game: Game, source: str) -> Flow[None]:
        if control.is_haven(game.state, game.state.fellowship.place):
            yield from company.leave(game, ONE[source], None)

    def text(self, t: Words) -> str:
        return t(
            "he leaves the game if he falls or separates, or if the Fellowship is declared in an "
            "unconquered Free Peoples City or Stronghold; {card} then comes to the table. If he is "
            "the last Companion, he becomes Gollum instead",
            card=t.card(WE_SHALL_GET_IT),
        )


def after_leaving(game: Game, group: Force) -> None:
    state, lords = game.state, of(game.state)
    if SMEAGOL in group and lords.card_waits:
        lords.card_waits, state.table = False, added(state.table, WE_SHALL_GET_IT)
        game.emit(events.CARD_ENTERS, SHADOW, WE_SHALL_GET_IT)
    elif state.fellowship.companions == (SMEAGOL,):
        state.fellowship.companions, state.places[SMEAGOL] = (), REPLACED
        game.emit(events.SMEAGOL_TURNS)
