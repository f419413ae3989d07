"""What cards and locations are made of. The vocabulary itself is in `cards/`."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar

from ringtable.games.cardgame.terms import SIDE_OF_FACTION
from ringtable.kit import effects

if TYPE_CHECKING:
    from ringtable.games.cardgame.cards.selectors import Cards
    from ringtable.games.cardgame.state import State


class CardWord(effects.Word):
    only_on: ClassVar[tuple[str, ...]] = ()
    """The kinds of card on which a pack may put it. With none, any card or location will do."""


class Condition(CardWord):
    @abstractmethod
    def holds(self, state: "State", source: str) -> bool: ...


class Effect(CardWord, effects.Effect["State", str, str]):
    """It is told the player, and the card or location that carries it."""


class Instant(Effect, effects.Instant["State", str, str]):
    pass


class Ability(CardWord):
    """One paragraph of a card. The kinds that the rules know are in `rules/points.py`."""


@dataclass(slots=True, eq=False)
class Card:
    """`printed` is the id that a card's copies share."""

    id: str
    printed: str
    faction: str
    kind: str
    attack: int
    defense: int
    lead_attack: int
    lead_defense: int
    path_icons: int
    paths: tuple[int, ...]
    keywords: tuple[str, ...]
    wielders: "Cards | None"
    abilities: Sequence[Ability]
    origin: str
    side: str = field(init=False)
    by_point: dict[type, list[Any]] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.side = SIDE_OF_FACTION[self.faction]
        self.by_point = effects.by_class(self.abilities)


@dataclass(frozen=True, slots=True)
class Location:
    """A path has a `number`. `side` is the one that defends."""

    id: str
    side: str
    points: int
    defense: int
    does: Sequence[Effect]
    origin: str
    number: int = 0
    defenders: tuple[str, ...] = ()
    attackers: tuple[str, ...] = ()

    def admits(self, faction: str) -> bool:
        return faction in self.defenders or faction in self.attackers


@dataclass(slots=True, eq=False)
class Content:
    cards: Mapping[str, Card]
    locations: Mapping[str, Location]
    names: Mapping[tuple[str, str], str]
    """By printed id and language."""
    by_point: dict[type, list[tuple[str, Any]]] = field(init=False, repr=False)
    """For each class of ability: source and ability."""

    def __post_init__(self) -> None:
        self.by_point = {}
        for card in self.cards.values():
            for point, abilities in card.by_point.items():
                self.by_point.setdefault(point, []).extend([(card.id, a) for a in abilities])
