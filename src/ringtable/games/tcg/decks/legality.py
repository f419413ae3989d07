"""Whether a format allows a deck."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from ringtable.core.data import JsonObject
from ringtable.core.language import N_, Language
from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.deck import CONSTRUCTED, Deck, Format
from ringtable.games.tcg.decks import starting

LEAST_CARDS: Final = 60
LEAST_STARTER_CARDS: Final = 40
MOST_CARDS: Final = 500
MOST_COPIES: Final = 4
FRODO: Final = "Frodo"

_MESSAGES: Final = {
    "no_ring_bearer": N_("The Ring-bearer must be a Frodo."),
    "no_ring": N_("The deck needs The One Ring."),
    "missing_site": N_("There is no site {count}."),
    "extra_site": N_("There is more than one site {count}."),
    "not_a_site": N_("{name} is not a site."),
    "wrong_block": N_("{name} is on the other adventure path."),
    "not_for_draw_deck": N_("{name} does not belong in a draw deck."),
    "too_few_cards": N_("The draw deck needs {limit} cards, and has {count}."),
    "too_many_cards": N_("The draw deck may have {limit} cards here, and has {count}."),
    "unequal_sides": N_("The sides must be equal: Free Peoples {count}, Shadow {limit}."),
    "too_many_copies": N_("{name}: {count} copies, and {limit} may be used."),
    "banned": N_("{name} is banned in this format."),
    "not_in_format": N_("{name} is not in this format's sets."),
    "not_starting": N_("{name} cannot start: it must be a companion from the draw deck."),
    "starting_cost": N_("The starting companions cost {count} twilight, and may cost {limit}."),
    "too_many_starting": N_("{count} companions are marked as starting, and {limit} may be."),
    "cannot_start": N_("{name} cannot be played with only these starting companions."),
    "starts_twice": N_("{name} is unique, and can start only once."),
    "not_playable": N_("{name} cannot be played here yet."),
}


class Fault(NamedTuple):
    kind: str
    name: str = ""
    code: str = ""
    count: int = 0  # type: ignore[assignment]
    limit: int = 0

    def text(self, t: Language) -> str:
        return t(_MESSAGES[self.kind], **self._asdict())

    def described(self, t: Language) -> JsonObject:
        return {"kind": self.kind, "card": self.code or None, "text": self.text(t)}


def _about(kind: str, card: Card, count: int = 0, limit: int = 0) -> Fault:
    return Fault(kind, card.name, card.code, count, limit)


def faults(cards: Mapping[str, Card], deck: Deck, format: Format) -> list[Fault]:
    return list_faults(cards, deck, format) + starting_faults(cards, deck, format)


def list_faults(cards: Mapping[str, Card], deck: Deck, format: Format) -> list[Fault]:
    """Of the cards themselves, whichever of them start."""
    found = [*_frame(cards, deck, format), *_draw_deck(cards, deck, format)]
    for card in [cards[code] for code in dict.fromkeys(deck.codes)]:
        if not format.has(card):
            found.append(_about("banned" if card.code in format.banned else "not_in_format", card))
    return found


def starting_faults(cards: Mapping[str, Card], deck: Deck, format: Format) -> list[Fault]:
    """The starter game's fellowship must be one that the full game would let a player choose."""
    if not format.starter:
        return []
    marked = [cards[code] for code in deck.starting if cards[code].kind == terms.COMPANION]
    if len(marked) >= terms.RULE_OF_NINE:
        return [Fault("too_many_starting", count=len(marked), limit=terms.RULE_OF_NINE - 1)]
    bearers = [cards[deck.ring_bearer]] if deck.ring_bearer else []
    frodo = next(card for card in (*bearers, *cards.values()) if card.title == FRODO)
    plan = starting.cheapest(cards, format, frodo, marked)
    titles = [FRODO, *[card.title for card in plan.order]]
    found = [
        _about("starts_twice" if card.unique and card.title in titles else "cannot_start", card)
        for card in dict.fromkeys(plan.barred)
    ]
    if plan.cost > terms.STARTING_BUDGET:
        found.append(Fault("starting_cost", count=plan.cost, limit=terms.STARTING_BUDGET))
    return found


def unplayable(cards: Mapping[str, Card], deck: Deck) -> list[Fault]:
    """These keep a legal deck from a table."""
    return [_about("not_playable", cards[code]) for code in deck.codes if not cards[code].playable]


def legal_in(cards: Mapping[str, Card], deck: Deck) -> list[str]:
    """Of the four constructed formats."""
    return [f.id for f in CONSTRUCTED if not faults(cards, deck, f)]


def nearest_format(
    cards: Mapping[str, Card], decks: Sequence[Deck], formats: Sequence[Format] = CONSTRUCTED
) -> Format:
    """The first that allows them all, or else the one with the fewest faults."""
    return min(formats, key=lambda format: sum([len(faults(cards, one, format)) for one in decks]))


def _frame(cards: Mapping[str, Card], deck: Deck, format: Format) -> Iterator[Fault]:
    if deck.ring_bearer is None or cards[deck.ring_bearer].title != FRODO:
        yield Fault("no_ring_bearer")
    if deck.ring is None or cards[deck.ring].kind != terms.RING:
        yield Fault("no_ring")
    sites = [cards[code] for code in deck.sites]
    for site in sites:
        if site.kind != terms.SITE:
            yield _about("not_a_site", site)
        elif site.block != (format.block or sites[0].block):
            yield _about("wrong_block", site)
    numbers = Counter([site.site_number for site in sites if site.kind == terms.SITE])
    for number in range(1, format.last_site + 1):
        if numbers[number] != 1:
            yield Fault("extra_site" if numbers[number] else "missing_site", count=number)


def _draw_deck(cards: Mapping[str, Card], deck: Deck, format: Format) -> Iterator[Fault]:
    sides, titles = Counter[str](), Counter[str]()
    for code, count in deck.draw_deck.items():
        card = cards[code]
        sides[card.side] += count
        titles[card.title] += count
        if not card.side:
            yield _about("not_for_draw_deck", card)
        elif code in format.restricted and count > 1:
            yield _about("too_many_copies", card, count, 1)
    least = LEAST_STARTER_CARDS if format.starter else LEAST_CARDS
    if sides.total() < least:
        yield Fault("too_few_cards", count=sides.total(), limit=least)
    if sides.total() > MOST_CARDS:
        yield Fault("too_many_cards", count=sides.total(), limit=MOST_CARDS)
    if sides[terms.FREE] != sides[terms.SHADOW] and not format.starter:
        yield Fault("unequal_sides", count=sides[terms.FREE], limit=sides[terms.SHADOW])
    for title, count in titles.items():
        if count > (most := MOST_COPIES - (title == FRODO)):
            code = next(code for code in deck.draw_deck if cards[code].title == title)
            yield Fault("too_many_copies", title, code, count, most)
    for code, count in Counter(deck.starting).items() if format.starter else ():
        if cards[code].kind != terms.COMPANION or count > deck.draw_deck.get(code, 0):
            yield _about("not_starting", cards[code])
