"""The adventure path: laying, replacing, controlling and liberating sites."""

from ringtable.games.tcg import events
from ringtable.games.tcg.content import Card, Thing
from ringtable.games.tcg.rules import doors, piles
from ringtable.games.tcg.state import Game, State
from ringtable.kit.names import added, removed


def in_adventure_deck(state: State, seat: str, number: int) -> Card | None:
    cards = [state.setting.cards[code] for code in state.players[seat].sites]
    return next((card for card in cards if card.site_number == number), None)


def lay(game: Game, seat: str, number: int) -> Thing | None:
    """Play a seat's site. One that it replaces goes back to its owner; all on that one stays."""
    state, card = game.state, in_adventure_deck(game.state, seat, number)
    if card is None:
        return None
    piles.change(state, seat, sites=removed(state.players[seat].sites, card.code))
    if number in state.path:
        old = state.things[state.path[number]]
        piles.change(state, old.owner, sites=added(state.players[old.owner].sites, old.card.code))
        site = state.things[old.id] = Thing(old.id, card, seat)
        state.uses = {key: count for key, count in state.uses.items() if key[0] != old.id}
        state.table = None
    else:
        site = doors.enter(state, card, seat)
        state.path[number] = site.id
    game.emit(events.SITE, seat, card.code, number)
    game.secret_shown()
    return site


def next_to_control(state: State) -> Thing | None:
    rearmost = min([state.players[seat].site for seat in state.order])
    free = [
        site for n, site in sorted(state.path.items()) if n < rearmost and site not in state.control
    ]
    return state.things[free[0]] if free else None


def take_control(game: Game, seat: str, site: Thing) -> None:
    game.state.control[site.id], game.state.table = seat, None
    game.emit(events.CONTROL, seat, site.card.code)


def next_to_liberate(state: State, seat: str) -> Thing | None:
    held = [site for _, site in sorted(state.path.items()) if state.control.get(site, seat) != seat]
    return state.things[held[-1]] if held else None


def liberate(game: Game, site: Thing) -> None:
    doors.strip(game, site)
    del game.state.control[site.id]
    game.state.table = None
    game.emit(events.LIBERATE, site.card.code)
