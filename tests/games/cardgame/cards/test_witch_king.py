"""Mordor."""

import pytest

from tests.support.cardgame import fight, forsaking, move, play, table, usable, use

GORBAG = "gorbag-and-shagrat"
ERRANDS = [
    *("the-reaver", "the-beguiler", "the-hunter", "the-messenger"),
    *("the-commander", "the-destroyer", "the-warrior"),
]


@pytest.mark.parametrize("card", ERRANDS)
def test_a_wraith_runs_its_errand_only_from_reserve_and_is_cycled_with_its_items(card):
    assert use(card, items={"morgul-blade": card}).left_for("cycle") == {card, "morgul-blade"}
    assert not usable(card, path="path-bag-end", on_path=card)


def test_the_reaver_makes_each_free_player_forsake():
    t = use("the-reaver", "forsake:sting", "forsake:lembas", hands="sting lembas")
    assert (t.idle, t.counts("eliminated")) == (True, {"frodo": 1, "aragorn": 1})


def test_the_beguiler_makes_each_free_player_cycle():
    t = use("the-beguiler", "cycle:sting", "cycle:arwen", hands="sting gimli lembas arwen")
    assert t.where("sting", "arwen", "gimli", "lembas") == ("cycle", "cycle", "hand", "hand")


def test_the_hunter_adds_an_attack_to_the_path():
    t = use("the-hunter", path="path-bag-end", battlegrounds={"lorien": []})
    assert (t.at("path")["attack"], t.at("lorien")["attack"]) == (1, 0)


@pytest.mark.parametrize("wraith", ["the-witch-king", "the-messenger"])
def test_the_messenger_fetches_a_nazgul_from_the_cycle_pile_even_himself(wraith):
    t = use("the-messenger", cycled="the-witch-king grishnakh nazguls-mantle")
    assert t.keys == {"take:the-witch-king", "take:the-messenger"}
    assert t.choose(f"take:{wraith}").hand("witch-king") == {wraith}


def test_the_commander_draws_a_card_for_each_shadow_player():
    assert use("the-commander").counts("hand") == {"witch-king": 1, "saruman": 1}


@pytest.mark.parametrize(
    ("card", "place", "totals"),
    [("the-destroyer", "edoras", (1, 1)), ("the-warrior", "moria", (0, 3))],
)
def test_a_wraith_adds_a_token_to_the_battleground_of_its_choice(card, place, totals):
    t = use(card, path="path-bag-end", battlegrounds={"edoras": [], "moria": []})
    assert t.offered("to") == {"edoras", "moria"}
    t.choose(f"to:{place}")
    assert (t.at(place)["attack"], t.at(place)["defense"]) == totals


def test_grishnakh_is_eliminated_from_a_path_for_one_corruption():
    t = use("grishnakh", path="path-amon-hen", on_path="grishnakh")
    assert (t.corruption, t.where("grishnakh")) == (1, "eliminated")
    assert not usable("grishnakh", path="path-amon-hen")


@pytest.mark.parametrize("card", ["the-mouth-of-sauron", "the-lidless-eye"])
def test_an_active_shadow_battleground_keeps_it_off_the_path(card):
    for arrive in (play, move):
        t = arrive(card, path="path-morgai", battlegrounds={"lorien": []})
        assert t.offered("to") >= {"path", "lorien"}
    t = play(card, path="path-morgai", battlegrounds={"lorien": [], "moria": []})
    assert t.offered("to") == {"reserve", "lorien"}
    t = table(to_act="witch-king", reserve=card, path="path-morgai", battlegrounds={"moria": []})
    assert t.offered("move") == set()


def test_the_lidless_eye_draws_a_card_for_each_shadow_player():
    assert play("the-lidless-eye").counts("hand") == {"witch-king": 1, "saruman": 1}


@pytest.mark.parametrize(("path", "icons"), [("path-morgul-vale", 1), ("path-cirith-ungol", 2)])
@pytest.mark.parametrize(("arrive", "keys"), [(play, ["to:path"]), (move, [])])
def test_gorbag_and_shagrat_may_cycle_a_card_for_icons_on_a_path(path, icons, arrive, keys):
    t = arrive(GORBAG, *keys, "accept", path=path, hands="olog-hai")
    assert (t.icons(GORBAG), t.where("olog-hai")) == (icons, "cycle")


def test_gorbag_and_shagrat_have_none_if_they_decline():
    t = move(GORBAG, "decline", path="path-cirith-ungol", hands="olog-hai")
    assert (t.icons(GORBAG), t.where("olog-hai")) == (0, "hand")


def test_gorbag_and_shagrat_forsake_if_the_hand_is_empty_and_ask_nothing_on_a_battleground():
    t = move(GORBAG, "accept", "forsake-top", path="path-morgai", reserve="olog-hai")
    assert (t.icons(GORBAG), t.counts("deck")["witch-king"]) == (1, 27)
    assert move(GORBAG, battlegrounds={"lorien": []}, hands="olog-hai").idle


@pytest.mark.parametrize(
    "place",
    [
        {"path": "path-egladil", "on_path": "the-hunter"},
        {"battlegrounds": {"lorien": "the-hunter"}},
    ],
)
def test_nazguls_mantle_saves_its_wielder_and_his_items_in_any_combat(place):
    t = fight(items={"nazguls-mantle": "the-hunter", "fell-beast": "the-hunter"}, **place)
    assert t.left_for("cycle") == {"the-hunter", "nazguls-mantle", "fell-beast"}


