"""What cards and pieces are made of. The vocabulary itself is in `cards/`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Final

from ringtable.core.decision import Flow
from ringtable.kit import effects
from ringtable.kit.names import Names

if TYPE_CHECKING:
    from ringtable.games.five_armies.state import Force, Game, State
    from ringtable.games.five_armies.words import Words

BEFORE_ROLL: Final = "before-roll"
DAMAGE: Final = "damage"
END_OF_ROUND: Final = "end-of-round"


@dataclass(frozen=True, slots=True)
class Use:
    """One use of the card or character `source`. Its text calls the place picked, `at`, "it"."""

    side: str
    source: str
    by_will: bool = False
    at: str = ""

    def picking(self, place: str) -> "Use":
        return Use(self.side, self.source, self.by_will, place)


class CardWord(effects.Word):
    only_for: ClassVar[str] = ""
    """The side that alone may have it. This and what follows are limits for packs."""
    sources: ClassVar[Sequence[str]] = ()
    """The characters who alone may have it."""
    acts_on: ClassVar[Sequence[str]] = ()
    """What must have been picked for it."""
    own_pieces: ClassVar[Sequence[str]] = ()
    """Its attributes that name pieces of its own side."""
    on_the_table: ClassVar[bool] = False
    """Its card must have rules, and so stay on the table."""
    holds_fate_back: ClassVar[bool] = False
    fated: ClassVar[bool] = False
    """It asks nobody anything, so a Fate card may have it."""


class Condition(CardWord):
    @abstractmethod
    def holds(self, state: "State", use: Use) -> bool: ...


class Places(ABC):
    """Picks out places on the map."""

    @abstractmethod
    def find(self, state: "State", side: str) -> Sequence[str]: ...

    @abstractmethod
    def text(self, t: "Words", count: int) -> str:
        """That many of them, as the object of a verb."""


class Effect(CardWord, effects.Effect["State", Use]):
    pass


class Instant(Effect, effects.Instant["State", Use]):
    pass


class Rule(CardWord):
    """It holds while its card or character is in play. The kinds are in `rules/points.py`."""


class Tactic(CardWord):
    """What a card does in one round of combat."""

    timing: ClassVar[str] = BEFORE_ROLL

    @abstractmethod
    def run(self, game: "Game", own: "Force", enemy: "Force") -> Flow[None]: ...


@dataclass(frozen=True, slots=True)
class Card:
    """An Event, Story or Fate card. One with `rules` stays on the table."""

    id: str
    deck: str
    does: Sequence[Effect]
    origin: str
    icon: str = ""
    needs: Condition | None = None
    rules: Sequence[Rule] = ()
    combat: str = ""
    character: str = ""


@dataclass(frozen=True, slots=True)
class Unit:
    id: str
    side: str
    figures: int
    strength: int
    terrains: Names
    anywhere_attacking: bool
    origin: str


@dataclass(frozen=True, slots=True)
class Character:
    """`space` is his on the Fate Track, or 0."""

    id: str
    side: str
    movement: int
    leadership: int
    general: bool
    space: int
    origin: str


@dataclass(frozen=True, slots=True)
class Tile:
    value: int
    fate_card: bool
    copies: int
    special: str | None
    origin: str


@dataclass(frozen=True, slots=True)
class Token:
    """One face of the recruitment tokens."""

    pool: str
    unit: str
    count: int
    copies: int
    origin: str


@dataclass(frozen=True, slots=True)
class Deployment:
    """One numbered entry of the set-up."""

    side: str
    at: str
    units: Names
    characters: Names
    tokens: Names
    origin: str


@dataclass(slots=True, eq=False)
class Content:
    cards: Mapping[str, Card]
    units: Mapping[str, Unit]
    characters: Mapping[str, Character]
    abilities: Mapping[str, Sequence[Rule]]
    """By character, and for the Eagles and the Bats."""
    tactics: Mapping[str, Sequence[Tactic]]
    """By unit, special maneuver and combat effect."""
    tiles: Mapping[str, Tile]
    tokens: Mapping[str, Token]
    dice: Mapping[str, Names]
    ranges: Mapping[str, Names]
    set_up: Mapping[str, Deployment]
    names: Mapping[tuple[str, str], str]
    """By id and language."""
    origins: Mapping[str, str]
    """Of the `dice` and the `ranges` as wholes. A die, range, flyer or special maneuver that a
    pack has changed is there too, as `dice.free` or `flyers.bats`."""
    by_point: dict[type, list[tuple[str, Any]]] = field(init=False, repr=False)
    """For each class of rule: source and rule."""

    def __post_init__(self) -> None:
        self.by_point = {}
        on_cards = {card.id: card.rules for card in self.cards.values()}
        for source, rules in {**self.abilities, **on_cards}.items():
            for rule in rules:
                for point in type(rule).__mro__:
                    self.by_point.setdefault(point, []).append((source, rule))
