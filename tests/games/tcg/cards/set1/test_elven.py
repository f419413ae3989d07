"""The Fellowship of the Ring: Elven cards."""

import pytest

from tests.support.tcg import SPARE, skirmish, table


@pytest.mark.parametrize(
    ("card", "minion", "strength"),
    [
        ("border-defenses", "uruk-savage", 7),
        ("border-defenses", "goblin-marksman", 9),
        ("defiance", "uruk-savage", 7),
        ("defiance", "the-witch-king", 9),
    ],
)
def test_an_elf_gains_more_against_the_named_foe(card, minion, strength):
    t = skirmish("haldir", minion, "gimli", hand=card)
    assert t.play(card).strength("haldir", "gimli") == (strength, 6)


def test_elven_bow_makes_an_elf_an_archer():
    t = table("haldir gimli", hand="elven-bow")
    assert (t.takers("elven-bow"), t.archery) == ({"haldir"}, (0, 0))
    assert t.play("elven-bow").archery == (1, 0)


def test_far_seeing_eyes_makes_an_opponent_discard_for_each_elf_played():
    t = table("far-seeing-eyes", hand="legolas gimli uruk-savage").play("gimli")
    assert t.idle
    assert t.play("legolas").asked == ("p2", "choose")
    assert t.choose("uruk-savage").discards("p2") == ["uruk-savage"]


def test_far_seeing_eyes_picks_which_opponent():
    t = table("far-seeing-eyes", hand="legolas", players=3).play("legolas", "seat:p2")
    assert (t.discards("p2"), t.discards("p3")) == ([SPARE], [])


def test_foul_creation_trades_a_revealed_isengard_minion_for_two_cards():
    t = table("legolas", hand="foul-creation uruk-savage orc-soldier ferocity")
    t.play("foul-creation", "accept")
    assert t.revealed() == [SPARE, "ferocity", "orc-soldier", "uruk-savage"]
    assert (t.wounds("legolas"), t.discards("p2"), t.drawn()) == (1, ["uruk-savage"], 2)


def test_foul_creation_draws_nothing_without_the_discard():
    t = table("legolas", hand="foul-creation uruk-savage").play("foul-creation", "decline")
    assert (t.hand("p2"), t.drawn()) == (["uruk-savage"], 0)
    t = table("legolas", hand="foul-creation orc-soldier").play("foul-creation")
    assert (t.idle, t.drawn()) == (True, 0)
    assert not table("legolas** gimli", hand="foul-creation").can_play("foul-creation")


def test_haldir_needs_an_elf():
    assert table("legolas", hand="haldir").can_play("haldir")
    assert not table("gimli", hand="haldir").can_play("haldir")


def test_haldir_is_stronger_at_three_sites_of_the_first_path():
    assert [table("haldir", site=n).strength("haldir") for n in range(5, 10)] == [5, 7, 7, 7, 5]
    assert table("haldir", site=6, block="towers").strength("haldir") == 5


def test_legolas_prince_of_mirkwood_is_stronger_against_a_nazgul():
    assert skirmish("legolas", "the-witch-king").strength("legolas") == 9
    assert skirmish("legolas", "uruk-savage", "the-witch-king").strength("legolas") == 6


def test_stand_against_darkness_discards_a_sauron_card():
    shadow = "orc-soldier+orc-scimitar strength-born-of-fear uruk-savage uruk-hai-armory"
    t = table(f"legolas {shadow}", "maneuver", hand="1U63").play("1U63")
    assert t.offered == {"orc-soldier", "orc-scimitar", "strength-born-of-fear"}
    assert (t.choose("orc-scimitar").discards("p2"), t.wounds("legolas")) == (["orc-scimitar"], 1)
    assert not table("legolas** orc-soldier", "maneuver", hand="1U63").can_play("1U63")


@pytest.mark.parametrize("card", ["1R35", "1C39", "1R40", "1C42", "1C53", "1R36"])
def test_these_need_an_elf(card):
    assert table("legolas", hand=card).can_play(card)
    assert not table("gimli", hand=card).can_play(card)


@pytest.mark.parametrize(
    ("card", "takers"),
    [
        ("1U31", "arwen legolas orophin"),
        ("1R33", "legolas"),
        ("1C42", "arwen legolas frodo aragorn"),
        ("1R47", "arwen"),
        ("1R49", "aragorn"),
        ("1R62", "arwen legolas"),
        ("1R66", "arwen legolas orophin"),
        ("1C68", "arwen legolas"),
    ],
)
def test_bearers(card, takers):
    assert table("arwen legolas orophin aragorn", hand=card).takers(card) == {*takers.split()}


