"""The six set-ups: seats, decks, first hands, draws, Ring tokens and scoring."""

from collections import Counter

import pytest

import ringtable
from tests.games.cardgame.printed import BATTLEGROUNDS, CARDS, KEYWORDS, PATHS
from tests.support.cardgame import Table, activate, fight, owner, table, use

TRILOGY = ["frodo", "witch-king", "aragorn", "saruman"]
TRILOGIES = [("trilogy", 4), ("trilogy", 3), ("trilogy", 2)]
DUELS = [("duel", 2), ("duel", 3)]
FELLOWSHIP = ("fellowship", 2)
ORDERS = {
    **dict.fromkeys(TRILOGIES, TRILOGY),
    ("duel", 2): ["gandalf", "witch-king"],
    ("duel", 3): ["gandalf", "witch-king", "gandalf", "saruman"],
    FELLOWSHIP: ["balrog", "gandalf"],
}


def new(scenario, players):
    return Table(ringtable.new_match("cardgame", seed=3, scenario=scenario, players=players))


def cards_of(t, player):
    return Counter(
        card.rstrip("-2345") for pile in t.player(player)["piles"].values() for card in pile
    )


def printed(*decks):
    return {name: card.copies for name, card in CARDS.items() if owner(name) in decks}


@pytest.mark.parametrize(
    ("set_up", "seats"),
    [
        (("trilogy", 4), TRILOGY),
        (("trilogy", 3), ["frodo", "shadow", "aragorn", "shadow"]),
        (("trilogy", 2), ["free", "shadow", "free", "shadow"]),
        (("duel", 2), ["free", "shadow"]),
        (("duel", 3), ["free", "witch-king", "free", "saruman"]),
        (FELLOWSHIP, ["shadow", "free"]),
    ],
)
def test_the_players_act_in_order_each_from_its_seat(set_up, seats):
    t, asked = table(*set_up, hands="sting gimli cave-troll the-hunter lembas"), []
    assert set(t.match.seats) == set(seats)
    for _ in seats:
        asked.append((t.asked[0], t.match.decision.seat))
        t.choose(min(t.keys))
    assert asked == list(zip(ORDERS[set_up], seats, strict=True))


@pytest.mark.parametrize("set_up", ORDERS)
def test_the_starting_token_follows_the_turn_order(set_up):
    order = ORDERS[set_up] * 3
    for turn in range(1, 5):
        t = table(*set_up, phase="draw", round=turn)
        assert t.events("round") == [{"round": turn + 1, "player": order[turn]}]


@pytest.mark.parametrize("set_up", TRILOGIES)
def test_the_trilogy_has_four_separate_decks(set_up):
    t = new(*set_up)
    assert {player: cards_of(t, player) for player in TRILOGY} == {p: printed(p) for p in TRILOGY}


def test_one_person_does_not_pay_for_one_decks_card_from_the_other():
    t = table(players=2, hands="gimli lembas arwen", reserve="elrond sam-gamgee")
    assert t.offered("play") == {"gimli"}
    assert t.choose("play:gimli").keys == {"forsake:sam-gamgee", "forsake-top"}


def test_a_duel_joins_the_decks_of_a_side_that_one_player_has():
    t = table("duel", 2)
    assert cards_of(t, "gandalf") == printed("frodo", "aragorn")
    assert cards_of(t, "witch-king") == printed("witch-king", "saruman")
    t = table("duel", 3)
    assert cards_of(t, "gandalf") == printed("frodo", "aragorn")
    assert [cards_of(t, p) for p in ("witch-king", "saruman")] == [
        printed("witch-king"),
        printed("saruman"),
    ]


def test_the_fellowship_has_two_decks_of_thirty_chosen_cards():
    shadow = [
        *("balrog-of-moria", "barrow-wights", "caradhras-the-cruel", "cave-troll", "hill-troll"),
        *("flocks-of-crebain", *["goblins-of-the-misty-mountains"] * 2, *["mordor-orcs"] * 3),
        *("black-breath", "black-riders-mount", "grishnakh", "morgul-blade", "nazguls-mantle"),
        *("the-ringwraiths-are-abroad", *KEYWORDS["nazgul"]),
        *("palantir-of-orthanc", "saruman", "sarumans-staff", "ugluk"),
    ]
    free = [
        *("blade-of-westernesse", "boromir", "strider", "gimli", "dwarven-axe"),
        *(name for name, c in CARDS.items() if c.faction == "elf" for _ in range(c.copies)),
        *("bilbo-baggins", "fatty-bolger", "frodo-baggins", "merry-brandybuck", "mithril-coat"),
        *("pippin-took", "sam-gamgee", "sting"),
        *("gandalf-the-grey", "narya-ring-of-fire", "gandalfs-staff", "glamdring"),
    ]
    t = new(*FELLOWSHIP)
    assert (len(shadow), len(free)) == (30, 30)
    assert (cards_of(t, "balrog"), cards_of(t, "gandalf")) == (Counter(shadow), Counter(free))


