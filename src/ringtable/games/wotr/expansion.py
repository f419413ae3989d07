"""The state that an expansion adds to a game, and the points at which the rules call it."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from typing import TYPE_CHECKING, Any, ClassVar, Self

from ringtable.core.chance import Chance
from ringtable.core.data import JsonObject, to_json
from ringtable.core.decision import Flow
from ringtable.core.validation.shapes import Shape, fields
from ringtable.games.wotr.content import Card, Content
from ringtable.games.wotr.figures import NOBODY, Character, Force
from ringtable.kit.codec import frozen
from ringtable.kit.names import Names

if TYPE_CHECKING:
    from ringtable.games.wotr.state import Battle, Game, Roll, State


class Expansion:
    """An expansion's `expansion.py` has a subclass, and each state an instance of it.

    Its attributes are replaced, never changed, so a copy is shallow. No point does anything here.
    """

    secret_verbs: ClassVar[Sequence[str]] = ()
    """Of the keys that name a secret other than a card."""

    def __init__(self, options: Mapping[str, Any]) -> None: ...

    def copy(self) -> Self:
        return copy(self)

    def amend_content(self, content: Content) -> Content:
        """It may depend on the options alone."""
        return content

    def lay_out(self, state: "State") -> None:
        """What it adds to the position before the first turn, with no choice or chance."""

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

    def looks_at(self, seat: str | None) -> Sequence[str]:
        """The seats whose hands this one is being shown."""
        return ()

    # Characters

    def character(self, state: "State", name: str) -> Character | None:
        """If he is not as printed. It must tell no secret."""
        return None

    def rooted(self) -> Names:
        """The characters who cannot leave their region for now."""
        return ()

    def guides(self, state: "State") -> list[str]:
        """Those who may guide, if their Levels as both sides know them do not settle it."""
        return []

    def hides_guides(self, state: "State") -> bool:
        """Whether `guides` depends on a secret."""
        return False

    def expose(self, game: "Game", companion: str) -> None:
        """He is about to guide, fall or leave, or a card reads his Level."""

    def after_leaving(self, game: "Game", group: Force) -> None:
        """They have left the Fellowship, and a Guide is yet to be chosen."""

    # The players

    def players(self) -> Mapping[str, str] | None:
        """As `GameRules.players`."""
        return {}

    def rematch_options(self, options: JsonObject) -> JsonObject:
        return options

    # The turn

    def set_up(self, game: "Game") -> Flow[None] | None:
        """A step that is due before the first turn."""
        return None

    def wrap_step(self, game: "Game", step: Flow[None]) -> Flow[None]:
        """It may act before and after the step, and put its decisions to other seats."""
        return step

    def draw_cards(self, game: "Game") -> Flow[None]:
        """At the start of a turn, before the hand limits."""
        yield from ()

    def fellowship_phase(self, game: "Game") -> Flow[None]:
        """Before the Fellowship may be declared."""
        yield from ()

    def take_from(self, game: "Game", side: str, name: str) -> str | None:
        """Take the deck's next card, if the expansion keeps that deck."""
        return None

    def can_draw(self, state: "State", side: str, name: str) -> bool:
        """Although the deck's unordered part is empty."""
        return False

    def after_roll(self, game: "Game", side: str) -> int:
        """Return how many more dice it has rolled for the side."""
        return 0

    def after_rolls(self, game: "Game", roll: "Roll") -> Flow[None]:
        """Both sides have rolled."""
        yield from ()

    def reroll(self, game: "Game", roll: "Roll") -> Flow[None]:
        """Each side knows which dice it has."""
        yield from ()

    def before_actions(self, game: "Game", roll: "Roll") -> Flow[None]:
        """Last of all before the turn's first action."""
        yield from ()

    def fixed_dice(self, side: str) -> Names:
        """Those among the side's unused dice that no Elven Ring can change."""
        return ()

    def after_die(self, side: str, face: str, to: str | None) -> None:
        """An unused die is spent, or a card turns it `to` another result."""

    def spend_ring(self, game: "Game", side: str) -> Flow[None]:
        """The side is about to give up an Elven Ring."""
        yield from ()

    def before_action(self, game: "Game", side: str) -> Flow[None]:
        yield from ()

    def free_keys(self, state: "State", side: str) -> list[str]:
        """What a player may do before choosing a die."""
        return []

    def act_freely(self, game: "Game", side: str, key: str) -> Flow[None]:
        yield from ()

    def action_keys(self, state: "State", side: str) -> list[str]:
        """What a player may do as an action, in place of using a die."""
        return []

    def act(self, game: "Game", side: str, key: str) -> Flow[None]:
        yield from ()

    def wrap_use(self, game: "Game", side: str, face: str, key: str, use: Flow[None]) -> Flow[None]:
        """It may act before a die is spent on the key, and once the action is complete."""
        return use

    # Armies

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

    def after_round(self, game: "Game", battle: "Battle") -> Flow[None]:
        """All of a round's losses are taken."""
        yield from ()

    def after_retreat(self, game: "Game", side: str, origin: str, region: str) -> Flow[None]:
        yield from ()

    def after_rounds(self, game: "Game", battle: "Battle") -> None:
        """The fighting is over, and no one has advanced yet."""
