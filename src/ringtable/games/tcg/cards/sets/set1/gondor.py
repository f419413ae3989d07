"""The Fellowship of the Ring: the Gondor culture."""

from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static, Trigger
from ringtable.games.tcg.terms import FELLOWSHIP, MANEUVER, REGROUP

CARDS: Declarations = {
    # Armor
    "1C92": [Bearer(a.MAN), Static(a.BEARER, [be.ONE_WOUND])],
    # Athelas
    "1U94": [
        Bearer(a.GONDOR & a.MAN),
        Action(
            FELLOWSHIP,
            [
                do.Either(
                    [
                        do.Heal(a.COMPANION),
                        do.Discard(a.SHADOW & a.CONDITION & a.BorneBy(a.COMPANION)),
                    ]
                )
            ],
            [like.DISCARD_THIS],
        ),
    ],
    # Boromir
    "1U97": [like.boost(a.HOBBIT, 3, like.EXERT_THIS)],
    # Boromir's Cloak
    "1U98": [
        Bearer(a.BOROMIR),
        Action(MANEUVER, [do.Discard(a.Keyword("weather") & a.CONDITION)], [do.Exert(a.BOROMIR)]),
    ],
    # Coat of Mail
    "1C101": [Bearer(a.MAN), Static(a.BEARER, [be.TRIPLE])],
    # Elendil's Valor
    "1C103": [Action(MANEUVER, [do.Give(a.GONDOR & a.COMPANION, [be.defender(1)], REGROUP)])],
    # Eregion's Trails
    "1C104": [
        Action(
            MANEUVER,
            [do.Give(a.Each(a.ROAMING & a.MINION), [be.strength(-3)], REGROUP)],
            [do.Exert(a.RANGER)],
        )
    ],
    # Foes of Mordor
    "1U105": [
        Action(MANEUVER, [do.Wound(a.SAURON & a.MINION)], [do.Exert(a.GONDOR & a.CHARACTER)])
    ],
    # Gondor's Vengeance
    "1C106": [Action(REGROUP, [do.Discard(a.MINION)], [do.Exert(a.RANGER & a.COMPANION)])],
    # Great Shield
    "1C107": [Bearer(a.MAN), Static(None, [be.minion_archery(-1)])],
    # No Stranger to the Shadows
    "1U108": [Bearer(a.RANGER, one_each=True), Static(a.SITE, [be.shadow_number(-1)])],
    # Pathfinder
    "1C110": [Action([FELLOWSHIP, REGROUP], [do.PlaySite()], [when.Spot(a.RANGER)])],
    # Swordarm of the White Tower
    "1C116": [like.boost(a.GONDOR & a.COMPANION, like.better(2, 4, a.Keyword("defender")))],
    # Swordsman of the Northern Kingdom
    "1C117": [like.boost(a.RANGER, like.better(2, 4, a.Skirmishing(a.ROAMING & a.MINION)))],
    # What Are They?
    "1C119": [Action(MANEUVER, [do.Discard(a.ROAMING & a.MINION)], [when.Spot(a.RANGER)])],
    # Aragorn
    "1P365": [
        Trigger(on.TURN_START, [do.Heal(a.Signet("aragorn") & a.COMPANION & ~a.THIS)], may=True)
    ],
}
