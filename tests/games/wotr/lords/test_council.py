"""Secret versions, the Council's Companions, Action tokens and teams."""

import json
from pathlib import Path
from random import Random

import pytest

import ringtable
from ringtable.core.describe import describe_decision, describe_events, describe_status
from ringtable.core.language import language
from ringtable.core.records import history
from tests.support.lords import (
    BOROMIR,
    CHIEF,
    DUNADAN,
    GIMLI,
    LEGOLAS,
    MERRY,
    NARYA,
    PIPPIN,
    at_war,
    bare,
    council,
    fight,
    hunted,
    own,
    play,
)
from tests.support.wotr import Table

ORDER = ("gandalf-the-grey", "strider", "boromir", "legolas", "gimli", "meriadoc", "peregrin")
SECOND = dict(zip(ORDER, (NARYA, DUNADAN, BOROMIR, LEGOLAS, GIMLI, MERRY, PIPPIN), strict=True))
CHAMPIONS = ["boromir", "legolas", "gimli"]


def picked(*second, guide="gandalf-the-grey", **options):
    t = Table(ringtable.new_match("wotr", 1, lords=True, council=True, **options))
    t.choose(*[f"version:{SECOND[name] if name in second else name}" for name in ORDER])
    return t.choose(f"guide:{guide}") if guide else t


def all_that_is_told(match, seat):
    en = language("en")
    asked = match.decision.seat, match.decision.kind
    own_question = describe_decision(match, en) if asked[0] == seat else None
    known = match.game.dump_state(match.known_state(seat))["lords"]
    told = [match.view(seat), describe_events(match, seat, en), describe_status(match, en)]
    return json.dumps([told, asked, own_question, known])


def test_the_council_needs_lords():
    with pytest.raises(ringtable.BadOption, match="needs lords"):
        ringtable.new_match("wotr", council=True)


def test_without_the_council_only_gandalf_is_picked_before_any_card_is_drawn():
    t = Table(ringtable.new_match("wotr", 1, lords=True))
    assert (t.offered("version"), t.side("free")["hand"]) == ({"gandalf-the-grey", NARYA}, [])
    t.choose(f"version:{NARYA}", "guide:strider")
    assert (own(t)["hidden"], own(t, "free")["picks"]) == (
        ["gandalf-the-grey"],
        {"gandalf-the-grey": NARYA},
    )
    assert own(t.choose("guide:gandalf-the-grey"))["versions"] == {"gandalf-the-grey": NARYA}


@pytest.mark.parametrize("guide", [None, "gandalf-the-grey"])
@pytest.mark.parametrize("seat", ["shadow", None])
def test_the_picks_show_nowhere(seat, guide):
    one, other = [picked(*second, guide=guide).match for second in (ORDER[1:], ())]
    assert all_that_is_told(one, seat) == all_that_is_told(other, seat)
    reports = [history.without_secrets(match, seat, 1).record(False) for match in (one, other)]
    assert reports[0] == reports[1]
    assert len({str(one.resample(seat, n).view("free")["lords"]["picks"]) for n in range(6)}) > 1
    assert one.resample("free", 1).view("free") == one.view("free")


@pytest.mark.parametrize("seed", range(6))
def test_whole_games_look_alike_to_the_shadow_until_a_differing_version_is_shown(seed):
    """Two games that differ in one secret get the same choices for as long as both offer them."""
    dice, differing = Random(seed), ORDER[1:][seed]
    second = [name for name in ORDER if name != differing and dice.random() < 0.5]
    one, other = picked(*second).match, picked(*second, differing).match
    while (
        differing in one.view()["lords"]["hidden"] and differing in other.view()["lords"]["hidden"]
    ):
        assert one.view("shadow") == other.view("shadow")
        if one.over:
            break
        assert (one.decision.seat, one.decision.kind) == (other.decision.seat, other.decision.kind)
        if one.decision.seat == "shadow":
            assert one.decision.keys == other.decision.keys
        if not (keys := [key for key in one.decision.keys if key in other.decision.keys]):
            assert one.decision.kind == "guide"
            break
        key = dice.choice([key for key in keys if differing not in key] or keys)
        one.choose(key)
        other.choose(key)
    assert one.step > 3


