"""Mines of Moria: Moria cards."""

import pytest

from tests.support.tcg import skirmish, table

LAKE = "1C346"


@pytest.mark.parametrize(
    ("card", "cards"),
    [
        ("2R52", "orc-soldier"),
        ("2U54", "gandalf 2C60"),
        ("2U71", "orc-soldier"),
        ("2U72", "2C60"),
        ("2R50", "2C60"),
        ("2R74", "2C60"),
        ("2R53", "2C60"),
        ("2U59", "2C60"),
        ("2U70", "2C60"),
    ],
)
def test_a_card_whose_cost_fails_is_not_offered(card, cards):
    assert not table(cards, "shadow", hand=card, site=5, twilight=20).can_play(card)


def test_archer_commander_strengthens_other_archers():
    assert table("2R49 2C60 goblin-runner", "shadow").strength("2R49", "2C60", "goblin-runner") == (
        8,
        6,
        5,
    )


def test_the_balrogs_sword_is_a_second_weapon():
    assert (
        table("2C51+2R74", "shadow", hand="2R50", site=5, twilight=1).play("2R50").damage("2C51")
        == 2
    )


@pytest.mark.parametrize("card", ["2C51"])
def test_durins_bane_stands_alone(card):
    t = (
        table("legolas 2C60", "shadow", hand=f"{card} uruk-savage", site=5, twilight=14)
        .play(card)
        .play("uruk-savage")
    )
    assert t.discards("p2") == ["goblin-bowman", "uruk-savage"]
    assert t.until("defend").events("archery") == []


@pytest.mark.parametrize("card", ["2C51", "2R52"])
def test_it_keeps_underground(card):
    assert not table(card, "regroup", site=5).move().in_play(card)


@pytest.mark.parametrize("card", ["2R52"])
def test_the_flame_of_udun_recalls_an_orc(card):
    t = table(card, "shadow", discard="2C60 2C60", site=5, twilight=7).use(card)
    assert (t.in_play("2C60"), t.twilight, t.wounds(card), t.can_use(card)) == (1, 3, 1, False)


def test_cave_trolls_chain_answers_arrows_unless_none_fly():
    t = table("legolas 1R165+2R53", "maneuver").end_actions()
    assert (t.asked[0], t.choose("accept").phase) == ("p1", "assignment")
    t = table("legolas 1R165+2R53", "maneuver").end_actions().choose("decline").end_actions()
    assert t.use("2R53").wounds("legolas", "1R165") == (1, 1)


def test_dark_fire_tires_gandalf_on_each_move():
    assert table("gandalf 2C51", "shadow", hand="2U54", site=5, twilight=1).takers("2U54") == {
        "gandalf"
    }
    t = table("gandalf+2U54").move()
    assert (t.wounds("gandalf"), t.strength("gandalf")) == (1, 5)


def test_dark_places_strengthen_the_unique_and_replace_a_site():
    assert table("2C55 2R49 goblin-runner", "shadow").strength("2R49", "goblin-runner") == (9, 5)
    t = table("2C55 aragorn", hand="pathfinder", site=4).play("pathfinder").move().use("2C55")
    assert t.thing("1C349")["seat"] == "p2"
    assert not table("2C55 aragorn", hand="pathfinder").play("pathfinder").move().can_use("2C55")


def test_fill_with_fear_stops_archery_and_breaks_a_bow():
    t = table("2U56 2R52 legolas+1R33", "maneuver", site=5).use("2U56")
    assert (t.discards(), t.wounds("2R52"), t.end_actions().phase) == (
        ["bow-of-the-galadhrim"],
        1,
        "assignment",
    )
    t = table("2U56 2C60 legolas+1R33", "maneuver")
    assert (t.can_use("2U56"), t.end_actions().phase) == (False, "archery")


