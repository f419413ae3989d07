"""Keeper and Lesser Minion dice, and the named Elven Rings."""

import pytest

from ringtable.core.language import language
from tests.support.lords import CHIEF, NARYA, at_war, bare, hunted, own, play
from tests.support.wotr import ALL_NATIONS

KEEPERS = {"rivendell": "elrond", "lorien": "galadriel"}
MINIONS = {"moria": "balrog", "minas-morgul": "gothmog"}
FACES = {
    "vilya": "army-remove muster event card-draw card-draw eye-remove",
    "nenya": "character-remove muster event card-draw card-draw eye-remove",
    "narya": "character muster event card-draw army eye",
    "balrog": "character-remove use-balrog use-balrog muster card-draw eye-remove",
    "gothmog": "army-remove army muster muster card-draw eye-remove",
}
PLAIN = {"free-dice": ["event"] * 5, "shadow-dice": ["event"] * 10}


def rolled(armies, hunt=0, chance=None, lords=None, position=None, **faces):
    """The special dice named are in play and have been rolled. The others show Event."""
    script = PLAIN | {f"{die}-die": [face] for die, face in faces.items()} | (chance or {})
    lords = {"dice": [*faces], **(lords or {})}
    t = bare(armies, phase="allocation", chance=script, lords=lords, **(position or {}))
    return t.choose(f"hunt:{hunt}")


def recovered(armies, lords=None, **position):
    """The dice after a recovery."""
    t = bare(armies, turn=3, phase="draw", lords=lords or {}, **position)
    return {name for name, die in own(t)["dice"].items() if die["status"] == "in-play"}


def test_the_dice_have_their_faces():
    wording = bare().match.game.wording(language("en"))
    dice = wording.reference(bare().match.options)["special_dice"]
    shown = {n: [f["face"] + "-remove" * f["remove"] for f in d["faces"]] for n, d in dice.items()}
    assert shown == {name: faces.split() for name, faces in FACES.items()}


@pytest.mark.parametrize(
    ("die", "face"),
    [(die, face) for die, faces in FACES.items() for face in sorted({*faces.split()})],
)
def test_a_lone_special_die_is_kept_and_used_as_its_face(die, face):
    side, result = (
        "shadow" if die in ("balrog", "gothmog") else "free",
        face.removesuffix("-remove"),
    )
    armies = KEEPERS | MINIONS | {"dale": "north 1r 1l", "morannon": "sauron 1r 1n"}
    t = rolled(armies, **{die: face})
    if result == "eye":
        assert (t.side("shadow")["hunt_box"], t.side("free")["hunt_box"]) == (1, 0)
        assert set(t.side(side)["dice"]) == {"event"}
        return
    assert len(t.side(side)["dice"]) == {"free": 5, "shadow": 8}[side]
    if side == "shadow":
        t.choose("pass")
    verbs = {key.partition(":")[0] for key in t.use(result).keys} - {"skip", "enter", "ability"}
    expected = {
        "army": {"army"},
        "muster": {"advance"},
        "event": {"draw"},
        "card-draw": {"draw"},
        "use-balrog": {"use-balrog"},
        "character": {"army", "fellowship"} if side == "free" else {"army", "fly", "walk"},
    }
    assert verbs == expected[result]


def test_a_card_draw_draws_and_plays_no_card_but_pays_for_any_die():
    lords = {"kept": {"vilya": "card-draw"}}
    armies = {"erebor": "gimli"}
    t = bare(armies, free_dice=["card-draw"], free_hand=["athelas"], lords=lords).use("card-draw")
    assert t.keys == {"draw:character", "draw:strategy", "ability:gimli", "skip"}
    assert len(t.choose("draw:strategy").side("free")["hand"]) == 2


def test_with_warriors_a_card_draw_may_draw_a_faction_card():
    t = bare(free_dice=["card-draw"], lords={"kept": {"vilya": "card-draw"}}, warriors={})
    assert "draw:faction" in t.use("card-draw").keys