def test_nazguls_mantle_does_not_save_him_from_being_forsaken():
    t = forsaking("the-hunter", "reserve", items={"nazguls-mantle": "the-hunter"})
    assert t.left_for("eliminated") == {"the-hunter", "nazguls-mantle"}


@pytest.mark.parametrize(
    "place",
    [
        {"path": "path-egladil", "on_path": "the-hunter"},
        {"battlegrounds": {"lorien": "the-hunter"}},
    ],
)
def test_black_breath_cycles_its_wielder_and_his_items_for_one_corruption(place):
    items = {"black-breath": "the-hunter", "fell-beast": "the-hunter"}
    t = use("black-breath", items=items, **place)
    assert (t.corruption, t.left_for("cycle")) == (1, {"the-hunter", *items})
    assert not usable("black-breath", items=items, reserve="the-hunter")


@pytest.mark.parametrize(
    ("card", "places"), [("black-riders-mount", ["path"]), ("fell-beast", ["lorien", "morannon"])]
)
def test_a_mount_may_carry_a_new_wraith_out_of_reserve_at_once(card, places):
    position = {
        "fresh": "the-hunter",
        "path": "path-bag-end",
        "battlegrounds": {"lorien": [], "morannon": [], "moria": []},
    }
    t = play(card, **position)
    assert t.keys == {"decline", *(f"to:{place}" for place in places)}
    assert t.choose(f"to:{places[0]}").where("the-hunter") == places[0]
    assert play(card, "decline", **position).where("the-hunter") == "reserve"


def test_black_riders_mount_goes_only_where_its_wielder_could():
    assert play("black-riders-mount", reserve="the-hunter", path="path-caradhras").idle


def test_fell_beast_does_not_move_a_wielder_who_is_already_out():
    t = play("fell-beast", path="path-bag-end", on_path="the-hunter", battlegrounds={"lorien": []})
    assert (t.idle, t.where("the-hunter")) == (True, "path")


def test_a_wraith_may_have_both_mounts():
    t = play("fell-beast", reserve="the-hunter", items={"black-riders-mount": "the-hunter"})
    assert t.view["items"] == {"the-hunter": ["black-riders-mount", "fell-beast"]}


def test_morgul_blade_is_eliminated_from_a_path_for_one_corruption():
    items = {"morgul-blade": "the-hunter"}
    t = use("morgul-blade", path="path-bag-end", on_path="the-hunter", items=items)
    assert (t.corruption, t.where("morgul-blade", "the-hunter")) == (1, ("eliminated", "path"))
    assert not usable("morgul-blade", battlegrounds={"lorien": "the-hunter"}, items=items)


@pytest.mark.parametrize(
    ("key", "place"), [("to:minas-tirith", "minas-tirith"), ("decline", "reserve")]
)
def test_the_black_captain_opens_a_mordor_battleground_to_a_new_witch_king(key, place):
    t = play("the-black-captain", fresh="the-witch-king", scored={"free": "minas-tirith"})
    assert t.offered("activate") == {
        "lorien",
        "minas-tirith",
        "dol-guldur",
        "minas-morgul",
        "morannon",
    }
    t.choose("activate:minas-tirith", "decline", key)
    assert (t.battlegrounds, t.where("the-witch-king")) == (["minas-tirith"], place)


SEVEN = "the-hunter the-reaver the-warrior olog-hai black-uruks trolls-of-udun fell-beast"


@pytest.mark.parametrize(
    ("card", "fitting"),
    [
        ("the-ringwraiths-are-abroad", ["the-hunter", "the-reaver", "the-warrior"]),
        ("the-day-without-dawn", ["olog-hai", "black-uruks", "trolls-of-udun"]),
    ],
)
@pytest.mark.parametrize("played", [0, 1, 2])
def test_from_seven_cards_one_is_eliminated_and_up_to_two_are_played(card, fitting, played):
    t = play(card, chance={"witch-king": SEVEN}, hands="grishnakh")
    assert t.keys == {f"eliminate:{name}" for name in SEVEN.split()}
    assert t.choose("eliminate:fell-beast").offered("play") == set(fitting)
    t.choose(*[f"play:{name}" for name in fitting[:played]], *["decline"] * (played < 2))
    assert (t.idle, set(t.player("witch-king")["reserve"])) == (True, set(fitting[:played]))
    assert t.pile("witch-king", "eliminated") == {card, "fell-beast"}
    assert (t.counts("cycle"), t.hand("witch-king")) == ({"witch-king": 7 - played}, {"grishnakh"})


def test_the_day_without_dawn_charges_the_usual_price_when_too_few_are_left_to_cycle():
    t = play(
        "the-day-without-dawn",
        "eliminate:mordor-orcs-5",
        "play:olog-hai",
        "play:black-uruks",
        decks={"witch-king": "olog-hai black-uruks fell-beast"},
        hands="grishnakh the-hunter",
    )
    assert (t.asked[1], t.offered("cycle")) == ("pay", {"grishnakh", "the-hunter"})
    assert t.choose("cycle:grishnakh").idle
