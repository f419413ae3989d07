"""Who is in the Fellowship: the Guide, separating and falling (chapter VIII)."""

from collections.abc import Sequence

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.figures import CHARACTERS, NOBODY, ONE, Force
from ringtable.games.wotr.rules import characters, doors, hand, points, routes
from ringtable.games.wotr.rules.asking import ON_FELLOWSHIP, OfFigures
from ringtable.games.wotr.rules.characters import OWN_PACE, Pace
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import FALLEN, FELLOWSHIP, FREE, GOLLUM
from ringtable.kit.questions import Nothing

ASK_GUIDE = ON_FELLOWSHIP.question("guide", Nothing, N_("Who is the new Guide?"))
ASK_SEPARATE = ON_FELLOWSHIP.question(
    "separate", OfFigures, N_("Choose the Companions who leave, then where they go.")
)


def fit_to_guide(companions: Sequence[str]) -> list[str]:
    if not companions:
        return [GOLLUM]
    highest = max([CHARACTERS[companion].level for companion in companions])
    return [companion for companion in companions if CHARACTERS[companion].level == highest]


def appoint(game: Game, guide: str) -> None:
    state = game.state
    if guide != state.fellowship.guide:
        state.fellowship.guide = guide
        state.places[guide] = FELLOWSHIP
        game.emit(events.GUIDE, guide)


def random_companion(game: Game) -> str:
    companion = game.pick("companion", game.state.fellowship.companions)
    game.emit(events.SINGLED_OUT, companion)
    return companion


def leave(game: Game, group: Force, region: str | None) -> Flow[None]:
    """The one way out of the Fellowship: to a region, or with None out of the game."""
    state, fellowship = game.state, game.state.fellowship
    fellowship.companions = tuple([c for c in fellowship.companions if c not in group])
    if region is None:
        for companion in group.characters:
            state.places[companion] = FALLEN
            game.emit(events.FALL, companion)
    else:
        game.emit(events.SEPARATE, region, group)
        doors.place_characters(game, FREE, region, group)
    hand.drop_lapsed_cards(game)
    appoint(game, (yield from ASK_GUIDE.choose(FREE, "guide", fit_to_guide(fellowship.companions))))


def eliminate(game: Game, companion: str) -> Flow[None]:
    escapes = companion in [source for source, _ in points.lasting(game.state, points.Escapes)]
    if escapes and game.state.fellowship.mordor is None:
        game.emit(events.ABILITY, FREE, companion)
        yield from send_away(game, companion)
    else:
        yield from leave(game, ONE[companion], None)


def destinations(state: State, group: Force, pace: Pace = OWN_PACE) -> list[str]:
    fellowship = state.fellowship
    steps = fellowship.progress + characters.group_range(state, group, pace)
    return characters.reachable(
        state, FREE, fellowship.region, steps, pace.into_sieges, routes.SEPARATING
    )


def send_away(game: Game, companion: str) -> Flow[None]:
    """Separate one named Companion. On the Mordor Track that is his end."""
    group, region = ONE[companion], None
    if game.state.fellowship.mordor is None:
        regions = destinations(game.state, group)
        region = yield from ASK_SEPARATE.choose(FREE, "to", regions, figures=group)
    yield from leave(game, group, region)


def separate(game: Game, pace: Pace = OWN_PACE) -> Flow[None]:
    """The player gathers a group with `join:companion`, then sends it."""
    state, group = game.state, NOBODY
    while True:
        keys = []
        if group and state.fellowship.mordor is None:
            keys = [f"to:{region}" for region in destinations(state, group, pace)]
        elif group:
            keys = ["perish"]
        keys += [f"join:{c}" for c in state.fellowship.companions if c not in group]
        key = yield ASK_SEPARATE.always(FREE, keys, figures=group)
        if not key.startswith("join:"):
            yield from leave(game, group, target(key) or None)
            return
        group += ONE[target(key)]
