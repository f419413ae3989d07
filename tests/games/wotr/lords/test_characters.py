"""How the Keepers and the Minions enter, and what they do on the map."""

import pytest

from tests.support.lords import (
    CHIEF,
    NARYA,
    NUMENOREAN,
    at_war,
    bare,
    engage,
    fight,
    own,
    play,
    playable,
)

ACTIVE = {"balrog_active": True}
SAURON, HOLLIN = {"at_war": ["sauron"]}, {"fellowship": {"region": "hollin"}}
MORDOR = {"fellowship": {"region": "morannon", "mordor": 0}}
KING = {"nurn": "sauron 1r, witch-king"}


@pytest.mark.parametrize(
    ("who", "armies", "position", "may"),
    [
        ("elrond", {}, {}, False),
        ("elrond", {}, SAURON, True),
        ("elrond", {}, {"at_war": ["elves"]}, True),
        ("elrond", {"rivendell": "elves 1r, sauron 1r"}, SAURON, True),
        ("elrond", {"rivendell": "sauron 1r"}, SAURON, False),
        ("galadriel", {}, {}, False),
        ("galadriel", {}, SAURON, True),
        ("galadriel", {"lorien": "sauron 1r"}, SAURON, False),
        ("balrog", {}, {}, True),
        ("balrog", {"moria": "elves 1r"}, {}, True),
        ("gothmog", {}, {}, False),
        ("gothmog", {}, SAURON, True),
        ("gothmog", {"minas-morgul": "gondor 1r"}, SAURON, False),
        ("gothmog", KING, SAURON, False),
        ("gothmog", KING, SAURON | {"lords": {"versions": [CHIEF]}}, True),
        (CHIEF, {}, {}, False),
        (CHIEF, {}, HOLLIN, True),
        (CHIEF, {}, {"fellowship": {"region": "dale"}}, True),
        (CHIEF, {}, MORDOR, False),
        (CHIEF, {}, HOLLIN | {"fallen_minions": ["witch-king"]}, False),
        (NUMENOREAN, {}, {}, False),
        (NUMENOREAN, {}, MORDOR, True),
        (NUMENOREAN, {"angmar": "elves 1r"}, {}, True),
        (NUMENOREAN, {"nurn": "mouth-of-sauron"}, MORDOR, False),
    ],
)
def test_who_may_enter_for_a_muster(who, armies, position, may):
    side = "free" if who in ("elrond", "galadriel") else "shadow"
    t = bare(armies, **{f"{side}_dice": ["muster", "event"]}, **position)
    assert own(t)["may_enter"].get(who, False) == may
    assert (f"enter:{who}" in t.use("muster").keys) == may


def test_the_chief_enters_by_the_fellowship_brings_a_die_and_wakes_no_one():
    t = bare(shadow_dice=["muster"], **HOLLIN).use("muster", f"enter:{CHIEF}")
    assert (t.at("hollin"), t.side("shadow")["dice_pool"]) == ("witch-king", 8)
    assert (own(t)["versions"], t.politics("gondor").active) == ({"witch-king": CHIEF}, False)


def test_the_black_numenorean_enters_in_a_stronghold_of_sauron():
    t = bare({"moria": "elves 1r"}, shadow_dice=["muster"]).use("muster", f"enter:{NUMENOREAN}")
    assert t.offered("muster") == {
        "barad-dur",
        "dol-guldur",
        "minas-morgul",
        "morannon",
        "mount-gundabad",
    }
    assert t.choose("muster:morannon").side("shadow")["dice_pool"] == 8


def test_the_balrog_brings_a_unit_and_stirs_elves_and_dwarves_without_ending_threats():
    t = bare(shadow_dice=["muster"], table=["threats-and-promises"]).use("muster", "enter:balrog")
    assert t.keys == {"recruit:sauron-regular", "recruit:sauron-elite", "done"}
    assert t.choose("recruit:sauron-elite").at("moria") == "sauron 1e, balrog"
    assert (t.politics("elves"), t.politics("dwarves")) == ((True, 2), (False, 2))
    assert t.on_table == ["threats-and-promises"]


def test_the_balrog_brings_no_unit_to_a_besieged_moria_and_no_passive_nation_to_war():
    t = bare({"moria": "sauron 1r, elves 1r"}, shadow_dice=["muster"], steps_to_war={"dwarves": 1})
    assert t.use("muster", "enter:balrog").idle
    assert t.politics("dwarves") == (False, 1)


