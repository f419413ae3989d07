"""The Two Towers: the Elven culture."""

from ringtable.games.tcg import moment, stat
from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Response,
    Static,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ARCHERY, FELLOWSHIP, REGROUP, SKIRMISH

ELF_COMPANION = a.ELF & a.COMPANION
WITH_BOW = a.THIS & a.Bearing(a.RANGED_WEAPON)
UNTIL_REGROUP = Trigger(on.start(phase=REGROUP), [like.DISCARD_THIS])

CARDS: Declarations = {
    # Alliance Reforged
    "4R58": [Action(FELLOWSHIP, [do.SpotX(n.Count(ELF_COMPANION), [do.Draw(n.X)])])],
    # Arrow and Blade
    "4U59": [
        like.boost(
            a.MINION & a.Skirmishing(a.UNBOUND & a.COMPANION),
            n.Per(n.DONE, -1),
            do.Exert(a.UpTo(0, ELF_COMPANION)),
        )
    ],
    # Blades Drawn
    "4U60": [
        like.spot(a.ELF, 3),
        Static(a.MINION, [be.strength(n.Per(n.Total("wounds", a.IT), -2))]),
        UNTIL_REGROUP,
    ],
    # Company of Archers
    "4R61": [Action(ARCHERY, [do.Discard(a.CONDITION)], [when.Spot(ELF_COMPANION, 2)])],
    # Elven Brooch
    "4U63": [
        like.spot(a.ELF),
        Bearer(a.COMPANION),
        Response(
            on.On(
                moment.ABOUT_TO_DISCARD,
                a.POSSESSION & ~a.THIS & a.BorneBy(a.BEARER),
                source=a.SHADOW,
            ),
            [do.Instead([like.DISCARD_THIS])],
        ),
    ],
    # Elven Sword
    "4C64": [
        Bearer(a.ELF),
        like.boost(
            a.MINION & a.Skirmishing(a.BEARER),
            -1,
            do.Either([do.Exert(a.BEARER), like.from_hand(2)]),
        ),
    ],
    # Erethón
    "4R65": [like.spot(a.ELF), Static(WITH_BOW, [be.strength(1), be.damage(1), be.HOLDS_FIRE])],
    # Feathered
    "4U66": [like.boost(a.MINION & a.Skirmishing(a.ELF), n.Per(n.Total("wounds", a.IT), -2))],
    # Fereveldir
    "4C67": [
        like.spot(a.ELF),
        Action(
            SKIRMISH,
            [do.Wound(a.MINION & a.Skirmishing(a.THIS))],
            [like.EXERT_THIS, do.RemoveTokens(a.ELVEN & a.CONDITION & a.YOURS)],
        ),
    ],
    # Ferevellon
    "4C68": [like.spot(a.ELF), like.boost(a.MINION & a.Skirmishing(a.THIS), -2, like.EXERT_THIS)],
    # Final Count
    "4R69": [
        Trigger(on.wins(a.LEGOLAS), [do.AddTokens(a.THIS)], may=True),
        Static(
            a.LEGOLAS,
            [
                be.strength(
                    n.Per(
                        n.Least(
                            [
                                n.Total("tokens", a.THIS),
                                n.Total("tokens", a.Title("My Axe Is Notched")),
                            ]
                        ),
                        limit=3,
                    )
                )
            ],
        ),
    ],
    # Flashing Steel
    "4C70": [like.boost(a.MINION & a.Skirmishing(a.IT), -3, do.Exert(a.ELF))],
    # Haldir
    "4C71": [
        Static(
            a.THIS, [be.strength(2)], when.No(when.Spot(a.SITE & a.Controlled(by_opponent=True)))
        ),
        Action(
            REGROUP,
            [do.Liberate()],
            [when.At(a.BATTLEGROUND), like.EXERT_THIS, do.Exert(a.ELF & ~a.THIS)],
        ),
    ],
    # Killing Field
    "4R72": [
        like.spot(a.ELF, 3),
        Static(a.WOUNDED & a.MINION, [be.Mod(stat.NOT_FIERCE)]),
        UNTIL_REGROUP,
    ],
    # Legolas
    "4R73": [Static(a.SHADOW & (a.EVENT | a.CONDITION), [be.cost(n.Count(a.UNBOUND & a.HOBBIT))])],
    # Legolas
    "4C74": [
        like.boost(
            a.MINION & a.Skirmishing(a.UNBOUND & a.COMPANION),
            like.better(-1, -2, a.Skirmishing(a.GIMLI)),
            like.EXERT_THIS,
        )
    ],
    # Lembas
    "4R75": [
        like.spot(a.ELF, 3),
        Bearer(a.COMPANION),
        Action(REGROUP, [do.Reconcile()], [like.DISCARD_THIS]),
    ],
    # Lórien Guardian
    "4C76": [Action(REGROUP, [do.As("shadow", [do.Wound(a.MINION)])], [like.EXERT_THIS])],
    # Lórien Is Most Welcome
    "4U77": [like.spot(a.ELF, 3), Static(a.WOUNDED & a.MINION, [be.NO_DAMAGE]), UNTIL_REGROUP],
    # Lórien Swordsman
    "4C78": [like.fighting(a.MINION, a.THIS, be.strength(n.Per(n.Total("wounds", a.IT), -2)))],
    # Night Without End
    "4R79": [
        Response(
            on.wins(a.ELF), [do.Either([do.Liberate(), do.Wound(a.MINION)])], [do.Exert(a.SUBJECT)]
        )
    ],
    # Ordulus
    "4U80": [like.spot(a.ELF), Static(a.RANGED_WEAPON & a.BorneBy(a.THIS), [be.cost(-1)])],
    # Pengedhel
    "4U81": [like.spot(a.ELF), Static(WITH_BOW, [be.strength(2), be.HOLDS_FIRE])],
    # Strength of Arms
    "4U82": [
        Trigger(on.wins(a.ELF), [do.AddTokens(a.THIS)], may=True),
        Action(
            SKIRMISH,
            [
                do.Give(
                    a.MINION & a.Skirmishing(a.ELF),
                    [be.strength(n.Per(n.Total("tokens", a.THIS), -1, limit=3))],
                ),
                like.DISCARD_THIS,
            ],
        ),
    ],
    # Supporting Fire
    "4C83": [like.boost_if_spotted(a.ELF, 2, 3, when.Spot(ELF_COMPANION, 3))],
    # Sword-wall
    "4R84": [
        Action(
            [SKIRMISH, REGROUP],
            [do.Either([do.Liberate(), do.Exert(a.MINION)])],
            [when.Spot(ELF_COMPANION, 3)],
        )
    ],
    # Thandronen
    "4C85": [
        like.spot(a.ELF),
        Action(
            REGROUP, [do.Discard(a.MINION & a.StackedOn(a.CONDITION | a.SITE))], [like.EXERT_THIS]
        ),
    ],
    # Thónnas
    "4U86": [
        like.spot(a.ELF),
        Static(
            a.MINION & a.Skirmishing(a.THIS),
            [be.strength(-2)],
            when.Is(a.THIS, a.Bearing(a.RANGED_WEAPON)),
        ),
        Static(WITH_BOW, [be.HOLDS_FIRE]),
    ],
    # Valor
    "4C87": [like.boost(a.ELF, like.better(2, 3, a.Skirmishing(a.WOUNDED & a.MINION)))],
}
