"""Battle of Helm's Deep: Shadow cards."""

import pytest

from tests.support.tcg import FILLER, skirmish, table


@pytest.mark.parametrize(
    ("horde", "keywords"),
    [
        ("foul-horde**", {}),
        ("foul-horde*", {"fierce": 1}),
        ("foul-horde", {"fierce": 1, "ambush": 1}),
        ("foul-horde+warg", {"fierce": 1, "ambush": 1, "damage": 1}),
        ("foul-horde*+warg", {"fierce": 1, "ambush": 1}),
    ],
)
def test_foul_horde_is_worse_the_more_vitality_it_has(horde, keywords):
    assert table(horde, "maneuver").keywords("foul-horde") == keywords


@pytest.mark.parametrize(
    ("card", "vitality"),
    [("isengard-flanker", 2), ("isengard-rider", 3), ("warg-master", 2), ("warg-rider", 2)],
)
def test_a_warg_rider_is_fierce_until_exhausted(card, vitality):
    assert table(card + "*" * (vitality - 2), "maneuver").fierce(card)
    assert not table(card + "*" * (vitality - 1), "maneuver").fierce(card)


@pytest.mark.parametrize(
    "card", ["foul-horde", "isengard-flanker", "isengard-rider", "warg-master", "warg-rider"]
)
def test_a_warg_rider_lends_no_keyword_to_another(card):
    assert table(f"{card}+warg isengard-mechanics", "maneuver").keywords("isengard-mechanics") == {}


def test_isengard_scimitar_goes_on_an_isengard_orc():
    assert table("warg-rider uruk-savage orc-soldier", "shadow", hand="5U54").takers("5U54") == {
        "warg-rider"
    }


def test_isengard_scimitar_may_add_twilight_for_each_site_that_its_owner_controls():
    t = table(
        "warg-rider",
        "shadow",
        hand="5U54",
        site=4,
        controls=(1, 2),
        seats={"p1": {"controls": [3]}},
    )
    assert t.play("5U54").twilight == 0
    assert t.use("5U54").twilight == 2


def test_uruk_hai_berserker_feeds_on_every_wound_in_its_skirmish():
    assert skirmish("gimli**", "5U63* orc-soldier*", "legolas* uruk-savage*").strength("5U63") == 11
    assert skirmish("gimli**", "orc-soldier", "5U63*").strength("5U63") == 7


@pytest.mark.parametrize(("card", "strength", "vitality"), [("warg", 8, 3), ("war-warg", 9, 4)])
def test_a_warg_carries_a_warg_rider(card, strength, vitality):
    t = table("warg-rider isengard-tinker", "shadow", hand=card, twilight=4).play(card)
    assert (t.strength("warg-rider"), t.vitality("warg-rider")) == (strength, vitality)


@pytest.mark.parametrize("card", ["warg", "war-warg"])
def test_a_warg_exerts_its_rider_to_cancel_an_ability_in_his_skirmish(card):
    t = skirmish("frodo", f"warg-rider+{card}", "boromir").use("boromir").use(card)
    assert t.idle
    assert (t.strength("frodo"), t.wounds("boromir", "warg-rider")) == (4, (1, 1))


@pytest.mark.parametrize(("card", "wounds"), [("warg", "**"), ("war-warg", "***")])
def test_a_warg_answers_no_event_no_other_skirmish_and_not_when_exhausted(card, wounds):
    assert skirmish("gimli", f"warg-rider+{card}", hand="axe-strike").play("axe-strike").idle
    assert skirmish("frodo", "uruk-savage", f"boromir warg-rider+{card}").use("boromir").idle
    assert skirmish("frodo", f"warg-rider{wounds}+{card}", "boromir").use("boromir").idle


def test_an_ability_that_is_cancelled_ten_times_rests_for_the_phase():
    t = skirmish("6C95", "warg-rider*+war-warg")
    for _ in range(10):
        t.use("6C95").use("war-warg")
        assert t.wounds("warg-rider") == 1
    assert not t.can_use("6C95")


def test_warg_master_may_play_a_discarded_isengard_mount():
    t = table(
        "desert-warrior",
        "shadow",
        hand="warg-master",
        discard="warg mumak 5U54",
        twilight=6,
        site=4,
    )
    assert t.play("warg-master").borne("warg-master") == []
    assert (t.use("warg-master").borne("warg-master"), t.twilight) == (["warg"], 1)


@pytest.mark.parametrize(
    ("rider", "strength", "wounds"), [("warg-rider*", 7, 1), ("warg-rider*+warg", 10, 0)]
)
def test_wolf_voices_strengthens_an_isengard_orc_and_heals_a_mounted_one(rider, strength, wounds):
    t = skirmish(
        "gimli",
        rider,
        "uruk-savage orc-soldier desert-warrior*+mumak",
        hand="wolf-voices",
        twilight=1,
    ).play("wolf-voices")
    assert (t.strength("warg-rider"), t.wounds("warg-rider")) == (strength, wounds)


def test_army_of_haradrim_pays_to_play_a_discarded_mount_in_a_skirmish():
    t = skirmish("gimli", "army-of-haradrim", "warg-rider", discard="mumak warg", twilight=6).use(
        "5R70"
    )
    assert (t.borne("army-of-haradrim"), t.twilight) == (["mumak"], 1)
    assert not skirmish("gimli", "army-of-haradrim", discard="mumak", twilight=4).can_use("5R70")


