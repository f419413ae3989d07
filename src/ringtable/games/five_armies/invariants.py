"""What must be true of every state."""

from collections.abc import Iterator

from ringtable.core.errors import BrokenInvariant
from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.rules import armies, points, recruiting
from ringtable.games.five_armies.state import State
from ringtable.games.five_armies.terms import BEORN, ENEMY, FREE, SIDES


def check(state: State) -> None:
    for faults in (_cards, _figures, _ground):
        for fault in faults(state):
            raise BrokenInvariant(fault)


def check_between_steps(state: State) -> None:
    if state.combat or state.resolving or state.drawn_tiles:
        raise BrokenInvariant("an action is unfinished")
    if state.result:
        return
    for place, army in state.armies.items():
        if armies.excess(state, place):
            raise BrokenInvariant(f"{place} has over {terms.STACKING_LIMIT} units")
        if army.damage > len(army.units):
            raise BrokenInvariant(f"{place} has more damage than units")
    for side in SIDES:
        if len(state.hands[side]) > terms.HAND_LIMIT:
            raise BrokenInvariant(f"{side} holds over {terms.HAND_LIMIT} cards")
    if state.phase == terms.ACTIONS and not state.dice[state.to_act]:
        raise BrokenInvariant(f"{state.to_act} is to act and has no die")
    if points.in_play(state, BEORN) and BEORN not in state.counters:
        raise BrokenInvariant("Beorn is in play with no Wrath")


def _cards(state: State) -> Iterator[str]:
    piles = (*state.hands.values(), *state.decks.values(), *state.discards.values(), state.played)
    cards = [card for pile in (*piles, state.table) for card in pile]
    if state.resolving and state.resolving not in cards:
        cards.append(state.resolving)
    if sorted(cards) != sorted(state.content.cards):
        wrong = [card for card in state.content.cards if cards.count(card) != 1]
        yield f"these cards are not in just one place: {', '.join(wrong)}"
    for side in SIDES:
        for card in state.hands[side]:
            if state.content.cards[card].deck not in (terms.EVENT, terms.STORY[side]):
                yield f"{side} cannot hold {card}"


def _figures(state: State) -> Iterator[str]:
    for unit in state.content.units:
        if armies.spare(state, unit) < 0:
            yield f"there are more {unit} than the box has"
    for side in SIDES:
        if armies.spare_leaders(state, side) < 0:
            yield f"{side} has more Leadership tokens than the box"
    for pool in state.faces:
        if recruiting.in_bag(state, pool) < 0:
            yield f"there are more {pool} tokens than the box has"
    lord = points.in_play(state, terms.EAGLE_LORD)
    if min(state.eagles.values()) < 0 or sum(state.eagles.values()) > terms.MOST_EAGLES + lord:
        yield "the Eagles do not add up"
    if min(state.bats.values()) < 0 or sum(state.bats.values()) > terms.MOST_BATS:
        yield "the Great Bats do not add up"
    for general in state.active:
        if not (state.content.characters[general].general and points.in_play(state, general)):
            yield f"{general} cannot be active"


def _ground(state: State) -> Iterator[str]:
    for place, army in state.armies.items():
        if not army.units or any(state.content.units[u].side != army.side for u in army.units):
            yield f"the Army in {place} is empty or of both sides"
        if army.side == FREE and place in board.LEADS_TO:
            yield f"the Free Peoples cannot be in {place}"
        if armies.controls(state, ENEMY[army.side], place):
            yield f"the Army in {place} does not control it"
        if recruiting.pools_at(state, ENEMY[army.side], place):
            yield f"the Army in {place} stands on an enemy token"
        if state.characters[BEORN] == place:
            yield f"Beorn shares {place} with an Army"
    for fort, damage in state.breaches.items():
        if not 0 <= damage <= board.DEFENCE[fort]:
            yield f"{fort} cannot have {damage} damage"
