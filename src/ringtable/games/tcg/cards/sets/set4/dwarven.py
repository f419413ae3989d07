"""The Two Towers: the Dwarven culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Declarations
from ringtable.games.tcg.terms import MANEUVER, SKIRMISH

CARDS: Declarations = {
    # Best Company
    "4C42": [like.boost(a.DWARF, n.Or(2, 4, when.At(a.BATTLEGROUND)))],
    # Gimli
    "4C49": [like.boost(a.UNBOUND & a.COMPANION, like.better(1, 2, a.LEGOLAS), like.EXERT_THIS)],
    # Khazâd Ai-mênu
    "4C51": [
        Action(
            SKIRMISH,
            [
                do.IfSpotted(
                    [when.Spot(a.LEGOLAS)],
                    [do.Give(a.DWARF, [be.strength(3), be.damage(1)])],
                    [do.Give(a.DWARF, [be.strength(2)])],
                )
            ],
        )
    ],
    # Quick As May Be
    "4U53": [
        Action(
            MANEUVER,
            [do.Wound(a.MINION)],
            [when.Spot(a.DWARF & a.COMPANION), when.Spot(a.ELF & a.COMPANION)],
        )
    ],
}
