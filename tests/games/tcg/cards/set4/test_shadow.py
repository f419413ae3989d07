"""The Two Towers: Dunland, Isengard and Raider cards."""

import pytest

from tests.support.tcg import skirmish, table

FIVE = "dwarf-guard " * 3
"""With Frodo and the one who fights."""


@pytest.mark.parametrize(
    ("card", "strength", "printed"),
    [("band-of-wild-men", 11, 11), ("dunlending-madman", 9, 7), ("dunlending-robber", 11, 9)],
)
def test_a_dunlending_who_wins_may_fight_again(card, strength, printed):
    t = skirmish("boromir", card).end_actions().use(card)
    assert (t.phase, t.fierce(card), t.strength(card)) == ("assignment", True, strength)
    t.until("defend").choose("done", "done")
    assert (t.phase, t.fierce(card), t.strength(card)) == ("regroup", False, printed)


@pytest.mark.parametrize("card", ["band-of-wild-men", "dunlending-madman", "dunlending-robber"])
def test_a_dunlending_need_not_fight_again_and_cannot_after_losing(card):
    assert skirmish("boromir", card).end_actions().choose("pass").phase == "regroup"
    assert skirmish("quickbeam+enraged", card).end_actions().phase == "regroup"


@pytest.mark.parametrize(("site", "strength"), [(2, 10), (3, 12)])
def test_dark_fury_is_better_at_a_sanctuary(site, strength):
    t = skirmish("gimli", "dunlending-brigand", "desert-warrior", hand="dark-fury", site=site)
    assert t.play("dark-fury").strength("dunlending-brigand") == strength


def test_death_to_the_strawheads_counts_the_companions():
    t = skirmish(
        "gimli", "dunlending-brigand", "legolas guma desert-warrior", hand="4U8", twilight=3
    )
    assert t.play("4U8").strength("dunlending-brigand") == 11


def test_dunlending_pillager_may_discard_a_free_possession_when_he_wins():
    t = skirmish("gimli+hand-axe+dwarven-armor", "4U13+iron-axe", FIVE).end_actions().use("4U13")
    assert t.offered == {"hand-axe", "dwarven-armor"}
    assert (t.choose("hand-axe").discards(), t.phase) == (["hand-axe"], "regroup")


@pytest.mark.parametrize(("answer", "lost"), [("accept", 2), ("decline", 1)])
def test_dunlending_pillager_may_take_two_from_six_companions(answer, lost):
    t = skirmish("gimli+hand-axe+dwarven-armor", "4U13+iron-axe", FIVE + "legolas").end_actions()
    assert len(t.use("4U13", "hand-axe", answer).discards()) == lost


def test_iron_axe_goes_on_a_dunlending():
    t = table("dunlending-brigand desert-warrior", "shadow", hand="iron-axe", twilight=1)
    assert t.play("iron-axe").strength("dunlending-brigand", "desert-warrior") == (11, 6)


def test_broad_bladed_sword_goes_on_an_uruk():
    assert table("uruk-savage warg-rider", "shadow", hand="4C142", twilight=1).takers("4C142") == {
        "uruk-savage"
    }


def test_broad_bladed_sword_wards_off_wounds_outside_skirmishes():
    t = table(
        "gimli legolas aragorn uruk-savage+broad-bladed-sword", "maneuver", hand="quick-as-may-be"
    )
    assert t.play("quick-as-may-be").until("defend").wounds("uruk-savage") == 0
    assert t.fight("aragorn", "uruk-savage").end_actions().wounds("uruk-savage") == 1


@pytest.mark.parametrize(("site", "strength"), [("the-riddermark", 7), ("hornburg-courtyard", 8)])
def test_ferocity_is_better_at_a_battleground(site, strength):
    t = skirmish("gimli", "uruk-savage", "warg-rider", hand="ferocity", site=site)
    assert t.play("ferocity").strength("uruk-savage") == strength


