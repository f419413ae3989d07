"""The kinds of ability that the rules know. They never ask for a card by name."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Final, TypeVar, cast

from ringtable.core.decision import Flow
from ringtable.games.cardgame.content import Ability, Card, Effect, Location
from ringtable.games.cardgame.state import Game, State
from ringtable.games.cardgame.terms import BATTLEGROUND, IN_PLAY, LOCATION, PATH, RESERVE

A = TypeVar("A", bound=Ability)
THIS_ROUND: Final = "this-round"
ANYWHERE: Final = "anywhere"
_NONE: Final[Any] = ()


def place_of(state: State, card: str) -> str | None:
    """An item is where its wielder is."""
    place = state.in_play.get(card)
    return state.in_play.get(place, place) if place else None


def in_zone(place: str | None, zone: str) -> bool:
    if place is None or place == zone or zone == IN_PLAY:
        return place is not None
    return place != RESERVE and (zone == LOCATION or (zone == BATTLEGROUND and place != PATH))


def own(card: Card, point: Callable[..., A]) -> Sequence[A]:
    found: Sequence[A] = card.by_point.get(cast(type, point), _NONE)
    return found


def lasting(state: State, point: Callable[..., A]) -> list[tuple[str, A]]:
    """The rules at a point that hold now, each with its source."""
    in_play, this_round = state.in_play, state.this_round
    return [
        entry
        for entry in state.setting.content.by_point.get(cast(type, point), _NONE)
        if (entry[0] in in_play and in_zone(place_of(state, entry[0]), entry[1].zone))
        or (entry[0] in this_round and entry[1].zone == THIS_ROUND)
        or entry[1].zone == ANYWHERE
    ]


class Trigger(Ability):
    does: Sequence[Effect]

    @abstractmethod
    def fires(self, state: State, source: str, played: bool) -> bool:
        """Its card has just been played, or else moved."""


class Usable(Ability):
    """An action for the player who controls its card."""

    @abstractmethod
    def usable(self, state: State, player: str, source: str) -> bool: ...

    @abstractmethod
    def use(self, game: Game, player: str, source: str) -> Flow[None]: ...


class Spares(Ability):
    """Its card, or its wielder, is cycled where it would be eliminated."""

    with_items: bool

    @abstractmethod
    def spares(self, cause: str) -> bool: ...


class Bars(Ability):
    """A place to which its own card cannot go."""

    @abstractmethod
    def bars(self, state: State, place: str) -> bool: ...


class Lasting(Ability):
    """It holds while its card is in `zone`."""

    zone: str


class Opens(Lasting):
    @abstractmethod
    def opens(self, source: str, card: Card, battleground: Location) -> bool: ...


class Supports(Lasting):
    @abstractmethod
    def supports(self, source: str, army: Card, character: Card) -> bool: ...


class AddsIcons(Lasting):
    @abstractmethod
    def icons(self, state: State, source: str, card: Card, place: str, icon: str) -> int: ...


class RewardsSupport(Ability):
    """Its army has more icons for supporting some characters."""

    @abstractmethod
    def icons(self, character: Card) -> int: ...


class GuardsPath(Lasting):
    @abstractmethod
    def defense(self, state: State, source: str) -> int: ...


class InDrawStep(Lasting):
    cards: int
    then: Sequence[Effect]


class RaisesLimit(Lasting):
    """By 1."""


class SeesTop(Lasting):
    """Its owner knows the top card of the own deck."""
