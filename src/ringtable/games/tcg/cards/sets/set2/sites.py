"""Mines of Moria: the sites."""

from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Declarations
from ringtable.games.tcg.terms import FELLOWSHIP

CARDS: Declarations = {
    # Hobbiton Woods
    "2U116": [Action(FELLOWSHIP, [do.PlaySite(2)], [do.Exert(a.HOBBIT)])],
}
