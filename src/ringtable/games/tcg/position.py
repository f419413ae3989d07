"""A described position: the set-up, changed by a short document (docs/tcg/positions.md)."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.core.validation.documents import Count, Document, parse, require_known
from ringtable.games.tcg import invariants, terms
from ringtable.games.tcg.content import Card, Thing
from ringtable.games.tcg.rules import doors, piles, sites, upkeep
from ringtable.games.tcg.state import Placed, State

Codes: TypeAlias = Annotated[list[str], Field(max_length=500)]


class InPlay(Document):
    card: str
    wounds: Count = 0
    tokens: Count = 0
    bears: Codes = []
    stacked: Codes = []


class Seat(Document):
    site: int | None = Field(default=None, ge=1, le=terms.LAST_SITE)
    burdens: Count = 0
    ring_bearer: InPlay | str | None = None
    ring: str | None = None
    table: list[InPlay | str] = Field(default=[], max_length=99)
    hand: Codes = []
    top: Codes = []
    deck: Codes | None = None
    discard: Codes = []
    dead: Codes = []
    controls: list[int] = []


class Position(Document):
    turn: int = Field(1, ge=1, le=999)
    mover: str = terms.SEATS[0]
    phase: Literal[
        "dawn", "fellowship", "shadow", "maneuver", "archery", "assignment", "regroup"
    ] = "fellowship"
    site: int = Field(1, ge=1, le=terms.LAST_SITE)
    path: Codes = []
    twilight: Count = 0
    moves: Count | None = None
    wearing: bool = False
    seats: dict[str, Seat] = {}


def arrange(state: State, document: JsonObject) -> None:
    position, seats = parse(Position, document, BadOption, "position"), state.setting.seats
    require_known("seats", [position.mover, *position.seats], seats, "seat")
    state.turn, state.phase, state.mover = position.turn, position.phase, position.mover
    state.actor = state.right_of(state.mover)[0] if state.phase == terms.SHADOW else state.mover
    state.twilight, state.wearing = position.twilight, position.wearing
    under_way = state.phase not in (terms.DAWN, terms.FELLOWSHIP)
    state.moves = int(under_way) if position.moves is None else position.moves
    for seat in seats:
        _seat(state, seat, position.seats.get(seat, Seat()), position.site)
    _path(state, position)
    for seat in seats:
        piles.change(state, seat, cards=invariants.card_count(state, seat))
    state.table = None
    invariants.check(state)
    invariants.check_between_steps(state)
    upkeep.note_move_limits(state)


def _card(state: State, code: str, *kinds: str) -> Card:
    """With no `kinds`, any card of a draw deck."""
    require_known("cards", [code], state.setting.cards, "card")
    card = state.setting.cards[code]
    if not card.playable:
        raise BadOption(f"position: {code} cannot be played here yet")
    if card.kind not in kinds if kinds else not card.side:
        raise BadOption(f"position: {code}, of the kind {card.kind}, cannot be there")
    return card


def _codes(state: State, codes: list[str]) -> tuple[str, ...]:
    return tuple([_card(state, code).code for code in codes])


def _in_play(given: InPlay | str) -> InPlay:
    return InPlay(card=given) if isinstance(given, str) else given


def _seat(state: State, seat: str, given: Seat, site: int) -> None:
    player = state.players[seat]
    if given.ring_bearer:
        one = _in_play(given.ring_bearer)
        bearer = Thing(player.ring_bearer, _card(state, one.card, terms.COMPANION), seat)
        state.things[bearer.id] = bearer
        _attach_cards(state, bearer, one)
    if given.ring:
        [ring] = [id for id, host in state.bearers.items() if host == player.ring_bearer][:1]
        state.things[ring] = Thing(ring, _card(state, given.ring, terms.RING), seat)
    kinds = (*terms.CHARACTERS, *terms.ITEMS, terms.CONDITION)
    for one in map(_in_play, given.table):
        _attach_cards(state, doors.enter(state, _card(state, one.card, *kinds), seat), one)
    piles.change(
        state,
        seat,
        site=given.site or site,
        burdens=given.burdens,
        starting=(),
        hand=tuple(sorted(_codes(state, given.hand))),
        top=tuple([Placed(code, ()) for code in _codes(state, given.top)]),
        deck=player.deck if given.deck is None else tuple(sorted(_codes(state, given.deck))),
        discard=_codes(state, given.discard),
        dead=_codes(state, given.dead),
    )


def _attach_cards(state: State, thing: Thing, given: InPlay) -> None:
    """A card of the other side that it bears is the first opponent's."""
    for marks, count in ((state.wounds, given.wounds), (state.tokens, given.tokens)):
        if count:
            marks[thing.id] = count
    for card in [_card(state, code, *terms.ITEMS, terms.CONDITION) for code in given.bears]:
        other = state.mover if card.side == terms.FREE else state.right_of(thing.owner)[0]
        doors.enter(state, card, thing.owner if card.side == thing.card.side else other, thing.id)
    if given.stacked:
        state.stacks[thing.id] = tuple(
            [(thing.owner, code) for code in _codes(state, given.stacked)]
        )


def _path(state: State, position: Position) -> None:
    """Sites that are not named are those of the player on the mover's right."""
    named = {
        card.site_number: card
        for card in [_card(state, code, terms.SITE) for code in position.path]
    }
    layer = state.right_of(state.mover)[0]
    furthest = max([one.site for one in state.players.values()])
    last = max(furthest, *named) if named else furthest
    if last > state.setting.format.last_site:
        raise BadOption(f"position: this format has no site {last}")
    for number in range(1, last + 1):
        own = sites.in_adventure_deck(state, layer, number)
        assert own is not None
        piles.change(
            state, layer, sites=tuple([c for c in state.players[layer].sites if c != own.code])
        )
        state.path[number] = doors.enter(state, named.get(number, own), layer).id
    rearmost = min([one.site for one in state.players.values()])
    for seat, given in position.seats.items():
        for number in given.controls:
            if not 1 <= number < rearmost:
                raise BadOption(
                    f"position: site {number} cannot be controlled: not all have passed it"
                )
            state.control[state.path[number]] = seat
