"""The Fellowship of the Ring: Rings cards."""

from tests.support.tcg import table


def test_the_one_ring_isildurs_bane_turns_any_wound_into_two_burdens():
    t = table("1R1 goblin-marksman", "archery").end_actions().use("the-one-ring")
    assert (t.burdens, t.wounds("frodo"), t.view["wearing"]) == (2, 0, True)


def test_the_one_ring_isildurs_bane_may_stay_off():
    t = table("1R1 goblin-marksman", "archery").end_actions().choose("pass")
    assert (t.burdens, t.wounds("frodo")) == (0, 1)