def test_one_of_several_is_kept_and_the_rest_do_nothing():
    t = rolled(KEEPERS, vilya="muster", nenya="card-draw")
    assert t.keys == {"special:vilya", "special:nenya"}
    assert t.choose("special:nenya").side("free")["dice"] == ["card-draw", *["event"] * 4]


@pytest.mark.parametrize(
    "faces",
    [{"vilya": "eye-remove", "nenya": "muster"}, {"balrog": "eye-remove", "gothmog": "army"}],
)
def test_an_eye_must_be_kept(faces):
    t = rolled(KEEPERS | MINIONS, **faces)
    assert (t.idle, t.side("shadow")["hunt_box"]) == (True, 1)


def test_of_several_eyes_the_player_picks_and_only_one_counts():
    t = rolled(KEEPERS, vilya="eye-remove", nenya="muster", narya="eye")
    assert t.keys == {"special:vilya", "special:narya"}
    assert t.choose("special:narya").side("shadow")["hunt_box"] == 1


@pytest.mark.parametrize(("hunt", "first"), [(2, "shadow"), (3, "free"), (4, "free")])
def test_the_side_that_rolled_more_keeps_first_and_on_a_tie_the_free_peoples(hunt, first):
    faces = {"vilya": "muster", "nenya": "event", "balrog": "muster", "gothmog": "army"}
    assert rolled(KEEPERS | MINIONS, hunt, **faces).asked == (first, "keep-die")


def test_a_faction_die_counts_among_those_rolled():
    faces = {"vilya": "muster", "nenya": "event", "balrog": "muster", "gothmog": "army"}
    armies = KEEPERS | MINIONS | {"nurn": "sauron 1r, spiders 1"}
    assert rolled(armies, 3, position={"warriors": {}}, **faces).asked == ("shadow", "keep-die")


def test_a_lesser_minion_die_is_never_allocated():
    t = rolled(MINIONS, 7, balrog="muster")
    assert (t.side("shadow")["hunt_box"], t.side("shadow")["dice"]) == (7, ["muster"])


def test_a_keeper_eye_obliges_no_allocation_and_earns_no_narya_die():
    lords = {"versions": [NARYA], "kept": {"narya": "eye"}}
    t = bare(
        turn=2, free_dice=["event"], shadow_dice=[], hunt_box={"shadow": 1}, lords=lords
    ).skip()
    assert own(t)["dice"]["narya"]["status"] == "aside"
    assert "hunt:0" in t.choose("done").keys


def test_a_die_joins_at_the_next_recovery():
    t = at_war(free_dice=["muster", "event"], shadow_dice=[]).use("muster", "enter:galadriel")
    assert own(t)["dice"]["nenya"]["status"] == "aside"
    assert own(t.skip())["dice"]["nenya"]["status"] == "in-play"


@pytest.mark.parametrize(
    ("turn", "guide", "moved", "earned"),
    [
        (1, "gandalf-the-grey", 0, True),
        (1, "strider", 0, False),
        (2, "gandalf-the-grey", 1, True),
        (2, "gandalf-the-grey", 0, False),
        (2, "strider", 1, False),
    ],
)
def test_the_narya_die_is_earned_each_turn(turn, guide, moved, earned):
    position = {"fellowship": {"guide": guide}, "hunt_box": {"free": moved}}
    t = bare(turn=turn, lords={"versions": [NARYA]}, **position)
    assert (own(t)["dice"]["narya"]["status"] == "in-play") == earned


WHITE, CAPTAIN = {"fangorn": "gandalf-the-white"}, {"nurn": "sauron 1r, witch-king"}


