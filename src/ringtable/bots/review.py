"""A finished game looked back on: each side's chances, the turning points, and the luck."""

from collections import defaultdict
from itertools import pairwise, takewhile
from statistics import NormalDist, fmean, stdev
from typing import Any, Final, NamedTuple

from ringtable.bots.evaluation import evaluator_of, final_chance, one_thread, pass_forced
from ringtable.bots.search import SearchBot
from ringtable.bots.search.tree import Search
from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject
from ringtable.core.describe import describe_events, describe_keys
from ringtable.core.events import disclosed
from ringtable.core.language import Language
from ringtable.core.match import EVERYONE, Match
from ringtable.core.odds import Fortune
from ringtable.core.play import CHOICE, Mismatch
from ringtable.core.records import history
from ringtable.core.step import RunningStep

MOST_SHOWN: Final = 6
MOST_EXAMINED: Final = 14
"""The steps in which a side that chose lost most are searched for a better move."""
NODES, SECONDS, WORLDS = 300, 1.0, 24
DEALS: Final = 4
"""A moment that is followed by chance before any decision is judged after so many throws."""
LEAST_GAIN: Final = 0.02


def states(match: Match) -> list[Any]:
    """One for each moment."""
    found = [match.state_at(0)]
    for index, step in enumerate(match.past, 1):
        replayed = index < match.step and match.past[index].start is None
        found.append(match.state_after(found[-1], step) if replayed else match.state_at(index))
    return [*found, match.now.play.state][: history.moments(match)]


def chances(match: Match, state: Any) -> dict[str, float]:
    """Each side judges by what it knows, and their answers are scaled to add up to 1."""
    evaluator, sides = evaluator_of(match.game), match.game.sides(match.options)
    own = dict.fromkeys(sides, 0.0)
    for seed in range(DEALS):
        then = Match(
            match.game, match.options, [], RunningStep(match.game, state, Chance.seeded(seed)), {}
        )
        pass_forced(then)
        for side, (seat, *_) in sides.items():
            own[side] += final_chance(then, seat) if then.over else evaluator.chance(then, seat)
        if all(entry[0] == CHOICE for entry in then.entries_since((0, 0))):
            break
    return {side: chance / (sum(own.values()) or 1) for side, chance in own.items()}


class BetterMove(NamedTuple):
    seat: str
    gain: float
    then: Match
    played: tuple[str, ...]
    keys: tuple[str, ...]


def review(match: Match, t: Language) -> JsonObject:
    return Review(match).worded(t)


class Review:
    """Making one takes the time. Wording it is quick."""

    def __init__(self, match: Match) -> None:
        self._match, self._seen = match, states(match)
        with one_thread():
            self._curve = [chances(match, state) for state in self._seen]
        self._swings = [
            {side: later[side] - chance for side, chance in earlier.items()}
            for earlier, later in pairwise(self._curve)
        ]
        self._better = _better_moves(match, self._seen, self._swings)

    def worded(self, t: Language) -> JsonObject:
        """docs/http-api.md has its fields. It shows every secret."""
        match = self._match
        sides, wording = match.game.sides(match.options), match.game.wording(t, match.options)
        return {
            "sides": [
                {
                    "id": side,
                    "name": t.all_of([wording.seat(seat) for seat in seats]),
                    "chances": [round(one[side], 3) for one in self._curve],
                }
                for side, seats in sides.items()
            ],
            "turning_points": self._turning_points(t),
            "luck": _luck(match, self._seen, t),
        }

    def _turning_points(self, t: Language) -> list[JsonObject]:
        match, swings, better = self._match, self._swings, self._better
        instructive = sorted(better, key=lambda step: -better[step].gain)[: MOST_SHOWN - 2]
        widest = sorted(range(len(swings)), key=lambda step: -max(swings[step].values()))
        widest = [step for step in widest if max(swings[step].values()) >= LEAST_GAIN]
        counts, log = history.events_before(match), describe_events(match, EVERYONE, t)
        return [
            {
                "moment": step,
                "turn": self._seen[step].turn,
                "side": max(swings[step], key=swings[step].__getitem__),
                "turned": max(swings[step].values()) >= LEAST_GAIN,
                "lines": [event["text"] for event in log[counts[step] : counts[step + 1]]],
                "better": _worded_move(better[step], t) if step in better else None,
            }
            for step in sorted([*dict.fromkeys(instructive + widest)][:MOST_SHOWN])
        ]