@pytest.mark.parametrize(
    ("armies", "lords", "may"),
    [
        ({"moria": "balrog", "nurn": "gothmog"}, {}, False),
        (KING, {"versions": [CHIEF]}, False),
        (KING, {"versions": [CHIEF], "exchanged": True}, True),
        (KING, {}, True),
        ({"orthanc": "saruman"}, {}, True),
        ({"nurn": "mouth-of-sauron"}, {"versions": [NUMENOREAN]}, True),
    ],
)
def test_which_minions_call_gandalf_the_white(armies, lords, may):
    t = bare(armies | {"bree": "gandalf-the-grey"}, free_dice=["will-of-the-west"], lords=lords)
    assert ("enter:gandalf-the-white" in t.use("will-of-the-west").keys) == may


def test_the_keeper_of_narya_is_no_captain_and_draws_no_card_but_returns_white():
    lords = {"versions": [NARYA]}
    assert fight("gondor 1r, gandalf-the-grey", "sauron 1r", lords=lords).rolls(
        "combat-roll", "free"
    ) == [(1, 5)]
    assert (
        bare(free_dice=["event"], free_hand=["athelas"], lords=lords)
        .use("event", "card:athelas")
        .idle
    )
    t = bare(
        {"bree": "gandalf-the-grey", "orthanc": "saruman"},
        free_dice=["will-of-the-west"],
        lords=lords,
    )
    assert t.use("will-of-the-west", "enter:gandalf-the-white").at("bree") == "gandalf-the-white"


@pytest.mark.parametrize(("keeper", "home"), [("elrond", "rivendell"), ("galadriel", "lorien")])
def test_a_keeper_never_leaves_and_falls_with_the_stronghold(keeper, home):
    t = at_war({home: f"elves 1r, {keeper}"}, free_dice=["will-of-the-west"]).use(
        "will-of-the-west"
    )
    assert not t.offered("walk")
    t.choose(f"army:{home}")
    way = min(t.offered("to"))
    assert t.choose(f"to:{way}").at(home) == keeper
    t = at_war({home: keeper, way: "sauron 1r"}, shadow_dice=["army"]).march(way, f"to:{home}")
    assert t.place(keeper) == "fallen"


def test_a_keeper_stays_when_the_army_retreats():
    t = fight("elves 2r, galadriel", "sauron 2r", at="lorien").choose(
        "continue", "retreat:parth-celebrant"
    )
    assert (t.at("parth-celebrant"), t.place("galadriel")) == ("elves 2r", "lorien")


def test_a_keeper_has_level_3_for_combat_cards():
    t = fight(
        "elves 5r, galadriel",
        "sauron 5r",
        "there-is-another-way",
        at="lorien",
        shadow_rolls="55555",
    )
    assert t.choose("lose:galadriel").at("lorien") == "elves 3r"


def test_elronds_elites_lead_in_combat():
    t = fight("elves 2r 2e, elrond", "sauron 5r", at="rivendell")
    assert t.view["battle"]["sides"]["free"]["leadership"] == 4
    t = fight("elves 2r 2e", "sauron 5r", at="rivendell")
    assert t.view["battle"]["sides"]["free"]["leadership"] == 0


def test_elronds_elites_are_leaders_for_combat_cards_and_not_for_a_character_die():
    t = fight(
        "elves 1r 1e, elrond", "sauron 5r", "there-is-another-way", at="rivendell", shadow_rolls="5"
    )
    assert t.choose("lose:elves-elite").at("rivendell") == "elves 1r, elrond"
    t = at_war(
        {"rivendell": "elves 2e, elrond", "trollshaws": "sauron 1r"}, free_dice=["character"]
    )
    assert t.use("character", "army:rivendell").keys == {"attack:trollshaws", "leave:elves-elite"}


def test_words_of_power_silence_elronds_household():
    t = fight("elves 2r 2e, elrond", "sauron 5r 1n", "the-gates-are-closed", at="rivendell")
    assert t.rolls("leader-reroll", "free") == []


