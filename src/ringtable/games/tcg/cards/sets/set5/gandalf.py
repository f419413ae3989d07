"""Battle of Helm's Deep: the Gandalf culture."""

from ringtable.games.tcg import stat
from ringtable.games.tcg.cards.abilities import Action, Declarations
from ringtable.games.tcg.cards.sets import a, be, do, like, n, when
from ringtable.games.tcg.terms import ASSIGNMENT, FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH

ROUSE = Action(
    ASSIGNMENT,
    [do.Give(a.THIS, [be.Mod(stat.SKIRMISHES)])],
    [do.Either([do.Exert(a.UNBOUND & a.HOBBIT), like.from_hand(2)])],
)

CARDS: Declarations = {
    # Birchseed
    "5U15": [ROUSE, Action(FELLOWSHIP, [do.Heal(a.UNBOUND & a.HOBBIT)], [like.EXERT_THIS])],
    # Down From the Hills
    "5R16": [
        Action(
            MANEUVER,
            [
                do.Give(
                    a.UNBOUND & a.COMPANION & a.Signet("gandalf"),
                    [be.strength(5), be.defender(1), be.damage(2), be.NO_WOUNDS],
                    REGROUP,
                )
            ],
            [do.Exert(a.GANDALF, 3)],
        )
    ],
    # Forest Guardian
    "5C17": [ROUSE],
    # Fury of the White Rider
    "5R18": [
        Action(
            MANEUVER, [do.Wound(a.MINION, 2)], [when.AtLeast(n.TWILIGHT, 3), do.Exert(a.GANDALF)]
        )
    ],
    # Lindenroot
    "5R19": [
        ROUSE,
        Action(
            SKIRMISH, [do.Wound(a.ISENGARD & a.MINION & a.Skirmishing(a.THIS))], [like.EXERT_THIS]
        ),
    ],
    # Turn of the Tide
    "5U20": [
        Action(
            MANEUVER,
            [
                do.Unless(
                    [do.Discard(a.UpTo(2, a.SHADOW & a.POSSESSION))],
                    "each-shadow",
                    [do.Discard(a.MINION & a.YOURS)],
                )
            ],
            [do.Exert(a.GANDALF)],
        )
    ],
}
