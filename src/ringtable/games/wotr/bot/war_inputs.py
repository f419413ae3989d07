"""The war as the network reads it: both sides' campaigns, and a position's worth in dice."""

from functools import lru_cache
from math import exp
from typing import Final, NamedTuple

import numpy as np

from ringtable.core.data import Features
from ringtable.core.decision import Decision
from ringtable.core.encoding import Array
from ringtable.games.wotr import board
from ringtable.games.wotr.bot import plan_inputs
from ringtable.games.wotr.bot.campaign import Attack, Campaign
from ringtable.games.wotr.bot.hosts import (
    NAMES,
    NATIONS,
    NUMBER,
    OWNER,
    POINTS,
    Field,
    Situation,
    situation,
)
from ringtable.games.wotr.bot.quest import WIZARD
from ringtable.games.wotr.bot.race import Clock, race_inputs
from ringtable.games.wotr.bot.raids import Raid, raids
from ringtable.games.wotr.figures import MINIONS
from ringtable.games.wotr.rules import control
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import (
    ARMY,
    CHARACTER,
    FELLOWSHIP,
    FREE,
    ISENGARD,
    MUSTER,
    MUSTER_ARMY,
    SAURON,
    SHADOW,
    SIDES,
    STRIDER,
    WAITING,
)

_OWN: Final = (
    *("aim", "ease", "sent", "steps-to-aim", "to-muster", "set-out", "to-fly-in", "short"),
    *("raid", "raid-if-unguarded", "raider"),
)
COLUMNS: Final = (*_OWN, *[f"enemy-{name}" for name in _OWN])
"""Of a region, for one side."""
_WORTHS: Final = ("armies", "retaking", "threats", "raids")
SUMS: Final = (
    *plan_inputs.NAMES,
    *[f"{side} worth of {what}" for side in SIDES for what in _WORTHS],
    *[f"{side} raids abroad" for side in SIDES],
)

# In the Shadow's Action dice, and by side.
_LIFE: Final = (0.2, 0.07)
_LEADERSHIP: Final = (0.1, 0.08)
_POINT: Final = (1.3, 0.3)
_DIE_A_TURN: Final = (1.0, 1.1)
_FACES: Final = {ARMY: 1.3, MUSTER_ARMY: 1.35, CHARACTER: 1.2, MUSTER: 0.6}
_OTHER_FACE: Final = 0.45
_EASE: Final = 2.5
"""The cost at which a threat has faded to a third."""
_RETAKING: Final = 1.2
_RAID: Final = 2.8
"""For a point that is about to be lost again."""
_SARUMAN: Final = 4.0
_ELVEN_RING: Final = 1.0
_USUAL_BALANCE: Final = 3.5
_USUAL_POOL: Final = 8.8
_CROWNING: Final = ("minas-tirith", "dol-amroth", "pelargir")


class War(NamedTuple):
    """The lists are by side."""

    costs: list[float]
    balance: float
    """For the Free Peoples: of Armies, threats and friction, beside the costs."""
    sums: Array
    """In the order of `SUMS`."""
    regions: Array
    """By side and region, in the order of `COLUMNS`."""
    aims: list[dict[int, int]]
    """For each region whose Army has a part in the campaign, the prize."""
    steps: list[dict[str, float]]
    """The keys or verbs that would begin a step of the campaign, by how early it comes."""


def read_war(state: State, decision: Decision) -> War:
    return _read_war(situation(state, decision))


@lru_cache(maxsize=512)
def _read_war(seen: Situation) -> War:
    field = Field(seen)
    campaigns = [Campaign(field, seen, side) for side in range(2)]
    table = np.zeros((2, len(NAMES) + 1, len(COLUMNS)), np.float32)
    aims: list[dict[int, int]] = [{}, {}]
    steps: list[dict[str, float]] = [{}, {}]
    worths, abroad = [], []
    for side, campaign in enumerate(campaigns):
        _note_campaign(campaign, seen, table[side], aims[side], steps[side])
        found = raids(field, seen, side)
        _note_raids(found, side, table[side], aims[side], steps[side])
        at_home = sum([raid.points for raid in found if OWNER[raid.prize] == side], 0.0)
        worths.append([*_worth(field, seen, side, campaign), _RAID * at_home])
        abroad.append(sum([raid.points for raid in found], 0.0) - at_home)
    table[:, :, len(_OWN) :] = table[::-1, :, : len(_OWN)]
    balance = sum(worths[0], 0.0) - sum(worths[1], 0.0) + campaigns[1].friction
    sums = plan_inputs.plan_inputs(campaigns[1], 1, seen.steps) + worths[0] + worths[1] + abroad
    costs = [one.cost for one in campaigns]
    return War(costs, balance, np.array(sums, np.float32), table, aims, steps)


def _note_campaign(
    campaign: Campaign, seen: Situation, own: Array, aims: dict[int, int], steps: dict[str, float]
) -> None:
    for prize, cost in campaign.costs.items():
        own[prize, 1] = exp(-cost / _EASE)
    for order, attack in enumerate(campaign.attacks):
        own[attack.prize, 0] = weight = 1 / (1 + 0.3 * order)
        _note_steps(attack, seen, weight, steps)
        if attack.raised:
            own[attack.raised_in, 4] = min(attack.raised, 4.0) * weight
        if attack.flies and attack.sources[0].first:
            own[attack.sources[0].region, 6] = weight / (1 + _way(attack))
        for region in attack.regions:
            aims[region] = attack.prize
            stays = region == attack.raised_in and attack.raised > 1
            own[region, 2], own[region, 3] = weight, attack.target.far[region]
            own[region, 5], own[region, 7] = weight * (not stays), min(max(attack.shortage, -4), 6)


