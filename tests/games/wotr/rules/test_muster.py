"""Chapter VI: recruiting with a die and with a card."""

from tests.support.wotr import bare, play


def mustering(side, nations, armies=None, **position):
    return bare(armies, at_war=nations, **{f"{side}_dice": ["muster"]}, **position).use("muster")


def test_only_nations_at_war_muster():
    assert mustering("free", ["rohan"]).offered("muster") == {
        *("edoras", "folde", "helms-deep", "westemnet")
    }


def test_an_elite_takes_the_whole_die():
    t = mustering("free", ["rohan"]).choose("muster:edoras", "recruit:rohan-elite")
    assert t.at("edoras") == "rohan 1e"
    assert t.idle


def test_mistake_12_two_figures_go_to_two_settlements_and_the_second_is_no_elite():
    t = mustering("free", ["rohan"], {"folde": "rohan 1r"})
    t.choose("muster:edoras", "recruit:rohan-regular")
    assert t.offered("muster") == {"folde", "helms-deep", "westemnet"}
    assert t.choose("muster:folde").offered("recruit") == {"rohan-regular", "rohan-leader"}


def test_mistake_12_a_fortification_is_no_settlement():
    t = mustering("free", ["gondor", "rohan"], {"osgiliath": "gondor 1r"})
    assert not t.offered("muster") & {"osgiliath", "fords-of-isen"}


def test_mistake_12_osgiliath_belongs_to_no_nation():
    t = bare({"north-ithilien": "sauron 1r"}, shadow_dice=["army"])
    t.march("north-ithilien", "to:osgiliath")
    assert not t.politics("gondor").active
    assert t.captured == []


def test_the_two_figures_may_be_leaders_of_two_nations():
    t = mustering("free", ["gondor", "rohan"], {"edoras": "rohan 1r", "pelargir": "gondor 1r"})
    t.choose("muster:edoras", "recruit:rohan-leader", "muster:pelargir", "recruit:gondor-leader")
    assert (t.at("edoras"), t.at("pelargir")) == ("rohan 1r 1l", "gondor 1r 1l")


def test_the_second_figure_may_be_declined():
    t = mustering("free", ["rohan"]).choose("muster:edoras", "recruit:rohan-regular", "done")
    assert t.idle
    assert t.reinforcements("rohan-regular") == 9


def test_mistake_10_no_leader_is_mustered_without_a_unit():
    t = mustering("free", ["rohan"]).choose("muster:edoras")
    assert t.offered("recruit") == {"rohan-regular", "rohan-elite"}


def test_mistake_10_no_card_recruits_a_leader_without_a_unit():
    t = play("imrahil-of-dol-amroth", casualties="gondor 15r 5e")
    assert t.at("dol-amroth") == ""


def test_nazgul_are_mustered_only_in_saurons_strongholds():
    t = mustering("shadow", ["sauron", "isengard"]).choose("muster:moria", "recruit:nazgul")
    assert t.at("moria") == "nazgul"
    for region in ("nurn", "angmar", "orthanc"):
        other = mustering("shadow", ["sauron", "isengard"]).choose(f"muster:{region}")
        assert "recruit:nazgul" not in other.keys


def test_no_die_musters_in_a_captured_or_besieged_settlement():
    t = mustering("free", ["rohan"], {"helms-deep": "rohan 1r, isengard 1r"}, captured=["edoras"])
    assert t.offered("muster") == {"folde", "westemnet"}


def test_the_conqueror_cannot_muster_in_what_it_took():
    t = mustering("shadow", ["isengard"], {"edoras": "isengard 1r"})
    assert t.offered("muster") == {"orthanc", "north-dunland", "south-dunland"}


def test_fallen_free_peoples_figures_do_not_come_back():
    assert mustering("free", ["rohan"], casualties="rohan 10r 5e").offered("muster") == set()


def test_units_over_the_limit_go_back_to_the_reinforcements():
    t = mustering("free", ["rohan"], {"edoras": "rohan 10r"}).choose("muster:edoras")
    t.choose("recruit:rohan-elite", "disband:rohan-regular")
    assert t.at("edoras") == "rohan 9r 1e"
    assert (t.reinforcements("rohan-regular"), t.casualties) == (1, "")


def test_example_a_card_recruits_in_a_besieged_stronghold_but_not_beside_an_enemy():
    armies = {"eastemnet": "gimli, isengard 1r", "helms-deep": "rohan 1r, legolas, isengard 2r"}
    t = play("riders-of-theoden", armies)
    assert t.offered("muster") == {"edoras", "helms-deep"}
    t.choose("muster:helms-deep", "recruit:rohan-regular")
    assert t.at("helms-deep") == "rohan 2r 1l, legolas, isengard 2r"


def test_a_card_cannot_take_a_garrison_past_five_units():
    t = play("guards-of-the-citadel", {"minas-tirith": "gondor 5r, sauron 1r"})
    t.choose("recruit:gondor-elite", "disband:gondor-regular")
    assert t.at("minas-tirith") == "gondor 4r 1e 1l, sauron 1r"


def test_a_card_that_names_a_stronghold_does_not_recruit_for_its_besiegers():
    armies = {"minas-tirith": "gondor 2r, sauron 1r"}
    t = play("guards-of-the-citadel", armies, captured=["minas-tirith"])
    assert t.at("minas-tirith") == "gondor 2r, sauron 1r"


def test_when_figures_run_short_the_player_shares_them_out():
    armies = {"nurn": "sauron 10r", "gorgoroth": "sauron 10r", "moria": "sauron 10r"}
    t = play("orcs-multiplying-again", armies | {"angmar": "sauron 4r"})
    t.choose("muster:mount-gundabad", "muster:mount-gundabad")
    assert (t.at("mount-gundabad"), t.at("dol-guldur")) == ("sauron 2r", "")
