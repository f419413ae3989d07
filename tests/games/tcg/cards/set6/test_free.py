"""Ents of Fangorn: Free Peoples cards."""

import pytest

from tests.support.tcg import opening, skirmish, table


def test_boomed_and_trumpeted_counts_the_unbound_hobbits():
    t = skirmish("quickbeam", "uruk-savage", "merry pippin sam bounder", hand="6U24").play("6U24")
    assert (t.strength("quickbeam"), t.damage("quickbeam")) == (10, 2)


@pytest.mark.parametrize(("card", "strength"), [("enraged", 12), ("ent-moot", 10)])
def test_an_ent_condition_goes_once_on_each_ent(card, strength):
    t = table(f"quickbeam skinbark+{card} gandalf merry", hand=card)
    assert t.takers(card) == {"quickbeam"}
    assert t.play(card).strength("quickbeam") == strength


def test_enraged_lasts_until_the_turn_ends():
    t = table("quickbeam+enraged+ent-moot", "regroup").until("move")
    assert t.in_play("enraged")
    assert t.until("fellowship").discards() == ["enraged"]


def test_ent_moot_exerts_an_unbound_hobbit_to_be_played():
    assert table("quickbeam merry", hand="ent-moot").play("ent-moot").wounds("merry", "frodo") == (
        1,
        0,
    )
    assert not table("quickbeam merry*** sam", hand="ent-moot").can_play("ent-moot")


@pytest.mark.parametrize(
    ("others", "strength"), [("quickbeam gandalf", 6), ("quickbeam skinbark", 8)]
)
def test_ent_avenger_is_stronger_among_three_ents(others, strength):
    assert table(f"ent-avenger {others}").strength("ent-avenger") == strength


def test_host_of_fangorn_needs_two_ent_companions():
    assert not table("quickbeam merry pippin", hand="host-of-fangorn").can_play("host-of-fangorn")


@pytest.mark.parametrize(
    ("card", "twilight"), [("host-of-fangorn", 7), ("quickbeam", 1), ("skinbark", 4)]
)
def test_an_ent_is_cheaper_for_each_ent_and_unbound_hobbit(card, twilight):
    assert (
        table("ent-avenger ent-avenger merry sam bounder gandalf", hand=card).cost(card) == twilight
    )


@pytest.mark.parametrize(
    ("others", "strength"), [("", 9), ("skinbark", 10), ("ent-avenger " * 4, 12)]
)
def test_roused_exerts_an_ent_for_up_to_four_strength(others, strength):
    t = skirmish("quickbeam", "uruk-savage", others, hand="roused").play(
        "roused", *["quickbeam"] * bool(others)
    )
    assert (t.strength("quickbeam"), t.wounds("quickbeam")) == (strength, 1)


def test_roused_needs_an_ent_who_can_exert():
    assert not skirmish("quickbeam**", "uruk-savage", "gandalf", hand="roused").can_play("roused")


def test_skinbark_exerts_to_spare_an_unbound_hobbit_a_wound():
    t = skirmish("merry", "uruk-savage", "skinbark**").end_actions().use("skinbark")
    assert (t.wounds("merry", "skinbark"), t.phase) == ((1, 3), "regroup")
    assert not skirmish("sam", "uruk-savage", "skinbark").end_actions().can_use("skinbark")
    assert not skirmish("gimli", "orc-soldier", "skinbark").end_actions().can_use("skinbark")


def test_dont_follow_the_lights_trades_a_burden_for_a_minion_when_smeagol_wins():
    t = skirmish(
        "smeagol+hobbit-sword", "southron-runner", "uruk-savage", hand="6C38", block="towers"
    )
    assert (t.end_actions().play("6C38").in_play("uruk-savage"), t.burdens) == (0, 1)


@pytest.mark.parametrize(("fighter", "others"), [("smeagol", ""), ("gimli", "smeagol")])
def test_dont_follow_the_lights_answers_only_his_win(fighter, others):
    t = skirmish(fighter, "uruk-savage", others, hand="6C38", block="towers")
    assert not t.end_actions().can_play("6C38")


@pytest.mark.parametrize(("minion", "wounds"), [("uruk-savage", 1), ("the-witch-king", 2)])
def test_dont_look_at_them_trades_three_cards_for_wounds_on_smeagols_foe(minion, wounds):
    t = skirmish("smeagol", minion, "6R39 orc-soldier", hand="valor " * 4).use(
        "6R39", *["valor"] * 3
    )
    assert (t.wounds(minion), t.hand(), t.can_use("6R39")) == (wounds, ["valor"], False)


