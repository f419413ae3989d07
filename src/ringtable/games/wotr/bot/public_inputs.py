"""What everyone knows besides the map: the Ring, dice, cards, politics and the battle."""

from collections import Counter
from functools import lru_cache
from math import tanh
from typing import Final

from ringtable.core.data import Features
from ringtable.core.decision import Decision
from ringtable.core.features import Memo, counted
from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.bot import odds, quest
from ringtable.games.wotr.bot.part import in_play
from ringtable.games.wotr.bot.war_inputs import War, war_inputs
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.figures import CHARACTERS
from ringtable.games.wotr.rules import control, dice, hunt, strength
from ringtable.games.wotr.state import Battle, State
from ringtable.games.wotr.terms import (
    ACTIONS,
    CHARACTER,
    CRACK_OF_DOOM,
    FATAL_CORRUPTION,
    FREE,
    OFF_MAP,
    POINTS_TO_WIN,
    SHADOW,
    SIDES,
    SIEGE,
    WILL,
)
from ringtable.kit.names import Names

_MEMO: Final = Memo[Features]()


def public_inputs(state: State, decision: Decision, war: War) -> Features:
    """An action is several decisions, through which most of it stays the same."""
    fellowship, rerolls = state.fellowship, hunt.rerolls(state)
    key = (
        *(state.content, state.turn, state.phase, state.to_act, state.spent, state.captured),
        *(state.pool, state.waiting_tiles, rerolls, fellowship.companions, fellowship.guide),
        *(fellowship.region, fellowship.progress, fellowship.hidden, fellowship.corruption),
        *(fellowship.mordor, fellowship.stirred, *state.places.items(), *state.dice.items()),
        *(*state.hunt_box.items(), *state.rings.items()),
    )
    found = _MEMO.of(key, lambda: _means(state) | _quest(state, rerolls)).copy()
    for part in in_play(state):
        found |= part.inputs(state)
    found |= war_inputs(state, decision, war, [found[side + " pool"] for side in SIDES])
    for side in SIDES:
        found[side + " hand"] = sum([len(state.hands[s]) for s in state.seating.seats(side)])
    for nation, steps in state.steps_to_war.items():
        found[f"{nation} {steps} from war"] = 1
    counted("passive ", state.passive, found)
    counted("on table ", state.table, found)
    counted("resolving ", state.resolving, found)
    reserve = state.reinforcements
    found |= zip(*_reserve(reserve.kinds, reserve.counts), strict=True)
    if state.hunt:
        left = FATAL_CORRUPTION - fellowship.corruption - state.hunt.damage
        found["hunt damage"], found["hunt is fatal"] = state.hunt.damage, left <= 0
    if state.battle:
        _battle(state, state.battle, found)
    return found


@lru_cache(maxsize=256)
def _reserve(kinds: Names, counts: bytes) -> tuple[list[str], list[int]]:
    return ["reserve " + kind for kind in kinds], [min(count, 5) for count in counts if count]


@lru_cache(maxsize=512)
def _tiles(content: Content, names: Names) -> Features:
    """The share of each sort of tile."""
    tiles, sorts = [content.tiles[name] for name in names], Counter[str]()
    for tile in tiles:
        sorts["eye" if tile.eye else f"worth {tile.value}"] += 1
        sorts["stop"] += tile.stop
        sorts["reveal"] += tile.reveal
    shares = {"tiles " + sort: count / len(tiles) for sort, count in sorts.items()}
    harm = sum([quest.damage(tile, 3) for tile in tiles]) / max(len(tiles), 1)
    return {"tiles stop": 0, "tiles eye": 0, **shares, "tiles harm": harm, "tiles": len(tiles)}


def _means(state: State) -> Features:
    found: Features = {"turn": min(state.turn, 20), "first turn": state.turn == 1, state.phase: 1}
    found["rolls"] = state.turn - (state.phase != ACTIONS)
    for name, place in state.places.items():
        found[f"{name} {place if place in OFF_MAP else 'afield'}"] = 1
    for side in SIDES:
        points = control.victory_points(state, side)
        found[f"{side} lacks {min(max(POINTS_TO_WIN[side] - points, 0), 6)}"] = 1
        found[side + " to act"] = state.phase == ACTIONS and state.to_act == side
        found[side + " pool"] = dice.pool_size(state, side)
        found[side + " dice"] = len(state.dice[side])
        found[side + " has no die"] = not state.dice[side]
        found[side + " rings"] = state.rings[side]
        found[side + " may use ring"] = dice.has_ring(state, side)
        found[f"{side} in hunt box {min(state.hunt_box[side], 5)}"] = 1
        counted(side + " die ", state.dice[side], found)
    return found


