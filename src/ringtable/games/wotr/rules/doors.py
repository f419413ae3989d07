"""The only ways in which figures arrive in a region or leave it, with all that follows."""

from collections.abc import Sequence

from ringtable.games.wotr import events
from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.figures import CHARACTERS, NOBODY, ONE, Force
from ringtable.games.wotr.rules import control, hand, points, politics
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import ENEMY, FALLEN, FREE, REPLACED, SHADOW
from ringtable.kit.names import added, removed


def recruit(game: Game, side: str, region: str, figures: Force) -> None:
    game.state.reinforcements -= figures
    _put(game.state, side, region, figures, NOBODY)
    game.emit(events.RECRUIT, side, region, figures)
    _arrive(game, side, region, figures)


def move(
    game: Game, side: str, origin: str, region: str, figures: Force, via: Sequence[str] = ()
) -> Force:
    """Return those who went. `via` names the regions in which an Army's passing changes things."""
    for expansion in game.state.expansions.values() if figures.followers else ():
        figures -= expansion.left_behind(origin, region, figures)
    carry(game, side, origin, region, figures, via)
    return figures


def carry(
    game: Game, side: str, origin: str, region: str, figures: Force, via: Sequence[str] = ()
) -> None:
    """A move on which no follower is left behind."""
    _put(game.state, side, origin, NOBODY, figures)
    _put(game.state, side, region, figures, NOBODY)
    game.emit(events.MOVE, side, origin, region, figures)
    told = len(game.events)
    if figures.several:
        game.state.seating.arrive(side, region, figures)
    for passed in via:
        _invade(game, side, passed)
        _take_if_undefended(game, side, passed)
    _settle_region(game, origin)
    watched = not game.state.content.troop_dependent.isdisjoint(game.state.table)
    if watched or figures.characters or len(game.events) > told:
        _review(game)
    told = len(game.events)
    _enter(game, side, region, figures)
    if len(game.events) > told:
        _review(game)


def place_characters(game: Game, side: str, region: str, figures: Force) -> None:
    """For characters who come from off the map."""
    _put(game.state, side, region, figures, NOBODY)
    _arrive(game, side, region, figures)


def bring_in(game: Game, character: str, region: str, replaces: str | None) -> None:
    state, side = game.state, CHARACTERS[character].side
    stood = replaces is not None and control.on_map(state, replaces)
    apart = stood and replaces not in state.at(side, region).characters
    if replaces is not None:
        if stood and not apart:
            _put(state, side, region, NOBODY, ONE[replaces])
        state.places[replaces] = REPLACED
    game.emit(events.ENTER, side, region, character)
    if apart:
        place_apart(game, side, region, ONE[character])
    else:
        place_characters(game, side, region, ONE[character])


def place_apart(game: Game, side: str, region: str, figures: Force) -> None:
    """The characters are then in the region, and with no Army there."""
    state = game.state
    for character in figures.characters:
        origin = state.places[character]
        if character in state.at(side, origin):
            _put(state, side, origin, NOBODY, ONE[character])
        state.places[character] = region
    _arrive(game, side, region, figures)


def eliminate(game: Game, side: str, region: str, figures: Force) -> None:
    _put(game.state, side, region, NOBODY, figures)
    _remove_lost(game.state, side, figures)
    game.emit(events.LOSS, side, region, figures)
    settle(game, region)


def disband(game: Game, side: str, region: str, units: Force) -> None:
    """Units over a limit can be recruited again, the Free Peoples' too."""
    _put(game.state, side, region, NOBODY, units)
    game.state.reinforcements += units
    game.emit(events.DISBAND, side, region, units)
    settle(game, region)


def exchange(
    game: Game, side: str, region: str, old: str, new: str, from_casualties: bool = False
) -> None:
    """One unit is eliminated and another takes its place."""
    state = game.state
    if from_casualties:
        state.casualties -= ONE[new]
    else:
        state.reinforcements -= ONE[new]
    _put(state, side, region, ONE[new], ONE[old])
    _remove_lost(state, side, ONE[old])
    game.emit(events.EXCHANGE, side, region, ONE[old], ONE[new])


def swap_figures(state: State, side: str, region: str, old: Force, new: Force) -> None:
    """The same figures count as others for a while."""
    _put(state, side, region, new, old)


def settle(game: Game, region: str) -> None:
    """Draw the consequences of a change in a region."""
    _settle_region(game, region)
    _review(game)


def _settle_region(game: Game, region: str) -> None:
    state = game.state
    free = state.at(FREE, region)
    if free.leaders and not free.units:
        eliminate(game, FREE, region, free.without(free.characters))
        return
    # Hits are simultaneous, so a battle's region changes hands only when the battle is over.
    if REGIONS[region].settlement and not (state.battle and state.battle.region == region):
        if free.units:
            _take_if_undefended(game, FREE, region)
        elif state.at(SHADOW, region).units:
            _take_if_undefended(game, SHADOW, region)


def _review(game: Game) -> None:
    """What may end with any change anywhere."""
    state = game.state
    for expansion in state.expansions.values():
        expansion.after_change(game)
    if state.table:
        hand.drop_lapsed_cards(game)


def _put(state: State, side: str, region: str, coming: Force, going: Force) -> None:
    force = state.at(side, region) + coming - going
    if force:
        state.forces[side][region] = force
    else:
        del state.forces[side][region]
    for character in coming.characters:
        state.places[character] = region


def _remove_lost(state: State, side: str, figures: Force) -> None:
    for character in figures.characters:
        state.places[character] = FALLEN
    troops = figures.without(figures.characters)
    if side == FREE:
        state.casualties += troops
    else:
        state.reinforcements += troops


def _arrive(game: Game, side: str, region: str, figures: Force) -> None:
    _enter(game, side, region, figures)
    _review(game)


def _enter(game: Game, side: str, region: str, figures: Force) -> None:
    if figures.units:
        _invade(game, side, region)
    nation = REGIONS[region].nation
    if figures.characters and nation and control.is_haven(game.state, region):
        for character in figures.characters:
            if nation in game.state.character(character).activates:
                politics.activate(game, nation, points.BY_COMPANION, region)
    _settle_region(game, region)


def _invade(game: Game, side: str, region: str) -> None:
    place = REGIONS[region]
    if place.nation and place.side != side:
        politics.activate(game, place.nation, points.BY_ARMY, region)


def _take_if_undefended(game: Game, side: str, region: str) -> None:
    state, enemy = game.state, ENEMY[side]
    if control.holder(state, region) != enemy or state.at(enemy, region).units:
        return
    game.emit(events.CAPTURE, side, region)
    nation = REGIONS[region].nation
    if region in state.captured:
        state.captured = removed(state.captured, region)
    elif nation:
        state.captured = added(state.captured, region)
        politics.advance(game, nation)
