"""The Ring against the Shadow's campaign: which will be over first."""

from math import exp, log
from typing import Final, NamedTuple

from ringtable.core.data import Features
from ringtable.core.decision import Decision
from ringtable.core.features import Memo
from ringtable.games.wotr.bot import quest, ring_odds
from ringtable.games.wotr.bot.ring_odds import GATES, MOST_MOVES, TURNS, USUAL_DICE, Turn
from ringtable.games.wotr.content import Content, Tile
from ringtable.games.wotr.figures import CHARACTERS
from ringtable.games.wotr.rules import dice, hunt, points
from ringtable.games.wotr.rules.asking import tile_in
from ringtable.games.wotr.rules.fellowship import ASK_FELLOWSHIP_ROUTE, ASK_REVEAL
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import (
    ACTIONS,
    ALLOCATION,
    CHARACTER,
    CRACK_OF_DOOM,
    FATAL_CORRUPTION,
    FREE,
    SHADOW,
    STRIDER,
    WILL,
)
from ringtable.kit.names import Names
from ringtable.kit.questions import is_any

_LEVELS_USED: Final = 0.85
"""Of a Companion's Level, as few fall to just that much damage."""
_CARD: Final = 0.85
"""The damage that a card on the table is good for."""
_RINGS: Final = (0.0, 0.55, 0.95, 1.25)
"""The turns that so many Elven Rings save, if they are kept for their moments."""
_HIDING: Final = 0.36
"""The turns that it costs to be revealed."""
_USUAL_EYE: Final = 3.0
_PACES: Final = {"fast": 5.4, "usual": 4.1, "slow": 3.0}
"""How much of its cost the Shadow's campaign sheds in a turn."""
_SURPRISE: Final = 0.004
_CHANCES: Final = Memo[list[float]]()
_POOLS: Final = Memo[tuple[float, float]]()


class Clock(NamedTuple):
    """In the Shadow's dice."""

    cost: float
    in_hand: float
    burden: float
    """What else will slow it in later turns."""


def race_inputs(
    state: State, decision: Decision, clock: Clock, free_dice: float, conquest: float
) -> Features:
    """Log-odds for the Free Peoples, who may also win by `conquest`, with that chance."""
    rings, acting = state.rings[FREE], state.phase == ACTIONS
    moves = len([face for face in state.dice[FREE] if face in (CHARACTER, WILL)])
    spare = len(state.dice[FREE]) > moves
    unaided, saved = _chances(state, decision, moves, spare)
    plans = [(unaided, saved + _RINGS[rings])]
    if spare and dice.has_ring(state, FREE):
        plans.append((_chances(state, decision, moves + 1, False)[0], saved + _RINGS[rings - 1]))
    speed = (free_dice / USUAL_DICE) ** 0.8
    late = state.phase == ALLOCATION and quest.steps_left(state) == CRACK_OF_DOOM
    delay = float(late and state.fellowship.mordor is None)
    found = {"odds unhurried": _log_odds(unaided[-1])}
    for name, pace in _PACES.items():
        ends = _ends(clock, pace, acting)
        ring = max([_in_time(chances, ends, speed, more - delay) for chances, more in plans])
        found["odds " + name] = _log_odds(ring + (1 - ring) * conquest * (1 - 0.6 * ends[0]))
    return found


def _hidings_saved(state: State, steps: int, damage: float) -> float:
    """Beyond the usual. Strider hides it with any die, and Gollum is seldom revealed.

    Strider lasts as long as Corruption can take the damage, and Gollum comes after all the others.
    """
    fellowship, climb = state.fellowship, min(max(steps, 1), CRACK_OF_DOOM) - 1
    road, room = max(steps - CRACK_OF_DOOM, 0), 8.0 - fellowship.corruption - damage
    saved = 0.36 * max(climb - 1.2 * len(fellowship.companions), 0.0) - 0.06 * steps
    if STRIDER in fellowship.companions:
        saved += 0.26 * min(road, max(room, 0.0) / 0.45)
        saved += 0.6 * min(climb, max(room - 0.45 * road, 0.0) / 2.2)
    return saved


def _log_odds(chance: float) -> float:
    return log((chance + _SURPRISE) / (max(1 - chance, 0.0) + _SURPRISE))


def _logistic(x: float) -> float:
    return 1 / (1 + exp(-max(x, -30.0)))


def _ends(clock: Clock, pace: float, acting: bool) -> list[float]:
    """The chance that the Shadow has won when this turn is over, and each later one."""
    now = 0.0
    if acting:
        in_time = _logistic((0.7 * clock.in_hand - clock.cost) / (0.45 + 0.17 * clock.cost))
        now = 0.98 * max(in_time * min(clock.in_hand, 1.0), 1 - clock.cost)
    left = clock.cost - 0.75 * clock.in_hand + clock.burden * min(clock.cost / 8, 1.0)
    spread = 1.5 + 0.12 * max(left, 0.0)
    later = [_logistic((turn * pace - left) / spread) for turn in range(1, TURNS - 1)]
    return [now, *[now + (1 - now) * one for one in later], 1.0]


