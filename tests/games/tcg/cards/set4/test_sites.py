"""The Two Towers: sites."""

import pytest

from tests.support.tcg import FILLER, table


def test_east_wall_of_rohan_adds_twilight_on_leaving():
    assert table(site="east-wall-of-rohan").move().twilight == 2 + 3 + 1


@pytest.mark.parametrize(
    ("cards", "limit"), [("eowyn+brego", 3), ("eowyn", 2), ("guma+riders-mount", 2)]
)
def test_horse_country_raises_the_move_limit_for_a_mount_that_is_there(cards, limit):
    assert table(cards, "dawn", site="horse-country").move().view["move_limit"] == limit


def test_horse_country_counts_a_mount_played_there():
    t = table("eowyn", site="horse-country", hand="riders-mount").play("riders-mount")
    assert t.move().view["move_limit"] == 3


@pytest.mark.parametrize(
    ("card", "hero", "twilight"),
    [("plains-of-rohan", "gimli", 2), ("the-riddermark", "aragorn", 4)],
)
def test_a_first_site_exerts_two_unbound_companions_to_fetch_its_hero(card, hero, twilight):
    t = table("legolas eowyn", site=card, deck="gimli aragorn").use(card)
    assert t.offered == {hero, "done"}
    assert (t.choose(hero).in_play(hero), t.twilight, t.wounds("legolas", "eowyn")) == (
        1,
        twilight,
        (1, 1),
    )
    assert not table("legolas eowyn** faramir", site=card, deck="gimli aragorn").can_use(card)


@pytest.mark.parametrize(("hobbits", "limit"), [("merry", 3), ("sam bounder", 2)])
def test_derndingle_raises_the_move_limit_with_an_unbound_hobbit(hobbits, limit):
    assert table(hobbits, to="derndingle").move().view["move_limit"] == limit


def test_plains_of_rohan_camp_heals_up_to_three_wounds_from_companions():
    t = table("gimli** legolas** guma*", "dawn", site="plains-of-rohan-camp")
    assert t.offered == {"gimli", "legolas", "done"}
    assert (t.choose("gimli", "gimli", "legolas").wounds("gimli", "legolas"), t.idle) == (
        (0, 1),
        True,
    )


def test_plains_of_rohan_camp_may_heal_fewer():
    t = table("gimli**", "dawn", site="plains-of-rohan-camp").choose("gimli")
    assert t.until("action").wounds("gimli") == 1


@pytest.mark.parametrize("card", ["rohirrim-village", "westemnet-plains"])
def test_a_site_shelters_dunlendings_in_archery_alone(card):
    t = table("legolas aragorn band-of-wild-men desert-warrior", "archery", site=card).end_actions()
    assert t.wounds("band-of-wild-men", "desert-warrior") == (0, 1)
    t = table("gimli legolas band-of-wild-men", "maneuver", site=card, hand="quick-as-may-be")
    assert t.play("quick-as-may-be").wounds("band-of-wild-men") == 1


def test_uruk_camp_exerts_each_uruk_that_is_played():
    t = table("", "shadow", site="uruk-camp", hand="uruk-savage orc-soldier", twilight=9)
    assert t.play("uruk-savage").play("orc-soldier").wounds("uruk-savage", "orc-soldier") == (1, 0)


def test_wold_of_rohan_adds_twilight_for_each_character_that_the_free_player_assigns():
    t = table(
        "gimli legolas uruk-savage orc-soldier goblin-runner", "assignment", site="wold-of-rohan"
    )
    t.until("defend").assign("uruk-savage", "gimli").assign("orc-soldier", "legolas")
    assert t.choose("done").assign("goblin-runner", "frodo").twilight == 2


def test_wold_of_rohan_counts_an_ally_too():
    t = table("thrarin uruk-savage", "maneuver", site="wold-of-rohan").use("thrarin")
    assert t.fight("thrarin", "uruk-savage").twilight == 1


def test_barrows_of_edoras_trades_the_hand_for_four_cards():
    t = table(site="barrows-of-edoras", hand="gimli legolas", spare=False).use(
        "barrows-of-edoras", "legolas"
    )
    assert (t.hand(), t.bottom()) == ([FILLER] * 4, ["legolas", "gimli"])


def test_golden_hall_discards_the_free_weapons():
    t = table(
        "gimli+hand-axe+dwarven-armor galdor+elven-bow orc-soldier+vile-blade",
        "regroup",
        to="golden-hall",
    )
    assert (t.move().discards(), t.discards("p2")) == (["elven-bow", "hand-axe"], [])


def test_stables_exerts_a_man_of_rohan_to_fetch_a_mount_once_a_turn():
    t = table(
        "eowyn aragorn", site="stables", deck="horse-of-rohan horse-of-rohan heavy-chain"
    ).use("stables")
    assert t.offered == {"horse-of-rohan", "done"}
    t.choose("horse-of-rohan", "aragorn")
    assert (t.borne("aragorn"), t.wounds("eowyn"), t.can_use("stables")) == (
        ["horse-of-rohan"],
        1,
        False,
    )
    assert not table("eowyn** aragorn", site="stables", deck="horse-of-rohan").can_use("stables")


def test_throne_room_fetches_theoden():
    t = table(site="throne-room", deck="theoden eowyn").use("throne-room")
    assert t.offered == {"theoden", "done"}
    assert (t.choose("theoden").in_play("theoden"), t.twilight) == (1, 2)


