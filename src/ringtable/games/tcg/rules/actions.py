"""One chance to act in a phase."""

from typing import Final, TypedDict

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.tcg import stat, terms
from ringtable.games.tcg.content import Thing
from ringtable.games.tcg.rules import (
    doors,
    harm,
    playing,
    points,
    resolution,
    responses,
    stats,
    table,
    upkeep,
)
from ringtable.games.tcg.rules.asking import ACTING
from ringtable.games.tcg.rules.playing import ASK_BEARER
from ringtable.games.tcg.rules.responses import PASS
from ringtable.games.tcg.rules.table import Listed
from ringtable.games.tcg.state import Game, State
from ringtable.games.tcg.terms import ALLY, EVENT, FELLOWSHIP, FREE, HAND, SHADOW
from ringtable.kit.names import distinct

SOLO_PHASES = (FELLOWSHIP, SHADOW)


class InPhase(TypedDict):
    phase: str


ASK_ACTION: Final = ACTING.question("action", InPhase, N_("Take an action ({phase}), or pass."))


def abilities(state: State, seat: str, blind: bool = False) -> dict[str, Listed]:
    found = {}
    for one in table.current(state).actions.get(state.phase, ()):
        action, source = one.ability, one.use.source
        assert isinstance(action, points.PhaseAction)
        if not resolution.belongs_to(state, one, seat):
            continue
        if stats.flag(state, source, stat.NO_PHASE_ABILITIES) or stats.flag(
            state, source, stat.NO_ABILITIES
        ):
            continue
        if stats.banned(state, "use", source, None, seat):
            continue
        if resolution.can_use(state, one, action, resolution.fresh(one, seat, blind=blind)):
            found[one.key] = one
    return found


def _namesake(state: State, thing: Thing) -> Thing | None:
    """The character that a spare copy from hand would heal."""
    card = thing.card
    for other in table.current(state).characters if card.unique and card.side == FREE else ():
        if other.card.title == card.title and card.kind in terms.CHARACTERS:
            return other if other.id in state.wounds else None
    return None


def _whereabouts(state: State, character: Thing) -> set[str]:
    return (
        {*character.card.home}
        if character.card.kind == ALLY
        else {f"{state.setting.block}-{state.site}"}
    )


def receivers(state: State, item: Thing) -> list[Thing]:
    holder = table.bearer(state, item)
    if holder is None or item.card.kind not in terms.ITEMS or item.card.side != FREE:
        return []
    there = _whereabouts(state, holder)
    others = [one for one in playing.bearers(state, item) if one.id != holder.id]
    return [one for one in others if not there.isdisjoint(_whereabouts(state, one))]


def keys(state: State, seat: str) -> list[str]:
    phase, side, found = state.phase, state.side_of(seat), []
    for code in distinct(state.players[seat].hand):
        card = state.setting.cards[code]
        if card.side == side and (
            phase in card.timing if card.kind == EVENT else phase in SOLO_PHASES
        ):
            thing = Thing(0, card, seat, HAND)
            if playing.can_play(state, thing):
                found.append(f"play:{code}")
            elif phase == FELLOWSHIP and _namesake(state, thing):
                found.append(f"heal:{code}")
    found += abilities(state, seat)
    if phase == FELLOWSHIP:
        items = [one for one in table.current(state).active if one.id in state.bearers]
        found += [f"transfer:{item.id}" for item in items if receivers(state, item)]
    return [*found, PASS]


def take_turn(game: Game) -> Flow[None]:
    state, seat = game.state, game.state.actor
    key = PASS
    if state.players[seat].hand or state.phase == FELLOWSHIP or abilities(state, seat, blind=True):
        key = yield ASK_ACTION.secretly(seat, lambda: keys(state, seat), phase=state.phase)
    if key != PASS:
        yield from perform(game, seat, key)
    state.passes = state.passes + 1 if key == PASS else 0
    if state.phase in SOLO_PHASES:
        state.closing = state.closing or key == PASS
    elif state.passes >= len(state.order):
        state.closing = True
    elif not state.again:
        state.actor = state.right_of(seat)[0]
    state.again = False


def perform(game: Game, seat: str, key: str) -> Flow[None]:
    state, (verb, _, name) = game.state, key.partition(":")
    if verb == "use":
        one = abilities(state, seat)[key]
        yield from responses.resolve(game, one, resolution.fresh(one, seat))
    elif verb == "transfer":
        item = state.things[int(name)]
        places = [f"card:{one.id}" for one in receivers(state, item)]
        host = int(target((yield from ASK_BEARER.ask(seat, places, card=item.card))))
        doors.change_twilight(game, item.card.twilight)
        doors.attach(game, item, host)
        yield from upkeep.settle(game)
    else:
        thing = Thing(0, state.setting.cards[name], seat, HAND)
        if verb == "play":
            yield from playing.play(game, thing)
        elif patient := _namesake(state, thing):
            doors.relocate(game, thing, terms.DISCARD)
            yield from harm.heal(game, patient, seat)
