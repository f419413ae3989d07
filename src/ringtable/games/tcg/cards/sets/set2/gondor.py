"""Mines of Moria: the Gondor culture."""

from ringtable.games.tcg import stat
from ringtable.games.tcg.cards.abilities import (
    Bearer,
    Declarations,
    Response,
    Static,
    ToPlay,
    Whenever,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import REGROUP

CARDS: Declarations = {
    # Blood of Númenor
    "2U31": [
        ToPlay([do.Exert(a.GONDOR & a.COMPANION)]),
        Static(a.SAURON & a.ORC, [be.Mod(stat.ENTERS_EXHAUSTED)]),
        Static(None, [be.SKIP_ARCHERY]),
        Whenever(when.During(REGROUP), [like.DISCARD_THIS]),
    ],
    # Flaming Brand
    "2R32": [
        Bearer(a.MAN),
        Static(a.THIS, [be.SECOND_WEAPON]),
        like.fighting(a.BEARER, a.NAZGUL, be.strength(2), be.damage(1)),
    ],
    # Flee in Terror
    "2U33": [
        Response(
            on.wins(a.GONDOR & a.COMPANION),
            [
                do.Choose(a.EXHAUSTED & a.ORC),
                do.Unless([do.Discard(a.IT)], "its-owner", [do.RemoveTwilight(3)]),
            ],
        )
    ],
    # Gondor Will See It Done
    "2U34": [like.shield(a.COMPANION, do.Exert(a.GONDOR & a.COMPANION))],
    # Natural Cover
    "2C35": [like.spot(a.RANGER), Static(None, [be.minion_archery(-2)], when.At(a.FOREST))],
    # No Mere Ranger
    "2R36": [
        like.boost(
            a.COMPANION & ~a.ARAGORN, like.better(2, 3, a.Signet("aragorn")), do.Exert(a.ARAGORN)
        )
    ],
    # Sentinels of Númenor
    "2C37": [
        like.boost(
            a.GONDOR & a.COMPANION,
            n.Or(2, 4, when.Both([when.FIERCE_SKIRMISH, when.Is(a.IT, a.IN_SKIRMISH)])),
        )
    ],
    # Shield of Boromir
    "2R38": [
        Bearer(a.GONDOR & a.COMPANION),
        Static(None, [be.minion_archery(-1)]),
        Static(
            a.MINION & a.Skirmishing(a.BEARER),
            [be.Mod(stat.NO_WEAPON_STRENGTH)],
            when.Is(a.BEARER, a.BOROMIR),
        ),
    ],
}