def test_mumak_makes_a_southron_fierce():
    t = table("desert-warrior dunlending-brigand", "shadow", hand="mumak", twilight=2).play("mumak")
    assert (t.fierce("desert-warrior"), t.strength("desert-warrior")) == (True, 9)


def test_mumak_may_add_twilight_when_its_rider_wins():
    t = skirmish("gimli", "desert-warrior+mumak").end_actions()
    assert t.twilight == 0
    assert t.use("mumak").twilight == 2
    assert (
        not skirmish("aragorn+sword-of-gondor", "desert-warrior+mumak")
        .end_actions()
        .can_use("mumak")
    )


@pytest.mark.parametrize(("card", "printed"), [("southron-marcher", 4), ("southron-runner", 3)])
def test_a_southron_is_cheaper_beside_another(card, printed):
    assert (
        table("desert-warrior", "shadow", hand=card, twilight=4, site=4).cost(card) == printed - 2
    )
    assert (
        table("dunlending-brigand", "shadow", hand=card, twilight=4, site=4).cost(card) == printed
    )


def test_southron_traveler_buys_off_a_wound_to_a_southron():
    t = table("legolas southron-traveler desert-warrior", "archery", twilight=4).end_actions()
    assert (
        t.choose("desert-warrior").use("southron-traveler").wounds("desert-warrior"),
        t.twilight,
    ) == (0, 1)


@pytest.mark.parametrize(("minion", "twilight"), [("desert-warrior", 2), ("uruk-savage", 3)])
def test_southron_traveler_needs_a_southron_and_three_twilight(minion, twilight):
    t = table(f"legolas southron-traveler {minion}", "archery", twilight=twilight).end_actions()
    assert t.choose(minion).wounds(minion) == 1


def test_gate_trooper_may_exert_to_draw_with_five_burdens():
    t = (
        table("", "shadow", hand="gate-trooper", twilight=3, burdens=5)
        .play("gate-trooper")
        .use("gate-trooper")
    )
    assert (t.drawn("p2"), t.wounds("gate-trooper"), t.burdens) == (1, 1, 5)
    assert table("", "shadow", hand="gate-trooper", twilight=3, burdens=4).play("gate-trooper").idle


def test_gate_veteran_may_exert_to_draw_with_six_companions():
    t = table("dwarf-guard " * 5, "shadow", hand="gate-veteran", twilight=4).play("gate-veteran")
    assert (t.use("gate-veteran").drawn("p2"), t.wounds("gate-veteran")) == (1, 1)
    assert (
        table("dwarf-guard " * 4 + "guma", "shadow", hand="gate-veteran", twilight=4)
        .play("gate-veteran")
        .idle
    )


@pytest.mark.parametrize(
    ("card", "site"), [("orc-cutthroat", 3), ("orc-pursuer", 5), ("orc-runner", 5)]
)
def test_a_tracker_lowers_the_site_number_of_sauron_orcs(card, site):
    t = table(f"{card} orc-soldier gate-troll", "shadow", site=site, hand="orc-hunters", twilight=5)
    assert (t.roaming(card, "orc-soldier", "gate-troll"), t.cost("orc-hunters")) == (
        (False, False, True),
        3,
    )
    assert table(f"{card} orc-soldier", "shadow", site=site - 1).roaming("orc-soldier")
    assert table(f"{card} goblin-runner", "shadow", site=3).roaming("goblin-runner")


def test_orc_cutthroat_spends_another_orc_and_exerts_to_wound_a_companion():
    t = skirmish("gimli", "orc-cutthroat", "orc-soldier goblin-runner").use("orc-cutthroat")
    assert (t.wounds("gimli", "orc-cutthroat"), t.discards("p2")) == ((1, 1), ["orc-soldier"])
    assert not t.can_use("orc-cutthroat")
    assert not skirmish("gimli", "orc-cutthroat**", "orc-soldier").can_use("orc-cutthroat")


def test_orc_cutthroat_wounds_no_ally():
    assert (
        skirmish("thrarin", "orc-cutthroat", "orc-soldier", site=3)
        .use("orc-cutthroat")
        .wounds("thrarin")
        == 0
    )


def test_orc_pursuer_may_exert_and_pay_to_draw():
    t = (
        table("", "shadow", hand="orc-pursuer", twilight=4, site=6)
        .play("orc-pursuer")
        .use("orc-pursuer")
    )
    assert (t.drawn("p2"), t.wounds("orc-pursuer"), t.twilight) == (1, 1, 0)
    assert table("", "shadow", hand="orc-pursuer", twilight=3, site=6).play("orc-pursuer").idle


def test_orc_runner_may_exert_and_discard_two_cards_to_draw():
    t = table("", "shadow", hand="orc-runner ferocity ferocity", twilight=4).play("orc-runner")
    t.use("orc-runner", "ferocity", "ferocity")
    assert (t.hand("p2"), t.discards("p2"), t.wounds("orc-runner")) == (
        [FILLER],
        ["ferocity"] * 2,
        1,
    )
    assert table("", "shadow", hand="orc-runner", twilight=4).play("orc-runner").idle
