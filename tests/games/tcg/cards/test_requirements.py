"""Cards of all sets with one requirement each met and not met, where their own tests leave it."""

import pytest

from tests.support.tcg import card, skirmish, slug, table

FOE, ORC, GOLLUM, RANGER = "4C191", "orc-soldier", "5C24", "4C130"
SOUTHRON, EASTERLING, TRACKER, MAN = "southron-runner", "4C224", "4C193", "unferth"
COMPANY = "sam gimli legolas gandalf aragorn faramir eowyn smeagol"
MINIONS = f"{FOE} {MAN} {SOUTHRON} {EASTERLING} {ORC} 1U235 {TRACKER}"
EVERYONE = f"frodo {COMPANY}"
MEN = "aragorn faramir eowyn"


def at(cards, phase="fellowship", **position):
    return table(cards, phase, **{"twilight": 10, "block": "towers", **position})


def duel(character, minions, others="", **position):
    return skirmish(character, minions, others, **{"twilight": 10, "block": "towers", **position})


BEARERS = {
    "1R279 2R94 4R303 5R116 6R109": "frodo",
    "2U76 5U114": "sam",
    "4R41": "gimli",
    "4U63 4R75 4R171": EVERYONE,
    "4U159": COMPANY,
    "4R91 6R31": "gandalf",
    "4R111 4R118 4R119": "faramir",
    "4C112": "aragorn faramir",
    "4R139 4R157": MEN,
    "4U268 4R272 4R274 4R284 4C291 5C91": "eowyn",
    "5U12 6C21": "legolas",
    "5U23 5C27": "smeagol",
    "6R55": "aragorn",
    "4R177": f"{FOE} {TRACKER}",
    "6C59": f"{FOE} {TRACKER} {MAN}",
    "4R247": f"{SOUTHRON} {EASTERLING}",
    "4C255 5R78": SOUTHRON,
    "6U79": EASTERLING,
    "6R85": "1U235",
    "6C98": ORC,
}


@pytest.mark.parametrize(
    ("code", "bearers"), [(code, who) for codes, who in BEARERS.items() for code in codes.split()]
)
def test_who_may_bear_it(code, bearers):
    shadow = card(code).side == "shadow"
    others = MINIONS if shadow else "orophin rumil"
    t = at(f"{COMPANY} {others}", "shadow" if shadow else "fellowship", hand=code)
    titles = {t.thing(name)["card"] for name in bearers.split()}
    assert t.takers(code) == {slug(card(one).title) for one in titles}


def test_only_an_unbound_hobbit_bears_escape():
    assert at("sam pippin gimli", hand="4R300").takers("4R300") == {"pippin"}


@pytest.mark.parametrize(
    ("code", "cards", "phase", "spotted"),
    [
        ("1R71", "", "fellowship", "gandalf gimli legolas"),
        ("2U76", "sam", "shadow", "1U235"),
        ("3U53", "", "shadow", "uruk-savage 2C60"),
        ("3U88", "", "shadow", f"{ORC} 1U235"),
        ("4U101", "4C10", "maneuver", f"4C104 {FOE}"),
        ("4R106", "", "fellowship", "gimli legolas aragorn"),
        ("4R162", FOE, "regroup", MAN),
        ("6U110", FOE, "regroup", "sam smeagol"),
    ],
)
def test_a_card_needs_all_that_it_spots(code, cards, phase, spotted):
    def able(present):
        dead = "gandalf" * (code == "4R106")
        t = at(f"{cards} {' '.join(present)}", phase, hand=code, dead=dead, discard=FOE, burdens=1)
        return t.can_play(code)

    wanted = spotted.split()
    assert able(wanted)
    assert not any(able([one for one in wanted if one != absent]) for absent in wanted)


@pytest.mark.parametrize("code", ["4U96", "4C97"])
def test_a_spell_of_protection_needs_gandalf(code):
    duels = [duel("pippin", FOE, others, hand=code) for others in ("gandalf", "")]
    assert [t.can_play(code) for t in duels] == [True, False]


def test_despair_needs_an_orc_of_sauron():
    t = table(
        "uruk-savage", "maneuver", hand="1R243", twilight=2, burdens=9, dead="sam merry gimli"
    )
    assert not t.can_play("1R243")


