"""The Keeper and Lesser Minion dice.

A kept die lies among the side's Action dice. Of dice that show the same it is spent first, which
loses the player nothing: it differs only in that no Elven Ring can change it.
"""

from typing import Final

from ringtable.core.decision import Flow, target
from ringtable.core.language import N_
from ringtable.games.wotr.expansions.lords import events, terms, versions
from ringtable.games.wotr.expansions.lords.state import of
from ringtable.games.wotr.expansions.lords.terms import DICE, GANDALF, NARYA, REMOVE, result
from ringtable.games.wotr.rules import control, hand, points
from ringtable.games.wotr.rules.asking import ACTING
from ringtable.games.wotr.state import Game, Roll, State
from ringtable.games.wotr.terms import EYE, FALLEN, FREE, SHADOW, SIDES
from ringtable.games.wotr.words import Words
from ringtable.kit.names import added
from ringtable.kit.questions import Nothing

ASK_KEEP_DIE = ACTING.question(
    "keep-die", Nothing, N_("Which special die do you keep? The others rest this turn.")
)
OUTSHONE_BY: Final = {FREE: "gandalf-the-white", SHADOW: terms.WITCH_KING}
"""While he is in play, a kept die that shows its mark is lost."""


def recover(game: Game) -> None:
    state, lords = game.state, of(game.state)
    for name in sorted({*lords.dice, *due(state)} - {NARYA}):
        if _is_lost(state, name):
            lords.lost_dice = added(lords.lost_dice, name)
            game.emit(events.LOSE_DIE, DICE[name].side, name)
    earlier, lords.dice = lords.dice, due(state)
    for name in lords.dice:
        if name not in earlier:
            game.emit(events.GAIN_DIE, DICE[name].side, name)
    lords.rolled, lords.kept, lords.unspent, lords.moved = {}, {}, {}, False


def due(state: State) -> tuple[str, ...]:
    """The dice that a recovery would hand out now, before it takes any away."""
    lords = of(state)
    guides = state.fellowship.guide == GANDALF and GANDALF in lords.versions
    narya = guides and (state.turn == 1 or state.hunt_box[FREE] > 0)
    return tuple(
        name
        for name, die in sorted(DICE.items())
        if name not in lords.lost_dice
        and (narya if name == NARYA else control.on_map(state, die.owner))
    )


def _is_lost(state: State, name: str) -> bool:
    lords, die = of(state), DICE[name]
    marked = lords.kept.get(die.side) == name and lords.rolled[name].endswith(REMOVE)
    captain = control.on_map(state, terms.WITCH_KING) and versions.is_black_captain(state)
    return (
        state.places[die.owner] == FALLEN
        or (marked and control.on_map(state, OUTSHONE_BY[die.side]))
        or (name == terms.GOTHMOG and captain)
    )


def roll(game: Game, side: str) -> int:
    lords = of(game.state)
    own = [name for name in lords.dice if DICE[name].side == side]
    for name in own:
        face = game.pick(f"{name}-die", DICE[name].faces)
        lords.rolled = {**lords.rolled, name: face}
        game.emit(events.ROLL_DIE, side, name, result(face), face.endswith(REMOVE))
    return len(own)


def keep(game: Game, roll: Roll) -> Flow[None]:
    state, lords = game.state, of(game.state)
    for side in sorted(SIDES, key=lambda side: -roll.counts[side]):
        own = [name for name in lords.dice if DICE[name].side == side]
        eyes = [name for name in own if result(lords.rolled[name]) == EYE]
        if name := (yield from ASK_KEEP_DIE.choose(side, "special", eyes or own)):
            face = result(lords.rolled[name])
            lords.kept = {**lords.kept, side: name}
            if len(own) > 1:
                game.emit(events.KEEP_DIE, side, name, face)
            if face == EYE:
                state.hunt_box[SHADOW] += 1
            else:
                state.dice[side] = added(state.dice[side], face)
                lords.mark_unspent(side, face)


class CardDraw(points.ExtraAction):
    def keys(self, state: State, source: str, side: str, face: str) -> list[str]:
        decks = hand.stocked_decks(state, side) if face == terms.CARD_DRAW else []
        return [f"draw:{deck}" for deck in decks]

    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]:
        yield from hand.draw(game, side, target(key))

    def text(self, t: Words) -> str:
        return t("a Card draw result draws one Event card, and plays none")
