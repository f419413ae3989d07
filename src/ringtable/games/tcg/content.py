"""What cards are made of. The vocabulary itself is in `cards/`."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, is_dataclass
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeAlias

from ringtable.core.data import JsonObject
from ringtable.core.decision import Flow
from ringtable.games.tcg import terms
from ringtable.kit.effects import Word, by_class
from ringtable.kit.names import Names

if TYPE_CHECKING:
    from ringtable.games.tcg.grammar import Figure
    from ringtable.games.tcg.state import Game, State
    from ringtable.games.tcg.words import Words


def within(things: Any) -> Iterator[Word]:
    """Every word among the things and inside them."""
    if isinstance(things, list | tuple):
        for thing in things:
            yield from within(thing)
    elif isinstance(things, Word):
        yield things
        word: Any = things
        for part in fields(word) if is_dataclass(word) else ():
            yield from within(getattr(things, part.name))


class Ability(Word):
    """One paragraph of a card. The kinds that the rules know are in `rules/points.py`."""


@dataclass(slots=True, eq=False)
class Card:
    code: str
    title: str
    kind: str
    origin: str
    subtitle: str = ""
    unique: bool = False
    side: str = ""
    culture: str = ""
    race: str = ""
    item_class: str = ""
    signet: str = ""
    twilight: int = 0
    strength: int = 0
    vitality: int = 0
    resistance: int = 0
    site_number: int = 0
    shadow_number: int = 0
    block: str = ""
    arrow: str = ""
    support_area: bool = False
    home: Names = ()
    """As `towers-4`."""
    timing: Names = ()
    keywords: Mapping[str, int] = field(default_factory=dict)
    abilities: Sequence[Ability] = ()
    playable: bool = True
    sets: tuple[int, ...] = ()
    """Those that it was printed in."""
    traits: frozenset[str] = field(init=False, repr=False)
    rules: tuple[Ability, ...] = field(init=False, repr=False)
    """Its abilities, then those that its effects impose. A state names one by its place here."""
    by_point: dict[type, list[Any]] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        named = {
            "title": [self.title],
            "kind": [self.kind, "card", "character" * (self.kind in terms.CHARACTERS)],
            "side": [self.side],
            "culture": [self.culture],
            "race": [self.race],
            "class": [self.item_class, "weapon" * (self.item_class in terms.WEAPONS)],
            "signet": [self.signet],
            "block": [self.block],
            "timing": self.timing,
            "state": ["unique" * self.unique],
        }
        self.traits = frozenset([f"{k}:{v}" for k, values in named.items() for v in values if v])
        inner = [word for one in self.abilities for word in [*within(one)][1:]]
        self.rules = (*self.abilities, *[word for word in inner if isinstance(word, Ability)])
        self.by_point = by_class(self.abilities)

    @property
    def name(self) -> str:
        return f"{self.title}, {self.subtitle}" if self.subtitle else self.title

    def to_json(self) -> str:
        return self.code


class Thing(NamedTuple):
    """One copy of a card. Only one in play has an `id`; all that changes about it is in the state.

    `host` is what it is stacked on, or is about to be played on.
    """

    id: int
    card: Card
    owner: str
    zone: str = terms.PLAY
    host: int = 0

    @property
    def key(self) -> str:
        if self.id:
            return f"card:{self.id}"
        return (
            f"{self.zone}:{self.host}.{self.card.code}"
            if self.host
            else f"{self.zone}:{self.card.code}"
        )


Things: TypeAlias = Sequence[Thing]


@dataclass(slots=True)
class Happening:
    """`kind` is one of `moment`. `player` does it, through the card `source` if there is one."""

    kind: str
    subject: Thing | None = None
    others: Things = ()
    player: str = ""
    source: Thing | None = None
    prevented: bool = False
    by_action: bool = False
    """A phase action does it, and not a trigger, a response or a rule."""
    repeats: bool = False
    """The same has just happened to another card of the subject's owner."""
    retrieved: bool = False
    """The event that is played is to go back to the hand."""

    def to_json(self) -> JsonObject:
        subject = self.subject
        return {
            "kind": self.kind,
            "id": subject and subject.id,
            "card": subject and subject.card.code,
        }


