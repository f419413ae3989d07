"""Sealed play: a starter and boosters of its set."""

from collections import Counter
from collections.abc import Mapping
from typing import Final

from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.core.text.spelling import unknown
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.data import TABLES
from ringtable.games.tcg.deck import STARTERS

BOOSTER: Final = {"R": 1, "U": 3, "C": 7}
RARES_IN_A_STARTER: Final = 3
LAST_SET_WITH_RANDOM_RARES: Final = 4
MOST_BOOSTERS: Final = 12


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
    pool = Counter([*deck.codes, *rares, *[code for pack in packs for code in pack]])
    pool.update({code: count - 1 for code, count in deck.draw_deck.items()})
    return {
        "starter": starter,
        "deck": deck.to_json(),
        "rares": rares,
        "boosters": packs,
        "pool": dict(sorted(pool.items())),
    }
