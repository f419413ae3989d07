"""Both halves of the nine new Event cards."""

import pytest

from tests.support.warriors import (
    battle,
    board,
    call,
    calls,
    figures,
    hand,
    lay,
    play,
    playable,
    warriors,
)
from tests.support.wotr import ALL_NATIONS, hunted

WAY, TRUST, MAJESTY = "the-western-way", "take-someone-you-can-trust", "majesty-and-glory"
PORTS = {"grey-havens", "anfalas", "dol-amroth", "lamedon", "pelargir"}
WAR = {"at_war": ALL_NATIONS}
EAGLES = warriors(eagles={"eagles-eyrie": 2})


def sailing(region, progress=0):
    return {"table": [WAY], "fellowship": {"region": region, "progress": progress}}


def test_the_western_way_is_a_region_between_the_havens_and_gondor():
    assert play(WAY).on_table == [WAY]
    t = board(phase="fellowship", **sailing("grey-havens", 2))
    assert t.offered("declare") > {WAY, *PORTS}
    assert t.choose(f"declare:{WAY}").fellowship["region"] == WAY
    assert board(phase="fellowship", **sailing(WAY, 1)).offered("declare") == {WAY, *PORTS}


def test_the_western_way_is_crossed_by_those_who_separate_and_holds_none():
    t = board(free_dice=["character"], **sailing(WAY))
    assert t.use("character", "fellowship:separate", "join:peregrin").offered("to") == PORTS
    t = board({"grey-havens": "strider"}, free_dice=["character"], table=[WAY])
    assert "to:pelargir" not in t.use("character", "walk:grey-havens").keys


@pytest.mark.parametrize(
    ("region", "progress", "drawn"),
    [("grey-havens", 0, []), (WAY, 0, []), (WAY, 1, ["3-a"]), ("pelargir", 0, ["3-a"])],
)
def test_the_western_way_lets_the_hunt_roll_but_draw_nothing_at_sea(region, progress, drawn):
    t = hunted("3-a", warriors={}, **sailing(region, progress))
    assert (t.rolls("hunt-roll"), t.tiles["drawn"]) == ([(1, 6)], drawn)


@pytest.mark.parametrize("card", ["orc-patrol", "isildurs-bane", "foul-thing-from-the-deep"])
def test_the_western_way_stops_the_tile_of_a_shadow_card(card):
    t = play(card, **sailing(WAY))
    assert (t.idle, t.events("tile")) == (True, [])


@pytest.mark.parametrize("card", ["premonition-of-danger", "challenge-of-the-king"])
def test_the_western_way_lets_the_free_peoples_draw_tiles(card):
    t = play(card, {"edoras": "rohan 1r, strider"}, **sailing(WAY))
    assert len(t.events("tile")) == 3


def test_the_western_way_puts_a_scattered_companion_ashore():
    position = {"table": [WAY], "fellowship": {"region": WAY, "progress": 2, "hidden": False}}
    t = play("the-breaking-of-the-fellowship", tiles=["1-a"], **position).choose("join:gimli")
    assert t.offered("to") == PORTS


def test_the_western_way_cannot_be_discarded():
    position = {"fellowship": {"region": "hollin", "progress": 1}, "table": [WAY, MAJESTY]}
    t = play("the-nazgul-strike", {"hollin": "sauron 1n"}, **position).choose("done")
    assert t.offered("table") == {MAJESTY}


def test_swift_boats_moves_the_fellowship_unhunted():
    t = play("swift-boats", fellowship={"region": "bree"}, hunt_box={"shadow": 3})
    assert (t.fellowship["progress"], t.rolls("hunt-roll")) == (1, [])
    assert t.side("free")["hunt_box"] == 0
    revealed = {"region": "bree", "hidden": False}
    assert play("swift-boats", fellowship=revealed).fellowship["progress"] == 0