@pytest.mark.parametrize(
    ("armies", "lords", "left"),
    [
        (KEEPERS, {"kept": {"vilya": "army-remove"}}, {"vilya", "nenya"}),
        (KEEPERS | WHITE, {"kept": {"vilya": "army-remove"}}, {"nenya"}),
        (KEEPERS | WHITE, {"kept": {"nenya": "eye-remove"}}, {"vilya"}),
        (KEEPERS | WHITE, {"kept": {"vilya": "muster"}}, {"vilya", "nenya"}),
        ({}, {"dice": ["vilya"], "fallen_keepers": ["elrond"]}, set()),
        (MINIONS, {"kept": {"balrog": "eye-remove"}}, {"balrog", "gothmog"}),
        (MINIONS | CAPTAIN, {"kept": {"balrog": "muster"}}, {"balrog"}),
        (MINIONS | CAPTAIN, {"kept": {"balrog": "eye-remove"}}, set()),
        (
            MINIONS | CAPTAIN,
            {"kept": {"gothmog": "army"}, "versions": [CHIEF]},
            {"balrog", "gothmog"},
        ),
        (MINIONS | CAPTAIN, {"kept": {"gothmog": "army-remove"}, "versions": [CHIEF]}, {"balrog"}),
        (KEEPERS, {"lost_dice": ["vilya"]}, {"nenya"}),
    ],
)
def test_which_dice_a_recovery_leaves(armies, lords, left):
    assert recovered(armies, lords) == left


def test_a_marked_face_that_was_not_kept_costs_nothing():
    t = rolled(
        KEEPERS | WHITE, 6, lords={"rings": {"vilya": "gone"}}, vilya="army-remove", nenya="event"
    )
    t.choose("special:nenya")
    while t.view["turn"] == 1:
        t.skip()
    assert own(t)["dice"]["vilya"]["status"] == "in-play"


def test_gothmogs_die_outlasts_the_black_captains_entry_by_the_turn():
    armies, lords = MINIONS | {"nurn": "sauron 1r"}, {"kept": {"gothmog": "army"}}
    t = at_war(armies, shadow_dice=["muster", "army"], free_dice=[], lords=lords)
    assert t.use("muster", "enter:witch-king").offered("die") == {"army"}
    assert own(t.skip())["dice"]["gothmog"]["status"] == "lost"


def test_no_ring_changes_a_special_die_and_it_is_spent_first():
    lords = {"kept": {"nenya": "muster"}}
    assert "elven-ring" not in bare(free_dice=["muster"], lords=lords).keys
    t = bare(free_dice=["muster", "event", "character"], lords=lords).choose("elven-ring")
    assert t.offered("die") == {"event", "character"}
    t = bare(free_dice=["muster", "muster"], shadow_dice=[], lords=lords).use("muster", "skip")
    assert "elven-ring" in t.keys


def test_the_mirror_changes_a_keeper_die_and_its_mark_still_counts():
    lords = {"kept": {"nenya": "character-remove"}}
    armies, hand = {"lorien": "galadriel"} | WHITE, ["mirror-of-galadriel"]
    t = bare(armies, free_dice=["event", "character"], shadow_dice=[], free_hand=hand, lords=lords)
    assert t.use("event", "card:mirror-of-galadriel").keys == {"die:will-of-the-west"}
    assert own(t.skip())["dice"]["nenya"]["status"] == "lost"


def test_the_player_names_the_ring_of_an_ordinary_use():
    t = bare(free_dice=["event"]).choose("elven-ring", "face:muster")
    assert t.offered("elven") == {"vilya", "nenya", "narya"}
    t.choose("elven:nenya").skip().choose("elven-ring", "face:army")
    assert own(t)["rings"] == {"narya": "free", "nenya": "gone", "vilya": "free"}


def with_elrond(*dice, armies=None, **position):
    return at_war({"rivendell": "elrond"} | (armies or {}), free_dice=list(dice), **position)


def test_vilya_keeps_the_die_out_of_the_hunt_box_and_the_shadow_acts_next():
    t = with_elrond("character").use("character", "fellowship:move", "vilya:character")
    assert (t.side("free")["dice"], t.side("free")["hunt_box"]) == (["character"], 0)
    assert (t.asked, own(t)["rings"]["vilya"]) == (("shadow", "action"), "shadow")
    assert "elven-ring" in t.skip().keys


