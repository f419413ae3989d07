"""Battle of Helm's Deep: Free Peoples cards and sites."""

import pytest

from tests.support.tcg import skirmish, table


@pytest.mark.parametrize(("answer", "seat"), [("accept", "p1"), ("decline", "p2")])
def test_baruk_khazad_wounds_a_minion_and_may_keep_the_initiative(answer, seat):
    t = table("gimli uruk-savage", "maneuver", hand="baruk-khazad").play("baruk-khazad", answer)
    assert (t.wounds("gimli", "uruk-savage"), t.asked) == ((1, 1), (seat, "action"))


def test_baruk_khazad_needs_a_dwarf_who_can_exert():
    assert not table("gimli** legolas uruk-savage", "maneuver", hand="5R5").can_play("5R5")


def test_balglin_needs_an_elf():
    assert table("legolas", hand="balglin").can_play("balglin")
    assert not table("gimli", hand="balglin").can_play("balglin")


@pytest.mark.parametrize(("minion", "wounds"), [("orthanc-warrior", 2), ("orthanc-warrior*", 1)])
def test_balglin_takes_one_wound_at_most_from_a_wounded_minion(minion, wounds):
    assert skirmish("balglin", minion).end_actions().wounds("balglin") == wounds


def test_break_the_charge_exerts_three_elf_companions_for_two_arrows():
    t = table("legolas haldir balglin uruk-savage", "archery", hand="5R11").play("5R11")
    assert (t.archery, t.wounds("legolas", "haldir", "balglin")) == ((3, 0), (1, 1, 1))
    assert not table(
        "legolas haldir balglin** galdor uruk-savage", "archery", hand="5R11"
    ).can_play("5R11")


def test_legolas_archer_of_mirkwood_may_heal_a_dwarf_or_another_elf_when_he_wins():
    t = (
        skirmish("5P121*", "goblin-runner", "gimli* haldir* galdor* eowyn*")
        .end_actions()
        .use("legolas")
    )
    assert t.offered == {"gimli", "haldir"}
    assert t.choose("haldir").wounds("haldir", "gimli") == (0, 1)
    assert not skirmish("5P121", "orc-soldier", "gimli*").end_actions().can_use("legolas")


@pytest.mark.parametrize("card", ["armory", "arrow-slits"])
def test_a_fortification_needs_two_men_of_rohan(card):
    assert not table(
        f"{card} eowyn aragorn orc-soldier+vile-blade", "maneuver", discard="brego"
    ).can_use(card)


def test_armory_is_spent_to_take_back_a_rohan_possession():
    t = table("armory eowyn guma uruk-savage", "maneuver", discard="brego armor theoden").use(
        "armory"
    )
    assert (t.hand(), t.in_play("armory")) == (["brego"], 0)


@pytest.mark.parametrize(("tokens", "left"), [(3, 1), (1, 0)])
def test_armory_is_spent_to_take_two_tokens_off_a_machine(tokens, left):
    t = table(f"armory eowyn guma 6C52#2 siege-engine#{tokens} uruk-savage", "maneuver").use(
        "armory"
    )
    assert (t.tokens("siege-engine", "6C52"), t.discards()) == ((left, 2), ["armory"])


def test_arrow_slits_is_spent_to_discard_a_possession_or_a_machine():
    t = table("arrow-slits eowyn+brego guma orc-soldier+vile-blade siege-engine 1C278", "maneuver")
    assert t.use("arrow-slits").offered == {"brego", "vile-blade", "siege-engine"}
    assert (t.choose("vile-blade").discards("p2"), t.discards()) == (
        ["vile-blade"],
        ["arrow-slits"],
    )


def test_ecglaf_exerts_to_play_a_discarded_rohan_possession():
    t = table("ecglaf eowyn household-guard", discard="heavy-chain armor").use("ecglaf", "eowyn")
    assert (t.borne("eowyn"), t.wounds("ecglaf"), t.twilight) == (["heavy-chain"], 1, 1)


@pytest.mark.parametrize(
    ("cards", "discard"),
    [
        ("ecglaf* eowyn 5C83", "heavy-chain"),
        ("ecglaf eowyn theoden", "heavy-chain"),
        ("ecglaf eowyn 5C83", "armor"),
    ],
)
def test_ecglaf_needs_his_strength_two_valiant_men_and_the_possession(cards, discard):
    assert not table(cards, discard=discard).can_use("ecglaf")


@pytest.mark.parametrize("card", ["rohirrim-bow", "rohirrim-helm"])
def test_rohirrim_gear_goes_on_a_man_of_rohan(card):
    assert table("eowyn aragorn", hand=card).takers(card) == {"eowyn"}


def test_rohirrim_bow_is_spent_with_an_exertion_to_wound_a_minion():
    t = table("eowyn+rohirrim-bow uruk-savage", "archery").use("rohirrim-bow")
    assert (t.wounds("eowyn", "uruk-savage"), t.discards()) == ((1, 1), ["rohirrim-bow"])
    assert not table("eowyn**+rohirrim-bow uruk-savage", "archery").can_use("rohirrim-bow")


def test_rohirrim_helm_is_spent_to_cancel_its_bearers_skirmish():
    t = skirmish("eowyn+rohirrim-helm", "orc-hunters*", "uruk-savage").use("rohirrim-helm")
    assert (t.phase, t.wounds("eowyn"), t.discards()) == ("regroup", 0, ["rohirrim-helm"])
    assert skirmish("eowyn+5R89", "orc-hunters").use("5R89", "decline").phase == "regroup"


