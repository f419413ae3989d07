"""The cards that no other file here covers, and the Combat effects."""

import pytest

import ringtable
from tests.support.lords import CHIEF, bare, engage, fight, own, play, playable
from tests.support.wotr import CARDS

WIND, WAR = "wind-from-the-west", {"at_war": ["sauron"]}
PRINTED = {
    "you-know-the-way-there": "free character 25 character blade-of-westernesse",
    "safe-paths-in-the-dark": "free character 26 character it-is-a-gift",
    WIND: "free character 27 character orderly-withdrawal",
    "three-rings-for-the-elven-kings": "free character 28 character orderly-withdrawal",
    "every-little-is-a-gain": "free strategy 25 muster shield-wall",
    "rangers-of-the-north": "free strategy 26 army advantageous-position",
    "a-balrog-is-come": "shadow character 17 character durins-bane-lords",
    "we-wont-go-back": "shadow character 25 character fear-of-their-masters",
    "the-lore-of-the-elven-rings": "shadow character 26 character fear-of-their-masters",
    "the-gates-are-closed": "shadow character 27 character words-of-power",
    "captain-of-despair": "shadow character 28 character servant-of-the-shadow",
    "shadow-of-dol-guldur": "shadow strategy 25 army mumakil",
    "madness-and-horror": "shadow strategy 26 army swarm-of-bats",
}


@pytest.mark.parametrize("name", PRINTED)
def test_a_card_is_as_printed(name):
    card = CARDS[name]
    assert f"{card.side} {card.deck} {card.number} {card.icon} {card.combat_id}" == PRINTED[name]


@pytest.mark.parametrize("warriors", [False, True])
def test_each_side_has_28_and_26_cards(warriors):
    for side in ringtable.new_match("wotr", lords=True, warriors=warriors).view()["sides"].values():
        assert (side["decks"]["character"], side["decks"]["strategy"]) == (28, 26)


def test_wind_from_the_west_takes_a_table_card_and_then_sees_no_hand():
    t = play(
        WIND,
        table=["we-shall-get-it", "threats-and-promises", "axe-and-bow"],
        shadow_hand=["olog-hai"],
    )
    assert t.keys == {"table:we-shall-get-it", "table:threats-and-promises"}
    assert t.choose("table:we-shall-get-it").on_table == ["axe-and-bow", "threats-and-promises"]
    assert not t.events("see-hand")


def test_wind_from_the_west_shows_the_hand_to_its_player_alone():
    hand = ["olog-hai", "orc-patrol"]
    t = play(WIND, shadow_hand=hand)
    assert (t.offered("discard"), own(t, "free")["looking_at"], own(t)["looking_at"]) == (
        {*hand},
        hand,
        None,
    )
    assert not t.match.can_undo("free")
    assert all(t.match.resample("free", n).decision.keys == t.match.decision.keys for n in range(8))
    assert any(t.match.resample(None, n).decision.keys != t.match.decision.keys for n in range(8))
    t.choose("discard:olog-hai")
    assert (t.side("shadow")["hand"], own(t, "free")["looking_at"]) == (["orc-patrol"], None)
    assert not any(card in str(t.match.events(None)) for card in hand)
    assert t.match.known_state("free").hands["shadow"] == ("orc-patrol",)


def test_wind_from_the_west_reaches_faction_cards():
    assert play(WIND, shadow_hand=["black-sails", "olog-hai"], warriors={}).offered("discard") == {
        "black-sails",
        "olog-hai",
    }


def test_every_little_is_a_gain():
    t = play("every-little-is-a-gain", {"lamedon": "sauron 1r"})
    assert [t.at(r) for r in ("pelargir", "lossarnach", "lamedon")] == [
        "gondor 1r",
        "gondor 1r",
        "sauron 1r",
    ]
    assert t.side("free")["hand_backs"]["strategy"] == 1
    t = play("every-little-is-a-gain", casualties="gondor 14r")
    assert t.offered("muster") == {"pelargir", "lossarnach", "lamedon"}


def test_rangers_of_the_north_strike_and_gather_next_to_the_enemy():
    armies = {
        "old-forest-road": "sauron 3r",
        "weather-hills": "sauron 1r",
        "dale": "sauron 1r",
        "nurn": "sauron 1r",
    }
    t = play("rangers-of-the-north", armies, free_rolls="564")
    assert t.offered("attack") == {"old-forest-road", "weather-hills", "dale"}
    t.choose("attack:old-forest-road")
    assert (t.at("old-forest-road"), t.offered("muster")) == ("sauron 1r", {"carrock", "rhosgobel"})
    assert t.choose("muster:rhosgobel", "recruit:north-elite").at("rhosgobel") == "north 1e 1l"


def test_rangers_of_the_north_recruit_nothing_without_an_enemy():
    assert play("rangers-of-the-north").view["forces"] == {}


@pytest.mark.parametrize(
    ("army", "lords", "regulars"),
    [
        ("sauron 1r 2n", {}, 3),
        ("nazgul 1, witch-king, gothmog", {}, 3),
        ("witch-king", {"versions": [CHIEF]}, 1),
        ("nazgul 7", {}, 5),
        ("sauron 9r 3n", {}, 10),
        ("sauron 4r 3n, elves 2r", {}, 5),
    ],
)
def test_shadow_of_dol_guldur_recruits_by_nazgul_leadership(army, lords, regulars):
    assert (
        play("shadow-of-dol-guldur", {"dol-guldur": army}, lords=lords).at("dol-guldur")[
            "sauron-regular"
        ]
        == regulars
    )


