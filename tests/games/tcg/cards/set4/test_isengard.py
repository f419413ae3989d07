"""The Two Towers: the Isengard culture."""

from tests.games.tcg.cards.set4.positions import BATTLEGROUND, after, at, duel, held, rows

URUK, BIG, TRACKER, BOW = "orthanc-warrior", "uruk-rear-guard", "uruk-chaser", "uruk-crossbowman"
FIELDS = {"path": ["4U335", "4U346"]}
"""Sites 2 and 4 are battlegrounds."""


@rows(
    "card needed",
    ("4U147", f"{BOW} {BOW}"),
    ("4R166", URUK),
    ("4R179", URUK),
    ("4R200", URUK),
    ("4R172", "unferth"),
    ("4R139", "4R33"),
    ("4R157", "unferth"),
    ("4R215", "unferth"),
    ("4U159", TRACKER),
)
def test_cards_with_a_requirement(card, needed):
    assert at(f"eomer {needed}", "shadow", hand=card).can_play(card)
    assert not at("eomer 4C10", "shadow", hand=card).can_play(card)


@rows("card base bonus damage", ("4U136", 10, 4, 1), ("4R179", 14, 6, 1), ("4R200", 17, 0, 2))
def test_uruks_of_the_battleground(card, base, bonus, damage):
    t = at(card, "shadow", site=BATTLEGROUND)
    assert (t.fierce(card), t.damage(card), at(card, "shadow").fierce(card)) == (
        True,
        damage,
        False,
    )
    assert [
        at(card, "shadow", controls=sites, **FIELDS).strength(card) for sites in ((1,), (1, 2))
    ] == [base, base + bonus]


@rows("sites wounds", ((1, 2), 1), ((1, 2, 3, 4), 0))
def test_uruk_assault_band_with_two_battlegrounds(sites, wounds):
    assert (
        at("legolas 4R179", "archery", controls=sites, **FIELDS).end_actions().wounds("4R179")
        == wounds
    )


def test_attack_on_helms_deep():
    t = at("4C137", "shadow", hand=URUK).use("4C137")
    assert (t.tokens("4C137"), t.in_play(URUK), t.can_use("4C137")) == (1, 1, False)
    t = at(f"4C137#3 {URUK}", "regroup").use("4C137")
    assert (held(t), t.tokens("4C137"), t.in_play(URUK)) == (1, 0, 0)
    assert not at(f"4C137#2 {URUK}", "regroup").can_use("4C137")


def test_band_of_uruk_bowmen():
    assert [at("4U138", "archery", controls=sites).archery for sites in ((), (1,))] == [
        (0, 1),
        (0, 2),
    ]


def test_banished():
    assert after("gimli", URUK, "eomer+4R139").wounds("eomer") == 1
    assert after("eomer+4R139", "4C10").wounds("eomer") == 1


def test_beyond_all_hope():
    t = at(f"{URUK} {BIG}", "maneuver", hand="4R140", dead="gimli guma").play("4R140")
    assert (t.burdens, t.wounds(URUK, BIG)) == (2, (1, 1))
    assert not at(BIG, "maneuver", hand="4R140").can_play("4R140")


@rows("victim burdens", ("gimli", 1), ("theoden", 2))
def test_beyond_dark_mountains(victim, burdens):
    t = after(victim, BIG, hand="4C141").play("4C141")
    assert (t.burdens, t.wounds(BIG)) == (burdens, 1)


@rows("card minion twilight", ("4U143", TRACKER, 10), ("4R164", "4R164", 10), ("4U159", TRACKER, 8))
@rows("answer assigned", ("accept", 0), ("decline", 1))
def test_a_companion_may_exert_to_escape_an_assignment(card, minion, twilight, answer, assigned):
    t = at(f"gimli{'+4U159' * (card == '4U159')} {minion}", "assignment", hand="4U143")
    (t.play if card == "4U143" else t.use)(card, answer)
    assert (len(t.events("assign")), t.wounds("gimli", minion), t.twilight) == (
        assigned,
        (1 - assigned, 1),
        twilight,
    )


def test_brought_back_alive_gives_a_hobbit_no_escape():
    assert (
        len(at(f"merry {TRACKER}", "assignment", hand="4U143").play("4U143").events("assign")) == 1
    )
    assert not at(f"merry {TRACKER}*", "assignment", hand="4U143").can_play("4U143")


def test_burning_of_westfold():
    t = at("4R144 4U57", "shadow", hand=URUK, controls=(1,)).use("4R144")
    assert (t.in_play(URUK), t.in_play("4U57")) == (1, 0)
    assert not at("4R144 4U57", "shadow", hand=URUK).can_use("4R144")


