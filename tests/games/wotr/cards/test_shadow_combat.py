"""The Combat halves of the Shadow's cards. Each test runs for every card with its effect."""

import pytest

from tests.games.wotr.printed import cards_with
from tests.support.wotr import Roll, at_war, engage, fight

HOST = "gondor 9r"
ORIGIN, FIELD = "ash-mountains", "dagorlad"


def allowed(card, shadow, free="gondor 1r", **position):
    t = engage(free, shadow, shadow_hand=[card], **position)
    return f"card:{card}" in (t.choose("field") if "field" in t.keys else t).keys


def shadow_rolls(t):
    return t.rolls("combat-roll", "shadow") + t.rolls("leader-reroll", "shadow")


@cards_with(
    "black-breath", "words-of-power", "dread-and-despair", "foul-stench", "they-are-terrible"
)
def test_five_effects_need_a_nazgul_and_the_witch_king_is_one(card):
    assert allowed(card, "sauron 1r 1n")
    assert allowed(card, "sauron 1r, witch-king")
    assert not allowed(card, "sauron 1r, mouth-of-sauron")


@cards_with("black-breath")
def test_a_nazgul_in_the_rearguard_meets_no_condition(card):
    t = at_war({ORIGIN: "sauron 2r 1n", FIELD: HOST}, shadow_dice=["army"], shadow_hand=[card])
    assert t.march(ORIGIN, "leave:sauron-regular", "leave:nazgul", f"attack:{FIELD}").keys == {
        "none"
    }


@cards_with("black-breath")
@pytest.mark.parametrize(
    ("rolls", "victims"),
    [
        ("55", set()),
        ("22 52", {"gondor-leader", "meriadoc"}),
        ("22 55", {"gondor-leader", "meriadoc", "gimli"}),
    ],
)
def test_black_breath_reaches_those_whose_level_the_reroll_matches(card, rolls, victims):
    t = fight("gondor 5r 1l, meriadoc, gimli, strider", "sauron 2r 2n", card, shadow_rolls=rolls)
    assert t.offered("slay") == victims


@cards_with("black-breath")
@pytest.mark.parametrize(("key", "left"), [("slay:gondor-leader", "0l"), ("decline", "1l")])
def test_black_breath_slays_besides_its_hits(card, key, left):
    t = fight("gondor 5r 1l", "sauron 1r 1n", card, shadow_rolls="2 5").choose(key)
    assert t.at(FIELD) == f"gondor 4r {left}"


@cards_with("cruel-as-death")
def test_cruel_as_death_pays_two_leadership_as_mistake_20_says(card):
    assert shadow_rolls(fight(HOST, "sauron 5r 3n", card)) == [Roll(5, 4), Roll(1, 5)]
    assert allowed(card, "sauron 1r, witch-king")
    assert not allowed(card, "sauron 1r 1n, mouth-of-sauron")


@cards_with("deadly-strife")
def test_deadly_strife_adds_two_to_all_four_rolls(card):
    t = fight("gondor 1r 1l", "sauron 1r 1n", card)
    assert t.rolls("combat-roll") + t.rolls("leader-reroll") == [Roll(1, 3)] * 4


@cards_with("desperate-battle")
def test_desperate_battle_adds_one_to_all_four_rolls(card):
    t = fight("gondor 1r 1l", "sauron 1r 1n", card)
    assert t.rolls("combat-roll") + t.rolls("leader-reroll") == [Roll(1, 4)] * 4


@cards_with("devilry-of-orthanc")
def test_devilry_of_orthanc_adds_one_for_isengard_in_a_siege_battle(card):
    t = fight("rohan 1r", "isengard 1r, sauron 1r 1n", card, at="helms-deep", siege=True)
    assert shadow_rolls(t) == [Roll(2, 5), Roll(1, 6)]
    assert allowed(card, "isengard 1r", at="orthanc", siege=True, attacker="free")
    assert not allowed(card, "sauron 1r", at="helms-deep", siege=True)
    assert not allowed(card, "isengard 1r", at="helms-deep")


@cards_with("dread-and-despair")
@pytest.mark.parametrize(
    ("free", "points", "dice"), [(HOST, 1, 4), (HOST, 2, 3), ("gondor 2r", 2, 1)]
)
def test_dread_and_despair_lets_the_player_set_the_cost_as_mistake_20_says(
    card, free, points, dice
):
    t = fight(free, "sauron 5r 1n, witch-king", card)
    assert t.offered("forfeit") == {"1", "2", "3"}
    t.choose(f"forfeit:{points}")
    assert t.rolls("combat-roll", "free") == [Roll(dice, 5)]
    assert t.rolls("leader-reroll") == [Roll(3 - points, 5)]


@cards_with("durins-bane")
def test_durins_bane_strikes_first_within_two_regions_of_moria(card):
    t = fight("elves 5r", "sauron 1r", card, at="lorien", siege=True, shadow_rolls="346")
    assert (t.rolls("extra-attack"), t.rolls("combat-roll", "free")) == ([(3, 4)], [(3, 5)])
    assert not allowed(card, "sauron 1r", at="high-pass")


@cards_with("foul-stench")
@pytest.mark.parametrize(("leaders", "rerolls"), [(2, []), (3, [Roll(3, 5)])])
def test_foul_stench_cancels_a_reroll_that_the_nazgul_match(card, leaders, rerolls):
    t = fight(f"gondor 5r {leaders}l", "sauron 1r 2n, mouth-of-sauron", card)
    assert t.rolls("leader-reroll", "free") == rerolls