def test_vilya_needs_elrond_and_the_ring_and_an_action():
    assert at_war(free_dice=["event"]).use("event", "draw:strategy").idle
    spent = {"rings": {"vilya": "shadow"}}
    assert with_elrond("event", lords=spent).use("event", "draw:strategy").idle
    assert with_elrond("event").use("event", "skip").idle
    assert "vilya:muster" in at_war(free_dice=["muster"]).use("muster", "enter:elrond").keys


@pytest.mark.parametrize(
    ("keys", "results"),
    [
        (["fellowship:move"], {"character"}),
        (["draw:strategy"], {"event"}),
        (["card:athelas", "decline"], {"character", "event"}),
        (["card:athelas", "draw:character"], {"event"}),
        (["army:dale", "to:erebor", "done"], {"muster-army", "character"}),
        (["army:dale", "to:erebor", "army:edoras", "to:folde"], {"muster-army"}),
        (
            ["army:dale", "leave:north-regular", "leave:north-leader", "to:erebor", "done"],
            {"muster-army"},
        ),
        (["enter:aragorn"], set()),
    ],
)
def test_vilya_keeps_a_will_of_the_west_only_as_another_result(keys, results):
    armies = {"dale": "north 2r 1l", "edoras": "rohan 1r", "pelargir": "strider"}
    t = with_elrond("will-of-the-west", armies=armies, free_hand=["athelas"])
    assert t.use("will-of-the-west", *keys).offered("vilya") == results


def test_vilya_keeps_a_special_die_as_one_and_no_faction_die_or_token():
    t = with_elrond("card-draw", lords={"kept": {"vilya": "card-draw"}})
    t.use("card-draw", "draw:strategy", "vilya:card-draw")
    assert own(t)["unspent"] == {"free": "card-draw"}
    t = with_elrond("faction-play-draw", warriors={})
    assert t.use("faction-play-draw", "draw:faction").idle
    t = with_elrond("event", options={"tokens": {"free": 2}})
    assert t.choose("token:free-draw", "draw:strategy").asked == ("shadow", "action")


def test_nenya_takes_an_eye_out_of_the_game():
    t = hunted("eye-a", "2-a", armies=KEEPERS).choose("nenya", "ring")
    assert (t.corruption, t.tiles["lost"], own(t)["rings"]["nenya"]) == (2, ["eye-a"], "shadow")
    assert not t.side("free")["ring_used"]


@pytest.mark.parametrize("tile", ["2-a", "the-ring-is-mine"])
def test_nenya_is_for_standard_eyes_alone(tile):
    position = {
        "fellowship": {"region": "morannon", "mordor": 0},
        "special_tiles": ["the-ring-is-mine"],
    }
    assert hunted(tile, armies=KEEPERS, **position).asked == ("free", "hunt-damage")


def test_nenya_and_the_mithril_coat_go_in_either_order():
    coat = "mithril-coat-and-sting"
    t = hunted("eye-a", "eye-b", "1-a", armies=KEEPERS, table=[coat])
    t.choose("decline", f"card:{coat}", "nenya", "ring")
    assert (t.tiles["lost"], t.tiles["drawn"], t.corruption) == (["eye-b"], ["1-a"], 1)
    t = hunted("eye-a", "3-a", "1-a", armies=KEEPERS, table=[coat]).choose("nenya", f"card:{coat}")
    assert (t.tiles["lost"], t.tiles["drawn"]) == (["eye-a"], ["1-a"])


def test_narya_takes_a_nation_to_war_for_any_die_past_wormtongue_and_threats():
    armies, cards = (
        {"westemnet": "gandalf-the-grey", "orthanc": "saruman"},
        ["wormtongue", "threats-and-promises"],
    )
    t = bare(armies, free_dice=["event"], table=cards, lords={"versions": [NARYA]}).use(
        "event", "narya"
    )
    assert (t.politics("rohan"), t.on_table, own(t)["rings"]["narya"]) == ((True, 0), [], "shadow")