def test_cloud_of_arrows():
    t = at(f"legolas {BOW}", "archery", hand="4C145").play("4C145")
    assert (t.archery, t.wounds(BOW)) == ((0, 2), 1)


def test_covering_fire():
    for cards, able in (("4U147", False), ("", True)):
        t = at(f"legolas 4C78 eomer+5C88 4U27 {BIG} {cards}", "archery", hand="4R61")
        assert (t.can_play("4R61"), t.can_use("5C88")) == (able, able)
    assert not at("4U147", "assignment").until("regroup").in_play("4U147")


def test_down_to_the_last_child():
    assert [after("gimli", foe, "4U148").tokens("4U148") for foe in (URUK, "4C10")] == [1, 0]
    t = at("4U148#3", "shadow").use("4U148")
    assert (held(t), t.tokens("4U148"), t.can_use("4U148")) == (1, 1, False)


def test_driven_back():
    assert at(f"{BOW} {BOW}", "archery", hand="4R149", dead="gimli guma").play("4R149").archery == (
        0,
        4,
    )
    assert not at(BOW, "archery", hand="4R149").can_play("4R149")


@rows("card", "4R150", "4R169", "4C183")
def test_an_archer_aims_instead_of_joining_the_volley(card):
    t = at(f"gimli {card}", "archery").use(card)
    assert (t.wounds("gimli", card), t.archery) == ((1, 1), (0, 0))


def test_ranged_commander_makes_archers_cheaper():
    t = at("4R169", "shadow", hand=f"{BOW} {URUK}")
    assert (t.cost(BOW), t.cost(URUK)) == (2, 2)


def test_get_back():
    t = at(f"gimli {TRACKER}", "assignment", hand="4U152").play("4U152").end_actions()
    assert (t.phase, t.events("assign")) == ("assignment", [])
    assert t.fight("gimli", TRACKER).strength(TRACKER) == 11


@rows("card", "4C153")
def test_grima_weakens_bearers_of_shadow_conditions(card):
    t = at(f"{card} gimli+weary guma+weary sam+weary legolas", "shadow")
    assert t.strength("gimli", "guma", "sam", "legolas") == (5, 3, 3, 6)


def test_grima_wormtongue_sends_cards_back():
    t = at("4R154 gimli+hand-axe+1R15+weary", "maneuver").use("4R154")
    assert (t.hand(), t.borne("gimli"), t.wounds("4R154")) == (
        ["gimlis-helm", "hand-axe"],
        ["weary"],
        1,
    )
    assert not at("4R154 gimli+hand-axe+1R15", "maneuver").can_use("4R154")


@rows("who strength", ("gimli", 11), ("gimli+weary", 13))
def test_kill_them_now(who, strength):
    t = at(f"{who} {TRACKER}", "assignment", hand="4C156").fight("gimli", TRACKER)
    assert t.play("4C156").strength(TRACKER) == strength


def test_leechcraft():
    assert not at("eomer* guma+4R157").can_use("guma")
    assert not after("gimli", URUK, "eowyn-lady-of-rohan+4R157").can_use("4C270")


def test_lieutenant_of_orthanc():
    t = at(f"4R158 {URUK}", "maneuver").use("4R158").end_actions()
    assert (t.fierce(URUK), t.fierce("4R158"), t.wounds("4R158")) == (True, False, 1)


def test_mauhur():
    t = duel("aragorn+4U132", "mauhur", twilight=3).use("mauhur")
    assert (t.twilight, t.can_use("mauhur"), t.end_actions().wounds("mauhur")) == (1, False, 0)


def test_men_will_fall():
    assert duel("gimli", "unferth", hand="4U161").play("4U161").strength("gimli") == 4
    assert not duel("gimli", URUK, hand="4U161").can_play("4U161")


def test_new_power_rising():
    t = at("unferth", "regroup", hand="4R162 p2:sam hides", discard=URUK, spare=False).play("4R162")
    while t.asked[1] == "choose":
        t.choose(URUK)
    assert (t.hand("p2"), t.revealed()) == (["hides", URUK], ["hides", "sam"])


def test_no_dawn_for_men():
    t = at(f"gimli legolas eomer {URUK}", "maneuver", hand="4R163", controls=(1, 2))
    assert t.play("4R163", "gimli", "eomer").wounds("gimli", "legolas", "eomer", URUK) == (
        1,
        0,
        1,
        1,
    )


@rows("card answer bottom", ("4R166", "accept", ["sam"]), ("4R166", "decline", []))
def test_the_palantir_may_bury_a_top_card(card, answer, bottom):
    t = at(f"{card} {URUK}", "shadow", top="sam").use(card, "seat:p1", answer)
    assert (t.revealed(), t.bottom(), t.twilight) == (["sam"], bottom, 8)
    assert not at(card, "shadow").can_use(card)


