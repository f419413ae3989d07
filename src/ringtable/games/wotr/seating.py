"""Who plays a side: one player, unless an expansion answers otherwise."""

from collections.abc import Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Final

from ringtable.core.data import JsonObject
from ringtable.core.decision import Flow
from ringtable.games.wotr.board import NATIONS, SIDE_OF
from ringtable.games.wotr.content import Card
from ringtable.games.wotr.expansion import Expansion
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.terms import ELITE, REGULAR

if TYPE_CHECKING:
    from ringtable.games.wotr.state import Battle, Game, State


class Seating(Expansion):
    """An expansion that also seats the players. A game has one at most, as `State.seating`.

    The rules ask a side. Its current seat answers, from its own hand.
    """

    plain = True
    """Every Army is wholly its side's one player's, so nothing need be asked about it."""

    def dump(self) -> JsonObject:
        """Compiled, it has no `vars`."""
        return {}

    def seats(self, side: str) -> Sequence[str]:
        """The leading player first."""
        return (side,)

    def current(self, side: str) -> str:
        return side

    def set_current(self, side: str, seat: str) -> None:
        """Let this seat answer for the side until the step ends or another is set."""

    def turn_decks(self, game: "Game", side: str, decks: list[str]) -> Flow[list[str]]:
        """Those of the decks from which the current seat draws as a turn begins."""
        yield from ()
        return decks

    def arrive(self, side: str, region: str, army: Force) -> None:
        """An Army of several nations has moved. A mixed one stays mixed."""

    def take_command(self, game: "Game", battle: "Battle | None") -> None:
        """The Armies in a battle may have changed, or with None it is over."""

    def nations(self, side: str) -> Sequence[str]:
        """Those that the current seat may recruit for and move toward war."""
        return NATIONS[side]

    def directs(self, side: str, nation: str) -> bool:
        """Whether the current seat's card may recruit for a nation or move it toward war."""
        return SIDE_OF[nation] != side or nation in self.nations(side)

    def barred(self, side: str) -> Sequence[str]:
        """The characters that the current seat may not bring in, move or use."""
        return ()

    def may_play(self, card: Card) -> bool:
        return True

    def ready(self, state: "State", side: str, region: str) -> Force:
        """The figures in a region to which the current seat may give orders."""
        return state.at(side, region)

    def commanded(self, state: "State", side: str) -> Mapping[str, Force]:
        """`ready` for every region where that is an Army, and perhaps for others."""
        return state.forces[side]

    def unrestricted(self, side: str) -> bool:
        """Any Army of one nation that is `commanded` may move."""
        return True

    def permits(self, state: "State", side: str, origin: str, part: Force, attack: bool) -> bool:
        return True

    def crowded(self, game: "Game", side: str, region: str) -> Flow[None]:
        """The side's units in a region are over the limit, and none has been sent home yet."""
        yield from ()

    def disbands(self, state: "State", side: str, region: str, nth: int) -> tuple[str, list[str]]:
        """Who sends home the nth unit over a limit, and from which."""
        return side, state.at(side, region).ranked(REGULAR, ELITE)

    def passed(self, seat: str, card: str) -> None:
        """The seat has given a card to its partner, and so knows of it."""

    def forget(self, cards: Collection[str]) -> None:
        """They may have been shuffled away."""


TWO_PLAYERS: Final = Seating({})


def seating_among(expansions: Mapping[str, Expansion]) -> Seating:
    for one in expansions.values():
        if isinstance(one, Seating):
            return one
    return TWO_PLAYERS