def test_ered_nimrais_makes_companions_and_allies_dearer():
    t = table(site="ered-nimrais", hand="gimli guma hobbit-sword")
    assert [t.cost(name) for name in ("gimli", "guma", "hobbit-sword")] == [5, 4, 1]


def test_westemnet_hills_heals_the_mounted_on_arrival():
    t = table(
        "eowyn**+brego guma*+riders-mount gimli* warg-rider*+warg", "regroup", to="westemnet-hills"
    )
    assert t.move().wounds("eowyn", "guma", "gimli", "warg-rider") == (1, 0, 1, 1)


def test_white_rocks_casts_more_shadow_for_mounted_companions():
    t = table("eowyn+brego theoden+riders-mount guma+riders-mount", to="white-rocks")
    assert t.move().twilight == 3 + 2 + 3


def test_deep_of_helm_cheapens_the_first_uruk_played_there_in_a_turn():
    t = table(
        "",
        "shadow",
        site="deep-of-helm",
        hand="warg-rider 1C158 1C158 p2:1C158",
        twilight=12,
        players=3,
    )
    assert t.play("warg-rider").play("1C158").twilight == 10
    assert t.play("1C158").choose("pass").play("1C158").twilight == 2


def test_deep_of_helm_ignores_an_uruk_played_at_the_site_before():
    t = table("", "shadow", to="deep-of-helm", hand="1C158 1C158", twilight=6).play("1C158")
    assert t.until("regroup").move().cost("1C158") == 1


def test_helms_gate_strengthens_companions_and_minions_with_hand_weapons():
    t = table(
        "gimli+hand-axe haldir+elven-bow thrarin+hand-axe orc-soldier+vile-blade",
        "maneuver",
        site="helms-gate",
    )
    assert t.strength("gimli", "haldir", "thrarin", "orc-soldier") == (9, 5, 5, 11)


@pytest.mark.parametrize(("man", "shadow"), [("aragorn", 6), ("boromir", 8)])
def test_hornburg_courtyard_casts_less_shadow_on_aragorn(man, shadow):
    assert table(man, to="hornburg-courtyard").move().twilight == shadow + 2


def test_hornburg_parapet_favours_the_fellowship_in_archery():
    assert table("goblin-marksman goblin-marksman", "archery", site="hornburg-parapet").archery == (
        1,
        1,
    )


def test_hornburg_armory_draws_for_playing_a_possession():
    t = table(site="hornburg-armory", hand="hobbit-sword gimli").use("hornburg-armory")
    assert (t.in_play("hobbit-sword"), t.drawn(), t.can_use("hornburg-armory")) == (1, 1, False)


@pytest.mark.parametrize(("guards", "arrows"), [(3, 0), (4, 2), (5, 4)])
def test_hornburg_causeway_shoots_at_many_unbound_companions(guards, arrows):
    t = table("dwarf-guard " * guards + "sam uruk-savage", "archery", site="hornburg-causeway")
    assert t.archery == (0, arrows)


def test_kings_room_exerts_the_unbound_unless_rohan_is_with_them():
    assert table("gimli merry guma", to="kings-room").move().wounds(
        "gimli", "merry", "frodo", "guma"
    ) == (1, 1, 0, 0)
    assert table("gimli eowyn", to="kings-room").move().wounds("gimli", "eowyn") == (0, 0)


def test_ring_of_isengard_draws_for_playing_a_dunlending():
    t = table("", "shadow", site="4U358", hand="4C12 uruk-savage iron-axe", twilight=5).use(
        "4U358", "4C12"
    )
    assert (t.in_play("4C12"), t.drawn("p2"), t.twilight) == (1, 1, 3)
    assert not table("", "shadow", site="4U358", hand="uruk-savage", twilight=3).can_use("4U358")


@pytest.mark.parametrize(("before", "after"), [(1, 12), (2, 9)])
def test_wizards_vale_tops_up_a_low_pool(before, after):
    assert table(to="wizards-vale", twilight=before).move().twilight == after


def test_wizards_vale_does_nothing_for_a_later_shadow_player():
    t = table(to="wizards-vale", twilight=2, hand="uruk-savage", players=3).move()
    assert t.play("uruk-savage").choose("pass").twilight == 7


def test_wizards_vale_does_not_wait_for_a_full_pool_to_be_spent():
    t = table(to="wizards-vale", twilight=9, hand="uruk-savage " * 4, players=3).move()
    while t.twilight >= 9:
        t.play("uruk-savage")
    left = t.twilight
    assert t.choose("pass").twilight == left


def test_orthanc_library_lets_each_shadow_player_draw_for_a_large_fellowship():
    t = table("dwarf-guard " * 5 + "guma", to="orthanc-library", players=3).move()
    t.choose("accept", "accept", "accept", "decline")
    assert (t.drawn("p3"), t.drawn("p2"), t.phase) == (2, 1, "shadow")
    assert table("dwarf-guard " * 3, to="orthanc-library").move().idle


def test_palantir_chamber_trades_two_burdens_for_a_discarded_minion():
    t = table(
        "",
        "shadow",
        site="palantir-chamber",
        discard="uruk-savage uruk-savage",
        twilight=5,
        burdens=3,
    )
    t.use("palantir-chamber")
    assert (t.in_play("uruk-savage"), t.burdens, t.twilight, t.can_use("palantir-chamber")) == (
        1,
        1,
        3,
        False,
    )
