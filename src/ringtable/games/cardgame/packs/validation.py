"""What one declaration must respect to do what its text says, and to let a round end.

A round ends because every card is played once in it at most, and every action uses something up.
"""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from ringtable.core.packs.words import MOST_WORDS, TOO_MANY_WORDS, about, word_for
from ringtable.games.cardgame import terms
from ringtable.games.cardgame.cards import abilities, lasting, logic
from ringtable.games.cardgame.cards import location_effects as places
from ringtable.games.cardgame.cards import pile_effects as piles
from ringtable.games.cardgame.cards import table_effects as table
from ringtable.games.cardgame.content import Ability, CardWord, Effect
from ringtable.games.cardgame.packs.vocabulary import VOCABULARY
from ringtable.games.cardgame.rules import points
from ringtable.games.cardgame.terms import EVENT, PATH

MOST_NESTING: Final = 4
_SPENDS_THE_CARD: Final = (table.CycleThis, table.EliminateThis, table.CycleWielder)
COSTS: Final = (*_SPENDS_THE_CARD, piles.Cycle, piles.Forsake, table.Corrupt)
"""Everyone can see whether one of these can be paid."""
_SETS_OFF: Final = (piles.Muster, places.Activate, places.ChangePath, table.Ride)
_ONCE_A_CARD: Final = (abilities.Action, lasting.Carryover, lasting.Foresight)


def sets_off_more(text: Sequence[CardWord]) -> bool:
    """Whether another card's or location's text can begin before this one has ended."""
    return any(isinstance(word, _SETS_OFF) for word in VOCABULARY.within(text))


def faults(text: Sequence[CardWord], kind: str) -> Iterator[str]:
    """`kind` is a card's, or `PATH` or `BATTLEGROUND`."""
    words = list(VOCABULARY.within(text))
    if len(words) > MOST_WORDS:
        yield TOO_MANY_WORDS
        return
    if _nesting(text) > MOST_NESTING:
        yield f"effects may be nested {MOST_NESTING} deep at most"
    for made in _ONCE_A_CARD:
        if len([word for word in words if type(word) is made]) > 1:
            yield f"{word_for(made)}: a card may have only one"
    for word in words:
        yield from about(word, [*_wrong_kind(word, kind), *word.faults(kind), *_wrong_parts(word)])


def _nesting(things: Any) -> int:
    if isinstance(things, list | tuple):
        return max(map(_nesting, things), default=0)
    if not isinstance(things, Effect | Ability):
        return 0
    return isinstance(things, Effect) + _nesting(list(VOCABULARY.arguments(things).values()))


def _wrong_kind(word: Any, kind: str) -> Iterator[str]:
    if word.only_on and kind not in word.only_on:
        yield f"is only for a card of the kind {' or '.join(word.only_on)}"
        return
    if isinstance(word, points.Lasting) and (word.zone == points.THIS_ROUND) != (kind == EVENT):
        yield f"an event, and no other card, has the zone {points.THIS_ROUND}"
    empowers = any(isinstance(part, table.Empower) for part in VOCABULARY.within([word]))
    if empowers and isinstance(word, Ability) and getattr(word, "zone", None) != PATH:
        yield "empower needs the zone path"


def _wrong_parts(word: Any) -> Iterator[str]:
    cost = word.cost if isinstance(word, logic.May | abilities.Action) else None
    if cost and not isinstance(cost, COSTS):
        yield f"cost must be one of: {', '.join(map(word_for, COSTS))}"
    if isinstance(word, lasting.ExtraDraw) and sets_off_more(word.then):
        yield "nothing is played, moved or activated in the Draw step"
    if not isinstance(word, abilities.Action) or word.once_a_round:
        return
    match word.cost, *word.does:
        case (table.CycleThis() | table.EliminateThis() | table.CycleWielder(), *_):
            pass
        case (None, places.ChangePath(optional=False) | places.Activate() | places.CallToWar(), *_):
            pass
        case (piles.Forsake(), piles.Take(sources=[terms.DECK])):
            pass
        case _:
            costs = ", ".join(map(word_for, _SPENDS_THE_CARD))
            yield f"could be taken for ever: give it once_a_round, or as its cost one of: {costs}"
