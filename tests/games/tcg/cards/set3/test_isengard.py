"""Realms of the Elf-lords: Isengard cards."""

import pytest

from tests.support.tcg import SPARE, skirmish, table


@pytest.mark.parametrize(
    ("card", "phase"),
    [
        ("3R50", "maneuver"),
        ("3R54", "shadow"),
        ("3C55", "shadow"),
        ("3R67", "shadow"),
        ("3R71", "shadow"),
    ],
)
def test_these_need_isengard(card, phase):
    assert table("3C62", phase, hand=card, twilight=4).can_play(card)
    assert not table("orc-soldier", phase, hand=card, twilight=4).can_play(card)


@pytest.mark.parametrize(
    ("card", "wounds"), [("3U57", "**"), ("3U58", "**"), ("3C62", "**"), ("3R64", "***")]
)
def test_an_orc_harries_in_the_regroup_phase(card, wounds):
    t = table(f"gimli {card}", "regroup").use(card)
    assert (t.asked[0], t.choose("gimli").wounds("gimli", card)) == ("p1", (1, 1))
    assert not table(f"{card}{wounds}", "regroup").can_use(card)


@pytest.mark.parametrize(("answer", "after"), [("accept", (0, 2)), ("decline", (3, 0))])
def test_can_you_protect_me_from_yourself(answer, after):
    t = table("aragorn uruk-savage", "maneuver", hand="3R50").play("3R50", answer)
    assert (t.wounds("aragorn"), t.burdens) == after


def test_coming_for_the_ring_heals_by_the_cost_shown():
    t = table("uruk-savage** 3C62*", "regroup", hand="3C51 merry", spare=False, twilight=2).play(
        "3C51", "uruk-savage"
    )
    assert t.wounds("uruk-savage", "3C62") == (1, 1)


def test_a_fell_voice_on_the_air_recalls_weather():
    t = table("3R52 3C69", "shadow", discard="1U135").use("3R52")
    assert (t.in_play("1U135"), t.wounds("saruman")) == (1, 2)
    assert not table("3R52 uruk-savage", "shadow", discard="1U135").can_use("3R52")


def test_hate_and_anger_draws_three():
    assert (
        table("uruk-savage 2C60", "shadow", hand="3U53", twilight=2).play("3U53").drawn("p2") == 3
    )
    assert not table("uruk-savage", "shadow", hand="3U53", twilight=2).can_play("3U53")


def test_hollowing_of_isengard_stores_twilight():
    t = table("3R54", "shadow").use("3R54")
    assert (t.twilight, t.in_play("3R54")) == (3, 0)


def test_isengard_axe_adds_twilight():
    assert table("3C62", "shadow", hand="3C55").play("3C55").twilight == 1


def test_isengard_shaman_buys_off_a_wound():
    t = skirmish("gimli", "3C62", "3C59", twilight=3).end_actions().use("3C59")
    assert (t.wounds("3C62"), t.twilight) == (1, 1)


@pytest.mark.parametrize(("others", "lost"), [("", 1), ("sam merry gimli", 2)])
def test_isengard_smith_breaks_gear(others, lost):
    t = table(f"boromir+armor+1R95 {others} 3U60*", "regroup").use("3U60")
    assert (len(t.discards()), t.in_play("1R95"), t.can_use("3U60")) == (lost, 0, False)


def test_isengard_warrior_stops_archery_abilities_and_tires_all():
    assert table("1R50 3U61", "archery").can_use("legolas")
    assert not table("1R50 3U61 3C62", "archery").can_use("legolas")
    assert table("frodo*** gimli sam 3U61", "regroup").use("3U61").wounds(
        "gimli", "sam", "3U61"
    ) == (1, 1, 1)
    assert not table("frodo** 3U61", "regroup").can_use("3U61")


def test_orc_commander_strengthens_the_others():
    assert table("3R64 3C62 orc-soldier", "shadow").strength("3R64", "3C62", "orc-soldier") == (
        11,
        6,
        7,
    )


@pytest.mark.parametrize(("card", "phase"), [("3R65", "regroup"), ("3R66", "maneuver")])
def test_two_exertions_exhaust_a_companion(card, phase):
    t = table(f"aragorn {card}", phase, burdens=5).use(card)
    assert (t.wounds("aragorn", card), t.can_use(card)) == ((3, 2), False)


def test_orthanc_berserker_needs_five_burdens():
    assert not table("aragorn 3R66", "maneuver", burdens=4).can_use("3R66")


def test_the_palantir_of_orthanc_sends_a_card_back():
    t = table("3R67 3C62", "shadow", twilight=1).use("3R67")
    assert (t.player()["hand"], len(t.player()["top"]), t.revealed(), t.can_use("3R67")) == (
        [],
        1,
        [SPARE],
        False,
    )
    assert not table("3R67", "shadow", twilight=1).can_use("3R67")


@pytest.mark.parametrize("card", ["3R68", "3C69"])
def test_the_wizard_keeps_aloof(card):
    t = table(f"legolas {card}", "archery").until("regroup")
    assert (t.wounds(card), t.events("assign")) == (0, [])


@pytest.mark.parametrize("card", ["3R68"])
def test_he_makes_uruks_fierce_and_shields_them(card):
    t = skirmish("aragorn", "uruk-savage", card).end_actions().use(card)
    assert (t.fierce("uruk-savage"), t.wounds("uruk-savage", card)) == (True, (0, 1))
    assert not skirmish("aragorn", "uruk-savage", f"{card}***").end_actions().can_use(card)


@pytest.mark.parametrize(
    ("card", "answer", "assigned"), [("3C69", "accept", 0), ("3C69", "decline", 1)]
)
def test_he_assigns_unless_the_companion_exerts(card, answer, assigned):
    t = table(f"gimli uruk-savage {card}**", "assignment").use(card, answer)
    assert (len(t.events("assign")), t.wounds("gimli"), t.can_use(card)) == (
        assigned,
        1 - assigned,
        False,
    )


@pytest.mark.parametrize(("held", "strength"), [("1C121", 8), ("1C121 1C121", 7)])
def test_servants_to_saruman_reward_a_small_hand(held, strength):
    assert skirmish("gimli", "3C62", hand=f"3C70 {held}").play("3C70").strength("3C62") == strength


def test_tower_of_orthanc_adds_twilight_for_the_exhausted():
    assert table("3R71 gimli**").move().use("3R71").twilight == 7
    assert table("3R71 gimli*").move().twilight == 4


def test_trapped_and_alone_takes_weapon_damage_away():
    assert [
        skirmish("gimli+1R14", one, "3U72").damage("gimli") for one in ("3C62", "orc-soldier")
    ] == [1, 2]


def test_the_trees_are_strong_trade_orcs_for_wounds():
    t = table("gimli sam 3C62 3C59", "regroup", hand="3U73", twilight=1).play(
        "3U73", "3C62", "3C59"
    )
    assert (t.asked[0], t.choose("gimli", "sam").wounds("gimli", "sam", "frodo")) == (
        "p1",
        (1, 1, 0),
    )


def test_uruk_ravager_adds_twilight_with_saruman():
    assert (
        table("3C69", "shadow", hand="3U75", site=5, twilight=4).play("3U75").use("3U75").twilight
        == 2
    )
    assert not table("", "shadow", hand="3U75", site=5, twilight=4).play("3U75").can_use("3U75")
