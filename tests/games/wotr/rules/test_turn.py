"""Chapter IV: the phases, the Action dice and the Elven Rings."""

import pytest

from tests.support.wotr import at_war, bare, table

GONDOR_LED = {"minas-tirith": "gondor 2r 1l"}


def verbs(t):
    return {key.partition(":")[0] for key in t.keys}


def test_a_turn_runs_through_drawing_the_fellowship_allocation_and_actions():
    t = table()
    for side in ("free", "shadow"):
        assert t.side(side)["hand_backs"] == {"character": 1, "strategy": 1}
    assert t.asked == ("free", "fellowship")
    assert t.choose("done").asked == ("shadow", "allocate")
    assert t.choose("hunt:0").asked == ("free", "action")
    assert len(t.side("free")["dice"]) == 4


def test_allocated_dice_are_not_rolled_and_rolled_eyes_join_them():
    t = table(phase="allocation", chance={"shadow-dice": ["eye", "army", "eye", "muster", "event"]})
    t.choose("hunt:2")
    assert t.side("shadow")["hunt_box"] == 4
    assert sorted(t.side("shadow")["dice"]) == ["army", "event", "muster"]


@pytest.mark.parametrize(
    ("companions", "free_dice_in_box", "allowed"),
    [
        (None, 0, range(8)),
        (None, 2, range(1, 8)),
        (["gimli", "legolas"], 0, range(3)),
        ([], 0, range(2)),
    ],
)
def test_the_shadow_allocates_at_most_a_die_for_each_companion(
    companions, free_dice_in_box, allowed
):
    t = table(
        phase="allocation",
        fellowship={"companions": companions},
        hunt_box={"free": free_dice_in_box},
    )
    assert t.offered("hunt") == {str(count) for count in allowed}


def test_a_move_of_the_fellowship_forces_a_hunt_die_next_turn_and_its_die_comes_back():
    t = table(free_dice=["character"], shadow_dice=[]).use("character", "fellowship:move")
    t.choose("done")
    assert "hunt:0" not in t.keys
    t.choose("hunt:1")
    assert (len(t.side("free")["dice"]), t.side("free")["hunt_box"]) == (4, 0)


def test_the_sides_alternate_and_the_last_with_dice_goes_on_alone():
    t = table(free_dice=["event"], shadow_dice=["army"] * 3)
    seats = []
    while t.idle:
        seats.append(t.asked[0])
        t.skip()
    assert seats == ["free", "shadow", "shadow", "shadow"]
    assert t.match.turn == 2


@pytest.mark.parametrize(("shadow_dice", "may_pass"), [(1, False), (2, False), (3, True)])
def test_only_the_side_with_fewer_dice_may_pass(shadow_dice, may_pass):
    t = table(free_dice=["event"] * 2, shadow_dice=["army"] * shadow_dice)
    assert ("pass" in t.keys) == may_pass


def test_passing_keeps_the_die():
    t = table(free_dice=["event"], shadow_dice=["army"] * 2).choose("pass")
    assert t.asked == ("shadow", "action")
    assert t.side("free")["dice"] == ["event"]


@pytest.mark.parametrize(
    ("face", "uses"),
    [
        ("character", {"fellowship", "army", "walk"}),
        ("muster", {"advance", "muster"}),
        ("muster-army", {"advance", "muster", "army"}),
        ("event", {"draw"}),
        ("will-of-the-west", {"fellowship", "army", "walk", "advance", "muster", "draw"}),
    ],
)
def test_each_free_peoples_result_offers_its_own_actions(face, uses):
    t = bare(GONDOR_LED | {"bree": "gimli"}, at_war=["gondor"], free_dice=[face]).use(face)
    assert verbs(t) == uses | {"skip"}


@pytest.mark.parametrize(
    ("face", "uses"),
    [
        ("character", {"army", "fly"}),
        ("army", {"army"}),
        ("muster", {"advance", "muster"}),
        ("muster-army", {"advance", "muster", "army"}),
        ("event", {"draw"}),
    ],
)
def test_each_shadow_result_offers_its_own_actions(face, uses):
    t = bare({"morannon": "sauron 2r 1n"}, at_war=["sauron"], shadow_dice=[face]).use(face)
    assert verbs(t) == uses | {"skip"}


@pytest.mark.parametrize(
    ("armies", "free", "shadow"),
    [
        ({}, 4, 7),
        ({"bree": "aragorn", "orthanc": "saruman"}, 5, 8),
        ({"bree": "gandalf-the-white", "nurn": "witch-king, mouth-of-sauron"}, 5, 9),
        (
            {
                "bree": "aragorn, gandalf-the-white",
                "orthanc": "saruman, witch-king, mouth-of-sauron",
            },
            6,
            10,
        ),
    ],
)
def test_five_characters_each_bring_a_die(armies, free, shadow):
    t = bare(armies, phase="allocation").choose("hunt:0")
    assert [len(roll["faces"]) for roll in t.events("roll-actions")] == [free, shadow]


def test_a_die_that_is_won_is_first_rolled_next_turn():
    t = at_war(shadow_dice=["muster"]).use("muster", "enter:saruman")
    assert t.side("shadow")["dice"] == []
    t.skip().choose("done", "hunt:0")
    assert len(t.events("roll-actions", "shadow")[0]["faces"]) == 8


def test_a_fallen_character_takes_his_die_with_him():
    t = bare(fallen_minions=["saruman"], phase="allocation").choose("hunt:0")
    assert len(t.events("roll-actions", "shadow")[0]["faces"]) == 7


def test_an_elven_ring_changes_a_die_costs_no_action_and_passes_to_the_shadow():
    t = table(free_dice=["muster", "event"]).choose("elven-ring", "die:muster")
    assert t.offered("face") == {"character", "muster-army", "event"}
    t.choose("face:character")
    assert t.asked == ("free", "action")
    assert t.offered("die") == {"character", "event"}
    assert (t.side("free")["rings"], t.side("shadow")["rings"]) == (2, 1)


def test_a_side_uses_one_ring_a_turn_but_the_shadow_may_use_the_one_it_has_just_got():
    t = table(free_dice=["event"], shadow_dice=["army"]).choose("elven-ring", "face:muster")
    assert "elven-ring" not in t.keys
    assert "elven-ring" in t.skip().keys
    t.skip().choose("done", "hunt:0")
    assert "elven-ring" in t.keys


def test_the_shadows_ring_may_make_an_eye_and_then_leaves_the_game():
    t = table(shadow_dice=["army", "muster"], rings={"free": 1, "shadow": 2})
    t.choose("elven-ring", "die:army", "face:eye")
    assert t.asked == ("shadow", "action")
    assert (t.side("shadow")["hunt_box"], t.side("shadow")["dice"]) == (1, ["muster"])
    assert (t.side("free")["rings"], t.side("shadow")["rings"]) == (1, 1)


def test_with_no_ring_none_is_offered():
    assert "elven-ring" not in table(shadow_dice=["army"]).keys
