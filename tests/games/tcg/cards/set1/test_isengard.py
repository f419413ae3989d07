"""The Fellowship of the Ring: Isengard cards."""

import pytest

from tests.support.tcg import FILLER, skirmish, table


def test_bred_for_battle_strengthens_the_uruk_that_exerts():
    t = skirmish("gimli", "uruk-savage", "orthanc-warrior", hand="1C121").play(
        "1C121", "uruk-savage"
    )
    assert (t.strength("uruk-savage", "orthanc-warrior"), t.wounds("uruk-savage")) == ((8, 7), 1)
    assert not skirmish("gimli", "uruk-savage**", "orc-soldier", hand="1C121").can_play("1C121")


def test_sarumans_ambition_cheapens_only_its_owners_isengard_events():
    hand = "wolf-voices whirling-strike"
    t = skirmish("gimli", "warg-rider", "sarumans-ambition", hand=hand, twilight=5)
    assert (t.cost("wolf-voices"), t.cost("whirling-strike")) == (0, 3)
    t = skirmish("gimli", "warg-rider", "p2:sarumans-ambition", hand=hand, twilight=5, players=3)
    assert t.cost("wolf-voices") == 1


def test_sarumans_ambition_cheapens_no_minion():
    assert (
        table("sarumans-ambition", "shadow", hand="uruk-savage", twilight=2, site=5).cost(
            "uruk-savage"
        )
        == 2
    )


def test_sarumans_ambition_is_discarded_to_strengthen_an_uruk():
    t = skirmish("gimli", "uruk-savage", "sarumans-ambition orc-soldier").use("sarumans-ambition")
    assert (t.strength("uruk-savage"), t.discards("p2")) == (7, ["sarumans-ambition"])


def test_sarumans_snows_exerts_an_isengard_minion_and_goes_on_a_site():
    t = table("uruk-savage", "shadow", hand="1C138", twilight=2, site=2)
    assert t.takers("1C138") == {"westfarthing", "ettenmoors"}
    assert (t.play("1C138", "ettenmoors").borne("ettenmoors"), t.wounds("uruk-savage")) == (
        ["sarumans-snows"],
        1,
    )
    assert not table("uruk-savage** orc-soldier", "shadow", hand="1C138", twilight=2).can_play(
        "1C138"
    )


@pytest.mark.parametrize(("site", "allowed"), [("ettenmoors", False), ("westfarthing", True)])
def test_sarumans_snows_stops_skirmish_actions_at_its_site(site, allowed):
    t = table(
        "boromir gimli uruk-slayer", "shadow", hand="1C138 axe-strike ferocity", twilight=5, site=2
    )
    t.play("1C138", site).fight("gimli", "uruk-slayer")
    assert {t.can_play("axe-strike"), t.can_play("ferocity")} == {allowed}
    assert {t.can_use("boromir"), t.can_use("uruk-slayer"), t.can_use("ettenmoors")} == {allowed}


def test_sarumans_snows_leaves_other_phases_and_responses_alone():
    t = table("gimli* uruk-savage uruk-shaman", "shadow", hand="1C138 1C25 1C19", twilight=4)
    t.play("1C138", "uruk-savage").until("maneuver")
    assert (t.can_play("1C19"), t.can_use("uruk-shaman")) == (True, True)
    assert t.fight("gimli", "uruk-savage").end_actions().can_play("1C25")


def test_sarumans_snows_lasts_until_the_turn_ends():
    t = table("uruk-savage", "shadow", hand="1C138", twilight=2).play("1C138")
    assert t.until("move").in_play("1C138")
    assert "sarumans-snows" in t.until("fellowship").discards("p2")


@pytest.mark.parametrize(
    ("minion", "allowed"), [("uruk-savage", True), ("3R68", True), ("isengard-tinker", False)]
)
def test_their_arrows_enrage_needs_saruman_or_an_uruk(minion, allowed, admit):
    admit("3R68")
    assert table(minion, "shadow", hand="1C141", twilight=1).can_play("1C141") == allowed


def test_their_arrows_enrage_weakens_free_archers():
    t = table("their-arrows-enrage legolas galdor+elven-bow gimli goblin-marksman", "maneuver")
    assert t.strength("legolas", "galdor", "gimli", "goblin-marksman") == (5, 4, 6, 7)


def test_uruk_brood_pays_for_strength_from_other_uruks():
    t = skirmish("gimli", "uruk-brood", "uruk-savage uruk-savage orc-soldier", twilight=3).use(
        "uruk-brood"
    )
    assert (t.strength("uruk-brood"), t.twilight, t.can_use("uruk-brood")) == (11, 1, False)


def test_uruk_rager_costs_two_cards_of_the_deck_when_it_wins():
    assert skirmish("aragorn", "uruk-rager").end_actions().discards() == [FILLER] * 2
    assert skirmish("aragorn+sword-of-gondor", "uruk-rager").end_actions().discards() == []


def test_uruk_shaman_pays_to_heal_an_uruk():
    t = table("uruk-shaman uruk-savage** orc-soldier*", "maneuver", twilight=3).use("uruk-shaman")
    assert (t.wounds("uruk-savage", "orc-soldier"), t.twilight) == ((1, 1), 1)
    assert not t.can_use("uruk-shaman")


def test_uruk_slayer_buys_up_to_three_strength():
    t = skirmish("gimli", "uruk-slayer", twilight=5)
    t.use("uruk-slayer").use("uruk-slayer").use("uruk-slayer")
    assert (t.strength("uruk-slayer"), t.twilight, t.can_use("uruk-slayer")) == (12, 2, False)
    assert not skirmish("gimli", "uruk-slayer").can_use("uruk-slayer")


def test_uruk_soldier_may_cost_a_card_of_the_deck():
    t = table("", "shadow", hand="uruk-soldier uruk-soldier", top="gimli", twilight=4, site=5)
    assert t.play("uruk-soldier", "pass").discards() == []
    assert t.play("uruk-soldier").use("uruk-soldier").discards() == ["gimli"]


def test_uruk_hai_armory_stops_an_arrow_while_an_uruk_is_there():
    assert table("legolas uruk-hai-armory uruk-savage", "archery").archery == (0, 0)
    assert table("legolas uruk-hai-armory orc-soldier", "archery").archery == (1, 0)


def test_uruk_hai_sword_goes_on_an_uruk():
    t = table("uruk-savage isengard-tinker", "shadow", hand="uruk-hai-sword", twilight=1)
    assert t.takers("uruk-hai-sword") == {"uruk-savage"}


def test_uruk_hai_sword_costs_a_card_of_the_deck_when_its_bearer_wins():
    assert skirmish("gimli", "uruk-savage+uruk-hai-sword").end_actions().discards() == [FILLER]
    assert skirmish("aragorn", "uruk-savage+uruk-hai-sword").end_actions().discards() == []
