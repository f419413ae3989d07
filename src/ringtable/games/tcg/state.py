"""The state of a game: plain data. Tuples are replaced, never changed."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ringtable.core.game import Result
from ringtable.core.play import Play
from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Thing
from ringtable.kit.names import Names

if TYPE_CHECKING:
    from ringtable.games.tcg.rules.table import Table
    from ringtable.games.tcg.setting import Setting

Ids: TypeAlias = tuple[int, ...]


class Placed(NamedTuple):
    """A card whose place in a draw deck is known to its `seers`."""

    code: str
    seers: Names


class Player(NamedTuple):
    hand: Names = ()
    deck: Names = ()
    """The part with no order, between `top` and `bottom`. Both are listed from the top down."""
    top: tuple[Placed, ...] = ()
    bottom: tuple[Placed, ...] = ()
    discard: Names = ()
    """In the order of arrival. Everyone saw each card go there."""
    dead: Names = ()
    sites: Names = ()
    starting: Names = ()
    """In the starter game: the companions that it will begin with."""
    site: int = 1
    ring_bearer: int = 0
    burdens: int = 0
    cards: int = 0
    """How many he has in all, for `check`."""
    bid: int | None = None
    """Secret, until all have bid."""
    skips: bool = False
    """He is to skip his next Shadow phase."""

    @property
    def deck_size(self) -> int:
        return len(self.deck) + len(self.top) + len(self.bottom)


class Shown(NamedTuple):
    """A card that the running action has revealed. It is still in its zone."""

    owner: str
    zone: str
    code: str
    seers: Names


class Lasting(NamedTuple):
    """A change to a card, or with `thing` 0 to the table, that the card `code` has made."""

    thing: int
    stat: str
    amount: int
    until: str
    code: str


class Imposed(NamedTuple):
    """`Card.rules[index]` of the card `code`, in force for a while."""

    code: str
    rule: int
    source: int
    player: str
    it: Ids
    x: int
    until: str
    cards: tuple[tuple[str, str], ...] = ()
    """The code and the owner of each of `it`, which may have left play when a trigger asks."""


class Past(NamedTuple):
    """Something that happened to a card in this turn."""

    kind: str
    thing: int
    code: str
    owner: str
    phase: int
    site: int


@dataclass(slots=True)
class State:
    """The order of `things` is that of their ids. Nothing may depend on any other dict's."""

    setting: "Setting"
    players: dict[str, Player]
    order: Names
    """The seats still in the game, clockwise."""
    mover: str
    """The Free Peoples player. One who has just lost stays so until his turn is wound up."""
    actor: str
    turn: int = 1
    phase: str = terms.BIDDING
    serial: int = 0
    """Counts the phases of a turn."""
    passes: int = 0
    closing: bool = False
    """The phase's actions are over. In `STARTING`: hands are dealt, and may be drawn again."""
    twilight: int = 0
    moves: int = 0
    wearing: bool = False
    taken: int = 0
    """The cards that count toward the rule of 4."""
    next_id: int = 1
    things: dict[int, Thing] = field(default_factory=dict)
    wounds: dict[int, int] = field(default_factory=dict)
    tokens: dict[int, int] = field(default_factory=dict)
    bearers: dict[int, int] = field(default_factory=dict)
    stacks: dict[int, tuple[tuple[str, str], ...]] = field(default_factory=dict)
    """By host: owner and code."""
    path: dict[int, int] = field(default_factory=dict)
    """By number: the site's id."""
    control: dict[int, str] = field(default_factory=dict)
    assignments: dict[int, Ids] = field(default_factory=dict)
    """By Free Peoples character: its minions, until their skirmish is over."""
    skirmish: int = 0
    """The character whose skirmish it is."""
    cancelled: bool = False
    fierce: Ids | None = None
    """In the fierce part of a fight: the minions that take part."""
    lasting: tuple[Lasting, ...] = ()
    imposed: tuple[Imposed, ...] = ()
    uses: dict[tuple[int, int, str], int] = field(default_factory=dict)
    """By card, ability and span: the uses of those that have a limit, and cancellations."""
    limits: dict[tuple[int, int], int] = field(default_factory=dict)
    """By card and ability: the changes to the move limit, which hold for the whole turn."""
    history: tuple[Past, ...] = ()
    playing: tuple[Thing, ...] = ()
    shown: tuple[Shown, ...] = ()
    again: bool = False
    """The player who is acting takes the next action too."""
    settling: bool = False
    result: Result | None = None
    table: "Table | None" = None
    """Worked out from the rest. Whatever changes which cards are active sets it to `None`."""

    def copy(self) -> "State":
        return State(
            self.setting,
            self.players.copy(),
            self.order,
            self.mover,
            self.actor,
            self.turn,
            self.phase,
            self.serial,
            self.passes,
            self.closing,
            self.twilight,
            self.moves,
            self.wearing,
            self.taken,
            self.next_id,
            self.things.copy(),
            self.wounds.copy(),
            self.tokens.copy(),
            self.bearers.copy(),
            self.stacks.copy(),
            self.path.copy(),
            self.control.copy(),
            self.assignments.copy(),
            self.skirmish,
            self.cancelled,
            self.fierce,
            self.lasting,
            self.imposed,
            self.uses.copy(),
            self.limits.copy(),
            self.history,
            self.playing,
            self.shown,
            self.again,
            self.settling,
            self.result,
            self.table,
        )

    @property
    def site(self) -> int:
        """The number of the site where the fellowship is."""
        return self.players[self.mover].site

    def right_of(self, seat: str) -> Names:
        """The others, counter-clockwise."""
        index = self.order.index(seat)
        return (self.order[index + 1 :] + self.order[:index])[::-1]

    def knows(self, seat: str | None, seers: Names) -> bool:
        """A spectator knows what every seat has seen."""
        return seat in seers or len(seers) == len(self.setting.seats)

    def side_of(self, seat: str) -> str:
        return terms.FREE if seat == self.mover else terms.SHADOW


Game: TypeAlias = Play[State]
