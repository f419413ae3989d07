"""The Shadow phases, the rounds of actions, and archery."""

import pytest

from tests.support.tcg import card, skirmish, table


@pytest.mark.parametrize(("site", "cost"), [(2, 5), (3, 5), (4, 3), (9, 3)])
def test_the_books_marksman_roams_before_site_four(site, cost):
    t = table(phase="shadow", hand="goblin-marksman", site=site, twilight=9)
    assert t.cost("goblin-marksman") == cost


def test_a_shadow_card_needs_its_whole_cost_in_the_pool():
    t = table(phase="shadow", hand="goblin-marksman", site=3, twilight=4)
    assert not t.can_play("goblin-marksman")


def test_the_books_two_ambitions_take_two_from_an_event_and_no_cost_is_below_nothing(monkeypatch):
    monkeypatch.setattr(card("still-they-came"), "twilight", 3)

    def cost(ambitions):
        others = "uruk-savage " + "sarumans-ambition " * ambitions
        t = skirmish("gimli", "uruk-brood", others, hand="still-they-came", twilight=5)
        return t.cost("still-they-came")

    assert [cost(0), cost(2), cost(4)] == [3, 1, 0]


def test_shadow_players_share_one_pool_starting_on_the_movers_right():
    t = table(phase="shadow", hand="p3:uruk-savage p2:uruk-brood", site=5, twilight=5, players=3)
    assert t.asked == ("p3", "action")
    t.play("uruk-savage").choose("pass")
    assert (t.asked, t.twilight, t.keys) == (("p2", "action"), 3, {"pass"})


def test_an_item_goes_on_no_other_players_minion_but_an_event_may_help_it():
    t = table("p2:uruk-savage", "shadow", hand="p3:uruk-hai-sword", twilight=5, players=3)
    assert not t.can_play("uruk-hai-sword")
    t = skirmish("gimli", "p2:uruk-savage", hand="p3:ferocity", players=3)
    assert t.play("ferocity").strength("uruk-savage") == 7


def test_a_unique_minion_bars_every_other_players_copy():
    t = table("p2:tower-lieutenant", "shadow", hand="p3:tower-lieutenant", twilight=9, players=3)
    assert not t.can_play("tower-lieutenant")


def test_of_two_unique_copies_the_one_nearest_on_the_movers_right_is_active():
    t = table("p2:the-long-dark p3:the-long-dark", players=3)
    assert t.thing("the-long-dark")["seat"] == "p3"
    assert not t.thing("the-long-dark.2")["active"]


def test_with_no_minion_the_turn_goes_straight_to_regroup():
    assert table(phase="shadow").choose("pass").phase == "regroup"


def test_actions_go_round_to_the_right_until_all_pass_in_a_row():
    t = table("uruk-shaman* gimli", "maneuver", twilight=2, players=3)
    asked = []
    for key in ("pass", "uruk-shaman", "pass", "pass", "pass"):
        asked.append((t.phase, t.asked[0]))
        t.choose(key)
    assert asked == [("maneuver", seat) for seat in ("p1", "p3", "p2", "p1", "p3")]
    assert t.phase == "archery"


def test_each_side_shares_out_the_others_arrows_and_a_dead_archer_still_shoots():
    t = table("legolas** gimli goblin-marksman goblin-marksman uruk-savage", "archery")
    assert t.archery == (1, 2)
    t.end_actions().choose("legolas", "gimli")
    assert (t.dead(), t.wounds("gimli"), t.asked) == (["legolas"], 1, ("p2", "arrow"))
    assert t.choose("uruk-savage").wounds("uruk-savage") == 1


def test_the_mover_chooses_which_shadow_player_takes_the_arrows():
    t = table("legolas p2:uruk-savage p3:uruk-brood", "archery", players=3).end_actions()
    assert t.keys == {"seat:p2", "seat:p3"}
    assert t.choose("seat:p2").wounds("uruk-savage", "uruk-brood") == (1, 0)


def test_arrows_that_kill_the_last_minion_end_the_fight():
    assert table("legolas goblin-runner", "archery").end_actions().phase == "regroup"


@pytest.mark.parametrize(("site", "takes_part"), [(3, True), (4, False)])
def test_an_ally_shoots_and_is_shot_only_at_home(site, takes_part):
    t = table("galdor+elven-bow gimli goblin-marksman uruk-savage", "archery", site=site)
    assert t.archery == (takes_part, 1)
    assert ("galdor" in t.end_actions().offered) == takes_part


def test_an_ally_of_one_block_has_no_home_in_the_other():
    t = table("galdor+elven-bow uruk-savage", "archery", site=3, block="towers")
    assert t.archery == (0, 0)


def test_a_total_below_nothing_is_nothing():
    assert table("uruk-savage uruk-hai-armory", "archery").archery == (0, 0)
