"""The Two Towers: the Gondor culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Trigger
from ringtable.games.tcg.terms import SKIRMISH

CARDS: Declarations = {
    # Ranger of Ithilien
    "4C130": [like.CHEAPER_AT_START, like.fighting(a.THIS, a.ROAMING & a.MINION, be.strength(2))],
    # Ranger's Bow
    "4C131": [
        Bearer(a.RING_BOUND & a.MAN),
        Action(
            SKIRMISH,
            [do.Wound((a.MAN | a.ROAMING & a.MINION) & a.Skirmishing(a.BEARER))],
            [when.Is(a.BEARER, a.Skirmishing(a.MAN | a.ROAMING & a.MINION)), do.Exert(a.BEARER)],
        ),
    ],
    # Ranger's Sword
    "4U132": [Bearer(a.ARAGORN), like.fighting(a.BEARER, a.URUK, be.strength(2))],
    # Sword of Gondor
    "4C134": [
        Bearer(a.GONDOR & a.MAN),
        like.fighting(a.BEARER, a.MAN | a.ROAMING & a.MINION, be.damage(1)),
    ],
    # War and Valor
    "4C135": [
        Action(
            SKIRMISH,
            [
                do.Choose(a.GONDOR & a.MAN),
                do.If(
                    when.Is(a.IT, a.Skirmishing(a.ROAMING & a.MINION)),
                    [do.Give(a.IT, [be.strength(3), be.damage(1)])],
                    [do.Give(a.IT, [be.strength(2)])],
                ),
            ],
        )
    ],
    # Aragorn
    "4P364": [
        Trigger(
            on.moves(),
            [
                do.Wound(a.MINION),
                do.Repeat(
                    n.Per(n.Count(a.UNBOUND & a.HOBBIT), over=1), [do.Wound(a.UpTo(1, a.MINION))]
                ),
            ],
            [when.Spot(a.UNBOUND & a.HOBBIT)],
            may=True,
        )
    ],
}
