"""What an expansion tells the bots."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar

from ringtable.core.data import Features
from ringtable.games.wotr import installed
from ringtable.games.wotr.content import Card
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.state import State

if TYPE_CHECKING:
    from ringtable.games.wotr.bot.outlook import Outlook


class BotPart:
    """An expansion's `bot` has a subclass. A method is asked only in the expansion's games.

    The same module registers its questions with `SCORERS`, and its words with `effect_value` and
    `hits_gained`.
    """

    actions: ClassVar[Sequence[str]] = ()
    """The keys that it adds, for the environment's list."""
    card_verbs: ClassVar[str] = ""
    """Those that take any card, divided by spaces."""
    set_ups: ClassVar[Sequence[Mapping[str, Any]]] = ()
    """Options to train on."""
    unlearned: ClassVar[Sequence[str]] = ()
    """As `Judgement.unlearned`."""

    def action_value(self, outlook: "Outlook", key: str) -> float | None:
        """Of one of its `free_keys`, or of a use that it gives a die."""
        return None

    def placement_value(self, outlook: "Outlook", region: str, others: Force) -> float:
        """What more a Companion is worth in a region, where he would join the others."""
        return 0

    def spare_card_cost(self, outlook: "Outlook", card: Card) -> float:
        """Of one of its `spare_cards`."""
        return 0

    def features(self, state: State) -> Features:
        """For the linear evaluation. They must be public."""
        return {}

    def inputs(self, state: State) -> Features:
        """For the network. They must be public."""
        return {}


@cache
def bot_parts() -> dict[str, BotPart]:
    return installed.parts("bot", BotPart)


def in_play(state: State) -> list[BotPart]:
    return [bot_parts()[name] for name in state.expansions]
