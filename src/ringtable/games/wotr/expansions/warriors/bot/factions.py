"""Bringing in the expansion's factions, placing them and spending them."""

from collections.abc import Callable, Sequence
from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.games.wotr.board import REGIONS, distances
from ringtable.games.wotr.bot import war
from ringtable.games.wotr.bot.outlook import Outlook
from ringtable.games.wotr.bot.scorers import SCORERS
from ringtable.games.wotr.expansions.warriors import (
    attacks,
    expansion,
    figures,
    ranges,
    recruiting,
    voyages,
)
from ringtable.games.wotr.expansions.warriors.asking import (
    AboutFaction,
    Counted,
    FactionMove,
    Sailing,
)
from ringtable.games.wotr.expansions.warriors.cards import calls, faction_effects, lasting
from ringtable.games.wotr.expansions.warriors.terms import CORSAIRS, DEAD_MEN, EAGLES, ENTS, SPIDERS
from ringtable.games.wotr.figures import ONE, ROOTED, Force
from ringtable.games.wotr.rules import control
from ringtable.games.wotr.rules.asking import Numbered
from ringtable.games.wotr.rules.orders import ANY_ARMY
from ringtable.games.wotr.terms import FREE, SHADOW

FIGURE: Final = 1.4
"""The worth of one figure."""
_STRIKE_HITS: Final = attacks.DICE * (7 - attacks.HITS_ON) / 6


def value_at(outlook: Outlook, faction: str, region: str) -> float:
    """The worth of having a faction's figure in a region."""
    if (faction, region) not in outlook.memo:
        outlook.memo[faction, region] = _value_at(outlook, faction, region)
    worth: float = outlook.memo[faction, region]
    return worth


def _value_at(outlook: Outlook, faction: str, region: str) -> float:
    state, far = outlook.state, distances(region)
    if faction == EAGLES:
        dangers = [cost * 0.85 ** far[prize] for prize, (cost, _) in outlook.threats.items()]
        return 0.05 * sum(dangers) + 0.3 * min(outlook.foes(region).nazgul, 3)
    hosts = [
        outlook.worth(outlook.own(army), army) * 0.6 ** far[army]
        for army in control.armies(state, outlook.side)
    ]
    lurks = faction == SPIDERS and region == state.fellowship.place
    return 0.15 * max(hosts, default=0) + 3 * lurks


def best_move(outlook: Outlook, faction: str, origin: str) -> float:
    ends = ranges.REACH[faction](outlook.state, origin)
    best = max([value_at(outlook, faction, end) for end in ends], default=0)
    return best - value_at(outlook, faction, origin) - 0.2


def strike(outlook: Outlook, region: str, figures_left: int) -> float:
    """One attack of the Ents or the Dead. The last figure takes its faction with it."""
    army = outlook.foes(region)
    menace = 2.5 if REGIONS[region].side == FREE or army.only(ROOTED) else 1.2
    finish = 6 * bool(army.characters) * (army.hits_to_destroy <= _STRIKE_HITS * figures_left)
    cost = FIGURE * (3 if figures_left == 1 else 1)
    return min(_STRIKE_HITS, army.hits_to_destroy) * menace + finish - cost


def order(outlook: Outlook, key: str, figures_left: int) -> float:
    """A step is worth the best attack that it leads toward with the figures then left."""
    if key in ("done", "cease"):
        return 0
    state, region = outlook.state, target(key)
    if key.startswith("attack:"):
        return strike(outlook, region, figures_left)
    if outlook.foes(region).only(ROOTED):
        return 12
    aims = [
        strike(outlook, army, figures_left - far) - 0.5 * far
        for army in control.armies(state, SHADOW)
        if (far := distances(region)[army]) < figures_left
    ]
    saruman = state.places[ROOTED[0]]
    unguarded = saruman in REGIONS and not outlook.foes(saruman).units
    nearer = unguarded and distances(region)[saruman] < figures_left - 1
    return max([*aims, 6 * 0.7 ** distances(region)[saruman] if nearer else -1])


def best_order(outlook: Outlook, faction: str, source: str, keys: Sequence[str]) -> float:
    left = figures.count(outlook.state, faction, source)
    return max([order(outlook, key, left) for key in keys], default=0)


@SCORERS.of(attacks.ASK_ENT_MARCH, attacks.ASK_DEAD_MARCH, attacks.ASK_DEAD_ATTACK)
def _march(outlook: Outlook, decision: Decision[Counted], key: str) -> float:
    return order(outlook, key, decision.about["count"])


