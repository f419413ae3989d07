"""The Fellowship of the Ring: the Elven culture."""

from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static, Trigger
from ringtable.games.tcg.terms import FELLOWSHIP, MANEUVER

CARDS: Declarations = {
    # Border Defenses
    "1C32": [like.boost(a.ELF, like.better(2, 4, a.Skirmishing(a.ARCHER)))],
    # Defiance
    "1C37": [like.boost(a.ELF, like.better(2, 4, a.Skirmishing(a.NAZGUL)))],
    # Elven Bow
    "1C41": [Bearer(a.ELF), Static(a.BEARER, [be.ARCHER])],
    # Far-seeing Eyes
    "1C43": [Trigger(on.played(a.ELF, player="you"), [do.As("opponent", [like.from_hand(1)])])],
    # Foul Creation
    "1U44": [
        Action(
            FELLOWSHIP,
            [like.REVEAL_HAND, do.May([do.Draw(2)], [do.Discard(a.ISENGARD & a.MINION & a.SHOWN)])],
            [do.Exert(a.ELF)],
        )
    ],
    # Haldir
    "1U48": [
        like.spot(a.ELF),
        Static(a.THIS, [be.strength(2)], when.At(a.Numbered(6, 8, "fellowship"))),
    ],
    # Legolas
    "1U51": [like.fighting(a.THIS, a.NAZGUL, be.strength(3))],
    # Stand Against Darkness
    "1U63": [
        Action(
            MANEUVER,
            [do.Discard(a.SAURON & (a.MINION | a.CONDITION | a.POSSESSION))],
            [do.Exert(a.ELF)],
        )
    ],
}
