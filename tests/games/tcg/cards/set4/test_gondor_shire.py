"""The Two Towers: Gondor and Shire cards."""

import pytest

from tests.support.tcg import opening, skirmish, table


def test_ranger_of_ithilien_is_cheaper_in_the_starting_fellowship():
    assert opening("eof-faramir").choose("ranger-of-ithilien").match.decision.about["left"] == 2
    assert table(hand="ranger-of-ithilien").cost("ranger-of-ithilien") == 3


@pytest.mark.parametrize(("site", "strength"), [(4, 8), (5, 6)])
def test_ranger_of_ithilien_is_stronger_against_a_roamer(site, strength):
    assert skirmish("4C130", "uruk-savage", "orc-soldier", site=site).strength("4C130") == strength


@pytest.mark.parametrize(
    ("card", "takers"),
    [
        ("rangers-bow", {"faramir"}),
        ("rangers-sword-blade-of-aragorn", {"aragorn"}),
        ("sword-of-gondor", {"aragorn", "faramir"}),
    ],
)
def test_a_gondor_weapon_goes_on_the_men_it_names(card, takers):
    assert table("aragorn faramir eowyn", hand=card).takers(card) == takers


@pytest.mark.parametrize("minion", ["desert-warrior", "orc-soldier"])
def test_rangers_bow_exerts_its_bearer_to_wound_a_man_or_a_roamer(minion):
    t = skirmish("faramir*+rangers-bow", f"{minion} uruk-savage", "orc-hunters", site=5).use(
        "rangers-bow"
    )
    assert (t.wounds("faramir", minion, "uruk-savage"), t.can_use("rangers-bow")) == (
        (2, 1, 0),
        False,
    )


@pytest.mark.parametrize("card", ["rangers-sword-blade-of-aragorn", "sword-of-gondor"])
def test_a_gondor_sword_helps_only_its_bearer(card):
    t = skirmish("boromir", "uruk-savage", f"aragorn+{card}")
    assert (t.strength("boromir"), t.damage("boromir")) == (7, 0)


def test_rangers_bow_needs_such_a_foe():
    assert not skirmish("faramir+rangers-bow", "uruk-savage", "orc-soldier", site=5).can_use(
        "rangers-bow"
    )


@pytest.mark.parametrize(("minion", "strength"), [("uruk-savage", 12), ("orc-soldier", 10)])
def test_rangers_sword_blade_of_aragorn_is_better_against_an_uruk(minion, strength):
    assert skirmish("aragorn+4U132", minion, "orthanc-warrior").strength("aragorn") == strength


@pytest.mark.parametrize(
    ("minions", "damage"),
    [
        ("desert-warrior", 1),
        ("orc-soldier", 1),
        ("desert-warrior orc-soldier", 1),
        ("uruk-savage", 0),
    ],
)
def test_sword_of_gondor_does_damage_to_a_man_or_a_roamer(minions, damage):
    assert skirmish("boromir+sword-of-gondor", minions, site=5).damage("boromir") == damage


@pytest.mark.parametrize(("site", "strength", "damage"), [(4, 10, 1), (5, 9, 0)])
def test_war_and_valor_is_better_against_a_roamer(site, strength, damage):
    t = skirmish("boromir", "uruk-savage", "eowyn", hand="war-and-valor", site=site).play(
        "war-and-valor"
    )
    assert (t.strength("boromir"), t.damage("boromir")) == (strength, damage)


def test_aragorn_wingfoot_may_wound_a_minion_for_each_unbound_hobbit_on_a_move():
    t = table("4P364 merry pippin sam uruk-savage orc-soldier", "regroup").move()
    t.use("aragorn", "uruk-savage", "uruk-savage")
    assert (t.wounds("uruk-savage", "orc-soldier"), t.phase) == ((2, 0), "shadow")


def test_aragorn_wingfoot_may_wound_fewer():
    t = table("4P364 merry pippin uruk-savage", "regroup").move().use("aragorn", "done")
    assert (t.wounds("uruk-savage"), t.phase) == (1, "shadow")
    assert not table("4P364 sam bounder uruk-savage", "regroup").move().can_use("aragorn")


def test_frodo_tired_traveller_sheds_a_burden_for_a_ring_bound_companion():
    t = table("4C302", hand="sam merry", burdens=2).use("frodo")
    assert (t.in_play("sam"), t.twilight, t.burdens, t.can_use("frodo")) == (1, 2, 1, False)


def test_knocked_on_the_head_brings_back_an_unbound_hobbit():
    t = table("", "regroup", hand="4C308", discard="merry sam bounder gimli").play("4C308")
    assert (t.in_play("merry"), t.twilight) == (1, 1)
    assert not table("", "regroup", hand="4C308", discard="sam bounder").can_play("4C308")


@pytest.mark.parametrize(("card", "paid"), [("merry-learned-guide", (1, 0)), ("pippin", (0, 1))])
def test_a_hobbit_slips_away_at_the_ring_bearers_cost(card, paid):
    t = skirmish(card, "goblin-patrol-troop", twilight=1).use(card)
    assert (t.in_play(card), len(t.discards()), t.dead()) == (0, 1, [])
    assert (t.wounds("frodo"), t.burdens) == paid


@pytest.mark.parametrize("card", ["merry-learned-guide", "pippin"])
def test_any_shadow_player_may_pay_to_hold_the_hobbit(card):
    t = skirmish(card, "uruk-savage", twilight=3, players=3).use(card, "decline")
    assert t.asked == ("p2", "prevent")
    assert (t.choose("accept").in_play(card), t.twilight) == (1, 1)


def test_merry_learned_guide_needs_the_ring_bearer_to_exert():
    assert not skirmish("merry-learned-guide", "uruk-savage", "frodo***").can_use("merry")


@pytest.mark.parametrize(
    ("card", "site"),
    [
        ("severed-his-bonds", 1),
        ("severed-his-bonds", 4),
        ("swiftly-and-softly", 1),
        ("swiftly-and-softly", 5),
    ],
)
def test_stealth_cancels_a_hobbits_skirmish_early_on_the_second_path(card, site):
    t = skirmish("merry", "orc-inquisitor", hand=card, site=site, block="towers").play(card)
    assert (t.phase, t.wounds("merry")) == ("regroup", 0)
    assert (
        skirmish("gimli", "orc-inquisitor", hand=card, block="towers").play(card).phase
        == "skirmish"
    )


@pytest.mark.parametrize(("site", "block"), [(5, "towers"), (1, "fellowship")])
def test_severed_his_bonds_staves_off_overwhelming_elsewhere(site, block):
    t = skirmish("merry", "dunlending-brigand", hand="4C319", site=site, block=block)
    assert t.play("4C319", "merry").end_actions().wounds("merry") == 1


@pytest.mark.parametrize(("site", "block"), [(6, "towers"), (1, "fellowship")])
def test_swiftly_and_softly_lets_one_wound_through_elsewhere(site, block):
    t = skirmish("merry", "uruk-savage", hand="4C321", site=site, block=block)
    assert t.play("4C321", "merry").end_actions().wounds("merry") == 1