def _quest(state: State, rerolls: int) -> Features:
    fellowship, acting = state.fellowship, state.phase == ACTIONS
    mordor, hidden = fellowship.mordor, fellowship.hidden
    in_mordor = mordor is not None
    road = 0 if in_mordor else max(quest.road_left(fellowship.region) - fellowship.progress, 0)
    climb = CRACK_OF_DOOM - (mordor or 0)
    eyes, moved = (state.hunt_box[SHADOW], state.hunt_box[FREE]) if acting else (2, 0)
    tiles = _tiles(state.content, state.pool + (() if in_mordor else state.waiting_tiles))
    ahead = tiles["tiles harm"] * climb * (1 + tiles["tiles stop"]) + 0.7 * road
    endurance = quest.endurance(state)
    moves = len([face for face in state.dice[FREE] if face in (CHARACTER, WILL)])
    needed = road * 1.15 + climb * 1.45 - 0.45 + (not hidden)
    miss = (hunt.hunt_number(state) - 1) / 6
    with_ring = moves + (dice.has_ring(state, FREE) and moves < len(state.dice[FREE]))
    levels = [CHARACTERS[name].level for name in fellowship.companions]
    return tiles | {
        f"road {road}" if not in_mordor else f"mordor {mordor}": 1,
        f"corruption {fellowship.corruption}": 1,
        "guide " + fellowship.guide: 1,
        "fellowship in " + ("mordor" if in_mordor else fellowship.region): 1,
        "steps left": road + climb,
        "progress": fellowship.progress,
        "revealed": not hidden,
        "revealed in mordor": in_mordor and not hidden,
        "idle in mordor": in_mordor and acting and not fellowship.stirred,
        "corruption": fellowship.corruption,
        "companions": len(levels),
        "mean level": sum(levels) / max(len(levels), 1),
        "endurance": endurance,
        "margin": endurance - ahead,
        "ring holds": tanh((endurance + 0.5 - ahead) / (1 + 1.3 * (road + climb) ** 0.5)),
        "rerolls": rerolls,
        "haven": control.is_haven(state, fellowship.place),
        "eye in mordor": (eyes + moved) * in_mordor,
        "eye is fatal": in_mordor and eyes + moved > endurance,
        "found out": (1 - miss ** (eyes + min(rerolls, eyes))) * (acting and not in_mordor),
        "moves": moves,
        "can finish": in_mordor and with_ring >= climb + (not hidden),
        "can finish unaided": in_mordor and moves >= climb + (not hidden),
        "can reach the gates": 0 < road <= with_ring - (not hidden),
        "ring turns": max(needed - 0.8 * moves, 0) / (0.4 * dice.pool_size(state, FREE))
        + 0.6 * (not in_mordor),
    }


def _battle(state: State, battle: Battle, found: Features) -> None:
    armies = {side: odds.stats(strength.fighting(state, battle, side)) for side in SIDES}
    for side, army in armies.items():
        fighter = battle.fighters[side]
        if fighter.card and not fighter.card_shown and not state.content.cards[fighter.card].back:
            # Whether a card that lies face down came from the hand is a secret.
            found[side + " hand"] += 1
        found[side + " fighting dice"] = min(army.units, 5)
        found[side + " fighting life"] = army.life
        found[side + " fighting elites"] = army.elites
        found[side + " fighting leadership"] = army.leadership
        found[side + " hits"], found[side + " laid a card"] = fighter.hits, bool(fighter.card)
    ground = odds.WALLS if battle.kind == SIEGE else odds.OPEN
    estimate = odds.estimate(armies[battle.attacker], armies[battle.defender], ground)
    points, sign = REGIONS[battle.region].points, 1 if battle.attacker == FREE else -1
    found[f"{battle.attacker} attacks: {battle.kind}"] = 1
    found[f"round {min(battle.round, 3)}"] = 1
    found["battle for points"], found["attacker's chance"] = points, estimate.chance
    found["points changing hands"] = sign * points * estimate.chance
    found["lives changing hands"] = sign * (estimate.enemy_losses - estimate.losses)
