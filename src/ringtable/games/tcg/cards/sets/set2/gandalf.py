"""Mines of Moria: the Gandalf culture."""

from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Bearer, Declarations, Trigger

CARDS: Declarations = {
    # Wizard Staff
    "2C29": [Bearer(a.WIZARD), like.boost(a.MINION, -3, do.Exert(a.BEARER, 2))],
    # Gandalf
    "2P122": [Trigger(on.TURN_START, [do.Draw()], may=True)],
}
