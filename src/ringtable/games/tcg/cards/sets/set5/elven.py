"""Battle of Helm's Deep: the Elven culture."""

from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Action, Declarations, Trigger
from ringtable.games.tcg.terms import ARCHERY

CARDS: Declarations = {
    # Balglin
    "5U10": [like.spot(a.ELF), like.fighting(a.THIS, a.WOUNDED & a.MINION, be.ONE_WOUND)],
    # Break the Charge
    "5R11": [
        Action(
            ARCHERY,
            [do.Declare([be.fellowship_archery(2)])],
            [do.Exert(a.Some(3, a.ELF & a.COMPANION))],
        )
    ],
    # Legolas
    "5P121": [Trigger(on.WIN, [do.Heal((a.DWARF | a.ELF) & a.COMPANION & ~a.THIS)], may=True)],
}
