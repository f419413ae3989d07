"""Where Companions, Minions and Nazgûl do most good."""

from collections.abc import Sequence

from ringtable.games.wotr.board import REGIONS, distances
from ringtable.games.wotr.bot.outlook import Outlook
from ringtable.games.wotr.figures import CHARACTERS, ONE, WRAITHS, Force
from ringtable.games.wotr.rules import characters, company, control
from ringtable.games.wotr.rules.characters import OWN_PACE, Pace
from ringtable.games.wotr.terms import FELLOWSHIP, FREE, GONDOR, MOST_DICE, STRIDER, WAITING

"""He is worth an Action die once he is crowned in Gondor."""


def value_at(outlook: Outlook, group: Force, region: str, already_there: bool = False) -> float:
    """The worth of having the group in a region."""
    state = outlook.state
    others = outlook.own(region) - group if already_there else outlook.own(region)
    score = outlook.worth(others + group, region) - outlook.worth(others, region)
    if others.units:
        lacking = MOST_DICE - others.leaders - others.nazgul - len(others.characters)
        score += 0.03 * min(max(lacking, 0), group.size) * outlook.worth(others, region)
    if outlook.side != FREE:
        watching = region == state.fellowship.place and not others.wraiths and group.wraiths
        return score + (1.6 - 0.3 * (group.size + len(group.characters)) if watching else 0)
    nation = REGIONS[region].nation
    wakes = any(nation in state.character(name).activates for name in group.characters)
    if nation in state.passive and wakes and control.is_haven(state, region):
        score += 2
    for part in outlook.parts:
        score += part.placement_value(outlook, region, others)
    if STRIDER in group and state.places["aragorn"] == WAITING:
        thrones = [r for r in REGIONS if REGIONS[r].nation == GONDOR and control.is_haven(state, r)]
        far = min([distances(region)[throne] for throne in thrones], default=99)
        score += 11 * 0.55 ** -(-far // CHARACTERS[STRIDER].level)
    return score


def best_value(outlook: Outlook, group: Force, regions: Sequence[str]) -> float:
    return max([value_at(outlook, group, region) for region in regions], default=0)


def move_value(outlook: Outlook, origin: str, group: Force, region: str) -> float:
    return value_at(outlook, group, region) - value_at(outlook, group, origin, already_there=True)


def walk(outlook: Outlook, origin: str, pace: Pace = OWN_PACE) -> float:
    group = characters.walkers(outlook.state, outlook.own(origin))
    steps = characters.group_range(outlook.state, group, pace)
    ends = characters.reachable(outlook.state, outlook.side, origin, steps, pace.into_sieges)
    scores = [move_value(outlook, origin, group, end) for end in ends if end != origin]
    return max(scores, default=0) - 0.6


def flight_targets(outlook: Outlook, origin: str) -> list[str]:
    state = outlook.state
    closed = [origin, *characters.closed_to_minions(state)]
    regions = [*control.armies(state, outlook.side), state.fellowship.place]
    worthy = [r for r in regions if r == state.fellowship.place or (r and outlook.own(r).units > 2)]
    return [region for region in worthy if region and region not in closed]


def flight(outlook: Outlook, origin: str, ready: Force) -> tuple[float, Force]:
    """The best score for some of the Nazgûl in a region, and which of them should fly."""
    groups = {ready, *(ONE[name] for name in ready.kinds)}
    options = [
        (move_value(outlook, origin, group, region) - 0.8, group.bits, group)
        for group in groups
        for region in flight_targets(outlook, origin)
    ]
    score, _, group = max(options, default=(-1, 0, ready), key=lambda option: option[:2])
    return score, group


def fly(outlook: Outlook, origin: str) -> float:
    if ("fly", origin) not in outlook.memo:
        outlook.memo["fly", origin] = flight(outlook, origin, outlook.own(origin).only(WRAITHS))[0]
    score: float = outlook.memo["fly", origin]
    return score


def all_moves(outlook: Outlook, on_foot: bool = True) -> float:
    """What one action that moves any or all of the side's characters would gain."""
    scores = [
        (walk if key.startswith("walk:") else fly)(outlook, key.partition(":")[2])
        for key in characters.ready_groups(outlook.state, outlook.side, {}, on_foot)
    ]
    return sum(sorted([score for score in scores if score > 0])[-3:])


def leaving_value(outlook: Outlook, name: str, pace: Pace = OWN_PACE) -> float:
    """What a Companion gains by leaving, less the Hunt damage that he could have taken."""
    state = outlook.state
    cost = CHARACTERS[name].level * (1.6 + 0.15 * state.fellowship.corruption)
    if state.fellowship.mordor is not None or state.places[name] != FELLOWSHIP:
        return -cost
    return best_value(outlook, ONE[name], company.destinations(state, ONE[name], pace)) - cost


def separation(outlook: Outlook, pace: Pace = OWN_PACE) -> float:
    companions = outlook.state.fellowship.companions
    return max([leaving_value(outlook, name, pace) for name in companions], default=0)