@pytest.mark.parametrize(
    ("begin", "tokens"),
    [
        ([], []),
        (["boromir"], ["shadow-move"]),
        (["gimli", "legolas", "peregrin"], ["shadow-advance", "shadow-move"]),
    ],
)
def test_those_who_begin_at_home_give_the_shadow_tokens(begin, tokens):
    t = picked(*ORDER[:5], "peregrin")
    assert len(t.side("free")["hand"]) == 2
    assert t.offered("begin") == {*CHAMPIONS, "peregrin"}
    t.choose(*[f"begin:{name}" for name in begin], "done")
    if len(begin) == 1:
        assert t.asked == ("shadow", "token")
        t.choose("token:shadow-move")
    homes = {
        "boromir": "minas-tirith",
        "gimli": "erebor",
        "legolas": "woodland-realm",
        "peregrin": "the-shire",
    }
    assert [t.place(name) for name in begin] == [homes[name] for name in begin]
    assert (t.view["tokens"]["shadow"]["held"], t.asked) == (tokens, ("free", "fellowship"))
    assert set(own(t)["versions"]) == {"gandalf-the-grey", *begin}
    assert not any(t.politics(nation).active for nation in ("gondor", "dwarves", "north"))


def test_no_one_begins_at_home_after_the_first_turn():
    assert bare(turn=2, phase="fellowship", **council(BOROMIR)).asked[1] == "fellowship"


def test_a_casualty_is_shown_and_has_level_1():
    t = hunted("3-a", lots=["gimli"], **council(GIMLI, hidden=CHAMPIONS)).choose(
        "casualty:random", "guide:strider"
    )
    assert (own(t)["versions"], own(t)["hidden"]) == ({"gimli": GIMLI}, ["boromir", "legolas"])
    assert t.corruption == 2


def test_the_lure_of_the_ring_shows_whom_it_picks():
    t = play(
        "lure-of-the-ring",
        lots=["gimli"],
        fellowship={"hidden": False},
        **council(GIMLI, hidden=["gimli"]),
    )
    assert (own(t)["versions"], t.choose("ring").corruption) == ({"gimli": GIMLI}, 1)


def test_a_council_champion_separates_as_far_as_the_first_version_and_is_then_shown():
    t = bare(free_dice=["character"], **council(BOROMIR, hidden=["boromir"]))
    t.use("character", "fellowship:separate", "join:boromir")
    assert own(t)["versions"] == {}
    assert own(t.choose("to:hollin"))["versions"] == {"boromir": BOROMIR}


@pytest.mark.parametrize(
    ("second", "fit"),
    [
        ([], {"boromir", "gimli"}),
        ([GIMLI], {"boromir"}),
        ([GIMLI, BOROMIR], {"boromir", "gimli", "peregrin"}),
    ],
)
def test_the_next_guide_goes_by_true_levels_and_is_always_asked(second, fit):
    company = {"companions": ["strider", "boromir", "gimli", "peregrin"]}
    t = hunted(
        "3-a", fellowship=company, **council(*second, hidden=["boromir", "gimli", "peregrin"])
    )
    assert (t.choose("casualty:guide").asked, t.offered("guide")) == (("free", "guide"), fit)
    assert own(t.choose("guide:boromir"))["hidden"] == (
        ["peregrin"] if len(second) == 2 else ["gimli", "peregrin"]
    )


def test_smeagols_level_is_the_true_one():
    position = council(GIMLI, hidden=["gimli"], smeagol="guide")
    t = hunted("3-a", fellowship={"companions": ["gimli"]}, **position).choose(
        "casualty:guide", "ring"
    )
    assert t.corruption == 2


def test_council_guides_leave_as_one_group_even_at_no_damage():
    t = hunted("1-a", fellowship={"companions": CHAMPIONS}, **council(BOROMIR, GIMLI, LEGOLAS))
    assert "high-pass" in t.choose("ability:boromir").offered("to")
    t.choose("to:moria", "guide:gimli", "ability:gimli", "ability:legolas", "ring")
    assert (t.at("moria"), t.corruption) == ("boromir, legolas, gimli", 0)


