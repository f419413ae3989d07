"""The kinds of ability that the rules know."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol, TypeVar, cast

from ringtable.games.tcg.content import Ability, Amount, Card, Condition, Effect, Happening, Use
from ringtable.kit.names import Names

if TYPE_CHECKING:
    from ringtable.games.tcg.cards.selectors.base import Filter
    from ringtable.games.tcg.state import State

A = TypeVar("A", bound=Ability)


def own(card: Card, point: Callable[..., A]) -> Sequence[A]:
    return card.by_point.get(cast(type, point), ())


class Change(Protocol):
    @property
    def stat(self) -> str: ...

    @property
    def amount(self) -> Amount: ...


class Modifier(Ability):
    """With no `who`, it changes the table. With `stacked`, it holds while its card is stacked."""

    who: "Filter | None"
    mods: Sequence[Change]
    needs: Condition | None
    stacked: bool
    guard: bool
    """It lapses while its card is `stat.EXPOSED`."""


class Usable(Ability):
    """Costs, then effects. A site's is for the players of one `side`, or with none for all."""

    does: Sequence[Effect]
    cost: Sequence[Effect]
    limit: int
    per: str
    side: str


class PhaseAction(Usable):
    phases: Names
    stacked: bool


class Reaction(Usable):
    """A trigger is used once for each happening; a response, as often as it is paid for."""

    @property
    @abstractmethod
    def moments(self) -> Names: ...

    @property
    @abstractmethod
    def optional(self) -> bool: ...

    @property
    def repeatable(self) -> bool:
        return False

    @abstractmethod
    def answers(self, state: "State", use: Use, happening: Happening) -> bool: ...


class Watch(Ability):
    """It happens as soon as its condition holds."""

    needs: Condition
    does: Sequence[Effect]


class Requirement(Ability):
    cost: Sequence[Effect]


class Attachment(Ability):
    who: "Filter"
    one_each: bool


class Ban(Ability):
    """Nothing of `what` kind can be done to a card that is `who` by or with a card that is `by`."""

    what: str
    who: "Filter"
    by: "Filter | None"
    needs: Condition | None

    def binds(self, state: "State", use: Use, seat: str) -> bool:
        """It holds for what that player does."""
        return True


class Borrowing(Ability):
    """Its card has the abilities of the `site`, wherever the fellowship is."""

    site: "Filter"
