"""Moving characters (chapter VIII) and Beorn (chapter XII)."""

from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.five_armies import board
from ringtable.games.five_armies.rules import armies, combat, doors
from ringtable.games.five_armies.rules.asking import ACTING, DONE, AtPlace, OfCharacter
from ringtable.games.five_armies.state import Game, State
from ringtable.games.five_armies.terms import BEORN, FREE, MARCHERS
from ringtable.kit.questions import Left, Nothing


class Rampage(AtPlace, Left):
    pass


ASK_WALK: Final = ACTING.question("walk", OfCharacter, N_("{character}: where to?"))
ASK_WALKER: Final = ACTING.question("walker", Nothing, N_("Move another character?"))
ASK_BEORN: Final = ACTING.question(
    "beorn", Rampage, N_("Beorn moves or attacks. Regions left: {left}.")
)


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
        doors.walk(game, name, (yield from ASK_WALK.choose(side, "to", reach, character=name)))
        name = yield from ASK_WALKER.choose(side, "character", left, True)


def rampage(game: Game) -> Flow[None]:
    """Beorn goes region by region, since he frees each that he passes through."""
    state = game.state
    left = state.content.characters[BEORN].movement
    while True:
        place = state.characters[BEORN]
        keys = [f"to:{to}" for to in board.ADJACENT[place] if left and to not in state.armies]
        keys += [f"attack:{foe}" for foe in armies.targets(state, FREE, place)]
        key = yield from ASK_BEORN.ask(FREE, [*keys, DONE], place=place, left=left)
        verb, _, region = key.partition(":")
        if verb != "to":
            break
        doors.walk(game, BEORN, region)
        left -= 1
    if region:
        yield from combat.fight(game, FREE, place, region, combat.NO_EDGE)
