"""The Two Towers: Dwarven and Elven cards."""

import pytest

from tests.support.tcg import skirmish, table


@pytest.mark.parametrize(("site", "strength"), [("the-riddermark", 8), ("hornburg-courtyard", 10)])
def test_best_company_is_better_at_a_battleground(site, strength):
    t = skirmish("gimli", "uruk-savage", "legolas", hand="best-company", site=site)
    assert t.play("best-company").strength("gimli") == strength


@pytest.mark.parametrize(("friend", "strength"), [("legolas", 8), ("eowyn", 7), ("gimli", 7)])
def test_gimli_unbidden_guest_exerts_to_help_an_unbound_companion(friend, strength):
    t = skirmish("4C49*", "uruk-savage", "legolas eowyn faramir thrarin").use("gimli")
    assert t.offered == {"gimli", "legolas", "eowyn"}
    assert (t.choose(friend).strength(friend), t.wounds("gimli"), t.can_use("gimli")) == (
        strength,
        2,
        False,
    )


@pytest.mark.parametrize(("elf", "strength", "damage"), [("haldir", 8, 1), ("legolas", 9, 2)])
def test_khazad_ai_menu_is_better_with_legolas(elf, strength, damage):
    t = skirmish("gimli", "uruk-savage", elf, hand="khazad-ai-menu").play("khazad-ai-menu")
    assert (t.strength("gimli"), t.damage("gimli")) == (strength, damage)


def test_quick_as_may_be_wounds_a_minion():
    t = table("gimli legolas uruk-savage", "maneuver", hand="quick-as-may-be").play(
        "quick-as-may-be"
    )
    assert t.wounds("uruk-savage", "gimli", "legolas") == (1, 0, 0)


@pytest.mark.parametrize("pair", ["gimli galdor", "thrarin legolas"])
def test_quick_as_may_be_needs_companions_of_both_races(pair):
    assert not table(f"{pair} uruk-savage", "maneuver", hand="4U53").can_play("4U53")


def test_elven_sword_goes_on_an_elf():
    assert table("legolas gimli", hand="elven-sword").takers("elven-sword") == {"legolas"}


def test_elven_sword_weakens_its_bearers_foe_for_an_exertion_or_two_cards():
    t = skirmish("legolas+elven-sword", "uruk-savage", "orc-soldier", hand="valor valor")
    assert (t.use("elven-sword", "do:1").strength("uruk-savage"), t.wounds("legolas")) == (4, 1)
    t.use("elven-sword", "do:2", "valor", "valor")
    assert (t.strength("uruk-savage"), t.wounds("legolas"), t.discards()) == (3, 1, ["valor"] * 2)
    assert not skirmish("legolas**+elven-sword", "uruk-savage").can_use("elven-sword")


@pytest.mark.parametrize(("fighter", "strength"), [("gimli", 3), ("eowyn", 4), ("faramir", 5)])
def test_legolas_elven_comrade_exerts_to_weaken_the_foe_of_an_unbound_companion(fighter, strength):
    t = skirmish(fighter, "uruk-savage", "4C74* orc-soldier").use("legolas")
    assert (t.strength("uruk-savage"), t.wounds("legolas"), t.can_use("legolas")) == (
        strength,
        2,
        False,
    )


def test_lorien_swordsman_weakens_each_foe_by_its_own_wounds():
    t = skirmish("lorien-swordsman*", "orc-inquisitor** orc-soldier* uruk-savage", "orc-hunters*")
    assert t.strength("orc-inquisitor", "orc-soldier", "uruk-savage", "orc-hunters") == (5, 5, 5, 9)


@pytest.mark.parametrize(("minion", "strength"), [("uruk-savage", 8), ("uruk-savage*", 9)])
def test_valor_is_better_against_a_wounded_minion(minion, strength):
    t = skirmish("legolas", minion, "gimli orc-soldier*", hand="valor")
    assert t.play("valor").strength("legolas") == strength
