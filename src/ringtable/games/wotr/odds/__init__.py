"""Exact odds of battles and Hunts, and the questions of `ringtable odds wotr`."""

from collections.abc import Callable
from dataclasses import asdict

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadOption
from ringtable.core.odds import hit_chances, read_counts, require
from ringtable.games.wotr.content import TILES
from ringtable.games.wotr.odds.battles import Plan, Troops, outcome
from ringtable.games.wotr.odds.hunts import hunt_odds
from ringtable.games.wotr.terms import GARRISON_LIMIT, MOST_DICE, REGION_LIMIT

_PLANS = {
    "open": Plan(),
    "city": Plan(first_needs=6),
    "fortification": Plan(first_needs=6),
    "stronghold": Plan(first_needs=6, later_needs=6, free_rounds=1),
}


def _host(flag: str, written: str, most: int) -> Troops:
    counts = read_counts(flag, written, "relc", "5r2e3l")
    if not 1 <= counts["r"] + counts["e"] <= most:
        raise BadOption(f"--{flag} must have from 1 to {most} units, not {written!r}")
    return Troops(counts["r"], counts["e"], counts["l"], counts["c"])


def battle(attacker: str, defender: str, terrain: str = "open", rounds: int = 0) -> JsonObject:
    """A battle without Combat cards or a retreat, to the end unless --rounds says.

    An Army is written as 5r2e3l1c: Regulars, Elites, Leadership, and Captains who add a die.
    The terrain is open, city, fortification or stronghold. A stronghold means a siege, in which
    the attacker reduces an Elite for each further round while he has one.
    """
    if terrain not in _PLANS:
        raise BadOption(f"--terrain must be one of {', '.join(_PLANS)}, not {terrain!r}")
    require("rounds", rounds, 0, 1000)
    walled = GARRISON_LIMIT if terrain == "stronghold" else REGION_LIMIT
    hosts = _host("attacker", attacker, REGION_LIMIT), _host("defender", defender, walled)
    return asdict(outcome(*hosts, _PLANS[terrain]._replace(most_rounds=rounds or None)))


def hunt(dice: int, moves: int = 0, rerolls: int = 0) -> JsonObject:
    """A Hunt with the standard tiles all in the pool, and without cards.

    It has --dice of the Shadow's in the Hunt Box, and --moves of the Free Peoples'.
    """
    require("dice", dice, 0, 10)
    require("moves", moves, 0, 6)
    require("rerolls", rerolls, 0, 3)
    tiles = [tile for tile in TILES.values() if tile.standard]
    successes = hit_chances(min(dice, MOST_DICE), max(6 - moves, 2), rerolls)
    return asdict(hunt_odds(successes, tiles, lambda tile: tile.reveal))


def calculators() -> dict[str, Callable[..., JsonObject]]:
    return {"battle": battle, "hunt": hunt}
