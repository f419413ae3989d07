"""Realms of the Elf-lords: Sites cards."""

from tests.support.tcg import table


def test_caras_galadhon_allows_one_minion_in_a_skirmish():
    t = (
        table("gimli 2C60 goblin-runner", "assignment", site="3U115")
        .until("defend")
        .assign("2C60", "gimli")
    )
    assert t.choose("done").keys == {"done", f"assign:{t.id('goblin-runner')}.{t.id('frodo')}"}


def test_gates_of_argonath_bar_maneuver_events():
    t = table("aragorn orc-soldier", "maneuver", site="3C117", hand="1R118 hate")
    assert (t.can_play("1R118"), t.can_play("hate")) == (False, False)


def test_the_great_river_bars_decks_and_discard_piles():
    assert not table("1R195 2C60", "shadow", site="3C118", discard="1R190", twilight=3).can_use(
        "1R195"
    )
    assert not table(site="3C118", hand="1R87", deck="gandalf").play("1R87").in_play("gandalf")
    assert table("1R183^2C60", "shadow", site="3C118", twilight=2).can_use("1R183")


def test_wastes_of_emyn_muil_let_an_orc_harry_four():
    t = table("gimli sam merry 3C62", "maneuver", site="3U120").use("3U120", by="p2")
    assert (t.asked[0], t.choose("sam").wounds("sam", "3C62")) == ("p1", (1, 1))
    assert not table("gimli sam 3C62", "maneuver", site="3U120").can_use("3U120")
