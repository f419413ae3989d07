"""Realms of the Elf-lords: the Moria culture."""

from ringtable.games.tcg.cards.abilities import Action, Declarations, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ARCHERY, REGROUP, SHADOW, SKIRMISH

CARDS: Declarations = {
    # Dangerous Gamble
    "3C76": [
        Action(
            SHADOW,
            [do.As("free", [do.Reveal(a.AtRandom(1))]), do.AddTwilight(n.Total("cost", a.SHOWN))],
            [when.Spot(a.MORIA & a.MINION)],
        )
    ],
    # Depths of Moria
    "3R77": [like.spot(a.MORIA & a.ORC), Trigger(on.moves(phase=REGROUP), [do.AddTwilight(2)])],
    # Hide and Seek
    "3C78": [
        Action(
            SKIRMISH,
            [do.Give(a.MORIA & a.MINION, [be.damage(1)])],
            [when.Spot(a.SHIRE & a.COMPANION, 2)],
        )
    ],
    # Malice
    "3U79": [
        Action(
            ARCHERY, [do.Wound(a.ARCHER)], [when.Spot(a.MORIA & a.ORC), when.Spot(a.SAURON & a.ORC)]
        )
    ],
    # Such a Little Thing
    "3R80": [like.wound_or_discard(a.BOROMIR, 3, a.FREE & a.POSSESSION, a.MORIA & a.MINION)],
}
