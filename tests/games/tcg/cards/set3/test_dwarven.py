"""Realms of the Elf-lords: Dwarven cards."""

from tests.support.tcg import table


def test_book_of_mazarbul_draws_from_site_four_on():
    assert table("gimli legolas", hand="3R1").takers("3R1") == {"gimli"}
    assert table("gimli+3R1 farin thrarin", "regroup", site=4).next_turn().use("3R1")
    assert not table("gimli+3R1", "regroup", site=2).next_turn().can_use("3R1")
    t = table("gimli+3R1 farin thrarin", "regroup", site=4).next_turn()
    before = t.drawn()
    assert t.use("3R1").drawn() == before + 2


def test_mines_of_khazad_dum_heal_for_a_tale():
    assert table("gimli* 3R3", hand="2C9").play("2C9").use("3R3").wounds("gimli") == 0
    assert not table("gimli* 3R3", hand="1C20").play("1C20").can_use("3R3")


def test_a_royal_welcome_tires_an_ally_for_a_companion():
    assert table("gimli* thrarin 3U4", "regroup").use("3U4").wounds("gimli", "thrarin") == (0, 1)
    assert not table("gimli* farin 3U4", "regroup").can_use("3U4")


def test_song_of_durin_taxes_weapons_or_clears_conditions():
    assert table("gimli", hand="3U5").play("3U5").wounds("gimli") == 1
    assert not table("gimli**", hand="3U5").can_play("3U5")
    assert table("3U5 goblin-runner", "shadow", hand="1C180", twilight=5).cost("1C180") == 2


def test_storm_of_argument_shuffles_back_as_many_as_the_card_costs():
    t = table("", hand="3C6 uruk-savage", discard="delving gimli farin defiance", spare=False)
    assert t.play("3C6", "gimli", "farin").discards() == [
        "defiance",
        "delving",
        "storm-of-argument",
    ]


def test_gimlis_pipe_counts_twice_when_he_exerts():
    t = table("gimli+3U2 sam+1U292 old-toby", twilight=5).use("3U2").use("1U292")
    assert (t.twilight, t.wounds("gimli")) == (2, 1)
    assert not table("gimli**+3U2").can_use("3U2")
    assert table("gimli farin", hand="3U2").takers("3U2") == {"gimli"}


def test_song_of_durin_clears_two_moria_conditions():
    t = table("3U5 1C196 1U188 1C157").use("3U5", "1C196", "1U188")
    assert (t.discards(), t.discards("p2")) == (
        ["song-of-durin"],
        ["the-long-dark", "they-are-coming"],
    )
