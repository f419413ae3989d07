"""Chapter IX: the Mordor Track and the special tiles."""

import pytest

from tests.support.wotr import bare, hunted, play


def climbing(tile, step=1, corruption=3, companions=None, **position):
    special = [] if tile[0].isdigit() or tile.startswith("eye") else [tile]
    fellowship = {"mordor": step, "corruption": corruption, "companions": companions}
    return hunted(tile, fellowship=fellowship, special_tiles=special, **position)


@pytest.mark.parametrize("gate", ["minas-morgul", "morannon"])
@pytest.mark.parametrize("hidden", [True, False])
def test_mordor_is_entered_from_either_gate_hidden_or_not(gate, hidden):
    t = bare(phase="fellowship", fellowship={"region": gate, "hidden": hidden}).choose("mordor")
    assert (t.fellowship["mordor"], t.hidden) == (0, hidden)


def test_the_fellowship_may_declare_at_a_gate_and_enter_at_once():
    t = bare(phase="fellowship", fellowship={"region": "dagorlad", "progress": 1})
    assert "mordor" not in t.keys
    assert t.choose("declare:morannon", "mordor").fellowship["mordor"] == 0


def test_entering_brings_back_the_drawn_eyes_and_adds_the_special_tiles():
    t = bare(
        phase="fellowship",
        fellowship={"region": "morannon"},
        drawn_tiles=["eye-a", "3-a"],
        special_tiles=["elven-rope", "shelobs-lair"],
    )
    t.choose("mordor")
    assert {"eye-a", "elven-rope", "shelobs-lair"} <= set(t.tiles["pool"])
    assert (t.tiles["drawn"], t.tiles["waiting"]) == (["3-a"], [])


def test_a_move_in_mordor_draws_a_tile_with_no_roll():
    t = climbing("1-a", hunt_box={}).choose("ring")
    assert (t.events("hunt-roll"), t.corruption, t.fellowship["mordor"]) == ([], 4, 2)
    assert t.side("free")["hunt_box"] == 1


def test_mistake_4_an_eye_counts_every_die_in_the_box_but_the_one_that_is_moving():
    t = climbing("eye-a", corruption=0, hunt_box={"shadow": 6, "free": 2}).choose("ring")
    assert (t.corruption, t.hidden, t.fellowship["mordor"]) == (8, False, 2)


@pytest.mark.parametrize(
    ("tile", "change", "hidden", "step"),
    [
        ("elven-cloaks", 0, True, 2),
        ("elven-rope", 0, True, 2),
        ("phial-of-galadriel", -2, True, 2),
        ("smeagol-helps-nice-master", -1, True, 2),
        ("shelobs-lair", 5, True, 1),
        ("the-ring-is-mine", 2, False, 1),
        ("on-on-they-went", 3, True, 1),
        ("give-it-to-uss", 1, False, 1),
    ],
)
def test_each_special_tile(tile, change, hidden, step):
    t = climbing(tile, hunt_box={"shadow": 2}, hunt_rolls="5")
    if change > 0:
        t.choose("ring")
    assert (t.corruption - 3, t.hidden, t.fellowship["mordor"]) == (change, hidden, step)


def test_healing_stops_at_zero():
    assert climbing("phial-of-galadriel", corruption=1).corruption == 0


def test_a_tile_heals_even_if_gollum_reveals_the_fellowship():
    t = climbing("phial-of-galadriel", companions=[]).choose("ability:gollum")
    assert (t.corruption, t.hidden) == (1, False)


@pytest.mark.parametrize(
    ("hidden", "use", "tiles", "corruption"),
    [
        (True, "skip", [], 1),
        (False, "fellowship:hide", [], 0),
        (True, "fellowship:move", ["0-reveal-a"], 0),
    ],
)
def test_a_turn_without_moving_or_hiding_costs_one_corruption(hidden, use, tiles, corruption):
    fellowship = {"mordor": 1, "hidden": hidden}
    t = bare(free_dice=["character"], shadow_dice=[], fellowship=fellowship, tiles=tiles)
    assert (t.use("character", use).match.turn, t.corruption) == (2, corruption)


def test_a_move_that_was_stopped_still_counts_as_trying():
    t = climbing("on-on-they-went", shadow_dice=[]).choose("ring")
    assert (t.match.turn, t.corruption) == (2, 6)


def test_last_turns_move_does_not_count():
    t = climbing("0-reveal-a", corruption=0, shadow_dice=[]).choose("done", "hunt:1")
    while t.idle:
        t.skip()
    assert t.corruption == 1


def test_in_mordor_the_fellowship_neither_declares_nor_separates_by_die():
    assert bare(phase="fellowship", fellowship={"mordor": 1}).keys == {"done", "guide:strider"}
    t = bare(free_dice=["character"], fellowship={"mordor": 1}).use("character")
    assert t.offered("fellowship") == {"move"}


def test_a_companion_whom_a_card_separates_in_mordor_is_lost():
    t = play("i-will-go-alone", fellowship={"mordor": 1, "corruption": 1})
    t.choose("join:strider", "perish")
    assert (t.place("strider"), t.corruption) == ("fallen", 0)


def test_the_track_is_in_no_region():
    fellowship = {"region": "morannon", "mordor": 1}
    t = bare({"morannon": "sauron 1r 1n", "gorgoroth": "nazgul"}, fellowship=fellowship)
    assert t.view["next_hunt"]["rerolls"] == 0
