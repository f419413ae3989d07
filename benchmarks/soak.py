"""Play many games with `check()` after every step, and report what was never played."""

import argparse
import json
import os
import random
import re
import shlex
import statistics
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations_with_replacement, repeat
from typing import Any

from rich.progress import track

import ringtable
from benchmarks import abilities
from ringtable.bots.arena import MOST_DECISIONS
from ringtable.core import registry
from ringtable.core.language import language
from ringtable.games.wotr.expansions.lords.terms import COUNCIL, GANDALF, SECOND_VERSION

Options = dict[str, Any]

LATE = {
    "wotr": {
        "turn": 9,
        "at_war": ["isengard", "sauron", "southrons", "gondor", "rohan", "elves"],
        "fellowship": {"region": "minas-morgul"},
        "armies": {"north-ithilien": "gondor 3r 1e 1l, aragorn", "orthanc": "isengard 4r, saruman"},
    }
}
"""Where play from the set-up seldom gets, and some cards need it to."""
FACTION_ARMIES = {
    "gap-of-rohan": "isengard 3r, sauron 2r 1n, dunlendings 2, spiders 1",
    "west-harondor": "southrons 4r, corsairs 3",
    "south-ithilien": "sauron 4r 1n, spiders 2",
    "fangorn": "meriadoc",
}


def late_position(game: str, options: Options, seed: int) -> Options:
    """With Warriors the factions are afield too, and every other game has all six.

    With Lords, every third has the Keeper of Narya in a land that is not at war.
    """
    late: Options = LATE[game]
    if options.get("lords") and seed % 3 == 0:
        armies = late["armies"] | {"dale": "north 1r, gandalf-the-grey"}
        late = late | {"armies": armies, "lords": {"versions": [SECOND_VERSION[GANDALF]]}}
    if not options.get("warriors"):
        return late
    armies, figures = late["armies"] | FACTION_ARMIES, {"ents": {"fangorn": 4}}
    if seed % 2:
        armies |= {"north-ithilien": "gondor 3r 1e 1l", "erech": "aragorn"}
        figures |= {"dead-men": {"erech": 4}, "eagles": {"lorien": 3}}
    return late | {"armies": armies, "warriors": {"figures": figures}}


@dataclass
class Report:
    games: int = 0
    failures: list[str] = field(default_factory=list)
    reasons: Counter[str] = field(default_factory=Counter)
    played: Counter[str] = field(default_factory=Counter)
    turns: list[int] = field(default_factory=list)

    def add(self, other: "Report") -> None:
        self.games += other.games
        self.failures += other.failures
        self.reasons += other.reasons
        self.played += other.played
        self.turns += other.turns


def _printed(card: str) -> str:
    """The id that a card's copies share."""
    return re.sub(r"-[0-9]$", "", card)


def _wotr_plays(events: Iterable[dict[str, Any]]) -> Iterator[str]:
    halves = {"play": "event", "card-enters": "event", "combat-card": "combat"}
    for event in events:
        if event["kind"] in halves:
            yield f"{halves[event['kind']]} {_printed(event['data']['card'])}"


def _wotr_halves(cards: Iterable[dict[str, Any]]) -> Iterator[str]:
    return (f"{half} {card['id']}" for card in cards for half in ("event", "combat") if card[half])


def _cardgame_uses(cards: Iterable[dict[str, Any]]) -> Iterator[str]:
    for card in cards:
        yield f"{'play' if 'faction' in card else 'activate'} {card['id']}"
        yield from [f"use {card['id']}"] * card.get("has_action", False)


def _cardgame_plays(events: Iterable[dict[str, Any]]) -> Iterator[str]:
    for event in events:
        if event["kind"] in ("play", "use", "activate"):
            name = event["data"].get("card") or event["data"]["location"]
            yield f"{event['kind']} {_printed(name)}"


def _five_armies_uses(cards: Iterable[dict[str, Any]]) -> Iterator[str]:
    for card in cards:
        yield f"{'maneuver' if card['deck'] == 'maneuver' else 'play'} {card['id']}"
        yield from [f"maneuver {card['id']}"] * bool(card.get("combat"))
        yield from [f"trigger {card['id']}"] * ("strength" in card)


def _five_armies_plays(events: Iterable[dict[str, Any]]) -> Iterator[str]:
    verbs = {"play": "play", "fate-card": "play", "maneuver": "maneuver", "trigger": "trigger"}
    return (f"{verbs[e['kind']]} {e['data']['card']}" for e in events if e["kind"] in verbs)


def _tcg_uses(cards: Iterable[dict[str, Any]]) -> Iterator[str]:
    return (f"use {card['id']}" for card in cards if card["playable"] and not card["same_as"])


def _tcg_plays(events: Iterable[dict[str, Any]]) -> Iterator[str]:
    kinds = ("play", "enter", "site", "use")
    return (f"use {event['data']['card']}" for event in events if event["kind"] in kinds)


def _with_starters(options: Options, seed: int) -> Options:
    """Seeds take turns through every pair of starters in every format that allows both."""
    if "decks" in options:
        return options
    pairs = [one for one in _starter_pairs() if options.get("format", one[0]) == one[0]]
    format, *decks = pairs[seed % len(pairs)]
    return options | {"format": format, "decks": (decks * 3)[: options.get("players", 2)]}


