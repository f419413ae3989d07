"""Effects of the Eagles (chapter XII)."""

from dataclasses import dataclass
from typing import Final, TypedDict

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.cards.limits import DieResult
from ringtable.games.five_armies.cards.war_effects import shoot
from ringtable.games.five_armies.content import Effect, Instant, Use
from ringtable.games.five_armies.rules import armies, doors, points
from ringtable.games.five_armies.rules.asking import ACTING
from ringtable.games.five_armies.state import Game, State
from ringtable.games.five_armies.terms import ENEMY, EYRIE, FREE
from ringtable.games.five_armies.words import Words
from ringtable.kit.questions import Left


class Swooping(TypedDict):
    picked: list[str]


class Diving(TypedDict):
    count: int


ASK_FLY: Final = ACTING.question(
    "fly", Left, N_("Where does an Eagle fly? Still in the Eyrie: {left}.")
)
ASK_SWOOP: Final = ACTING.question("swoop", Swooping, N_("Which Army do the Eagles strike?"))
ASK_DIVE: Final = ACTING.question(
    "dive", Diving, N_("Which Eagle joins the dive? So far: {count}.")
)


def _aloft(state: State) -> list[str]:
    return [territory for territory in board.TERRITORIES if state.eagles[territory]]


def _spare(state: State) -> int:
    lord = points.in_play(state, terms.EAGLE_LORD)
    return terms.MOST_EAGLES + lord - sum(state.eagles.values())


@dataclass(frozen=True)
class AddEagles(Instant, only_for=FREE, fated=True):
    count: int

    def apply(self, game: Game, use: Use) -> None:
        doors.fly(game, None, EYRIE, min(self.count, _spare(game.state)))

    def matters(self, state: State, use: Use) -> bool:
        return _spare(state) > 0

    def text(self, t: Words) -> str:
        return t.plural("add {n} Eagle to the Eyrie", "add {n} Eagles to the Eyrie", self.count)


@dataclass(frozen=True)
class EaglesFly(Effect, only_for=FREE):
    def run(self, game: Game, use: Use) -> Flow[None]:
        while self.matters(game.state, use):
            left = game.state.eagles[EYRIE]
            territory = yield from ASK_FLY.choose(use.side, "eagles", board.TERRITORIES, left=left)
            doors.fly(game, EYRIE, territory, 1)

    def matters(self, state: State, use: Use) -> bool:
        return state.eagles[EYRIE] > 0 and points.in_play(state, terms.EAGLES)

    def text(self, t: Words) -> str:
        return t("send each Eagle in the Eyrie, their Lord too, to any territory")


@dataclass(frozen=True)
class EaglesStrike(Effect, only_for=FREE):
    """Every target is named before any is attacked."""

    dice: int
    hits_on: DieResult

    def prey(self, state: State, side: str) -> list[str]:
        aloft = _aloft(state)
        return [at for at in armies.of(state, ENEMY[side]) if board.TERRITORY.get(at) in aloft]

    def run(self, game: Game, use: Use) -> Flow[None]:
        picked: list[str] = []
        while True:
            prey = [place for place in self.prey(game.state, use.side) if place not in picked]
            place = yield from ASK_SWOOP.choose(
                use.side, "aim", prey, bool(picked), picked=picked[:]
            )
            if not place:
                break
            picked.append(place)
            doors.fly(game, board.TERRITORY[place], EYRIE, 1)
        for place in picked:
            yield from shoot(game, use, "eagles", place, self.dice, self.hits_on, self.dice)

    def matters(self, state: State, use: Use) -> bool:
        return bool(self.prey(state, use.side))

    def text(self, t: Words) -> str:
        return t(
            "any Eagles return to the Eyrie, each striking a different enemy Army in its "
            "territory: {roll}, misses rolled once more",
            roll=t.roll(self.dice, self.hits_on),
        )


@dataclass(frozen=True)
class EaglesDive(Effect, only_for=FREE):
    dice: int
    hits_on: DieResult

    def prey(self, state: State, side: str) -> list[str]:
        foes = armies.of(state, ENEMY[side]) if _aloft(state) else []
        return [place for place in foes if board.TERRAIN.get(place) == board.MOUNTAINS]

    def run(self, game: Game, use: Use) -> Flow[None]:
        state, count = game.state, 0
        place = yield from ASK_SWOOP.choose(use.side, "aim", self.prey(state, use.side), picked=[])
        while place and (
            territory := (
                yield from ASK_DIVE.choose(
                    use.side, "eagles", _aloft(state), count > 0, count=count
                )
            )
        ):
            doors.fly(game, territory, EYRIE, 1)
            count += 1
        for _ in range(count):
            if place in state.armies:
                yield from shoot(game, use, "eagles", place, self.dice, self.hits_on, self.dice)

    def matters(self, state: State, use: Use) -> bool:
        return bool(self.prey(state, use.side))

    def text(self, t: Words) -> str:
        return t(
            "any Eagles on the map return to the Eyrie, all striking one enemy Army in Mountains, "
            "each with {roll}, misses rolled once more",
            roll=t.roll(self.dice, self.hits_on),
        )