def _in_time(chances: list[float], ends: list[float], speed: float, more: float) -> float:
    total = chances[0] * ends[0]
    for turn in range(1, TURNS):
        worth = min(max(turn * speed + more, 0.0), TURNS - 1.001)
        whole = int(worth)
        chance = chances[whole] + (worth - whole) * (chances[whole + 1] - chances[whole])
        total += chance * (ends[turn] - ends[turn - 1])
    return total


def _chances(
    state: State, decision: Decision, moves: int, spare: bool
) -> tuple[list[float], float]:
    """Once the tile that has been drawn has done its work. A `spare` die cannot move.

    Also the turns that its Guides will save.
    """
    fellowship, in_mordor = state.fellowship, state.fellowship.mordor is not None
    stage, hidden = quest.steps_left(state) + (not in_mordor), fellowship.hidden
    eyes, moved = state.hunt_box[SHADOW], state.hunt_box[FREE]
    drawn = state.hunt.tile if state.hunt else tile_in(decision)
    tile, damage = state.content.tiles.get(drawn or ""), 0.0
    if state.hunt:
        damage, hidden = (
            float(state.hunt.damage),
            hidden and not hunt.will_reveal(state, state.hunt),
        )
    elif tile:
        damage = quest.damage(tile, eyes + moved if in_mordor else 1)
        hidden = hidden and not tile.reveal
    hunted = tile is not None or is_any(decision, ASK_REVEAL, ASK_FELLOWSHIP_ROUTE)
    if hunted and state.phase == ACTIONS and state.to_act == FREE and not state.resolving:
        moved, stage = moved + 1, stage - (in_mordor and tile is not None and not tile.stop)
    stops, harm = _POOLS.of(
        (state.content, state.pool, state.waiting_tiles, state.drawn_tiles, in_mordor),
        lambda: _pool(state.content, state.pool if in_mordor else _pool_to_come(state)),
    )
    endurance = _endurance(state) - damage - harm * min(stage, CRACK_OF_DOOM)
    hidden = hidden or (fellowship.guide == STRIDER and spare)
    stops += 0.008 * max(stage - GATES, 0)
    turn = Turn(0, 0, True, 0, 0, 0.0)
    if state.phase == ACTIONS:
        rerolls = hunt.rerolls(state)
        turn = Turn(min(moves, MOST_MOVES), moved, fellowship.stirred, eyes, rerolls, 0.0)
    chances = _CHANCES.of(
        (turn, stops, stage, hidden, endurance),
        lambda: _between(turn, stops, stage, hidden, endurance),
    )
    return chances, _HIDING * _hidings_saved(state, stage - (not in_mordor), damage)


def _between(turn: Turn, stops: float, stage: int, hidden: bool, endurance: float) -> list[float]:
    """The tables are made for few shares of stopping tiles."""
    whole = min(int(stops / 0.15), 3)
    part = min(stops / 0.15 - whole, 1.0)
    fewer, more = [
        ring_odds.chances(turn._replace(stops=0.15 * n), stage, hidden, endurance)
        for n in (whole, whole + 1)
    ]
    return [one + part * (other - one) for one, other in zip(fewer, more, strict=True)]


def _endurance(state: State) -> float:
    """One Companion falls to a tile, so near the end they cannot all be used."""
    left = FATAL_CORRUPTION - 1 - state.fellowship.corruption
    levels = sum([CHARACTERS[name].level for name in state.fellowship.companions])
    cards = 0
    if state.table:
        cards += len(points.lasting(state, points.AbsorbsDamage))
        cards += len(points.lasting(state, points.RedrawsTile))
        cards += len(points.lasting(state, points.PreventsTile))
    return left + _LEVELS_USED * levels * min((left + 2) / 5, 1.0) + _CARD * cards + 0.5


def _pool_to_come(state: State) -> Names:
    eyes = [name for name in state.drawn_tiles if state.content.tiles[name].eye]
    return (*state.pool, *state.waiting_tiles, *eyes)


def _pool(content: Content, names: Names) -> tuple[float, float]:
    """The share of the tiles that stop, and how much more the others hurt than usual."""
    going: list[Tile] = [content.tiles[name] for name in names if not content.tiles[name].stop]
    if not going:
        return 0.0, 0.0
    harm = sum([quest.damage(tile, _USUAL_EYE) for tile in going], 0.0) / len(going)
    return 1 - len(going) / len(names), harm - ring_odds.usual_harm(_USUAL_EYE)
