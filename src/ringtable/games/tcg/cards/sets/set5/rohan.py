"""Battle of Helm's Deep: the Rohan culture."""

from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations
from ringtable.games.tcg.terms import ARCHERY, FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH

CARDS: Declarations = {
    # Armory
    "5U79": [
        Action(
            MANEUVER,
            [
                do.Either(
                    [
                        do.RemoveTokens(a.Keyword("machine"), 2, in_full=False),
                        do.Take(a.ROHAN & a.POSSESSION & a.IN_DISCARD),
                    ]
                ),
                like.DISCARD_THIS,
            ],
            [when.Spot(a.ROHAN & a.MAN, 2)],
        )
    ],
    # Arrow-slits
    "5U80": [
        Action(
            MANEUVER,
            [do.Discard(a.POSSESSION | a.Keyword("machine")), like.DISCARD_THIS],
            [when.Spot(a.ROHAN & a.MAN, 2)],
        )
    ],
    # Ecglaf
    "5C81": [
        Action(
            FELLOWSHIP,
            [do.Play(a.ROHAN & a.POSSESSION & a.IN_DISCARD)],
            [when.Spot(a.Keyword("valiant") & a.MAN, 2), like.EXERT_THIS],
        )
    ],
    # Household Guard
    "5C83": [],
    # Rohirrim Bow
    "5C88": [
        Bearer(a.ROHAN & a.MAN),
        Action(ARCHERY, [do.Wound(a.MINION)], [do.Exert(a.BEARER), like.DISCARD_THIS]),
    ],
    # Rohirrim Helm
    "5R89": [
        Bearer(a.ROHAN & a.MAN),
        Action(
            SKIRMISH,
            [
                do.Unless(
                    [do.CancelSkirmish(a.EARLIER)],
                    "each-shadow",
                    [do.Exert(a.IN_SKIRMISH & a.MINION & a.YOURS)],
                )
            ],
            [do.Choose(a.BEARER), like.DISCARD_THIS],
        ),
    ],
    # Sigewulf
    "5U92": [
        Action(
            REGROUP,
            [do.Discard(a.MINION)],
            [when.Spot(a.Keyword("valiant") & a.MAN, 5), like.EXERT_THIS],
        )
    ],
    # Thundering Host
    "5R94": [
        Action(
            SKIRMISH,
            [
                do.Give(a.MOUNTED & a.ROHAN & a.MAN, [be.strength(3)]),
                do.If(when.At(a.PLAINS), [do.Heal(a.IT)]),
            ],
            [like.DISCARD_THIS],
        )
    ],
    # Éowyn
    "5P122": [
        Action(
            MANEUVER, [do.Heal(a.THIS)], [do.Play(a.ROHAN & a.POSSESSION & a.IN_HAND, onto=a.THIS)]
        )
    ],
}