@pytest.mark.parametrize(
    ("set_up", "drawn", "cycling"),
    [
        *[(set_up, dict.fromkeys(TRILOGY, 7), TRILOGY) for set_up in TRILOGIES],
        (("duel", 2), {"gandalf": 4, "witch-king": 6}, []),
        (("duel", 3), {"gandalf": 6, "witch-king": 7, "saruman": 7}, ["witch-king", "saruman"]),
        (FELLOWSHIP, {"balrog": 7, "gandalf": 7}, ["balrog", "gandalf"]),
    ],
)
def test_the_first_hands_are_drawn_and_some_players_cycle_two(set_up, drawn, cycling):
    t, cycled = new(*set_up), Counter()
    while t.asked[1] == "opening":
        cycled[t.asked[0]] += 1
        t.choose(min(t.keys))
    assert (t.drawn_before_next_round(), cycled) == (drawn, dict.fromkeys(cycling, 2))
    assert t.events("round") == [{"round": 1, "player": ORDERS[set_up][0]}]


@pytest.mark.parametrize(
    ("set_up", "drawn"),
    [
        *[(set_up, dict(zip(TRILOGY, (3, 4, 3, 4), strict=True))) for set_up in TRILOGIES],
        (("duel", 2), {"gandalf": 4, "witch-king": 6}),
        (("duel", 3), {"gandalf": 6, "witch-king": 4, "saruman": 4}),
        (FELLOWSHIP, {"gandalf": 3, "balrog": 4}),
    ],
)
def test_the_draw_step(set_up, drawn):
    assert table(*set_up, phase="draw").drawn_before_next_round() == drawn


@pytest.mark.parametrize(
    ("set_up", "player"),
    [
        *[(set_up, player) for set_up in TRILOGIES for player in TRILOGY],
        (("duel", 3), "witch-king"),
        (("duel", 3), "saruman"),
    ],
)
def test_a_trilogy_ring_draws_two_once_a_game(set_up, player):
    t = table(*set_up, to_act=player).choose("ring")
    assert t.counts("hand") == {player: 2}
    assert "ring" not in t.pass_to(player).keys
    view = t.end_actions().view
    assert (view["turn"], [p for p, own in view["players"].items() if not own["ring"]]) == (
        2,
        [player],
    )


@pytest.mark.parametrize(("players", "player"), [(2, "gandalf"), (2, "witch-king"), (3, "gandalf")])
def test_a_duel_ring_draws_three_eliminates_one_and_cycles_one_once_a_round(players, player):
    held, *drawn = (
        ["sting", "gimli", "arwen", "eomer"]
        if player == "gandalf"
        else ["gollum", "ugluk", "shelob", "olog-hai"]
    )
    t = table("duel", players, to_act=player, hands=held, chance={player: drawn}).choose("ring")
    assert t.offered("eliminate") == {held, *drawn}
    t.choose(f"eliminate:{held}", f"cycle:{drawn[0]}")
    assert t.where(held, *drawn) == ("eliminated", "cycle", "hand", "hand")
    assert "ring" not in t.pass_to(player).keys
    assert t.end_actions().player(player)["ring"]


def test_the_fellowship_has_no_ring_tokens():
    t = table(*FELLOWSHIP)
    assert (t.keys, t.choose("pass").keys) == ({"pass"}, {"pass"})


@pytest.mark.parametrize(
    ("set_up", "last", "final", "winners"),
    [
        (("trilogy", 4), "path-morgai", (2, 2), {"witch-king", "saruman"}),
        (("trilogy", 3), "path-morgai", (2, 2), {"shadow"}),
        (("trilogy", 2), "path-morgai", (2, 2), {"shadow"}),
        (("duel", 2), "path-morgai", (0, 0), {"shadow"}),
        (("duel", 3), "path-morgai", (0, 2), {"witch-king", "saruman"}),
        (FELLOWSHIP, "path-amon-hen", (0, 0), {"shadow"}),
    ],
)
def test_the_game_ends_at_its_last_path_and_only_trilogy_rings_score(set_up, last, final, winners):
    t = fight(scenario=set_up[0], players=set_up[1], walked=last)
    [end] = t.events("game-over")
    assert ((end["free"], end["shadow"]), t.result[0]) == (final, winners)


@pytest.mark.parametrize("set_up", ORDERS)
def test_a_tied_path_is_the_free_peoples_but_in_a_duel_no_ones(set_up):
    t = fight(
        scenario=set_up[0], players=set_up[1], path="path-imladris", on_path="the-witch-king gimli"
    )
    assert (t.score("free"), t.scored("shadow"), t.corruption) == (
        int(set_up not in DUELS),
        set(),
        0,
    )
    assert t.left_for("eliminated") == {"the-witch-king", "gimli"}


@pytest.mark.parametrize("players", [2, 3])
def test_a_duel_is_scored_as_usual_but_for_a_tied_path(players):
    duel = {"scenario": "duel", "players": players}
    assert fight(path="path-bag-end", **duel).score("free") == 0
    assert fight(path="path-imladris", **duel).score("free") == 1
    assert fight(path="path-bag-end", on_path="the-hunter", **duel).score("shadow") == 1
    assert fight(battlegrounds={"edoras": "white-hand-orcs"}, **duel).score("free") == 1


