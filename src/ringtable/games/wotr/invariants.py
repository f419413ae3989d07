"""What must be true of every state."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache, partial

from ringtable.core.errors import BrokenInvariant
from ringtable.games.wotr import terms
from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.figures import CHARACTERS, FIGURES, Force, serves
from ringtable.games.wotr.rules import company, control, dice, hand, losses, routes
from ringtable.games.wotr.state import State, deck_id
from ringtable.games.wotr.terms import ENEMY, FELLOWSHIP, FREE, SIDES


def check(state: State) -> None:
    """These hold at every decision."""
    for faults in (_figures, _cards, _tiles, _tracks, _expansion):
        for fault in faults(state):
            raise BrokenInvariant(fault)


def check_limits(state: State) -> None:
    """These may be broken in the middle of an action, and hold once it is over."""
    if state.result is None:
        for faults in (_regions, _hands_and_dice, partial(_expansion, between_steps=True)):
            for fault in faults(state):
                raise BrokenInvariant(fault)


def _expansion(state: State, between_steps: bool = False) -> Iterator[str]:
    for expansion in state.expansions.values():
        yield from expansion.faults(state, between_steps)


def _figures(state: State) -> Iterator[str]:
    apart = [who for one in state.expansions.values() for who in one.set_apart(state)]
    standing = {who: state.places[who] for who in apart}
    for side in SIDES:
        for region, force in state.forces[side].items():
            if region not in REGIONS or not force.bits:
                yield f"{side} has a force in {region} that cannot be"
            if not serves(side, force):
                yield f"an enemy figure serves {side} in {region}"
            if force.leaders and not force.units:
                yield f"a Leader is alone in {region}"
            for character in force.characters:
                if character in standing or force[character] > 1:
                    yield f"{character} is on the map twice"
                if (home := CHARACTERS[character].home) not in (None, region):
                    yield f"{character} has left {home}"
                standing[character] = region
    on_map = [force for forces in state.forces.values() for force in forces.values()]
    troops = Force.total([state.reinforcements, state.casualties, *on_map])
    if (troops := troops.without(troops.characters)) != state.content.troops:
        # A follower may count as a unit for one battle.
        counted: Counter[str] = Counter()
        for name in troops.kinds:
            counted[name.removesuffix(terms.UNDER_ARMS)] += troops[name]
        if wrong := [name for name in FIGURES if counted[name] != state.content.troops[name]]:
            yield f"figures are not conserved: {', '.join(wrong)}"
    if not serves(FREE, state.casualties):
        yield "a Shadow figure is among the casualties"
    if standing != {who: at for who, at in state.places.items() if at not in terms.OFF_MAP}:
        yield "the characters' places do not match the map"
    members = {who for who, at in state.places.items() if at == FELLOWSHIP and who in FIGURES}
    if members != set(state.fellowship.companions):
        yield "the characters' places do not match the Fellowship"


@lru_cache(maxsize=256)
def _of_deck(content: Content, deck: str | None) -> frozenset[str]:
    """With None, of all the decks."""
    cards = [card for card in content.cards.values() if card.back is None]
    return frozenset([card.id for card in cards if deck in (None, deck_id(card.side, card.deck))])


def _cards(state: State) -> Iterator[str]:
    cards = state.content.cards
    in_decks = _of_deck(state.content, None)
    seen = [*state.table, *state.played, *state.resolving]
    seen += [card for one in state.expansions.values() for _, card in one.cards()]
    if state.battle:
        laid = [fighter.card for fighter in state.battle.fighters.values() if fighter.card]
        seen += [card for card in laid if cards[card].back is None]
    for side in SIDES:
        for seat in state.seating.seats(side):
            own = state.hands[seat] + state.discards[seat] + state.aside.get(seat, ())
            seen += own
            if any(cards[card].side != side for card in own):
                yield f"{seat} holds a card of the other side"
    for deck, pile in state.decks.items():
        seen += pile
        if not _of_deck(state.content, deck).issuperset(pile):
            yield f"a stray card is in the deck {deck}"
    if len(seen) != len(in_decks) or set(seen) != in_decks:
        wrong = [card for card in cards if seen.count(card) != (card in in_decks)]
        yield f"cards are not conserved: {', '.join(wrong)}"


def _tiles(state: State) -> Iterator[str]:
    seen = state.pool + state.drawn_tiles + state.waiting_tiles + state.lost_tiles
    for tile in state.content.tiles.values():
        if seen.count(tile.id) not in ((1,) if tile.standard else (0, 1)):
            yield f"the tile {tile.id} is not conserved"
        if tile.waits_for_mordor and tile.id in state.pool and state.fellowship.mordor is None:
            yield f"the special tile {tile.id} is in the pool before Mordor"


def _tracks(state: State) -> Iterator[str]:
    fellowship = state.fellowship
    if not 0 <= fellowship.corruption <= terms.FATAL_CORRUPTION:
        yield "Corruption is off its track"
    if not 0 <= fellowship.progress <= (terms.MOST_PROGRESS if fellowship.mordor is None else 0):
        yield "the Fellowship's progress is off its track"
    if fellowship.region not in routes.roads(state, routes.RING_BEARERS).neighbours:
        yield f"the Fellowship cannot be in {fellowship.region}"
    if min(state.rings.values()) < 0 or sum(state.rings.values()) > terms.ELVEN_RINGS:
        yield "there are three Elven Rings"
    for nation, steps in state.steps_to_war.items():
        if not (1 if nation in state.passive else 0) <= steps <= terms.FURTHEST_FROM_WAR:
            yield f"{nation} is off the Political Track, or passive and at war"
    for region in state.captured:
        if REGIONS[region].settlement is None:
            yield f"{region} has no Settlement to capture"


def _regions(state: State) -> Iterator[str]:
    for side in SIDES:
        enemies = state.forces[ENEMY[side]]
        for region, force in state.forces[side].items():
            large = force.units > terms.GARRISON_LIMIT
            if large and force.units > losses.stacking_limit(state, side, region):
                yield f"{side} has too many units in {region}"
            if region in enemies and control.besieged(state, region):
                if REGIONS[region].settlement != terms.STRONGHOLD:
                    yield f"both sides have an Army in {region}, which has no Stronghold"
            elif force.units and control.holder(state, region) == ENEMY[side]:
                yield f"{side} stands alone in {region} and does not hold it"


def _hands_and_dice(state: State) -> Iterator[str]:
    if state.battle or state.hunt or state.resolving or any(state.aside.values()):
        yield "an action is unfinished"
    if state.fellowship.guide not in company.fit_to_guide(state):
        yield f"{state.fellowship.guide} cannot be the Guide"
    if not state.pool:
        yield "the Hunt Pool is empty"
    for card in state.table:
        event = state.content.cards[card].event
        if not event.lasting or not event.may_stay(state):
            yield f"{card} cannot stay on the table"
    for side in SIDES:
        for seat in state.seating.seats(side):
            if hand.over_limit(state, side, seat):
                yield f"{seat} holds more cards than the limit"
        for face in state.dice[side]:
            if face == terms.EYE or face not in dice.results(state.content, side):
                yield f"the dice of {side} cannot keep the result {face}"
