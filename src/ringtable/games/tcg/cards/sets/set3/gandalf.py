"""Realms of the Elf-lords: the Gandalf culture."""

from ringtable.games.tcg import moment, stat
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import FELLOWSHIP, MANEUVER, REGROUP, SHADOW, SKIRMISH

CARDS: Declarations = {
    # Betrayal of Isengard
    "3R29": [
        Trigger(
            on.On(moment.TAKEN, player="opponent", phase=SHADOW), [do.RemoveTwilight(1)], may=True
        ),
        Action(MANEUVER, [do.Wound(a.SARUMAN, 2)], [do.Exert(a.GANDALF)]),
    ],
    # Deep in Thought
    "3C30": [
        Action(
            MANEUVER,
            [do.Discard(a.Each(a.SHADOW & a.CONDITION))],
            [when.Spot(a.GANDALF), when.AtLeast(n.TWILIGHT, 4)],
        )
    ],
    # Depart Silently
    "3C31": [
        Action(
            MANEUVER,
            [
                do.If(
                    when.At(a.Numbered(1, 5, "fellowship")),
                    [do.Impose(Static(a.HOBBIT, [be.Mod(stat.UNASSIGNABLE)]), REGROUP)],
                    [do.Give(a.HOBBIT, [be.strength(3)], REGROUP)],
                )
            ],
            [when.Spot(a.GANDALF)],
        )
    ],
    # Fireworks
    "3C32": [
        Action(
            FELLOWSHIP,
            [
                do.Either(
                    [
                        do.ToDeck(a.UpTo(2, a.GANDALF_CULTURE & a.IN_DISCARD), "deck"),
                        do.ToDeck(a.UpTo(2, a.SHIRE & a.IN_DISCARD), "deck"),
                    ]
                )
            ],
            [when.Spot(a.GANDALF)],
        )
    ],
    # His First Serious Check
    "3C33": [
        Action(
            MANEUVER,
            [
                do.As("opponent", [do.Reveal(a.AtRandom(1))]),
                do.May([do.Discard(a.Each(a.SHOWN))], [do.AddTwilight(n.Total("cost", a.SHOWN))]),
            ],
            [when.Spot(a.GANDALF)],
        )
    ],
    # Narya
    "3R34": [
        Bearer(a.GANDALF),
        Trigger(on.TURN_START, [do.RemoveBurdens()], [do.AddTwilight(3)], may=True),
    ],
    # Trust Me as You Once Did
    "3U35": [
        Action(
            SKIRMISH,
            [
                do.SetX(n.Count(a.COMPANION & a.Signet("gandalf")), cap=3),
                do.Give(a.COMPANION, [be.strength(n.X)]),
            ],
            [do.Exert(a.GANDALF)],
        )
    ],
    # Unknown Perils
    "3C36": [like.shield(a.COMPANION, when.AtLeast(n.TWILIGHT, 4), do.Exert(a.GANDALF))],
}
