"""Wounds, exertion, healing, death and burdens."""

from ringtable.core.decision import Flow
from ringtable.games.tcg import events, moment, stat, terms
from ringtable.games.tcg.content import Happening, Thing, Things
from ringtable.games.tcg.rules import doors, ending, piles, stats, table
from ringtable.games.tcg.rules.responses import announce
from ringtable.games.tcg.state import Game, State


def _lives(state: State, thing: Thing) -> bool:
    return thing.id in state.things and thing.card.kind in terms.CHARACTERS


def can_wound(state: State, thing: Thing) -> bool:
    if not _lives(state, thing) or stats.flag(state, thing, stat.NO_WOUNDS):
        return False
    if state.phase == terms.SKIRMISH and stats.flag(state, thing, stat.ONE_WOUND):
        now = (moment.WOUNDED, thing.id, state.serial)
        return not any((past.kind, past.thing, past.phase) == now for past in state.history)
    return True


def wound(game: Game, thing: Thing, player: str = "", source: Thing | None = None) -> Flow[bool]:
    """Return whether it took the wound."""
    state = game.state
    if not can_wound(state, thing):
        return False
    if stats.flag(state, thing, stat.WOUNDS_PREVENTED):
        shield, _ = stats.parts(state, thing, stat.WOUNDS_PREVENTED)[0]
        game.emit(events.PREVENT, shield.code, moment.ABOUT_TO_WOUND)
        return False
    foes = table.foes(state, thing)
    about = Happening(moment.ABOUT_TO_WOUND, thing, foes, player, source)
    if not (yield from announce(game, about)):
        return False
    if moment.ABOUT_TO_SLAY in table.current(state).reactions and stats.is_exhausted(state, thing):
        about = Happening(moment.ABOUT_TO_SLAY, thing, foes, player, source)
        yield from announce(game, about)
    if about.prevented or not can_wound(state, thing):
        return False
    state.wounds[thing.id] = state.wounds.get(thing.id, 0) + 1
    game.emit(events.WOUND, thing.card.code, thing.id)
    if not stats.vitality(state, thing):
        yield from kill(game, thing, source)
    yield from announce(game, Happening(moment.WOUNDED, thing, foes, player, source))
    return True


def can_exert(state: State, thing: Thing, source: Thing, times: int = 1) -> bool:
    if not _lives(state, thing) or stats.vitality(state, thing) <= times:
        return False
    return not stats.banned(state, "exert", thing, source)


def exert(game: Game, thing: Thing, player: str, source: Thing) -> Flow[bool]:
    """Return whether it exerted. A card that spares it the token does not change that."""
    state = game.state
    if not can_exert(state, thing, source):
        return False
    if (yield from announce(game, Happening(moment.ABOUT_TO_EXERT, thing, (), player, source))):
        if not can_exert(state, thing, source):
            return False
        state.wounds[thing.id] = state.wounds.get(thing.id, 0) + 1
        game.emit(events.EXERT, thing.card.code, thing.id)
    yield from announce(game, Happening(moment.EXERTED, thing, (), player, source))
    return True


def can_heal(state: State, thing: Thing) -> bool:
    return thing.id in state.wounds and not stats.flag(state, thing, stat.NO_HEALING)


def heal(game: Game, thing: Thing, player: str, source: Thing | None = None) -> Flow[None]:
    state = game.state
    if not can_heal(state, thing):
        return
    about = Happening(moment.ABOUT_TO_HEAL, thing, (), player, source)
    if (yield from announce(game, about)) and can_heal(state, thing):
        if (left := state.wounds.pop(thing.id) - 1) > 0:
            state.wounds[thing.id] = left
        game.emit(events.HEAL, thing.card.code, thing.id)


def kill(game: Game, thing: Thing, source: Thing | None = None) -> Flow[None]:
    return kill_all(game, [thing], source)


def kill_all(game: Game, things: Things, source: Thing | None = None) -> Flow[None]:
    """They die at one instant."""
    state = game.state
    deaths = [
        (thing, table.foes(state, thing), [t for t in table.borne(state, thing) if t.card.side])
        for thing in things
        if thing.id in state.things
    ]
    for thing, _, _ in deaths:
        game.emit(events.KILL, thing.card.code, thing.id)
        pile = terms.DISCARD if thing.card.kind == terms.MINION else terms.DEAD
        doors.relocate(game, thing, pile)
    for thing, foes, borne in deaths:
        killed = Happening(moment.KILLED, thing, foes, "", source)
        yield from announce(game, killed, (thing, *borne))
        if state.players[thing.owner].ring_bearer == thing.id:
            ending.lose(game, "killed")
        yield from doors.announce_departures(game, borne)


def change_burdens(game: Game, seat: str, change: int) -> None:
    total = game.state.players[seat].burdens + change
    piles.change(game.state, seat, burdens=total)
    game.emit(events.BURDENS, seat, change, total)


def add_burdens(game: Game, count: int, player: str, source: Thing) -> Flow[int]:
    """Return how many were not prevented."""
    state, added = game.state, 0
    about = Happening(moment.ABOUT_TO_ADD_BURDENS, table.ring_bearer(state), (), player, source)
    if not count or not (yield from announce(game, about)):
        return 0
    for _ in range(count):
        bearer = table.ring_bearer(state)
        if (
            yield from announce(game, Happening(moment.ABOUT_TO_BURDEN, bearer, (), player, source))
        ):
            added += 1
            change_burdens(game, state.mover, 1)
            check_corruption(game)
            yield from announce(game, Happening(moment.BURDENED, bearer, (), player, source))
    return added


def removable_burdens(state: State) -> int:
    bearer = table.ring_bearer(state)
    stuck = bearer is None or stats.banned(state, "unburden", bearer, None)
    return 0 if stuck else state.players[state.mover].burdens


def remove_burdens(game: Game, count: int, player: str, source: Thing) -> Flow[int]:
    state = game.state
    for removed in range(count):
        if not removable_burdens(state):
            return removed
        change_burdens(game, state.mover, -1)
        yield from announce(
            game, Happening(moment.UNBURDENED, table.ring_bearer(state), (), player, source)
        )
    return count


def check_corruption(game: Game) -> None:
    state, bearer = game.state, table.ring_bearer(game.state)
    if bearer and state.players[state.mover].burdens >= stats.resistance(state, bearer):
        ending.lose(game, "corrupted")
