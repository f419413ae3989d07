"""The Two Towers: the Elven culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Bearer, Declarations

CARDS: Declarations = {
    # Elven Sword
    "4C64": [
        Bearer(a.ELF),
        like.boost(
            a.MINION & a.Skirmishing(a.BEARER),
            -1,
            do.Either([do.Exert(a.BEARER), like.from_hand(2)]),
        ),
    ],
    # Legolas
    "4C74": [
        like.boost(
            a.MINION & a.Skirmishing(a.UNBOUND & a.COMPANION),
            like.better(-1, -2, a.Skirmishing(a.GIMLI)),
            like.EXERT_THIS,
        )
    ],
    # Lórien Swordsman
    "4C78": [like.fighting(a.MINION, a.THIS, be.strength(n.Per(n.Total("wounds", a.IT), -2)))],
    # Valor
    "4C87": [like.boost(a.ELF, like.better(2, 3, a.Skirmishing(a.WOUNDED & a.MINION)))],
}
