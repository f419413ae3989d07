"""The limits on followers in a region."""

from ringtable.core.decision import Flow
from ringtable.games.wotr.events import PLAY
from ringtable.games.wotr.expansions.warriors import figures, points, terms
from ringtable.games.wotr.figures import ONE
from ringtable.games.wotr.rules import doors, losses
from ringtable.games.wotr.rules.in_force import lasting
from ringtable.games.wotr.rules.losses import ASK_STACKING
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import SHADOW


def keep_limits(game: Game, entered: list[str]) -> Flow[None]:
    state = game.state
    crowded = [region for region in entered if state.at(SHADOW, region).followers]
    for region in crowded:
        for faction, most in terms.MOST_IN_A_REGION.items():
            if (over := state.at(SHADOW, region)[faction] - most) > 0:
                doors.disband(game, SHADOW, region, ONE[faction] * over)
    # A card that has just been played may have lowered the limit everywhere.
    for source, rule in lasting(state, points.TakesRoom):
        faction, played = rule.faction, (PLAY, SHADOW, source) in game.events
        for region in figures.positions(state, faction) if played else crowded:
            if state.at(SHADOW, region)[faction]:
                yield from _make_room(game, faction, region)


def excess(state: State, faction: str, region: str) -> int:
    """Over the stacking limit, when the faction's figures count toward it."""
    army = state.at(SHADOW, region)
    limit = losses.stacking_limit(state, SHADOW, region)
    return army.units + army[faction] - limit if army.units else 0


def _make_room(game: Game, faction: str, region: str) -> Flow[None]:
    state, nth = game.state, 0
    while (over := excess(state, faction, region)) > 0:
        if not nth:
            yield from state.seating.crowded(game, SHADOW, region)
        seat, units = state.seating.disbands(state, SHADOW, region, nth)
        name = yield from ASK_STACKING.choose(
            seat, "disband", [*units, faction], region=region, excess=over
        )
        doors.disband(game, SHADOW, region, ONE[name])
        nth += 1