def _better_moves(
    match: Match, seen: list[Any], swings: list[dict[str, float]]
) -> dict[int, BetterMove]:
    side_of = {s: side for side, seats in match.game.sides(match.options).items() for s in seats}
    setbacks = sorted(
        (swing[side_of[seat]], step, seat)
        for step, swing in enumerate(swings)
        for seat in {entry[1] for entry in history.entries_of(match, step) if entry[0] == CHOICE}
    )
    better: dict[int, BetterMove] = {}
    for _, step, seat in setbacks[:MOST_EXAMINED]:
        if step not in better and (move := _better_move(match, seen[step], step, seat)):
            better[step] = move
    return better


def _before_action(
    match: Match, start: Any, step: int, seat: str
) -> tuple[Match, tuple[str, ...]] | None:
    """The seat's first real decision of the step, and the whole action that it took."""
    entries = history.entries_of(match, step)
    for index in [n for n, entry in enumerate(entries) if entry[:2] == (CHOICE, seat)]:
        try:
            now = RunningStep(match.game, start, Chance.seeded(step), entries[:index])
        except Mismatch:
            return None
        if now.decision and now.decision.keys[1:]:
            taken = takewhile(lambda entry: entry[:2] == (CHOICE, seat), entries[index:])
            return Match(match.game, match.options, [], now, {}), tuple([one[2] for one in taken])
    return None


def _better_move(match: Match, start: Any, step: int, seat: str) -> BetterMove | None:
    """It is found with what the seat knew, and must prove itself again in other worlds."""
    if not (found := _before_action(match, start, step, seat)) or found[0].sides_open:
        return None
    then, played = found
    best = _with_forced(then, SearchBot(0, SECONDS, NODES).action(then))
    if best == played:
        return None
    trial = Search(then, evaluator_of(match.game), 1)
    with one_thread():
        gains = [_after(trial, best, n) - _after(trial, played, n) for n in range(WORLDS)]
    if fmean(gains) < max(LEAST_GAIN, 1.5 * stdev(gains) / WORLDS**0.5):
        return None
    return BetterMove(seat, round(fmean(gains), 3), then, played, best)


def _with_forced(then: Match, keys: list[str]) -> tuple[str, ...]:
    """The search leaves out the keys that were the only ones."""
    twin, whole = then.clone(), []
    for key in keys:
        while twin.decision and len(twin.decision.keys) == 1:
            whole.append(twin.decision.keys[0])
            twin.choose(whole[-1])
        if twin.decision is None or key not in twin.decision.keys:
            break
        whole.append(key)
        twin.choose(key)
    return tuple(whole)


def _after(trial: Search, keys: tuple[str, ...], number: int) -> float:
    world = trial.world(number)
    for key in keys:
        if world.decision is None or key not in world.decision.keys:
            break
        world.choose(key)
    return trial.chance(world)


def _worded_move(move: BetterMove, t: Language) -> JsonObject:
    after = move.then.clone()
    for key in move.keys:
        after.choose(key)
    return {
        "seat": move.seat,
        "gain": move.gain,
        "played": describe_keys(move.then, move.played, t),
        "choices": describe_keys(move.then, move.keys, t),
        "view": after.game.open_view(after.now.play.state, after.seats),
        "events": describe_events(after, EVERYONE, t),
    }


def _luck(match: Match, seen: list[Any], t: Language) -> list[JsonObject]:
    wording = match.game.wording(t, match.options)
    happenings = [*[step.events for step in match.past], tuple(match.now.play.events)]
    kinds: dict[tuple[str, str], list[Fortune]] = defaultdict(list)
    for state, events in zip(seen, happenings, strict=False):
        for one in wording.luck(state, [disclosed(event) for event in events]):
            kinds[one.side, one.what].append(one)
    rows = []
    for (side, what), fortunes in sorted(kinds.items()):
        got, expected = sum([one.got for one in fortunes]), sum([one.expected for one in fortunes])
        variance = sum([one.variance for one in fortunes])
        share = NormalDist(expected, variance**0.5).cdf(got) if variance else 0.5
        figures = {"got": round(got, 1), "expected": round(expected, 1), "share": round(share, 3)}
        rows.append({"side": side, "what": what, **figures})
    return rows