def test_in_mordor_a_council_guide_takes_1_off_and_falls_and_a_casualty_may_follow():
    company = {"region": "morannon", "mordor": 0, "companions": ["boromir", "peregrin"]}
    t = hunted("3-a", fellowship=company, **council(BOROMIR)).choose("ability:boromir")
    assert t.place("boromir") == "fallen"
    assert t.choose("casualty:guide", "ring").corruption == 1


@pytest.mark.parametrize("tile", ["2-reveal-a", "eye-a"])
def test_two_hobbits_of_the_shire_cancel_a_standard_tile(tile):
    t = hunted(
        tile, fellowship={"companions": ORDER[5:]}, **council(MERRY, PIPPIN, hidden=["peregrin"])
    )
    t.choose("ability:meriadoc")
    if not t.idle:
        t.choose("ring")
    assert (t.corruption, t.hidden, t.place("meriadoc"), t.place("peregrin")) == (
        0,
        True,
        "fallen",
        "fallen",
    )


def test_the_hobbits_are_asked_whether_or_not_the_other_is_of_the_shire():
    t = hunted(
        "0-reveal-a", fellowship={"companions": ORDER[5:]}, **council(MERRY, hidden=["peregrin"])
    )
    assert (t.asked, t.keys) == (("free", "hunt-damage"), {"ring"})


def test_the_hobbits_cannot_cancel_a_special_tile_and_are_not_taken_alive():
    company = {"region": "morannon", "mordor": 0, "companions": ORDER[5:]}
    t = hunted(
        "on-on-they-went",
        special_tiles=["on-on-they-went"],
        fellowship=company,
        **council(MERRY, PIPPIN),
    )
    assert not t.offered("ability")
    t = hunted("1-a", fellowship={"companions": ORDER[5:]}, **council(MERRY)).choose(
        "casualty:guide"
    )
    assert t.place("meriadoc") == "fallen"


@pytest.mark.parametrize(
    ("name", "at", "attacker", "dice"),
    [
        ("boromir", "osgiliath", "shadow", 2),
        ("boromir", "lamedon", "free", 2),
        ("boromir", "dagorlad", "shadow", 1),
        ("gimli", "iron-hills", "shadow", 2),
        ("gimli", "dale", "shadow", 1),
        ("legolas", "lorien", "shadow", 2),
        ("legolas", "dale", "shadow", 1),
        ("meriadoc", "dale", "shadow", 2),
        ("peregrin", "bree", "free", 2),
        ("peregrin", "lamedon", "shadow", 1),
        ("strider", "dagorlad", "shadow", 2),
    ],
)
def test_a_champion_adds_strength_only_at_home(name, at, attacker, dice):
    t = fight(f"gondor 1r, {name}", "sauron 1r", at=at, attacker=attacker, **council(SECOND[name]))
    assert t.rolls("combat-roll", "free")[0].dice == dice


@pytest.mark.parametrize(
    ("name", "region", "nation"),
    [
        ("boromir", "pelargir", "gondor"),
        ("gimli", "erebor", "dwarves"),
        ("legolas", "grey-havens", "elves"),
        ("meriadoc", "dale", "north"),
        ("peregrin", "the-shire", "north"),
    ],
)
def test_a_messenger_rouses_his_nation_for_any_die_even_from_a_conquered_home(name, region, nation):
    t = bare({region: name}, free_dice=["event"], captured=[region], **council(SECOND[name]))
    before = t.politics(nation).steps_to_war
    assert t.use("event", f"ability:{name}").politics(nation) == (True, before - 1)
    assert (
        not bare({"hollin": name}, free_dice=["event"], **council(SECOND[name]))
        .use("event")
        .offered("ability")
    )


def test_a_hobbit_of_the_shire_slips_out_of_a_lost_battle_but_not_into_a_siege():
    siege = {"minas-tirith": "gondor 1r, sauron 1r"}
    t = fight(
        "gondor 1r, peregrin, meriadoc",
        "sauron 3r",
        at="lossarnach",
        armies=siege,
        shadow_rolls="6",
        **council(PIPPIN),
    )
    assert t.offered("to") == {"osgiliath", "pelargir"}
    assert (t.choose("to:pelargir").place("peregrin"), t.place("meriadoc")) == (
        "pelargir",
        "fallen",
    )


