"""What a campaign's cost is made of, so that the network can learn where it errs."""

from typing import Final

from ringtable.games.wotr.bot import hosts
from ringtable.games.wotr.bot.campaign import Attack, Campaign
from ringtable.games.wotr.bot.hosts import NATION_OF, OWNER, POINTS, PRIZES

_OF_AN_ATTACK: Final = (
    *("attacks", "cost", "march", "raised", "shortage", "surplus", "leadership", "elites"),
    *("garrison", "its leaders", "its recruits", "its help", "second-hand", "at the gates"),
    *("at war", "flights"),
)
_SORTS: Final = ("cities", "strongholds", "sieges", "first")
_CHEAPEST: Final = (("stronghold", 2, 5), ("city", 1, 3))
"""A sort of prize, its points, and of how many the cost is given."""
_DEAR: Final = 15.0

NAMES: Final[tuple[str, ...]] = (
    *[f"plan for {sort}: {what}" for sort in _SORTS for what in _OF_AN_ATTACK],
    *[f"plan takes {hosts.NAMES[prize]}" for prize in PRIZES],
    *[f"plan's {sort} {n + 1}" for sort, _, count in _CHEAPEST for n in range(count)],
    *("plan cost", "plan friction", "plan wait"),
)


def plan_inputs(campaign: Campaign, side: int, steps_to_war: tuple[int, ...]) -> list[float]:
    """In the order of `NAMES`."""
    size = len(_OF_AN_ATTACK)
    found, wait = [0.0] * (len(_SORTS) * size), 0.0
    for order, attack in enumerate(campaign.attacks):
        sort = 2 if attack.target.besieged else int(attack.target.walls)
        wait += attack.wait
        for place, value in enumerate(_of_an_attack(attack, steps_to_war)):
            found[sort * size + place] += value
            if not order:
                found[3 * size + place] = value
    planned = [attack.prize for attack in campaign.attacks]
    found += [float(prize in planned) for prize in PRIZES]
    for _, points, count in _CHEAPEST:
        costs = [c for r, c in campaign.costs.items() if POINTS[r] == points and OWNER[r] != side]
        found += sorted(costs + [_DEAR] * count)[:count]
    return [*found, min(campaign.cost, 60.0), campaign.friction, wait]


def _of_an_attack(attack: Attack, steps_to_war: tuple[int, ...]) -> list[float]:
    if not attack.sources:
        return [1.0, _DEAR]
    target, leader = attack.target, attack.sources[0]
    return [
        1.0,
        min(attack.cost - attack.friction, _DEAR),
        attack.march,
        attack.raised,
        max(attack.shortage, 0.0),
        min(max(-attack.shortage, 0.0), 6.0),
        min(leader.leadership, 5.0),
        leader.elites,
        target.garrison.life,
        target.garrison.leadership,
        target.recruits * target.ready,
        target.help,
        float(not leader.first),
        float(leader.first and target.far[leader.region] == 1),
        float(not steps_to_war[NATION_OF[target.region]]),
        float(attack.flies),
    ]
