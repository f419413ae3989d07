"""What a game must supply."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, Generic, Protocol, Self, TypeVar

from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject, merged
from ringtable.core.decision import Decision, Flow
from ringtable.core.decks import DeckRules
from ringtable.core.earlier import Earlier
from ringtable.core.errors import BadOption
from ringtable.core.judgement import Judgement
from ringtable.core.language import Language
from ringtable.core.odds import Fortune
from ringtable.core.planning import Planning
from ringtable.core.play import Entry, Play, renamed
from ringtable.core.validation.shapes import Shape, writable

if TYPE_CHECKING:
    from ringtable.core.packs.rules import PackRules


RESIGNED: Final = "resigned"
OUT_OF_TIME: Final = "out-of-time"
"""These two reasons for a result belong to no game's rules."""


@dataclass(frozen=True, slots=True)
class Result:
    winners: tuple[str, ...]
    reason: str

    def to_json(self) -> JsonObject:
        return {"winners": list(self.winners), "reason": self.reason}


class GameState(Protocol):
    turn: int
    result: Result | None

    def copy(self) -> Self: ...


S = TypeVar("S", bound=GameState)


class Wording(ABC, Generic[S]):
    """A game's words in one language. A state given to it holds no secret of another seat."""

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def seat(self, seat: str) -> str: ...

    @abstractmethod
    def result(self, result: Result) -> str: ...

    @abstractmethod
    def event(self, event: JsonObject) -> str:
        """One line of the log, for an item of `Match.events`."""

    def event_after(self, event: JsonObject, earlier: Earlier) -> str:
        """The same, for a game whose lines draw on what came before."""
        return self.event(event)

    @abstractmethod
    def waiting(self, seat: str, kind: str) -> str:
        """What the others are told while a seat decides."""

    @abstractmethod
    def decision(self, state: S, decision: Decision) -> JsonObject:
        """`prompt`, `options` (each with `key` and `label`), and whatever the game's page uses."""

    @abstractmethod
    def cards(self, options: Mapping[str, Any]) -> list[JsonObject]:
        """Every card, with `id`, `name`, `text`, `copies`, `origin` and `playable`."""

    @abstractmethod
    def reference(self, options: Mapping[str, Any]) -> JsonObject:
        """All that the game's page shows and that no move changes: names, cards, rules."""

    def odds(self, state: S, decision: Decision) -> JsonObject | None:
        """What bears on the decision: `rows` made by `core.odds.row`, and a `note` on the terms."""
        return None

    def luck(self, state: S, events: Sequence[JsonObject]) -> Iterable[Fortune]:
        """The rolls and draws among the events of a step that began in that state."""
        return ()

    def unseen(self, state: S, seat: str | None) -> list[JsonObject]:
        """By deck, the cards that the seat cannot place. `kit.unseen` makes the items."""
        return []

    def standing_order(self, order: str) -> JsonObject:
        """The `label` of one of `GameRules.standing_orders`, and what it `gives_away`.

        Orders with the same `group`, a heading, are ways to answer one question.
        """
        return {"label": order, "gives_away": "", "group": ""}

    def choice(self, option: str) -> JsonObject:
        """The `label` of one of `GameRules.choices` or `handicaps`, and a `hint` at its effect.

        `names` may give each value a `label` and a `hint` of its own.
        """
        return {"label": option, "hint": ""}


@dataclass(frozen=True)
class Notation(Generic[S]):
    """A position on one line, with every secret."""

    arrange: Callable[[S, str], None]
    """Turn a game that has just been set up into the line's position, or raise `BadLine`."""
    write: Callable[[S], str]
    holds: Callable[[Decision], bool]
    """Whether the state is everything while this is asked, as it is between steps."""