def test_still_they_came_exerts_an_unassigned_uruk_to_help_another():
    t = skirmish("gimli", "uruk-savage", "orthanc-warrior", hand="4C175 4C175", twilight=2).play(
        "4C175"
    )
    assert (t.strength("uruk-savage", "orthanc-warrior"), t.wounds("orthanc-warrior")) == (
        (8, 7),
        1,
    )
    assert not t.can_play("4C175")


@pytest.mark.parametrize(("card", "strength"), [("uruk-defender", 7), ("uruk-rear-guard", 6)])
def test_an_uruk_exerts_at_a_battleground_to_help_another(card, strength):
    t = skirmish("gimli", "uruk-savage", f"{card} warg-rider", site="hornburg-courtyard").use(card)
    assert (t.strength("uruk-savage"), t.wounds(card)) == (strength, 1)
    assert not skirmish("gimli", "uruk-savage", card, site="the-riddermark").can_use(card)


@pytest.mark.parametrize(
    ("dead", "fierce"), [("gimli legolas bounder", True), ("gimli legolas p2:merry", False)]
)
def test_uruk_fanatic_is_fierce_with_three_dead(dead, fierce):
    assert table("uruk-fanatic", "maneuver", dead=dead).fierce("uruk-fanatic") == fierce


@pytest.mark.parametrize(("others", "left"), [("warg-rider", 0), ("uruk-savage uruk-savage", 2)])
def test_uruk_regular_exerts_to_play_an_uruk_cheaper_for_each_other(others, left):
    t = table(f"uruk-regular {others}", "shadow", hand="uruk-rager", twilight=4, site=5).use(
        "uruk-regular"
    )
    assert (t.in_play("uruk-rager"), t.twilight, t.wounds("uruk-regular")) == (1, left, 1)


@pytest.mark.parametrize(("regular", "twilight"), [("uruk-regular*", 4), ("uruk-regular", 2)])
def test_uruk_regular_must_exert_and_afford_the_uruk(regular, twilight):
    t = table(
        f"{regular} uruk-savage", "shadow", hand="uruk-rager warg-rider", twilight=twilight, site=5
    )
    assert not t.can_use("uruk-regular")


@pytest.mark.parametrize(("dead", "strength", "fierce"), [("guma", 11, True), ("gimli", 8, False)])
def test_uruk_stalker_is_roused_by_a_dead_ally(dead, strength, fierce):
    t = table("uruk-stalker", "maneuver", dead=dead)
    assert (t.strength("uruk-stalker"), t.fierce("uruk-stalker")) == (strength, fierce)


@pytest.mark.parametrize("card", ["desert-soldier", "desert-spearman", "desert-warrior"])
def test_a_southron_may_pay_once_to_strike_first(card):
    t = skirmish("gimli", card, "legolas", twilight=7).use(card)
    assert (t.wounds("gimli", "legolas"), t.twilight, t.idle) == ((1, 0), 4, True)
    assert skirmish("thrarin", card, twilight=3, site=3).use(card).wounds("thrarin") == 1
    assert skirmish("gimli", card, twilight=2).idle
    assert skirmish("gimli", "uruk-savage", card, twilight=3).idle


@pytest.mark.parametrize(("sixth", "strength"), [("guma", 7), ("legolas", 9)])
def test_on_the_march_is_better_against_six_companions(sixth, strength):
    t = skirmish(
        "gimli", "southron-runner", f"{FIVE} {sixth} dunlending-brigand", hand="4C241", twilight=2
    )
    assert t.play("4C241").strength("southron-runner") == strength


@pytest.mark.parametrize(
    ("fighter", "minion", "wounds"),
    [("gimli", "5C75", 1), ("thrarin", "5C75", 1), ("gimli", "dunlending-brigand", 0)],
)
def test_whirling_strike_wounds_the_foe_of_a_raider(fighter, minion, wounds):
    t = skirmish(fighter, minion, "southron-marcher", hand="whirling-strike", twilight=3, site=3)
    assert t.play("whirling-strike").wounds(fighter, "frodo") == (wounds, 0)
