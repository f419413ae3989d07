"""Cards off the table: hands, decks, discard and dead piles, and stacks."""

from collections.abc import Sequence
from typing import Any

from ringtable.games.tcg import events, terms
from ringtable.games.tcg.content import Thing
from ringtable.games.tcg.state import Game, Placed, Shown, State
from ringtable.games.tcg.terms import BOTTOM, DECK, HAND, STACKED, TOP
from ringtable.kit.names import Names, added, removed


def change(state: State, seat: str, **fields: Any) -> None:
    state.players[seat] = state.players[seat]._replace(**fields)


def codes(state: State, seat: str, zone: str) -> Names:
    player = state.players[seat]
    if zone == DECK:
        return added(player.deck, *[one.code for one in player.top + player.bottom])
    if zone in (TOP, BOTTOM):
        return tuple([one.code for one in getattr(player, zone)])
    found: Names = getattr(player, zone)
    return found


def things(state: State, seat: str, zone: str) -> list[Thing]:
    cards = state.setting.cards
    return [Thing(0, cards[code], seat, zone) for code in codes(state, seat, zone)]


def revealed(state: State) -> list[Thing]:
    return [Thing(0, state.setting.cards[one.code], one.owner, one.zone) for one in state.shown]


def is_there(state: State, thing: Thing) -> bool:
    if thing.zone == terms.PLAY:
        return thing.id in state.things
    if thing.zone == terms.PLAYING:
        return thing in state.playing
    if thing.zone == STACKED:
        return (thing.owner, thing.card.code) in state.stacks.get(thing.host, ())
    return thing.card.code in codes(state, thing.owner, thing.zone)


def seers(state: State, thing: Thing) -> Names:
    """Who knows this card to be where it is."""
    for one in state.shown:
        if one[:3] == (thing.owner, thing.zone, thing.card.code):
            return one.seers
    return (thing.owner,) if thing.zone == HAND else state.setting.seats


def lift(game: Game, thing: Thing) -> None:
    """Take a card out of its pile."""
    state, seat, code, zone = game.state, thing.owner, thing.card.code, thing.zone
    if zone == terms.PLAYING:
        state.playing = _without(state.playing, state.playing.index(thing))
    elif zone == STACKED:
        stack = state.stacks.pop(thing.host)
        if rest := _without(stack, stack.index((seat, code))):
            state.stacks[thing.host] = rest
        state.table = None
    else:
        if zone == DECK:
            shuffle(game, seat)
        pile = getattr(state.players[seat], zone)
        change(state, seat, **{zone: _without(pile, codes(state, seat, zone).index(code))})
    for index, one in enumerate(state.shown):
        if one[:3] == (seat, zone, code):
            state.shown = _without(state.shown, index)
            break


def _without(items: tuple[Any, ...], index: int) -> tuple[Any, ...]:
    return items[:index] + items[index + 1 :]


def put(game: Game, thing: Thing, zone: str, known_to: Names, host: int = 0) -> Thing:
    """Put a lifted card in one of its owner's piles. `DECK` shuffles it in."""
    state, seat, code = game.state, thing.owner, thing.card.code
    player = state.players[seat]
    if zone == STACKED:
        state.stacks[host], state.table = (*state.stacks.get(host, ()), (seat, code)), None
    elif zone == terms.PLAYING:
        state.playing += (Thing(0, thing.card, seat, zone),)
    elif zone == TOP:
        change(state, seat, top=(Placed(code, known_to), *player.top))
    elif zone == BOTTOM:
        change(state, seat, bottom=(*player.bottom, Placed(code, known_to)))
    elif zone in (HAND, DECK):
        change(state, seat, **{zone: added(getattr(player, zone), code)})
        if zone == DECK:
            shuffle(game, seat)
    else:
        change(state, seat, **{zone: (*getattr(player, zone), code)})
    return Thing(0, thing.card, seat, zone, host)


def shuffle(game: Game, seat: str) -> None:
    state = game.state
    if state.players[seat].top or state.players[seat].bottom:
        change(state, seat, deck=codes(state, seat, DECK), top=(), bottom=())
        state.shown = tuple([one for one in state.shown if one.owner != seat or one.zone == HAND])
        game.emit(events.SHUFFLE, seat)


def from_end(game: Game, seat: str, count: int, zone: str = TOP) -> list[Thing]:
    """Fix which cards are at one end of a deck, and return them, the outermost first."""
    state, player = game.state, game.state.players[seat]
    flip = 1 if zone == TOP else -1
    near, far = [list(pile[::flip]) for pile in (player.top, player.bottom)[::flip]]
    deck = player.deck
    while len(near) < count and (deck or far):
        if deck:
            near.append(Placed(game.pick(seat, deck), ()))
            deck = removed(deck, near[-1].code)
        else:
            near.append(far.pop(0))
    top, bottom = [tuple(pile[::flip]) for pile in (near, far)[::flip]]
    change(state, seat, deck=deck, top=top, bottom=bottom)
    return [Thing(0, state.setting.cards[one.code], seat, zone) for one in near[:count]]


def show(game: Game, shown: Sequence[Thing], viewer: str | None) -> None:
    """To one player, or to all."""
    state = game.state
    for index, thing in enumerate(shown):
        seat, code, zone = thing.owner, thing.card.code, thing.zone
        known: Names = (viewer,) if viewer else state.setting.seats
        if zone in (TOP, BOTTOM):
            pile = list(getattr(state.players[seat], zone))
            at = index if zone == TOP else len(pile) - 1 - index
            pile[at] = Placed(code, added((), *{*pile[at].seers, *known}))
            change(state, seat, **{zone: tuple(pile)})
        state.shown += (Shown(seat, zone, code, added((), *{*known, *[seat] * (zone == HAND)})),)
        if viewer:
            game.emit(events.LOOK, viewer, seat, code, zone)
        else:
            game.emit(events.REVEAL, seat, code, zone)
    if shown:
        game.secret_shown()


def may_take(state: State, seat: str) -> bool:
    """The rule of 4."""
    counted = state.phase == terms.FELLOWSHIP and seat == state.mover
    return not counted or state.taken < terms.RULE_OF_FOUR


def draw_one(game: Game, seat: str) -> bool:
    state, player = game.state, game.state.players[seat]
    if not player.deck_size:
        return False
    if player.top or not player.deck:
        zone = TOP if player.top else BOTTOM
        code = codes(state, seat, zone)[0]
        lift(game, Thing(0, state.setting.cards[code], seat, zone))
        change(state, seat, hand=added(player.hand, code))
        game.secret_shown()
    else:
        code = game.pick(seat, player.deck)
        change(state, seat, hand=added(player.hand, code), deck=removed(player.deck, code))
    game.emit(events.DRAW, seat, code)
    return True
