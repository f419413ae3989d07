"""Assigning minions to skirmishes."""

from collections.abc import Sequence
from typing import Final, TypedDict

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.tcg import events, moment, stat, terms
from ringtable.games.tcg.content import Card, Happening, Thing
from ringtable.games.tcg.rules import doors, stats, table, upkeep
from ringtable.games.tcg.rules.asking import FIGHTING
from ringtable.games.tcg.rules.responses import announce, answer, at_once, do_required
from ringtable.games.tcg.state import Game, State
from ringtable.kit.questions import Nothing, Question


class Ambush(TypedDict):
    card: Card
    count: int


ASK_DEFEND: Final = FIGHTING.question(
    "defend",
    Nothing,
    N_("Assign your characters to the minions. The Shadow assigns any that you leave."),
)
ASK_ASSIGN: Final = FIGHTING.question("assign", Nothing, N_("Assign your remaining minions."))
ASK_AMBUSH: Final = FIGHTING.question(
    "ambush", Ambush, N_("{card} lies in ambush. Add {count} twilight?")
)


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


def announce_pairs(game: Game, seat: str, pairs: Sequence[tuple[Thing, Thing]]) -> Flow[None]:
    """The consequences of assignments, which wait until a player has made all of his."""
    state = game.state
    met: dict[Thing, list[Thing]] = {}
    for character, minion in pairs:
        met.setdefault(character, []).append(minion)
        met[minion] = [character]
    cases = at_once(state, [Happening(moment.ASSIGNED, one, met[one], seat) for one in met])
    yield from do_required(game, cases)
    for _, minion in pairs if seat == state.mover else ():
        yield from _ambush(game, minion)
    yield from answer(game, cases)
    yield from upkeep.settle(game)


def _ambush(game: Game, minion: Thing) -> Flow[None]:
    """Each ambush that it has is taken or left by itself."""
    gained = [count for _, count in stats.parts(game.state, minion, stat.AMBUSH)]
    for count in filter(None, [minion.card.keywords.get(stat.AMBUSH, 0), *gained]):
        if (yield from ASK_AMBUSH.agrees(minion.owner, card=minion.card, count=count)):
            adding = Happening(moment.ABOUT_TO_ADD_TWILIGHT, None, (), minion.owner, minion)
            if (yield from announce(game, adding)):
                doors.change_twilight(game, count)


def _room(state: State, character: Thing, seat: str) -> bool:
    count = len(state.assignments.get(character.id, ()))
    if count and stats.banned(state, "gang-up", character, None):
        return False
    return seat != state.mover or count <= stats.keyword(state, character, stat.DEFENDER)


def _idle_minions(state: State) -> list[Thing]:
    return [one for one in table.of_kind(state, terms.MINION) if is_idle(state, one)]


def _pairings(state: State, seat: str, among: Sequence[Thing]) -> list[str]:
    minions = [one for one in among if seat in (state.mover, one.owner) and is_idle(state, one)]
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
    """The Shadow assigns only the minions that the Free Peoples player has left over."""
    state = game.state
    pairs = yield from _pick_pairs(game, state.mover, ASK_DEFEND, _idle_minions(state))
    left_over = _idle_minions(state)
    yield from announce_pairs(game, state.mover, pairs)
    for seat in state.right_of(state.mover):
        yield from announce_pairs(
            game, seat, (yield from _pick_pairs(game, seat, ASK_ASSIGN, left_over))
        )
    _keep_allies_in(state)


def _pick_pairs(
    game: Game, seat: str, question: Question[..., Nothing], among: Sequence[Thing]
) -> Flow[list[tuple[Thing, Thing]]]:
    state, pairs = game.state, []
    while (
        key := (yield from question.ask(seat, [*_pairings(state, seat, among), "done"]))
    ) != "done":
        minion, character = [state.things[int(part)] for part in target(key).split(".")]
        pair(game, character, minion)
        pairs.append((character, minion))
    return pairs


def _keep_allies_in(state: State) -> None:
    """An ally who could be assigned to a normal skirmish can be to a fierce one."""
    allies = [one.id for one in table.of_kind(state, terms.ALLY)]
    state.lasting = tuple(
        [
            one._replace(until=terms.REGROUP)
            if one.stat == stat.SKIRMISHES and one.thing in allies
            else one
            for one in state.lasting
        ]
    )
