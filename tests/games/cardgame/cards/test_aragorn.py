"""The Dúnedain and the Elves."""

import pytest

from tests.support.cardgame import (
    fight,
    holding,
    move,
    overrun,
    play,
    ready,
    table,
    usable,
    use,
)

DUNEDAIN_BATTLEGROUNDS = {
    *("minas-tirith", "dol-amroth", "pelargir"),
    *("minas-morgul", "morannon", "harad", "umbar"),
}
DEAD = "dead-men-of-dunharrow"
NENYA = "nenya-ring-of-adamant"


@pytest.mark.parametrize("place", ["pelargir", "umbar"])
@pytest.mark.parametrize(("leader", "icons"), [("strider", 2), ("aragorn", 2), ("boromir", 0)])
def test_dead_men_of_dunharrow_fight_only_for_the_heir(place, leader, icons):
    assert table(battlegrounds={place: [DEAD, leader]}).icons(DEAD) == icons


def test_dead_men_of_dunharrow_cannot_support_strider_and_another_at_once():
    t = table(battlegrounds={"umbar": [DEAD, "strider", "boromir"]})
    assert (t.at("umbar")["attack"], t.icons("boromir")) == (3, 0)


def test_the_great_gate_is_not_played_to_a_shadow_battleground():
    t = play("the-great-gate", battlegrounds={"umbar": [], "pelargir": []})
    assert t.offered("to") == {"reserve", "pelargir"}


def test_boromir_played_to_a_path_draws_and_then_forsakes():
    t = play("boromir", "to:path", path="path-imladris", chance={"aragorn": "lembas"})
    assert t.keys == {"forsake:lembas", "forsake-top"}


def test_boromir_moved_to_a_path_forsakes_and_does_not_draw():
    t = move("boromir", path="path-imladris")
    assert (t.counts("eliminated"), t.counts("hand")) == ({"aragorn": 1}, {})


def test_boromir_goes_to_a_battleground_for_nothing():
    t = move("boromir", battlegrounds={"pelargir": []})
    assert (t.idle, t.counts("eliminated")) == (True, {})


@pytest.mark.parametrize("son", ["boromir", "faramir"])
def test_denethor_forsakes_to_fetch_either_son(son):
    t = use("denethor", "forsake:lembas", hands="lembas")
    assert t.keys == {"take:boromir", "take:faramir"}
    t.choose(f"take:{son}")
    assert t.where(son, "lembas", "denethor") == ("hand", "eliminated", "reserve")


def test_denethor_looks_only_in_the_deck_and_only_from_reserve():
    t = use("denethor", "forsake:lembas", hands="lembas", cycled="boromir faramir")
    assert t.keys == {"decline"}
    assert not usable("denethor", battlegrounds={"pelargir": "denethor"})


def test_faramir_played_to_a_seventh_path_may_change_it():
    t = play("faramir", "to:path", path="path-osgiliath")
    assert t.keys == {"activate:path-the-cross-roads", "activate:path-henneth-annun", "decline"}
    t.choose("activate:path-henneth-annun")
    assert (t.path, t.scored("free")) == ("path-henneth-annun", {"path-osgiliath"})


def test_faramir_moved_to_a_seventh_path_may_leave_it_as_it_is():
    t = move("faramir", "decline", path="path-osgiliath")
    assert (t.path, t.where("faramir")) == ("path-osgiliath", "path")


def test_faramir_does_not_change_an_eighth_path():
    assert move("faramir", path="path-cirith-ungol").idle


@pytest.mark.parametrize("heir", ["strider", "aragorn"])
def test_halbarad_is_cycled_to_fetch_the_heir(heir):
    t = use("halbarad")
    assert t.keys == {"take:strider", "take:aragorn"}
    assert t.choose(f"take:{heir}").where(heir, "halbarad") == ("hand", "cycle")


def test_prince_imrahil_cycles_a_second_card_to_fetch_his_knights():
    t = play("prince-imrahil", "accept", "take:knights-of-dol-amroth", hands="lembas")
    assert t.hand("aragorn") == {"knights-of-dol-amroth"}
    assert t.pile("aragorn", "cycle") == {"lembas", "soldiers-of-gondor"}


def test_prince_imrahil_may_do_without_them():
    assert play("prince-imrahil", "decline", hands="lembas").hand("aragorn") == {"lembas"}


def test_prince_imrahil_offers_nothing_when_he_moves():
    assert move("prince-imrahil", hands="lembas", battlegrounds={"pelargir": []}).idle


@pytest.mark.parametrize(
    "path", ["path-imladris", "path-caradhras", "path-egladil", "path-amon-hen"]
)
def test_strider_guides_from_any_path_that_he_can_be_on(path):
    assert usable("strider", path=path, on_path="strider")


