"""Realms of the Elf-lords: the sites."""

from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Declarations, Trigger
from ringtable.games.tcg.terms import FREE

CARDS: Declarations = {
    # Eregion Hills
    "3U116": [Trigger(on.ARRIVAL, [do.AddBurdens()])],
    # House of Elrond
    "3U119": [
        Trigger(on.ARRIVAL, [do.RemoveBurdens()], [when.Spot(a.ELF, 2)], may=True, side=FREE)
    ],
}
