"""Sharing out the armies' support."""

import random
from itertools import permutations

from ringtable.games.cardgame.rules.matching import best_pairs


def total(worth, pairs):
    return sum([worth[character].get(army, 0) for army, character in pairs])


def test_no_other_pairing_is_worth_more():
    rng = random.Random(1)
    for _ in range(300):
        worth = {
            character: {army: rng.randint(0, 4) for army in rng.sample("abcd", rng.randint(1, 3))}
            for character in "VWXYZ"
        }
        pairs = best_pairs(worth)
        ways = [zip("abcd", order, strict=True) for order in permutations(worth, 4)]
        assert total(worth, pairs.items()) == max([total(worth, way) for way in ways])
        assert len(set(pairs.values())) == len(pairs)


def test_fifty_characters_share_fifty_armies():
    worth = {f"c{c}": {f"a{a}": c * a for a in range(1, 51)} for c in range(1, 51)}
    assert best_pairs(worth) == {f"a{n}": f"c{n}" for n in range(1, 51)}
