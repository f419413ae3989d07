"""Play Trading Card Game decks built around every card, and report what was never used.

Each game is built around the cards that have been used least so far. It fails on an error, a
broken invariant, a question with no answer, a leaked secret, or no end.
"""

import argparse
import json
import signal
import sys
import traceback
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, NoReturn

import ringtable
from benchmarks.tcg_decks import CARDS, build, format_for
from ringtable.bots.arena import MOST_DECISIONS
from ringtable.core.language import LANGUAGES, language
from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.rules import points

STYLES = ("eager", "random", "eager", "heuristic")
"""An eager player is the heuristic bot, but takes the game's own cards whenever it is offered."""
MOST_SECONDS = 60
INSPECTED = 0.02
"""The share of questions at which views, wording, storage and secrecy are tried too."""
_COMMON = ("action", "respond", "reconcile", "defend", "assign", "skirmish")
"""The other kinds are inspected ten times as often."""
_SHOWING = {"draw", "shift", "play", "enter", "reveal", "look", "site", "bid", "seating"}
"""The events that bring chance or a secret into the open."""


def uses(card: Card) -> list[str]:
    """The card itself, and each of its abilities that resolves."""
    resolving = [
        n for n, rule in enumerate(card.rules) if isinstance(rule, points.Usable | points.Watch)
    ]
    return [card.code, *[f"{card.code}.{number}" for number in resolving]]


def _used(events: Iterable[dict[str, Any]]) -> Iterator[str]:
    phase = ""
    for event in events:
        kind, data = event["kind"], event["data"]
        phase = data["phase"] if kind == "phase" else phase
        if kind == "use":
            yield f"{data['card']}.{data['ability']}"
        elif kind in ("play", "enter", "site"):
            card = CARDS[data["card"]]
            yield card.code
            usable = points.own(card, points.Usable) if card.kind == terms.EVENT else ()
            timely = [one for one in usable if phase in getattr(one, "phases", ())]
            yield from [f"{card.code}.{card.rules.index(one)}" for one in (timely or usable)[:1]]


def _inspect(match: ringtable.Match, random: Random) -> None:
    assert match.decision is not None
    seat, rules = match.decision.seat, match.game
    wording = rules.wording(language(random.choice([*LANGUAGES])), match.options)
    wording.decision(match.known_state(seat), match.decision)
    json.dumps([match.view(one) for one in (*match.seats, None)])
    stored = rules.dump_state(match.state_at(match.step))
    loaded = rules.load_state(match.options, json.loads(json.dumps(stored)), rules.state_version)
    assert rules.dump_state(loaded) == stored, "the state is not stored whole"


def _choose_beside_a_twin(match: ringtable.Match, key: str, random: Random) -> None:
    """What a seat sees next must not change if all that it cannot know is dealt afresh."""
    seat, since = random.choice([*match.seats, None]), match.event_count
    twin = match.resample(seat, since)
    assert twin.view(seat) == match.view(seat), "a fresh deal changes the view"
    match.choose(key)
    if twin.decision is None or key not in twin.decision.keys:
        return
    twin.choose(key)
    one, other = [game.events(seat, since) for game in (match, twin)]
    if one == other or not _SHOWING & {event["kind"] for event in one + other}:
        asked = [
            game.decision and (game.decision.seat, game.decision.kind) for game in (match, twin)
        ]
        assert (one, asked[0]) == (other, asked[1]), f"{key} tells {seat} a secret: {asked}"


def _eager_keys(keys: Sequence[str], focus: Sequence[str]) -> list[str]:
    verbs = ("play:", "use:", "deck:")
    named = [key for key in keys if key.startswith(verbs)]
    return [key for key in named if {*key.partition(":")[2].split(".")} & {*focus}]