@pytest.mark.parametrize(
    ("card", "cards", "phase"),
    [
        ("1R34", "1R34** orophin*", "fellowship"),
        ("1R40", "1R40***", "fellowship"),
        ("1R50", "1R50**", "archery"),
        ("1U56", "1U56**", "archery"),
        ("1U57", "1U57**", "archery"),
        ("1R62", "legolas**+1R62", "archery"),
        ("1R62", "arwen+1R62", "archery"),
        ("1C68", "legolas**+1C68", "archery"),
        ("1C68", "arwen+1C68", "archery"),
        ("1C59", "1C59 gimli** legolas**", "maneuver"),
        ("1U54", "1U54", "fellowship"),
    ],
)
def test_an_ability_whose_cost_fails_is_not_offered(card, cards, phase):
    assert not table(f"{cards} uruk-savage orc-soldier", phase).can_use(card)


@pytest.mark.parametrize(
    ("card", "cards", "phase"),
    [
        ("1R38", "arwen orophin", "archery"),
        ("1C52", "orophin", "archery"),
        ("1U46", "legolas", "fellowship"),
        ("1C58", "legolas arwen**", "fellowship"),
        ("1U64", "orophin", "maneuver"),
        ("1U65", "galdor", "maneuver"),
    ],
)
def test_a_card_whose_cost_fails_is_not_offered(card, cards, phase):
    assert not table(f"{cards} uruk-savage", phase, hand=card).can_play(card)


@pytest.mark.parametrize(("minion", "lost"), [("uruk-savage", 2), ("orc-inquisitor", 0)])
def test_ancient_enmity_costs_the_loser_two_cards(minion, lost):
    t = skirmish("legolas", minion, hand="1U29 1C121 1C121", spare=False).play("1U29")
    assert t.strength("legolas") == 7
    assert len(t.end_actions().discards("p2")) == lost


def test_arwen_is_stronger_against_a_nazgul():
    assert [skirmish("1R30", one).strength("arwen") for one in ("6P122", "orc-soldier")] == [9, 6]


def test_asfaloth_is_free_for_arwen_and_keeps_to_the_open():
    t = table("arwen legolas", hand="asfaloth")
    assert (t.cost("asfaloth", "arwen"), t.cost("asfaloth", "legolas")) == (0, 2)
    assert [table("arwen+asfaloth", site=one).strength("arwen") for one in (1, 2)] == [8, 10]
    assert table("arwen+asfaloth", to="1U345").move().discards() == ["asfaloth"]


def test_bow_of_the_galadhrim_wounds_after_a_win():
    t = skirmish("legolas+1R33", "goblin-runner", "uruk-savage").end_actions()
    assert t.use("1R33").wounds("uruk-savage") == 1


def test_celeborn_heals_an_elven_ally():
    t = table("celeborn orophin* thrarin* legolas*").use("celeborn", "orophin")
    assert t.wounds("celeborn", "orophin") == (1, 0)


def test_the_council_of_elrond_finds_a_tale():
    t = table("legolas", hand="1R35", deck="1R66 elven-bow").play("1R35")
    assert t.offered == {"the-tale-of-gil-galad", "done"}
    assert t.choose("1R66").borne("legolas") == ["the-tale-of-gil-galad"]


def test_curse_their_foul_feet_costs_a_card_for_each_orc():
    t = table("legolas", hand="1R36 orc-soldier goblin-runner uruk-savage").play(
        "1R36", SPARE, "uruk-savage"
    )
    assert (t.hand("p2"), t.wounds("legolas")) == (["goblin-runner", "orc-soldier"], 1)


@pytest.mark.parametrize(("card", "totals"), [("double-shot", (2, 1)), ("lightfootedness", (1, 0))])
def test_archery_events(card, totals):
    assert table("legolas goblin-marksman", "archery", hand=card).play(card).archery == totals


def test_elf_song_removes_a_burden():
    assert table("legolas", hand="1C39", burdens=2).play("1C39").burdens == 1


def test_elrond_heals_his_house_and_draws():
    assert table("gandalf", hand="1R40").can_play("1R40")
    t = table("1R40* thrarin* orophin*", "regroup").next_turn()
    assert t.wounds("elrond", "thrarin", "orophin") == (0, 0, 1)
    t = table("1R40").use("elrond")
    assert (t.drawn(), t.wounds("elrond")) == (1, 1)


def test_elven_cloak_turns_an_arrow():
    assert table("gimli+1C42 goblin-marksman", "archery").archery == (0, 0)


@pytest.mark.parametrize(("site", "again"), [("1U353", True), ("1C331", False)])
def test_gift_of_boats_adds_a_move_from_a_river(site, again):
    assert table("orophin", hand="1U46").play("1U46").wounds("orophin") == 1
    assert table("1U46", site=site).move().view["move_limit"] == 2 + again


def test_gwemegil_is_paid_with_a_wound_or_two_cards():
    t = skirmish("arwen+gwemegil", "uruk-savage", hand="delving").use("gwemegil", "do:1")
    assert (t.strength("arwen"), t.damage("arwen"), t.wounds("arwen")) == (9, 1, 1)
    t.use("gwemegil", "do:2", "delving")
    assert (t.strength("arwen"), t.hand(), t.wounds("arwen")) == (10, [], 1)
    assert not skirmish("arwen**+gwemegil", "uruk-savage").can_use("gwemegil")


