"""The phases of a round (chapter IV)."""

from collections import Counter
from collections.abc import Callable
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.five_armies import board, events, terms
from ringtable.games.five_armies.rules import actions, armies, doors, fate, hand, points
from ringtable.games.five_armies.rules.asking import PREPARING
from ringtable.games.five_armies.state import Game, State
from ringtable.games.five_armies.terms import FREE, SHADOW, SIDES
from ringtable.kit.names import added
from ringtable.kit.questions import Left

ASK_ACTIVATE: Final = PREPARING.question(
    "activate",
    Left,
    N_(
        "Activate Generals, up to {left} more. Each gives a Leadership token, and the Shadow "
        "a draw of a Fate tile."
    ),
)
ASK_LEAD: Final = PREPARING.question(
    "lead", Left, N_("Give a Leadership token to an Army. Left: {left}.")
)
ASK_LEAD_OR_BATS: Final = PREPARING.question(
    "lead-or-bats",
    Left,
    N_("Give an Army a Leadership token, or a territory a Great Bat. Left: {left}."),
)


def step(game: Game) -> Flow[None]:
    state = game.state
    if state.phase == terms.ACTIONS:
        yield from actions.turn(game)
    else:
        phase, following = _PHASES[state.phase]
        yield from phase(game)
        state.phase = following


def dice_count(state: State, side: str) -> int:
    """Nothing changes it between the Recovery phase and the roll."""
    if side == FREE:
        return terms.DICE[side] + bool(points.holding(state, points.AddsDie))
    held = Counter([board.TERRITORY[region] for region in state.captured])
    return terms.DICE[side] + any(count >= 2 for count in held.values())


def _recover(game: Game) -> Flow[None]:
    game.emit(events.ROUND, game.state.turn)
    for side in SIDES:
        hand.draw_both(game, side)
    for side in SIDES:
        yield from hand.discard_to_limit(game, side)


def _leaderless(state: State, side: str) -> list[str]:
    return [place for place in armies.of(state, side) if not state.armies[place].leaders]


def _activate_generals(game: Game) -> Flow[None]:
    state = game.state
    everyone = sorted(state.content.characters.items())
    generals = [name for name, one in everyone if one.general and points.in_play(state, name)]
    while (left := terms.MOST_GENERALS - len(state.active)) > 0:
        idle = [general for general in generals if general not in state.active]
        general = yield from ASK_ACTIVATE.choose(FREE, "general", idle, True, left=left)
        if not general:
            break
        state.active = added(state.active, general)
        game.emit(events.ACTIVATE, general)
    for left in range(len(state.active), 0, -1):
        if place := (yield from ASK_LEAD.choose(FREE, "lead", _leaderless(state, FREE), left=left)):
            doors.change_leaders(game, place, 1)


def _shadow_leadership(game: Game) -> Flow[None]:
    state = game.state
    for left in range(dice_count(state, SHADOW), 0, -1):
        keys = [f"lead:{place}" for place in _leaderless(state, SHADOW)]
        if sum(state.bats.values()) < terms.MOST_BATS:
            keys += [f"bats:{territory}" for territory in board.TERRITORIES]
        if not keys:
            return
        verb, _, place = (yield from ASK_LEAD_OR_BATS.ask(SHADOW, keys, left=left)).partition(":")
        (doors.change_leaders if verb == "lead" else doors.change_bats)(game, place, 1)


def _roll(game: Game) -> Flow[None]:
    state = game.state
    for side in SIDES:
        faces = game.roll(f"{side}-dice", dice_count(state, side), state.content.dice[side])
        state.dice[side] = tuple(sorted(faces))
        game.emit(events.DICE, side, state.dice[side])
    state.to_act = FREE
    for source, rule in points.holding(state, points.AfterDice):
        yield from rule.run(game, source)


def _end(game: Game) -> Flow[None]:
    state = game.state
    if armies.victory_points(state) >= terms.SHADOW_WINS_AT:
        doors.win(game, SHADOW, "victory-points")
    state.armies = {place: army._replace(leaders=0) for place, army in state.armies.items()}
    state.bats, state.active = dict.fromkeys(state.bats, 0), ()
    for territory in board.TERRITORIES:
        doors.fly(game, territory, terms.EYRIE, state.eagles[territory])
    state.turn += 1
    yield from ()


_PHASES: Final[dict[str, tuple[Callable[[Game], Flow[None]], str]]] = {
    terms.RECOVER: (_recover, terms.GENERALS),
    terms.GENERALS: (_activate_generals, terms.FATE),
    terms.FATE: (fate.fate_phase, terms.SHADOW_LEADERSHIP),
    terms.SHADOW_LEADERSHIP: (_shadow_leadership, terms.ROLL),
    terms.ROLL: (_roll, terms.ACTIONS),
    terms.END: (_end, terms.RECOVER),
}
