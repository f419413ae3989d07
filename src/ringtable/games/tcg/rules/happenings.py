"""Telling the cards what happens: required triggers first, then optional ones and responses."""

from collections.abc import Sequence

from ringtable.core.decision import Decision, Flow, ask, target
from ringtable.core.names import distinct
from ringtable.games.tcg import events, moment, stat, terms
from ringtable.games.tcg.content import Card, Happening, Thing, Things, Use
from ringtable.games.tcg.rules import deeds, points, stats, table
from ringtable.games.tcg.rules.table import Listed
from ringtable.games.tcg.state import Game, Past, State

PASS = "pass"


def remember(state: State, kind: str, thing: Thing) -> None:
    state.history += (Past(kind, thing.id, thing.card.code, thing.owner, state.serial, state.site),)


def announce(game: Game, happening: Happening, departed: Things = ()) -> Flow[bool]:
    """Return whether it still happens. `departed` cards have just left play, and hear of it."""
    state, kind, subject = game.state, happening.kind, happening.subject
    if kind in moment.REMEMBERED and subject is not None:
        remember(state, kind, subject)
    listed: Sequence[Listed] = table.current(state).reactions.get(kind, ())
    if departed:
        listed = [*listed, *[one for thing in departed for one in _reactions(thing, kind)]]
    listening = [one for one in listed if _hears(state, one, happening)]
    responses = state.setting.responses
    if listening or (kind, terms.FREE) in responses or (kind, terms.SHADOW) in responses:
        yield from _window(game, happening, listening, departed)
    return not happening.prevented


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
    return [seat for seat in _round(state) if deeds.belongs_to(state, one, seat)]


def _round(state: State) -> Sequence[str]:
    return (state.mover, *state.right_of(state.mover))


def _hears(state: State, one: Listed, happening: Happening) -> bool:
    reaction = _reaction(one)
    for seat in _users(state, one):
        if reaction.answers(state, deeds.fresh(one, seat, happening), happening):
            return True
    return False


def _window(
    game: Game, happening: Happening, listening: list[Listed], departed: Things
) -> Flow[None]:
    state, passes, turn = game.state, 0, 0
    seats = _round(state)
    while not happening.prevented and passes < len(seats):
        listening = [one for one in listening if _present(state, one, departed)]
        if happening.kind == moment.ABOUT_TO_SWEEP:
            listening = [one for one in listening if _hears(state, one, happening)]
        if listening and (due := _required(state, happening, listening)):
            one = yield from _first(state, due, happening)
            listening.remove(one)
            yield from resolve(game, one, deeds.fresh(one, _users(state, one)[0], happening))
            continue
        seat, turn = seats[turn % len(seats)], turn + 1
        passes = 0 if (yield from _offer(game, seat, happening, listening)) else passes + 1


def _present(state: State, one: Listed, departed: Things) -> bool:
    source = one.use.source
    imposed = one.number >= len(source.card.abilities)
    return not source.id or source.id in state.things or imposed or source in departed


def _required(state: State, happening: Happening, listening: list[Listed]) -> list[Listed]:
    found = []
    for one in listening:
        reaction = _reaction(one)
        if not reaction.optional and deeds.within_limit(state, one, reaction):
            use = deeds.fresh(one, _users(state, one)[0], happening, blind=True)
            found += [one] * deeds.can_pay(state, reaction.cost, use)
    return found


def _first(state: State, due: list[Listed], happening: Happening) -> Flow[Listed]:
    """The order of copies of one ability is not asked."""
    if all(one.ability == due[0].ability for one in due):
        return due[0]
    by_key = {one.key: one for one in due}
    return by_key[(yield from ask(state.mover, "order", list(by_key), happening=happening))]


def usable(
    state: State, seat: str, happening: Happening, listening: Sequence[Listed], blind: bool
) -> dict[str, Listed]:
    found = {}
    for one in listening:
        reaction = _reaction(one)
        if reaction.optional and deeds.belongs_to(state, one, seat):
            use = deeds.fresh(one, seat, happening, blind)
            if reaction.repeatable and stats.flag(state, use.source, stat.NO_ABILITIES):
                continue
            if use.source.card.kind == terms.SITE and not reaction.answers(state, use, happening):
                continue
            if deeds.can_use(state, one, reaction, use):
                found[one.key] = one
    return found


def _offer(game: Game, seat: str, happening: Happening, listening: list[Listed]) -> Flow[bool]:
    """A seat is asked if public facts say that it might answer, whatever its hand holds."""
    from ringtable.games.tcg.rules import playing

    state = game.state
    conceivable = state.setting.responses.get((happening.kind, state.side_of(seat)), ())
    conceivable = conceivable if state.players[seat].hand else ()

    def answers(card: Card, blind: bool) -> bool:
        thing = Thing(0, card, seat, terms.HAND)
        return playing.event_deed(state, thing, happening, blind=blind) is not None

    on_table = listening and usable(state, seat, happening, listening, blind=True)
    if not on_table and not any(answers(card, blind=True) for card in conceivable):
        return False

    def keys() -> list[str]:
        held = [state.setting.cards[code] for code in distinct(state.players[seat].hand)]
        plays = [f"play:{c.code}" for c in held if c in conceivable and answers(c, blind=False)]
        return [*usable(state, seat, happening, listening, blind=False), *plays, PASS]

    key = yield Decision(seat, "respond", keys, {"happening": happening})
    if key.startswith("play:"):
        thing = Thing(0, state.setting.cards[target(key)], seat, terms.HAND)
        yield from playing.play(game, thing, happening=happening)
    elif key != PASS:
        one = usable(state, seat, happening, listening, blind=False)[key]
        # A response that costs nothing could be repeated for ever.
        if not _reaction(one).repeatable or deeds.is_free(_reaction(one)):
            listening.remove(one)
        yield from resolve(game, one, deeds.fresh(one, seat, happening))
    return key != PASS


def resolve(game: Game, one: Listed, use: Use) -> Flow[None]:
    """Use an ability of a card on the table."""
    from ringtable.games.tcg.rules.upkeep import settle

    state, deed, source = game.state, one.ability, use.source
    assert isinstance(deed, points.Deed)
    game.emit(events.USE, use.player, source.card.code, source.id, one.number)
    deeds.count_use(state, one, deed)
    shown, use.onto = state.shown, table.bearer(state, source)
    goes_on = yield from deeds.pay_for(game, deed, use)
    if goes_on and use.is_action:
        begins = Happening(moment.ABILITY_BEGINS, source, use.touched, use.player, source)
        goes_on = yield from announce(game, begins)
        if not goes_on:
            deeds.count_cancellation(state, one)
    elif goes_on and isinstance(deed, points.Reaction) and deed.repeatable and source.id:
        begins = Happening(moment.RESPONSE_BEGINS, source, use.touched, use.player, source)
        goes_on = yield from announce(game, begins)
    if goes_on:
        yield from deeds.carry_out(game, deed.does, use)
    state.shown = state.shown if shown else ()
    yield from settle(game)