def test_he_slips_out_of_a_siege_and_is_lost_with_no_way_or_when_silenced():
    stormed = {"at": "minas-tirith", "siege": True, "shadow_rolls": "6", **council(PIPPIN)}
    assert fight("gondor 1r, peregrin", "sauron 3r", **stormed).asked == ("free", "reappear")
    assert (
        fight("gondor 1r, peregrin", "sauron 3r 1n", "the-gates-are-closed", **stormed).place(
            "peregrin"
        )
        == "fallen"
    )


def moved_twice(progress, **position):
    company = {"guide": "strider", "progress": progress} | position
    t = bare(
        free_dice=["character", "character"],
        shadow_dice=["event"] * 3,
        fellowship=company,
        **council(DUNADAN),
    )
    first = t.use("character", "fellowship:move").side("free")["hunt_box"]
    return first, t.skip().use("character", "fellowship:move").side("free")["hunt_box"]


def test_the_dunadan_spares_only_the_turns_first_die_and_only_under_way():
    assert moved_twice(1) == (0, 1)
    assert moved_twice(0) == (1, 2)
    assert moved_twice(1, guide="gandalf-the-grey") == (1, 2)


def test_the_dunadan_does_not_hide_the_fellowship_and_still_becomes_aragorn():
    t = bare(
        free_dice=["event"], fellowship={"guide": "strider", "hidden": False}, **council(DUNADAN)
    )
    assert not t.use("event").offered("ability")
    t = bare({"pelargir": "strider"}, free_dice=["will-of-the-west"], **council(DUNADAN))
    assert t.use("will-of-the-west", "enter:aragorn").at("pelargir") == "aragorn"


def with_tokens(tokens, armies=None, **position):
    return bare(armies, options={"tokens": tokens}, **position)


def test_a_token_is_the_action_once_a_turn_and_once_a_game():
    t = with_tokens(
        {"shadow": 2},
        {"nurn": "nazgul 1"},
        shadow_dice=["army"],
        free_dice=["event"],
        to_act="shadow",
    )
    assert "pass" not in t.keys
    t.choose("token:shadow-advance", "advance:sauron")
    assert (t.asked[0], t.politics("sauron").steps_to_war, t.side("shadow")["dice"]) == (
        "free",
        0,
        ["army"],
    )
    assert not t.skip().offered("token")
    assert t.skip().view["tokens"]["shadow"] == {
        "held": ["shadow-move"],
        "unlimited": False,
        "used": False,
    }


def test_a_token_may_be_spent_with_no_die_left_but_prolongs_no_turn():
    t = with_tokens(
        {"shadow": 2}, {"nurn": "sauron 1r 1n"}, free_dice=["event", "event"], shadow_dice=[]
    ).skip()
    assert t.keys == {"pass", "token:shadow-advance", "token:shadow-move"}
    assert t.choose("pass").skip().view["turn"] == 2


def test_the_moving_token_moves_no_army_and_an_idle_token_is_not_offered():
    t = with_tokens({"shadow": 2}, {"nurn": "sauron 1r 1n"}, shadow_dice=["army"])
    assert t.choose("token:shadow-move").keys == {"fly:nurn", "done"}
    assert not with_tokens(
        {"shadow": 2}, shadow_dice=["army"], at_war=["sauron", "isengard", "southrons"]
    ).offered("token")


def test_the_free_peoples_token_passes_threats_and_promises_but_wakes_no_one():
    t = with_tokens(
        {"free": 2}, free_dice=["event"], table=["threats-and-promises"], steps_to_war={"gondor": 1}
    )
    assert t.choose("token:free-advance").offered("advance") == {
        "dwarves",
        "elves",
        "north",
        "rohan",
    }
    assert (t.choose("advance:rohan").politics("rohan"), t.on_table) == (
        (False, 2),
        ["threats-and-promises"],
    )


def test_the_drawing_token_reaches_the_faction_deck_and_unlimited_tokens_come_back():
    t = with_tokens({"free": "unlimited"}, free_dice=["event"], warriors={})
    t.choose("token:free-draw", "draw:faction")
    assert t.view["tokens"]["free"] == {
        "held": ["free-advance", "free-draw"],
        "unlimited": True,
        "used": True,
    }


