"""Battle of Helm's Deep: the Sauron culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Declarations, Static
from ringtable.games.tcg.terms import SKIRMISH

CARDS: Declarations = {
    # Gate Trooper
    "5C98": [like.on_entering([do.Draw()], when.AtLeast(n.BURDENS, 5), like.EXERT_THIS)],
    # Gate Veteran
    "5C99": [like.on_entering([do.Draw()], when.Spot(a.COMPANION, 6), like.EXERT_THIS)],
    # Orc Cutthroat
    "5U104": [
        Static(a.SAURON & a.ORC, [be.site_number(-3)]),
        Action(
            SKIRMISH,
            [do.Wound(a.COMPANION & a.Skirmishing(a.THIS))],
            [do.Discard(a.SAURON & a.ORC & ~a.THIS), like.EXERT_THIS],
        ),
    ],
    # Orc Pursuer
    "5C108": [
        Static(a.SAURON & a.ORC, [be.site_number(-1)]),
        like.on_entering([do.Draw()], like.EXERT_THIS, do.RemoveTwilight(2)),
    ],
    # Orc Runner
    "5C109": [
        Static(a.SAURON & a.ORC, [be.site_number(-1)]),
        like.on_entering([do.Draw()], like.EXERT_THIS, like.from_hand(2)),
    ],
}