@pytest.mark.parametrize("region", ["hollin", "moria", "bree"])
def test_swift_boats_needs_an_unconquered_settlement_of_the_free(region):
    assert not playable("swift-boats", fellowship={"region": region}, captured=["bree"])


@pytest.mark.parametrize("tile", ["3-a", "eye-a", "1-reveal-a"])
def test_premonition_of_danger_removes_the_one_chosen_of_three(tile):
    t = play("premonition-of-danger", tiles=["3-a", "eye-a", "1-reveal-a"]).choose(f"tile:{tile}")
    assert (t.tiles["lost"], t.tiles["drawn"], len(t.tiles["pool"])) == ([tile], [], 15)
    assert (t.corruption, t.hidden) == (0, True)


def awesome(free, **position):
    return battle(
        free, "sauron 2r, spiders 1", table=[MAJESTY], shadow_hand=["olog-hai"], **position
    )


def test_majesty_and_glory_silences_the_shadow_for_the_whole_battle():
    t = awesome("gondor 2r, gimli").choose(f"card:{MAJESTY}", "continue", "stand")
    assert (t.asked[1], t.view["battle"]["round"], t.on_table) == ("press-on", 2, [])
    assert calls(t, "shadow") == set()


def test_majesty_and_glory_is_optional_and_needs_a_companion():
    t = awesome("gondor 2r, gimli").choose("decline")
    assert (t.asked, t.on_table) == (("shadow", "combat-card"), [MAJESTY])
    assert awesome("gondor 2r 1l").asked == ("shadow", "combat-card")


def test_majesty_and_glory_is_asked_once_the_defender_takes_the_field():
    armies = {"osgiliath": "sauron 1r", "minas-tirith": "gondor 1r, gimli"}
    t = board(armies, shadow_dice=["army"], table=[MAJESTY], **WAR)
    assert t.attack("osgiliath", "minas-tirith").choose("field").asked == ("free", "overawe")


def test_majesty_and_glory_goes_for_a_character_die_and_any_two_cards():
    def using(die, cards):
        return board(shadow_dice=[die], shadow_hand=cards, table=[MAJESTY]).use(die)

    two = ["black-sails", "olog-hai"]
    assert using("event", two).offered("dispel") == set()
    assert using("character", two[:1]).offered("dispel") == set()
    t = using("character", two).choose(f"dispel:{MAJESTY}", *[f"discard:{card}" for card in two])
    assert (t.on_table, hand(t, "shadow")) == ([], [])


def test_long_battle_clears_one_region_where_an_army_is_led_and_draws():
    armies = {"pelargir": "gondor 1r 1l, corsairs 2, spiders 1", "bree": "north 1r, spiders 1"}
    armies |= {"edoras": "rohan 1r, gimli, dunlendings 1", "dale": "legolas, spiders 1"}
    t = play("long-battle", armies)
    assert t.offered("region") == {"pelargir", "edoras"}
    assert t.choose("region:pelargir").at("pelargir") == "gondor 1r 1l"
    assert t.offered("draw") == {"character", "strategy", "faction"}
    assert len(hand(t.choose("draw:faction"), "free")) == 1


@pytest.mark.parametrize(("key", "hidden"), [(f"card:{TRUST}", True), ("decline", False)])
def test_take_someone_you_can_trust_may_cancel_a_reveal(key, hidden):
    t = hunted("1-reveal-a", warriors={}, table=[TRUST]).choose(key, "ring")
    assert (t.hidden, t.corruption, t.on_table == []) == (hidden, 1, hidden)


def test_take_someone_you_can_trust_needs_a_reveal_and_both_hobbits():
    assert hunted("3-a", warriors={}, table=[TRUST]).asked == ("free", "hunt-damage")
    assert not playable(TRUST, {"bree": "meriadoc"})
    t = play(TRUST, free_dice=["character"], shadow_dice=[])
    assert t.on_table == [TRUST]
    assert t.use("character", "fellowship:separate", "join:peregrin", "to:rivendell").on_table == []


