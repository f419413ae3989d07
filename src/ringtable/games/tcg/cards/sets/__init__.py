"""What each card does: a package for each set, a module for each culture.

Declarations use the vocabulary under these short names, as in `do.Exert(a.DWARF)`.
"""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on

__all__ = ["a", "be", "do", "like", "n", "on", "when"]
