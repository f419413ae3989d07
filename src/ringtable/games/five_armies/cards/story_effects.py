"""Effects on characters, Fate, dice and cards."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.core.packs.scalars import Number
from ringtable.games.five_armies import board, events, terms
from ringtable.games.five_armies.cards.abilities import Entry
from ringtable.games.five_armies.cards.limits import MARCHERS, OWN_ARMY, REGION, Arrival, Marcher
from ringtable.games.five_armies.content import Effect, Instant, Use
from ringtable.games.five_armies.rules import armies, damage, doors, fate, hand, points, recruiting
from ringtable.games.five_armies.rules.asking import ACTING
from ringtable.games.five_armies.state import Game, State
from ringtable.games.five_armies.terms import ELIMINATED, ENEMY, FREE, SHADOW
from ringtable.games.five_armies.words import Words
from ringtable.kit.names import added, removed
from ringtable.kit.questions import Nothing

ASK_REVIVE: Final = ACTING.question("revive", Nothing, N_("Which General comes back?"))
ASK_SILENCE: Final = ACTING.question("silence", Nothing, N_("Which General loses his ability?"))


def _generals(state: State, dead: bool) -> list[str]:
    generals = [name for name, one in sorted(state.content.characters.items()) if one.general]
    return [name for name in generals if (state.characters[name] == ELIMINATED) == dead]


@dataclass(frozen=True)
class Gain(Instant, fated=True):
    character: str
    count: Annotated[int, Number(1, terms.MOST_WRATH)]
    most: Annotated[int, Number(0, terms.MOST_WRATH)] = 0

    def room(self, state: State) -> int:
        if state.characters[self.character] == ELIMINATED:
            return 0
        left = self.most - state.counters.get(self.character, 0) if self.most else self.count
        return max(min(self.count, left), 0)

    def apply(self, game: Game, use: Use) -> None:
        doors.change_counter(game, self.character, self.room(game.state))

    def matters(self, state: State, use: Use) -> bool:
        return self.room(state) > 0

    def text(self, t: Words) -> str:
        tokens = t.counters(self.character, self.count)
        text = t("{character} gains {tokens}", character=t.name(self.character), tokens=tokens)
        return text + (t(" (he holds {most} at most)", most=self.most) if self.most else "")


@dataclass(frozen=True)
class Promote(Effect, own_pieces=("unit", "gain.character")):
    """The unit sheds no damage, and the Army must outlive the losses that this forces."""

    unit: str
    gain: Gain

    def run(self, game: Game, use: Use) -> Flow[None]:
        if self.matters(game.state, use):
            place = game.state.characters[self.gain.character]
            doors.lose_unit(game, place, self.unit, 0)
            self.gain.apply(game, use)
            army = game.state.armies[place]
            if army.damage > len(army.units):
                yield from damage.take_losses(game, place)

    def matters(self, state: State, use: Use) -> bool:
        army = armies.own(state, use.side, state.characters[self.gain.character])
        if army is None or self.unit not in army.units:
            return False
        left = len(army.units) - 1
        return left > int(army.damage > left) and self.gain.matters(state, use)

    def text(self, t: Words) -> str:
        unit = t.figures([self.unit])
        return t("{gain} in exchange for {unit} from his Army", gain=self.gain.text(t), unit=unit)

    def faults(self, side: str) -> Iterator[str]:
        if self.gain.character not in MARCHERS:
            yield f"{self.gain.character} is never in an Army"


@dataclass(frozen=True)
class Send(Instant, acts_on=(OWN_ARMY, REGION), own_pieces=("character",)):
    character: Marcher

    def apply(self, game: Game, use: Use) -> None:
        if self.matters(game.state, use) and game.state.characters[self.character] != use.at:
            doors.walk(game, self.character, use.at)

    def matters(self, state: State, use: Use) -> bool:
        return use.at in board.TERRAIN and points.in_play(state, self.character)

    def text(self, t: Words) -> str:
        return t("{character} goes there", character=t.name(self.character))


@dataclass(frozen=True)
class Revive(Effect, only_for=FREE, acts_on=(OWN_ARMY, REGION)):
    def run(self, game: Game, use: Use) -> Flow[None]:
        dead = _generals(game.state, True) if use.at in board.TERRAIN else []
        if general := (yield from ASK_REVIVE.choose(use.side, "character", dead)):
            doors.enter(game, general, use.at)

    def matters(self, state: State, use: Use) -> bool:
        return bool(_generals(state, True))

    def text(self, t: Words) -> str:
        return t("an eliminated General comes back there")


@dataclass(frozen=True)
class NameGeneral(Effect, only_for=SHADOW, on_the_table=True):
    def run(self, game: Game, use: Use) -> Flow[None]:
        general = yield from ASK_SILENCE.choose(use.side, "character", _generals(game.state, False))
        if general and use.source in game.state.table:
            game.state.table[use.source] = general
            game.emit(events.SILENCE, general)

    def text(self, t: Words) -> str:
        return t("name an enemy General")


@dataclass(frozen=True)
class Hasten(Effect, fated=True):
    character: Arrival
    enters: bool = False

    def run(self, game: Game, use: Use) -> Flow[None]:
        state, name = game.state, self.character
        if name in state.spaces and state.characters[name] == terms.WAITING:
            state.spaces[name] = max(state.spaces[name] - 1, 0)
            game.emit(events.HASTEN, name, state.spaces[name])
        for source, entry in points.declared(state, Entry) if self.enters else ():
            if source == name and entry.possible(state, name):
                yield from entry.enter(game, name)

    def text(self, t: Words) -> str:
        text = t("{character} comes 1 space sooner", character=t.name(self.character))
        return text + (t(" and, if he is then ready, enters at once") if self.enters else "")


@dataclass(frozen=True)
class DelayFate(Instant, fated=True, holds_fate_back=True):
    def apply(self, game: Game, use: Use) -> None:
        if game.state.fate:
            fate.move_marker(game, -1)

    def matters(self, state: State, use: Use) -> bool:
        return state.fate > 0

    def text(self, t: Words) -> str:
        return t("the Fate marker goes back 1 space")


@dataclass(frozen=True)
class AddTile(Instant, fated=True, holds_fate_back=True):
    tile: str

    def apply(self, game: Game, use: Use) -> None:
        game.state.tiles = added(game.state.tiles, self.tile)
        game.emit(events.NEW_TILE, self.tile)

    def text(self, t: Words) -> str:
        return t("put the tile {tile} in the Fate pool", tile=t.tile(self.tile))


@dataclass(frozen=True)
class DrawFateCard(Effect):
    def run(self, game: Game, use: Use) -> Flow[None]:
        return fate.draw_fate_card(game)

    def text(self, t: Words) -> str:
        return t("a Fate card is drawn and takes effect")


@dataclass(frozen=True)
class DrawEvent(Effect):
    def run(self, game: Game, use: Use) -> Flow[None]:
        hand.draw(game, use.side, terms.EVENT)
        return hand.discard_to_limit(game, use.side)

    def text(self, t: Words) -> str:
        return t("take a card from the Event deck")


@dataclass(frozen=True)
class DiscardDie(Instant, fated=True):
    face: str

    def apply(self, game: Game, use: Use) -> None:
        enemy = ENEMY[use.side]
        if self.matters(game.state, use):
            game.state.dice[enemy] = removed(game.state.dice[enemy], self.face)
            game.emit(events.LOSE_DIE, enemy, self.face)

    def matters(self, state: State, use: Use) -> bool:
        return self.face in state.dice[ENEMY[use.side]]

    def text(self, t: Words) -> str:
        return t("the enemy loses an unused die that shows {face}", face=t.face(self.face))


@dataclass(frozen=True)
class Discard(Instant, on_the_table=True):
    def apply(self, game: Game, use: Use) -> None:
        doors.clear(game, use.source)

    def text(self, t: Words) -> str:
        return t("this card leaves the table")


@dataclass(frozen=True)
class Stock(Instant, fated=True, on_the_table=True):
    unit: str
    count: int

    def apply(self, game: Game, use: Use) -> None:
        if use.source in game.state.table:
            count = min(self.count, armies.spare(game.state, self.unit))
            doors.change_counter(game, use.source, count)
        if use.source not in game.state.counters:
            doors.clear(game, use.source)

    def text(self, t: Words) -> str:
        return t("put {figures} on this card", figures=t.figures([self.unit] * self.count))


@dataclass(frozen=True)
class Deploy(Effect, on_the_table=True, acts_on=(OWN_ARMY,), own_pieces=("unit",)):
    unit: str

    def run(self, game: Game, use: Use) -> Flow[None]:
        doors.change_counter(game, use.source, -1)
        if use.source not in game.state.counters:
            doors.clear(game, use.source)
        return recruiting.recruit(game, use.side, use.at, (self.unit,))

    def text(self, t: Words) -> str:
        return t("{figures} from this card joins it", figures=t.figures([self.unit]))