def test_galadriel_recruits_under_siege():
    siege = "elves 1r, sauron 5r"
    assert "muster:lorien" not in at_war({"lorien": siege}, free_dice=["muster"]).use("muster").keys
    assert (
        "muster:lorien"
        not in bare({"lorien": f"{siege}, galadriel"}, free_dice=["muster"]).use("muster").keys
    )
    t = at_war({"lorien": f"{siege}, galadriel"}, free_dice=["muster"])
    assert t.use("muster", "muster:lorien", "recruit:elves-elite").at("lorien")["elves-elite"] == 1


def test_the_balrog_adds_2_strength_and_3_leadership_active_or_not():
    t = fight("elves 5r", "sauron 1r, balrog", attacker="free", at="moria")
    assert (t.rolls("combat-roll", "shadow"), t.rolls("leader-reroll", "shadow")) == (
        [(3, 5)],
        [(3, 5)],
    )


def test_an_inactive_balrog_stays_in_moria():
    armies = {"moria": "sauron 2r, balrog"}
    assert at_war(armies, shadow_dice=["army"]).march("moria", "to:hollin").at("moria") == "balrog"
    assert not at_war(armies, shadow_dice=["character"]).use("character").offered("walk")
    t = at_war(armies | {"hollin": "elves 1r"}, shadow_dice=["army"], shadow_rolls="6").attack(
        "moria", "hollin"
    )
    assert t.choose("to:hollin").at("moria") == "balrog"
    t = fight("elves 5r", "sauron 1r, balrog", attacker="free", at="moria")
    assert t.choose("continue", "retreat:hollin").place("balrog") == "moria"


def balrog_die(armies, **lords):
    lords = {"kept": {"balrog": "use-balrog"}, **lords}
    return at_war(armies, shadow_dice=["use-balrog"], lords=lords).use("use-balrog", "use-balrog")


def test_its_result_wakes_the_balrog_and_moves_nothing():
    t = balrog_die({"moria": "sauron 2r, balrog"})
    assert (t.idle, own(t)["balrog_active"], t.place("balrog")) == (True, True, "moria")


def test_its_result_moves_an_active_balrog_alone_or_with_its_army():
    armies = {"moria": "sauron 2r, balrog", "hollin": "elves 1r", "nurn": "sauron 1r"}
    t = balrog_die(armies, **ACTIVE).choose("do:alone")
    assert {"fords-of-bruinen", "parth-celebrant"} <= t.offered("to")
    assert not {"lorien", "rivendell"} & t.offered("to")
    t = balrog_die(armies, **ACTIVE).choose("do:lead")
    assert {"attack:hollin", "to:dimrill-dale"} <= t.keys
    assert "leave:balrog" not in t.keys


def test_a_balrog_is_come_replaces_the_balrog_of_moria_and_does_as_its_die():
    assert not playable("a-balrog-is-come")
    assert own(play("a-balrog-is-come", {"moria": "balrog"}))["balrog_active"]
    assert play("a-balrog-is-come", {"moria": "balrog"}, lords=ACTIVE).choose("to:hollin").idle
    assert "balrog-of-moria" not in bare().match.known_state(None).content.cards


@pytest.mark.parametrize(
    ("die", "armies", "lords", "after"),
    [
        ("will-of-the-west", {"moria": "balrog"}, ACTIVE, "moria"),
        ("will-of-the-west", {"hollin": "balrog"}, ACTIVE, "fallen"),
        ("will-of-the-west", {"moria": "balrog"}, {}, None),
        ("character", {"hollin": "balrog"}, ACTIVE, None),
        ("character", {"hollin": "balrog, gandalf-the-grey"}, ACTIVE, "fallen"),
        ("character", {"hollin": "balrog, gandalf-the-white"}, ACTIVE, "fallen"),
    ],
)
def test_banishing_the_balrog(die, armies, lords, after):
    t = bare(armies, free_dice=[die], lords=lords, **HOLLIN).use(die)
    assert ("banish-balrog" in t.keys) == bool(after)
    if after:
        assert (t.choose("banish-balrog").place("balrog"), own(t)["balrog_active"]) == (
            after,
            False,
        )


@pytest.mark.parametrize(
    ("region", "others", "may"),
    [
        ("dagorlad", "sauron 1r", True),
        ("dagorlad", "southrons 1r", True),
        ("minas-tirith", "sauron 1r, gondor 1r", True),
        ("morannon", "sauron 1r, gondor 1r", False),
        ("dagorlad", "nazgul 1", False),
    ],
)
def test_where_gothmog_recruits(region, others, may):
    t = at_war({region: f"{others}, gothmog"}, shadow_dice=["muster"]).use("muster")
    assert ("ability:gothmog" in t.keys) == may


