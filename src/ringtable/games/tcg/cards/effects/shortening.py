"""Wording a choice between effects that differ only in their cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ringtable.games.tcg import terms
from ringtable.games.tcg.cards.effects.characters import Exert, Wound
from ringtable.games.tcg.cards.effects.zones import Discard, ToDeck
from ringtable.games.tcg.cards.selectors import IN_HAND, IN_PLAY, YOURS
from ringtable.games.tcg.cards.selectors.base import Filter, Target
from ringtable.games.tcg.content import Effect, Thing, Use, within
from ringtable.games.tcg.grammar import Phrase
from ringtable.games.tcg.state import State
from ringtable.games.tcg.words import Words


@dataclass(frozen=True)
class _Worded(Filter):
    """It stands in for an effect's cards while that is worded."""

    words: str

    def matches(self, state: State, use: Use, thing: Thing) -> bool:
        return False

    def text(self, t: Words, lead: str = "") -> str:
        return self.words


def _one_of(t: Words, first: Target, second: Target) -> str:
    """Empty unless both are bare phrases that decline."""
    if isinstance(first, Filter) and YOURS in first.parts and IN_HAND in within(second):
        first &= IN_PLAY
    one, other = first.text(t), second.text(t)
    if not all(isinstance(said, Phrase) and not said.note for said in (one, other)):
        return ""
    return Phrase(
        lambda case: t("either {one} or {other}", one=format(one, case), other=format(other, case))
    )


def with_one_verb(t: Words, ways: Sequence[Effect]) -> str:
    """Empty if they have no verb to share."""
    match ways:
        case [Discard() | Exert() | Wound() as one, Discard() | Exert() | Wound() as other]:
            if replace(one, who=other.who) == other and (cards := _one_of(t, one.who, other.who)):
                return replace(one, who=_Worded(cards)).text(t)
        case [ToDeck(first), _, ToDeck(second), _]:
            ends = [way for who in (first, second) for way in (ToDeck(who, "top"), ToDeck(who))]
            if [*ways] == ends and (cards := _one_of(t, first, second)):
                pile = t.pile(terms.DECK)
                return t("put {cards} on the top or the bottom of {pile}", cards=cards, pile=pile)
    return ""
