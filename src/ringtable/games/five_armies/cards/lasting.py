"""Rules that hold while a character or card is in play."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.five_armies import board, events
from ringtable.games.five_armies.cards.abilities import owner
from ringtable.games.five_armies.cards.limits import Amount, DieResult, Marcher
from ringtable.games.five_armies.rules import armies, doors, points
from ringtable.games.five_armies.rules.asking import PREPARING, Source
from ringtable.games.five_armies.state import Army, Game, State
from ringtable.games.five_armies.terms import BILBO, BOLG, FREE, SHADOW, WILL
from ringtable.games.five_armies.words import Words
from ringtable.kit.names import added, distinct, removed

ASK_REROLL: Final = PREPARING.question(
    "reroll", Source, N_("{source}: roll one of your dice again?")
)


@dataclass(frozen=True)
class ExtraDie(points.AddsDie, only_for=FREE):
    def text(self, t: Words) -> str:
        return t("you have a sixth Action die, and never a seventh")


@dataclass(frozen=True)
class RerollDie(points.AfterDice, only_for=FREE, on_the_table=True):
    def run(self, game: Game, source: str) -> Flow[None]:
        state = game.state
        side = owner(state.content, source)
        faces = distinct(state.dice[side])
        if face := (yield from ASK_REROLL.choose(side, "die", faces, True, source=source)):
            new = game.pick(f"{side}-dice", state.content.dice[side])
            state.dice[side] = added(removed(state.dice[side], face), new)
            game.emit(events.REROLL, side, face, new)
            if new == WILL:
                doors.clear(game, source)

    def text(self, t: Words) -> str:
        return t(
            "each round you may roll one of your Action dice a second time; if that gives a "
            "Will of the West, this card leaves the table"
        )


@dataclass(frozen=True)
class Until(points.Ends, on_the_table=True):
    figure: str

    def text(self, t: Words) -> str:
        return t("it lasts until this figure is lost: {figure}", figure=t.name(self.figure))


@dataclass(frozen=True)
class Silence(points.Silences, only_for=SHADOW, on_the_table=True):
    def text(self, t: Words) -> str:
        return t("the General named has no use of his ability")


@dataclass(frozen=True)
class Reserve(points.Keeps, on_the_table=True, own_pieces=("unit",)):
    unit: str

    def text(self, t: Words) -> str:
        return t("it lasts while a figure is on it")


@dataclass(frozen=True)
class Inspire(points.Inspires, own_pieces=("character",)):
    character: Marcher
    strength: Amount
    leadership: Amount

    def text(self, t: Words) -> str:
        return t(
            "{character} gives his Army +{strength} Combat Strength and +{leadership} Leadership",
            character=t.name(self.character),
            strength=self.strength,
            leadership=self.leadership,
        )


@dataclass(frozen=True)
class BeornFights(points.Enrages, only_for=FREE):
    dice: int
    hits_on: DieResult

    def text(self, t: Words) -> str:
        return t(
            "Beorn fights with at least {roll}, misses rolled once more",
            roll=t.roll(self.dice, self.hits_on),
        )


@dataclass(frozen=True)
class ManeuverOf(points.Grants, own_pieces=("character",)):
    character: Marcher
    maneuver: str

    def present(self, state: State, side: str, place: str, field: str) -> bool:
        return self.character in armies.characters(state, side, place)

    def reusable(self) -> bool:
        return False

    def text(self, t: Words) -> str:
        parts = {"character": t.name(self.character), "maneuver": t.name(self.maneuver)}
        return t("{character} gives his Army the maneuver {maneuver}", **parts)


@dataclass(frozen=True)
class ManeuverOfBats(points.Grants, only_for=SHADOW):
    maneuver: str

    def present(self, state: State, side: str, place: str, field: str) -> bool:
        return side == SHADOW and state.bats[board.TERRITORY[field]] > 0

    def reusable(self) -> bool:
        return True

    def text(self, t: Words) -> str:
        return t(
            "while one is in the defender's territory, you have the maneuver {maneuver} each round",
            maneuver=t.name(self.maneuver),
        )


@dataclass(frozen=True)
class Hinder(points.Hinders):
    units: Sequence[str]
    against: str

    def bars(self, unit: str, enemy: Army) -> bool:
        return unit in self.units and self.against in enemy.units

    def text(self, t: Words) -> str:
        return t(
            "{units} have no maneuver against an Army that has {against}",
            units=t.all_of([t.name(unit) for unit in self.units]),
            against=t.name(self.against),
        )


@dataclass(frozen=True)
class Bodyguard(points.Guards, sources=(BOLG,)):
    def text(self, t: Words) -> str:
        return t(
            "one of his tokens cancels all that the enemy deals his Army in one round or one attack"
        )


@dataclass(frozen=True)
class Vanish(points.Vanishes, sources=(BILBO,)):
    damage: int

    def text(self, t: Words) -> str:
        return t(
            "when his Army takes damage, he may leave the map for one of his tokens, and it sheds "
            "up to {damage} damage",
            damage=self.damage,
        )


@dataclass(frozen=True)
class Armour(points.Absorbs, on_the_table=True, own_pieces=("character",)):
    character: Marcher
    most: int

    def text(self, t: Words) -> str:
        return t(
            "{character} lets his Army put damage on this card, beyond any Rally; if over {most} "
            "is there when a round of combat ends, the card and its damage are gone",
            character=t.name(self.character),
            most=self.most,
        )
