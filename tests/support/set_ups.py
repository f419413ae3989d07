"""Every set-up of every game, and moments from real play in each."""

import random
from functools import cache

import ringtable
from benchmarks.set_ups import CARDGAME, TCG, WOTR

SET_UPS = {
    "-".join([game, *[f"{v}" if v is not True else k for k, v in options.items() if v]]): (
        game,
        options,
    )
    for game, all_options in (
        ("wotr", WOTR),
        ("cardgame", CARDGAME),
        ("five-armies", [{"players": 2}]),
        ("tcg", TCG),
    )
    for options in all_options
}

FACTIONS_AFIELD = {
    "turn": 5,
    "at_war": ["isengard", "sauron", "southrons", "gondor", "rohan"],
    "fellowship": {"region": "parth-celebrant", "progress": 1},
    "armies": {
        "orthanc": "isengard 3r 1e, saruman",
        "gap-of-rohan": "isengard 3r, sauron 2r 1n, dunlendings 2, spiders 1",
        "west-harondor": "southrons 4r, corsairs 3",
        "osgiliath": "gondor 2r 1l, rohan 1r",
        "south-ithilien": "sauron 4r 1n, spiders 2",
        "fangorn": "meriadoc",
        "erech": "strider",
    },
    "warriors": {
        "figures": {"ents": {"fangorn": 4}, "eagles": {"lorien": 3}, "dead-men": {"erech": 4}}
    },
}
"""Random play from the set-up would take a hundred turns to get here."""


@cache
def moments(name):
    """Clones by the kind of decision, so that rare kinds are tested as often as common ones."""
    game, options = SET_UPS[name]
    position = FACTIONS_AFIELD if options.get("warriors") else None
    by_kind, dice = {}, random.Random(1)
    bots = [ringtable.bot(bot, 1) for bot in ("heuristic", "random", "random")]
    match = ringtable.new_match(game, seed=len(name), position=position, **options)
    for _ in range(900):
        if match.over:
            break
        found = by_kind.setdefault(match.decision.kind, [])
        if not found or dice.random() < 0.2:
            found.append(match.clone())
        match.choose(dice.choice(bots).choose(match))
    return by_kind
