"""Action dice and the Elven Rings (chapter IV)."""

from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.wotr import data, events
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.figures import PERSONS
from ringtable.games.wotr.rules import control
from ringtable.games.wotr.rules.asking import ACTING, HUNTING, OfDie
from ringtable.games.wotr.state import Game, Roll, State
from ringtable.games.wotr.terms import ARMY, EYE, FREE, MUST_HUNT, SERVES_AS, SHADOW, SIDES, WILL
from ringtable.kit.names import added, removed
from ringtable.kit.questions import Nothing

FACES: Final[dict[str, tuple[str, ...]]] = {
    row["side"]: tuple(row["faces"]) for row in data.read("pieces")["action_dice"]
}
_AT_START: Final[dict[str, int]] = {
    row["side"]: row["start"] for row in data.read("pieces")["action_dice"]
}
_BRING_A_DIE: Final = {
    side: [c.id for c in PERSONS if c.extra_die and c.side == side] for side in SIDES
}
ASK_ALLOCATE = HUNTING.question(
    "allocate", Nothing, N_("How many dice do you set aside for the Hunt?")
)
ASK_RING_DIE = ACTING.question("ring-die", Nothing, N_("Which die does the Elven Ring change?"))
ASK_RING_FACE = ACTING.question("ring-face", OfDie, N_("Turn the {die} die to which result?"))


def results(content: Content, side: str) -> tuple[str, ...]:
    """All that a state may hold. Other programs' made-up positions give any die an Army."""
    return (*FACES[side], ARMY, *content.special_results.get(side, ()))


def pool_size(state: State, side: str) -> int:
    """How many dice the side takes at the start of a turn."""
    return _AT_START[side] + sum([control.on_map(state, who) for who in _BRING_A_DIE[side]])


def unused_faces(state: State, side: str) -> list[str]:
    """Of the Action dice alone."""
    return [face for face in dict.fromkeys(state.dice[side]) if face in SERVES_AS]


def ordinary(state: State, side: str) -> list[str]:
    """The unused dice that are of the side's own pool."""
    faces = state.dice[side]
    for expansion in state.expansions.values():
        for face in expansion.fixed_dice(side):
            faces = removed(faces, face)
    return [face for face in faces if face in SERVES_AS]


def changeable(state: State, side: str) -> list[str]:
    """The results that an Elven Ring can change."""
    return list(dict.fromkeys(ordinary(state, side)))


def allocate_and_roll(game: Game) -> Flow[None]:
    """Until now the Hunt Box has kept a Free Peoples die of the last turn, to set the minimum."""
    state = game.state
    least = 1 if state.hunt_box[FREE] else 0
    most = max(len(state.fellowship.companions), 1)
    counts = [str(count) for count in range(least, most + 1)]
    allocated = int((yield from ASK_ALLOCATE.choose(SHADOW, "hunt", counts)))
    state.hunt_box = {FREE: 0, SHADOW: allocated}
    if least:
        state.spent = added(state.spent, MUST_HUNT)
    game.emit(events.ALLOCATE, allocated)
    roll = Roll({}, 0)
    for side in SIDES:
        count = roll.counts[side] = pool_size(state, side) - state.hunt_box[side]
        faces = tuple(sorted(game.roll(f"{side}-dice", count, FACES[side])))
        state.dice[side] = tuple([face for face in faces if face != EYE])
        state.hunt_box[side] += faces.count(EYE)
        roll.eyes += faces.count(EYE)
        game.emit(events.ROLL_ACTIONS, side, faces)
        for expansion in state.expansions.values():
            roll.counts[side] += expansion.after_roll(game, side)
    for expansion in state.expansions.values():
        yield from expansion.after_rolls(game, roll)
    for expansion in state.expansions.values():
        yield from expansion.reroll(game, roll)
    for expansion in state.expansions.values():
        yield from expansion.before_actions(game, roll)


def spend(state: State, side: str, face: str) -> None:
    state.dice[side] = removed(state.dice[side], face)
    state.used_dice[side] += (face,)
    for expansion in state.expansions.values():
        expansion.after_die(side, face, None)


def send_last_to_hunt_box(state: State, side: str) -> None:
    state.used_dice[side] = state.used_dice[side][:-1]
    state.hunt_box[side] += 1


def change(game: Game, side: str, face: str, to: str) -> None:
    """By a card, which may change any Action die."""
    turn_over(game, side, face, to)
    for expansion in game.state.expansions.values():
        expansion.after_die(side, face, to)


def turn_over(game: Game, side: str, face: str, to: str) -> None:
    state = game.state
    if face == EYE:
        state.hunt_box[side] -= 1
    else:
        state.dice[side] = removed(state.dice[side], face)
    if to == EYE:
        state.hunt_box[side] += 1
    else:
        state.dice[side] = added(state.dice[side], to)
    game.emit(events.CHANGE_DIE, side, face, to)


def has_ring(state: State, side: str) -> bool:
    return state.rings[side] > 0 and side not in state.spent


def give_up_ring(game: Game, side: str) -> Flow[None]:
    state = game.state
    for expansion in state.expansions.values():
        yield from expansion.spend_ring(game, side)
    state.rings[side] -= 1
    if side == FREE:
        state.rings[SHADOW] += 1
    state.spent = added(state.spent, side)
    game.emit(events.ELVEN_RING, side)


def use_ring(game: Game, side: str) -> Flow[None]:
    face = yield from ASK_RING_DIE.choose(side, "die", changeable(game.state, side))
    others = [other for other in dict.fromkeys(FACES[side]) if other not in (face, WILL)]
    to = yield from ASK_RING_FACE.choose(side, "face", others, die=face)
    yield from give_up_ring(game, side)
    turn_over(game, side, face, to)
