"""The part of an Army that moves, and splitting it off (chapter IX)."""

from collections.abc import Callable
from typing import NamedTuple

from ringtable.core.data import JsonObject
from ringtable.games.five_armies import events
from ringtable.games.five_armies.rules import armies, doors
from ringtable.games.five_armies.rules.asking import AtPlace
from ringtable.games.five_armies.state import Army, Game, State
from ringtable.games.five_armies.terms import LEADER
from ringtable.kit.names import Names, added, distinct, removed, without


class Party(NamedTuple):
    units: Names = ()
    characters: Names = ()
    leaders: int = 0
    damage: int = 0

    def plus(self, other: "Party") -> "Party":
        units, company = added(self.units, *other.units), added(self.characters, *other.characters)
        return Party(units, company, self.leaders + other.leaders, self.damage + other.damage)

    def minus(self, other: "Party") -> "Party":
        units = without(self.units, other.units)
        company = without(self.characters, other.characters)
        return Party(units, company, self.leaders - other.leaders, self.damage - other.damage)

    def described(self) -> JsonObject:
        return self._asdict()


class Movement(AtPlace, total=False):
    """What a question on an Army's way is about. Each part is a `Party`, described."""

    going: JsonObject
    staying: JsonObject
    source: str
    superiority: bool
    steps: int
    then_attack: bool


def whole(state: State, place: str) -> Party:
    army = state.armies[place]
    return Party(army.units, armies.characters(state, army.side, place), army.leaders, army.damage)


def splits(going: Party, of: Party, suits: Callable[[Party], bool]) -> dict[str, Party]:
    """By `leave:` key: the party that would go. Neither part has more damage than units."""
    units, company, leaders, damage = going
    staying, ways = len(of.units) - len(units), {}
    for unit in distinct(units) if len(units) > 1 else ():
        ways[unit] = Party(removed(units, unit), company, leaders, min(damage, len(units) - 1))
    for character in company:
        ways[character] = Party(units, removed(company, character), leaders, damage)
    if leaders and staying:
        ways[LEADER] = Party(units, company, leaders - 1, damage)
    if damage and of.damage - damage < staying:
        ways["damage"] = Party(units, company, leaders, damage - 1)
    return {f"leave:{name}": party for name, party in ways.items() if suits(party)}


def shift(game: Game, origin: str, place: str, party: Party) -> None:
    state = game.state
    army = state.armies.pop(origin)
    if len(army.units) > len(party.units):
        rest = without(army.units, party.units)
        leaders, damage = army.leaders - party.leaders, army.damage - party.damage
        state.armies[origin] = Army(army.side, rest, leaders, damage)
    for character in party.characters:
        state.characters[character] = place
    game.emit(events.MOVE, army.side, origin, place, *party)
    doors.arrive(game, place, Army(army.side, party.units, party.leaders, party.damage))