@rows("camper able", ("4C180", False), ("", True))
def test_pillage_of_rohan(camper, able):
    t = (
        at(f"4C49 {URUK} {camper}", "shadow", hand="4R167 4C42", controls=(1,), site=5)
        .play("4R167")
        .until("regroup")
    )
    if camper:
        t.use(camper)
    t.move().until("assignment").fight("gimli", URUK)
    assert (t.can_play("4C42"), t.can_use("gimli")) == (able, able)


def test_race_across_the_mark():
    t = duel("gimli", URUK, "4R168", controls=(1,)).use("4R168")
    assert (len(t.events("cancel")), t.twilight) == (1, 8)
    assert not duel("gimli", URUK, "4R168").can_use("4R168")


def test_ranks_without_number():
    t = (
        at(f"guma 4U170 {URUK}", "assignment", site=4, discard="6C65")
        .fight("guma", URUK)
        .use("4U170")
    )
    assert (t.in_play("6C65"), t.twilight) == (1, 8)
    assert not duel("gimli", URUK, "4U170", discard="6C65").can_use("4U170")


def test_rohan_is_mine():
    assert duel("eomer+4R172", URUK, "guma weland").wounds("guma", "weland") == (1, 1)
    assert duel("gimli", URUK, "guma eomer+4R172").wounds("guma") == 0


@rows("others strength damage", (0, 9, 0), (1, 12, 0), (2, 12, 1))
def test_ugluk(others, strength, damage):
    t = at("ugluk" + f" {TRACKER}" * others, "shadow", site=4, hand=f"4C193 {URUK}")
    assert (t.strength("ugluk"), t.damage("ugluk"), t.cost("4C193"), t.cost(URUK)) == (
        strength,
        damage,
        3,
        4,
    )


def test_unferth():
    assert [
        duel("gimli", foe, other).wounds("gimli")
        for foe, other in (("unferth", ""), (URUK, "unferth"))
    ] == [1, 0]


@rows("card cost", ("4C180", 1), ("4R199", 3), ("4U201", 2))
def test_an_uruk_camps_on_a_held_site(card, cost):
    assert not at(card, "regroup").can_use(card)
    t = at(card, "regroup", controls=(1,)).use(card).move()
    before = t.twilight
    assert (t.use(card).in_play(card), before - t.twilight) == (1, cost)


@rows(
    "card first second damage",
    ("4C181", 9, 11, 0),
    ("4C187", 5, 8, 1),
    ("4C189", 7, 10, 1),
    ("4C193", 8, 10, 0),
)
def test_a_tracker_is_stronger_in_a_fierce_skirmish(card, first, second, damage):
    t = duel("merry", card, "gimli")
    assert t.strength(card) == first
    t.end_actions().fight("gimli", card)
    assert (t.strength(card), t.damage(card)) == (second, damage)


def test_uruk_crossbow_troop():
    assert at("4R211", "shadow", hand="4U182").play("4U182").use("4U182").tokens("4R211") == 1


@rows("card strength", ("4U194", 9), ("4C195", 6))
def test_a_tracker_is_stronger_against_a_search_card(card, strength):
    t = duel("gimli+4U159", card)
    assert (t.strength(card), t.damage(card), duel("gimli", card).strength(card)) == (
        strength + 2,
        1,
        strength,
    )


def test_uruk_spear():
    t = at(f"eomer+4C287 {URUK}+4C196", "maneuver").use("4C196")
    assert (t.discards(), t.wounds(URUK), t.can_use("4C196")) == (["riders-mount"], 1, False)


def test_uruk_stormer():
    assert held(after("merry", URUK, "4C198").use("4C198")) == 1
    assert not after("merry", "4C10", "4C198").can_use("4C198")


def test_uruk_hai_band():
    assert at("4U202", "shadow", controls=(1, 2)).strength("4U202") == 14


@rows("card cost", ("4R203", 4), ("4C204", 1), ("4U205", 3))
def test_an_uruk_is_cheaper_for_each_site(card, cost):
    assert at("", "shadow", hand=card, controls=(1, 2)).cost(card) == cost


def test_uruk_hai_patrol():
    assert [at("4C206", "shadow", controls=sites).damage("4C206") for sites in ((), (1,))] == [1, 2]


@rows("who strength", ("gimli+hand-axe+4U159", 13), ("frodo", 11))
def test_vengeance(who, strength):
    assert duel(who, TRACKER, hand="4U208").play("4U208").strength(TRACKER) == strength


def test_volley_fire():
    t = at(f"aragorn {BOW} {BOW} {URUK}", "archery", hand="4R209").play("4R209")
    assert (t.wounds("aragorn"), t.in_play(BOW)) == (3, 0)
    assert not at(f"aragorn {BOW}", "archery", hand="4R209").can_play("4R209")


