"""The named points at which the rules ask for the lasting rules of cards and characters."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from ringtable.core.decision import Flow
from ringtable.games.five_armies import terms
from ringtable.games.five_armies.content import Effect, Rule
from ringtable.games.five_armies.state import Army, Game, State
from ringtable.kit.names import Names

R = TypeVar("R", bound=Rule)


def in_play(state: State, source: str) -> bool:
    place = state.characters.get(terms.EAGLE_LORD if source == terms.EAGLES else source)
    if place is None:
        return source in state.table or source == terms.BATS
    return place != terms.WAITING and place != terms.ELIMINATED


def declared(state: State, point: Callable[..., R]) -> Sequence[tuple[str, R]]:
    """Each rule of that kind with its source, in play or not."""
    return state.content.by_point.get(cast(type, point), ())


def holding(state: State, point: Callable[..., R]) -> list[tuple[str, R]]:
    return [found for found in declared(state, point) if in_play(state, found[0])]


class Action(Rule):
    """A further use for an Action die. It is asked for whether or not its source is in play."""

    @abstractmethod
    def key(self, source: str) -> str: ...

    @abstractmethod
    def offered(self, state: State, side: str, source: str, results: Names) -> bool: ...

    @abstractmethod
    def take(self, game: Game, side: str, source: str, results: Names) -> Flow[Names]:
        """Return the results that the die may still be used as."""


class Command(Rule):
    """A General's ability."""

    does: Sequence[Effect]


class Silences(Rule):
    """The General whom its card names cannot use his ability."""


class AddsDie(Rule):
    """Several add just one."""


class AfterDice(Rule):
    @abstractmethod
    def run(self, game: Game, source: str) -> Flow[None]: ...


class Ends(Rule):
    """Its card leaves the table when a unit or character is eliminated."""

    figure: str


class Inspires(Rule):
    character: str
    strength: int
    leadership: int


class Enrages(Rule):
    """For Beorn. The best of each number holds."""

    dice: int
    hits_on: int


class Grants(Rule):
    """A special maneuver."""

    maneuver: str

    @abstractmethod
    def present(self, state: State, side: str, place: str, field: str) -> bool:
        """For that side's Army in `place`, in a combat whose defender is in `field`."""

    @abstractmethod
    def reusable(self) -> bool: ...


class Hinders(Rule):
    @abstractmethod
    def bars(self, unit: str, enemy: Army) -> bool: ...


class Guards(Rule):
    """A token from its character cancels all of one attack's damage to his Army."""


class Vanishes(Rule):
    """For a token, its character leaves the map and takes damage off his Army."""

    damage: int


class Absorbs(Rule):
    """Its card takes damage for a character's Army."""

    character: str
    most: int


class Keeps(Rule):
    """The counters on its card are figures of a unit."""

    unit: str