def test_dont_look_at_them_needs_smeagol():
    assert not skirmish("gimli", "uruk-savage", "6R39", hand="valor " * 3).can_use("6R39")


def test_smeagol_poor_creature_comes_with_a_burden():
    assert table(hand="smeagol").play("smeagol").burdens == 1


def test_smeagol_poor_creature_trades_cards_for_strength():
    t = skirmish("smeagol", "uruk-savage", hand="valor").use("smeagol", "valor")
    assert (t.strength("smeagol"), t.discards()) == (4, ["valor"])
    assert not skirmish("smeagol", "uruk-savage", hand="ferocity", spare=False).can_use("smeagol")


@pytest.mark.parametrize(("site", "roaming"), [(6, True), (7, False)])
def test_anborn_may_raise_a_site_number_by_three_until_regrouping(site, roaming):
    t = skirmish("anborn", "goblin-runner", "warg-rider", site=site).end_actions().use("anborn")
    assert (t.phase, t.roaming("warg-rider")) == ("assignment", roaming)
    assert not t.until("regroup").roaming("warg-rider")


@pytest.mark.parametrize(
    ("fighter", "others", "site", "roaming"),
    [
        ("aragorn", "faramir anborn", 6, True),
        ("aragorn", "faramir anborn", 7, False),
        ("aragorn", "faramir boromir", 6, False),
        ("boromir", "aragorn faramir anborn", 6, False),
    ],
)
def test_ancient_roads_makes_a_rangers_foe_roam_longer_with_three_rangers(
    fighter, others, site, roaming
):
    assert (
        skirmish(fighter, "uruk-savage", f"ancient-roads {others}", site=site).roaming(
            "uruk-savage"
        )
        == roaming
    )


def test_garrison_of_osgiliath_may_get_two_tokens_with_a_man_of_gondor():
    assert table("boromir", hand="6C52").play("6C52").use("6C52").tokens("6C52") == 2
    assert table("boromir", hand="6C52").play("6C52", "pass").tokens("6C52") == 0
    assert table("eowyn", hand="6C52").play("6C52").idle


def test_garrison_of_osgiliath_spends_a_token_or_itself_for_strength():
    t = skirmish("boromir", "uruk-savage", "6C52#1 eowyn").use("6C52", "do:2")
    assert (t.strength("boromir"), t.tokens("6C52")) == (8, 0)
    assert (t.use("6C52").strength("boromir"), t.discards()) == (9, ["garrison-of-osgiliath"])


@pytest.mark.parametrize(
    ("answers", "left"), [(["do:1", "uruk-savage"], (0, 1, 1)), (["do:2"], (1, 0, 0))]
)
def test_perilous_ventures_discards_a_minion_or_two_wraiths(answers, left):
    minions = ["uruk-savage", "the-witch-king", "6U86"]
    t = table("aragorn faramir " + " ".join(minions), "regroup", hand="6U54").play("6U54", *answers)
    assert (tuple(map(t.in_play, minions)), t.wounds("aragorn", "faramir")) == (left, (1, 1))


def test_perilous_ventures_needs_two_rangers_who_can_exert():
    assert not table("aragorn faramir** boromir uruk-savage", "regroup", hand="6U54").can_play(
        "6U54"
    )


def test_faramir_ithilien_ranger_is_cheaper_in_the_starting_fellowship():
    assert opening("eof-faramir").choose("faramir").match.decision.about["left"] == 2
    assert table(hand="faramir").cost("faramir") == 3


def test_faramir_ithilien_ranger_heals_the_ring_bound_for_playing_a_ranger():
    t = table("faramir frodo** gimli*", hand="aragorn boromir").use("faramir")
    assert (t.in_play("aragorn"), t.wounds("frodo", "gimli"), t.can_use("faramir")) == (
        1,
        (1, 1),
        False,
    )


def test_long_slow_wrath_exerts_an_unbound_hobbit_and_counts_gandalf_companions():
    t = skirmish(
        "merry**", "uruk-savage", "gandalf quickbeam barliman-butterbur", hand="6C112 6C112"
    ).play("6C112")
    assert (t.strength("merry"), t.damage("merry"), t.wounds("merry"), t.can_play("6C112")) == (
        5,
        2,
        3,
        False,
    )
