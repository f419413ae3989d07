"""The texts that cards of several decks have in common."""

import pytest

from tests.support.cardgame import forsaking, owner, play, table, usable, use

USUAL_DRAWS = {"frodo": 3, "witch-king": 4, "aragorn": 3, "saruman": 4}
GREAT = ["aragorn", "gandalf-the-white", "saruman", "the-witch-king"]


@pytest.mark.parametrize("card", [*GREAT, "the-mouth-of-sauron"])
def test_in_reserve_it_brings_its_player_one_more_card_in_the_draw_step(card):
    drawn = table(phase="draw", reserve=card).drawn_before_next_round()
    assert drawn == USUAL_DRAWS | {owner(card): USUAL_DRAWS[owner(card)] + 1}


@pytest.mark.parametrize("card", GREAT)
def test_forsaken_from_the_deck_it_is_shown_and_cycled(card):
    t = forsaking(card, "deck")
    assert t.where(card) == "cycle"
    assert t.events("spared") == [{"card": card}]


@pytest.mark.parametrize("card", GREAT)
def test_forsaken_from_reserve_it_is_lost(card):
    assert forsaking(card, "reserve").where(card) == "eliminated"


@pytest.mark.parametrize("card", GREAT)
def test_eliminated_from_the_hand_it_is_lost(card):
    other = {"frodo": "sting", "aragorn": "lembas", "saruman": "gollum", "witch-king": "olog-hai"}
    t = table(to_act=owner(card), hands=[card, other[owner(card)]]).choose("winnow")
    assert t.where(card) == "eliminated"


@pytest.mark.parametrize(
    "card", ["arwen", "elrond", "galadriel", "boromir", "the-black-easterling"]
)
def test_playing_it_draws_a_card(card):
    assert play(card).counts("hand") == {owner(card): 1}


@pytest.mark.parametrize(
    ("card", "place"), [("elrond", "rivendell"), ("the-lidless-eye", "dol-guldur")]
)
def test_it_raises_its_players_limit_only_from_reserve(card, place):
    limits = {n: own["carryover"] for n, own in table(reserve=card).view["players"].items()}
    assert limits == dict.fromkeys(USUAL_DRAWS, 2) | {owner(card): 3}
    assert table(battlegrounds={place: card}).player(owner(card))["carryover"] == 2


@pytest.mark.parametrize(
    ("card", "wielder"), [("gandalfs-staff", "gandalf-the-grey"), ("sarumans-staff", "saruman")]
)
def test_a_staff_raises_the_limit_wherever_it_is(card, wielder):
    for place in ({"reserve": wielder}, {"battlegrounds": {"orthanc": wielder}}):
        assert table(items={card: wielder}, **place).player(owner(card))["carryover"] == 3


@pytest.mark.parametrize(
    ("card", "earlier"), [("aragorn", "strider"), ("gandalf-the-white", "gandalf-the-grey")]
)
@pytest.mark.parametrize("source", ["deck", "hands", "cycled", "reserve", "eliminated"])
def test_a_hero_come_into_his_own_removes_his_earlier_self(card, earlier, source):
    t = play(card, **{} if source == "deck" else {source: earlier})
    assert t.where(card, earlier) == ("reserve", "eliminated")


@pytest.mark.parametrize(
    ("card", "later", "item"),
    [("strider", "aragorn", "anduril"), ("gandalf-the-grey", "gandalf-the-white", "glamdring")],
)
def test_the_earlier_self_leaves_even_a_path_and_his_items_go_with_him(card, later, item):
    t = play(later, path="path-imladris", on_path=card, items={item: card})
    assert t.where(card, item) == ("eliminated", "eliminated")


@pytest.mark.parametrize("card", ["strider", "gandalf-the-grey"])
def test_a_guide_chooses_a_path_of_the_next_number(card):
    t = use(card, path="path-weathertop", on_path=card)
    assert t.offered("activate") == {
        "path-fords-of-bruinen",
        "path-imladris",
        "path-the-council-of-elrond",
    }
    assert "decline" not in t.keys
    t.choose("activate:path-imladris")
    assert (t.path, t.scored("free"), t.where(card)) == (
        "path-imladris",
        {"path-weathertop"},
        "cycle",
    )
    assert not usable(card, path="path-weathertop")


@pytest.mark.parametrize("card", ["ugluk", "flocks-of-crebain", "gollum"])
def test_it_leads_astray_to_another_path_of_the_same_number(card):
    t = use(card, path="path-amon-hen", on_path=card)
    assert t.offered("activate") == {"path-emyn-muil", "path-dead-marshes"}
    t.choose("activate:path-dead-marshes")
    assert (t.path, t.corruption) == ("path-dead-marshes", 1)
    assert t.where(card) == ("cycle" if card == "gollum" else "eliminated")
    assert not usable(card, path="path-amon-hen")
    walked = "path-emyn-muil path-dead-marshes"
    assert not usable(card, path="path-amon-hen", on_path=card, walked=walked)


@pytest.mark.parametrize(
    ("card", "home", "away", "there", "elsewhere"),
    [
        ("knights-of-dol-amroth", "dol-amroth", "pelargir", 2, 1),
        ("guards-of-the-citadel", "minas-tirith", "pelargir", 2, 1),
        ("the-great-gate", "minas-tirith", "pelargir", 3, 0),
        ("treebeard", "orthanc", "moria", 2, 1),
        ("coastal-raiders", "dol-amroth", "pelargir", 2, 1),
        ("haradrim-cavalry", "minas-tirith", "pelargir", 2, 1),
        ("the-black-fleet", "pelargir", "dol-amroth", 2, 1),
        ("the-black-easterling", "dol-guldur", "morannon", 1, 0),
    ],
)
def test_it_is_stronger_at_one_battleground(card, home, away, there, elsewhere):
    assert table(battlegrounds={home: card}).icons(card) == there
    assert table(battlegrounds={away: card, home: []}).icons(card) == elsewhere


@pytest.mark.parametrize(
    ("card", "home", "away", "usual"),
    [
        ("balrog-of-moria", "path-khazad-dum", "path-caradhras", 2),
        ("candles-of-corpses", "path-dead-marshes", "path-amon-hen", 1),
        ("shelob", "path-shelobs-lair", "path-cirith-ungol", 1),
    ],
)
def test_it_has_one_more_icon_on_its_own_path(card, home, away, usual):
    assert table(path=home, on_path=card).icons(card) == usual + 1
    assert table(path=away, on_path=card).icons(card) == usual


@pytest.mark.parametrize(
    ("card", "leader", "place"),
    [
        ("threats-and-promises", "saruman", "orthanc"),
        ("the-black-captain", "the-witch-king", "minas-tirith"),
    ],
)
def test_a_summons_does_nothing_unless_its_leader_is_in_reserve(card, leader, place):
    t = play(card, battlegrounds={place: leader})
    assert (t.idle, t.battlegrounds, t.where(card)) == (True, [place], "eliminated")
