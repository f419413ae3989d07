"""Who is in a battle, and their Combat Strength, Leadership and target number (chapter VI)."""

from collections.abc import Callable

from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.figures import CHARACTERS, WRAITHS, Force
from ringtable.games.wotr.rules import ground, points
from ringtable.games.wotr.rules.in_force import L
from ringtable.games.wotr.state import Battle, State
from ringtable.games.wotr.terms import CITY, FIELD, FREE, LEADER, MOST_DICE, SHADOW, SIEGE


def fighting(state: State, battle: Battle, side: str) -> Force:
    return state.at(side, battle.place(side)) - battle.held_back(side)


def decided(state: State, battle: Battle) -> bool:
    return (
        battle.withdrawn
        or battle.retreated
        or battle.ended
        or not fighting(state, battle, FREE).units
        or not fighting(state, battle, SHADOW).units
    )


def abilities(state: State, battle: Battle, point: Callable[..., L]) -> list[tuple[str, L]]:
    """The rules at a point that belong to characters who are in the battle."""
    return [
        (source, rule)
        for source, rule in points.lasting(state, point)
        if source in fighting(state, battle, CHARACTERS[source].side)
        and source not in battle.fighters[FREE].silenced
    ]


def bonus(state: State, battle: Battle, army: Force) -> int:
    """What its characters add to an Army's Combat Strength."""
    rules = abilities(state, battle, points.Strength)
    return sum([rule.bonus(battle) for name, rule in rules if name in army])


def leaders(state: State, battle: Battle, side: str) -> Force:
    """The fighting Leaders, with the units that count as such."""
    army = fighting(state, battle, side)
    found = army.only(army.ranked(LEADER))
    for source, rule in points.lasting(state, points.LeadsInBattle):
        silenced = source in battle.fighters[side].silenced
        if source in state.at(side, battle.place(side)) and not silenced:
            found += rule.units(army)
    return found


def combat_dice(state: State, battle: Battle, side: str) -> int:
    army, fighter = fighting(state, battle, side), battle.fighters[side]
    strength = army.units + sum([army[name] for name in fighter.joined])
    if army.characters:
        strength += bonus(state, battle, army)
    fewer = fighter.fewer_dice
    if battle.terms.garrison_helps and side == battle.defender:
        fewer += state.at(battle.attacker, battle.region).units
    return min(max(min(strength, MOST_DICE) - fewer, 1), fighter.most_dice, strength)


def leading_companions(state: State, battle: Battle) -> list[str]:
    """Those in the battle whose Leadership counts, and so can still be forfeited."""
    lost = battle.fighters[FREE].leaderless
    return [
        companion
        for companion in fighting(state, battle, FREE).characters
        if companion not in lost and companion != battle.awed_by
    ]


def nazgul_leadership(state: State, battle: Battle) -> int:
    if battle.awed_by and battle.awed_by not in battle.fighters[FREE].silenced:
        return 0
    army = fighting(state, battle, SHADOW)
    lords = [state.character(c).leadership for c in army.characters if CHARACTERS[c].nazgul]
    return max(army.nazgul + sum(lords) - battle.fighters[SHADOW].forfeited, 0)


def leadership(state: State, battle: Battle, side: str) -> int:
    army, fighter = fighting(state, battle, side), battle.fighters[side]
    if fighter.unled:
        return 0
    if side == FREE:
        captains = leading_companions(state, battle)
        figures = leaders(state, battle, side).size
    else:
        captains = [c for c in army.characters if c not in WRAITHS and c not in fighter.leaderless]
        figures = nazgul_leadership(state, battle)
    own = sum([state.character(captain).leadership for captain in captains])
    return figures + own + ground.extra_leaders(state, army)


def hit_number(battle: Battle, side: str, bonus: int = 0) -> int:
    """The lowest die that hits. A 6 always does and a 1 never."""
    place = REGIONS[battle.region]
    walls = battle.kind == SIEGE or (
        battle.kind == FIELD
        and battle.round == 1
        and (place.fortification or place.settlement == CITY)
    )
    return min(max((6 if walls and side == battle.attacker else 5) - bonus, 2), 6)
