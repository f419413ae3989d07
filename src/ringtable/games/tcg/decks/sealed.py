"""Sealed play: a starter and boosters of its set."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Final

from pydantic import StrictInt

from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.core.text.spelling import unknown
from ringtable.core.validation.documents import Document, parse
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.data import TABLES
from ringtable.games.tcg.deck import FORMATS, STARTERS, Deck
from ringtable.games.tcg.decks import legality

BOOSTER: Final = {"R": 1, "U": 3, "C": 7}
RARES_IN_A_STARTER: Final = 3
LAST_SET_WITH_RANDOM_RARES: Final = 4
MOST_BOOSTERS: Final = 12


class Terms(Document):
    set: StrictInt
    boosters: StrictInt = 3


def deal(cards: Mapping[str, Card], starter: str, boosters: int, seed: int | None) -> JsonObject:
    if starter not in STARTERS:
        raise BadOption(unknown("starter", starter, STARTERS))
    if not 0 <= boosters <= MOST_BOOSTERS:
        raise BadOption(f"boosters must be from 0 to {MOST_BOOSTERS}, not {boosters}")
    deck, number = STARTERS[starter], TABLES["starters"][starter]["set"]
    chance = Chance.seeded(seed, "sealed")

    def some(rarity: str, count: int) -> list[str]:
        printed = [code for code in cards if code.startswith(f"{number}{rarity}")]
        return [cards[code].code for code in chance.shuffled(printed)[:count]]

    rares = some("R", RARES_IN_A_STARTER * (number <= LAST_SET_WITH_RANDOM_RARES))
    packs = [
        [code for rarity, count in BOOSTER.items() for code in some(rarity, count)]
        for _ in range(boosters)
    ]
    pool = _copies(deck) + Counter([*rares, *[code for pack in packs for code in pack]])
    return {
        "starter": starter,
        "deck": deck.to_json(),
        "rares": rares,
        "boosters": packs,
        "pool": dict(sorted(pool.items())),
    }


def deal_by_lot(
    cards: Mapping[str, Card], options: Mapping[str, Any], given: JsonObject, seed: int | None
) -> JsonObject:
    """The starter is one of the set's that the game's format allows."""
    terms, format = parse(Terms, given, BadOption, "sealed"), FORMATS[options["format"]]
    starters = [
        name
        for name, deck in STARTERS.items()
        if TABLES["starters"][name]["set"] == terms.set and not legality.faults(cards, deck, format)
    ]
    if not starters:
        raise BadOption(f"sealed: set {terms.set} has no starter that {format.id} allows")
    [starter] = Chance.seeded(seed, "starter").deal(starters, 1)
    return {"terms": terms.model_dump(), **deal(cards, starter, terms.boosters, seed)}


def beyond(cards: Mapping[str, Card], pool: Mapping[str, int], deck: Deck) -> list[str]:
    return [cards[code].name for code in _copies(deck) - Counter(pool)]


def _copies(deck: Deck) -> Counter[str]:
    return Counter(filter(None, (deck.ring_bearer, deck.ring, *deck.sites, *deck.cards)))
