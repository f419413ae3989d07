"""Scores for the decisions of a combat."""

from typing import Final

from ringtable.core.decision import Decision, target
from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.bot.fighting import forecast, strength_at
from ringtable.games.five_armies.bot.outlook import POINT, SCORERS, Outlook
from ringtable.games.five_armies.cards import tactics
from ringtable.games.five_armies.content import Tactic
from ringtable.games.five_armies.rules import aftermath, armies, combat, damage, maneuvers, odds
from ringtable.games.five_armies.rules.asking import AtPlace, DamageAt
from ringtable.games.five_armies.state import Combat
from ringtable.games.five_armies.terms import BOLG, LEADER, REGROUP

_CARD_COST: Final = 0.35
_HITS: Final[dict[type, float]] = {
    tactics.Cancel: 0.9,
    tactics.Deal: 1.0,
    tactics.SlayLeader: 0.3,
    tactics.Redoubt: 0.4,
    tactics.Terror: 1.5,
    tactics.BatBite: 0.7,
    tactics.GainLeader: 0.45,
    tactics.Charge: 0.3,
    tactics.OwnDamage: -0.9,
    tactics.Repeat: 0.4,
    tactics.Captain: 0.5,
}


def _combat(outlook: Outlook) -> Combat:
    assert outlook.state.combat is not None
    return outlook.state.combat


def _wants_out(outlook: Outlook) -> float:
    """Above 0 if the defender would rather leave."""
    state, combat = outlook.state, _combat(outlook)
    origin, place = combat.attacker.place, combat.defender.place
    if combat.defender.side != outlook.side or not armies.holds(
        state, combat.attacker.side, origin
    ):
        return -1
    company = armies.characters(state, outlook.side, place)
    falls = forecast(state, strength_at(state, origin), origin, place, first=False).chance
    saved = 0.4 * outlook.size(place) + 1.5 * len(company) + 30 * (BOLG in company)
    return falls * saved - (1.1 - falls) * (1 + 2 * POINT * board.POINTS.get(place, 0)) - 0.5


def _tactic(outlook: Outlook, tactic: Tactic) -> float:
    """In hits."""
    state, combat = outlook.state, _combat(outlook)
    own, enemy = combat.forces(outlook.side)
    mine, theirs = odds.throw(state, combat, own), odds.throw(state, combat, enemy)
    chance, their_chance = (7 - mine.target) / 6, (7 - theirs.target) / 6
    match tactic:
        case tactics.Bonus():
            return (mine.count + mine.rerolls * tactic.and_rerolls) * tactic.bonus / 6
        case tactics.EnemyTarget():
            return (theirs.count + theirs.rerolls) * (their_chance - 1 / 6)
        case tactics.UnitStrength():
            return (min(outlook.size(own.place) * tactic.strength, 5) - mine.count) * chance * 1.2
        case tactics.NoEnemyReroll():
            return theirs.rerolls * their_chance
        case tactics.Leadership():
            return min(tactic.leadership, mine.count - mine.rerolls) * chance
        case tactics.FewerEnemyDice():
            return min(tactic.dice, theirs.count - 1) * their_chance * 1.2
        case tactics.EndCombat():
            stronger = strength_at(state, enemy.place).health > strength_at(state, own.place).health
            return 2.0 if own is combat.defender and stronger else -1.0
        case tactics.Harry():
            return 0.3 * state.armies[enemy.place].damage if enemy.place in state.armies else 0
    return _HITS.get(type(tactic), 0.3)


@SCORERS.of(maneuvers.ASK_MANEUVER, tactics.ASK_REPEAT)
def _maneuver(outlook: Outlook, decision: Decision, key: str) -> float:
    state, combat, name = outlook.state, _combat(outlook), target(key)
    own = combat.forces(outlook.side)[0]
    if name == REGROUP:
        held = maneuvers.held(state, combat, outlook.side)
        return 0.25 * (len(own.used) >= len(held)) + 1.5 * (_wants_out(outlook) > 0)
    card = state.content.cards.get(name)
    worth = sum(
        [_tactic(outlook, one) for one in state.content.tactics[card.combat if card else name]]
    )
    if name not in state.content.units:
        return worth - _CARD_COST * bool(card)
    throw = odds.throw(state, combat, own)
    black = min(state.armies[own.place].units.count(name), throw.count)
    return worth * (1 - ((throw.target - 1) / 6) ** (black + min(black, throw.rerolls)))


@SCORERS.of(damage.ASK_LOSSES)
def _losses(outlook: Outlook, decision: Decision[AtPlace], key: str) -> float:
    state, (verb, _, name) = outlook.state, key.partition(":")
    army = state.armies[decision.about["place"]]
    if verb == "lose":
        return -state.content.units[name].strength + 0.01 * army.units.count(name) - 1
    if verb == "armour":
        return int(name)
    if verb == "captain" and name != LEADER:
        return -50 if name == BOLG else -9
    full = min(army.damage, 2) - 1.5
    return {"done": 0, "redoubt": -0.5}.get(verb, full)


@SCORERS.of(tactics.ASK_TERROR)
def _terror(outlook: Outlook, decision: Decision[DamageAt], key: str) -> float:
    name, damage = target(key), decision.about["damage"]
    if name == LEADER:
        return -0.8 * outlook.state.armies[decision.about["place"]].leaders
    return -3 if name else -damage


@SCORERS.of(damage.ASK_GUARD)
def _guard(outlook: Outlook, decision: Decision[DamageAt], key: str) -> float:
    army, damage = outlook.state.armies[decision.about["place"]], decision.about["damage"]
    return (key == "accept") == (damage >= 3 or 2 * len(army.units) - army.damage - damage < 4)


@SCORERS.of(tactics.ASK_CHARGE)
def _charge(outlook: Outlook, decision: Decision, key: str) -> float:
    own, enemy = (
        strength_at(outlook.state, f.place) for f in _combat(outlook).forces(outlook.side)
    )
    return (key == "accept") == (own.health > enemy.health)


@SCORERS.of(combat.ASK_SPEARHEAD)
def _spearhead(outlook: Outlook, decision: Decision[AtPlace], key: str) -> float:
    return outlook.attack_from(target(key), decision.about["place"], first=False)


@SCORERS.of(combat.ASK_PRESS)
def _press(outlook: Outlook, decision: Decision[AtPlace], key: str) -> float:
    place, origins = decision.about["place"], _combat(outlook).armies
    best = max([outlook.attack_from(origin, place, first=False) for origin in origins])
    return best + 0.4 * len(origins) if key == "continue" else 0


@SCORERS.of(aftermath.ASK_RETREAT)
def _retreat(outlook: Outlook, decision: Decision[aftermath.Retreating], key: str) -> float:
    if key == "stand":
        return 0
    army, to = outlook.state.armies.get(decision.about["place"]), target(key)
    cost = army.damage // 2 * 0.7 if army and decision.about["rout"] else 0
    if not to:
        return _wants_out(outlook) - cost - 0.7
    crowding = max(outlook.size(decision.about["place"]) - outlook.room(to), 0)
    return _wants_out(outlook) - cost - crowding + 0.02 * outlook.worth(to, terms.STACKING_LIMIT)
