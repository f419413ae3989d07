"""Each standing order answers its own question and no other."""

from tests.support.five_armies import attack
from tests.support.plans import order_answers


def answers(t):
    return order_answers(t.match)


def test_only_plain_losses_are_taken_or_declined():
    t = attack("orcs", "2 lake-men").round(shadow="5")
    assert answers(t) == {"forced-losses": "done", "lose-weakest": "done"}
    t = attack("3 orcs", "lake-men, dwarf-veterans").round(shadow="555")
    assert answers(t) == {"lose-weakest": "lose:lake-men"}
    assert not answers(attack("orcs", "lake-men, bilbo", counters={"bilbo": 1}).round(shadow="5"))


def test_a_rout_is_declined_and_a_retreat_is_asked_unless_the_army_always_stands():
    t = attack("orcs", "lake-men").round(defender="lake-men").choose("continue")
    assert answers(t) == {"never-rout": "stand", "stand": "stand"}
    assert answers(attack("orcs", "lake-men").round().choose("continue")) == {"stand": "stand"}


def test_the_attacker_fights_on_as_far_as_ordered():
    for orcs, key in [("orcs", "cease"), ("2 orcs", "continue")]:
        assert answers(attack(orcs, "lake-men").round()) == {
            "fight-one-round": "cease",
            "fight-while-stronger": key,
            "fight-to-the-end": "continue",
        }


def test_the_commonest_units_card_is_played_and_then_regroup():
    t = attack("2 orcs", "2 lake-men, elf-archers").choose("maneuver:orcs")
    assert answers(t) == {"no-card": "maneuver:lake-men"}
    t = attack("2 orcs", "lake-men").round("orcs").choose("continue").choose("stand")
    assert answers(t) == {"no-card": "maneuver:regroup"}


def test_a_bat_always_bites():
    t = attack("orcs", "2 lake-men", bats={"valley": 1})
    assert not answers(t)
    assert answers(t.round("vampire-like", shadow="5")) == {"always-bite": "accept"}
