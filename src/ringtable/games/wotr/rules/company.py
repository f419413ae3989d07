"""Who is in the Fellowship: the Guide, separating and falling (chapter VIII)."""

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.figures import NOBODY, OFF_THE_MAP, ONE, Force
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


def fit_to_guide(state: State) -> list[str]:
    if not state.fellowship.companions:
        return [GOLLUM]
    for expansion in state.expansions.values():
        if guides := expansion.guides(state):
            return guides
    return highest({name: state.character(name).level for name in state.fellowship.companions})


def highest(levels: dict[str, int]) -> list[str]:
    top = max(levels.values())
    return [name for name, level in levels.items() if level == top]


def guides_are_secret(state: State) -> bool:
    return any(expansion.hides_guides(state) for expansion in state.expansions.values())


def expose(game: Game, companion: str) -> None:
    for expansion in game.state.expansions.values():
        expansion.expose(game, companion)


def appoint(game: Game, guide: str) -> None:
    state = game.state
    if guide != state.fellowship.guide:
        state.fellowship.guide = guide
        state.places[guide] = FELLOWSHIP
        game.emit(events.GUIDE, guide)
        expose(game, guide)
        hand.drop_lapsed_cards(game)


def random_companion(game: Game) -> str:
    companion = game.pick("companion", game.state.fellowship.companions)
    game.emit(events.SINGLED_OUT, companion)
    return companion


def depart(game: Game, group: Force, region: str | None) -> None:
    """The one way out of the Fellowship: to a region, or with None out of the game."""
    state, fellowship = game.state, game.state.fellowship
    for companion in group.characters:
        expose(game, companion)
    fellowship.companions = tuple([c for c in fellowship.companions if c not in group])
    going = NOBODY if region is None else group.without(OFF_THE_MAP)
    for companion in (group - going).characters:
        state.places[companion] = FALLEN
        game.emit(events.FALL, companion)
    if region and going:
        game.emit(events.SEPARATE, region, going)
        doors.place_characters(game, FREE, region, going)
    for expansion in state.expansions.values():
        expansion.after_leaving(game, group)
    hand.drop_lapsed_cards(game)


def leave(game: Game, group: Force, region: str | None) -> Flow[None]:
    """They depart, and the Guide is chosen anew."""
    depart(game, group, region)
    yield from choose_guide(game)


def choose_guide(game: Game) -> Flow[None]:
    state = game.state
    if guides_are_secret(state):
        key = yield ASK_GUIDE.secretly(FREE, lambda: [f"guide:{g}" for g in fit_to_guide(state)])
        appoint(game, target(key))
    else:
        appoint(game, (yield from ASK_GUIDE.choose(FREE, "guide", fit_to_guide(state))))


def eliminate(game: Game, companion: str) -> Flow[None]:
    expose(game, companion)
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


def send_away(game: Game, companion: str) -> Flow[str | None]:
    """Separate one named Companion, and return where to. On the Mordor Track that is his end."""
    group, region = ONE[companion], None
    if game.state.fellowship.mordor is None:
        regions = destinations(game.state, group)
        region = yield from ASK_SEPARATE.choose(FREE, "to", regions, figures=group)
    yield from leave(game, group, region)
    return region


def separate(game: Game, pace: Pace = OWN_PACE) -> Flow[None]:
    """The player gathers a group with `join:companion`, then sends it."""
    state, group = game.state, NOBODY
    while True:
        keys = []
        if (going := group.without(OFF_THE_MAP)) and state.fellowship.mordor is None:
            keys = [f"to:{region}" for region in destinations(state, going, pace)]
        elif group:
            keys = ["perish"]
        keys += [f"join:{c}" for c in state.fellowship.companions if c not in group]
        key = yield ASK_SEPARATE.always(FREE, keys, figures=group)
        if not key.startswith("join:"):
            yield from leave(game, group, target(key) or None)
            return
        group += ONE[target(key)]
