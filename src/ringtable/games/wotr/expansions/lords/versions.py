"""Characters who have two versions: picking them in secret, showing them, and the Council's start.

Rules read `State.character`, which gives the first version until the second is shown. Only this
file and the Hobbits' ability read the secret, and each question that depends on it is always asked.
"""

from dataclasses import replace

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events as base_events
from ringtable.games.wotr.expansions.lords import events, terms
from ringtable.games.wotr.expansions.lords.state import LordsState, of
from ringtable.games.wotr.expansions.lords.terms import (
    COUNCIL_START,
    GANDALF,
    SECOND_VERSION,
    SMEAGOL,
)
from ringtable.games.wotr.expansions.tokens.expansion import tokens_of
from ringtable.games.wotr.figures import CHARACTERS, ONE, Character
from ringtable.games.wotr.rules import company
from ringtable.games.wotr.rules.asking import ON_FELLOWSHIP, OfCharacter
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import FREE, SHADOW, STRIDER
from ringtable.kit.names import added, removed
from ringtable.kit.questions import Nothing

ASK_VERSION = ON_FELLOWSHIP.question(
    "version", OfCharacter, N_("Pick in secret: which version of {character} sets out?")
)
ASK_FIRST_GUIDE = ON_FELLOWSHIP.question(
    "first-guide", Nothing, N_("Who is the first Guide? His version is shown.")
)
ASK_COUNCIL_START = ON_FELLOWSHIP.question(
    "council-start",
    Nothing,
    N_("Does a Council Companion begin at home? The Shadow gets a token for each, two at most."),
)


def character(lords: LordsState, state: State, name: str) -> Character | None:
    if name == SMEAGOL:
        others = [state.character(c).level for c in state.fellowship.companions if c != SMEAGOL]
        level = max(others, default=0)
        return replace(CHARACTERS[SMEAGOL], level=level, combat_level=level)
    return CHARACTERS[SECOND_VERSION[name]] if name in lords.versions else None


def true_level(state: State, name: str) -> int:
    if name == SMEAGOL:
        others = [other for other in state.fellowship.companions if other != SMEAGOL]
        return max([true_level(state, other) for other in others], default=0)
    return CHARACTERS[SECOND_VERSION[name] if of(state).is_second(name) else name].level


def guides(state: State) -> list[str]:
    companions = state.fellowship.companions
    if SMEAGOL in companions:
        return [SMEAGOL]
    return company.highest({name: true_level(state, name) for name in companions})


def hides_guides(state: State) -> bool:
    """Someone who would be fit to guide in his first version may be in a second, and lower."""
    companions, hidden = state.fellowship.companions, of(state).hidden
    if SMEAGOL in companions or len(companions) < 2:
        return False
    fit = company.highest({name: state.character(name).level for name in companions})
    return any(
        name in hidden and CHARACTERS[SECOND_VERSION[name]].level < CHARACTERS[name].level
        for name in fit
    )


def expose(game: Game, companion: str) -> None:
    """The Guide's Level is the highest, so it gives away all who would otherwise be above it."""
    state = game.state
    level = true_level(state, companion) if companion == state.fellowship.guide else None
    for name in of(state).hidden:
        if name == companion or (level is not None and CHARACTERS[name].level > level):
            show(game, name)


def show(game: Game, person: str) -> None:
    lords = of(game.state)
    if person not in lords.hidden:
        return
    lords.hidden = removed(lords.hidden, person)
    if person in lords.secret:
        lords.secret, lords.versions = removed(lords.secret, person), added(lords.versions, person)
    game.secret_shown()
    game.emit(events.SHOW_VERSION, person, game.state.character(person).id)


def pick(game: Game) -> Flow[None]:
    state, lords = game.state, of(game.state)
    for person in (GANDALF, *(terms.COUNCIL if lords.council else ())):
        both = [person, SECOND_VERSION[person]]
        version = yield from ASK_VERSION.choose(FREE, "version", both, character=person)
        lords.hidden = added(lords.hidden, person)
        if version != person:
            lords.secret = added(lords.secret, person)
    game.emit(events.PICK_VERSIONS, FREE)
    guide = yield from ASK_FIRST_GUIDE.choose(FREE, "guide", [GANDALF, STRIDER])
    state.fellowship.guide, lords.ready = guide, True
    game.emit(base_events.GUIDE, guide)
    show(game, guide)


def begin_at_home(game: Game) -> Flow[None]:
    state, count = game.state, 0

    def keys() -> list[str]:
        able = [c for c in state.fellowship.companions if c in COUNCIL_START]
        return ["done", *[f"begin:{name}" for name in able if of(state).is_second(name)]]

    while name := target((yield ASK_COUNCIL_START.secretly(FREE, keys))):
        company.depart(game, ONE[name], COUNCIL_START[name])
        count += 1
    if state.fellowship.guide not in state.fellowship.companions:
        yield from company.choose_guide(game)
    yield from tokens_of(state).give(game, SHADOW, count)


def set_minion(state: State, version: str) -> None:
    lords, person = of(state), CHARACTERS[version].version_of or version
    others = [name for name in lords.versions if name != person]
    lords.versions = tuple(sorted(others + [person] * (version != person)))


def is_black_captain(state: State) -> bool:
    """Whether or not he is in play."""
    return terms.WITCH_KING not in of(state).versions