def test_shadow_of_dol_guldur_needs_a_nazgul_and_may_then_move_that_army():
    assert not playable("shadow-of-dol-guldur", {"dol-guldur": "sauron 1r, gothmog"})
    t = play("shadow-of-dol-guldur", {"dol-guldur": "nazgul 1", "nurn": "sauron 1r"})
    assert t.keys == {"army:dol-guldur", "done"}
    assert (
        t.choose("army:dol-guldur", "to:south-anduin-vale").at("south-anduin-vale")
        == "sauron 1r 1n"
    )


def test_madness_and_horror_strikes_near_saurons_strongholds_and_recruits_beside_the_army():
    assert not playable("madness-and-horror")
    armies = {
        "dimrill-dale": "elves 2r",
        "fords-of-isen": "rohan 1r",
        "parth-celebrant": "elves 1r",
    }
    t = play("madness-and-horror", armies, shadow_rolls="5", **WAR)
    assert t.at("dimrill-dale") == "elves 1r"
    assert t.offered("muster") == {
        "moria",
        "gladden-fields",
        "north-anduin-vale",
        "south-anduin-vale",
    }
    assert t.choose("muster:gladden-fields").at("gladden-fields") == "sauron 2r"


def test_madness_and_horror_reinforces_the_siege_even_if_the_garrison_falls():
    t = play(
        "madness-and-horror",
        {"moria": "elves 1r, sauron 1r"},
        captured=["moria"],
        shadow_rolls="5",
        **WAR,
    )
    assert (t.idle, t.at("moria"), t.captured) == (True, "sauron 3r", [])


def test_madness_and_horror_recruits_outside_against_besiegers():
    t = play("madness-and-horror", {"moria": "elves 1r, sauron 1r"}, **WAR)
    assert t.offered("muster") == {"dimrill-dale", "hollin", "north-dunland"}


def test_orderly_withdrawal_cancels_a_hit_and_ends_the_fight():
    t = fight("gondor 3r 1l", "sauron 3r", WIND, shadow_rolls="55").choose("give-ground")
    assert (t.casualties, t.asked) == ("gondor 1r", ("free", "slip-away"))
    t = fight("gondor 3r 1l", "sauron 3r", WIND, attacker="free", shadow_rolls="5").choose(
        "give-ground"
    )
    assert (t.casualties, t.idle) == ("", True)


def test_fear_of_their_masters_trades_leadership_for_a_bonus_and_doubles_sixes():
    t = fight("gondor 3r 1l", "sauron 5r 1n, gothmog", "we-wont-go-back", free_rolls="652 6")
    assert (t.rolls("combat-roll", "shadow"), t.rolls("leader-reroll", "shadow")) == ([(5, 3)], [])
    assert t.hits("free") == 5


def test_fear_of_their_masters_gives_no_bonus_under_the_white_rider_and_still_costs():
    t = engage(
        "gondor 3r, gandalf-the-white",
        "sauron 5r 1n, gothmog",
        shadow_hand=["we-wont-go-back"],
        free_rolls="6",
    )
    t.choose("ability:gandalf-the-white", "card:we-wont-go-back")
    assert (t.rolls("combat-roll", "shadow"), t.hits("free")) == ([(5, 5)], 2)


@pytest.mark.parametrize("card", ["we-wont-go-back", "captain-of-despair"])
def test_two_effects_need_a_minion(card):
    assert engage("gondor 1r", "sauron 1r 1n", shadow_hand=[card]).keys == {"none"}


@pytest.mark.parametrize(("minion", "dice", "rerolls"), [("balrog", 2, 2), ("witch-king", 3, 3)])
def test_servant_of_the_shadow_takes_dice_after_the_limit_of_five(minion, dice, rerolls):
    t = fight(
        "gondor 7r",
        "sauron 5r, balrog, witch-king",
        "captain-of-despair",
        lords={"balrog_active": True},
    )
    t.choose(f"forfeit:{minion}")
    assert (t.rolls("combat-roll", "free")[0].dice, t.rolls("leader-reroll", "shadow")[0].dice) == (
        dice,
        rerolls,
    )


def test_servant_of_the_shadow_cannot_give_up_cancelled_leadership():
    t = engage(
        "gondor 3r, gandalf-the-white", "sauron 5r, witch-king", shadow_hand=["captain-of-despair"]
    )
    t.choose("ability:gandalf-the-white", "card:captain-of-despair")
    assert t.rolls("combat-roll", "free")[0].dice == 3


@pytest.mark.parametrize(
    ("at", "army", "fits"),
    [
        ("hollin", "sauron 1r", True),
        ("dagorlad", "sauron 1r, balrog", True),
        ("dagorlad", "sauron 1r", False),
    ],
)
def test_durins_bane_needs_moria_near_or_the_balrog(at, army, fits):
    t = engage(
        "gondor 5r",
        army,
        at=at,
        shadow_hand=["a-balrog-is-come"],
        shadow_rolls="443",
        lords={"balrog_active": True},
    )
    assert ("card:a-balrog-is-come" in t.keys) == fits
    if fits:
        assert t.choose("card:a-balrog-is-come").rolls("extra-attack") == [(3, 4)]
        assert t.casualties == "gondor 2r"


def test_a_position_that_cannot_be_is_refused_by_its_field():
    for lords, cause in (
        ({"versions": ["gandalf"]}, "unknown version"),
        ({"versions": ["strider-dunadan"]}, "needs the option council"),
        ({"kept": {"narya": "army-remove"}}, "the faces of narya are"),
        ({"kept": {"narya": "army", "vilya": "event"}}, "only one special die"),
    ):
        with pytest.raises(ringtable.BadOption, match=cause):
            bare(lords=lords)
    with pytest.raises(ringtable.BadOption, match="inactive balrog"):
        bare({"hollin": "balrog"})
    with pytest.raises(ringtable.BadOption, match="elrond has left rivendell"):
        bare({"hollin": "elrond"})