@dataclass(slots=True)
class Use:
    """One use of an ability: whose it is, and what its pronouns stand for."""

    source: Thing
    controller: str
    player: str
    """Who "you" is. It is the controller, but for what another player is made to do."""
    it: Things = ()
    """What the last effect acted on; for a lasting rule, the card that it changes."""
    earlier: Things = ()
    """What `it` was before."""
    happening: Happening | None = None
    x: int = 0
    done: int = 0
    """How many cards or tokens the last effect dealt with."""
    foiled: bool = False
    """The running effect has been prevented for some card, and so pays for nothing."""
    willing: bool = False
    """The acting player has chosen to do this, and could have done otherwise."""
    discards: Names | None = None
    """The player's discard pile as the action began. Only these can be played from it."""
    leaving: Things = ()
    """While costs are only being checked: the cards that earlier ones would discard."""
    tiring: Things = ()
    """The same for those that they would exert, once for each time."""
    reserved: int = 0
    """While costs are only being checked: the twilight that earlier ones would take."""
    blind: bool = False
    """A check by public facts alone, in which any hidden card may be the right one."""
    is_action: bool = False
    """It is a phase action."""
    paying_for: "Sequence[Effect]" = ()
    """While costs are paid: the effects that they buy."""
    onto: Thing | None = None
    """The bearer of a card that is being played, or that the action has taken out of play."""
    named: Names = ()
    """The cultures that have been named."""

    def about(self, thing: Thing) -> "Use":
        return Use(
            self.source,
            self.controller,
            self.player,
            (thing,),
            self.it,
            self.happening,
            self.x,
            self.done,
        )

    def bind(self, things: Things) -> None:
        if things != self.it:
            self.it, self.earlier = things, self.it

    def to_json(self) -> JsonObject:
        return {"id": self.source.id, "card": self.source.card.code}


class Effect(Word):
    """It may be a cost as well."""

    imperative: ClassVar[bool] = True
    """Its text tells a player to do something, and so can follow "must" or "may"."""
    own_sentence: ClassVar[bool] = False
    """Its text starts a sentence, as one that begins with "if" does."""

    @abstractmethod
    def run(self, game: "Game", use: Use) -> Flow[bool]:
        """Do as much as can be done, and return whether that was all of it."""

    def possible(self, state: "State", use: Use) -> bool:
        """It can be done in full."""
        return True

    def matters(self, state: "State", use: Use) -> bool:
        """It would do something."""
        return self.possible(state, use)

    def allows(self, state: "State", use: Use) -> bool:
        """False if an action may not even be taken, as when it must play a card and cannot."""
        return True

    def awaits(self, state: "State", use: Use) -> Things:
        """The cards of which the cost must take one, if it cannot be done otherwise."""
        return ()

    def leaves(self, t: "Words") -> "Words":
        """The words for what follows, which may refer to what this has done."""
        return t


class Condition(Effect):
    """As a cost it is a requirement, and takes nothing."""

    @abstractmethod
    def holds(self, state: "State", use: Use) -> bool: ...

    def run(self, game: "Game", use: Use) -> Flow[bool]:
        yield from ()
        return True

    def possible(self, state: "State", use: Use) -> bool:
        return self.holds(state, use)


class Number(Word):
    @abstractmethod
    def value(self, state: "State", use: Use) -> int: ...

    @abstractmethod
    def figure(self, t: "Words", sign: str) -> "Figure":
        """Its size. Other numbers in its remarks take the `sign`."""

    @property
    def falls(self) -> bool:
        """It is below 0."""
        return False


Amount: TypeAlias = int | Number


def value_of(amount: Amount, state: "State", use: Use) -> int:
    return amount if isinstance(amount, int) else amount.value(state, use)


def falls(amount: Amount) -> bool:
    return amount < 0 if isinstance(amount, int) else amount.falls


@dataclass(frozen=True, slots=True, eq=False)
class Content:
    cards: Mapping[str, Card]
    """By the code of each printing."""
