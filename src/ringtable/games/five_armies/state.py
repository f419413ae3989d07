"""The state of a game: plain data. Tuples are replaced, never changed."""

from copy import copy
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ringtable.core.game import Result
from ringtable.core.play import Play
from ringtable.games.five_armies.content import Content
from ringtable.kit.names import Names


class Army(NamedTuple):
    """Its characters are those of its side in its place."""

    side: str
    units: Names
    leaders: int = 0
    damage: int = 0


class Roll(NamedTuple):
    """The black dice come first. `again` has each die's second result, or 0."""

    dice: tuple[int, ...]
    again: tuple[int, ...]
    hit: tuple[bool, ...]
    black: int
    target: int

    @property
    def hits(self) -> int:
        return sum(self.hit)


@dataclass(slots=True)
class Force:
    """One side of a combat. All after `used` lasts for one round."""

    side: str
    place: str
    used: Names = ()
    """The maneuver cards that only Regroup brings back."""
    chosen: str = ""
    """The key that it has picked in secret."""
    played: Names = ()
    maneuver: str = ""
    tactics: Names = ()
    """The keys in `Content.tactics` that are at work."""
    roll: Roll | None = None
    bonus: int = 0
    reroll_bonus: int = 0
    leadership: int = 0
    fewer_dice: int = 0
    least_target: int = 0
    unit_strength: int = 0
    may_reroll: bool = True
    struck: int = 0
    """The damage that the enemy deals it."""
    cancelled: int = 0
    guarded: bool = False
    """A Bodyguard token has been spent, and covers the rest of the round."""
    self_inflicted: int = 0
    captain: int = 0
    """The damage that giving up a character or Leadership token would remove."""
    redoubt: tuple[str, int] = ("", 0)
    """A unit, and the damage that losing one would remove."""
    ends_combat: bool = False


@dataclass(slots=True)
class Combat:
    attacker: Force
    defender: Force
    armies: Names
    """The places of all attacking Armies."""
    fought: Names = ()
    """Those that have had a round."""
    round: int = 1
    superiority: str | None = None
    leadership: int = 0
    """What a card makes the attacker's."""
    pinned: bool = False
    """After the first round the defender may only rout."""

    def copy(self) -> "Combat":
        twin = copy(self)
        twin.attacker, twin.defender = copy(self.attacker), copy(self.defender)
        return twin

    def forces(self, side: str) -> tuple[Force, Force]:
        """That side's, then its enemy's."""
        pair = self.attacker, self.defender
        return pair if self.attacker.side == side else pair[::-1]


@dataclass(slots=True)
class State:
    """Nothing may depend on the order of a dict."""

    content: Content
    turn: int
    phase: str
    to_act: str
    armies: dict[str, Army]
    characters: dict[str, str]
    """Each one's region, or `WAITING`, `HIDDEN`, `EYRIE` or `ELIMINATED`."""
    tokens: dict[str, Names]
    """By place: the pool of each recruitment token. Its face is drawn when it is flipped."""
    faces: dict[str, Names]
    """By pool: the faces not yet flipped, on the map and in the bag."""
    captured: Names
    breaches: dict[str, int]
    """By Fortification: its damage."""
    open_passes: Names
    eagles: dict[str, int]
    """By territory or `EYRIE`. Once in play, their Lord is one of them."""
    bats: dict[str, int]
    fate: int
    spaces: dict[str, int]
    """By character: his space on the Fate Track."""
    tiles: Names
    dice: dict[str, Names]
    active: Names
    """The Generals who have an activation token."""
    commanded: bool
    """A General's ability has been used, and the action that must follow has not begun."""
    hands: dict[str, Names]
    decks: dict[str, Names]
    discards: dict[str, Names]
    """By side: the cards that it has discarded face down."""
    played: Names
    table: dict[str, str]
    """The Story and Fate cards in play, each with the character that it names, if any."""
    counters: dict[str, int]
    """By character or card: the tokens or figures on it."""
    drawn_tiles: Names = ()
    resolving: str | None = None
    combat: Combat | None = None
    result: Result | None = None

    def copy(self) -> "State":
        return State(
            self.content,
            self.turn,
            self.phase,
            self.to_act,
            self.armies.copy(),
            self.characters.copy(),
            self.tokens.copy(),
            self.faces.copy(),
            self.captured,
            self.breaches.copy(),
            self.open_passes,
            self.eagles.copy(),
            self.bats.copy(),
            self.fate,
            self.spaces.copy(),
            self.tiles,
            self.dice.copy(),
            self.active,
            self.commanded,
            self.hands.copy(),
            self.decks.copy(),
            self.discards.copy(),
            self.played,
            self.table.copy(),
            self.counters.copy(),
            self.drawn_tiles,
            self.resolving,
            self.combat and self.combat.copy(),
            self.result,
        )


Game: TypeAlias = Play[State]