def test_an_odd_token_is_picked_before_any_card_is_drawn():
    t = Table(ringtable.new_match("wotr", 1, tokens={"free": 3}))
    assert (t.asked, t.side("free")["hand"]) == (("free", "token"), [])
    assert t.choose("token:free-draw").view["tokens"]["free"]["held"] == [
        "free-advance",
        "free-draw",
        "free-draw",
    ]


@pytest.mark.parametrize("tokens", [2, {"gondor": 1}, {"free": -1}, {"free": True}, {"free": 21}])
def test_a_wrong_number_of_tokens_is_refused(tokens):
    with pytest.raises(ringtable.BadOption, match="tokens"):
        ringtable.new_match("wotr", tokens=tokens)


def test_the_councils_tokens_share_the_limit_with_a_bids():
    t = picked("boromir", tokens={"shadow": 2}).choose(
        "begin:boromir", "done", "token:shadow-advance"
    )
    assert t.view["tokens"]["shadow"]["held"] == ["shadow-advance", "shadow-advance", "shadow-move"]
    t.choose("done", "hunt:0")
    while t.asked != ("shadow", "action"):
        t.skip()
    t.choose("token:shadow-advance", "advance:sauron").skip()
    assert not t.offered("token")


def test_in_a_team_the_leader_picks_and_both_partners_know():
    t = picked("boromir", players=4, guide=None)
    assert t.asked[0] == "gondor"
    assert [own(t, seat)["picks"] is not None for seat in t.match.seats] == [
        True,
        True,
        False,
        False,
    ]
    assert len(t.choose("guide:strider").events("leads")) <= 2


@pytest.mark.parametrize(
    ("side", "up", "enters"),
    [
        ("free", "gondor", {"elrond", "galadriel"}),
        ("free", "rohan", set()),
        ("shadow", "witch-king", {"balrog", "gothmog", CHIEF}),
        ("shadow", "saruman", {"saruman"}),
    ],
)
def test_which_partner_brings_whom_in(side, up, enters):
    position = {
        f"{side}_dice": ["muster"],
        "team": {"acts_next": [up]},
        "fellowship": {"region": "hollin"},
    }
    t = bare(players=4, at_war=["sauron", "isengard"], **position)
    assert (t.asked[0], t.use("muster").offered("enter")) == (up, enters)


def test_the_leader_decides_nenya_and_the_one_who_acts_vilya():
    t = hunted("eye-a", "1-a", armies={"lorien": "galadriel", "rivendell": "elrond"}, players=4)
    assert t.asked == ("gondor", "nenya")
    assert t.choose("nenya", "ring").asked == ("rohan", "vilya")


def test_a_token_passes_the_turn_to_the_partner():
    t = at_war(
        {"nurn": "nazgul 1"},
        players=4,
        shadow_dice=["army"],
        free_dice=[],
        options={"tokens": {"shadow": 2}},
    )
    first = t.asked[0]
    assert t.choose("token:shadow-move", "done").asked[0] != first


def test_wind_from_the_west_picks_an_opponent_and_the_partner_sees_nothing():
    hands = {
        "rohan": ["wind-from-the-west"],
        "saruman": ["olog-hai", "orc-patrol"],
        "witch-king": ["grond-hammer-of-the-underworld"],
    }
    t = bare(players=4, free_dice=["event"], hands=hands).use(
        "event", "card:wind-from-the-west", "look:saruman"
    )
    assert [own(t, seat)["looking_at"] for seat in ("rohan", "gondor")] == [hands["saruman"], None]
    assert "olog-hai" not in str(t.match.events("gondor"))
    assert t.choose("discard:olog-hai").match.view("saruman")["sides"]["shadow"]["hand"] == [
        "orc-patrol"
    ]


def test_a_stored_game_opens_with_its_secrets():
    file = Path(__file__).parents[3] / "fixtures" / "records" / "wotr-lords-2.json"
    match = ringtable.load(json.loads(file.read_bytes()))
    assert match.view("free")["lords"]["picks"]["gimli"] == GIMLI
    assert match.view()["lords"]["dice"]["narya"]["kept"]
    assert match.view()["tokens"]["shadow"]["held"] == ["shadow-move"]
    assert not [event for event in match.events() if event["kind"] == "rewound"]
