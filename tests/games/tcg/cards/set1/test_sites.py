"""The Fellowship of the Ring: sites."""

import pytest

from tests.support.tcg import skirmish, table


def test_east_road_makes_companions_dearer():
    t = table(site="east-road", hand="gimli thrarin")
    assert (t.cost("gimli"), t.cost("thrarin")) == (4, 1)
    assert table(site=2, path=["1U320"], hand="gimli").cost("gimli") == 2


def test_farmer_maggots_fields_fetches_merry_or_pippin():
    t = table(site="1U321", deck="merry pippin sam").use("1U321")
    assert t.offered == {"merry", "pippin", "done"}
    assert (t.choose("pippin").in_play("pippin"), t.wounds("frodo"), t.twilight) == (1, 1, 1)
    assert not table("frodo*** gimli", site="1U321", deck="merry").can_use("1U321")


@pytest.mark.parametrize(("name", "twilight"), [("gimli", 1), ("thrarin", 0)])
def test_westfarthing_exerts_a_hobbit_for_a_cheaper_character(name, twilight):
    t = table(site="westfarthing", hand=name).use("westfarthing")
    assert (t.in_play(name), t.twilight, t.wounds("frodo")) == (1, twilight, 1)


def test_westfarthing_needs_a_fresh_hobbit_and_a_character_to_play():
    assert not table("frodo*** legolas", site="westfarthing", hand="gimli").can_use("westfarthing")
    assert not table(site="westfarthing", hand="hobbit-sword").can_use("westfarthing")


def test_bree_gate_raises_the_move_limit_for_the_turn_with_a_ranger():
    t = table("aragorn", to="bree-gate").move().until("regroup").move()
    assert (t.site, t.view["move_limit"]) == (3, 3)
    assert table("boromir", to="bree-gate").move().view["move_limit"] == 2


def test_breeland_forest_forbids_stealth_events():
    t = skirmish(
        "frodo", "uruk-savage", "gimli", hand="hobbit-intuition axe-strike", site="breeland-forest"
    )
    assert (t.can_play("hobbit-intuition"), t.can_play("axe-strike")) == (False, True)


def test_ettenmoors_lets_each_player_exert_his_own_fighter_for_strength():
    t = skirmish("gimli", "uruk-savage", "frodo*** thrarin", site="ettenmoors")
    t.use("ettenmoors", by="p1").use("ettenmoors", by="p2")
    assert (t.strength("gimli", "uruk-savage"), t.wounds("gimli", "uruk-savage")) == (
        (8, 7),
        (1, 1),
    )
    assert not skirmish("gimli", "goblin-runner", site="ettenmoors").can_use("ettenmoors", by="p2")


def test_trollshaw_forest_draws_for_a_possession_on_a_companion():
    t = table("gimli thrarin aragorn", site="1U334", hand="dwarven-axe dwarven-axe 1U108")
    assert t.play("dwarven-axe", "thrarin").play("1U108").drawn() == 0
    assert (t.play("dwarven-axe").drawn(), t.drawn("p2")) == (1, 0)


def test_trollshaw_forest_draws_for_an_artifact_too():
    assert table(site="1U334", hand="mithril-coat").play("mithril-coat").drawn() == 1


def test_council_courtyard_removes_twilight_on_leaving():
    assert table(site="council-courtyard", twilight=5).move().twilight == 5 - 2 + 2 + 1
    assert table(to="council-courtyard", twilight=5).move().twilight == 5 + 0 + 1


@pytest.mark.parametrize(
    ("card", "name"),
    [("frodos-bedroom", "merry"), ("frodos-bedroom", "bounder"), ("rivendell-terrace", "boromir")],
)
def test_a_rivendell_site_draws_for_playing_one_of_its_race(card, name):
    t = table(site=card, hand=f"{name} gimli").use(card)
    assert (t.in_play(name), t.drawn(), t.can_use(card)) == (1, 1, False)


@pytest.mark.parametrize(
    ("card", "hero", "other"),
    [("dwarrowdelf-chamber", "gimli", "frodo"), ("moria-lake", "frodo", "gimli")],
)
def test_a_moria_site_exerts_its_hero_or_two_others(card, hero, other):
    assert table("gimli legolas", to=card).move().choose("do:1").wounds(hero, other, "legolas") == (
        1,
        0,
        0,
    )
    assert table("gimli legolas", to=card).move().choose("do:2").wounds(hero, other, "legolas") == (
        0,
        1,
        1,
    )
    assert table("gimli legolas**", to=card).move().wounds(hero, other) == (1, 0)


def test_dwarrowdelf_chamber_exerts_two_companions_without_gimli():
    assert table("legolas", to="dwarrowdelf-chamber").move().wounds("frodo", "legolas") == (1, 1)


def test_mithril_mine_plays_a_discarded_weapon_for_one_more():
    t = table(
        "orc-soldier warg-rider",
        "shadow",
        site="mithril-mine",
        discard="vile-blade warg",
        twilight=5,
    )
    assert (t.use("mithril-mine").borne("orc-soldier"), t.twilight) == (["vile-blade"], 3)
    assert not table(
        "orc-soldier", "shadow", site="1U345", discard="vile-blade", twilight=1
    ).can_use("1U345")


