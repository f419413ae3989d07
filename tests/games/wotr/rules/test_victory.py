"""Chapter X: the four victories."""

import pytest

from tests.support.wotr import at_war, bare, hunted, play

TEN_POINTS = ["minas-tirith", "helms-deep", "lorien", "erebor", "dale", "edoras"]
FOUR_POINTS = ["orthanc", "angmar", "far-harad"]


def test_the_twelfth_point_of_corruption_wins_for_the_shadow_at_once():
    assert hunted("1-a", fellowship={"corruption": 10}).choose("ring").result is None
    t = hunted("3-a", fellowship={"corruption": 10}).choose("ring")
    assert t.result == ("shadow", "corruption")


def test_corruption_from_a_card_wins_too():
    t = play("morgul-wound", fellowship={"corruption": 11, "hidden": False})
    assert t.result == ("shadow", "corruption")


def test_the_fifth_step_in_mordor_destroys_the_ring_at_once():
    t = hunted("1-a", fellowship={"mordor": 4, "corruption": 10}, captured=TEN_POINTS)
    assert t.choose("ring").result == ("free", "ring-destroyed")


def test_mistake_4_the_last_tile_is_resolved_first_and_corruption_comes_first():
    t = hunted("1-a", fellowship={"mordor": 4, "corruption": 11})
    assert t.result is None
    assert t.choose("ring").result == ("shadow", "corruption")


def test_a_stop_on_the_last_tile_keeps_the_ring_whole():
    t = hunted("on-on-they-went", fellowship={"mordor": 4}, special_tiles=["on-on-they-went"])
    assert t.choose("ring").result is None


@pytest.mark.parametrize(
    ("captured", "result"),
    [
        (TEN_POINTS, ("shadow", "shadow-military")),
        ([*TEN_POINTS[:-1], "folde"], None),
        (FOUR_POINTS, ("free", "free-military")),
        ([*FOUR_POINTS[:-1], "nurn"], None),
    ],
)
def test_a_military_victory_needs_ten_or_four_points_at_the_end_of_the_turn(captured, result):
    t = bare(free_dice=["event"], shadow_dice=["event"], captured=captured).skip()
    assert t.result is None
    assert t.skip().result == result


def test_mistake_25_if_both_have_a_military_victory_the_shadow_wins():
    t = bare(free_dice=["event"], shadow_dice=[], captured=TEN_POINTS + FOUR_POINTS)
    assert t.skip().result == ("shadow", "shadow-military")


def test_a_recapture_before_the_turn_ends_averts_defeat():
    t = at_war(
        {"folde": "rohan 1r"}, free_dice=["muster-army"], shadow_dice=[], captured=TEN_POINTS
    )
    assert t.march("folde", "to:edoras").result is None


def test_idling_in_mordor_corrupts_before_a_military_victory_is_counted():
    fellowship = {"mordor": 0, "corruption": 11}
    t = bare(free_dice=["event"], shadow_dice=[], captured=FOUR_POINTS, fellowship=fellowship)
    assert t.skip().result == ("shadow", "corruption")
