"""What must be true of every state."""

from collections.abc import Iterator

from ringtable.core.errors import BrokenInvariant
from ringtable.games.tcg import terms
from ringtable.games.tcg.rules import stats, table
from ringtable.games.tcg.state import State


def check(state: State) -> None:
    for faults in (_cards, _marks):
        for fault in faults(state):
            raise BrokenInvariant(fault)


def check_between_steps(state: State) -> None:
    if state.playing or state.shown or state.settling:
        raise BrokenInvariant("an action is unfinished")
    for fault in _layout(state):
        raise BrokenInvariant(fault)
    if state.table and [*state.table.active] != [*table.Table(state.copy()).active]:
        raise BrokenInvariant("the list of active cards is stale")
    if state.result:
        return
    for fault in _limits(state):
        raise BrokenInvariant(fault)


def card_count(state: State, seat: str) -> int:
    player = state.players[seat]
    held = player.deck_size + len(player.hand + player.discard + player.dead + player.sites)
    stacked = [owner for stack in state.stacks.values() for owner, _ in stack]
    out = [thing.owner for thing in (*state.things.values(), *state.playing)]
    return held + stacked.count(seat) + out.count(seat)


def _cards(state: State) -> Iterator[str]:
    for seat in state.order:
        player = state.players[seat]
        if player.ring_bearer and card_count(state, seat) != player.cards:
            yield f"{seat} has {card_count(state, seat)} cards, not {player.cards}"
        if player.burdens < 0:
            yield f"{seat} has fewer than no burdens"
    if state.twilight < 0:
        yield "the twilight pool is below 0"


def _marks(state: State) -> Iterator[str]:
    marked = [*state.wounds, *state.tokens, *state.bearers, *state.bearers.values(), *state.stacks]
    marked += [
        *state.path.values(),
        *state.control,
        *[one.thing for one in state.lasting if one.thing],
    ]
    marked += [minion for minions in state.assignments.values() for minion in minions]
    marked += [character for character in state.assignments if character != state.skirmish]
    for gone in {*marked} - state.things.keys():
        yield f"something is left of the card {gone}, which is not in play"
    minions = [minion for own in state.assignments.values() for minion in own]
    if len(minions) != len({*minions}):
        yield "a minion is in two skirmishes"


def _layout(state: State) -> Iterator[str]:
    """What the rules look up without asking whether it is there."""
    if [*state.things] != sorted(state.things) or max(state.things, default=0) >= state.next_id:
        yield "the cards in play are numbered wrongly"
    borne = state.bearers
    while borne:
        inner = {thing: host for thing, host in borne.items() if host in borne}
        if len(inner) == len(borne):
            yield "a card bears itself"
            return
        borne = inner
    for number, site in state.path.items():
        card = state.things[site].card
        if card.kind != terms.SITE or card.site_number != number:
            yield f"{card.name} is not site {number}"
    if any(site not in state.path.values() for site in state.control):
        yield "a controlled card is not on the path"
    if state.result:
        return
    if state.mover not in state.order:
        yield f"it is the turn of {state.mover}, who is out of the game"
    if state.phase in terms.PHASES and state.actor not in state.order:
        yield f"{state.actor} is to act, and is out of the game"
    for seat in state.order:
        yield from _seat(state, seat)


def _seat(state: State, seat: str) -> Iterator[str]:
    player, cards = state.players[seat], state.setting.cards
    bearer = state.things.get(player.ring_bearer)
    if bearer is None or bearer.card.kind != terms.COMPANION or bearer.owner != seat:
        yield f"{seat} has no Ring-bearer"
    if any(player.starting.count(code) > player.deck.count(code) for code in player.starting):
        yield f"a starting companion of {seat} is not in the deck"
    if state.phase == terms.BIDDING:
        return
    ahead = {cards[code].site_number for code in player.sites}
    for number in range(1, state.setting.format.last_site + 1):
        if number not in state.path and (number <= player.site or number not in ahead):
            yield f"{seat} lacks site {number}"


def _limits(state: State) -> Iterator[str]:
    active = table.current(state).active
    titles = [one.card.title for one in active if one.card.unique and one.card.kind != terms.SITE]
    if len(titles) != len({*titles}):
        yield "a unique card is active twice"
    if len(table.of_kind(state, terms.COMPANION)) > terms.RULE_OF_NINE:
        yield "the fellowship has over nine companions"
    if table.ring_bearer(state) is None:
        yield "the fellowship has no Ring-bearer"
    for thing in table.current(state).characters if state.phase in terms.PHASES else ():
        if not stats.vitality(state, thing):
            yield f"{thing.card.name} has no vitality left"
