"""The source of chance."""

from collections import Counter

from ringtable.core.chance import Chance
from ringtable.core.play import D6


def test_every_pair_of_dice_is_about_as_likely():
    chance = Chance.seeded(1)
    pairs = Counter(chance.pick("die", D6, 2) for _ in range(36_000))
    chi_square = sum((count - 1000) ** 2 / 1000 for count in pairs.values())
    # 66.6 is the 99.9th percentile for 35 degrees of freedom.
    assert (len(pairs), chi_square < 66.6) == (36, True)


def test_a_seed_gives_the_same_dice_in_every_version():
    """Stored games hold a key and a count of draws, and go on from them."""
    assert Chance.seeded(7).pick("die", D6, 8) == (4, 3, 3, 1, 5, 3, 1, 4)


def test_a_script_fixes_its_own_source_and_then_runs_out():
    free, scripted = Chance.seeded(1), Chance.seeded(1)
    scripted.script = {"die": (6, 6, 6)}
    assert scripted.pick("other", D6, 5) == free.pick("other", D6, 5)
    assert scripted.pick("die", D6, 5) == (6, 6, 6, *free.pick("die", D6, 5)[3:])
    assert scripted.script == {}


def test_a_scripted_outcome_waits_until_it_is_possible():
    chance = Chance(b"", script={"deck": ("elder",)})
    assert chance.pick("deck", ["acorn"], 1) == ("acorn",)
    assert chance.pick("deck", [*"abcdefgh", "elder"], 1) == ("elder",)


def test_a_deal_repeats_no_item():
    assert sorted(Chance.seeded(3).deal(list("abcdef"), 6)) == list("abcdef")
