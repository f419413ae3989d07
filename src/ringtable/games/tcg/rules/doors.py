"""The one way for a card to enter play, leave it or change piles, with all that follows."""

from ringtable.core.decision import Flow
from ringtable.games.tcg import events, moment, terms
from ringtable.games.tcg.content import Card, Happening, Thing, Things, Use
from ringtable.games.tcg.rules import piles, stats, table
from ringtable.games.tcg.rules.responses import announce, remember
from ringtable.games.tcg.state import Game, State
from ringtable.games.tcg.terms import BOTTOM, DECK, DISCARD, HAND, PLAY, TOP

_HIDDEN = (HAND, DECK, TOP, BOTTOM)


def enter(state: State, card: Card, owner: str, host: int = 0) -> Thing:
    thing = state.things[state.next_id] = Thing(state.next_id, card, owner)
    state.next_id, state.table = state.next_id + 1, None
    if host:
        state.bearers[thing.id] = host
    return thing


def attach(game: Game, thing: Thing, host: int) -> None:
    """With no `host`, it goes to its owner's support area."""
    state = game.state
    state.bearers.pop(thing.id, None)
    if host:
        state.bearers[thing.id] = host
    state.table = None
    game.emit(events.TRANSFER, thing.card.code, thing.id, host)


def unassign(state: State, thing: Thing) -> None:
    """A skirmish that has not begun is off. One under way is lost by the last of a side to go."""
    gone, undecided = thing.id, state.skirmish and not (state.closing or state.cancelled)
    if undecided and (gone == state.skirmish or state.assignments.get(state.skirmish) == (gone,)):
        remember(state, moment.LOSES, thing)
    for character, minions in list(state.assignments.items()):
        left = tuple([minion for minion in minions if minion != gone])
        if character == state.skirmish or (left and character != gone):
            state.assignments[character] = left
        else:
            del state.assignments[character]


def strip(game: Game, host: Thing) -> None:
    """Discard all that is borne by a card or stacked on it. The Ring waits for a new bearer."""
    for thing in list(table.borne(game.state, host)):
        if thing.card.kind == terms.RING:
            del game.state.bearers[thing.id]
        else:
            relocate(game, thing, DISCARD)
    for thing in table.stacked(game.state, [host]):
        relocate(game, thing, DISCARD)


def remove(game: Game, thing: Thing) -> None:
    state = game.state
    strip(game, thing)
    del state.things[thing.id]
    for marks in (state.wounds, state.tokens, state.bearers):
        marks.pop(thing.id, None)
    unassign(state, thing)
    state.lasting = tuple([one for one in state.lasting if one.thing != thing.id])
    state.table = None


def relocate(game: Game, thing: Thing, zone: str, host: int = 0) -> Thing:
    """Move a card to one of its owner's piles, with no chance to respond."""
    state, code = game.state, thing.card.code
    everyone = state.setting.seats
    known_to = piles.seers(state, thing) if zone in _HIDDEN else everyone
    if thing.zone == PLAY:
        remove(game, thing)
    else:
        piles.lift(game, thing)
    if len(known_to) == len(everyone) and (thing.zone != HAND or known_to == everyone):
        game.emit(events.SHIFT, thing.owner, code, thing.id, thing.zone, zone, host)
        if thing.zone in _HIDDEN:
            game.secret_shown()
    else:
        seen = code if thing.owner in known_to or zone == HAND else None
        game.emit(events.SHIFT_UNSEEN, thing.owner, seen, thing.zone, zone)
    return piles.put(game, thing, zone, known_to, host)


def withdraw(game: Game, thing: Thing, zone: str, host: int = 0) -> Flow[Thing]:
    """The same, but what it bore is discarded in a way that cards can answer."""
    borne = table.borne(game.state, thing)
    moved = relocate(game, thing, zone, host)
    yield from announce_departures(game, borne)
    return moved


def _is_chosen(thing: Thing, use: Use) -> bool:
    """Its owner gives up a card of his hand or deck that he could have kept."""
    return use.willing and thing.owner == use.player and thing.zone in _HIDDEN


def can_discard(state: State, thing: Thing, use: Use) -> bool:
    if not piles.is_there(state, thing) or not thing.card.side or thing.zone == DISCARD:
        return False
    if thing.id and thing.id == state.players[thing.owner].ring_bearer:
        return False
    forced_by = None if _is_chosen(thing, use) else use.source
    return not stats.banned(state, "discard", thing, forced_by, use.player)


def discard(game: Game, thing: Thing, use: Use) -> Flow[Thing]:
    [gone] = yield from discard_all(game, [thing], use)
    return gone


def discard_all(game: Game, things: Things, use: Use) -> Flow[list[Thing]]:
    """They go at one instant. Return each as it then is."""
    state, doomed = game.state, []
    for thing in things:
        about = Happening(moment.ABOUT_TO_DISCARD, thing, (), use.player, use.source)
        about.by_action = use.is_action
        if thing.zone != PLAY or (thing.id in state.things and (yield from announce(game, about))):
            doomed.append(thing)
    borne = [one for thing in doomed for one in table.borne(state, thing)]
    gone = [(one, relocate(game, one, DISCARD)) for one in doomed if piles.is_there(state, one)]
    for was, now in gone:
        if was.zone == PLAY or (was.zone == HAND and not _is_chosen(was, use)):
            kind = moment.DISCARDED if was.zone == PLAY else moment.DISCARDED_FROM_HAND
            done = Happening(kind, now, (), use.player, use.source, by_action=use.is_action)
            yield from announce(game, done)
    yield from announce_departures(game, borne)
    moved = dict(gone)
    return [moved.get(thing, thing) for thing in things]


def announce_departures(game: Game, borne: Things) -> Flow[None]:
    """Tell of the cards that were discarded because their bearer left play."""
    for thing in borne:
        gone = Thing(0, thing.card, thing.owner, DISCARD)
        yield from announce(game, Happening(moment.DISCARDED, gone))


def _taken(game: Game, seat: str, source: Thing) -> Flow[bool]:
    game.state.taken += seat == game.state.mover
    return announce(game, Happening(moment.TAKEN, None, (), seat, source))


def take(game: Game, thing: Thing, use: Use) -> Flow[Thing]:
    held = yield from withdraw(game, thing, HAND)
    yield from _taken(game, thing.owner, use.source)
    return held


def draw(game: Game, use: Use, count: int) -> Flow[int]:
    for drawn in range(count):
        if not piles.may_take(game.state, use.player) or not piles.draw_one(game, use.player):
            return drawn
        yield from _taken(game, use.player, use.source)
    return count


def change_twilight(game: Game, change: int) -> None:
    state = game.state
    change = max(change, -state.twilight)
    if change:
        state.twilight += change
        game.emit(events.TWILIGHT, change, state.twilight)


def change_tokens(game: Game, thing: Thing, change: int) -> None:
    tokens = game.state.tokens
    before = tokens.pop(thing.id, 0)
    if (after := max(before + change, 0)) > 0:
        tokens[thing.id] = after
    if after != before:
        game.emit(events.TOKENS, thing.card.code, thing.id, after - before)