def _crossing(outlook: Outlook, origin: str, going: Force, region: str, to_attack: bool) -> float:
    score = war.move(outlook, origin, region, going) if region != origin else 0
    if not to_attack:
        return score
    host = going + outlook.own(region) if region != origin else outlook.own(region)
    if region != origin:
        outlook = outlook.after_move(origin, region, going)
    targets = ANY_ARMY.targets(outlook.ground, region)
    return score + max([war.attack(outlook, region, foe, host) for foe in targets], default=-9)


def sailing(outlook: Outlook, voyage: voyages.Voyage, origin: str) -> float:
    fleet = voyages.fleets(outlook.state, voyage, {}).get(origin)
    if fleet is None:
        return -9
    going = voyages.aboard(fleet, None)
    while going.units > voyages.UNITS_ON_A_SHIP * going[CORSAIRS]:
        going -= ONE[war.weakest(going)]
    ends = fleet.moves(going).items()
    return max([_crossing(outlook, origin, g, r, voyage.to_attack) for r, g in ends], default=-9)


@SCORERS.of(voyages.ASK_FLEET)
def _fleet(outlook: Outlook, decision: Decision[Numbered], key: str) -> float:
    voyage = voyages.Voyage(4, False) if decision.about["most"] > 1 else voyages.Voyage(2, True)
    return 0 if key == "done" else sailing(outlook, voyage, target(key))


@SCORERS.of(voyages.ASK_VOYAGE)
def _voyage(outlook: Outlook, decision: Decision[Sailing], key: str) -> float:
    origin, going, name = decision.about["origin"], decision.about["figures"], target(key)
    if key.startswith("leave:"):
        return -50 if name == war.weakest(going) else -60 if ONE[name].units else -99
    return _crossing(outlook, origin, going, name, decision.about["to_attack"])


@SCORERS.of(figures.ASK_FACTION_GROUP)
def _group(outlook: Outlook, decision: Decision[AboutFaction], key: str) -> float:
    return 0 if key == "done" else best_move(outlook, decision.about["faction"], target(key))


@SCORERS.of(figures.ASK_FACTION_MOVE)
def _move(outlook: Outlook, decision: Decision[FactionMove], key: str) -> float:
    if key == "fewer":
        return -99
    faction, region = decision.about["faction"], target(key)
    excess = decision.about["count"] - figures.room(outlook.state, faction, region)
    return value_at(outlook, faction, region) - FIGURE * max(excess, 0)


@SCORERS.of(recruiting.ASK_FACTION_RECRUIT, recruiting.ASK_FACTION_EXTRA)
def _place(outlook: Outlook, decision: Decision[AboutFaction], key: str) -> float:
    return 2 if key == "at-home" else value_at(outlook, decision.about["faction"], target(key))


@SCORERS.of(figures.ASK_SPEND)
def _spend(outlook: Outlook, decision: Decision[AboutFaction], key: str) -> float:
    faction = decision.about["faction"]
    if key == "decline":
        return -0.5 if figures.total(outlook.state, faction) > 1 else 0.5
    return -0.01 * value_at(outlook, faction, target(key))


@SCORERS.of(recruiting.ASK_ENTWOOD)
def _entwood(outlook: Outlook, decision: Decision, key: str) -> float:
    wood = target(key)
    return best_order(outlook, ENTS, wood, attacks.ent_orders(outlook.state, wood))


def leaving_the_dead(outlook: Outlook) -> float:
    """One Dead Man cannot march, and keeps the Companions from the war."""
    return 99 if figures.total(outlook.state, DEAD_MEN) == 1 else -99


@SCORERS.of(figures.ASK_SHIELD, expansion.ASK_SHIPS_FOLLOW)
def _most(outlook: Outlook, decision: Decision, key: str) -> float:
    return int(target(key))


def _prefer(*keys: str) -> Callable[[Outlook, Decision, str], float]:
    return lambda outlook, decision, key: float(key.partition(":")[0] in keys)


SCORERS[faction_effects.ASK_PURGE] = lambda outlook, decision, key: (
    outlook.foes(target(key)).followers
)
SCORERS[expansion.ASK_LEAVE_THE_DEAD] = lambda outlook, decision, key: (
    0 if key == "decline" else leaving_the_dead(outlook)
)
SCORERS[recruiting.ASK_JOIN_THE_DEAD] = _prefer("leave")
SCORERS[attacks.ASK_DEAD_ADVANCE] = _prefer("to")
SCORERS[faction_effects.ASK_SUMMON_THE_DEAD] = _prefer("summon")
SCORERS[faction_effects.ASK_SECOND_ENTWOOD] = _prefer("decline")
SCORERS[lasting.ASK_CIRCLING] = _prefer("release")
SCORERS[calls.ASK_FLY_IN] = _prefer("all")
SCORERS[calls.ASK_STOOP] = _prefer("roll")
