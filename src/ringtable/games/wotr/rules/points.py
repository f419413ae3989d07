"""The named points at which table cards and characters change the rules.

The rules never ask for a card by name. They ask `lasting` for the rules in play at a point, and
each comes with its source: the id of the card or character that carries it.
"""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Final

from ringtable.core.decision import Flow
from ringtable.games.wotr.content import Card, Lasting, Tile
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.rules.in_force import lasting as lasting
from ringtable.games.wotr.state import Battle, Game, Hunt, State

# Signals, on which table cards may end.
DECLARED: Final = "declared"
DECLARED_IN_HAVEN: Final = "declared-in-haven"
DECLARED_IN_STRONGHOLD: Final = "declared-in-stronghold"
REVEALED: Final = "revealed"
ROUSED: Final = "roused"
"""A Free Peoples nation advanced through an attack or a Companion's ability."""

# Why a nation is activated or advances.
BY_ARMY: Final = "army"
BY_ATTACK: Final = "attack"
BY_COMPANION: Final = "companion"
BY_FELLOWSHIP: Final = "fellowship"
BY_OTHER: Final = "other"


class DieUse(Lasting):
    @abstractmethod
    def keys(self, state: State, source: str, side: str, face: str) -> list[str]: ...

    @abstractmethod
    def act(self, game: Game, source: str, side: str, face: str, key: str) -> Flow[None]: ...


class ExtraAction(DieUse):
    """Another use for an Action die."""


class SpecialDieUse(DieUse):
    """A use for a die that is not an Action die."""


class AfterEventDie(Lasting):
    """After a card has been played with an Event result."""

    @abstractmethod
    def follow(self, game: Game, source: str, card: Card) -> Flow[None]: ...


class BeforeEvent(Lasting):
    @abstractmethod
    def answer(self, game: Game, source: str, card: Card) -> Flow[bool]:
        """Return whether a card was drawn for it."""


class MustersUnderSiege(Lasting):
    """A die may recruit in the besieged Stronghold in which its source is."""


class BlocksActivation(Lasting):
    @abstractmethod
    def blocks(self, nation: str, cause: str, region: str | None) -> bool: ...


class BlocksDiplomacy(Lasting):
    """Stops a Muster result from advancing a nation."""

    @abstractmethod
    def blocks(self, state: State, nation: str) -> bool: ...


class Ward(Lasting):
    @abstractmethod
    def closed_to(self, side: str) -> tuple[str, ...]:
        """The regions that the side's Armies may neither enter nor attack."""


class ExtraLeaders(Lasting):
    @abstractmethod
    def count(self, force: Force) -> int: ...


class Swift(Lasting):
    @abstractmethod
    def level(self, source: str, group: Force) -> int:
        """The Level at which the group may move; 0 if this rule does not help it."""


class Strength(Lasting):
    """While its source fights."""

    def bonus(self, battle: Battle) -> int:
        return 1


class LeadsInBattle(Lasting):
    """While its source is in the Army's region, these units are Leaders too, in combat alone."""

    @abstractmethod
    def units(self, army: Force) -> Force: ...


class ExtendsSiege(Lasting):
    """Once in a battle in which its source attacks, a further round costs no Elite."""


class BeforeBattle(Lasting):
    @abstractmethod
    def prepare(self, game: Game, source: str, battle: Battle) -> Flow[None]: ...


class AfterRound(Lasting):
    @abstractmethod
    def follow(self, game: Game, source: str, battle: Battle) -> Flow[None]: ...


class BansCombatCards(Lasting):
    @abstractmethod
    def bans(self, battle: Battle, side: str) -> bool: ...


class FightsFromTable(Lasting):
    """The source may be played as a Combat card from the table."""


class SparesDice(Lasting):
    """Dice that move the Fellowship stay out of the Hunt Box."""


class AidsHuntRoll(Lasting):
    """The source may be discarded for +1 on a Hunt roll."""


