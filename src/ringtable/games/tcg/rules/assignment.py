"""Assigning minions to skirmishes."""

from collections.abc import Sequence

from ringtable.core.decision import Flow, ask, target
from ringtable.games.tcg import events, moment, stat, terms
from ringtable.games.tcg.content import Happening, Thing
from ringtable.games.tcg.rules import doors, stats, table, upkeep
from ringtable.games.tcg.rules.happenings import announce
from ringtable.games.tcg.state import Game, State


def is_assigned(state: State, thing: Thing) -> bool:
    return thing.id in state.assignments or any(thing.id in m for m in state.assignments.values())


def may_fight(state: State, thing: Thing) -> bool:
    if thing.id not in state.things or stats.flag(state, thing, stat.UNASSIGNABLE):
        return False
    if thing.card.kind == terms.MINION:
        return state.fierce is None or thing.id in state.fierce or state.phase == terms.SKIRMISH
    return thing.card.kind in terms.CHARACTERS and stats.takes_part(state, thing, skirmish=True)


def may_meet(state: State, character: Thing, minion: Thing, seat: str) -> bool:
    """`seat` would assign them."""
    kinds = ("meet", "defend") if seat == state.mover else ("meet",)
    return not any(stats.banned(state, kind, minion, character) for kind in kinds)


def is_idle(state: State, thing: Thing) -> bool:
    return not is_assigned(state, thing) and may_fight(state, thing)


def pair(game: Game, character: Thing, minion: Thing) -> None:
    assignments = game.state.assignments
    assignments[character.id] = (*assignments.get(character.id, ()), minion.id)
    game.emit(events.ASSIGN, character.card.code, character.id, minion.card.code, minion.id)


def proclaim(game: Game, seat: str, pairs: Sequence[tuple[Thing, Thing]]) -> Flow[None]:
    """The consequences of assignments, which wait until a player has made all of his."""
    state = game.state
    for _, minion in pairs if seat == state.mover else ():
        if ambush := stats.keyword(state, minion, stat.AMBUSH):
            about = {"card": minion.card, "count": ambush}
            if (yield from ask(minion.owner, "ambush", ("accept", "decline"), **about)) == "accept":
                doors.change_twilight(game, ambush)
    met: dict[Thing, list[Thing]] = {}
    for character, minion in pairs:
        met.setdefault(character, []).append(minion)
        met[minion] = [character]
    for thing, others in met.items():
        yield from announce(game, Happening(moment.ASSIGNED, thing, others, seat))
    yield from upkeep.settle(game)


def _room(state: State, character: Thing, seat: str) -> bool:
    count = len(state.assignments.get(character.id, ()))
    if count and stats.banned(state, "gang-up", character, None):
        return False
    return seat != state.mover or count <= stats.keyword(state, character, stat.DEFENDER)


def pairings(state: State, seat: str) -> list[str]:
    minions = [one for one in table.of_kind(state, terms.MINION) if is_idle(state, one)]
    minions = [one for one in minions if seat in (state.mover, one.owner)]
    free = [
        one for one in table.current(state).characters if minions and one.card.side == terms.FREE
    ]
    return [
        f"assign:{minion.id}.{character.id}"
        for character in free
        if may_fight(state, character) and _room(state, character, seat)
        for minion in minions
        if may_meet(state, character, minion, seat)
    ]


def assign_all(game: Game) -> Flow[None]:
    state = game.state
    for seat in (state.mover, *state.right_of(state.mover)):
        pairs, kind = [], "defend" if seat == state.mover else "assign"
        while (key := (yield from ask(seat, kind, [*pairings(state, seat), "done"]))) != "done":
            minion, character = [state.things[int(part)] for part in target(key).split(".")]
            pair(game, character, minion)
            pairs.append((character, minion))
        yield from proclaim(game, seat, pairs)
