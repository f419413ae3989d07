"""Chapter VI: moving Armies."""

import pytest

from tests.support.wotr import SHADOW_NATIONS, Politics, at_war, bare, play


def free_march(armies, **position):
    return at_war(armies, free_dice=["muster-army"], **position)


def test_an_army_moves_to_any_neighbour_but_not_over_mountains():
    t = free_march({"hollin": "elves 1r"}).march("hollin")
    assert t.offered("to") == {
        *("fords-of-bruinen", "moria", "north-dunland", "south-downs", "trollshaws")
    }


def test_an_army_die_moves_two_armies():
    t = free_march({"edoras": "rohan 1r", "pelargir": "gondor 1r", "bree": "north 1r"})
    t.march("edoras", "to:folde", "army:pelargir", "to:lamedon")
    assert (t.at("folde"), t.at("lamedon")) == ("rohan 1r", "gondor 1r")
    assert t.idle


def test_a_region_with_an_enemy_army_can_only_be_attacked():
    t = free_march({"edoras": "rohan 1r", "folde": "isengard 1r"}).march("edoras")
    assert t.keys == {"to:westemnet", "attack:folde"}


def test_enemy_characters_do_not_bar_a_move():
    t = free_march({"edoras": "rohan 1r", "folde": "witch-king, nazgul"})
    assert t.march("edoras", "to:folde").at("folde") == "rohan 1r, witch-king, nazgul"


def test_after_a_move_the_same_die_cannot_attack():
    t = free_march({"edoras": "rohan 1r", "folde": "isengard 1r", "bree": "north 1r"})
    t.march("bree", "to:buckland", "army:edoras")
    assert t.keys == {"to:westemnet"}


def test_mistake_9_no_figure_moves_twice_on_one_die():
    t = free_march({"edoras": "rohan 2r 1l", "folde": "rohan 1e"})
    t.march("edoras", "to:folde", "army:folde", "to:eastemnet")
    assert (t.at("folde"), t.at("eastemnet")) == ("rohan 2r 1l", "rohan 1e")


def test_mistake_9_what_stayed_behind_may_take_the_second_move():
    t = free_march({"edoras": "rohan 2r"}).march("edoras", "leave:rohan-regular", "to:folde")
    assert t.offered("army") == {"edoras"}
    assert t.choose("army:edoras", "to:westemnet").at("westemnet") == "rohan 1r"


def test_mistake_9_holds_for_a_card():
    t = play("the-shadow-is-moving", {"nurn": "sauron 1r"}, at_war=SHADOW_NATIONS)
    assert t.choose("to:gorgoroth").idle


def test_an_army_may_move_again_with_another_die():
    t = at_war({"edoras": "rohan 1r"}, free_dice=["muster-army"] * 2)
    t.march("edoras", "to:folde").skip().march("folde", "to:eastemnet")
    assert t.at("eastemnet") == "rohan 1r"


def test_mistake_10_the_last_unit_cannot_go_without_the_leader():
    t = free_march({"edoras": "rohan 2r 1l"}).march("edoras")
    assert t.choose("leave:rohan-regular").offered("leave") == {"rohan-leader"}
    assert "leave:rohan-leader" not in free_march({"edoras": "rohan 1r 1l"}).march("edoras").keys


def test_mistake_10_a_leader_not_at_war_keeps_a_unit_from_crossing_a_border():
    t = bare({"folde": "gondor 1r, rohan 1l"}, at_war=["gondor"], free_dice=["muster-army"])
    assert "druadan-forest" not in t.march("folde").offered("to")


def test_companions_and_nazgul_may_stay_behind_alone():
    t = free_march({"edoras": "rohan 1r, gimli"}).march("edoras", "leave:gimli", "to:folde")
    assert t.at("edoras") == "gimli"
    t = at_war({"nurn": "sauron 1r 1n"}, shadow_dice=["army"])
    assert t.march("nurn", "leave:nazgul", "to:gorgoroth").at("nurn") == "nazgul"