def _in_starters() -> set[str]:
    """The other cards are left to `tcg_soak`."""
    rules = registry.game("tcg")
    decks = rules.wording(language("en")).reference(rules.read_options({}))["starters"].values()
    piles = [[d["ring_bearer"], d["ring"], *d["sites"], *d["draw_deck"]] for d in decks]
    return {f"use {code}" for pile in piles for code in pile}


@cache
def _starter_pairs() -> list[tuple[str, str, str]]:
    rules = registry.game("tcg")
    known = rules.wording(language("en")).reference(rules.read_options({}))
    starters, cards = known["starters"], known["cards"]
    pairs = [
        (format, one, other)
        for one, other in combinations_with_replacement(starters, 2)
        if len({cards[starters[name]["sites"][0]]["block"] for name in (one, other)}) == 1
        for format in starters[one]["formats"]
        if format in starters[other]["formats"]
    ]
    return random.Random(0).sample(pairs, len(pairs))


Naming = Callable[[Iterable[dict[str, Any]]], Iterator[str]]
COVERAGE: dict[str, tuple[Naming, Naming]] = {
    "wotr": (_wotr_halves, _wotr_plays),
    "cardgame": (_cardgame_uses, _cardgame_plays),
    "five-armies": (_five_armies_uses, _five_armies_plays),
    "tcg": (_tcg_uses, _tcg_plays),
}
"""For each game: all that can be played, from its cards, and what was, from a match's events."""


def playable(game: str, options: Options) -> set[str]:
    match = ringtable.new_match(game, **options)
    cards = match.game.wording(language("en")).cards(match.game.read_options(options))
    own = abilities.names(match.true_state.content).values() if game == "wotr" else ()
    absent = () if options.get("council") else [SECOND_VERSION[person] for person in COUNCIL]
    return {*COVERAGE[game][0](cards), *[one for one in own if one.split(":")[0] not in absent]}


def play(game: str, options: Options, part: str, seed: int) -> Report:
    """`part` is a bot, or `late` for random play from the late position."""
    bot = "random" if part == "late" else part
    position = late_position(game, options, seed) if part == "late" else None
    options = _with_starters(options, seed) if game == "tcg" else options
    match, player = ringtable.new_match(game, seed, position, **options), ringtable.bot(bot, seed)
    used = set(abilities.used(match.true_state) if game == "wotr" else ())
    try:
        for _ in range(MOST_DECISIONS):
            if match.decision is None:
                break
            assert match.decision.keys, f"a dead end: {match.decision}"
            step = match.step
            match.choose(player.choose(match))
            if match.step != step:
                match.check()
                if game == "wotr" and (match.step % 4 == 0 or match.over):
                    used.update(abilities.used(match.true_state))
        assert match.result is not None, "the game does not end"
    except Exception:
        counts = {"random": 0, "heuristic": 0, "late": 0, part: 1}
        again = ["python", "-m", "benchmarks.soak", game, f"--seed={seed}"]
        again += [f"--{name}={count}" for name, count in counts.items()]
        again += [f"--option={name}={json.dumps(value)}" for name, value in options.items()]
        return Report(1, [f"{traceback.format_exc()}Repeat it with: {shlex.join(again)}"])
    played = Counter([*COVERAGE[game][1](match.events()), *used])
    return Report(1, [], Counter([match.result.reason]), played, [match.turn])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="wotr", choices=COVERAGE)
    parser.add_argument("--random", type=int, default=2000, help="games between random bots")
    parser.add_argument("--heuristic", type=int, default=500, help="games between heuristic bots")
    parser.add_argument("--late", type=int, default=100, help="random games from a late position")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--option", action="append", default=[], metavar="NAME=JSON")
    arguments = parser.parse_args()
    pairs = [option.partition("=") for option in arguments.option]
    options: Options = {name: json.loads(value) for name, _, value in pairs}

    total = Report()
    with ProcessPoolExecutor(arguments.jobs) as pool:
        for bot in ("random", "heuristic", *["late"] * (arguments.game in LATE)):
            seeds = range(arguments.seed, arguments.seed + getattr(arguments, bot))
            reports = pool.map(play, repeat(arguments.game), repeat(options), repeat(bot), seeds)
            part = Report()
            for report in track(reports, bot, total=len(seeds)):
                part.add(report)
            length = f"median {statistics.median(part.turns or [0]):g} turns"
            print(f"{bot}: {part.games} games, {len(part.failures)} failed, {length}")
            print(" ", dict(part.reasons), flush=True)
            total.add(part)
    wanted = playable(arguments.game, options)
    if arguments.game == "tcg":
        wanted &= _in_starters()
    never = sorted(wanted - set(total.played))
    print(*total.failures, sep="\n\n")
    print(
        f"played {len(wanted) - len(never)} of {len(wanted)}; never: {', '.join(never) or 'none'}"
    )
    print("rarest:", ", ".join(f"{name} ({n})" for name, n in total.played.most_common()[:-6:-1]))
    sys.exit(1 if total.failures or never else 0)


if __name__ == "__main__":
    main()
