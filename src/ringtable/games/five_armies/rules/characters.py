"""Moving characters (chapter VIII) and Beorn (chapter XII)."""

from ringtable.core.decision import Flow, ask
from ringtable.games.five_armies import board
from ringtable.games.five_armies.rules import armies, combat, doors
from ringtable.games.five_armies.rules.asking import DONE, pick
from ringtable.games.five_armies.state import Game, State
from ringtable.games.five_armies.terms import BEORN, FREE, MARCHERS


def walkers(state: State, side: str) -> list[str]:
    return [
        name
        for name in MARCHERS[side]
        if state.characters[name] in board.TERRAIN and state.content.characters[name].movement
    ]


def move_characters(game: Game, side: str, name: str) -> Flow[None]:
    state = game.state
    left = walkers(state, side)
    while name:
        left.remove(name)
        reach = board.within(state.characters[name], state.content.characters[name].movement)
        doors.walk(game, name, (yield from pick(side, "walk", "to", reach, character=name)))
        name = yield from pick(side, "walker", "character", left, optional=True)


def rampage(game: Game) -> Flow[None]:
    """Beorn goes region by region, since he frees each that he passes through."""
    state = game.state
    left = state.content.characters[BEORN].movement
    while True:
        place = state.characters[BEORN]
        keys = [f"to:{to}" for to in board.ADJACENT[place] if left and to not in state.armies]
        keys += [f"attack:{foe}" for foe in armies.targets(state, FREE, place)]
        key = yield from ask(FREE, "beorn", [*keys, DONE], place=place, left=left)
        verb, _, region = key.partition(":")
        if verb != "to":
            break
        doors.walk(game, BEORN, region)
        left -= 1
    if region:
        yield from combat.fight(game, FREE, place, region, combat.NO_EDGE)
