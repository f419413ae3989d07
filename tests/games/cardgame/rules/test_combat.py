"""Both kinds of combat: the rulebook's examples, support, tokens and the choice of losses."""

import pytest

from tests.support.cardgame import fight, table, use

PATH_EXAMPLE = {
    "path": "path-egladil",
    "on_path": "the-commander the-destroyer gimli legolas",
    "items": {"black-riders-mount": "the-destroyer", "bow-of-the-galadhrim": "legolas"},
}
RIDERS = {"the-commander", "the-destroyer", "black-riders-mount"}
BATTLE_EXAMPLE = {
    "battlegrounds": {"dol-guldur": "galadriel high-elves mordor-orcs gorbag-and-shagrat olog-hai"},
    "items": {"nenya-ring-of-adamant": "galadriel"},
}
ELVES = {"galadriel", "high-elves", "nenya-ring-of-adamant"}
ARCHER = {"legolas", "bow-of-the-galadhrim"}


def test_the_path_example_is_won_by_losing_legolas_with_his_bow():
    t = fight(**PATH_EXAMPLE)
    assert (t.at("path")["attack"], t.at("path")["walls"]) == (3, 1)
    assert t.keys == {"lose:gimli", "lose:legolas"}
    t.choose("lose:legolas", "agree")
    assert (t.left_for("eliminated"), t.left_for("cycle")) == (RIDERS | ARCHER, {"gimli"})
    assert (t.scored("free"), t.corruption) == ({"path-egladil"}, 0)


def test_in_the_path_example_losing_gimli_first_costs_legolas_too():
    t = fight("lose:gimli", "agree", **PATH_EXAMPLE)
    assert t.left_for("eliminated") == RIDERS | ARCHER | {"gimli"}


def test_the_path_example_without_defenders_brings_two_corruption():
    t = fight(
        path="path-egladil",
        on_path="the-commander the-destroyer",
        items={"black-riders-mount": "the-destroyer"},
    )
    assert (t.scored("shadow"), t.corruption, t.score("shadow")) == ({"path-egladil"}, 2, 2)


def test_the_battleground_example_is_won_by_losing_both_armies():
    t = fight(**BATTLE_EXAMPLE)
    assert (t.at("dol-guldur")["attack"], t.at("dol-guldur")["walls"]) == (5, 2)
    t.choose("lose:mordor-orcs", "lose:olog-hai")
    assert t.left_for("eliminated") == ELVES | {"mordor-orcs", "olog-hai"}
    assert (t.left_for("cycle"), t.scored("shadow")) == ({"gorbag-and-shagrat"}, {"dol-guldur"})


def test_in_the_battleground_example_the_olog_hai_cannot_be_saved():
    t = fight("lose:mordor-orcs", "lose:gorbag-and-shagrat", **BATTLE_EXAMPLE)
    assert t.left_for("eliminated") == ELVES | {"mordor-orcs", "gorbag-and-shagrat", "olog-hai"}


def test_a_location_with_no_cards_goes_to_its_defender():
    t = fight("in-order", path="path-bag-end", battlegrounds={"edoras": [], "moria": []})
    assert (t.scored("free"), t.scored("shadow")) == ({"path-bag-end", "edoras"}, {"moria"})


def test_an_attack_that_the_walls_cancel_costs_only_the_attackers():
    t = fight(battlegrounds={"helms-deep": "wolf-riders riders-of-rohan"})
    assert (t.left_for("eliminated"), t.left_for("cycle")) == ({"wolf-riders"}, {"riders-of-rohan"})
    assert t.scored("free") == {"helms-deep"}


def test_a_tie_goes_to_the_defender_who_keeps_the_cards_that_cancel_nothing():
    t = fight(battlegrounds={"helms-deep": "devilry-of-saruman riders-of-rohan theoden"})
    assert (t.left_for("cycle"), t.scored("free")) == ({"theoden"}, {"helms-deep"})


def test_a_stronger_attack_wins_and_everyone_there_is_eliminated():
    there = {"devilry-of-saruman", "riders-of-rohan", "theoden"}
    t = fight(battlegrounds={"edoras": sorted(there)})
    assert (t.left_for("eliminated"), t.scored("shadow"), t.score("shadow")) == (
        there,
        {"edoras"},
        1,
    )


def test_a_lost_path_gives_the_excess_as_corruption_and_not_its_points():
    t = fight(
        path="path-weathertop",
        on_path="the-witch-king the-hunter the-reaver sam-gamgee",
        corruption=1,
    )
    assert (t.corruption, t.score("shadow"), t.score("free")) == (4, 4, 0)


def test_a_held_path_is_worth_its_points_and_not_its_number():
    assert fight(path="path-osgiliath").score("free") == 1


def test_a_card_that_cancels_one_icon_is_lost_whatever_its_strength():
    t = fight(path="path-bag-end", on_path="gandalf-the-grey the-hunter")
    assert t.left_for("eliminated") == {"gandalf-the-grey", "the-hunter"}


def test_a_card_that_cancels_nothing_cannot_be_chosen_and_no_loss_is_taken_past_the_attack():
    t = fight(battlegrounds={"edoras": "wolf-riders theoden riders-of-rohan treebeard"})
    assert t.keys == {"lose:riders-of-rohan", "lose:treebeard"}
    assert t.choose("lose:treebeard").left_for("cycle") == {"theoden", "riders-of-rohan"}


