"""Realms of the Elf-lords: Elven cards."""

import pytest

from tests.support.tcg import SPARE, skirmish, table


@pytest.mark.parametrize(
    ("card", "takers"),
    [
        ("3R19", "aragorn"),
        ("3R21", "legolas"),
        ("nenya", "galadriel"),
        ("3U24", "frodo"),
        ("vilya", "elrond"),
    ],
)
def test_bearers(card, takers):
    t = table("arwen** legolas** 3R17** 3R13 aragorn", hand=card)
    assert t.takers(card) == {takers}


@pytest.mark.parametrize(
    ("card", "cards"),
    [
        ("3C14", "gimli"),
        ("3R19", "aragorn legolas"),
        ("3C22", "orophin legolas"),
        ("3U24", "legolas**"),
        ("3U26", "legolas**"),
    ],
)
def test_a_card_whose_cost_fails_is_not_offered(card, cards):
    assert not table(cards, hand=card).can_play(card)


@pytest.mark.parametrize(
    ("card", "cards", "phase"),
    [
        ("3U10", "3U10**", "regroup"),
        ("3U12", "3U12**", "regroup"),
        ("3R13", "3R13**", "regroup"),
        ("3R17", "3R17**", "fellowship"),
        ("vilya", "3R13+vilya", "maneuver"),
        ("vilya", "3R13***+vilya 1C157", "maneuver"),
    ],
)
def test_an_ability_whose_cost_fails_is_not_offered(card, cards, phase):
    assert not table(f"{cards} uruk-savage", phase).can_use(card)


@pytest.mark.parametrize("card", ["3U7"])
def test_three_cards_shield_the_ring_bearer(card):
    t = (
        table(f"{card} goblin-marksman", "archery", hand="delving delving")
        .end_actions()
        .choose("frodo")
    )
    t.use(card, "delving", "delving")
    assert (t.wounds("frodo"), t.hand()) == (0, [])
    assert (
        not table(f"{card} goblin-marksman", "archery").end_actions().choose("frodo").can_use(card)
    )


@pytest.mark.parametrize(
    ("card", "allies", "strength"),
    [("3R8", "galdor erestor 3R13", 2), ("3R8", "galdor erestor orophin", 5)],
)
def test_three_allies_of_rivendell_weaken_her_foe(card, allies, strength):
    assert skirmish(card, "uruk-savage", allies).strength("uruk-savage") == strength


@pytest.mark.parametrize(("last", "strength"), [("defiance", 4), ("delving", 5)])
def test_beren_and_luthien_turn_on_the_last_card(last, strength):
    t = skirmish("legolas", "uruk-savage", "3U9 galdor", deck=last).use("3U9")
    assert (t.strength("uruk-savage"), t.discards(), t.wounds("galdor")) == (strength, [last], 1)
    assert not t.can_use("3U9")


def test_calaglin_wounds_a_minion():
    assert table("calaglin uruk-savage", "regroup").use("calaglin").wounds(
        "calaglin", "uruk-savage"
    ) == (1, 1)


def test_cast_it_into_the_fire_draws_for_each_opponent():
    t = table("legolas uruk-savage", "maneuver", hand="3C11", players=3).play("3C11")
    assert (t.drawn(), t.discards("p2"), t.discards("p3")) == (2, [SPARE], [SPARE])
    assert not table("gimli uruk-savage", "maneuver", hand="3C11").can_play("3C11")


def test_dinendal_removes_two_twilight():
    t = table("dinendal", "regroup", twilight=3).use("dinendal")
    assert (t.twilight, t.wounds("dinendal")) == (1, 1)


@pytest.mark.parametrize("card", ["3R13"])
def test_the_herald_heals_an_ally_or_a_companion(card):
    t = table(f"{card}*** orophin*", "regroup").next_turn().use(card, "accept")
    assert t.wounds(card, "orophin") == (1, 1)
    assert table(f"{card} gimli*", "regroup").use(card).wounds(card, "gimli") == (2, 0)


