"""The Fellowship of the Ring: the Gondor culture."""

from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Response,
    Static,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ARCHERY, FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH

_ARWEN = a.Title("Arwen")


CARDS: Declarations = {
    # An Able Guide
    "1R88": [Action(REGROUP, [do.RemoveTwilight(4)], [when.Spot(a.RANGER)])],
    # Aragorn
    "1R89": [Action(MANEUVER, [do.Give(a.THIS, [be.defender(1)], REGROUP)], [like.EXERT_THIS])],
    # Aragorn's Bow
    "1R90": [
        Bearer(a.ARAGORN),
        Static(a.BEARER, [be.ARCHER]),
        Action(
            ARCHERY, [do.Wound(a.MINION), do.Give(a.BEARER, [be.HOLDS_FIRE])], [do.Exert(a.BEARER)]
        ),
    ],
    # Aragorn's Pipe
    "1U91": [
        Bearer(a.GONDOR & a.COMPANION),
        Action(
            FELLOWSHIP,
            [do.SpotX(n.PIPES, [do.Heal(a.Some(n.X, a.COMPANION))])],
            [do.Discard(a.Keyword("pipeweed") & a.POSSESSION)],
        ),
    ],
    # Armor
    "1C92": [Bearer(a.MAN), Static(a.BEARER, [be.ONE_WOUND])],
    # Arwen's Fate
    "1R93": [
        Action(
            SKIRMISH,
            [
                do.If(
                    when.Is(a.IT, a.ARAGORN),
                    [do.Give(_ARWEN, [be.strength(3)])],
                    [do.Give(a.ARAGORN, [be.strength(3)])],
                )
            ],
            [do.Exert(a.ARAGORN | _ARWEN)],
        )
    ],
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
    # Blade of Gondor
    "1R95": [
        Bearer(a.BOROMIR),
        Static(a.BEARER, [be.damage(1)]),
        Action(
            SKIRMISH, [do.Wound((a.ORC | a.URUK) & a.Skirmishing(a.BEARER))], [do.Exert(a.BEARER)]
        ),
    ],
    # Boromir
    "1R96": [Static(a.THIS, [be.TRIPLE])],
    # Boromir
    "1U97": [like.boost(a.HOBBIT, 3, like.EXERT_THIS)],
    # Boromir's Cloak
    "1U98": [
        Bearer(a.BOROMIR),
        Action(MANEUVER, [do.Discard(a.Keyword("weather") & a.CONDITION)], [do.Exert(a.BOROMIR)]),
    ],
    # Change of Plans
    "1R99": [
        Action(
            REGROUP,
            [do.As("opponent", [do.ToDeck(a.Each(a.IN_HAND), "deck"), do.Draw(8)])],
            [do.Exert(a.RANGER)],
        )
    ],
    # The Choice of Lúthien
    "1R100": [
        Action(MANEUVER, [do.Heal(_ARWEN)], [do.Exert(a.ARAGORN)]),
        Action(MANEUVER, [do.Heal(a.ARAGORN)], [do.Exert(_ARWEN)]),
    ],
    # Coat of Mail
    "1C101": [Bearer(a.MAN), Static(a.BEARER, [be.TRIPLE])],
    # Dagger Strike
    "1C102": [
        like.boost_with_damage((a.GONDOR | a.SHIRE) & a.COMPANION & a.Bearing(a.HAND_WEAPON), 2, 1)
    ],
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
    # One Whom Men Would Follow
    "1U109": [
        Action(
            MANEUVER,
            [do.Give(a.ALLY, [be.strength(2), be.PARTICIPATES], REGROUP)],
            [when.Spot(a.ALLY), do.Exert(a.ARAGORN)],
        )
    ],
    # Pathfinder
    "1C110": [Action([FELLOWSHIP, REGROUP], [do.PlaySite()], [when.Spot(a.RANGER)])],
    # Pursuit Just Behind
    "1R111": [Action(REGROUP, [do.Wound(a.Each(a.MINION))], [do.Exert(a.RANGER & a.COMPANION)])],
    # Ranger's Sword
    "1U112": [Bearer(a.ARAGORN), Static(a.BEARER, [be.damage(1)])],
    # A Ranger's Versatility
    "1U113": [
        Action(MANEUVER, [do.Exhaust(a.MINION)], [do.Exert(a.RANGER & a.At(a.RIVER | a.FOREST))])
    ],
    # The Saga of Elendil
    "1R114": [Bearer(a.GONDOR & a.COMPANION), like.boost(a.BEARER, 2, like.DISCARD_THIS)],
    # Strength of Kings
    "1R115": [
        Response(
            on.event(a.Timing(SKIRMISH) & a.EVENT, phase=SKIRMISH),
            [do.Prevent()],
            [when.Is(a.GONDOR & a.MAN, a.IN_SKIRMISH)],
        )
    ],
    # Swordarm of the White Tower
    "1C116": [like.boost(a.GONDOR & a.COMPANION, like.better(2, 4, a.Keyword("defender")))],
    # Swordsman of the Northern Kingdom
    "1C117": [like.boost(a.RANGER, like.better(2, 4, a.Skirmishing(a.ROAMING & a.MINION)))],
    # Valiant Man of the West
    "1R118": [Action(MANEUVER, [do.Give(a.ARAGORN, [be.defender(1), be.ONE_WOUND], REGROUP)])],
    # What Are They?
    "1C119": [Action(MANEUVER, [do.Discard(a.ROAMING & a.MINION)], [when.Spot(a.RANGER)])],
    # Aragorn
    "1P365": [
        Trigger(on.TURN_START, [do.Heal(a.Signet("aragorn") & a.COMPANION & ~a.THIS)], may=True)
    ],
}
