"""The three Elven Rings by name, and Vilya's keeping of a die."""

from collections.abc import Sequence

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events as base_events
from ringtable.games.wotr.expansions.lords import events, terms
from ringtable.games.wotr.expansions.lords.state import of
from ringtable.games.wotr.expansions.lords.terms import ELROND, GONE, RINGS, VILYA
from ringtable.games.wotr.rules import actions, control
from ringtable.games.wotr.rules.asking import ACTING, OfDie
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import (
    CHARACTER,
    EVENT,
    FREE,
    MUSTER_ARMY,
    SERVES_AS,
    SHADOW,
    SIDES,
    WILL,
)
from ringtable.kit.names import added, removed
from ringtable.kit.questions import Nothing

ASK_WHICH_RING = ACTING.question("which-ring", Nothing, N_("Which Elven Ring do you give up?"))
ASK_VILYA = ACTING.question(
    "vilya", OfDie, N_("Hand Vilya to the Shadow to keep the {die} die that you have just used?")
)


def held(state: State, holder: str) -> list[str]:
    return [ring for ring in RINGS if of(state).rings[ring] == holder]


def hand_over(game: Game, ring: str, holder: str) -> None:
    """Outside the limit of one a turn."""
    _move(game, ring, holder)
    game.state.rings = {side: len(held(game.state, side)) for side in SIDES}


def _move(game: Game, ring: str, holder: str) -> None:
    lords = of(game.state)
    lords.rings = {**lords.rings, ring: holder}
    game.emit(events.RING_GOES, ring, holder)


def name_the_ring(game: Game, side: str) -> Flow[None]:
    """For the ordinary use, which keeps its own count."""
    ring = yield from ASK_WHICH_RING.choose(side, "elven", held(game.state, side))
    _move(game, ring, SHADOW if side == FREE else GONE)


def with_vilya(game: Game, face: str, key: str, use: Flow[None]) -> Flow[None]:
    """A use of a Free Peoples die, and then the offer to keep it."""
    state, lords = game.state, of(game.state)
    keeper = control.on_map(state, ELROND) or key == f"enter:{ELROND}"
    if not keeper or face not in SERVES_AS or key == "skip":
        yield from use
        return
    results = _spent_as(state, key) if face == WILL else [face]
    special, boxed = lords.unspent.get(FREE) == face, state.hunt_box[FREE]
    yield from use
    if lords.rings[VILYA] != FREE or not control.on_map(state, ELROND):
        return
    keys = [f"vilya:{one}" for one in results if face != WILL or _fits(game, one, key)]
    if kept := target((yield from ASK_VILYA.ask(FREE, [*keys, "decline"], die=face))):
        hand_over(game, VILYA, SHADOW)
        if state.hunt_box[FREE] > boxed:
            state.hunt_box[FREE] -= 1
        else:
            state.used_dice[FREE] = removed(state.used_dice[FREE], face)
        state.dice[FREE] = added(state.dice[FREE], kept)
        if special:
            lords.mark_unspent(FREE, kept)
        game.emit(events.DIE_BACK, FREE, kept)


def _spent_as(state: State, key: str) -> Sequence[str]:
    """The results that a Will of the West may have been turned into for a use."""
    return [one for one in (CHARACTER, MUSTER_ARMY, EVENT) if key in actions.uses(state, FREE, one)]


def _fits(game: Game, face: str, key: str) -> bool:
    """Whether what was then done needed no other result."""
    if key.startswith("card:"):
        counsel = (base_events.ABILITY, FREE, terms.GANDALF) in game.events
        return face == EVENT or not counsel
    if face != CHARACTER or not key.startswith("army:"):
        return True
    attacks = [event[5] for event in game.events if event[0] is base_events.BATTLE]
    armies = attacks or [event[4] for event in game.events if event[0] is base_events.MOVE]
    return len(armies) == 1 and bool(armies[0].leaders or armies[0].characters)
