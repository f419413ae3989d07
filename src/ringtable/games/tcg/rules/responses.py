"""Telling the cards what happens: required triggers first, then optional ones and responses."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple, TypedDict

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.tcg import events, moment, stat, terms
from ringtable.games.tcg.content import Card, Happening, Thing, Things, Use
from ringtable.games.tcg.rules import piles, points, resolution, stats, table
from ringtable.games.tcg.rules.asking import ACTING
from ringtable.games.tcg.rules.table import Listed
from ringtable.games.tcg.state import Game, Past, State
from ringtable.kit.names import distinct

PASS = "pass"


class Answering(TypedDict):
    happening: Happening


ASK_RESPOND: Final = ACTING.question("respond", Answering, N_("{happening} Do you respond?"))
ASK_ORDER: Final = ACTING.question("order", Answering, N_("{happening} Which card acts first?"))


class Responder(NamedTuple):
    """The rules that a response sets off. They announce happenings too, so they import these."""

    event_ability: Callable[..., points.Usable | None]
    play: Callable[..., Flow[object]]
    settle: Callable[[Game], Flow[None]]


def remember(state: State, kind: str, thing: Thing) -> None:
    state.history += (Past(kind, thing.id, thing.card.code, thing.owner, state.serial, state.site),)


class Case(NamedTuple):
    """A happening that may be answered, and the abilities that have yet to."""

    happening: Happening
    listening: list[Listed]
    departed: Things


def announce(game: Game, happening: Happening, departed: Things = ()) -> Flow[bool]:
    """Return whether it still happens. `departed` cards have just left play, and hear of it."""
    if case := _open(game.state, happening, departed):
        yield from answer(game, [case])
    return not happening.prevented


def at_once(state: State, happenings: Sequence[Happening]) -> list[Case]:
    """Happenings of one instant, to be answered together."""
    return [case for happening in happenings if (case := _open(state, happening, ()))]


def _open(state: State, happening: Happening, departed: Things) -> Case | None:
    kind, subject = happening.kind, happening.subject
    if kind in moment.REMEMBERED and subject is not None:
        remember(state, kind, subject)
    listed: Sequence[Listed] = table.current(state).reactions.get(kind, ())
    if departed:
        listed = [*listed, *[one for thing in departed for one in _reactions(thing, kind)]]
    listening = [one for one in listed if _hears(state, one, happening)]
    responses = state.setting.responses
    if listening or (kind, terms.FREE) in responses or (kind, terms.SHADOW) in responses:
        return Case(happening, listening, departed)
    return None


def _reactions(thing: Thing, kind: str) -> list[Listed]:
    return [
        Listed(Use(thing, thing.owner, thing.owner), ability, number)
        for number, ability in enumerate(thing.card.abilities)
        if isinstance(ability, points.Reaction) and kind in ability.moments
    ]


def _reaction(one: Listed) -> points.Reaction:
    assert isinstance(one.ability, points.Reaction)
    return one.ability


def _users(state: State, one: Listed) -> Sequence[str]:
    if one.use.source.card.kind != terms.SITE:
        return (one.use.controller,)
    return [seat for seat in _round(state) if resolution.belongs_to(state, one, seat)]


def _round(state: State) -> Sequence[str]:
    return (state.mover, *state.right_of(state.mover))


def _hears(state: State, one: Listed, happening: Happening) -> bool:
    reaction = _reaction(one)
    for seat in _users(state, one):
        if reaction.answers(state, resolution.fresh(one, seat, happening), happening):
            return True
    return False


def answer(game: Game, cases: Sequence[Case]) -> Flow[None]:
    """In his turn, a player may answer any one of the cases."""
    seats, passes, turn = _round(game.state), 0, 0
    while passes < len(seats) and (yield from do_required(game, cases)):
        seat, turn, passes = seats[turn % len(seats)], turn + 1, passes + 1
        for happening, listening, _ in cases:
            if not happening.prevented and (yield from _offer(game, seat, happening, listening)):
                passes = 0
                break


def do_required(game: Game, cases: Sequence[Case]) -> Flow[bool]:
    """Return whether anything is left to answer."""
    state = game.state
    while live := [case for case in cases if not case.happening.prevented]:
        due = [(case, one) for case in live if case.listening for one in _required(state, case)]
        if not due:
            return True
        case, one = yield from _first(state, due)
        case.listening.remove(one)
        yield from resolve(game, one, resolution.fresh(one, _users(state, one)[0], case.happening))
    return False


def _present(state: State, one: Listed, departed: Things) -> bool:
    source = one.use.source
    imposed = one.number >= len(source.card.abilities)
    return not source.id or source.id in state.things or imposed or source in departed


def _required(state: State, case: Case) -> list[Listed]:
    """It also strikes off those that can no longer answer."""
    happening, listening, departed = case
    listening[:] = [one for one in listening if _present(state, one, departed)]
    if happening.kind == moment.ABOUT_TO_SWEEP:
        listening[:] = [one for one in listening if _hears(state, one, happening)]
    found = []
    for one in listening:
        reaction = _reaction(one)
        if not reaction.optional and resolution.within_limit(state, one, reaction):
            use = resolution.fresh(one, _users(state, one)[0], happening, blind=True)
            found += [one] * resolution.can_pay(state, reaction.cost, use)
    return found


def _first(state: State, due: list[tuple[Case, Listed]]) -> Flow[tuple[Case, Listed]]:
    """The order of copies of one ability is not asked."""
    case, first = due[0]
    if all(one.ability == first.ability for _, one in due):
        return due[0]
    keys = [one.key for _, one in due]
    key = yield from ASK_ORDER.ask(state.mover, list(dict.fromkeys(keys)), happening=case.happening)
    return due[keys.index(key)]


def usable(
    state: State, seat: str, happening: Happening, listening: Sequence[Listed], blind: bool
) -> dict[str, Listed]:
    found = {}
    for one in listening:
        reaction = _reaction(one)
        if reaction.optional and resolution.belongs_to(state, one, seat):
            use = resolution.fresh(one, seat, happening, blind)
            if reaction.repeatable and stats.flag(state, use.source, stat.NO_ABILITIES):
                continue
            if use.source.card.kind == terms.SITE and not reaction.answers(state, use, happening):
                continue
            if resolution.can_use(state, one, reaction, use):
                found[one.key] = one
    return found


def _offer(game: Game, seat: str, happening: Happening, listening: list[Listed]) -> Flow[bool]:
    """A seat is asked if public facts say that it might answer, whatever its hand holds."""
    state = game.state
    conceivable = state.setting.responses.get((happening.kind, state.side_of(seat)), ())
    conceivable = conceivable if state.players[seat].hand else ()
    if happening.kind == moment.REVEALED and happening.subject not in piles.revealed(state):
        conceivable = ()

    def answers(card: Card, blind: bool) -> bool:
        thing = Thing(0, card, seat, terms.HAND)
        return (
            state.setting.responder.event_ability(state, thing, happening, blind=blind) is not None
        )

    on_table = listening and usable(state, seat, happening, listening, blind=True)
    if not on_table and not any(answers(card, blind=True) for card in conceivable):
        return False

    def keys() -> list[str]:
        held = [state.setting.cards[code] for code in distinct(state.players[seat].hand)]
        plays = [f"play:{c.code}" for c in held if c in conceivable and answers(c, blind=False)]
        return [*usable(state, seat, happening, listening, blind=False), *plays, PASS]

    key = yield ASK_RESPOND.secretly(seat, keys, happening=happening)
    if key.startswith("play:"):
        thing = Thing(0, state.setting.cards[target(key)], seat, terms.HAND)
        yield from state.setting.responder.play(game, thing, happening=happening)
    elif key != PASS:
        one = usable(state, seat, happening, listening, blind=False)[key]
        # A response that costs nothing could be repeated for ever.
        if not _reaction(one).repeatable or resolution.is_free(_reaction(one)):
            listening.remove(one)
        yield from resolve(game, one, resolution.fresh(one, seat, happening))
    return key != PASS


def resolve(game: Game, one: Listed, use: Use) -> Flow[None]:
    """Use an ability of a card on the table."""
    state, rule, source = game.state, one.ability, use.source
    assert isinstance(rule, points.Usable)
    game.emit(events.USE, use.player, source.card.code, source.id, one.number)
    resolution.count_use(state, one, rule)
    shown, use.onto = state.shown, table.bearer(state, source)
    goes_on = yield from resolution.pay_for(game, rule, use)
    if goes_on and use.is_action:
        begins = Happening(moment.ABILITY_BEGINS, source, (), use.player, source)
        goes_on = yield from announce(game, begins)
        if not goes_on:
            resolution.count_cancellation(state, one)
    elif goes_on and isinstance(rule, points.Reaction) and rule.repeatable and source.id:
        begins = Happening(moment.RESPONSE_BEGINS, source, (), use.player, source)
        goes_on = yield from announce(game, begins)
    if goes_on:
        yield from resolution.carry_out(game, rule.does, use)
    state.shown = state.shown if shown else ()
    yield from state.setting.responder.settle(game)
