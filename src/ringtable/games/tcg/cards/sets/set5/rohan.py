"""Battle of Helm's Deep: the Rohan culture."""

from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static
from ringtable.games.tcg.cards.sets import a, be, do, like, when
from ringtable.games.tcg.terms import ARCHERY, FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH

VALIANT, GEAR = a.Keyword("valiant") & a.MAN, a.ROHAN & a.POSSESSION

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
    # Gamling
    "5R82": [
        like.spot(a.ROHAN & a.MAN),
        like.boost_with_damage(a.THIS, 2, 1, do.Play(GEAR & a.IN_HAND, onto=a.THIS)),
    ],
    # Household Guard
    "5C83": [],
    # I Am Here
    "5R84": [
        Action(
            FELLOWSHIP,
            [do.Heal(a.Each(a.COMPANION & a.Signet("theoden") & ~a.THEODEN), 2)],
            [do.Exert(a.THEODEN, 2)],
        )
    ],
    # Let Us Be Swift
    "5C85": [
        Action(
            REGROUP, [do.Discard(a.UpTo(2, a.CONDITION)), do.Liberate()], [when.Spot(VALIANT, 3)]
        )
    ],
    # No Rest for the Weary
    "5R86": [
        Action(MANEUVER, [do.Give(VALIANT, [be.defender(1)], REGROUP)], [when.Spot(VALIANT, 3)])
    ],
    # Parapet
    "5U87": [
        Action(
            ARCHERY,
            [
                do.Either(
                    [
                        do.RemoveTokens(a.Keyword("machine"), 2, in_full=False),
                        do.Declare([be.minion_archery(-3)]),
                    ]
                ),
                like.DISCARD_THIS,
            ],
            [when.Spot(a.ROHAN & a.MAN, 2)],
        )
    ],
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
    # Rohirrim Scout
    "5C90": [Action(REGROUP, [do.Take(GEAR)], [when.Spot(GEAR), like.EXERT_THIS])],
    # Rohirrim Shield
    "5C91": [
        Bearer(a.ROHAN & a.MAN),
        Static(None, [be.minion_archery(-1)]),
        Action(REGROUP, [do.Heal(a.BEARER)], [like.DISCARD_THIS]),
    ],
    # Sigewulf
    "5U92": [
        Action(
            REGROUP,
            [do.Discard(a.MINION)],
            [when.Spot(a.Keyword("valiant") & a.MAN, 5), like.EXERT_THIS],
        )
    ],
    # Théoden
    "5C93": [
        Action(MANEUVER, [do.Heal(a.ROHAN & a.ALLY)], [do.Play(GEAR & a.IN_HAND, onto=a.THIS)])
    ],
    # Thundering Host
    "5R94": [
        Action(
            SKIRMISH,
            [
                do.Give(a.MOUNTED & a.ROHAN & a.MAN, [be.strength(3)]),
                do.If(when.Is(a.IT, a.At(a.PLAINS)), [do.Heal(a.IT)]),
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