def test_the_last_alliance_of_elves_and_men_counts_three_elves_at_most():
    assert table("aragorn+1R49 legolas orophin").strength("aragorn") == 10
    assert table("aragorn+1R49 legolas orophin arwen haldir").strength("aragorn") == 11
    assert not table("aragorn+1R49", hand="1R49").can_play("1R49")


def test_legolas_greenleaf_aims_instead_of_volleying():
    t = table("1R50 uruk-savage", "archery").use("legolas")
    assert (t.wounds("legolas", "uruk-savage"), t.archery) == ((1, 1), (0, 0))


def test_mallorn_trees_bury_an_elven_card():
    t = table("1U54", hand="defiance delving").use("1U54")
    assert (t.revealed(), t.bottom(), t.hand()) == (["defiance"], ["defiance"], ["delving"])


@pytest.mark.parametrize(("card", "wounds"), [("orophin", (1, 1, 0)), ("rumil", (1, 0, 1))])
def test_archers_of_lorien(card, wounds):
    t = table(f"{card} uruk-savage orc-soldier", "archery").use(card)
    assert t.wounds(card, "uruk-savage", "orc-soldier") == wounds


def test_the_seen_and_the_unseen_discards_a_condition():
    t = table("legolas orophin 1C157", hand="1C58").play("1C58")
    assert (t.in_play("1C157"), t.wounds("legolas", "orophin")) == (0, (1, 1))


@pytest.mark.parametrize(("ability", "wounds"), [(0, (2, 0)), (1, (0, 2))])
def test_shoulder_to_shoulder_moves_a_wound(ability, wounds):
    t = table("1C59 gimli* legolas* uruk-savage", "maneuver").use("1C59", ability=ability)
    assert (t.wounds("gimli", "legolas"), t.twilight) == (wounds, 1)


def test_songs_of_the_blessed_realm_answer_an_elven_tale():
    assert table("1C61 legolas", hand="1R66", burdens=1).play("1R66").use("1C61").burdens == 0
    assert not table("1C61", hand="2C9", burdens=1).play("2C9").can_use("1C61")


def test_the_splendor_of_their_banners_adds_an_arrow():
    t = table("legolas+1R62 uruk-savage", "archery").use("1R62")
    assert (t.archery, t.wounds("legolas")) == ((2, 0), 1)


@pytest.mark.parametrize(
    ("card", "ally", "strength"), [("1U64", "galdor", 8), ("1U65", "orophin", 6)]
)
def test_an_ally_is_called_from_home(card, ally, strength):
    t = table("galdor orophin uruk-savage", "maneuver", hand=card).play(card)
    assert (t.wounds(ally), t.fight(ally, "uruk-savage").strength(ally)) == (1, strength)


def test_the_tale_of_gil_galad_is_spent_for_strength():
    t = skirmish("legolas+1R66", "uruk-savage").use("1R66")
    assert (t.strength("legolas"), t.borne("legolas")) == (8, [])


def test_the_white_arrows_of_lorien_cost_two_cards():
    t = table("legolas+1C68 uruk-savage", "archery", hand="1C121 1C121").use("1C68")
    assert (len(t.discards("p2")), t.wounds("legolas")) == (2, 1)


def test_galadriel_heals_lorien_and_brings_an_elf_for_free():
    t = table("1R45* orophin* galdor*", "regroup").next_turn()
    assert t.wounds("galadriel", "orophin", "galdor") == (0, 0, 1)
    t = table("1R45", hand="legolas gimli", site="east-road").use("galadriel")
    assert (t.in_play("legolas"), t.twilight, t.wounds("galadriel"), t.can_use("galadriel")) == (
        1,
        0,
        1,
        False,
    )


def test_the_mirror_of_galadriel_picks_from_a_large_hand():
    t = table("1R55 1R45 galdor uruk-savage", "maneuver", hand="1C121 " * 7, spare=False)
    assert t.strength("galadriel", "galdor") == (4, 5)
    assert (t.use("1R55").discards("p2"), t.wounds("galadriel"), t.revealed()) == (
        ["bred-for-battle"],
        1,
        [],
    )
    assert not t.can_use("1R55")


@pytest.mark.parametrize(
    ("card", "site", "name"),
    [("silinde", 2, "rivendell-terrace"), ("uruviel", 5, "galadriels-glade")],
)
def test_an_ally_has_the_text_of_your_own_site(card, site, name):
    t = table(f"{card} aragorn legolas", hand="pathfinder boromir", site=site)
    assert not t.can_use(name)
    assert t.play("pathfinder").can_use(name)
    assert not table(f"{card} legolas", hand="boromir", site=site + 2).can_use(name)
