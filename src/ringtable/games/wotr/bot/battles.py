"""Choices within a battle."""

from functools import singledispatch

from ringtable.core.decision import Decision, target
from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.bot import card_values, odds, war
from ringtable.games.wotr.bot.outlook import Outlook, room_in_hand, terrain
from ringtable.games.wotr.bot.scorers import SCORERS
from ringtable.games.wotr.cards import abilities, hit_tactics, roll_tactics
from ringtable.games.wotr.cards.effects import strikes
from ringtable.games.wotr.content import Tactic
from ringtable.games.wotr.figures import CHARACTERS, ONE, Force
from ringtable.games.wotr.rules import combat, losses, strength
from ringtable.games.wotr.rules.asking import Advancing, Casualties, Hits
from ringtable.games.wotr.rules.battle import (
    ASK_ADVANCE,
    ASK_EXTEND_SIEGE,
    ASK_PRESS_ON,
    ASK_RETREAT,
    ASK_SIEGE,
)
from ringtable.games.wotr.state import Battle
from ringtable.games.wotr.terms import CHARACTER, GARRISON_LIMIT, MOST_DICE, SIEGE


def battle_of(outlook: Outlook) -> Battle:
    assert outlook.state.battle is not None
    return outlook.state.battle


def _armies(outlook: Outlook) -> tuple[Force, Force]:
    """Ours and theirs."""
    state, battle = outlook.state, battle_of(outlook)
    return strength.fighting(state, battle, outlook.side), strength.fighting(
        state, battle, outlook.enemy
    )


def our_chance(outlook: Outlook) -> float:
    battle = battle_of(outlook)
    ours, theirs = map(odds.stats, _armies(outlook))
    ground = odds.WALLS if battle.kind == SIEGE else odds.OPEN
    if battle.attacker == outlook.side:
        return odds.estimate(ours, theirs, ground).chance
    return 1 - odds.estimate(theirs, ours, ground).chance


@singledispatch
def hits_gained(tactic: Tactic, outlook: Outlook) -> float:
    """Roughly how many hits a tactic deals or saves."""
    state, battle = outlook.state, battle_of(outlook)
    ours, theirs = [strength.combat_dice(state, battle, s) for s in (outlook.side, outlook.enemy)]
    if isinstance(tactic, roll_tactics.Bonus):
        rerolls = min(strength.leadership(state, battle, outlook.side), ours) * 0.7
        gain = (tactic.roll * ours + tactic.reroll * rerolls) / 6 - 0.15 * tactic.forfeit
        if tactic.both_sides:
            gain -= tactic.roll * theirs / 6 * (1.2 - our_chance(outlook))
        return gain
    if isinstance(tactic, roll_tactics.LimitDice):
        return max(theirs - tactic.most, 0) / 3
    if isinstance(tactic, roll_tactics.FirstStrike):
        return min(tactic.count(state, battle, outlook.side), MOST_DICE) / 3
    if isinstance(tactic, hit_tactics.GiveGround):
        return 1.5 if battle.defender == outlook.side and our_chance(outlook) < 0.4 else 0
    if isinstance(tactic, hit_tactics.BreakOff):
        return 0
    if isinstance(tactic, roll_tactics.SlipAway):
        return 2 if our_chance(outlook) < 0.25 else -1
    if isinstance(tactic, roll_tactics.Penalty | roll_tactics.Confuse):
        return theirs / 7
    if isinstance(tactic, hit_tactics.Overwhelm):
        own, enemy = _armies(outlook)
        return float(own.units >= 2 * enemy.units)
    return 0.6


@SCORERS.of(combat.ASK_COMBAT_CARD)
def _combat_card(outlook: Outlook, decision: Decision, key: str) -> float:
    if key == "none":
        return 0
    state = outlook.state
    card = state.content.cards[target(key)]
    hits = sum([hits_gained(tactic, outlook) for tactic in card.combat.does])
    stakes = 1.5 + 1.5 * REGIONS[battle_of(outlook).region].points
    spare = 0.35 if room_in_hand(outlook, CHARACTER) < 2 else 0.7
    if card.back:
        cost = sum([part.spare_card_cost(outlook, card) for part in outlook.parts])
    else:
        cost = spare * card_values.keeping_value(outlook, card)
    return hits * stakes * (0.4 if our_chance(outlook) > 0.99 else 1) - cost


