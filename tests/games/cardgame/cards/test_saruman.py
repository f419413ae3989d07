"""Isengard, the Monstrous and the Southrons."""

import pytest

from tests.support.cardgame import fight, forsaking, move, play, ready, usable, use

GRIMA = "grima-wormtongue"
PALANTIR = "palantir-of-orthanc"
WOVEN = "woven-of-all-colours"


def each_free_player_forsakes_one(t):
    assert t.asked == ("frodo", "forsake")
    assert t.choose("forsake:sting").asked == ("aragorn", "forsake")
    return t.choose("forsake:lembas").idle and t.where("sting", "lembas") == ("eliminated",) * 2


def test_grima_wormtongue_is_eliminated_to_fetch_saruman():
    t = use(GRIMA, "do:1", "take:saruman", reserve="eomer")
    assert t.where(GRIMA, "saruman", "eomer") == ("eliminated", "hand", "reserve")


def test_grima_wormtongue_or_to_eliminate_a_rohan_character_anywhere_in_play():
    t = use(
        GRIMA, "do:2", reserve="eomer gimli riders-of-rohan", battlegrounds={"edoras": "theoden"}
    )
    assert (t.asked[0], t.keys) == ("saruman", {"slay:eomer", "slay:theoden"})
    assert t.choose("slay:theoden").left_for("eliminated") == {GRIMA, "theoden"}


def test_grima_wormtongue_works_only_from_reserve():
    assert not usable(GRIMA, path="path-bag-end", on_path=GRIMA)


def test_palantir_of_orthanc_sorts_three_cards_once_a_round():
    position = {"reserve": "saruman", "items": {PALANTIR: "saruman"}}
    t = use(PALANTIR, chance={"saruman": "gollum shelob ugluk", "path": "path-bag-end"}, **position)
    assert t.offered("eliminate") == {"gollum", "shelob", "ugluk"}
    t.choose("eliminate:shelob", "cycle:ugluk")
    assert t.where("shelob", "ugluk", "gollum") == ("eliminated", "cycle", "hand")
    assert f"use:{PALANTIR}" not in t.pass_to("saruman").keys
    assert f"use:{PALANTIR}" in t.end_actions().pass_to("saruman").keys


def test_palantir_of_orthanc_with_two_cards_left_keeps_none():
    position = {"reserve": "saruman", "items": {PALANTIR: "saruman"}}
    t = use(PALANTIR, "eliminate:shelob", decks={"saruman": "gollum shelob"}, **position)
    assert (t.idle, t.counts("hand")) == (True, {})


def test_palantir_of_orthanc_works_only_from_reserve():
    assert not usable(PALANTIR, battlegrounds={"orthanc": "saruman"}, items={PALANTIR: "saruman"})


@pytest.mark.parametrize(
    "place",
    [{"path": "path-egladil", "on_path": "saruman"}, {"battlegrounds": {"edoras": "saruman"}}],
)
def test_woven_of_all_colours_saves_saruman_and_his_items_in_any_combat(place):
    t = fight(items={WOVEN: "saruman", PALANTIR: "saruman"}, **place)
    assert t.left_for("cycle") == {"saruman", WOVEN, PALANTIR}


def test_woven_of_all_colours_does_not_save_him_from_being_forsaken():
    t = forsaking("saruman", "reserve", items={WOVEN: "saruman"})
    assert t.left_for("eliminated") == {"saruman", WOVEN}


@pytest.mark.parametrize(("key", "place"), [("to:edoras", "edoras"), ("decline", "reserve")])
def test_threats_and_promises_opens_an_isengard_battleground_to_a_new_saruman(key, place):
    t = play("threats-and-promises", fresh="saruman", scored={"free": "edoras helms-deep"})
    assert t.offered("activate") == {"edoras", "helms-deep", "orthanc"}
    t.choose("activate:edoras", key)
    assert (t.battlegrounds, t.where("saruman")) == (["edoras"], place)


@pytest.mark.parametrize(
    "card",
    ["barrow-wights", "hill-troll", "caradhras-the-cruel", "cave-troll", "candles-of-corpses"],
)
def test_a_lurker_is_eliminated_from_reserve_to_make_each_free_player_forsake(card):
    t = use(card, hands="sting lembas")
    assert each_free_player_forsakes_one(t)
    assert t.where(card) == "eliminated"
    assert not usable(card, battlegrounds={"moria": card})


@pytest.mark.parametrize(
    ("card", "path"), [("balrog-of-moria", "path-egladil"), ("shelob", "path-morgai")]
)
@pytest.mark.parametrize("place", ["path", "moria"])
@pytest.mark.parametrize("arrive", [play, move])
def test_a_terror_makes_each_free_player_forsake_when_it_comes_out(card, path, place, arrive):
    t = arrive(card, f"to:{place}", path=path, battlegrounds={"moria": []}, hands="sting lembas")
    assert each_free_player_forsakes_one(t)


@pytest.mark.parametrize("card", ["balrog-of-moria", "shelob"])
def test_a_terror_is_quiet_in_reserve(card):
    t = play(card)
    assert (t.idle, t.counts("eliminated")) == (True, {})


def test_caradhras_the_cruel_played_on_its_own_path_forces_another():
    t = play("caradhras-the-cruel", "to:path", path="path-caradhras")
    assert t.keys == {"activate:path-khazad-dum", "activate:path-the-doors-of-durin"}
    t.choose("activate:path-khazad-dum")
    assert (t.path, t.corruption) == ("path-khazad-dum", 1)


def test_caradhras_the_cruel_does_not_when_moved_there_or_played_elsewhere():
    assert move("caradhras-the-cruel", path="path-caradhras").idle
    assert play("caradhras-the-cruel", "to:path", path="path-khazad-dum").idle
    assert play("caradhras-the-cruel", "to:reserve", path="path-caradhras").idle


def test_gollum_does_not_survive_a_battleground():
    assert fight(battlegrounds={"rivendell": "gollum"}).left_for("eliminated") == {"gollum"}


@pytest.mark.parametrize(
    ("card", "place"),
    [
        ("coastal-raiders", "dol-amroth"),
        ("haradrim-cavalry", "minas-tirith"),
        ("the-black-fleet", "pelargir"),
        ("corsairs-of-umbar", "umbar"),
        ("haradrim-regulars", "harad"),
    ],
)
def test_a_raider_is_eliminated_to_activate_its_battleground_from_the_deck_alone(card, place):
    t = use(card)
    assert (t.battlegrounds, t.where(card)) == ([place], "eliminated")
    t = ready(card, scored={"free": place})
    assert t.warning(f"use:{card}")
    assert t.choose(f"use:{card}").battlegrounds == []
    assert not usable(card, battlegrounds={place: card})


def test_the_black_serpent_is_eliminated_to_reactivate_a_southron_battleground():
    t = use("the-black-serpent", scored={"free": "harad moria pelargir", "shadow": "morannon"})
    assert t.offered("activate") == {"harad", "pelargir", "morannon"}
    t.choose("activate:harad")
    assert (t.battlegrounds, t.where("the-black-serpent")) == (["harad"], "eliminated")
