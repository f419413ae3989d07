"""The Two Towers: the Dunland culture."""

from tests.games.tcg.cards.set4.positions import after, at, duel, held, rows

MAN = "dunlending-brigand"


@rows("others controls able", (f"{MAN} {MAN}", (), True), ("", (1,), True), (MAN, (), False))
def test_anger_needs_three_dunlendings_or_a_site(others, controls, able):
    t = duel("gimli", "4C17", others, hand="anger", controls=controls)
    assert t.can_play("anger") == able
    assert not able or t.play("anger", *["4C17"] * bool(others)).fierce("4C17")


@rows("controls strength", ((), 10), ((1,), 12))
def test_burn_every_village(controls, strength):
    assert duel("gimli", MAN, hand="4C5", controls=controls).play("4C5").strength(MAN) == strength


def test_constantly_threatening_after_a_second_move():
    assert not at("4R6", "shadow", discard=MAN).can_use("4R6")
    assert not at("4R6", "shadow", discard=MAN, moves=2, twilight=3).can_use("4R6")
    t = at("4R6", "shadow", discard=MAN, moves=2).use("4R6")
    assert (t.in_play(MAN), t.twilight) == (1, 6)


@rows("card", "4U9", "4R23", "4U38")
def test_a_winner_calls_a_fierce_dunlending(card):
    t = after("aragorn", card, hand="4C4", spare=False).use(card)
    assert (t.twilight, t.fierce("4C4"), t.damage("4C4"), t.phase) == (7, True, 1, "assignment")
    assert not after("aragorn", card, hand="4C4", twilight=1).can_use(card)


@rows("card twilight", ("4U11", 9), ("4U24", 8))
def test_a_winner_waits_on_a_held_site_and_comes_back_cheaper(card, twilight):
    assert not after("aragorn", card).can_use(card)
    t = after("aragorn", card, controls=(1,), site=6).use(card)
    assert not t.in_play(card)
    before = t.move().twilight
    assert (t.use(card).in_play(card), before - t.twilight) == (1, 10 - twilight)


@rows("card", "4C14", "4C25")
def test_a_winner_takes_a_site_with_a_fellow(card):
    t = duel("gimli", card, MAN).end_actions()
    assert held(t.use(card)) == 1
    assert not after("gimli", card).can_use(card)


@rows("card", "4C15", "4C18")
def test_a_dunlending_picks_an_ally_to_fight(card):
    t = at(f"guma {card}", "assignment").use(card)
    assert not t.can_use(card)
    t.until("regroup")
    assert t.events("outcome")[0]["card"] == "4C277"
    assert not at(card, "assignment").can_use(card)


def test_dunlending_ravager_against_rohan():
    assert (duel("eomer", "4C15").strength("4C15"), duel("gimli", "4C15").strength("4C15")) == (
        7,
        5,
    )


def test_hides_draw_a_card():
    assert at("", "shadow", hand="hides").play("hides").use("hides").drawn("p2") == 1


@rows("way twilight left", ("do:1", 8, 1), ("do:2", 10, 0))
def test_hides_prevent_a_wound(way, twilight, left):
    t = after("aragorn+4U132", MAN, "hides").use("hides", way)
    assert (t.in_play(MAN), t.twilight, t.in_play("hides")) == (1, twilight, left)
    assert not after("aragorn", "desert-warrior", "hides", twilight=2).can_use("hides")


def test_hill_chief_draws_three_with_a_site():
    t = at("4R20", "shadow", controls=(1,)).use("4R20")
    assert (t.drawn("p2"), t.wounds("4R20")) == (3, 1)
    assert not at("4R20", "shadow").can_use("4R20")


def test_hillman_band_takes_a_site_on_a_move():
    assert held(at(f"4C21 {MAN}", "regroup").move().use("4C21")) == 1
    assert not at("4C21", "regroup").move().can_use("4C21")


@rows(
    "sites phase fierce damage",
    (1, "archery", False, 0),
    (2, "assignment", False, 0),
    (3, "assignment", True, 0),
    (4, "assignment", True, 1),
)
def test_hillman_horde_grows_with_sites(sites, phase, fierce, damage):
    t = at(f"4R22 {MAN}", "maneuver", controls=tuple(range(1, sites + 1))).end_actions()
    assert (t.phase, t.fierce(MAN), t.damage(MAN)) == (phase, fierce, damage)


