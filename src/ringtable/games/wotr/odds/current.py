"""The odds in a running game, read off its state by the rules' own functions."""

from ringtable.core.odds import hit_chances
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.odds.battles import Outcome, Plan, Troops, outcome
from ringtable.games.wotr.odds.hunts import HuntOdds, hunt_odds
from ringtable.games.wotr.rules import battle as battles
from ringtable.games.wotr.rules import hunt, points, strength, tiles
from ringtable.games.wotr.state import Battle, BattleTerms, Hunt, State
from ringtable.games.wotr.terms import GARRISON_LIMIT, MOST_DICE, SIEGE


def _host(state: State, battle: Battle, side: str) -> Troops:
    army = strength.fighting(state, battle, side)
    leadership = min(strength.leadership(state, battle, side), MOST_DICE)
    return Troops(
        army.units - army.elites, army.elites, leadership, strength.bonus(state, battle, army)
    )


def _at_round(battle: Battle, number: int) -> Battle:
    """Without what cards have done to the running round."""
    places = battle.attacker, battle.origin, battle.region
    now = Battle(*places, battle.kind, battle.rearguard, battle.terms, number, battle.awed_by)
    now.extended_by = battle.extended_by
    return now


def from_round(state: State, battle: Battle, number: int) -> Outcome:
    """That round is fought, and paid for if it must be."""
    now, side = _at_round(battle, number), battle.attacker
    attacker, defender = _host(state, now, side), _host(state, now, battle.defender)
    first, later = [strength.hit_number(_at_round(now, n), side) for n in (number, number + 1)]
    plan = Plan(first, later)
    if battle.terms.garrison_helps:
        plan = plan._replace(fewer_dice=state.at(side, battle.region).units)
    if battle.kind == SIEGE:
        spare = len(battles.siege_masters(state, now))
        if number > max(battle.round, battle.terms.siege_rounds):
            attacker = attacker.reduced() if attacker.elites and not spare else attacker
            spare = max(spare - 1, 0)
        plan = plan._replace(free_rounds=max(battle.terms.siege_rounds - number + 1, 1) + spare)
    return outcome(attacker, defender, plan)


def attack(state: State, side: str, origin: str, region: str, attackers: Force) -> Outcome:
    kind = battles.kind_of(state, side, origin, region)
    rearguard = state.at(side, origin) - attackers
    return from_round(state, Battle(side, origin, region, kind, rearguard, BattleTerms()), 1)


def behind_walls(state: State, battle: Battle) -> Outcome:
    """Of one assault by all the attackers, after the defenders have withdrawn."""
    now = _at_round(battle, battle.round)
    attacker, defender = _host(state, now, battle.attacker), _host(state, now, battle.defender)
    elites = min(defender.elites, GARRISON_LIMIT)
    regulars = min(defender.regulars, GARRISON_LIMIT - elites)
    garrison = defender._replace(regulars=regulars, elites=elites)
    return outcome(attacker, garrison, Plan(6, 6, free_rounds=1))


def next_hunt(state: State, dice: int, moves: int) -> HuntOdds:
    """With so many dice of each side in the Hunt Box."""
    pool = [] if tiles.barred(state) else [state.content.tiles[name] for name in state.pool]
    for _, rule in points.lasting(state, points.ActsWhenDrawn):
        pool = [tile for tile in pool if rule.would_stand(state, tile)]
    sure = state.fellowship.mordor is not None
    needs = max(6 - moves, 2)
    eyes = (0.0,) * (dice + moves) + (1.0,)
    if not sure:
        eyes = hit_chances(min(dice, MOST_DICE), needs, hunt.rerolls(state))
    return hunt_odds(eyes, pool, lambda tile: hunt.will_reveal(state, Hunt(tile.id, 0)), sure)
