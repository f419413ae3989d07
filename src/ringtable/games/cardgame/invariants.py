"""What must be true of every state."""

from collections.abc import Iterator

from ringtable.core.errors import BrokenInvariant
from ringtable.games.cardgame.rules import table
from ringtable.games.cardgame.state import State
from ringtable.games.cardgame.terms import (
    ARMY,
    CYCLE,
    ELIMINATED,
    EVENT,
    LOOKED_AT,
    PATH,
    RESERVE,
    WEAPON,
)


def check(state: State) -> None:
    for faults in (_cards, _places, _locations):
        for fault in faults(state):
            raise BrokenInvariant(fault)


def check_between_steps(state: State) -> None:
    if state.resolving or state.fought or any(state.piles[LOOKED_AT].values()):
        raise BrokenInvariant("an action is unfinished")


def _cards(state: State) -> Iterator[str]:
    owner, found = state.setting.owner, [*state.in_play, *state.resolving, *state.top.values()]
    for pile, by_player in state.piles.items():
        for player, cards in by_player.items():
            found += cards
            for card in cards:
                if owner.get(card) != player:
                    yield f"{card} does not belong in the {pile} pile of {player}"
    if len(found) != len(owner) or owner.keys() != set(found):
        wrong = [card for card in state.cards if found.count(card) != (card in owner)]
        yield f"cards are not conserved: {', '.join(wrong)}"
    for card in sorted(state.seen):
        if not any(card in state.piles[pile][owner[card]] for pile in (CYCLE, ELIMINATED)):
            yield f"{card} is not where everyone saw it go"


def _places(state: State) -> Iterator[str]:
    active = [RESERVE, *state.battlegrounds, *[PATH] * bool(state.path)]
    for name, place in state.in_play.items():
        card = state.cards[name]
        if card.wielders:
            if place not in state.in_play or not card.wielders.matches(state.cards[place]):
                yield f"{name} cannot be wielded by {place}"
            if len([i for i in table.at(state, place) if WEAPON in state.cards[i].keywords]) > 1:
                yield f"{place} wields two weapons"
        elif place not in active or card.kind == EVENT:
            yield f"{name} cannot be at {place}"
        elif place == PATH and (card.kind == ARMY or state.reached not in card.paths):
            yield f"{name} cannot be on path {state.reached}"
    for place, _ in state.tokens:
        if place not in active[1:] and place not in state.in_play:
            yield f"a token is left on {place}"


def _locations(state: State) -> Iterator[str]:
    scored = [name for names in state.scored.values() for name in names]
    paths = [name for name in scored if state.content.locations[name].number]
    battlegrounds = [*state.unused, *state.battlegrounds, *(n for n in scored if n not in paths)]
    if tuple(sorted(battlegrounds)) != state.setting.battlegrounds:
        yield "the battlegrounds are not conserved"
    done = [*paths, *[state.path] * bool(state.path)]
    if len(set(done)) < len(done) or not set(done) <= set(state.walked):
        yield "a path is used twice, or was never active"
    if state.corruption < 0:
        yield "corruption is below 0"
