"""The Fellowship of the Ring: Sauron cards."""

import pytest

from tests.support.tcg import skirmish, table


def test_mordors_strength_wounds_the_foe_of_the_orc_that_exerts():
    t = skirmish("gimli", "orc-chieftain", "legolas", hand="1C255", twilight=1).play("1C255")
    assert t.wounds("orc-chieftain", "gimli", "legolas") == (1, 1, 0)
    assert not skirmish("gimli", "orc-chieftain* moria-scout", hand="1C255", twilight=1).can_play(
        "1C255"
    )


def test_mordors_strength_wounds_no_one_for_an_idle_orc():
    t = skirmish("gimli", "orc-chieftain", "orc-soldier", hand="1C255", twilight=1)
    assert t.play("1C255", "orc-soldier").wounds("orc-soldier", "gimli") == (1, 0)


@pytest.mark.parametrize("card", ["orc-ambusher", "orc-assassin"])
def test_a_sauron_tracker_eases_the_roaming_of_its_owners_sauron_minions(card):
    t = table(card, "shadow", hand="orc-soldier uruk-savage", twilight=9)
    assert (t.cost("orc-soldier"), t.cost("uruk-savage")) == (3, 4)
    assert table(card, "shadow", hand="orc-soldier", twilight=9, site=6).cost("orc-soldier") == 2
    t = table(f"p2:{card}", "shadow", hand="orc-soldier", twilight=9, players=3)
    assert t.cost("orc-soldier") == 4


def test_orc_ambusher_exerts_to_cancel_a_regroup_event():
    t = table("aragorn orc-ambusher", "regroup", hand="1C106").play("1C106").use("orc-ambusher")
    assert (t.wounds("aragorn", "orc-ambusher"), t.discards()) == ((1, 1), ["gondors-vengeance"])


def test_orc_ambusher_answers_no_other_event_and_not_when_exhausted():
    assert table("aragorn orc-ambusher*", "regroup", hand="pathfinder").play("pathfinder").idle
    assert table("aragorn orc-ambusher", "maneuver", hand="1C103").play("1C103").idle
    assert table("orc-ambusher", "regroup", hand="3U92", twilight=1).play("3U92").idle


def test_orc_assassin_has_the_free_player_assign_a_hobbit_to_it():
    t = table("sam gimli orc-assassin", "assignment").use("orc-assassin")
    assert (t.asked, len(t.keys)) == (("p1", "pair"), 2)
    assert t.assign("orc-assassin", "sam").until("skirmish").view["skirmishes"][0][
        "character"
    ] == t.id("sam")
    assert not table("bounder gimli orc-assassin", "assignment").can_use("orc-assassin")


def test_orc_chieftain_adds_twilight_for_the_first_weapon_played_on_him():
    t = table("orc-chieftain orc-soldier", "shadow", hand="vile-blade vile-blade", twilight=2)
    assert t.play("vile-blade", "orc-soldier").twilight == 1
    assert t.play("vile-blade").twilight == 2


def test_orc_chieftain_adds_twilight_once_a_turn():
    t = table("legolas orc-chieftain", "shadow", hand="vile-blade vile-blade 1U63", twilight=1)
    t.play("vile-blade").until("maneuver").play("1U63", "vile-blade").until("regroup").move()
    assert t.cost("vile-blade") == 1
    before = t.twilight
    assert t.play("vile-blade").twilight == before - 1


@pytest.mark.parametrize("card", ["orc-hunters", "orc-soldier"])
def test_an_orc_exerts_to_wound_his_foe(card):
    t = skirmish("gimli", card, "legolas").use(card)
    assert (t.wounds(card, "gimli", "legolas"), t.can_use(card)) == ((1, 1, 0), False)


def test_orc_inquisitor_may_force_a_random_discard():
    t = table("", "shadow", hand="orc-inquisitor gimli", twilight=5, chance={"hand": ["1U12"]})
    assert t.play("orc-inquisitor").discards() == []
    assert t.use("orc-inquisitor").discards() == ["gimli"]


def test_orc_scimitar_goes_on_a_sauron_orc():
    t = table("orc-soldier goblin-runner gate-troll", "shadow", hand="orc-scimitar", twilight=1)
    assert t.takers("orc-scimitar") == {"orc-soldier"}


def test_orc_scimitar_buys_up_to_three_strength():
    t = skirmish("gimli", "orc-soldier+orc-scimitar", twilight=5)
    t.use("orc-scimitar").use("orc-scimitar").use("orc-scimitar")
    assert (t.strength("orc-soldier"), t.twilight, t.can_use("orc-scimitar")) == (12, 2, False)
    assert not skirmish("gimli", "orc-soldier+orc-scimitar").can_use("orc-scimitar")


def test_strength_born_of_fear_buys_strength_for_a_sauron_orc():
    t = skirmish("gimli", "orc-soldier", "1C278 goblin-runner", twilight=5).use("1C278")
    assert (t.strength("orc-soldier"), t.twilight, t.can_use("1C278")) == (8, 2, False)


def test_tower_lieutenant_forces_two_random_discards_when_he_wins():
    t = skirmish("aragorn", "tower-lieutenant", hand="gimli " * 3, chance={"hand": ["1U12"] * 2})
    assert t.end_actions().discards() == ["gimli"] * 2
    assert skirmish("host-of-fangorn+enraged", "tower-lieutenant").end_actions().discards() == []


def test_under_the_watching_eye_exerts_a_sauron_tracker_to_be_played():
    assert table("orc-ambusher", "shadow", hand="1C281").play("1C281").wounds("orc-ambusher") == 1
    assert not table("orc-ambusher* orc-soldier uruk-scout", "shadow", hand="1C281").can_play(
        "1C281"
    )


@pytest.mark.parametrize("phase", ["fellowship", "regroup"])
def test_under_the_watching_eye_exerts_a_companion_on_each_move(phase):
    t = table("under-the-watching-eye gimli thrarin", phase).move()
    assert (t.asked[0], t.offered) == ("p1", {"frodo", "gimli"})
    assert t.choose("gimli").wounds("gimli", "frodo") == (1, 0)
