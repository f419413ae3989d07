"""Both halves of each Event card."""

import pytest

from tests.support.five_armies import attack, holding, play

PRINTED = {
    "blow-the-horns": ("muster", "captain-of-war fierce-defence no-quarter"),
    "call-to-arms": ("character", "determined-attack fierce-defence stand-and-fight"),
    "encirclement": ("army", "captain-of-war fierce-defence no-quarter"),
    "gather-and-marshall": ("muster", "dense-fog determined-attack overmastered stand-and-fight"),
    "marching-companies": ("army", "determined-attack overmastered stand-and-fight"),
    "move-to-strike": ("character", "captain-of-war dense-fog no-quarter overmastered"),
    "mustering-for-battle": ("muster", "battle-fury commanding-voice great-confusion"),
    "sudden-assault": ("army", "battle-fury commanding-voice dense-fog great-confusion"),
    "troop-leader": ("character", "battle-fury commanding-voice great-confusion"),
}
CARDS = {
    f"{name}-{n}": (name, icon, effect)
    for name, (icon, effects) in PRINTED.items()
    for n, effect in enumerate(effects.split(), 1)
}


def each(half):
    return pytest.mark.parametrize("card", [card for card in CARDS if half in CARDS[card]])


def fight(card, own, enemy, **position):
    return attack(own, enemy, hands={"shadow": [card]}, **position)


@pytest.mark.parametrize("card", CARDS)
def test_a_card_needs_its_icon_or_an_event(card):
    faces = ("army", "character", "muster", "eye")
    fitting = [face for face in faces if holding("shadow", card, face=face).offered("card")]
    assert fitting == [CARDS[card][1]]


@each("blow-the-horns")
def test_blow_the_horns(card):
    armies = dict.fromkeys(("v1", "v2", "v3"), "2 orcs, 2 damage")
    t = play("shadow", card, armies, rolls="4344").choose("at:v1 done at:v2")
    assert [t.damage(place) for place in armies] == [1, 0, 2]
    assert t.idle


@each("call-to-arms")
def test_call_to_arms(card):
    t = play("shadow", card, {"bl1": "orcs, leader", "bl2": "orcs", "bl3": "wargs, leader"})
    assert t.offered("army") == {"bl1", "bl3"}
    t.choose("army:bl1 to:bl4 to:bl6 army:bl3 to:bl5 to:bl8")
    assert (t.army("bl6"), t.army("bl8"), t.idle) == ("orcs, leader", "wargs, leader", True)


@each("encirclement")
def test_encirclement(card):
    t = play("shadow", card, {"v2": "orcs", "v8": "wargs", "v7": "lake-men"})
    t.choose("army:v2 to:v6 attack:v7 army:v8")
    assert (t.view["combat"]["armies"], t.forces[0]["place"]) == (["v6", "v8"], "v8")


@each("gather-and-marshall")
def test_gather_and_marshall(card):
    t = play("free", card, {"v1": "lake-men"}, chance={"elves-token": ["elf-archers"]})
    assert t.choose("pool:elves").army("v1") == "elf-archers, lake-men"


@each("marching-companies")
def test_marching_companies(card):
    t = play("shadow", card, dict.fromkeys(("bl1", "bl2", "bl3", "bl5"), "orcs"))
    t.choose("army:bl1 to:bl4")
    assert t.offered("army") == {"bl2", "bl3", "bl5"}
    t.choose("army:bl2 to:bl4 army:bl3 to:bl4")
    assert (t.army("bl4"), t.idle) == ("3 orcs", True)


@each("move-to-strike")
def test_move_to_strike(card):
    t = play("shadow", card, {"v1": "orcs, leader", "bl1": "orcs", "v7": "lake-men"})
    assert t.choose("to:v2 to:v6 attack:v7").asked == ("shadow", "maneuver")