def test_pass_of_caradhras_fetches_weather_once_a_turn():
    t = table("uruk-savage", "shadow", site="1U348", deck="1C138 1C138 uruk-hai-armory", twilight=9)
    assert t.use("1U348").offered == {"sarumans-snows", "done"}
    assert (t.choose("1C138", "1U348").in_play("1C138"), t.can_use("1U348")) == (1, False)
    assert not table("orc-soldier", "shadow", site="1U348", deck="1C138", twilight=9).can_use(
        "1U348"
    )


@pytest.mark.parametrize("pile", ["hand", "deck"])
def test_the_bridge_of_khazad_dum_plays_the_balrog_cheaply(pile):
    t = table("goblin-runner", "shadow", site="1C349", twilight=7, **{pile: "2C51"}).use(
        "1C349", "2C51"
    )
    assert (t.in_play("2C51"), t.twilight) == (1, 1)
    assert not table("goblin-runner", "shadow", site="1C349", twilight=5, **{pile: "2C51"}).can_use(
        "1C349"
    )


def test_dimrill_dale_cheapens_the_first_moria_orc():
    t = table("", "shadow", site="dimrill-dale", hand="1C176 1C176 orc-soldier", twilight=9)
    assert t.play("orc-soldier").twilight == 7
    assert t.play("1C176").twilight == 6
    assert t.play("1C176").twilight == 3


def test_dimrill_dale_does_so_in_each_shadow_phase():
    t = table("", "shadow", site="dimrill-dale", hand="p3:1C176 p2:1C176", twilight=9, players=3)
    assert t.play("1C176").choose("pass").play("1C176").twilight == 7


def test_galadriels_glade_shows_a_hand_to_the_free_player_alone():
    t = table("legolas*", site="1C351", hand="ferocity").use("1C351")
    assert {one["card"] for one in t.events("look", "p1")} == {"4C151", "4C17"}
    assert (t.revealed(), t.wounds("legolas"), t.can_use("1C351")) == ([], 2, False)


def test_lothlorien_woods_strengthens_the_allies_who_live_there():
    assert table("orophin galdor", site="lothlorien-woods").strength("orophin", "galdor") == (6, 5)


def test_anduin_confluence_discards_the_allies():
    t = table("gimli thrarin bounder p2:galdor", to="anduin-confluence").move()
    assert (t.discards(), t.discards("p2")) == (["bounder", "thrarin"], [])


def test_anduin_wilderland_skips_archery():
    t = table("legolas goblin-marksman", "maneuver", site="anduin-wilderland").end_actions()
    assert (t.phase, t.wounds("frodo", "legolas", "goblin-marksman")) == ("assignment", (0, 0, 0))


def test_silverlode_banks_exerts_a_fellowship_with_no_ranger():
    assert table("gimli thrarin", to="1U355").move().wounds("frodo", "gimli", "thrarin") == (
        1,
        1,
        0,
    )
    assert table("gimli aragorn", to="1U355").move().wounds("frodo", "gimli") == (0, 0)


@pytest.mark.parametrize(("guards", "arrows"), [(3, 0), (4, 2), (5, 4)])
def test_anduin_banks_shoots_at_a_large_fellowship(guards, arrows):
    t = table("dwarf-guard " * guards + "thrarin uruk-savage", "archery", site="anduin-banks")
    assert t.archery == (0, arrows)


def test_pillars_of_the_kings_trades_a_gondor_card_for_a_gondor_heal():
    t = table("boromir** gimli*", site="1U358", hand="armor axe-strike").use("1U358")
    assert (t.wounds("boromir", "gimli"), t.discards(), t.can_use("1U358")) == (
        (1, 1),
        ["armor"],
        False,
    )


def test_shores_of_nen_hithoel_lets_five_orcs_stop_the_fellowship():
    t = table("goblin-runner " * 4 + "orc-soldier", "shadow", site="1U359").use("1U359")
    assert t.until("regroup").until("reconcile").choose("done").choose("done").view["mover"] == "p2"
    assert not table("goblin-runner " * 4 + "uruk-savage", "shadow", site="1U359").can_use("1U359")


def test_emyn_muil_exerts_a_minion_to_make_it_fierce():
    t = table("aragorn uruk-savage goblin-runner", "maneuver", site="emyn-muil")
    assert not t.can_use("emyn-muil", by="p1")
    t.use("emyn-muil").until("defend")
    assert (t.fierce("uruk-savage"), t.wounds("uruk-savage"), t.fierce("goblin-runner")) == (
        True,
        1,
        False,
    )


def test_slopes_of_amon_hen_cheapens_isengard_minions():
    t = table(
        "uruk-savage",
        "shadow",
        site="1U361",
        hand="uruk-savage orc-soldier uruk-hai-sword",
        twilight=9,
    )
    assert [t.cost(name) for name in ("uruk-savage", "orc-soldier", "uruk-hai-sword")] == [1, 2, 1]