@pytest.mark.parametrize("players", [2, 3])
def test_in_a_duel_gandalf_does_all_of_egladil_twice_over(players):
    chance = {"gandalf": "sting gimli arwen eomer"}
    t = activate("path-egladil", scenario="duel", players=players, chance=chance)
    assert t.offered("cycle") == {"sting", "gimli"}
    assert t.choose("cycle:sting").offered("cycle") == {"gimli", "arwen", "eomer"}
    assert (t.choose("cycle:arwen").idle, t.hand("gandalf")) == (True, {"gimli", "eomer"})


@pytest.mark.parametrize(
    ("set_up", "drawn"),
    [
        (("duel", 2), {"witch-king": 2}),
        (("duel", 3), {"witch-king": 1, "saruman": 1}),
        (FELLOWSHIP, {"balrog": 1}),
    ],
)
def test_each_shadow_player_counts_twice_only_for_a_duels_lone_shadow(set_up, drawn):
    t = use("the-commander", scenario=set_up[0], players=set_up[1], to_act=next(iter(drawn)))
    assert t.counts("hand") == drawn


def test_a_factions_player_does_not_count_twice_in_a_duel():
    t = activate("path-bucklebury-ferry", scenario="duel", players=2)
    assert t.counts("hand") == {"gandalf": 1, "witch-king": 1}


def test_the_duel_for_three_ends_its_actions_when_all_three_have_passed():
    t = table("duel", 3, to_act="saruman").choose("pass", "pass")
    assert t.asked == ("witch-king", "action")
    assert t.choose("pass").view["turn"] == 2


@pytest.mark.parametrize("set_up", [*TRILOGIES, *DUELS])
def test_all_the_locations_are_used(set_up):
    match = table(*set_up).match
    assert {name for own in match.view()["unused"].values() for name in own} == BATTLEGROUNDS.keys()
    t = use(
        "gandalf-the-grey",
        scenario=set_up[0],
        players=set_up[1],
        to_act=ORDERS[set_up][0],
        path="path-cirith-ungol",
        on_path="gandalf-the-grey",
    )
    assert t.offered("activate") == {name for name, one in PATHS.items() if one.number == 9}


@pytest.mark.parametrize(
    ("turn", "battlegrounds"),
    [
        (1, ["minas-morgul"]),
        (2, ["rivendell"]),
        (3, ["moria"]),
        (4, ["lorien", "dol-guldur"]),
        (5, ["orthanc"]),
        (6, ["morannon"]),
    ],
)
def test_the_fellowship_has_its_battlegrounds_in_a_fixed_order(turn, battlegrounds):
    t = table(*FELLOWSHIP, phase="locations", round=turn)
    assert [
        e["location"] for e in t.events("activate") if e["location"] not in PATHS
    ] == battlegrounds


@pytest.mark.parametrize(
    ("path", "following"),
    [
        ("bucklebury-ferry", "the-inn-of-the-prancing-pony the-old-forest"),
        ("the-old-forest", "fords-of-bruinen imladris"),
        ("imladris", "caradhras khazad-dum the-doors-of-durin"),
        ("caradhras", "egladil dimrill-dale lothlorien"),
        ("egladil", "amon-hen"),
        ("amon-hen", ""),
    ],
)
def test_the_fellowship_has_its_own_paths_up_to_the_sixth(path, following):
    t = table(*FELLOWSHIP, to_act="gandalf", path=f"path-{path}", on_path="gandalf-the-grey")
    if "use:gandalf-the-grey" in t.keys:
        t.choose("use:gandalf-the-grey")
    found = t.offered("activate") or {t.path} - {f"path-{path}"}
    assert found == {f"path-{name}" for name in following.split()}


def test_the_fellowship_starts_on_one_of_two_paths():
    t = use(
        "flocks-of-crebain",
        scenario="fellowship",
        players=2,
        to_act="balrog",
        path="path-bucklebury-ferry",
        on_path="flocks-of-crebain",
    )
    assert t.path == "path-gildors-encampment"


@pytest.mark.parametrize(
    ("scenario", "players", "right"),
    [
        ("trilogy", 1, "2, 3 or 4"),
        ("trilogy", 5, "2, 3 or 4"),
        ("duel", 4, "2 or 3"),
        ("duel", "2", "2 or 3"),
        ("fellowship", 3, "2"),
    ],
)
def test_a_wrong_number_of_players_is_told_the_right_ones(scenario, players, right):
    with pytest.raises(ringtable.BadOption, match=f"{scenario} is for {right} players"):
        ringtable.new_match("cardgame", scenario=scenario, players=players)


def test_an_unknown_scenario_is_told_the_known_ones():
    with pytest.raises(ringtable.BadOption, match="trilogy, duel, fellowship"):
        ringtable.new_match("cardgame", scenario="two-towers")


def test_the_default_is_the_trilogy_for_two():
    assert ringtable.new_match("cardgame").options == {"scenario": "trilogy", "players": 2}