def _note_raids(
    found: list[Raid], side: int, own: Array, aims: dict[int, int], steps: dict[str, float]
) -> None:
    for raid in found:
        own[raid.prize, 8], own[raid.prize, 9] = raid.points, raid.unguarded
        if raid.points > 0.1:
            own[raid.origin, 10] += raid.points
        if raid.points > 0.5 and OWNER[raid.prize] == side:
            aims[raid.origin] = raid.prize
            for key in ("army:" + NAMES[raid.origin], f"die:{ARMY}", f"die:{MUSTER_ARMY}"):
                steps[key] = 1.0


def _worth(field: Field, seen: Situation, side: int, campaign: Campaign) -> list[float]:
    """Of a side's Armies, and of its threats to take back its own prizes and take the enemy's."""
    armies, retaking, threats = 0.0, 0.0, 0.0
    for host in field.hosts[side].values():
        armies += _LIFE[side] * host.life + _LEADERSHIP[side] * min(host.leadership, 5.0)
    for prize, cost in campaign.costs.items():
        ease = exp(-cost / _EASE)
        if OWNER[prize] == side:
            retaking += POINTS[prize] * (_RETAKING * ease**1.5 - _POINT[1 - side] * (1 - ease))
        else:
            at_stake = _SARUMAN * (seen.saruman and prize == NUMBER["orthanc"])
            threats += (POINTS[prize] * _POINT[side] + at_stake) * ease
    return [armies, retaking, threats]


def _way(attack: Attack) -> int:
    """The steps that its leading Army has to go."""
    return attack.target.far[attack.sources[0].region]


def _note_steps(attack: Attack, seen: Situation, weight: float, steps: dict[str, float]) -> None:
    waiting = [name for n, name in enumerate(NATIONS) if attack.nations >> n & 1 and seen.steps[n]]
    musters = [f"advance:{nation}" for nation in waiting]
    raising = attack.raised_in if attack.raised > 1 else -1
    if raising >= 0:
        musters.append("muster:" + NAMES[raising])
    # The Army that is furthest behind marches first, and one that waits for war does not attack.
    far = attack.target.far
    least = 2 if waiting else min(max([far[region] for region in attack.regions], default=0), 2)
    marches = ["army:" + NAMES[r] for r in attack.regions if r != raising and far[r] >= least]
    if marches:
        marches += [f"die:{ARMY}", f"die:{MUSTER_ARMY}"]
        marches += [f"die:{CHARACTER}"] * any(one.leadership for one in attack.sources)
    if attack.flies and attack.sources[0].first and not _way(attack):
        marches = ["fly", f"die:{CHARACTER}", *marches * bool(least)]
    for key in [*musters, *marches, *[f"die:{MUSTER}"] * bool(musters)]:
        steps[key] = max(steps.get(key, 0.0), weight)


def war_inputs(state: State, decision: Decision, war: War, pools: list[float]) -> Features:
    """`balance` adds it all up for the Free Peoples."""
    in_hand = sum([_FACES.get(face, _OTHER_FACE) for face in state.dice[SHADOW]], 0.0)
    turns_left, free_dice = max(10.5 - state.turn, 2.5), pools[0] + _free_prospects(state)
    burden = war.balance - _ELVEN_RING * state.rings[SHADOW] - _USUAL_BALANCE
    burden += _DIE_A_TURN[1] * (_USUAL_POOL - pools[1] - _shadow_prospects(state)) * turns_left
    effort = max(war.costs[0] - 0.5 * len(state.dice[FREE]), 0.5 * war.costs[0])
    cost = min(war.costs[1], 60.0)
    clock = Clock(cost, in_hand, 0.8 * burden)
    return race_inputs(state, decision, clock, free_dice, 0.9 * exp(-effort / 1.8)) | {
        "balance": cost - in_hand + burden + _DIE_A_TURN[0] * (free_dice - 5) * turns_left,
        "free effort": min(effort, 30.0),
        "free in reach": exp(-effort / 5),
    }


def _shadow_prospects(state: State) -> float:
    """The Minions' dice that are still to come, each by how near it is."""
    steps, found = state.steps_to_war, 0.0
    if state.places["saruman"] == WAITING and "orthanc" not in state.captured:
        found += 0.5 * 0.6 ** steps[ISENGARD]
    if state.places["witch-king"] == WAITING:
        foe = min([steps[nation] + (nation in state.passive) for nation in board.NATIONS[FREE]])
        found += 0.35 * 0.6 ** steps[SAURON] * 0.85**foe
    return found


def _free_prospects(state: State) -> float:
    found = 0.0
    if state.places["gandalf-the-white"] == WAITING:
        called = any(state.places.get(name, WAITING) != WAITING for name in MINIONS)
        found += 0.25 if state.places[WIZARD] == FELLOWSHIP else 0.58 + 0.04 * called
    if control.on_map(state, STRIDER):
        far = board.distances(state.places[STRIDER])
        ways = [far[region] for region in _CROWNING if region not in state.captured]
        found += 0.65 * 0.75 ** ((min(ways, default=99) + 2) // 3)
    return found