def test_summit_of_amon_hen_lets_each_shadow_player_draw_for_each_burden():
    t = table(to="summit-of-amon-hen", burdens=2, players=3).move()
    t.choose("accept", "accept", "accept", "decline")
    assert (t.drawn("p3"), t.drawn("p2"), t.drawn("p1"), t.phase) == (2, 1, 0, "shadow")


def test_tol_brandir_plays_up_to_three_trackers_and_ends_the_phase():
    t = table(
        "", "shadow", site="tol-brandir", discard="orc-scout " * 4 + "orc-soldier", twilight=9
    )
    assert t.use("tol-brandir").offered == {"orc-scout", "done"}
    t.choose("orc-scout", "orc-scout", "orc-scout")
    assert (t.in_play("orc-scout"), t.twilight, t.phase) == (3, 3, "maneuver")


def test_tol_brandir_may_stop_at_fewer():
    t = table("", "shadow", site="tol-brandir", discard="orc-scout orc-scout", twilight=9)
    assert (t.use("tol-brandir", "orc-scout", "done").in_play("orc-scout"), t.phase) == (
        1,
        "maneuver",
    )


@pytest.mark.parametrize(("card", "found"), [("1U319", "1R291"), ("1U322", "sam")])
def test_a_hobbit_exerts_to_find_a_friend(card, found):
    t = table(site=card, deck=f"{found} merry").use(card)
    assert len(t.keys) == 2
    assert (t.choose(found).in_play(found), t.wounds("frodo")) == (1, 1)
    assert not table("frodo***", site=card, deck=found).can_use(card)


def test_green_hill_country_cheapens_hobbits():
    t = table(site="1U323", hand="sam gimli")
    assert (t.cost("sam"), t.cost("gimli")) == (1, 2)


def test_the_prancing_pony_finds_aragorn_for_a_burden():
    t = table(site="1U324", deck="aragorn").use("1U324", "aragorn")
    assert (t.in_play("aragorn"), t.burdens) == (1, 1)


def test_shire_lookout_point_finds_the_cart():
    assert table("gandalf", site="1U325", deck="1U73").use("1U325", "1U73").in_play("1U73")
    assert not table(site="1U325", deck="1U73").can_use("1U325")


@pytest.mark.parametrize(("card", "cost"), [("1U328", 4), ("1U335", 5)])
def test_a_nazgul_comes_cheaper(card, cost):
    t = table("", "shadow", site=card, hand="1U235 2C60", twilight=9)
    assert (t.cost("1U235"), t.cost("2C60")) == (cost, 4)


@pytest.mark.parametrize(("friend", "phase"), [("sam thrarin", "regroup"), ("gimli", "assignment")])
def test_buckleberry_ferry_lets_hobbits_slip_away(friend, phase):
    assert table(f"{friend} uruk-savage", "archery", site="1U330").end_actions().phase == phase


def test_midgewater_marshes_tire_hobbits():
    assert table("sam gimli bounder", to="1U332").move().wounds(
        "frodo", "sam", "gimli", "bounder"
    ) == (1, 1, 0, 0)


def test_midgewater_moors_cost_a_card_for_each_minion():
    t = table("", "shadow", site="1U333", hand="2C60 sam", twilight=4).play("2C60", "sam")
    assert t.discards() == ["sam"]


def test_weathertop_makes_nazgul_fierce():
    t = table("1U235 2C60", "shadow", site="1U336")
    assert (t.fierce("1U235"), t.fierce("2C60")) == (True, False)


def test_ford_of_bruinen_cheapens_the_first_nazgul():
    t = table("", "shadow", site="1U338", hand="1R229 1U235", twilight=9)
    assert (t.play("1R229").twilight, t.cost("1U235")) == (8, 4)


def test_rivendell_valley_draws_for_an_elf():
    assert table(site="1U341", hand="legolas").use("1U341").drawn() == 1
    assert not table(site="1U341", hand="gimli").can_use("1U341")


@pytest.mark.parametrize(("friend", "limit"), [("aragorn", 3), ("gimli", 2)])
def test_rivendell_waterfall_speeds_a_ranger(friend, limit):
    assert table(friend, to="1U342").move().view["move_limit"] == limit


@pytest.mark.parametrize(("play", "hand"), [("2C9", ""), ("", "2C9")])
def test_balins_tomb_trades_a_tale_for_healing(play, hand):
    t = table(f"gimli* {play} 2C60", "maneuver", site="1U343", hand=hand).use("1U343", by="p1")
    assert (t.wounds("gimli"), t.discards(), t.can_use("1U343")) == (
        0,
        ["great-works-begun-there"],
        False,
    )


def test_moria_stairway_sharpens_hand_weapons():
    t = table(
        "sam+hobbit-sword legolas+1R33 2C60+1C180 thrarin+dwarven-axe", "shadow", site="1U347"
    )
    assert [t.damage(one) for one in ("sam", "legolas", "2C60", "thrarin")] == [1, 0, 1, 0]


@pytest.mark.parametrize(("archers", "arrows"), [(2, 4), (5, 9)])
def test_brown_lands_double_four_archers(archers, arrows):
    assert table("2C60 " * archers, "archery", site="1U357").archery == (0, arrows)