@pytest.mark.parametrize("leader", ["rohan 1l", "gimli"])
def test_a_character_die_moves_one_army_and_a_leader_must_go_with_it(leader):
    armies = {"edoras": f"rohan 2r, {leader}", "bree": "north 1r", "dale": "north 1r 1l"}
    t = at_war(armies, free_dice=["character"]).use("character")
    assert t.offered("army") == {"edoras", "dale"}
    assert t.choose("army:edoras").offered("leave") == {"rohan-regular"}
    assert t.choose("to:folde").idle


def test_mistake_8_a_move_takes_only_the_movers_own_figures():
    t = at_war({"dagorlad": "sauron 1r, gimli"}, shadow_dice=["army"])
    assert t.march("dagorlad", "to:morannon").at("dagorlad") == "gimli"
    t = free_march({"dagorlad": "gondor 1r, nazgul"})
    assert t.march("dagorlad", "to:noman-lands").at("dagorlad") == "nazgul"


def test_mistake_8_saruman_stays_when_his_army_marches():
    t = at_war({"orthanc": "isengard 2r, saruman"}, shadow_dice=["army"])
    assert t.march("orthanc", "to:gap-of-rohan").at("orthanc") == "saruman"


def test_mistake_8_saruman_stays_when_a_card_moves_his_army():
    t = play("shadows-gather", {"orthanc": "isengard 2r, saruman", "enedwaith": "isengard 1r"})
    assert t.choose("army:orthanc", "to:enedwaith").at("orthanc") == "saruman"


def test_saruman_cannot_be_the_leader_of_a_move():
    t = at_war({"orthanc": "isengard 2r, saruman"}, shadow_dice=["character"])
    assert t.use("character").keys == {"skip"}


def test_the_limit_of_ten_is_kept_once_both_moves_are_made():
    t = at_war({"nurn": "sauron 8r", "gorgoroth": "sauron 8r"}, shadow_dice=["army"])
    t.march("nurn", "to:gorgoroth", "army:gorgoroth", "to:morannon")
    assert (t.at("gorgoroth"), t.at("morannon")) == ("sauron 8r", "sauron 8r")


def test_example_ten_units_fit_in_a_region_and_the_owner_picks_the_excess():
    t = free_march({"minas-tirith": "gondor 10r", "lossarnach": "gondor 1e 1l"})
    t.march("minas-tirith", "to:lossarnach", "done", "disband:gondor-elite")
    assert t.at("lossarnach") == "gondor 10r 1l"
    assert t.reinforcements("gondor-elite") == 5


def test_mistake_11_an_army_that_a_card_moves_may_split_first():
    t = play("through-a-day-and-a-night", {"edoras": "rohan 2r 1e, gimli"})
    t.choose("leave:rohan-elite", "to:fangorn")
    assert (t.at("edoras"), t.at("fangorn")) == ("rohan 1e", "rohan 2r, gimli")


def test_a_long_march_picks_nobody_up_and_is_not_counted_on_the_way():
    armies = {"nurn": "sauron 5r", "gorgoroth": "sauron 9r", "morannon": "sauron 1r"}
    t = play("shadows-gather", armies).choose("army:nurn", "to:morannon")
    assert (t.at("gorgoroth"), t.at("morannon")) == ("sauron 9r", "sauron 6r")


@pytest.mark.parametrize(
    ("way", "captured", "steps"),
    [("fords-of-isen", [], 3), ("fords-of-isen+westemnet", ["westemnet"], 2)],
)
def test_a_long_march_wakes_and_takes_what_lies_on_the_chosen_way(way, captured, steps):
    armies = {"gap-of-rohan": "isengard 1r", "fangorn": "isengard 1r"}
    t = play("shadows-gather", armies, at_war=["isengard"])
    t.choose("army:gap-of-rohan", "to:fangorn", f"via:{way}")
    assert t.captured == captured
    assert t.politics("rohan") == Politics(active=True, steps_to_war=steps)
