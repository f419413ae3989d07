"""Effects on cards that are picked."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from ringtable.core.decision import Flow
from ringtable.core.language import N_
from ringtable.games.tcg import terms
from ringtable.games.tcg.cards.amounts import Or
from ringtable.games.tcg.cards.selectors.base import Filter, Target
from ringtable.games.tcg.cards.selectors.pickers import Each, Filtered, Picker, Some, UpTo
from ringtable.games.tcg.cards.selectors.relations import Pronoun
from ringtable.games.tcg.content import Amount, Effect, Thing, Use, within
from ringtable.games.tcg.rules.asking import ACTING, OfEffect
from ringtable.games.tcg.state import Game, State
from ringtable.games.tcg.words import Words

ASK_COUNT: Final = ACTING.question("count", OfEffect, N_("{use}: {effect}"))


@dataclass(frozen=True)
class OnCards(Effect):
    """Afterwards "it" stands for the cards picked."""

    who: Target

    @cached_property
    def picker(self) -> Picker:
        if isinstance(self.who, Picker):
            return self.who
        assert isinstance(self.who, Filter)
        return Some(1, self.who)

    @cached_property
    def unbound(self) -> bool:
        """It speaks of a card that an earlier cost has yet to pick."""
        return any(
            isinstance(word, Pronoun) and word.name in ("it", "earlier")
            for word in within(self.who)
        )

    def able(self, state: State, use: Use, thing: Thing) -> bool:
        return True

    @abstractmethod
    def act(self, game: Game, use: Use, thing: Thing) -> Flow[Thing | None]:
        """Return the card as it then is, if it has moved."""

    def run(self, game: Game, use: Use) -> Flow[bool]:
        needed, use.foiled = self.picker.needed(game.state, use), False
        picked = yield from self.picker.apply(game, use, self)
        use.bind(picked)
        use.done = len(picked)
        return len(picked) >= needed and not use.foiled

    def possible(self, state: State, use: Use) -> bool:
        if isinstance(self.picker, UpTo):
            use.done = self.picker.available(state, use, self)
        needed = 0 if self.unbound and not use.it else self.picker.needed(state, use)
        return not needed or self.picker.available(state, use, self) >= needed

    def matters(self, state: State, use: Use) -> bool:
        return (self.unbound and not use.it) or self.picker.available(state, use, self) > 0

    @property
    def of_shown(self) -> bool:
        return isinstance(self.picker, Filtered) and terms.REVEALED in self.picker.filter.zones

    def cards(self, t: Words) -> str:
        """Those that it acts on."""
        return (self.picker if self.of_shown else self.who).text(t)

    def chosen(self, t: Words, text: str) -> str:
        """Says who picks, where another player has just shown the cards."""
        unclear = self.of_shown and t.shown_by_other and not isinstance(self.picker, Each)
        return t("{does} (you pick)", does=text) if unclear else text

    def leaves(self, t: Words) -> Words:
        if self.of_shown and t.shown == "shown:all":
            t = t.but(shown="shown:rest")
        same = isinstance(self.who, Pronoun) and self.who.name == "it"
        return t if same else t.about(self.who.referent(t))


def repeated(t: Words, text: str, times: Amount) -> str:
    if isinstance(times, Or) and (times.usual, times.other) == (1, 2):
        return t("{does} (twice if {condition})", does=text, condition=times.when.text(t))
    figure = t.figure(times)
    if figure.number == 1:
        text = t("{does} once", does=text) if figure.unit else text
    elif figure.number in (2, 3):
        text = t("{does} twice" if figure.number == 2 else "{does} three times", does=text)
    elif isinstance(figure.number, int):
        text = t("{does} {n} times", does=text, n=figure.number)
    else:
        text = t("{does} {letter} times", does=text, letter=figure.number)
    return f"{text} {figure.note}".strip()