@pytest.mark.parametrize(("way", "after"), [("recruit", "sauron 2r"), ("upgrade", "sauron 1e")])
def test_gothmog_raises_a_regular_or_makes_one_an_elite(way, after):
    t = at_war({"dagorlad": "sauron 1r, gothmog"}, shadow_dice=["muster-army"])
    assert (
        t.use("muster-army", "ability:gothmog", f"do:{way}").at("dagorlad") == f"{after}, gothmog"
    )


def test_evil_knowledge_gives_a_siege_one_round_for_no_elite():
    siege = {"at": "minas-tirith", "siege": True}
    t = engage(
        "gondor 3r", "sauron 3r 1e, mouth-of-sauron", lords={"versions": [NUMENOREAN]}, **siege
    )
    assert t.choose("ability:mouth-of-sauron").keys == {"reduce:sauron-elite", "cease"}
    assert len(t.events("round")) == 2
    assert not engage("gondor 3r", "sauron 3r 1e, mouth-of-sauron", **siege).offered("ability")


def test_great_sorcery_moves_his_army_once_a_turn_and_him_with_it():
    armies = {"morannon": "sauron 2r 1n, mouth-of-sauron", "nurn": "sauron 1r 1n"}
    t = at_war(
        armies, shadow_dice=["muster", "muster"], free_dice=[], lords={"versions": [NUMENOREAN]}
    )
    assert "leave:mouth-of-sauron" not in t.use("muster", "ability:mouth-of-sauron").keys
    assert t.choose("to:dagorlad").place("mouth-of-sauron") == "dagorlad"
    assert "ability:mouth-of-sauron" not in t.use("muster").keys


def test_the_chief_has_leadership_1_and_is_no_sorcerer():
    t = fight(
        "gondor 5r", "sauron 5r, witch-king", "madness-and-horror", lords={"versions": [CHIEF]}
    )
    assert (t.rolls("leader-reroll", "shadow")[0].dice, t.asked[1]) == (1, "press-on")


SPEAR = {"lords": {"versions": [CHIEF]}, **HOLLIN}


def test_spear_of_terror_draws_before_a_character_event():
    t = play("candles-of-corpses", {"hollin": "witch-king"}, **SPEAR)
    assert not t.events("roll")
    assert len(t.choose("draw:character").side("shadow")["hand"]) == 1
    assert play("candles-of-corpses", {"moria": "witch-king"}, **SPEAR).idle
    assert play("monsters-roused", {"hollin": "witch-king"}, **SPEAR).idle


@pytest.mark.parametrize(
    ("answer", "asked"), [("draw:character", "action"), ("decline", "extra-draw")]
)
def test_spear_of_terror_and_the_palantir_give_one_card(answer, asked):
    armies, cards = {"hollin": "witch-king", "orthanc": "saruman"}, ["the-palantir-of-orthanc"]
    t = bare(
        armies, shadow_dice=["event"], shadow_hand=["candles-of-corpses"], table=cards, **SPEAR
    )
    assert t.use("event", "card:candles-of-corpses", answer).asked[1] == asked


def test_the_witch_king_changes_his_version_once():
    position = {"shadow_dice": ["muster", "muster"], "free_dice": [], "at_war": ["sauron", "elves"]}
    t = bare(KING, **position, **SPEAR).use("muster", "exchange-witch-king")
    assert (own(t)["versions"], t.place("witch-king"), t.side("shadow")["dice_pool"]) == (
        {},
        "nurn",
        8,
    )
    assert all(t.politics(nation).active for nation in ("gondor", "rohan", "north", "dwarves"))
    assert "exchange-witch-king" not in t.use("muster").keys
    t = bare(KING, **position, **HOLLIN).use("muster", "exchange-witch-king")
    assert own(t)["versions"] == {"witch-king": CHIEF}


@pytest.mark.parametrize("position", [{}, SPEAR])
def test_the_exchange_needs_the_other_versions_condition(position):
    assert (
        "exchange-witch-king"
        not in bare(KING, shadow_dice=["muster"], **position).use("muster").keys
    )