class GameRules(ABC, Generic[S]):
    """A game. One instance is registered under the `ringtable.games` entry point."""

    id: str
    state_version: int
    """Raised when `dump_state` changes; `load_state` must go on reading every earlier one."""
    pages: Path | None = None
    """The folder with `table.js`, for a game that lives in another package."""
    standing_orders: Sequence[str] = ()
    """Answers that a player may give in advance, so that a slow game does not wait for them."""
    battle_orders: Sequence[str] = ()
    """Those of them that may also be given for one battle."""
    planning: Planning | None = None
    """Without it, players cannot plan their next actions."""
    brought: str | None = None
    """The option that has an item for each seat, in their order, such as a deck. Whoever takes
    an open seat may bring their own, so play waits until all are seated."""
    chance_sources: Sequence[str] | None = None
    """The sources that the rules roll and draw from. Given them, a misspelt script is refused."""
    choices: Mapping[str, Sequence[int | bool | str]] = {}
    """The options that the form for a new game offers, each with its values. A combination
    that `read_options` refuses is left out."""
    auction: str | None = None
    """The one of `choices` that, unless at its first value, lets the players bid for sides."""
    handicaps: Mapping[str, int] = {}
    """The options that give a side a number of something, as `{side: n}`, each with its most."""

    @abstractmethod
    def read_options(self, given: Mapping[str, Any]) -> JsonObject:
        """Return all options, with their defaults, or raise `BadOption`."""

    @abstractmethod
    def sides(self, options: Mapping[str, Any]) -> dict[str, tuple[str, ...]]:
        """The seats of each side, in seating order."""

    def bids_for_sides(self, options: Mapping[str, Any]) -> bool:
        """Whether the game itself decides who plays which side, before any seat has a secret."""
        return (
            options.get(self.auction) in self.choices[self.auction][1:] if self.auction else False
        )

    def players(self, state: S) -> Mapping[str, str] | None:
        """For each seat that has changed hands, the one that its player began in.

        None while the sides are yet to be decided. The choice that decides them must bar undo.
        """
        return {}

    def rematch_options(self, options: JsonObject, state: S) -> JsonObject:
        """For the same game with the sides changed."""
        return options

    @abstractmethod
    def set_up(self, options: Mapping[str, Any], position: JsonObject | None) -> S: ...

    def notation(self, options: Mapping[str, Any]) -> Notation[S]:
        """Raises `BadOption` if a line cannot hold a game with these options."""
        raise BadOption(f"{self.id} has no notation for a position")

    def has_notation(self, options: Mapping[str, Any]) -> bool:
        try:
            self.notation(options)
        except BadOption:
            return False
        return True

    @abstractmethod
    def step(self, game: Play[S]) -> Flow[None]:
        """Play one step. When it returns, the state is everything."""

    @abstractmethod
    def view(self, state: S, seat: str | None) -> JsonObject: ...

    @abstractmethod
    def redeal(self, state: S, seat: str | None, chance: Chance) -> None:
        """Replace all that the seat cannot know, using only what it does know."""

    @abstractmethod
    def check(self, state: S) -> None:
        """Raise `BrokenInvariant` if the state is impossible."""

    def check_between_steps(self, state: S) -> None:
        """The same for limits that a step may exceed until it ends."""

    @abstractmethod
    def dump_state(self, state: S) -> JsonObject:
        """A state between steps, as JSON data."""

    @abstractmethod
    def load_state(self, options: Mapping[str, Any], data: JsonObject, version: int) -> S: ...

    def state_shape(self, options: Mapping[str, Any]) -> Shape:
        """What `dump_state` may write, in any version. A record from outside is held to it."""
        return writable

    @abstractmethod
    def heuristic(self, state: S, decision: Decision, seed: int) -> str:
        """Choose a key. In the state, all that the seat cannot know has been dealt afresh."""

    @abstractmethod
    def wording(self, language: Language, options: Mapping[str, Any] | None = None) -> Wording[S]:
        """Given a match's options, it knows the names in that match's pack."""

    def judgement(self) -> Judgement[S] | None:
        """Without one, `search` plays games to their end with the heuristic."""
        return None

    def odds(self) -> Mapping[str, Callable[..., JsonObject]]:
        """The questions of `ringtable odds`. Their parameters are `str` or `int`."""
        return {}

    def pack_rules(self) -> "PackRules":
        """What a content pack may say. `read_options` normalises the option `pack` with it."""
        raise BadOption(f"{self.id} takes no content packs")

    def deck_rules(self) -> DeckRules:
        raise BadOption(f"{self.id} has no decks to build")

    def public_options(self, options: Mapping[str, Any]) -> JsonObject:
        """Those that anyone may be told while the game runs."""
        return {name: value for name, value in options.items() if name != "pack"}

    def disguise_options(self, options: JsonObject, seat: str | None) -> JsonObject:
        """Options that play alike, with none that the seat may not know."""
        return options

    def follow_order(self, order: str, state: S, decision: Decision) -> str | None:
        """The key that a standing order of the seat asked chooses, if it has a say here."""
        return None

    def refusal(self, state: S, decision: Decision, key: str) -> str:
        """A sentence on why a key is not an option, if the game can tell. It is for that seat."""
        return ""

    def open_view(self, state: S, seats: Sequence[str]) -> JsonObject:
        """A view with every secret shown, for a game that is over."""
        shown: JsonObject = merged([self.view(state, seat) for seat in seats])
        return shown

    def disguise(self, start: S, now: S, seat: str | None, chance: Chance) -> dict[str, str] | None:
        """Shuffle the names of all that the seat cannot know `now`, and return old name → new.

        It changes `start`, the state in which the step began, so that the step can be replayed.
        """
        return None

    def disguise_step(
        self, start: S, play: Play[S], seat: str | None, chance: Chance, /
    ) -> list[Entry] | None:
        """For a game in which new names are not enough: change `start`, and return the entries.

        A secret choice is given as a key that ends in `ANY`, and chance that is left out falls
        anew. It is called again until the step looks the same to the seat.
        """
        names = self.disguise(start, play.state, seat, chance)
        return None if names is None else [renamed(entry, names) for entry in play.entries]

    def __repr__(self) -> str:
        return f"<Game {self.id}>"