def test_anduril_calls_to_any_dunedain_battleground_and_takes_its_new_wielder_there():
    t = use("anduril", fresh="strider", items={"anduril": "strider"}, scored={"shadow": "umbar"})
    assert t.offered("activate") == DUNEDAIN_BATTLEGROUNDS
    t.choose("activate:umbar")
    assert (t.idle, t.where("strider", "anduril")) == (True, ("umbar", "strider"))


def test_anduril_works_only_from_reserve():
    assert not usable("anduril", items={"anduril": "aragorn"}, battlegrounds={"umbar": "aragorn"})


def test_anduril_leaves_the_battleground_active_if_its_text_has_cost_the_wielder():
    keys = ("activate:pelargir", "accept", "forsake:aragorn")
    t = use("anduril", *keys, reserve="aragorn", items={"anduril": "aragorn"})
    assert (t.battlegrounds, t.where("aragorn")) == (["pelargir"], "eliminated")


@pytest.mark.parametrize(("reserve", "drawn"), [("", 4), ("strider", 5), ("aragorn", 5)])
def test_paths_of_the_dead_forsakes_two_and_then_draws(reserve, drawn):
    t = play("paths-of-the-dead", "forsake:lembas", reserve=reserve, hands="lembas arwen")
    assert t.hand("aragorn") == {"arwen"}
    t.choose("forsake:arwen")
    assert (t.counts("hand"), t.counts("eliminated")) == ({"aragorn": drawn}, {"aragorn": 3})


def test_paths_of_the_dead_gives_no_fifth_card_for_a_strider_just_forsaken():
    t = play("paths-of-the-dead", "forsake:strider", reserve="strider")
    assert t.counts("hand") == {"aragorn": 4}


def test_the_red_arrow_opens_dunedain_battlegrounds_to_rohan_for_one_round():
    t = play(
        "the-red-arrow",
        reserve="riders-of-rohan eomer gimli",
        battlegrounds={"pelargir": [], "umbar": [], "moria": []},
        chance={"battleground": "harad", "path": "path-bag-end"},
    )
    t.pass_to("frodo").choose("move:eomer")
    assert t.offered("to") == {"pelargir", "umbar"}
    t.choose("to:pelargir").end_actions().pass_to("frodo")
    assert (t.battlegrounds, t.offered("move") & {"riders-of-rohan"}) == (["harad"], set())


@pytest.mark.parametrize("hunter", ["strider", "aragorn", "legolas", "gimli"])
def test_the_three_hunters_go_to_any_battleground(hunter):
    t = play("the-three-hunters", reserve=[hunter, "boromir"], battlegrounds={"edoras": []})
    t.pass_to("frodo" if hunter == "gimli" else "aragorn")
    assert t.offered("move") == {hunter}


def test_the_three_hunters_are_supported_by_any_army():
    position = {"battlegrounds": {"edoras": "aragorn riders-of-rohan"}}
    assert table(**position).icons("aragorn") == 1
    assert play("the-three-hunters", **position).icons("aragorn") == 2


def test_arwen_in_reserve_adds_to_the_heirs_defense_and_not_his_attack():
    assert table(reserve="arwen", path="path-imladris", on_path="strider").icons("strider") == 3
    t = table(reserve="arwen", battlegrounds={"pelargir": "aragorn boromir", "umbar": "strider"})
    assert (t.icons("aragorn"), t.icons("boromir"), t.icons("strider")) == (2, 1, 1)


def test_arwen_gives_nothing_from_a_battleground():
    t = table(battlegrounds={"rivendell": "arwen", "pelargir": "aragorn"})
    assert t.icons("aragorn") == 1


def test_galadriel_in_reserve_draws_one_more_and_then_cycles_one():
    t = table(phase="draw", reserve="galadriel", chance={"aragorn": "lembas arwen elrond strider"})
    assert (t.asked, t.view["phase"]) == (("aragorn", "cycle"), "draw")
    assert t.offered("cycle") == {"lembas", "arwen", "elrond", "strider"}
    assert t.choose("cycle:arwen").where("arwen") == "cycle"


@pytest.mark.parametrize(
    ("key", "pile"), [("take:bow-of-the-galadhrim", "hand"), ("decline", "deck")]
)
def test_legolas_may_fetch_his_bow_from_the_deck(key, pile):
    assert play("legolas", key).where("bow-of-the-galadhrim") == pile


def test_legolas_does_not_find_it_in_the_cycle_pile():
    assert play("legolas", cycled="bow-of-the-galadhrim").keys == {"decline"}


def test_bow_of_the_galadhrim_is_a_weapon_that_leaves_room_for_other_items():
    t = play("elven-cloak", reserve="legolas", items={"bow-of-the-galadhrim": "legolas"})
    assert t.view["items"] == {"legolas": ["bow-of-the-galadhrim", "elven-cloak"]}


def test_elven_cloak_saves_its_wielder_and_his_items_on_a_path():
    t = overrun("legolas", items={"elven-cloak": "legolas", "bow-of-the-galadhrim": "legolas"})
    assert t.left_for("cycle") == {"legolas", "elven-cloak", "bow-of-the-galadhrim"}


