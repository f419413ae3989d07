"""Legal Trading Card Game decks, built around some cards so that those can be used.

What a card needs is read from the filters in its declaration.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from random import Random

from ringtable.games.tcg import terms
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.catalogue import printed_content
from ringtable.games.tcg.cards.selectors.base import All, AnyOf, Not, Trait
from ringtable.games.tcg.content import Card, within
from ringtable.games.tcg.deck import FORMATS, Deck, Format
from ringtable.games.tcg.decks import legality
from ringtable.games.tcg.decks.legality import FRODO, LEAST_CARDS, MOST_COPIES

CARDS = {card.code: card for card in printed_content().cards.values() if card.playable}
_SIDE = LEAST_CARDS // 2
_CHARACTERS = {terms.FREE: 13, terms.SHADOW: 16}
_BROAD = 250
"""A filter that so many cards fit needs no help."""


def _fits(filter: a.Filter, card: Card) -> bool | None:
    """None if that depends on the table."""
    if isinstance(filter, Trait):
        return filter.trait in card.traits
    if isinstance(filter, a.Keyword):
        if filter.name == "unbound":
            return card.kind == terms.COMPANION and "ring-bound" not in card.keywords
        return filter.name in card.keywords
    if isinstance(filter, a.Home):
        return f"{filter.block}-{filter.number}" in card.home
    if isinstance(filter, Not):
        fits = _fits(filter.filter, card)
        return None if fits is None else not fits
    if isinstance(filter, All | AnyOf):
        known = [fits for one in filter.filters if (fits := _fits(one, card)) is not None]
        return (all if isinstance(filter, All) else any)(known) if known else None
    return None


def _filters(card: Card) -> Iterator[a.Filter]:
    """The whole phrases, without the words that they are joined from."""
    words = [word for word in within(card.abilities) if isinstance(word, a.Filter)]
    inner = Counter([id(p) for word in words if isinstance(word, All) for p in word.filters])
    for word in words:
        inner[id(word)] -= 1
        if inner[id(word)] < 0:
            yield a.MOUNT if word == a.MOUNTED else word
    yield from [a.MOUNT] * (a.MOUNTED in words)


def _makers(card: Card) -> Iterator[list[Card]]:
    """The cards that bring about what this one counts on: controlled sites, tokens, stacks."""
    names = {type(word).__name__ for word in within(card.abilities)}
    wants = {
        "TakeControl": names & {"Controlled", "Liberate"},
        "AddTokens": "RemoveTokens" in names or a.WITH_TOKENS in within(card.abilities),
        "Stack": names & {"StackedOn", "Holding"},
    }
    for effect in [effect for effect, wanted in wants.items() if wanted]:
        yield [one for one in _doing(effect) if one.culture == card.culture] or _doing(effect)


@cache
def _doing(effect: str) -> list[Card]:
    return [
        card
        for card in CARDS.values()
        if any(type(word).__name__ == effect for word in within(card.abilities))
    ]


@cache
def needs(card: Card) -> list[list[Card]]:
    """For each thing that it speaks of, the cards that would do."""
    found = [[one for one in CARDS.values() if _fits(filter, one)] for filter in _filters(card)]
    return [cards for cards in (*found, *_makers(card)) if 0 < len(cards) < _BROAD]


def format_for(card: Card, random: Random) -> tuple[Format, str]:
    """With the adventure path."""
    blocks = [card.block, *[home.partition("-")[0] for home in card.home]]
    blocks += [w.block for w in within(card.abilities) if isinstance(w, a.Numbered | a.Home)]
    block = next(filter(None, blocks), "")
    options = [
        (format, format.block or path)
        for format in FORMATS.values()
        if format.has(card)
        for path in ("fellowship", "towers")
    ]
    return random.choice([one for one in options if one[1] == block] or options)


class _Builder:
    def __init__(self, format: Format, block: str, random: Random) -> None:
        self.format, self.block, self.random = format, block, random
        self.cards = Counter[Card]()
        self.frame: dict[object, Card] = {}
        """The Ring, the Ring-bearer and, by number, the sites."""

    def allowed(self, cards: Sequence[Card]) -> list[Card]:
        return [one for one in cards if self.format.has(one) and one.block in ("", self.block)]

    def count(self, side: str, characters: bool = False) -> int:
        own = [one for one in self.cards.elements() if one.side == side]
        return len([one for one in own if not characters or one.kind in terms.CHARACTERS])

    def add(self, card: Card, copies: int, depth: int) -> None:
        if card.kind in (terms.SITE, terms.RING) or card.title == FRODO:
            place = card.site_number if card.kind == terms.SITE else card.kind
            self.frame.setdefault(place, card)
        else:
            titled = len([one for one in self.cards.elements() if one.title == card.title])
            most = 1 if card.code in self.format.restricted else MOST_COPIES
            self.cards[card] += max(min(copies, most - titled, _SIDE - self.count(card.side)), 0)
        for wanted in needs(card) if depth else ():
            self.supply(self.allowed(wanted), depth)

    def supply(self, wanted: list[Card], depth: int) -> None:
        characters = [one for one in wanted if one.kind in (terms.COMPANION, terms.MINION)]
        wanted = characters if characters and self.random.random() < 0.8 else wanted
        for card in self.random.sample(wanted, min(len(wanted), depth + 1)):
            if sum([self.cards[one] for one in wanted]) < 3 * depth:
                self.add(card, 3 if len(wanted) < 4 else 2, depth - 1)

    def fill(self, side: str) -> None:
        own = [one for one in self.allowed([*CARDS.values()]) if one.side == side]
        cultures = [one.culture for one in self.cards.elements() if one.side == side]
        cultures += [self.random.choice(own).culture for _ in range(2 if cultures else 1)]
        while self.count(side) < _SIDE:
            short = self.count(side, characters=True) < _CHARACTERS[side]
            culture = self.random.choice([*cultures * 3, self.random.choice(own).culture])
            kin = [one for one in own if one.culture == culture]
            fighters = [one for one in kin if one.kind in (terms.COMPANION, terms.MINION)]
            self.add(self.random.choice(fighters if short and fighters else kin), 2, int(not short))

    def deck(self) -> Deck:
        pool = self.allowed([*CARDS.values()])
        for card in self.random.sample(pool, len(pool)):
            if card.kind in (terms.SITE, terms.RING) or card.title == FRODO:
                self.add(card, 1, 0)
        sites = tuple([self.frame[n].code for n in range(1, self.format.last_site + 1)])
        drawn = {card.code: count for card, count in self.cards.items() if count}
        return Deck(self.frame[terms.COMPANION].code, self.frame[terms.RING].code, sites, drawn)


def build(focus: Sequence[Card], format: Format, block: str, random: Random) -> Deck:
    """Those of `focus` that the format and the path allow come first, in their order."""
    builder = _Builder(format, block, random)
    focus = builder.allowed(focus)
    for card in focus:
        builder.add(card, MOST_COPIES, 0)
    for card in focus:
        builder.add(card, 0, 2)
    for side in (terms.FREE, terms.SHADOW):
        builder.fill(side)
    deck = builder.deck()
    return replace(deck, starting=_starting(deck, format)) if format.starter else deck


def _starting(deck: Deck, format: Format) -> tuple[str, ...]:
    for code in deck.draw_deck:
        led = replace(deck, starting=(code,))
        if CARDS[code].kind == terms.COMPANION and not legality.starting_faults(CARDS, led, format):
            return led.starting
    return ()
