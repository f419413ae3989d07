"""Ents of Fangorn: the Dwarven culture."""

from ringtable.games.tcg.cards.abilities import Action, Declarations, Static
from ringtable.games.tcg.cards.sets import a, be, do, like, when
from ringtable.games.tcg.terms import BOTTOM, FELLOWSHIP, MANEUVER, REGROUP, TOP

HOARD = a.DWARVEN & a.CONDITION
TOSSES = [do.ToDeck(card, end) for card in (a.THIS, a.DWARVEN & a.IN_HAND) for end in (TOP, BOTTOM)]

CARDS: Declarations = {
    # Lend Us Your Aid
    "6U9": [
        Action(
            MANEUVER,
            [
                do.Give(who, [be.strength(3)], REGROUP)
                for who in (a.GIMLI, a.Each(a.ELF & a.COMPANION))
            ],
            [do.Exert(a.GIMLI, 2)],
        )
    ],
    # Suspended Palaces
    "6C10": [
        like.on_entering([do.AddTokens(a.THIS, 2)], when.Spot(a.DWARF)),
        Action(
            FELLOWSHIP,
            [do.Choose(HOARD & a.Holding(a.CARD)), do.Stack(a.Top(1), a.IT)],
            [like.SPEND],
        ),
    ],
    # Toss Me
    "6R11": [
        Static(a.GIMLI, [be.strength(1)], when.Is(a.THIS, a.StackedOn(HOARD)), stacked=True),
        Action(FELLOWSHIP, [do.Either(TOSSES)]),
    ],
}
