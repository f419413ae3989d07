"""What cards, abilities and tiles are made of. The vocabulary itself is in `cards/`."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Final, NamedTuple

from ringtable.core.data import JsonObject
from ringtable.core.decision import Flow
from ringtable.games.wotr import data
from ringtable.games.wotr.figures import ALL_TROOPS, BASE_CHARACTERS, CHARACTERS, Force
from ringtable.games.wotr.terms import DECKS, HAND_LIMIT, SIDES
from ringtable.kit import effects

if TYPE_CHECKING:
    from ringtable.games.wotr.state import Battle, Game, State

# Where a lasting rule's source must be for the rule to hold, besides `FELLOWSHIP` and `WAITING`.
ON_TABLE: Final = "table"
AS_GUIDE: Final = "guide"
ON_MAP: Final = "map"
ALWAYS: Final = "always"


class Piece(effects.Word):
    only_for: ClassVar[str] = ""
    """The side whose cards alone may have it. This and what follows are limits for packs."""
    presumes: ClassVar[type | None] = None
    """The condition that its text points back to, as "that nation" does."""
    names_own: ClassVar[bool] = False
    """Its side, nation and figures are the player's, but for a `whom`."""
    names_enemy: ClassVar[bool] = False
    takes_troops: ClassVar[bool] = False
    """Its `Who` need not be characters."""
    takes_one_person: ClassVar[bool] = False


class Condition(Piece):
    """Its text is a clause, with no capital or full stop."""

    depends_on_troops = True
    """False where no march of units and Leaders can by itself change whether it holds."""

    may_cease = True
    """False if it holds for ever once it does."""

    @abstractmethod
    def holds(self, state: "State") -> bool: ...


class Effect(Piece, effects.Effect["State", str]):
    """It is told the player's side. One that does not matter may be played; the screen warns."""

    def inner(self) -> Sequence["Effect"]:
        """The effects that it only leads to."""
        return ()


class Instant(Effect, effects.Instant["State", str]):
    """An effect that asks nothing."""


class Lasting(Piece):
    """A rule that holds while its card or character is in play: see `rules/points.py`."""

    for_good: ClassVar[bool] = False
    """No card can take its card from the table."""


class Tactic(Piece):
    """One part of a Combat effect."""

    timing: ClassVar[int]
    after_defeat: ClassVar[bool] = False
    """It acts even when its Army has no unit left."""

    @abstractmethod
    def run(self, game: "Game", battle: "Battle", side: str) -> Flow[None]: ...


@dataclass(frozen=True, slots=True)
class Event:
    """The upper half of a card. With `lasting` rules it stays on the table.

    It leaves the table when `needs` or `lasts` stops holding, or on a signal in `ends_on`.
    """

    needs: Condition | None = None
    does: Sequence[Effect] = ()
    lasting: Sequence[Lasting] = ()
    lasts: Condition | None = None
    ends_on: Sequence[str] = ()

    @property
    def for_good(self) -> bool:
        return any(rule.for_good for rule in self.lasting)

    @property
    def depends_on_troops(self) -> bool:
        return any(part.depends_on_troops for part in (self.needs, self.lasts) if part)

    @property
    def may_lapse(self) -> bool:
        return self.lasts is not None or (self.needs is not None and self.needs.may_cease)

    def may_stay(self, state: "State") -> bool:
        needs, lasts = self.needs, self.lasts
        return (needs is None or needs.holds(state)) and (lasts is None or lasts.holds(state))

    def matters(self, state: "State", side: str) -> bool:
        stays = bool(self.lasting) and self.may_stay(state)
        return stays or effects.any_matters(state, self.does, side)