def test_not_on_anybodys_side_bans_the_cards_and_calls_of_ents_and_eagles():
    card = "not-on-anybodys-side"
    assert not playable(card)
    cards = ["march-of-the-ents", "we-only-need-wings", "wraiths-of-fear"]
    t = play(card, warriors=EAGLES, free_hand=cards).use("event")
    assert t.offered("card") == {"wraiths-of-fear"}
    own = warriors(eagles={"fangorn": 1}, ents={"fangorn": 1}, dead={"fangorn": 1})
    t = battle(
        "rohan 1r",
        "sauron 1r",
        at="eastemnet",
        armies={"fangorn": "strider"},
        warriors=own,
        table=[card],
    )
    assert calls(t, "free") == {"the-king-of-the-dead", "the-terror-of-the-dead"}


@pytest.mark.parametrize(
    ("card", "die", "armies", "keys"),
    [
        ("not-on-anybodys-side", "will-of-the-west", {}, {"dispel"}),
        ("not-on-anybodys-side", "event", {"bree": "gandalf-the-white"}, {"dispel"}),
        ("not-on-anybodys-side", "event", {}, set()),
        ("strongly-guarded", "will-of-the-west", {}, {"dispel"}),
        ("strongly-guarded", "event", {}, {"ring-dispel"}),
    ],
)
def test_how_the_shadows_two_table_cards_are_removed(card, die, armies, keys):
    t = board(armies, warriors=EAGLES, table=[card], free_dice=[die]).use(die)
    assert {key.partition(":")[0] for key in t.keys if "dispel" in key} == keys
    for verb in keys:
        assert t.choose(f"{verb}:{card}").on_table == []


def test_strongly_guarded_keeps_the_factions_out_of_the_shadows_strongholds():
    guard = {"table": ["strongly-guarded"], "captured": ["helms-deep", "moria"]}
    assert play("strongly-guarded").on_table == ["strongly-guarded"]
    t = play("we-only-need-wings", warriors=EAGLES, **guard).choose("from:eagles-eyrie")
    assert t.offered("to") & {"orthanc", "helms-deep", "moria"} == {"moria"}
    ents = warriors(ents={"fangorn": 2, "fords-of-isen": 1})
    t = play(
        "march-of-the-ents", {"fangorn": "gimli", "orthanc": "isengard 1r"}, warriors=ents, **guard
    )
    assert t.keys.isdisjoint({"attack:orthanc", "to:helms-deep"})
    dead = warriors(dead={"gorgoroth": 2})
    armies = {"gorgoroth": "strider", "morannon": "sauron 1r"}
    assert play("wraiths-of-fear", armies, warriors=dead, **guard).keys == {"to:nurn", "done"}


def test_strongly_guarded_stops_calls_there():
    position = {"attacker": "free", "at": "mount-gundabad", "warriors": EAGLES}
    assert calls(battle("elves 1r", "sauron 1r", **position), "free")
    assert not calls(
        battle("elves 1r", "sauron 1r", table=["strongly-guarded"], **position), "free"
    )


def test_strongly_guarded_stops_eagles_already_there_from_attacking_an_army():
    position = {"warriors": warriors(eagles={"moria": 1}), "table": ["strongly-guarded"]}
    t = play("upon-the-nazgul-they-bore", {"moria": "sauron 1r 1n"}, **position).choose("done")
    assert (t.rolls("roll"), figures(t, "eagles")) == ([], {"moria": 1})


def test_great_winged_creatures_adds_a_nazgul_to_each_army_with_one():
    armies = {"nurn": "sauron 1r 2n", "lorien": "isengard 1r, nazgul 1, elves 1r"}
    armies |= {"moria": "sauron 1r, witch-king", "hollin": "sauron 1n"}
    assert not playable("great-winged-creatures", armies, at_war=["sauron", "isengard"])
    t = play("great-winged-creatures", armies, **WAR)
    assert [t.at(region).get("nazgul", 0) for region in armies] == [3, 2, 0, 1]