class PreventsTile(Lasting):
    """The source may be discarded instead of the Shadow's drawing a tile."""


class RedrawsTile(Lasting):
    order: ClassVar[int] = 0
    """The lower is offered first."""

    @abstractmethod
    def offer(self, game: Game, source: str, tile: Tile) -> Flow[bool]:
        """Return whether another is drawn. The first then goes back, unless it has been lost."""


class ActsWhenDrawn(Lasting):
    @abstractmethod
    def stands(self, game: Game, tile: Tile) -> bool:
        """Whoever draws it. Unless it stands, it is lost and another is drawn."""

    @abstractmethod
    def would_stand(self, state: State, tile: Tile) -> bool: ...


class AfterTile(Lasting):
    """After the Shadow's draw, before anything is used against the tile."""

    @abstractmethod
    def follow(self, game: Game, source: str, tile: Tile) -> Flow[None]: ...


class AbsorbsDamage(Lasting):
    """The source may be discarded to take 1 off Hunt damage."""


class GuideProtects(Lasting):
    def is_secret(self, state: State) -> bool:
        """Whether only its own side knows if it is usable."""
        return False

    @abstractmethod
    def usable(self, state: State, hunt: Hunt, /) -> bool: ...

    @abstractmethod
    def protect(self, game: Game, source: str, hunt: Hunt) -> Flow[None]: ...


class IgnoresReveal(Lasting):
    @abstractmethod
    def ignores(self, tile: Tile) -> bool: ...


class Escapes(Lasting):
    """The source separates instead of being eliminated from the Fellowship."""


class AfterCasualty(Lasting):
    @abstractmethod
    def follow(self, game: Game, source: str) -> Flow[None]: ...


class Lurks(Lasting):
    """Waits for the Fellowship to travel by a region when it is declared or revealed."""

    @abstractmethod
    def lair(self) -> str: ...

    @abstractmethod
    def strike(self, game: Game, source: str) -> Flow[None]: ...


class AfterDeclaring(Lasting):
    """After the healing, and before anything waylays the Fellowship."""

    order: ClassVar[int] = 0

    @abstractmethod
    def follow(self, game: Game, source: str) -> Flow[None]: ...


class Waylays(Lasting):
    """As `Lurks`, but after the healing, and also where the Fellowship has not moved."""

    @abstractmethod
    def regions(self, state: State, source: str) -> Sequence[str]: ...

    @abstractmethod
    def strike(self, game: Game, source: str) -> Flow[None]: ...


class SparesReveal(Lasting):
    """The source may be discarded to ignore a tile's Reveal icon."""


class BarsTiles(Lasting):
    """Stops the Shadow's draws. The Free Peoples' own go on."""

    @abstractmethod
    def bars(self, state: State) -> bool: ...


class AddsHunters(Lasting):
    @abstractmethod
    def count_as_units(self, force: Force) -> bool: ...


class OpensWay(Lasting):
    @abstractmethod
    def links(self, traveller: str) -> tuple[tuple[str, str], ...]:
        """Pairs of places that are next to each other for one of the travellers in `routes`."""


class BansCards(Lasting):
    @abstractmethod
    def bans(self, card: Card) -> bool: ...


class VoidsCards(Lasting):
    """The card may be played, and does nothing."""

    @abstractmethod
    def voids(self, state: State, card: Card) -> bool: ...


class OpensBattle(Lasting):
    """Before the first round that is fought."""

    @abstractmethod
    def prepare(self, game: Game, source: str, battle: Battle) -> Flow[None]: ...


class AfterUse(Lasting):
    """After a die has been used for the key."""

    @abstractmethod
    def follow(self, game: Game, source: str, face: str, key: str) -> Flow[None]: ...


class AfterCard(Lasting):
    @abstractmethod
    def follow(self, game: Game, source: str, card: Card) -> Flow[None]: ...