def test_erestor_stops_a_wound_from_sauron():
    t = skirmish("legolas", "orc-soldier", "erestor").use("orc-soldier").use("erestor")
    assert t.wounds("legolas", "erestor") == (0, 1)
    assert skirmish("legolas", "orc-soldier", "erestor").end_actions().can_use("erestor")
    assert not skirmish("legolas", "uruk-shaman", "erestor").end_actions().can_use("erestor")


def test_forests_of_lothlorien_wound_on_a_move():
    t = table("3R15 orophin rumil galdor uruk-savage", "regroup", moves=1).move()
    assert t.use("3R15").wounds("uruk-savage") == 1
    assert not table("3R15 orophin rumil uruk-savage", "regroup", moves=1).move().can_use("3R15")


def test_friends_of_old_heal_by_the_cost_shown():
    t = table("orophin* rumil* galdor*", hand="3C16 uruk-savage", spare=False).play(
        "3C16", "rumil", "galdor"
    )
    assert t.wounds("orophin", "rumil", "galdor") == (1, 0, 0)


@pytest.mark.parametrize(
    ("card", "site", "laid"), [("3R17", "1U329", True), ("3R17", "1C331", False)]
)
def test_the_lady_heals_and_lays_a_forest(card, site, laid):
    assert table(f"{card} legolas*", "regroup").next_turn().use(card).wounds("legolas") == 0
    t = table(card, sites=site).use(card)
    assert (bool(t.in_play(site)), t.wounds(card)) == (laid, 1)


def test_gift_of_the_evenstar_weakens_his_foe():
    t = (
        skirmish("aragorn+3R19", "uruk-savage", hand="delving")
        .use("3R19", "do:1")
        .use("3R19", "do:2", "delving")
    )
    assert (t.strength("uruk-savage"), t.wounds("aragorn"), t.hand()) == (3, 1, [])
    assert not skirmish("aragorn***+3R19", "uruk-savage").can_use("3R19")


@pytest.mark.parametrize(
    ("minion", "strength"), [("uruk-savage", 3), ("orc-soldier", 5), ("6P122", 14)]
)
def test_long_knives_of_legolas(minion, strength):
    assert skirmish("legolas+3R21", minion).strength(minion) == strength


@pytest.mark.parametrize(
    ("healers", "phase"), [("3R13", "fellowship"), ("orophin galdor", "regroup")]
)
def test_master_of_healing(healers, phase):
    assert table(f"{healers} gimli*", phase, hand="3C22").play("3C22").wounds("gimli") == 0


def test_nenya_swaps_two_cards():
    t = (
        table("3R17+nenya", "shadow", hand="delving defiance")
        .until("respond")
        .use("nenya", "delving", "defiance")
    )
    assert (t.drawn(), t.discards()) == (2, ["defiance", "delving"])


def test_phial_of_galadriel_raises_resistance():
    t = table("legolas", hand="3U24", burdens=9, to="eregion-hills").play("3U24")
    assert (t.wounds("legolas"), t.move().burdens, t.result) == (1, 10, None)


def test_something_draws_near_discards_isengard_gear():
    t = table("legolas uruk-savage+1C160 orc-soldier+1C269", "maneuver", hand="3U26").play("3U26")
    assert (t.discards("p2"), t.wounds("legolas")) == (["uruk-hai-sword"], 1)


def test_vilya_returns_a_condition():
    t = table("3R13+vilya 1C157 uruk-savage", "maneuver").use("vilya")
    assert (t.hand("p2"), t.wounds("elrond")) == (["uruk-hai-armory"], 2)


def test_voice_of_nimrodel_cancels_at_a_river():
    t = skirmish("legolas", "1C158", hand="3C28", site=7).play("3C28")
    assert (t.phase, t.wounds("legolas")) == ("regroup", 1)
    assert not skirmish("legolas", "1C158", hand="3C28").can_play("3C28")
