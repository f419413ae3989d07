"""Mines of Moria: Sites cards."""

from tests.support.tcg import table


def test_hobbiton_party_field_finds_bilbo():
    t = table(site="2U115", deck="2U96").use("2U115", "2U96")
    assert (t.in_play("bilbo"), t.wounds("frodo")) == (1, 1)
    assert not table("frodo***", site="2U115", deck="2U96").can_use("2U115")


def test_town_center_draws_for_a_shire_ally():
    assert table(site="2C117", hand="bounder").use("2C117").drawn() == 1
    assert not table(site="2C117", hand="sam thrarin").can_use("2C117")


def test_great_chasm_cheapens_the_first_archer():
    t = table("", "shadow", site="2U118", hand="2C60 2C60 moria-scout", twilight=4).play(
        "moria-scout"
    )
    assert (t.play("2C60").twilight, t.cost("2C60")) == (2, 2)


def test_hollin_is_home_to_uruks():
    assert table("uruk-savage orc-soldier", "shadow", site="2C119").roaming(
        "uruk-savage", "orc-soldier"
    ) == (False, True)


def test_valley_of_the_silverlode_heals_hobbits():
    t = table("frodo** sam* gimli*", to="2U120").move().use("2U120", "frodo", "sam")
    assert t.wounds("frodo", "sam", "gimli") == (1, 0, 1)