@pytest.mark.parametrize(
    ("cards", "attack"),
    [
        ("the-hunter", 0),
        ("the-hunter mordor-orcs", 2),
        ("the-hunter haradrim-mumakil", 2),
        ("the-hunter the-reaver mordor-orcs", 2),
        ("the-hunter the-reaver mordor-orcs mordor-orcs-2", 4),
        ("the-hunter mordor-orcs mordor-orcs-2", 3),
        ("the-hunter the-witch-king mordor-orcs", 4),
    ],
)
def test_leadership_needs_an_army_of_the_same_faction_to_each_leader(cards, attack):
    assert table(battlegrounds={"minas-tirith": cards}).at("minas-tirith")["attack"] == attack


def test_support_is_shared_out_to_give_the_most_icons():
    cards = "aragorn boromir dead-men-of-dunharrow soldiers-of-gondor"
    assert table(battlegrounds={"umbar": cards}).at("umbar")["attack"] == (1 + 1) + 1 + 2 + 1


def test_a_leaders_icons_count_though_his_army_is_not_lost():
    t = fight("lose:eomer", battlegrounds={"edoras": "wolf-riders eomer riders-of-rohan"})
    assert (t.left_for("cycle"), t.scored("free")) == ({"riders-of-rohan"}, {"edoras"})


def test_one_army_pays_for_the_loss_of_either_leader_and_not_of_both():
    cards = "devilry-of-saruman eomer eowyn riders-of-rohan treebeard"
    t = fight(battlegrounds={"edoras": cards})
    assert t.offered("lose") == {"eomer", "eowyn", "riders-of-rohan", "treebeard"}
    assert t.choose("lose:eowyn").offered("lose") == {"riders-of-rohan", "treebeard"}


def test_a_locations_defense_tokens_cancel_before_any_card():
    t = fight(battlegrounds={"edoras": "wolf-riders treebeard"}, tokens={"edoras": {"defense": 1}})
    assert t.left_for("cycle") == {"treebeard"}


def test_attack_tokens_win_a_location_with_no_card_there():
    tokens = {"path": {"attack": 2}, "edoras": {"attack": 2}}
    t = fight("in-order", path="path-bag-end", battlegrounds={"edoras": []}, tokens=tokens)
    assert (t.scored("shadow"), t.corruption) == ({"path-bag-end", "edoras"}, 2)
    assert t.at("path")["tokens"] == {"attack": 0, "defense": 0}


def test_a_token_on_a_card_defends_only_with_the_card():
    t = fight(battlegrounds={"edoras": "wolf-riders theoden"}, tokens={"theoden": {"defense": 1}})
    assert (t.left_for("eliminated"), t.scored("free")) == ({"wolf-riders", "theoden"}, {"edoras"})


def test_the_starting_player_orders_the_combats_and_an_earlier_one_can_change_a_later():
    position = {
        "round": 4,
        "battlegrounds": {"moria": "gandalf-the-grey", "edoras": "theoden wolf-riders"},
    }
    t = fight(**position)
    assert (t.asked[0], t.offered("fight")) == ("saruman", {"moria", "edoras"})
    assert "edoras" in t.choose("fight:edoras").scored("free")
    assert "edoras" in fight("fight:moria", **position).scored("shadow")


TWO_DEFENDERS = {"path": "path-fords-of-bruinen", "on_path": "the-hunter gimli legolas"}


@pytest.mark.parametrize(
    ("turn", "first", "second"), [(1, "frodo", "aragorn"), (2, "aragorn", "frodo")]
)
def test_the_earlier_defender_proposes_and_the_other_agrees(turn, first, second):
    t = fight(round=turn, **TWO_DEFENDERS)
    assert t.asked == (first, "losses")
    assert t.choose("lose:legolas").asked == (second, "consent")
    assert t.choose("agree").left_for("cycle") == {"gimli"}


@pytest.mark.parametrize(("turn", "attacker"), [(1, "witch-king"), (3, "saruman")])
def test_a_refusal_hands_the_choice_to_the_first_attacker_in_turn_order(turn, attacker):
    t = fight("lose:legolas", "refuse", round=turn, **TWO_DEFENDERS)
    assert (t.asked, t.keys) == ((attacker, "losses"), {"lose:gimli", "lose:legolas"})
    assert t.choose("lose:gimli").left_for("cycle") == {"legolas"}


def test_one_person_with_both_decks_needs_no_consent():
    assert fight("lose:legolas", players=2, **TWO_DEFENDERS).left_for("cycle") == {"gimli"}


def test_no_one_is_asked_when_all_must_fall():
    t = fight(path="path-fords-of-bruinen", on_path="the-witch-king gimli legolas")
    assert (t.left_for("cycle"), t.scored("free")) == (set(), {"path-fords-of-bruinen"})


@pytest.mark.parametrize(("holder", "walls"), [("free", 0), ("shadow", 1)])
def test_a_reactivated_battleground_has_no_defense_if_the_attacker_had_won_it(holder, walls):
    t = use("the-black-serpent", scored={holder: "harad"})
    assert (t.at("harad")["walls"], t.at("harad")["winner"], t.score(holder)) == (
        walls,
        "shadow",
        0,
    )
    assert t.counts("hand") == {"witch-king": 1, "saruman": 1}


def test_tokens_still_defend_a_razed_battleground():
    t = use("the-warrior", battlegrounds={"moria": "gimli"}, razed="moria")
    assert t.at("moria")["walls"] == 1
    assert t.end_actions().scored("shadow") == {"moria"}