@pytest.mark.parametrize(
    ("place", "position"),
    [
        ("eastemnet", {}),
        ("edoras", {"captured": ["edoras"]}),
        ("edoras", {"at_war": ALL_NATIONS}),
        ("edoras", {"lords": {"versions": [NARYA], "rings": {"narya": "gone"}}}),
        ("edoras", {"lords": {}}),
    ],
)
def test_narya_needs_its_keeper_in_an_unconquered_settlement(place, position):
    t = bare(
        {place: "gandalf-the-grey"},
        free_dice=["event"],
        **{"lords": {"versions": [NARYA]}} | position,
    )
    assert "narya" not in t.use("event").keys


LORE = {"table": ["the-lore-of-the-elven-rings"]}


def test_the_lore_needs_a_keeper_eye():
    assert rolled(KEEPERS, position=LORE, vilya="muster").idle
    assert rolled(MINIONS, position=LORE, balrog="eye-remove").idle


def test_the_lore_changes_one_rolled_die_and_stays():
    t = rolled(KEEPERS, 1, position=LORE, vilya="eye-remove", nenya="eye-remove").choose(
        "special:vilya"
    )
    assert t.keys == {"die:event", "decline"}
    t.choose("die:event", "face:eye")
    assert (t.idle, t.side("shadow")["hunt_box"], t.on_table) == (True, 3, LORE["table"])


def test_the_lore_takes_a_rolled_eye_out_of_the_hunt_box():
    t = rolled(
        KEEPERS, chance={"shadow-dice": ["eye"] + ["event"] * 6}, position=LORE, vilya="eye-remove"
    )
    t.choose("die:eye", "face:army")
    assert (t.side("shadow")["hunt_box"], t.side("shadow")["dice"][0]) == (1, "army")


@pytest.mark.parametrize(("to", "marked"), [("army", False), ("eye", True)])
def test_the_lore_turns_a_minion_die_to_a_face_that_it_has(to, marked):
    t = rolled(KEEPERS | MINIONS, position=LORE, vilya="eye-remove", gothmog="muster")
    assert t.choose("special:gothmog").offered("face") == {"army", "card-draw", "eye"}
    die = own(t.choose(f"face:{to}"))["dice"]["gothmog"]
    assert (die["face"], die["remove"]) == (to, marked)


def test_the_lore_cannot_change_a_faction_die():
    armies, chance = KEEPERS | {"nurn": "sauron 1r, spiders 1"}, {"shadow-faction-die": ["eye"]}
    t = rolled(armies, chance=chance, position=LORE | {"warriors": {}}, vilya="eye-remove")
    assert t.keys == {"die:event", "decline"}


def test_the_lore_is_removed_by_a_will_or_a_ring():
    card = LORE["table"][0]
    assert (
        bare(free_dice=["will-of-the-west"], **LORE).use("will-of-the-west", f"dispel:{card}").idle
    )
    t = bare(free_dice=["event"], **LORE).use("event", f"ring-dispel:{card}", "elven:narya")
    assert (t.on_table, own(t)["rings"]["narya"]) == ([], "shadow")


def test_three_rings_come_back_from_out_of_the_game_first():
    rings = {"vilya": "shadow", "nenya": "gone", "narya": "shadow"}
    t = play("three-rings-for-the-elven-kings", free_rolls="564", lords={"rings": rings})
    assert t.offered("elven") == {"vilya", "narya"}
    t.choose("elven:vilya")
    assert own(t)["rings"] == {"narya": "shadow", "nenya": "free", "vilya": "free"}
    assert (t.side("free")["rings"], t.side("shadow")["rings"]) == (2, 1)


def test_a_regained_ring_does_not_lift_the_limit_of_one_a_turn():
    card = "three-rings-for-the-elven-kings"
    t = bare(free_dice=["event", "event"], shadow_dice=[], free_hand=[card], free_rolls="666")
    t.choose("elven-ring", "face:character", "elven:vilya").use("character", f"card:{card}")
    assert (t.side("free")["rings"], "elven-ring" in t.keys) == (3, False)
