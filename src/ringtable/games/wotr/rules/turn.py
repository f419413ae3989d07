"""The game turn, one step at a time (chapter IV)."""

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr import events
from ringtable.games.wotr.rules import actions, dice, fellowship, hand, hunt, victory
from ringtable.games.wotr.rules.asking import ACTING
from ringtable.games.wotr.state import Game, State
from ringtable.games.wotr.terms import (
    ACTIONS,
    ALLOCATION,
    DECKS,
    DRAWING,
    ENEMY,
    FELLOWSHIP,
    FREE,
    SHADOW,
    SIDES,
)
from ringtable.kit.questions import Nothing

ASK_ACTION = ACTING.question("action", Nothing, N_("Choose an Action die."))


def step(game: Game) -> Flow[None]:
    state = game.state
    if state.phase == ACTIONS and (state.dice[FREE] or state.dice[SHADOW]):
        yield from take_action(game)
    elif state.phase == ACTIONS:
        end_turn(game)
    elif state.phase == DRAWING:
        yield from _set_up(game) or draw_cards(game)
    elif state.phase == FELLOWSHIP:
        for expansion in state.expansions.values():
            yield from expansion.fellowship_phase(game)
        yield from fellowship.fellowship_phase(game)
        state.phase = ALLOCATION
    else:
        yield from dice.allocate_and_roll(game)
        state.phase, state.to_act = ACTIONS, FREE
    if state.content.records:
        # A pack's card may rest on any condition, and the doors watch only the printed ones.
        hand.drop_lapsed_cards(game)


def _set_up(game: Game) -> Flow[None] | None:
    for expansion in game.state.expansions.values():
        if due := expansion.set_up(game):
            return due
    return None


def draw_cards(game: Game) -> Flow[None]:
    game.emit(events.TURN, game.state.turn)
    state = game.state
    players = [(side, seat) for side in SIDES for seat in state.seating.seats(side)]
    for side, seat in players:
        state.seating.set_current(side, seat)
        decks = hand.stocked_decks(state, side, DECKS)
        for deck in (yield from state.seating.turn_decks(game, side, decks)):
            hand.deal(game, side, deck)
    for expansion in state.expansions.values():
        yield from expansion.draw_cards(game)
    for side, seat in players:
        state.seating.set_current(side, seat)
        yield from hand.keep_hand_limit(game, side)
    state.phase = FELLOWSHIP


def side_to_act(state: State) -> str:
    side = state.to_act
    if state.dice[side] or any(one.action_keys(state, side) for one in state.expansions.values()):
        return side
    return ENEMY[side]


def take_action(game: Game) -> Flow[None]:
    state = game.state
    side = state.to_act = side_to_act(state)
    for expansion in state.expansions.values():
        yield from expansion.before_action(game, side)
    keys = [f"die:{face}" for face in dict.fromkeys(state.dice[side])]
    if len(state.dice[side]) < len(state.dice[ENEMY[side]]):
        keys.append("pass")
    if dice.has_ring(state, side) and dice.changeable(state, side):
        keys.append("elven-ring")
    free, others = {}, {}
    for expansion in reversed(state.expansions.values()):
        for key in expansion.action_keys(state, side):
            others[key] = expansion
        for key in expansion.free_keys(state, side):
            free[key] = expansion
    key = yield ASK_ACTION.always(side, [*keys, *others, *free])
    if key == "elven-ring":
        yield from dice.use_ring(game, side)
        return
    if key in free:
        yield from free[key].act_freely(game, side, key)
        return
    if key == "pass":
        game.emit(events.PASS, state.seating.current(side))
    elif key in others:
        yield from others[key].act(game, side, key)
    else:
        yield from actions.use_die(game, side, target(key))
    state.to_act = ENEMY[side]


def end_turn(game: Game) -> None:
    state = game.state
    if state.fellowship.mordor is not None and not state.fellowship.stirred:
        hunt.corrupt(game, 1)
    victory.check_military_victory(game)
    state.turn += 1
    state.phase = DRAWING
    state.used_dice = {FREE: (), SHADOW: ()}
    state.hunt_box = {FREE: min(state.hunt_box[FREE], 1), SHADOW: 0}
    state.spent = ()
    state.fellowship.stirred = False
