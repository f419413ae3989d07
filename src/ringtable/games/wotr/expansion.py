"""The state that an expansion adds to a game, and the points at which the rules call it."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import TYPE_CHECKING, Any, Self

from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject, to_json
from ringtable.core.decision import Flow
from ringtable.core.validation.shapes import Shape, fields
from ringtable.games.wotr.content import Card, Content
from ringtable.games.wotr.figures import NOBODY, Force
from ringtable.kit.codec import frozen

if TYPE_CHECKING:
    from ringtable.games.wotr.state import Battle, Game, State


class Expansion:
    """An expansion's `expansion.py` has a subclass, and each state an instance of it.

    Its attributes are replaced, never changed, so a copy is shallow. No point does anything here.
    """

    def __init__(self, options: Mapping[str, Any]) -> None: ...

    def copy(self) -> Self:
        return copy(self)

    def amend_content(self, content: Content) -> Content:
        """It may depend on the options alone."""
        return content

    # Storage

    def shape(self, content: Content, seats: Sequence[str]) -> Shape:
        """Of what `dump` writes, in any version."""
        return fields({})

    def dump(self) -> JsonObject:
        dumped: JsonObject = to_json(vars(self))
        return dumped

    def load(self, data: JsonObject) -> None:
        for name, value in data.items():
            setattr(self, name, frozen(value))

    def faults(self, state: "State", between_steps: bool) -> Iterator[str]:
        yield from ()

    def set_apart(self, state: "State") -> Sequence[str]:
        """The characters who are on the map and in no `Force`."""
        return ()

    # What a seat knows

    def amend_view(self, state: "State", seat: str | None, shown: JsonObject) -> None: ...

    def redeal(self, seat: str | None, chance: Chance) -> None:
        """Replace what the seat cannot know. The base sees to Event cards."""

    def cards(self) -> Sequence[tuple[str, str]]:
        """The cards that it holds in some order, each with the seat that has seen it."""
        return ()

    def rename(self, names: Mapping[str, str]) -> None:
        """Replace some of those cards by others."""

    def known(self, seat: str | None) -> Sequence[str]:
        """The cards that the seat saw go into a hand."""
        return ()

    # Rules

    def wrap_step(self, game: "Game", step: Flow[None]) -> Flow[None]:
        """It may act before and after the step, and put its decisions to other seats."""
        return step

    def draw_cards(self, game: "Game") -> Flow[None]:
        """At the start of a turn, before the hand limits."""
        yield from ()

    def take_from(self, game: "Game", side: str, name: str) -> str | None:
        """Take the deck's next card, if the expansion keeps that deck."""
        return None

    def can_draw(self, state: "State", side: str, name: str) -> bool:
        """Although the deck's unordered part is empty."""
        return False

    def after_roll(self, game: "Game", side: str) -> None: ...

    def before_action(self, game: "Game", side: str) -> Flow[None]:
        yield from ()

    def free_keys(self, state: "State", side: str) -> list[str]:
        """What a player may do before choosing a die."""
        return []

    def act_freely(self, game: "Game", side: str, key: str) -> Flow[None]:
        yield from ()

    def after_change(self, game: "Game") -> None:
        """Figures or the Fellowship have come or gone."""

    def left_behind(self, origin: str, region: str, going: Force) -> Force:
        """The followers that cannot go to a region."""
        return NOBODY

    def keep_limits(self, game: "Game", entered: list[str]) -> Flow[None]:
        """`entered` are the regions that figures have come to in this step."""
        yield from ()

    def spare_cards(self, state: "State", side: str) -> list[Card]:
        """Combat cards that are in no hand."""
        return []

    def after_retreat(self, game: "Game", side: str, origin: str, region: str) -> Flow[None]:
        yield from ()

    def after_rounds(self, game: "Game", battle: "Battle") -> None:
        """The fighting is over, and no one has advanced yet."""
