"""Mines of Moria: the Dwarven culture."""

from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static
from ringtable.games.tcg.terms import ARCHERY, SKIRMISH

CARDS: Declarations = {
    # Flurry of Blows
    "2C5": [
        Action(
            SKIRMISH,
            [
                do.Give(
                    a.DWARF,
                    [
                        be.strength(like.better(2, 4, a.Bearing(a.HAND_WEAPON, 2))),
                        be.damage(like.better(0, 1, a.Bearing(a.HAND_WEAPON, 2))),
                    ],
                )
            ],
        )
    ],
    # Hand Axe
    "2C10": [
        Bearer(a.DWARF),
        Static(a.THIS, [be.SECOND_WEAPON]),
        Action(ARCHERY, [do.Declare([be.fellowship_archery(1)])], [like.DISCARD_THIS]),
    ],
    # Gimli
    "2P121": [Static(a.UNDERGROUND & a.SITE, [be.shadow_number(-2)])],
}
