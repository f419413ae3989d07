"""Battle of Helm's Deep: the Gollum culture."""

from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Static,
    ToPlay,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import MANEUVER, REGROUP, SHADOW, SKIRMISH

EITHER_SELF, BURDENSOME = a.SMEAGOL | a.GOLLUM, ToPlay([do.AddBurdens()])

CARDS: Declarations = {
    # Be Back Soon
    "5R21": [
        Action(
            MANEUVER,
            [do.Unless([do.Discard(a.MINION)], "each-opponent", [do.Exert(a.MINION, 2)])],
            [do.Discard(a.SMEAGOL)],
        )
    ],
    # Evil-smelling Fens
    "5U22": [
        Static(a.SITE & a.ON_PATH, [be.Mod("marsh")]),
        Action(
            SHADOW, [do.Play(a.MINION & a.IN_DISCARD)], [do.Exert(a.GOLLUM, 2), like.DISCARD_THIS]
        ),
    ],
    # Follow Sméagol
    "5U23": [Bearer(a.SMEAGOL), Action(REGROUP, [do.PlaySite()], [do.Exert(EITHER_SELF)])],
    # Gollum
    "5C24": [Action(REGROUP, [do.Exert(a.COMPANION | a.ALLY)], [like.DISCARD_THIS])],
    # Gollum
    "5R25": [
        Static(a.THIS, [be.strength(n.BURDENS)]),
        Trigger(on.WIN, [do.AddBurdens()], may=True),
    ],
    # Look at Him
    "5U26": [Action(SHADOW, [do.AddTwilight(n.BURDENS)], [when.Spot(EITHER_SELF)])],
    # Poor Wretch
    "5C27": [
        Bearer(a.SMEAGOL),
        Action(SKIRMISH, [do.Give(a.SMEAGOL, [be.damage(1)])], [like.DISCARD_THIS]),
    ],
    # Sméagol
    "5C28": [
        BURDENSOME,
        Action(
            REGROUP,
            [
                do.Reveal(a.Top(4)),
                do.Repeat(n.Count(a.SHADOW & a.SHOWN), [do.Wound(a.MINION)]),
                do.Arrange("bottom"),
            ],
            [do.Exert(EITHER_SELF, 2)],
        ),
    ],
    # Sméagol
    "5R29": [
        BURDENSOME,
        Action(SKIRMISH, [do.Give(a.THIS, [be.strength(2), be.NO_WOUNDS])], [do.AddBurdens()]),
    ],
    # We Must Have It
    "5C30": [
        Action(SHADOW, [do.Play(a.GOLLUM & a.In(("deck", "discard")))]),
        like.boost(a.GOLLUM, 3, do.Discard(a.AtRandom(1))),
    ],
}