def test_rohirrim_helm_is_thwarted_by_a_minion_who_exerts():
    t = skirmish("eowyn+rohirrim-helm", "orc-hunters", "uruk-savage").use("rohirrim-helm", "accept")
    assert (t.phase, t.wounds("orc-hunters"), t.discards()) == ("skirmish", 1, ["rohirrim-helm"])


def test_rohirrim_helm_cancels_no_other_skirmish():
    t = skirmish("gimli", "orc-hunters", "eowyn+rohirrim-helm").use("rohirrim-helm")
    assert (t.phase, t.idle) == ("skirmish", True)


def test_sigewulf_exerts_to_discard_a_minion_with_five_valiant_men():
    t = table("sigewulf uruk-savage eowyn" + " household-guard" * 4, "regroup").use("sigewulf")
    assert (t.discards("p2"), t.wounds("sigewulf"), t.can_use("sigewulf")) == (
        ["uruk-savage"],
        1,
        False,
    )
    assert not table("sigewulf uruk-savage theoden" + " household-guard" * 4, "regroup").can_use(
        "sigewulf"
    )


@pytest.mark.parametrize(("site", "wounds"), [("the-riddermark", 1), ("ered-nimrais", 2)])
def test_thundering_host_is_spent_on_a_rider_and_heals_him_on_plains(site, wounds):
    t = skirmish(
        "eowyn**+riders-mount", "uruk-savage", "5R94 theoden* aragorn*+brego", site=site
    ).use("5R94")
    assert (t.strength("eowyn"), t.wounds("eowyn"), t.discards()) == (
        9,
        wounds,
        ["thundering-host"],
    )


def test_eowyn_daughter_of_eomund_is_healed_by_rohan_gear_in_maneuver():
    t = table(
        "eowyn** theoden* uruk-savage", "maneuver", hand="riders-spear riders-spear armor"
    ).use("eowyn")
    assert (t.borne("eowyn"), t.wounds("eowyn", "theoden"), t.twilight) == (
        ["riders-spear"],
        (1, 1),
        1,
    )
    assert not t.can_use("eowyn")


@pytest.mark.parametrize(
    ("others", "minion", "dead"),
    [
        ("smeagol", "dunlending-brigand", []),
        ("smeagol", "orc-hunters", ["sam"]),
        ("", "orc-soldier", ["sam"]),
    ],
)
def test_sam_nice_sensible_hobbit_holds_below_triple_strength_with_smeagol(others, minion, dead):
    assert skirmish("5U115", minion, others).end_actions().dead() == dead


def test_sam_nice_sensible_hobbit_may_take_the_ring_when_frodo_dies():
    t = skirmish("frodo", "goblin-patrol-troop", "5U115").end_actions().use("sam")
    assert (t.result, t.borne("sam"), t.player()["resistance"]) == (None, ["the-one-ring"], 5)


def test_hornburg_wall_forces_a_second_move():
    t = table("uruk-savage", "regroup", site="hornburg-wall", twilight=10)
    assert not t.can_use("hornburg-wall", by="p1")
    assert t.use("hornburg-wall").twilight == 1
    assert (t.until("shadow").site, t.view["mover"]) == (8, "p1")


def test_hornburg_wall_keeps_to_the_move_limit():
    t = table("uruk-savage", "regroup", site="hornburg-wall", twilight=9, moves=2).use(
        "hornburg-wall"
    )
    assert (t.until("fellowship").view["mover"], t.player()["site"]) == ("p2", 7)


@pytest.mark.parametrize(("minion", "twilight"), [("", 9), ("uruk-savage", 8)])
def test_hornburg_wall_needs_a_minion_and_nine_twilight(minion, twilight):
    assert not table(minion, "regroup", site="hornburg-wall", twilight=twilight).can_use(
        "hornburg-wall"
    )


def test_nan_curunir_buys_off_a_wound_to_a_mounted_minion():
    t = table("legolas warg-rider+warg", "archery", site="nan-curunir", twilight=3).end_actions()
    assert (t.use("nan-curunir", by="p2").wounds("warg-rider"), t.twilight) == (0, 1)


@pytest.mark.parametrize(("minion", "twilight"), [("warg-rider", 2), ("warg-rider+warg", 1)])
def test_nan_curunir_needs_a_mount_and_two_twilight(minion, twilight):
    t = table(f"legolas {minion}", "archery", site="nan-curunir", twilight=twilight)
    assert t.end_actions().wounds("warg-rider") == 1


def test_nan_curunir_is_for_the_minions_owner():
    t = table("legolas warg-rider+warg", "archery", site="nan-curunir", twilight=2).end_actions()
    assert t.asked == ("p2", "respond")


def test_caverns_of_isengard_puts_victory_off_until_the_shadow_reconciles():
    t = table("isengard-tinker", "assignment", site="caverns-of-isengard").until("regroup")
    assert t.result is None
    assert t.end_actions().choose("done").result == ({"p1"}, "survived")


def test_caverns_of_isengard_lets_the_ring_bearer_fall_in_regrouping():
    t = table("frodo*** isengard-tinker", "assignment", site="caverns-of-isengard").until("regroup")
    assert t.use("isengard-tinker").result[0] == {"p2"}
