"""How the coming skirmishes would go."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from ringtable.games.tcg import stat, terms
from ringtable.games.tcg.content import Thing
from ringtable.games.tcg.rules import archery, assignment, skirmish, stats, table
from ringtable.games.tcg.state import State

DEFEAT: Final = 100.0
WOUND: Final = 1.0


class Fighter(NamedTuple):
    id: int
    strength: float
    vitality: int
    damage: int
    ratio: int
    """The multiple of its strength that overwhelms it."""
    worth: float
    bearer: bool
    wary: bool
    defender: int = 0


def worth(state: State, thing: Thing) -> float:
    """Of a card in play, in wounds."""
    card = thing.card
    if card.kind == terms.COMPANION:
        return 2 + 0.6 * card.strength + 0.7 * card.vitality
    if card.kind == terms.MINION:
        return 0.5 + 0.12 * card.strength + 0.1 * card.vitality
    if card.kind == terms.ALLY:
        return 2.2
    fleeting = (
        0.4 if (bearer := table.bearer(state, thing)) and bearer.card.kind == terms.MINION else 1
    )
    return fleeting * (1.1 + 0.3 * card.twilight + 0.35 * abs(card.strength)) * bool(card.side)


def fighter(state: State, thing: Thing) -> Fighter:
    is_bearer = thing.id == state.players[thing.owner].ring_bearer
    return Fighter(
        thing.id,
        stats.strength(state, thing),
        stats.vitality(state, thing),
        stats.keyword(state, thing, stat.DAMAGE),
        3 if stats.flag(state, thing, stat.TRIPLE) else 2,
        DEFEAT
        if is_bearer
        else worth(state, thing) + sum([worth(state, one) for one in table.borne(state, thing)]),
        is_bearer,
        stats.flag(state, thing, stat.ONE_WOUND),
        stats.keyword(state, thing, stat.DEFENDER),
    )


def hurt(one: Fighter, wounds: int) -> float:
    """What so many wounds cost a Free Peoples character."""
    left = one.vitality - wounds
    if left <= 0:
        # The Ring would turn a Ring-bearer's wounds into burdens.
        return 3.0 * wounds + 6 if one.bearer else one.worth
    return wounds * WOUND * (1.4 if one.bearer else 1) + (0.8 if left == 1 else 0)


def loss(free: Fighter, minions: Sequence[Fighter]) -> float:
    """For the Free Peoples: below 0 if they gain."""
    theirs = sum([one.strength for one in minions])
    if not minions:
        return 0
    if free.strength > theirs:
        slain = [m for m in minions if free.strength >= 2 * theirs or m.vitality <= 1 + free.damage]
        return (
            -0.15 - sum([one.worth for one in slain]) * 0.5 - 0.02 * min(free.strength - theirs, 3)
        )
    if theirs and theirs >= free.ratio * free.strength:
        return free.worth + 0.01 * (theirs - free.strength)
    wounds = 1 if free.wary else 1 + sum([one.damage for one in minions])
    near = 0.03 * free.worth * (theirs + 2 >= free.ratio * free.strength)
    return hurt(free, wounds) + near + 0.04 * (theirs - free.strength)


def plan(free: Sequence[Fighter], minions: Sequence[Fighter]) -> tuple[float, dict[int, int]]:
    """A good defence: its loss, and by minion the character that meets it."""
    met: dict[int, list[Fighter]] = {one.id: [] for one in free}
    chosen, spare = {}, []
    for minion in sorted(minions, key=lambda one: (-one.strength, one.id)):
        idle = [one for one in free if not met[one.id]]
        idle = idle or [one for one in free if len(met[one.id]) <= one.defender]
        if not idle:
            spare.append(minion)
            continue
        best = min(idle, key=lambda one: loss(one, [*met[one.id], minion]) + 0.02 * one.strength)
        met[best.id], chosen[minion.id] = [*met[best.id], minion], best.id
    for minion in spare if free else ():
        worst = max(
            free, key=lambda one: loss(one, [*met[one.id], minion]) - loss(one, met[one.id])
        )
        met[worst.id].append(minion)
    return sum([loss(one, met[one.id]) for one in free]), chosen


def unassigned(state: State, side: str) -> list[Fighter]:
    own = [one for one in table.current(state).characters if one.card.side == side]
    return [fighter(state, one) for one in own if assignment.is_idle(state, one)]


def coming_loss(state: State) -> float:
    """What the Free Peoples stand to lose in the rest of this site's fighting."""
    minions, phase = table.of_kind(state, terms.MINION), state.phase
    if not minions or phase not in terms.PHASES[1:-1]:
        return 0
    total = 0.0
    for character in state.assignments:
        free, foes = skirmish.sides(state, character)
        if free and not (state.cancelled and character == state.skirmish):
            # There will be another chance to act on a skirmish that has not begun.
            weight = 1 if character == state.skirmish or not state.skirmish else 0
            total += weight * loss(fighter(state, free[0]), [fighter(state, one) for one in foes])
    if phase != terms.SKIRMISH:
        total += plan(unassigned(state, terms.FREE), unassigned(state, terms.SHADOW))[0]
    if phase in terms.PHASES[1:4] and not stats.flag(state, None, stat.SKIP_ARCHERY):
        total += WOUND * archery.total(state, terms.SHADOW) - 0.5 * archery.total(state, terms.FREE)
    if state.fierce is None:
        total += sum(
            [
                0.12 * stats.strength(state, m)
                for m in minions
                if stats.keyword(state, m, stat.FIERCE)
            ]
        )
    return total