def test_great_winged_creatures_shares_out_too_few():
    armies = {"nurn": "sauron 1r 6n", "moria": "sauron 1r 1n"}
    t = play("great-winged-creatures", armies, **WAR).choose("muster:nurn")
    assert (t.at("nurn"), t.at("moria")) == ("sauron 1r 7n", "sauron 1r 1n")


def withdrawing(**position):
    return call("swift-boats", "gondor 3r 1l", "sauron 3r", shadow_rolls="66", **position)


def test_orderly_withdrawal_cancels_a_hit_and_the_defender_must_retreat():
    t = withdrawing().choose("give-ground")
    assert t.keys == {f"retreat:{region}" for region in t.offered("retreat")}
    assert t.choose("retreat:north-ithilien").at("north-ithilien") == "gondor 2r 1l"
    assert t.asked == ("shadow", "advance")


def test_orderly_withdrawal_ends_an_attack_unless_it_is_declined():
    t = withdrawing(attacker="free").choose("give-ground")
    assert (t.idle, t.casualties) == (True, "gondor 1r")
    t = withdrawing(attacker="free").choose("decline")
    assert (t.asked[1], t.casualties) == ("press-on", "gondor 2r")


def test_orderly_withdrawal_may_lead_into_the_stronghold():
    t = withdrawing(at="minas-tirith").choose("give-ground")
    assert t.keys == {"retreat:lossarnach", "retreat:osgiliath", "withdraw"}
    assert t.choose("withdraw").asked == ("shadow", "advance")


def test_orderly_withdrawal_stands_when_it_cannot_retreat():
    t = withdrawing(at="nurn").choose("give-ground")
    assert (t.asked, t.casualties) == (("shadow", "press-on"), "gondor 1r")


@pytest.mark.parametrize(
    ("army", "position", "allowed"),
    [
        ("gondor 1r", {}, False),
        ("gondor 1r, gimli", {"at": "lorien", "siege": True}, False),
        ("gondor 1r, gimli", {"at": "lorien", "siege": True, "attacker": "free"}, True),
    ],
)
def test_orderly_withdrawal_needs_a_captain_in_the_open(army, position, allowed):
    t = battle(army, "sauron 1r", free_hand=["swift-boats"], **position)
    assert ("card:swift-boats" in t.keys) == allowed


def test_daring_defiance_cancels_a_call():
    t = battle("gondor 1r, gimli", "sauron 1r, dunlendings 1", free_hand=[WAY])
    assert lay(t, WAY, "old-hatred").events("faction-roll") == []


def test_heroic_death():
    t = call("premonition-of-danger", "gondor 2r 1l", "sauron 1r", shadow_rolls="6")
    [leader] = t.keys - {"decline"}
    assert t.choose(leader).at("dagorlad") == "gondor 2r"


def test_huorn_dark():
    t = call(MAJESTY, "rohan 1r", "sauron 5r", at="eastemnet")
    assert t.rolls("combat-roll", "shadow") == [(2, 5)]


def test_sudden_strike():
    assert call("long-battle", "gondor 1r 2l", "sauron 5r").rolls("extra-attack") == [(2, 5)]


def test_mighty_attack():
    assert call(TRUST, "gondor 1r, gimli", "sauron 5r").hits("free") == 1


def test_devilry_of_orthanc():
    t = call("not-on-anybodys-side", "elves 1r", "isengard 2r", at="lorien", siege=True)
    assert t.rolls("combat-roll", "shadow") == [(2, 5)]


def test_deadly_strife():
    assert call("strongly-guarded", "elves 1r", "sauron 2r").rolls("combat-roll") == [
        (2, 3),
        (1, 3),
    ]


def test_relentless_assault():
    t = call("great-winged-creatures", "elves 1r", "sauron 4r").choose("hits:2")
    assert t.rolls("combat-roll", "shadow") == [(2, 3)]