@SCORERS.of(ASK_SIEGE)
def _siege(outlook: Outlook, decision: Decision, key: str) -> float:
    needed = 0.45 if _armies(outlook)[0].units > GARRISON_LIMIT + 1 else 0.8
    return our_chance(outlook) if key == "field" else needed


@SCORERS.of(ASK_PRESS_ON, ASK_EXTEND_SIEGE)
def _press_on(outlook: Outlook, decision: Decision, key: str) -> float:
    if key == "cease":
        return 0.45 if ASK_PRESS_ON.asks(decision) else 0.55
    return our_chance(outlook) + 0.3 * key.startswith("ability:")


@SCORERS.of(ASK_RETREAT, roll_tactics.ASK_SLIP_AWAY)
def _retreat(outlook: Outlook, decision: Decision, key: str) -> float:
    if key == "stand":
        chance = our_chance(outlook) + 0.15 * REGIONS[battle_of(outlook).region].points
        return 99 if chance > 0.35 else -99
    region = target(key) or battle_of(outlook).region
    return outlook.gain(_armies(outlook)[0], region) + 0.1 * terrain(region)


@SCORERS.of(ASK_ADVANCE)
def _advance(outlook: Outlook, decision: Decision[Advancing], key: str) -> float:
    about = decision.about
    origin, region, ready = about["origin"], about["region"], about["figures"]
    plan = max(war.moves(outlook, origin, region, ready), default=war.Plan(0, f"to:{region}"))
    if key == "stay":
        return -1.5 if not outlook.foes(region).units else -4
    if key.startswith("to:"):
        return plan.score
    return plan.score + 1 if plan.leave[:1] == (target(key),) else -99


@SCORERS.of(losses.ASK_CASUALTIES)
def _casualties(outlook: Outlook, decision: Decision[Casualties], key: str) -> float:
    """Keep five dice for as long as possible, and beyond that keep the Elites."""
    army, name = decision.about["figures"], target(key)
    if key.startswith("reduce:"):
        return 2 if army.units <= MOST_DICE else 0.5
    return 0 if ONE[name].elites else 1 + 0.01 * army[name]


@SCORERS.of(roll_tactics.ASK_OWN_HITS)
def _own_hits(outlook: Outlook, decision: Decision, key: str) -> float:
    ours, theirs = _armies(outlook)
    spare = ours.hits_to_destroy - max(MOST_DICE, 2 * theirs.hits_to_destroy)
    return -abs(int(target(key)) - max(spare, 0))


@SCORERS.of(roll_tactics.ASK_FORFEIT)
def _forfeit(outlook: Outlook, decision: Decision, key: str) -> float:
    their_dice = strength.combat_dice(outlook.state, battle_of(outlook), outlook.enemy)
    return -abs(int(target(key)) - (their_dice - 1))


def _importance(name: str) -> float:
    if name not in CHARACTERS:
        return 1
    return 1 + CHARACTERS[name].leadership + 4 * CHARACTERS[name].extra_die


@SCORERS.of(hit_tactics.ASK_SACRIFICE)
def _sacrifice(outlook: Outlook, decision: Decision[Hits], key: str) -> float:
    if key == "decline":
        return 0
    name, hits = target(key), decision.about["hits"]
    saved = min(outlook.state.character(name).combat_level if name in CHARACTERS else 1, hits)
    last_hope = hits >= _armies(outlook)[0].hits_to_destroy > hits - saved
    return 1.2 * saved - _importance(name) + 9 * last_hope


@SCORERS.of(abilities.ASK_AWE)
def _awe(outlook: Outlook, decision: Decision, key: str) -> float:
    return (
        1.5 if key == "decline" else strength.nazgul_leadership(outlook.state, battle_of(outlook))
    )


@SCORERS.of(roll_tactics.ASK_SILENCE, strikes.ASK_SLAY)
def _strongest(outlook: Outlook, decision: Decision, key: str) -> float:
    return 0 if key == "decline" else _importance(target(key))


SCORERS[hit_tactics.ASK_SURE_HIT] = lambda outlook, decision, key: (
    -CHARACTERS[target(key)].leadership
)
SCORERS[hit_tactics.ASK_GIVE_GROUND] = lambda outlook, decision, key: (
    0.4 if key == "give-ground" else our_chance(outlook)
)
