"""Pairing and standings, with no database."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
import rustworkx
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ringtable.server.store.tournaments import Entrant, Pairing, Tournament
from ringtable.server.tournaments import standings, systems
from ringtable.server.tournaments.swiss import side_balance


def field(system, count, rounds=None):
    entrants = tuple(Entrant(n + 1, f"a{n}", f"p{n + 1}", seed=n) for n in range(count))
    return Tournament("t", "T", "o", "O", system, "toy", {}, rounds=rounds, entrants=entrants)


def next_round(tournament, result):
    """The pairings that are due, each with `result(first, second)`."""
    plan, made = systems.plan(tournament), []
    for n, due in enumerate(plan.new, len(tournament.pairings)):
        outcome = ("table", result(due.first, due.second)) if due.second else (None, "first")
        made.append(Pairing(n, *due, *outcome))
    kept = [replace(one, annulled=one.annulled or one in plan.annul) for one in tournament.pairings]
    return replace(tournament, pairings=(*kept, *made)), made


def played_out(tournament, result):
    while any(systems.plan(tournament)):
        tournament, _ = next_round(tournament, result)
    return tournament


def favourite(first, second):
    return "first" if first < second else "second"


def can_pair(players, allowed, may_rest):
    """Whether everyone has an opponent, or one of them a bye. It knows nothing of weights."""
    graph = rustworkx.PyGraph()
    graph.add_nodes_from([*players, *["bye"] * (len(players) % 2)])
    for (i, one), (j, other) in combinations(enumerate(graph.nodes()), 2):
        if may_rest(one) if other == "bye" else allowed(one, other):
            graph.add_edge(i, j, None)
    return 2 * len(rustworkx.max_weight_matching(graph, max_cardinality=True)) == len(graph)


def check_round(before, made):
    players = [one.number for one in before.entrants if not one.withdrawn]
    met = {frozenset(one.players) for one in before.pairings}
    balance, after = side_balance(before.pairings), side_balance([*before.pairings, *made])

    def new(*who):
        return frozenset(who) not in met

    assert sorted(who for one in made for who in one.players) == players
    assert all(new(one.first) for one in made if one.second is None)
    if not all(new(*one.players) for one in made):
        assert not can_pair(players, new, new)
        return
    worst = max(abs(after[who]) for who in players)

    def evener(one, other):
        fewer, more = sorted((balance[one], balance[other]))
        return new(one, other) and max(abs(fewer + 1), abs(more - 1)) < worst

    assert not can_pair(players, evener, lambda who: new(who) and abs(balance[who]) < worst)


@settings(max_examples=80, deadline=None, derandomize=True)
@given(st.integers(5, 64), st.none() | st.integers(3, 9), st.integers(0, 2**32))
@example(64, 9, 1)
@example(5, 4, 1)
def test_a_swiss_with_withdrawals(count, rounds, seed):
    dice, tournament = Random(seed), field("swiss", count, rounds)
    results = ["first"] * 5 + ["second"] * 3 + ["draw"]
    for _ in range(systems.rounds(tournament)):
        before = tournament
        tournament, made = next_round(before, lambda *_: dice.choice(results))
        if not made:
            left = [one.number for one in before.entrants if not one.withdrawn]
            rested = {one.first for one in before.pairings if one.second is None}
            assert len(left) < 2 or (len(left) % 2 and rested >= {*left})
            return
        check_round(before, made)
        entrants = [
            replace(e, withdrawn=e.withdrawn or dice.random() < 0.08) for e in before.entrants
        ]
        tournament = replace(tournament, entrants=tuple(entrants))
    assert not any(systems.plan(tournament))


def test_a_swiss_folds_its_field_gives_the_last_the_bye_and_then_pairs_the_winners():
    tournament, first = next_round(field("swiss", 9), lambda *_: "draw")
    assert [one.players for one in first] == [(1, 5), (2, 6), (3, 7), (4, 8), (9,)]
    tournament, _ = next_round(field("swiss", 8), lambda one, _: "first" if one % 2 else "second")
    points = standings.points(tournament)
    assert all(points[due.first] == points[due.second] for due in systems.plan(tournament).new)


def test_the_largest_swiss_is_paired():
    assert len(played_out(field("swiss", 128), favourite).pairings) == 7 * 64


@pytest.mark.parametrize("count", range(3, 25))
def test_in_a_round_robin_all_meet_once_with_even_sides(count):
    over = played_out(field("round-robin", count), favourite)
    games = Counter(frozenset(one.players) for one in over.pairings if one.second)
    assert games == Counter(map(frozenset, combinations(range(1, count + 1), 2)))
    assert max(map(abs, side_balance(over.pairings).values())) == 1 - count % 2
    assert [one.points for one in standings.standings(over)] == [*range(count)][::-1]


def test_ties_are_parted_head_to_head_or_else_shared():
    over = played_out(
        field("round-robin", 4),
        lambda a, b: favourite(b, a) if {(a, b), (b, a)} & {(1, 4), (2, 3)} else favourite(a, b),
    )
    assert [(one.entrant.number, one.points, one.rank) for one in standings.standings(over)] == [
        (1, 2, 1),
        (3, 2, 2),
        (2, 1, 3),
        (4, 1, 4),
    ]
    over = played_out(field("match", 2), lambda *_: "first")
    assert [one.players for one in over.pairings] == [(1, 2), (2, 1)]
    assert [one.rank for one in standings.standings(over)] == [1, 1]


def test_buchholz_is_the_opponents_points():
    over = played_out(field("swiss", 4), lambda a, b: "second" if a == 2 else favourite(a, b))
    assert [{*one.players} for one in over.pairings] == [{1, 3}, {2, 4}, {1, 4}, {2, 3}]
    table = standings.standings(over)
    assert [(one.entrant.number, one.points, one.tie_breaks["buchholz"]) for one in table] == [
        (1, 2, 1),
        (4, 1, 3),
        (2, 1, 1),
        (3, 0, 3),
    ]


@pytest.mark.parametrize("count", [2, 3, 5, 8, 13])
def test_a_knockout_gives_the_best_seeds_the_byes_and_keeps_them_apart(count):
    over = played_out(field("knockout", count), favourite)
    byes = sorted(one.first for one in over.pairings if one.second is None)
    assert byes == [*range(1, (1 << (count - 1).bit_length()) - count + 1)]
    assert sorted(over.pairings[-1].players) == [1, 2]
    assert [one.rank for one in standings.standings(over)][:2] == [1, 2]


def test_a_drawn_knockout_game_is_played_again_with_the_sides_changed():
    results = iter(["draw", "draw", "second"])
    over = played_out(field("knockout", 2), lambda *_: next(results))
    assert [one.players for one in over.pairings] == [(1, 2), (2, 1), (1, 2)]
    assert [(one.entrant.number, one.points) for one in standings.standings(over)] == [
        (2, 1),
        (1, 0),
    ]


@pytest.mark.parametrize(("result", "final"), [("second", {4, 2}), ("neither", {2})])
def test_a_corrected_knockout_result_pairs_the_later_games_again(result, final):
    over = played_out(field("knockout", 4), favourite)
    corrected = replace(
        over, pairings=(replace(over.pairings[0], result=result), *over.pairings[1:])
    )
    again = played_out(corrected, favourite)
    assert [one.annulled for one in again.pairings] == [False, False, True, False]
    assert {*again.pairings[-1].players} == final
