"""What a card goes on to do with a pick or a number, so that the bot can judge it by that."""

from collections.abc import Sequence
from functools import cache

from ringtable.games.tcg.cards.amounts import DONE, X
from ringtable.games.tcg.cards.selectors import EARLIER, IT, Target
from ringtable.games.tcg.content import Card, Effect, within
from ringtable.kit.effects import Word

_CARRIED = (IT, EARLIER, DONE, X)


def later_effects(card: Card, effect: Word) -> Sequence[Effect]:
    """The effects after this one in its list, unless they make no use of its outcome."""
    return _later_effects(card).get(id(effect), ())


@cache
def _later_effects(card: Card) -> dict[int, Sequence[Effect]]:
    """By `id`, since effects that hold lists have no hash."""
    found: dict[int, Sequence[Effect]] = {}
    for word in within(card.abilities):
        if isinstance(word, Target):
            continue
        steps = [*getattr(word, "cost", ()), *getattr(word, "does", ())]
        for index, step in enumerate(steps, 1):
            if any(one in _CARRIED for one in within(steps[index:])):
                found[id(step)] = steps[index:]
    return found