def test_final_cry_wounds_the_companion_twice():
    t = skirmish("aragorn+coat-of-mail+1R114", "2C51+2R74", hand="2R57", site=5, twilight=1)
    assert t.end_actions().play("2R57").wounds("aragorn") == 4
    t = skirmish("aragorn+coat-of-mail", "2C51", hand="2R57", site=5, twilight=1)
    assert not t.end_actions().can_play("2R57")


@pytest.mark.parametrize(("card", "found"), [("2C58", "2R66"), ("2R66", "2R73")])
def test_one_rises_after_another(card, found):
    t = (
        table("", "shadow", hand=card, deck=f"{found} 2C60", site=LAKE, twilight=6)
        .play(card)
        .use(card)
    )
    assert len(t.keys) == 2
    assert t.choose(found).in_play(found)


@pytest.mark.parametrize("card", ["2C58", "2R66", "2R73"])
def test_they_keep_to_a_marsh_and_bear_nothing(card):
    assert not table(card, "shadow", hand="goblin-spear", site=LAKE, twilight=1).can_play(
        "goblin-spear"
    )
    assert not table(card, "regroup", site=LAKE).move().in_play(card)


def test_watcher_in_the_water_suffers_only_tentacles():
    t = table("2C58 2C60", "shadow", hand="2R73", site=LAKE, twilight=4).play("2R73")
    assert (t.discards("p2"), t.strength("2C58"), t.damage("2C58")) == (["goblin-bowman"], 6, 1)


def test_foul_things_recall_a_minion():
    t = table("", "shadow", hand="2U59", discard="2C60", site=4, twilight=4).play("2U59")
    assert (t.in_play("2C60"), t.twilight) == (1, 0)


def test_goblin_reinforcements_heal_a_minion():
    t = (
        table("moria-scout* uruk-savage*", "shadow", hand="2C63", twilight=5)
        .play("2C63")
        .use("2C63")
    )
    assert t.wounds("moria-scout", "uruk-savage") == (0, 1)


def test_goblin_scrabbler_discards_and_leads_the_way():
    t = table("1C61 1C21", "shadow", hand="2C64 2C60", twilight=9).play("2C64").use("2C64")
    assert (t.discards(), t.cost("2C60")) == (["songs-of-the-blessed-realm"], 3)


def test_moria_archer_troop_shoots_twice_in_company():
    assert [table(f"2U67 {one}", "archery").archery[1] for one in ("2C60", "goblin-runner")] == [
        3,
        1,
    ]


def test_must_do_without_hope_adds_a_burden():
    t = table("2C51", "maneuver", hand="2U68", site=5).play("2U68")
    assert (t.burdens, t.wounds("2C51")) == (1, 1)
    assert not table("2C60", "maneuver", hand="2U68").can_play("2U68")


def test_power_and_terror_cheapens_the_balrog():
    t = table("", "shadow", hand="2U70 2C51 2C60 2C60", site=5, twilight=8).play("2U70")
    assert (t.in_play("2C51"), t.twilight, t.revealed()) == (1, 0, ["goblin-bowman"] * 2)
    assert not table("", "shadow", hand="2U70 2C51 2C60", site=5, twilight=8).can_play("2U70")


def test_throw_yourself_in_next_time_leaves_exertion_to_the_shadow():
    assert table("gimli bounder 2C60", "shadow", hand="2U71").takers("2U71") == {"frodo"}
    assert not table("sam+2U71", burdens=1).can_use("sam")
    assert table("sam+2U71 1U257", "maneuver", twilight=3).use("1U257").wounds("sam") == 1


@pytest.mark.parametrize(("burdens", "twilight"), [(2, 2), (7, 5)])
def test_troubled_mountains_add_twilight_for_burdens(burdens, twilight):
    assert (
        table("moria-scout", "shadow", hand="2U72", burdens=burdens).play("2U72").twilight
        == twilight
    )


def test_whip_of_many_thongs_strips_armour():
    t = skirmish("aragorn+armor+1U112", "2C51***+2R74", "boromir+great-shield", site=5).use("2R74")
    assert (t.discards(), t.can_use("2R74")) == (["armor"], False)