@dataclass(frozen=True, slots=True)
class Combat:
    """The lower half of a card."""

    does: Sequence[Tactic]
    needs: Condition | None = None


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    id: str
    side: str
    deck: str
    number: int
    icon: str
    event: Event
    combat_id: str
    """Empty for a card with no lower half."""
    combat: Combat
    initiative: tuple[int, ...]
    """One number for all of `combat.does`, or one for each part."""
    origin: str
    back: str | None = None
    """For a card outside the decks: the deck whose back it has."""
    copy_of: str | None = None

    @property
    def shown_back(self) -> str:
        return self.back or self.deck


@dataclass(frozen=True, slots=True)
class Ability:
    name: str
    scope: str
    rule: Lasting


@dataclass(frozen=True, slots=True)
class Tile:
    id: str
    kind: str
    value: int | None
    eye: bool
    die: bool
    reveal: bool
    stop: bool
    origin: str

    @property
    def standard(self) -> bool:
        return self.kind == "standard"

    @property
    def waits_for_mordor(self) -> bool:
        return self.kind in SIDES


TILES: Final = {row["id"]: Tile(**row) for row in data.read("pieces")["tiles"]}


class HandLimit(NamedTuple):
    decks: tuple[str, ...]
    alone: int
    in_team: int


@dataclass(slots=True, eq=False)
class Content:
    """The cards, abilities and tiles that a game is played with."""

    cards: Mapping[str, Card]
    abilities: Mapping[str, Sequence[Ability]]
    tiles: Mapping[str, Tile]
    names: Mapping[tuple[str, str, str], str] = field(default_factory=dict)
    """By table, id and language. This and the next two hold only what differs from `data/`."""
    armies: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    """The set-up, by region."""
    nations: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)
    records: Mapping[str, Mapping[str, JsonObject]] = field(default_factory=dict)
    """With a pack: all records with its own laid over them, by section and id."""
    characters: tuple[str, ...] = BASE_CHARACTERS
    decks: tuple[str, ...] = DECKS
    hand_limits: tuple[HandLimit, ...] = (HandLimit(DECKS, HAND_LIMIT, 4),)
    troops: Force = ALL_TROOPS
    special_faces: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By side: those of a die that is not an Action die."""
    special_results: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """By side: what that die may show in a stored state or a position."""
    rules: tuple[Lasting, ...] = ()
    """Those of the expansions, which always hold."""
    by_point: dict[object, list[tuple[str, str, Any]]] = field(init=False, repr=False)
    """For each class of lasting rule: source, scope and rule."""

    off_table: dict[object, list[tuple[str, str, Any]]] = field(init=False, repr=False)
    """The same without the rules of cards, whose ids are in `cards_by_point`."""

    cards_by_point: dict[object, set[str]] = field(init=False, repr=False)

    troop_dependent: frozenset[str] = field(init=False, repr=False)
    """The cards that a march may take off the table."""

    may_lapse: frozenset[str] = field(init=False, repr=False)
    """The cards that any change may take off the table."""

    persons: dict[str, str] = field(init=False, repr=False)
    """For a character who has several versions: each of them, and whom it stands for."""

    def __post_init__(self) -> None:
        persons = {name: who for name in self.abilities if (who := CHARACTERS[name].version_of)}
        self.persons = persons | {who: who for who in persons.values()}
        self.may_lapse = frozenset(c.id for c in self.cards.values() if c.event.may_lapse)
        self.troop_dependent = frozenset(
            c.id for c in self.cards.values() if c.event.depends_on_troops
        )
        rules = [(c.id, ON_TABLE, rule) for c in self.cards.values() for rule in c.event.lasting]
        rules += [(who, a.scope, a.rule) for who, own in self.abilities.items() for a in own]
        rules += [(ALWAYS, ALWAYS, rule) for rule in self.rules]
        self.by_point, self.off_table, self.cards_by_point = {}, {}, {}
        for entry in rules:
            for point in type(entry[2]).__mro__:
                self.by_point.setdefault(point, []).append(entry)
                if entry[1] == ON_TABLE:
                    self.cards_by_point.setdefault(point, set()).add(entry[0])
                else:
                    self.off_table.setdefault(point, []).append(entry)
