"""The Political Track (chapter VII)."""

from ringtable.games.wotr import events
from ringtable.games.wotr.board import SIDE_OF
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.rules import hand, points
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import FREE, FURTHEST_FROM_WAR
from ringtable.kit.names import removed


def at_war(state: State, nation: str) -> bool:
    return state.steps_to_war[nation] == 0


def can_advance(state: State, nation: str) -> bool:
    return state.steps_to_war[nation] > (1 if nation in state.passive else 0)


def open_to_diplomacy(state: State, side: str) -> list[str]:
    nations = [nation for nation in state.seating.nations(side) if can_advance(state, nation)]
    for _, rule in points.lasting(state, points.BlocksDiplomacy):
        nations = [nation for nation in nations if not rule.blocks(state, nation)]
    return nations


def can_activate(state: State, nation: str, cause: str, region: str | None = None) -> bool:
    return nation in state.passive and not any(
        rule.blocks(nation, cause, region)
        for _, rule in points.lasting(state, points.BlocksActivation)
    )


def activate(game: Game, nation: str, cause: str, region: str | None = None) -> None:
    state = game.state
    if can_activate(state, nation, cause, region):
        state.passive = removed(state.passive, nation)
        game.emit(events.ACTIVATE, nation)
        hand.drop_lapsed_cards(game)


def advance(game: Game, nation: str, cause: str = points.BY_OTHER) -> None:
    if can_advance(game.state, nation):
        _shift(game, nation, -1)
        if SIDE_OF[nation] == FREE and cause in (points.BY_ATTACK, points.BY_COMPANION):
            hand.signal(game, points.ROUSED)


def set_back(game: Game, nation: str) -> None:
    if game.state.steps_to_war[nation] < FURTHEST_FROM_WAR:
        _shift(game, nation, 1)


def react_to_attack(game: Game, defenders: Force, region: str) -> None:
    for nation in defenders.unit_nations:
        activate(game, nation, points.BY_ATTACK, region)
        advance(game, nation, points.BY_ATTACK)


def _shift(game: Game, nation: str, steps: int) -> None:
    game.state.steps_to_war[nation] += steps
    game.emit(events.POLITICS, nation, game.state.steps_to_war[nation])