@cards_with("great-host")
@pytest.mark.parametrize(("free_rolls", "left"), [("", 1), ("5", 2)])
def test_great_host_counts_units_after_the_casualties(card, free_rolls, left):
    t = fight("gondor 3r", "sauron 4r", card, shadow_rolls="5", free_rolls=free_rolls)
    assert t.at(FIELD) == f"gondor {left}r"


@cards_with("mumakil")
@pytest.mark.parametrize(("free_rolls", "hits"), [("5", 3), ("55", 2)])
def test_mumakil_add_one_to_the_roll_and_a_hit_to_the_greater_score(card, free_rolls, hits):
    t = fight(HOST, "southrons 3r 1e", card, shadow_rolls="44", free_rolls=free_rolls)
    assert t.hits("shadow") == hits
    assert not allowed(card, "southrons 1r, sauron 1e")


@cards_with("mumakil")
def test_mumakil_count_the_enemys_first_strike(card):
    armies = ("gondor 5r 1l", "southrons 3r 1e")
    t = fight(*armies, card, "paths-of-the-woses", free_rolls="5", shadow_rolls="4")
    assert t.choose("lose:southrons-regular").hits("shadow") == 1


@cards_with("one-for-the-dark-lord")
def test_one_for_the_dark_lord_adds_one_to_both_rolls_where_the_fellowship_is(card):
    t = fight(HOST, "sauron 2r 1n", card, fellowship={"region": FIELD})
    assert shadow_rolls(t) == [Roll(2, 4), Roll(1, 4)]
    assert not allowed(card, "sauron 1r")


@cards_with("onslaught")
@pytest.mark.parametrize(("hits", "shadow", "free"), [(0, 6, 9), (3, 3, 7)])
def test_onslaught_buys_dice_with_own_hits_as_mistake_20_says(card, hits, shadow, free):
    t = fight(HOST, "sauron 6r", card, shadow_rolls="22222 3466")
    assert t.offered("hits") == {"0", "1", "2", "3", "4"}
    t.choose(f"hits:{hits}")
    assert (t.at(ORIGIN), t.at(FIELD)) == (f"sauron {shadow}r", f"gondor {free}r")


@cards_with("onslaught")
def test_onslaught_cannot_spend_more_than_the_army_has(card):
    assert fight(HOST, "sauron 1e", card).offered("hits") == {"0", "1", "2"}


@cards_with("relentless-assault")
@pytest.mark.parametrize("hits", [0, 1, 2])
def test_relentless_assault_buys_a_bonus_with_own_hits_as_mistake_20_says(card, hits):
    t = fight(HOST, "sauron 5r 1n", card)
    assert t.offered("hits") == {"0", "1", "2"}
    assert shadow_rolls(t.choose(f"hits:{hits}")) == [Roll(5 - hits, 5 - hits), Roll(1, 5)]


@cards_with("swarm-of-bats")
def test_swarm_of_bats_cancels_a_card_or_else_aids_the_reroll(card):
    t = fight(HOST, "sauron 2r 1n", card, "the-red-arrow")
    assert shadow_rolls(t) == [Roll(2, 5), Roll(1, 5)]
    assert shadow_rolls(fight(HOST, "sauron 2r 1n", card)) == [Roll(2, 5), Roll(1, 4)]


@cards_with("swarm-of-bats")
@pytest.mark.parametrize(("attacker", "cancelled"), [("shadow", "shadow"), ("free", "free")])
def test_of_two_cancelling_cards_the_defenders_wins(card, attacker, cancelled):
    t = fight("gondor 1r, gimli", "sauron 1r", card, "i-will-go-alone", attacker=attacker)
    assert [event["side"] for event in t.events("cancel-card")] == [cancelled]


@cards_with("they-are-terrible")
def test_they_are_terrible_pays_one_leadership_as_mistake_20_says(card):
    assert shadow_rolls(fight(HOST, "sauron 5r 3n", card)) == [Roll(5, 5), Roll(2, 4)]


@cards_with("we-come-to-kill")
def test_we_come_to_kill_strikes_again_with_the_surviving_elites_on_5(card):
    rolls = {"free_rolls": "5", "shadow_rolls": "222 54"}
    t = fight("elves 3r", "sauron 3e", card, at="lorien", siege=True, **rolls)
    assert (t.rolls("extra-attack"), t.at("lorien")) == ([Roll(2, 5)], "elves 2r, sauron 1r 2e")
    assert not allowed(card, "sauron 1r", "gondor 1e")


@cards_with("words-of-power")
def test_words_of_power_silence_one_companion_for_one_round(card):
    t = fight("gondor 2r, aragorn, gimli", "sauron 1r 1n", card)
    assert t.offered("silence") == {"aragorn", "gimli"}
    t.choose("silence:aragorn", "continue", "stand")
    assert t.rolls("combat-roll", "free") == [Roll(3, 5), Roll(4, 5)]
    assert t.rolls("leader-reroll", "free") == [Roll(1, 5), Roll(3, 5)]


@cards_with("words-of-power")
def test_words_of_power_leave_no_leadership_to_forfeit(card):
    assert fight("gondor 2r, aragorn", "sauron 1r 1n", card, "athelas").hits("free") == 0
