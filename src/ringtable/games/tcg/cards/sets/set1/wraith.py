"""The Fellowship of the Ring: the Wraith culture."""

from ringtable.games.tcg import moment, stat
from ringtable.games.tcg.cards.abilities import (
    Action,
    Ban,
    Bearer,
    Declarations,
    Response,
    Static,
    Trigger,
    Whenever,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import (
    ARCHERY,
    ASSIGNMENT,
    FELLOWSHIP,
    MANEUVER,
    NEXT_SKIRMISH,
    REGROUP,
    SHADOW,
    SKIRMISH,
)

_IS_WAITING = when.Is(a.THIS, a.IN_SUPPORT)
_TIP = a.Title("Blade Tip")
_BEARERS_FOE = a.COMPANION & a.Skirmishing(a.BEARER)


CARDS: Declarations = {
    # All Blades Perish
    "1U203": [like.shield(a.NAZGUL)],
    # All Veils Removed
    "1R204": [like.boost(a.NAZGUL, n.Or(2, 5, when.WEARING))],
    # Beauty Is Fading
    "1R205": [
        Action(
            MANEUVER,
            [
                do.If(
                    when.Spot(a.FREE & (a.POSSESSION | a.CONDITION)),
                    [do.Discard(a.FREE & (a.POSSESSION | a.CONDITION))],
                    [do.Discard((a.ALLY | a.COMPANION) & ~a.RING_BEARER)],
                )
            ],
            [do.Exert(a.NAZGUL)],
        )
    ],
    # Bent on Discovery
    "1R206": [
        Trigger(on.start(phase=SHADOW, player="you"), [do.Draw()]),
        Trigger(
            on.end(phase=SHADOW, player="you"), [do.Either([do.Exert(a.NAZGUL), like.DISCARD_THIS])]
        ),
    ],
    # Black Breath
    "1U207": [
        Action(
            SKIRMISH, [do.Transfer(a.THIS, a.CHARACTER & a.Skirmishing(a.NAZGUL))], [_IS_WAITING]
        ),
        Static(a.BEARER, [be.Mod(stat.NO_HEALING)]),
        Ban("unburden", a.BEARER),
    ],
    # Black Steed
    "1R208": [
        Bearer(a.NAZGUL),
        Static(a.BEARER, [be.strength(2)], when.At(a.PLAINS)),
        Whenever(when.At(a.UNDERGROUND), [like.DISCARD_THIS]),
    ],
    # Blade Tip
    "1U209": [
        Response(on.wins(a.NAZGUL & a.YOURS), [do.Transfer(a.THIS, a.OTHERS)], [_IS_WAITING]),
        Ban("bear", a.BEARER, by=_TIP),
        Trigger(
            on.start(phase=FELLOWSHIP),
            [
                do.If(
                    when.Is(a.BEARER, a.RING_BEARER),
                    [do.Instead([do.AddBurdens()], of=[do.Wound(a.BEARER)])],
                    [do.Wound(a.BEARER)],
                )
            ],
            [when.Is(a.THIS, a.BorneBy(a.CHARACTER))],
        ),
    ],
    # Dark Whispers
    "1R210": [
        Action(
            SKIRMISH,
            [
                do.IfSpotted(
                    [when.AtLeast(n.BURDENS, 6)],
                    [do.Give(a.NAZGUL, [be.strength(3), be.damage(2)])],
                    [do.Give(a.NAZGUL, [be.strength(1), be.damage(1)])],
                )
            ],
            [when.AtLeast(n.BURDENS, 3)],
        )
    ],
    # Drawn to Its Power
    "1U211": [Trigger(on.killed(a.COMPANION, a.NAZGUL), [do.AddBurdens()])],
    # Fear
    "1R212": [Action(MANEUVER, [do.Discard(a.ALLY)], [do.Exert(a.NAZGUL & a.YOURS)])],
    # Frozen by Fear
    "1U213": [like.boost(a.NAZGUL, n.Or(2, 3, when.Is(a.RING_BEARER, a.ASSIGNED)))],
    # In the Ringwraith's Wake
    "1R214": [
        Response(
            on.wins(a.NAZGUL),
            [do.As("free", [do.Either([do.Exert(a.RING_BEARER), do.AddBurdens()])])],
        )
    ],
    # The Master's Will
    "1U215": [
        Action(
            SHADOW,
            [
                do.SpotX(n.Count(a.NAZGUL), [do.Reveal(a.Top(n.X))]),
                do.Take(a.Each(a.WRAITH & a.SHOWN)),
                do.Discard(a.Each(a.SHOWN)),
            ],
        )
    ],
    # Morgul Blade
    "1R216": [
        Bearer(a.NAZGUL),
        Static(a.THIS, [be.SECOND_WEAPON]),
        Action(
            SKIRMISH,
            [
                do.Either(
                    [
                        do.Transfer(_TIP & a.YOURS & a.IN_SUPPORT, _BEARERS_FOE),
                        do.Transfer(_TIP & a.IN_DISCARD, _BEARERS_FOE),
                    ]
                )
            ],
            [like.DISCARD_THIS],
        ),
    ],
    # Morgul Gates
    "1R217": [Action(SHADOW, [do.Play(a.NAZGUL & a.IN_HAND, discount=2)])],
    # Nazgûl Sword
    "1U218": [Bearer(a.NAZGUL), Static(a.BEARER, [be.damage(1)], when.AtLeast(n.BURDENS, 3))],
    # The Nine Servants of Sauron
    "1U219": [
        Trigger(on.played(a.NAZGUL, player="you"), [do.Exert(a.HOBBIT & ~a.RING_BEARER)], may=True)
    ],
    # Not Easily Destroyed
    "1U220": [Action([MANEUVER, SKIRMISH], [do.Heal(a.NAZGUL)], [do.RemoveTwilight(3)])],
    # The Pale Blade
    "1R221": [
        Bearer(a.Title("The Witch-king")),
        Static(a.BEARER, [be.damage(1)]),
        Response(on.wins(a.BEARER), [do.Discard(a.FREE & a.CONDITION)], [do.Exert(a.BEARER)]),
    ],
    # Paths Seldom Trodden
    "1U222": [
        like.spot(a.NAZGUL),
        Action(SHADOW, [do.PlaySite(ahead=0)], [when.FIRST_PATH, do.RemoveTwilight(3)]),
    ],
    # Relentless Charge
    "1U223": [Action(MANEUVER, [do.Wound(a.Each(a.ARCHER & a.COMPANION))], [do.Exert(a.NAZGUL)])],
    # Return to Its Master
    "1R224": [
        Response(
            on.end(phase=SKIRMISH),
            [
                do.CancelAssignments(),
                do.Assign(a.NAZGUL, a.RING_BEARER),
                do.Impose(Static(a.Kind("ring"), [be.Mod(stat.NO_TEXT)]), NEXT_SKIRMISH),
            ],
            [when.WEARING],
        )
    ],
    # Sword of Minas Morgul
    "1U225": [
        Bearer(a.Title("Úlairë Lemenya")),
        Static(a.BEARER, [be.damage(1)]),
        Action(
            SKIRMISH,
            [do.Discard(a.POSSESSION & a.BorneBy(a.CHARACTER & a.Skirmishing(a.BEARER)))],
            [do.Exert(a.BEARER)],
        ),
    ],
    # Their Power Is in Terror
    "1U226": [Action(MANEUVER, [do.Wound(a.Each(a.ALLY))], [do.Exert(a.NAZGUL)])],
    # Threshold of Shadow
    "1U227": [like.boost_if_spotted(a.NAZGUL, 2, 4, when.AtLeast(n.BURDENS, 5))],
    # The Twilight World
    "1R228": [Response(on.On(moment.RING_WORN), [do.AddBurdens(2)], [do.Exert(a.NAZGUL)])],
    # Úlairë Attëa
    "1R229": [like.boost_up_to(a.THIS, 5, do.RemoveTwilight(1))],
    # Úlairë Cantëa
    "1R230": [
        Action(
            SKIRMISH,
            [do.Discard(a.WEAPON & a.BorneBy(a.CHARACTER & a.Skirmishing(a.THIS)))],
            [like.EXERT_THIS],
        )
    ],
    # Úlairë Enquëa
    "1U231": [
        Action(
            MANEUVER,
            [do.Wound(a.COMPANION & ~a.RING_BEARER)],
            [when.Either([when.Spot(a.COMPANION, 6), when.AtLeast(n.BURDENS, 5)]), like.EXERT_THIS],
        )
    ],
    # Úlairë Lemenya
    "1U232": [
        Static((a.COMPANION | a.ALLY) & a.Bearing(a.WRAITH & a.CONDITION), [be.strength(-2)])
    ],
    # Úlairë Nelya
    "1U233": [
        Action(SHADOW, [do.ReplaceSite(like.OPPONENTS_SITE)], [when.FIRST_PATH, like.EXERT_THIS])
    ],
    # Úlairë Nertëa
    "1U234": [
        like.on_entering(
            [do.Play(a.UpTo(n.Per(n.Count(a.COMPANION), over=4), a.MINION & a.IN_DISCARD))],
            when.Spot(a.COMPANION, 5),
        )
    ],
    # Úlairë Otsëa
    "1U235": [
        Action(SHADOW, [do.Give(a.WRAITH & a.MINION, [be.FIERCE], REGROUP)], [like.EXERT_THIS])
    ],
    # Úlairë Toldëa
    "1R236": [
        Action(
            ASSIGNMENT,
            [do.Assign(a.THIS, a.COMPANION & ~a.RING_BEARER)],
            [when.AtLeast(n.BURDENS, 4)],
        )
    ],
    # The Witch-king
    "1R237": [Static(a.THIS, [be.strength(n.Per(n.Count(a.NAZGUL & ~a.THIS), 2))])],
    # Wreathed in Shadow
    "1U238": [
        like.spot(a.NAZGUL),
        Action(ARCHERY, [do.Declare([be.fellowship_archery(-1)])], [do.RemoveTwilight(1)]),
    ],
}
