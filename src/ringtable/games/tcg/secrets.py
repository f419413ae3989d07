"""Dealing afresh what a seat cannot know.

An opponent's deck list is a secret too. So the unseen cards are not shuffled but made up: they
come from the starter that is most like the cards that he has shown.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle, islice

from ringtable.core.chance import Chance
from ringtable.games.tcg import terms
from ringtable.games.tcg.deck import STARTERS, Deck
from ringtable.games.tcg.rules import opening, piles
from ringtable.games.tcg.setting import Setting
from ringtable.games.tcg.state import Placed, State


def redeal(state: State, seat: str | None, chance: Chance) -> None:
    for other in state.setting.seats:
        player = state.players[other]
        if other == seat:
            unseen = [one.code for one in player.top + player.bottom if seat not in one.seers]
            if unseen:
                _deal(state, other, seat, sorted([*player.deck, *unseen]), chance)
            continue
        seen = _seen(state, other, seat)
        model = _likeliest(state, seen, chance)
        left = sorted((Counter(model.cards) - Counter(seen)).elements())
        count = len(player.hand) + player.deck_size
        pool = [*left, *islice(cycle(model.cards), max(count - len(left), 0))]
        _deal(state, other, seat, pool, chance)
        _invent_the_rest(state, other, model, chance)


def _seen(state: State, owner: str, seat: str | None) -> list[str]:
    player = state.players[owner]
    codes = [
        thing.card.code
        for thing in (*state.things.values(), *state.playing)
        if thing.owner == owner
    ]
    codes += [code for stack in state.stacks.values() for whose, code in stack if whose == owner]
    codes += [one.code for one in player.top + player.bottom if state.knows(seat, one.seers)]
    return [*codes, *player.discard, *player.dead, *_shown_in_hand(state, owner, seat)]


def _shown_in_hand(state: State, owner: str, seat: str | None) -> list[str]:
    shown = [one for one in state.shown if one.owner == owner and one.zone == terms.HAND]
    return [one.code for one in shown if state.knows(seat, one.seers)]


@lru_cache(maxsize=64)
def _profiles(setting: Setting) -> dict[str, tuple[set[str], set[str]]]:
    """By starter of this path: its cards and its cultures."""
    cards = setting.cards
    return {
        name: ({*deck.codes}, {cards[code].culture for code in deck.draw_deck})
        for name, deck in STARTERS.items()
        if cards[deck.sites[0]].block == setting.block
    }


def _likeliest(state: State, seen: list[str], chance: Chance) -> Deck:
    cards = state.setting.cards
    scores = {
        name: sum([3 * (code in codes) + (cards[code].culture in cultures) for code in seen])
        for name, (codes, cultures) in _profiles(state.setting).items()
    }
    best = max(scores.values())
    [name] = chance.deal([name for name, score in scores.items() if score == best], 1)
    return STARTERS[name]


def _deal(state: State, owner: str, seat: str | None, pool: list[str], chance: Chance) -> None:
    """Fill every place of the owner's that the seat has not seen."""
    player, shuffled = state.players[owner], iter(chance.shuffled(pool))
    known = list(player.hand) if owner == seat else _shown_in_hand(state, owner, seat)
    fresh = [next(shuffled) for _ in range(len(player.hand) - len(known))]
    ends = {
        end: tuple(
            [
                one if state.knows(seat, one.seers) else Placed(next(shuffled), one.seers)
                for one in pile
            ]
        )
        for end, pile in ((terms.TOP, player.top), (terms.BOTTOM, player.bottom))
    }
    deck = tuple(sorted(islice(shuffled, len(player.deck))))
    piles.change(state, owner, hand=tuple(sorted(known + fresh)), deck=deck, **ends)
    places: dict[str, Iterator[str]] = {
        terms.HAND: iter(fresh),
        terms.TOP: iter([one.code for one in ends[terms.TOP]]),
        terms.BOTTOM: reversed([one.code for one in ends[terms.BOTTOM]]),
    }
    state.shown = tuple(
        [
            one
            if one.owner != owner or state.knows(seat, one.seers)
            else one._replace(code=next(places[one.zone]))
            for one in state.shown
        ]
    )


def _invent_the_rest(state: State, owner: str, model: Deck, chance: Chance) -> None:
    """His unplayed sites, his bid, and the companions that he is yet to start with."""
    cards, player = state.setting.cards, state.players[owner]
    numbers = {cards[code].site_number for code in player.sites}
    decks = [*[STARTERS[name] for name in _profiles(state.setting)], model]
    like = {cards[code].site_number: code for deck in decks for code in deck.sites}
    changes: dict[str, object] = {"sites": tuple(sorted([like[number] for number in numbers]))}
    if player.bid is not None:
        changes["bid"] = chance.pick("", range(min(opening.most_bid(state, owner), 4) + 1), 1)[0]
    starting = model.starting if player.starting else ()
    changes["starting"] = tuple([code for code in starting if code in player.deck])
    piles.change(state, owner, **changes)