def play(seed: int, focus: Sequence[str], style: str = "") -> Counter[str]:
    """What was used in the game that these fix. With no `style`, the seed picks one."""
    random, style = Random(seed), style or STYLES[seed % len(STYLES)]
    cards = [CARDS[code] for code in focus]
    format, block = format_for(cards[0], random)
    players = random.choice((2, 2, 2, 3, 4))
    decks = [build(cards, format, block, random).to_json() for _ in range(players)]
    match = ringtable.new_match("tcg", seed, players=players, format=format.id, decks=decks)
    bot = ringtable.bot("random" if style == "random" else "heuristic", seed)
    for _ in range(MOST_DECISIONS):
        decision, step = match.decision, match.step
        if decision is None:
            break
        assert decision.keys, f"a dead end: {decision}"
        wanted = _eager_keys(decision.keys, focus) if style == "eager" else []
        if decision.kind == "bid" and style != "heuristic":
            key = random.choice(decision.keys[:5])
        elif wanted and random.random() < 0.8:
            key = random.choice(wanted)
        elif style == "eager" and random.random() < 0.15:
            key = random.choice(decision.keys)
        else:
            key = bot.choose(match)
        share = INSPECTED if decision.kind in _COMMON else 10 * INSPECTED
        if decision.kind not in ("bid", "chair") and random.random() < share:
            _inspect(match, random)
            _choose_beside_a_twin(match, key, random)
        else:
            match.choose(key)
        if match.step != step:
            match.check()
    assert match.result is not None, "the game does not end"
    wording = match.game.wording(language(random.choice([*LANGUAGES])), match.options)
    for event in match.events(match.seats[0]):
        wording.event(event)
    frames = [deck[part] for deck in decks for part in ("ring", "ring_bearer")]
    return Counter([*_used(match.events()), *frames])


def least_used(used: Counter[str], tried: Counter[str], random: Random) -> list[str]:
    """A card that resists gives way to others for a while."""

    def wear(card: Card) -> float:
        least = min([used[one] for one in uses(card)])
        return 40 * min(least, 3) + tried[card.code] + 3 * random.random()

    first, *rest = sorted(CARDS.values(), key=wear)
    return [first.code, next(one.code for one in rest if one.side != first.side)]


def _time_is_up(*_: object) -> NoReturn:
    raise TimeoutError(f"the game does not end in {MOST_SECONDS} s of processor time")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--seed", type=int, help="of the first game; after the tally's if left out")
    parser.add_argument("--focus", nargs="+", choices=CARDS, metavar="CODE", help="for every game")
    parser.add_argument("--style", choices={*STYLES}, default="", help="all in turn if left out")
    parser.add_argument("--tally", type=Path, help="a JSON file that adds up a run made in slices")
    arguments = parser.parse_args()
    tally: dict[str, Any] = {"games": 0, "used": {}, "tried": {}, "failures": []}
    if arguments.tally and arguments.tally.exists():
        tally = json.loads(arguments.tally.read_text())
    used, tried = Counter[str](tally["used"]), Counter[str](tally["tried"])
    first = tally["games"] if arguments.seed is None else arguments.seed
    signal.signal(signal.SIGVTALRM, _time_is_up)
    for seed in range(first, first + arguments.games):
        focus = arguments.focus or least_used(used, tried, Random(seed))
        tried.update(focus)
        signal.setitimer(signal.ITIMER_VIRTUAL, MOST_SECONDS)
        try:
            used.update(play(seed, focus, arguments.style))
        except Exception:
            again = f"--games 1 --seed {seed} --focus {' '.join(focus)}"
            again += f" --style {arguments.style}" * bool(arguments.style)
            tally["failures"].append(again)
            print(f"{traceback.format_exc()}Repeat it with: {again}\n", flush=True)
    tally |= {"games": tally["games"] + arguments.games, "used": used, "tried": tried}
    if arguments.tally:
        arguments.tally.write_text(json.dumps(tally))
    print(f"{tally['games']} games, {len(tally['failures'])} failed")
    abilities = [one for card in CARDS.values() for one in uses(card)[1:]]
    for what, wanted in (("cards played", [*CARDS]), ("abilities resolved", abilities)):
        never = [one for one in wanted if not used[one]]
        done = f"{len(wanted) - len(never)} of {len(wanted)}"
        print(f"{what}: {done}; never: {', '.join(never) or 'none'}")
    sys.exit(bool(tally["failures"]) or not all(used[one] for one in [*CARDS, *abilities]))


if __name__ == "__main__":
    main()
