"""Mines of Moria: the Moria culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Declarations, Static

CARDS: Declarations = {
    # Goblin Flankers
    "2C61": [like.on_entering([do.AddTwilight(3)], when.AtLeast(n.MOVES, 2))],
    # Goblin Pursuer
    "2C62": [Static(a.THIS, [be.strength(3)], when.AtLeast(n.MOVES, 2))],
    # Goblin Spearman
    "2C65": [Static(a.THIS & a.Bearing(a.Title("Goblin Spear")), [be.damage(2)])],
    # Old Differences
    "2C69": [
        like.boost_if_spotted(
            (a.ELF | a.DWARF) & a.Skirmishing(a.MORIA & a.ORC),
            -1,
            -3,
            when.Spot(a.ELF),
            when.Spot(a.DWARF),
        )
    ],
}