@rows("sites damage", ((), 1), ((1,), 2))
def test_we_are_the_fighting_uruk_hai(sites, damage):
    t = duel("gimli", URUK, hand="4C210", controls=sites).play("4C210")
    assert (t.strength(URUK), t.damage(URUK)) == (9, damage)


def test_weapons_of_isengard():
    assert at("4R211", "shadow", hand=f"{BOW}").use("4R211").tokens("4R211") == 1
    t = at(f"4R211#2 {URUK}", "archery").use("4R211")
    assert (t.archery, t.in_play("4R211")) == ((0, 2), 0)
    assert not at(f"4R211#1 {URUK}", "archery").can_use("4R211")


def test_weary():
    assert [duel("gimli+weary", foe).wounds("gimli") for foe in (TRACKER, URUK)] == [1, 0]
    assert at("gimli+weary guma", "shadow", hand="weary").takers("weary") == {"frodo", "guma"}


def test_what_did_you_discover():
    t = at("4R213", "regroup", hand="hides", discard=TRACKER).move().use("4R213", "hides", "4C17")
    assert TRACKER in t.hand("p2")
    assert not at("4R213", hand="hides", discard=TRACKER).move().can_use("4R213")


def test_where_has_grima_stowed_it():
    t = at("4C153 gimli+hand-axe sam+1C299", "maneuver", hand="4R214").play("4R214")
    assert t.discards() == ["hand-axe"]
    assert not at("unferth gimli+hand-axe", "maneuver", hand="4R214").can_play("4R214")


def test_wounded():
    assert at("eomer unferth", "shadow", hand="4R215").play("4R215").wounds("eomer", "unferth") == (
        1,
        1,
    )
    assert at("eomer*+4R215 guma").use("guma").wounds("eomer") == 1


def test_come_down():
    t = at(f"gimli 4C104 4R146 {BOW} {BOW}", "archery").use("4R146").end_actions()
    assert t.wounds("4C104", "gimli", "frodo") == (2, 0, 0)
    assert not at(f"guma 4R146 {BOW}", "archery").can_use("4R146")


def test_haunting_her_steps():
    t = duel("4C49", URUK, "4C153", hand="4U155").use("gimli").play("4U155")
    assert (t.strength("gimli"), t.wounds("gimli", "4C153")) == (6, (1, 1))
    t = after("gimli", "4C10", "4C270 4C153", hand="4U155").use("4C270").play("4U155")
    assert t.until("regroup").wounds("gimli", "4C270") == (1, 1)
    assert not duel("smeagol", URUK, "4C153", hand="4U155").use("smeagol").can_play("4U155")


def test_rest_while_you_can():
    t = after("merry+4R171", BIG, top="sam p1:hides").choose("hides")
    assert (t.discards(), len(t.revealed())) == (["hides", "sam"], 10)
    assert not at(URUK, "shadow", hand="4R171").can_play("4R171")


def test_saruman_black_traitor():
    assert not at("4U57", "shadow", hand="4R173").play("4R173").use("4R173").in_play("4U57")
    t = at("4R173", "shadow", discard="4R174").use("4R173")
    assert (t.borne("4R173"), t.wounds("4R173")) == (["sarumans-staff"], 1)
    t = at("legolas 4R173", "archery").until("regroup")
    assert (t.wounds("4R173"), t.events("assign")) == (0, [])


def test_sarumans_staff_lets_him_fight():
    t = at("legolas 4R173+4R174", "maneuver").use("4R174").until("assignment")
    assert (t.wounds("4R173"), t.fierce("4R173"), t.damage("4R173")) == (1, True, 1)
    assert t.fight("legolas", "4R173").phase == "skirmish"


def test_ugluks_sword():
    t = at("ugluk+4R177", "shadow", hand=BIG, twilight=3).use("4R177", "4C17")
    assert (t.in_play(BIG), t.twilight, t.wounds("ugluk")) == (1, 0, 1)
    assert not at("ugluk+4R177", "shadow").can_use("4R177")
    assert not at(f"{URUK}+4R177", "shadow", hand=BIG).can_use("4R177")


@rows("card exerted burdens wounds", ("4R186", 1, 1, 0), ("4U188", 2, 0, 3), ("4C190", 1, 0, 1))
def test_trackers_who_hunt_hobbits(card, exerted, burdens, wounds):
    assert duel("merry", card, hand="4C322").play("4C322").in_play("merry")
    t = after("merry", BIG, f"aragorn {card}").use(card, *["aragorn"] * (card == "4U188"))
    assert (t.wounds(card), t.burdens, t.wounds("aragorn")) == (exerted, burdens, wounds)
    assert not after("sam", BIG, card).can_use(card)
