"""The Fellowship of the Ring: Dwarven cards."""

import pytest

from tests.support.tcg import FILLER, skirmish, table


@pytest.mark.parametrize(
    ("gimli", "strength"), [("gimli", 8), ("gimli+dwarven-armor", 8), ("gimli+dwarven-axe", 11)]
)
def test_axe_strike_is_better_with_a_dwarven_hand_weapon(gimli, strength):
    t = skirmish(gimli, "uruk-savage", "legolas", hand="axe-strike")
    assert t.play("axe-strike").strength("gimli", "legolas") == (strength, 6)


def test_axe_strike_is_for_one_skirmish():
    assert not table("gimli uruk-savage", "maneuver", hand="axe-strike").can_play("axe-strike")
    t = skirmish("gimli", "uruk-savage", hand="axe-strike").play("axe-strike")
    assert t.until("regroup").strength("gimli") == 6


def test_dwarf_guard_needs_a_dwarf():
    assert table("gimli", hand="dwarf-guard").can_play("dwarf-guard")
    assert not table("legolas", hand="dwarf-guard").can_play("dwarf-guard")


@pytest.mark.parametrize("card", ["dwarven-armor", "dwarven-axe"])
def test_dwarven_gear_goes_on_a_dwarf(card):
    assert table("gimli thrarin legolas", hand=card).takers(card) == {"gimli", "thrarin"}


def test_dwarven_armor_holds_below_triple_strength():
    assert skirmish("gimli+dwarven-armor", "goblin-patrol-troop").end_actions().wounds("gimli") == 1
    t = skirmish("gimli+dwarven-armor", "goblin-patrol-troop goblin-runner")
    assert t.end_actions().dead() == ["gimli"]


def test_dwarven_axe_costs_a_card_for_each_beaten_minion():
    t = skirmish("gimli+dwarven-axe+hand-axe", "southron-runner southron-runner").end_actions()
    assert (t.discards("p2").count(FILLER), t.discards()) == (2, [])
    assert skirmish("gimli+dwarven-axe", "orc-inquisitor").end_actions().discards("p2") == []


def test_farin_needs_a_dwarf():
    assert table("gimli", hand="farin").can_play("farin")
    assert not table("legolas", hand="farin").can_play("farin")


def test_farin_is_stronger_against_an_orc():
    assert skirmish("farin", "goblin-runner").strength("farin") == 7
    assert skirmish("farin", "uruk-savage", "goblin-runner").strength("farin") == 5


def test_gimli_dwarf_of_erebor_buries_a_card_while_the_pool_is_low():
    t = table("gimli", hand="axe-strike", twilight=1).use("gimli", "axe-strike")
    assert (t.twilight, t.hand(), t.bottom()) == (3, [], ["axe-strike"])
    assert not table("gimli", hand="axe-strike", twilight=2).can_use("gimli")


def test_here_lies_balin_son_of_fundin_wounds_two_orcs():
    t = table("gimli orc-inquisitor orc-soldier uruk-savage", "maneuver", hand="1C19")
    t.play("1C19", "do:1")
    assert t.wounds("gimli", "orc-inquisitor", "orc-soldier", "uruk-savage") == (1, 1, 1, 0)


def test_here_lies_balin_son_of_fundin_wounds_one_orc_twice():
    t = table("gimli orc-inquisitor orc-soldier", "maneuver", hand="1C19")
    t.play("1C19", "do:2", "orc-inquisitor")
    assert t.wounds("gimli", "orc-inquisitor", "orc-soldier") == (1, 2, 0)


def test_here_lies_balin_son_of_fundin_needs_a_dwarf_who_can_exert():
    assert not table("gimli** legolas orc-soldier", "maneuver", hand="1C19").can_play("1C19")


def test_lord_of_moria_adds_damage_to_dwarves():
    t = table("lord-of-moria gimli thrarin legolas")
    assert [t.damage(one) for one in ("gimli", "thrarin", "legolas")] == [2, 1, 0]


def test_stairs_of_khazad_dum_help_a_dwarf_against_moria():
    assert skirmish("gimli", "goblin-runner", "stairs-of-khazad-dum").strength("gimli") == 7
    assert skirmish("gimli", "orc-soldier", "stairs-of-khazad-dum").strength("gimli") == 6
    assert skirmish("legolas", "goblin-runner", "stairs-of-khazad-dum").strength("legolas") == 6


def test_still_draws_breath_heals_the_dwarf_who_won():
    t = skirmish("gimli*", "goblin-runner", "farin*", hand="still-draws-breath").end_actions()
    assert t.play("still-draws-breath").wounds("gimli", "farin") == (0, 1)


@pytest.mark.parametrize(
    ("fighter", "minion"), [("gimli*", "orc-soldier"), ("legolas*", "goblin-runner")]
)
def test_still_draws_breath_answers_only_a_dwarfs_win(fighter, minion):
    t = skirmish(fighter, minion, "farin*", hand="still-draws-breath").end_actions()
    assert not t.can_play("still-draws-breath")


@pytest.mark.parametrize(("site", "strength"), [("westfarthing", 8), ("mithril-mine", 10)])
def test_their_halls_of_stone_is_better_underground(site, strength):
    t = skirmish("gimli", "uruk-savage", hand="their-halls-of-stone", site=site)
    assert t.play("their-halls-of-stone").strength("gimli") == strength


def test_thrarin_exerts_to_fight_away_from_home():
    t = table("thrarin uruk-savage", "maneuver").use("thrarin").fight("thrarin", "uruk-savage")
    assert (t.phase, t.wounds("thrarin")) == ("skirmish", 1)
    assert len(table("thrarin uruk-savage", "maneuver").until("defend").keys - {"done"}) == 1
    assert not table("thrarin* uruk-savage", "maneuver").can_use("thrarin")


def test_thrarin_can_take_arrows_once_he_joins_in():
    t = table("thrarin goblin-marksman", "maneuver").use("thrarin").until("arrow")
    assert t.offered == {"frodo", "thrarin"}