def test_elven_cloak_keeps_frodos_items_too():
    t = overrun("frodo-baggins", items={"elven-cloak": "frodo-baggins", "sting": "frodo-baggins"})
    assert t.left_for("cycle") == {"frodo-baggins", "elven-cloak", "sting"}


def test_elven_cloak_is_no_help_on_a_battleground():
    t = fight(battlegrounds={"moria": "legolas"}, items={"elven-cloak": "legolas"})
    assert t.left_for("eliminated") == {"legolas", "elven-cloak"}


@pytest.mark.parametrize(("before", "after"), [(5, 3), (1, 0)])
def test_lembas_is_the_hobbit_players_to_eat_and_heals_one_for_each_hobbit(before, after):
    t = use(
        "lembas",
        to_act="frodo",
        path="path-imladris",
        on_path="sam-gamgee pippin-took gimli",
        reserve="merry-brandybuck",
        items={"lembas": "sam-gamgee"},
        corruption=before,
    )
    assert (t.corruption, t.pile("aragorn", "eliminated")) == (after, {"lembas"})


def test_lembas_is_not_for_the_elf_player_nor_for_the_reserve():
    position = {"items": {"lembas": "sam-gamgee"}, "path": "path-imladris", "corruption": 1}
    assert not usable("lembas", on_path="sam-gamgee", **position)
    assert not usable("lembas", reserve="sam-gamgee", to_act="frodo", **position)


def test_mirror_of_galadriel_shows_its_owner_alone_each_next_card():
    t = play(
        "mirror-of-galadriel",
        reserve="galadriel",
        chance={"aragorn": "arwen lembas elrond strider"},
    )
    assert t.player("aragorn")["top"] == "arwen"
    assert t.match.view("frodo")["players"]["aragorn"]["top"] is None
    t.pass_to("aragorn").choose("ring")
    assert (t.hand("aragorn"), t.player("aragorn")["top"]) == ({"arwen", "lembas"}, "elrond")


def test_mirror_of_galadriel_shows_nothing_until_it_is_paid_for():
    t = table(to_act="aragorn", hands="mirror-of-galadriel", reserve="galadriel")
    t.choose("play:mirror-of-galadriel")
    assert (t.asked[1], t.player("aragorn")["top"]) == ("forsake", None)
    assert t.choose("forsake-top").player("aragorn")["top"] is not None


def test_mirror_of_galadriel_shows_a_new_card_after_a_search():
    t = play(
        "mirror-of-galadriel",
        reserve="galadriel halbarad",
        chance={"aragorn": "arwen lembas"},
    )
    t.pass_to("aragorn").choose("use:halbarad", "take:strider")
    assert t.player("aragorn")["top"] == "lembas"


@pytest.mark.parametrize(("place", "walls"), [("path", 2), ("lorien", 3)])
def test_nenya_ring_of_adamant_is_cycled_to_defend_either_kind_of_location(place, walls):
    position = {"path": "path-imladris", "battlegrounds": {"lorien": []}}
    t = use(NENYA, reserve="galadriel", items={NENYA: "galadriel"}, **position)
    assert t.offered("to") == {"path", "lorien"}
    t.choose(f"to:{place}")
    assert (t.at(place)["walls"], t.where(NENYA, "galadriel")) == (walls, ("cycle", "reserve"))


def test_nenya_ring_of_adamant_works_only_from_reserve():
    assert not usable(NENYA, battlegrounds={"lorien": "galadriel"}, items={NENYA: "galadriel"})


def test_phial_of_galadriel_defends_the_path_at_no_cost_to_its_wielder():
    items = {"phial-of-galadriel": "sam-gamgee"}
    t = fight(path="path-weathertop", on_path="sam-gamgee the-witch-king", items=items)
    assert t.left_for("cycle") == {"sam-gamgee", "phial-of-galadriel"}
    assert t.scored("free") >= {"path-weathertop"}
    assert table(path="path-weathertop", reserve="sam-gamgee", items=items).at("path")["walls"] == 0


def test_vilya_ring_of_air_is_cycled_for_a_card_to_each_free_player():
    items = {"vilya-ring-of-air": "elrond"}
    t = use("vilya-ring-of-air", reserve="elrond", items=items)
    assert (t.counts("hand"), t.where("vilya-ring-of-air")) == ({"frodo": 1, "aragorn": 1}, "cycle")
    assert not usable("vilya-ring-of-air", path="path-imladris", on_path="elrond", items=items)


def test_an_action_that_would_find_nothing_may_be_used_after_a_warning():
    t = ready("halbarad", cycled="strider aragorn")
    assert t.warning("use:halbarad")
    assert t.choose("use:halbarad", "decline").where("halbarad") == "cycle"
    assert ready("halbarad").warning("use:halbarad") is None
    assert holding("paths-of-the-dead").warning("play:paths-of-the-dead") is None
