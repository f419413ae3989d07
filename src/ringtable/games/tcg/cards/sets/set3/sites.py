"""Realms of the Elf-lords: the sites."""

from ringtable.games.tcg.cards.abilities import Action, Ban, Declarations, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, on, when
from ringtable.games.tcg.terms import DECK, DISCARD, FREE, MANEUVER

CARDS: Declarations = {
    # Caras Galadhon
    "3U115": [Ban("gang-up", a.CHARACTER, needs=when.At(a.THIS))],
    # Eregion Hills
    "3U116": [Trigger(on.ARRIVAL, [do.AddBurdens()])],
    # Gates of Argonath
    "3C117": [Static(a.Timing(MANEUVER) & a.EVENT, [be.UNPLAYABLE])],
    # The Great River
    "3C118": [Ban("fetch", a.In((DECK, DISCARD)))],
    # House of Elrond
    "3U119": [
        Trigger(on.ARRIVAL, [do.RemoveBurdens()], [when.Spot(a.ELF, 2)], may=True, side=FREE)
    ],
    # Wastes of Emyn Muil
    "3U120": [
        Action(
            MANEUVER,
            [do.As("free", [do.Wound(a.COMPANION)])],
            [when.Spot(a.COMPANION, 4), do.Exert(a.ISENGARD & a.ORC & a.YOURS)],
        )
    ],
}