@pytest.mark.parametrize(
    ("code", "minion", "spotted"),
    [("4R125", FOE, RANGER), ("4R133", SOUTHRON, RANGER), ("6R46", FOE, GOLLUM)],
)
def test_a_skirmish_ability_needs_what_it_spots(code, minion, spotted):
    duels = [duel("gimli", minion, f"{code} {one}", hand="hides " * 3) for one in (spotted, "")]
    assert [t.can_use(code) for t in duels] == [True, False]


def test_morannon_needs_two_orcs():
    tables = [at(f"5R102 {f'{ORC} ' * n}", "shadow", hand="hides " * 4) for n in (2, 1)]
    assert [t.can_use("5R102") for t in tables] == [True, False]


def test_the_pass_of_caradhras_needs_a_minion_of_isengard():
    tables = [table(one, "shadow", site="1U348", deck="1U135", twilight=5) for one in (FOE, ORC)]
    assert [t.can_use("1U348") for t in tables] == [True, False]


@pytest.mark.parametrize("code", ["6C10", "6C12", "6C97"])
def test_no_tokens_come_with_no_one_to_spot(code):
    t = at("", hand=code).play(code)
    assert (t.idle, t.tokens(code)) == (True, 0)


def test_the_pale_blade_exerts_its_bearer():
    t = skirmish("aragorn", "1R237+1R221", "1C21").end_actions().use("1R221")
    assert t.wounds("1R237") == 1


@pytest.mark.parametrize(
    ("code", "minion"), [("1U225", "1U232+1U225"), ("1R230", "1R230"), ("2R74", "2C51+2R74")]
)
def test_a_minion_exerts_to_break_gear(code, minion):
    gear = "1U112" if code == "1R230" else "armor"
    t = skirmish(f"aragorn+{gear}", minion, site=5).use(code)
    assert t.wounds(minion.partition("+")[0]) == 1


@pytest.mark.parametrize(
    ("code", "cards", "phase", "exerted"),
    [
        ("3U60", "boromir+1R95 3U60", "regroup", "3U60"),
        ("4C85", "4C85 6U63^6C71", "regroup", "4C85"),
        ("4C258", f"{'dwarf-guard ' * 4} 4C258", "assignment", "4C258"),
        ("5R56", f"5R56 {FOE}", "shadow", "5R56"),
        ("6U58", f"6U58 {FOE}", "shadow", FOE),
    ],
)
def test_an_ability_exerts(code, cards, phase, exerted):
    assert at(cards, phase, discard="4C142").use(code).wounds(exerted) == 1


def test_turn_of_the_tide_exerts_gandalf():
    t = at(f"gandalf {FOE} hides", "maneuver", hand="5U20").play("5U20")
    assert t.wounds("gandalf") == 1


def test_the_gaffers_pipe_burns_pipeweed():
    assert table("merry+1U292 old-toby", twilight=3).use("1U292").discards() == ["old-toby"]


def test_the_palantir_of_orthanc_costs_twilight():
    assert table("3R67 3C62", "shadow", twilight=3).use("3R67").twilight == 2


@pytest.mark.parametrize(("code", "minion"), [("4R211", "4U182"), ("5U60", FOE)])
def test_a_machine_is_wound_up_by_playing_a_minion(code, minion):
    assert at(code, "shadow", hand=minion).use(code).in_play(minion) == 1


def test_aragorn_spends_a_token_of_rohan():
    assert at(f"6R50+4C283 6C97#1 {FOE}", "regroup").use("6R50").tokens("6C97") == 0


@pytest.mark.parametrize("saruman", ["3R68", "4R173", "5R56"])
def test_arrows_do_not_wound_saruman(saruman):
    t = at(f"legolas {saruman} {FOE}", "archery").until("assignment")
    assert t.wounds(saruman, FOE) == (0, 1)


def test_the_wounded_do_not_heal():
    tables = [at(f"aragorn*{borne}", hand="1U94").play("1U94") for borne in ("", "+4R215")]
    assert [t.use("1U94").wounds("aragorn") for t in tables] == [0, 1]