@each("mustering-for-battle")
def test_mustering_for_battle(card):
    t = play("shadow", card, tokens={at: ["shadow"] * 2 for at in ("bl1", "bl2", "bl3", "bl5")})
    assert t.choose("at:bl1").offered("at") == {"bl2", "bl3", "bl5"}
    assert t.choose("at:bl2 at:bl3").idle
    assert set(t.view["armies"]) == {"bl1", "bl2", "bl3"}


@each("sudden-assault")
def test_sudden_assault(card):
    t = play("shadow", card, {"v2": "orcs", "v7": "3 elf-spearmen"}).choose("to:v6 attack:v7")
    assert (t.view["combat"]["superiority"], len(t.hand("shadow"))) == ("shadow", 1)


@each("troop-leader")
def test_troop_leader(card):
    t = play("shadow", card, {"v1": "3 orcs, leader, 3 damage", "v2": "orcs, damage"})
    assert (t.damage("v1"), t.damage("v2")) == (1, 1)


@each("captain-of-war")
@pytest.mark.parametrize(("who", "left"), [("leader", "bard"), ("bard", "leader")])
def test_captain_of_war(card, who, left):
    t = attack("3 lake-men, bard, leader, 3 damage", "orcs", hands={"free": [card]}).round(card)
    assert t.choose(f"captain:{who}").army("v6") == f"3 lake-men, {left}, damage"
    assert not t.offered("captain")


@each("fierce-defence")
def test_fierce_defence(card):
    assert fight(card, "3 orcs", "2 lake-men").round(card, free="56").damage("v6") == 1


@each("no-quarter")
def test_no_quarter_adds_to_both_rolls_and_no_bodyguard_stops_its_damage(card):
    t = fight(card, "3 orcs, bolg", "4 lake-men", counters={"bolg": 1}).round(card, shadow="43343")
    assert (t.damage("v6"), t.damage("v7"), t.asked[1]) == (1, 2, "losses")


@each("determined-attack")
def test_determined_attack_plays_a_maneuver_and_keeps_it(card):
    t = fight(card, "orcs, wargs", "lake-men").round(card)
    assert t.keys == {"maneuver:orcs", "maneuver:wargs"}
    t.choose("maneuver:wargs continue stand")
    assert (t.roll("shadow")["black"], "wargs" in t.offered("maneuver")) == (1, True)


@each("determined-attack")
def test_determined_attack_plays_a_used_maneuver_again(card):
    t = fight(card, "orcs, wargs", "lake-men").round("wargs").choose("continue stand")
    t.round(card).choose("maneuver:wargs continue stand")
    assert (t.roll("shadow")["black"], "wargs" in t.offered("maneuver")) == (1, False)


@each("stand-and-fight")
def test_stand_and_fight(card):
    t = fight(card, "orcs, great-orcs", "lake-men").round(card, shadow="1111")
    assert len(t.roll("shadow")["dice"]) == 4


@each("dense-fog")
def test_dense_fog_leaves_both_where_they_are(card):
    t = fight(card, "orcs", "lake-men").round(card)
    assert (t.idle, t.army("v6"), t.army("v7")) == (True, "orcs", "lake-men")


@each("overmastered")
def test_overmastered(card):
    t = fight(card, "orcs", "2 lake-men, bard").round(card, free="1166")
    assert (t.roll("free")["again"], t.damage("v6")) == ([0, 0], 0)


@each("battle-fury")
def test_battle_fury_helps_only_the_first_roll(card):
    assert fight(card, "2 orcs, leader", "3 lake-men").round(card, shadow="434").damage("v7") == 1


@each("commanding-voice")
def test_commanding_voice(card):
    t = fight(card, "4 orcs, leader", "3 lake-men").round(card, shadow="1111555")
    assert t.roll("shadow")["again"] == [5, 5, 5, 0]


@each("great-confusion")
@pytest.mark.parametrize(("enemy", "dice"), [("4 dwarf-veterans", 3), ("2 lake-men", 1)])
def test_great_confusion_takes_its_dice_after_the_limit(card, enemy, dice):
    assert len(fight(card, "orcs", enemy).round(card).roll("free")["dice"]) == dice
