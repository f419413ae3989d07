"""Each standing order answers its own question and no other."""

from tests.support.five_armies import attack


def answers(t):
    game, decision = t.match.game, t.match.decision
    state = t.match.known_state(decision.seat)
    keys = {order: game.follow_order(order, state, decision) for order in game.standing_orders}
    return {order: key for order, key in keys.items() if key}


def test_only_plain_voluntary_losses_are_declined():
    assert answers(attack("orcs", "2 lake-men").round(shadow="5")) == {"forced-losses": "done"}
    assert not answers(attack("3 orcs", "lake-men, elf-archers").round(shadow="555"))
    assert not answers(attack("orcs", "lake-men, bilbo", counters={"bilbo": 1}).round(shadow="5"))


def test_a_rout_is_declined_and_a_retreat_is_asked():
    t = attack("orcs", "lake-men").round(defender="lake-men").choose("continue")
    assert answers(t) == {"never-rout": "stand"}
    assert not answers(attack("orcs", "lake-men").round().choose("continue"))


def test_a_bat_always_bites():
    t = attack("orcs", "2 lake-men", bats={"valley": 1})
    assert not answers(t)
    assert answers(t.round("vampire-like", shadow="5")) == {"always-bite": "accept"}