def test_living_off_rock_after_a_win_over_rohan():
    t = after("eomer", MAN, "4U27").use("4U27")
    assert (t.strength(MAN), t.fierce(MAN)) == (10, True)
    assert not after("gimli", MAN, "4U27").can_use("4U27")


def test_no_defense():
    t = at("4U28", "shadow", twilight=5).use("4U28")
    assert (t.tokens("4U28"), t.twilight, t.can_use("4U28")) == (1, 2, False)
    t = duel("gimli+dwarven-axe", MAN, "4U28#1").use("4U28")
    assert (t.strength("gimli"), t.tokens("4U28"), t.can_use("4U28")) == (6, 0, False)


def test_no_refuge_while_a_dunlending_is_on_a_site():
    def pool(cards):
        return after("aragorn", "4U11", cards, controls=(1,)).use("4U11").move().twilight

    assert pool("4R29") - pool("") == 5
    assert at("4R29", "regroup").move().twilight == at("", "regroup").move().twilight


def test_no_retreat_forces_a_move():
    assert not at("", "shadow", hand="4R30").can_play("4R30")

    def ready(cards):
        return at(cards, "shadow", hand="4R30", controls=(1,)).play("4R30").until("regroup")

    assert not ready(MAN).can_use("4R30")
    t = ready(f"{MAN} {MAN}").use("4R30").end_actions().until("shadow")
    assert (t.site, t.in_play("4R30")) == (8, 0)


def test_over_the_isen_assigns_to_an_unbound_companion():
    t = at(f"gimli sam 4U31 {MAN}", "assignment", controls=(1,)).use("4U31")
    assert (t.twilight, t.until("regroup").wounds("gimli")) == (8, 1)
    assert not at(f"gimli 4U31 {MAN}", "assignment").can_use("4U31")


def test_ravage_the_defeated():
    t = after("gimli+hand-axe+dwarven-armor", MAN, "legolas+4C64", hand="4R32").play("4R32")
    assert t.discards() == ["dwarven-armor", "hand-axe"]
    assert not after("gimli", "desert-warrior", hand="4R32", twilight=2).can_play("4R32")


def test_saruman_rabble_rouser():
    t = at(f"4R33 {MAN} {MAN}", "regroup").move()
    assert t.wounds("frodo") == 2
    assert at("4R33", "assignment").end_actions().phase == "regroup"
    t = duel("gimli", MAN, "4R33").use("4R33")
    assert (t.strength(MAN), t.wounds("4R33")) == (10, 1)


@rows("tokens lost", (1, 1), (4, 3))
def test_secret_folk(tokens, lost):
    assert after("gimli", MAN, "4U34").use("4U34").tokens("4U34") == 1
    t = at(f"gimli+hand-axe+dwarven-armor+1R15+2U3 {MAN} 4U34#{tokens}", "maneuver")
    t.use("4U34", *["hand-axe", "1R15", "2U3"][:lost])
    assert (len(t.discards()), t.in_play("4U34")) == (lost, 0)


def test_wake_of_destruction():
    t = at(f"{MAN} 4C17", "maneuver", hand="4R35", controls=(1, 2)).play("4R35")
    assert (t.fierce(MAN), t.fierce("4C17")) == (True, True)
    assert not at(MAN, "maneuver", hand="4R35", controls=(1,)).can_play("4R35")


def test_war_club_breaks_two_possessions():
    assert len(after("gimli+hand-axe+1R15", f"{MAN}+4U36").use("4U36").discards()) == 2
    assert at(f"{MAN} 4C165", "shadow", hand="4U36").takers("4U36") == {MAN}


def test_war_cry_of_dunland():
    t = after("gimli", MAN, hand="4C37").play("4C37")
    assert (t.strength(MAN), t.fierce(MAN)) == (12, True)


def test_wild_man_raid():
    t = at(f"gimli+hand-axe 4U57 {MAN} {MAN} {MAN}", "maneuver", hand="4R39").play("4R39")
    assert t.offered == {"hand-axe", "stout-and-strong"}
    assert t.choose("4U57").discards() == ["stout-and-strong"]
    assert not at(f"4U57 {MAN} {MAN}", "maneuver", hand="4R39").can_play("4R39")


def test_wulf_takes_a_site_when_another_wins():
    t = after("gimli", MAN, "wulf").use("wulf")
    assert (held(t), t.wounds("wulf")) == (1, 1)
    assert not after("gimli", "wulf").can_use("wulf")
