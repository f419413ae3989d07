"""Mines of Moria: the Dwarven culture."""

from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Static,
    Trigger,
    Whenever,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ARCHERY, FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH

CARDS: Declarations = {
    # Beneath the Mountains
    "2R1": [
        Action(FELLOWSHIP, [do.Play(a.DWARVEN & a.WEAPON & a.IN_DISCARD)], [do.Discard(a.Top(3))])
    ],
    # Disquiet of Our People
    "2C2": [
        Action(
            MANEUVER,
            [
                do.IfSpotted(
                    [when.Spot(a.ORC)],
                    [do.Give(a.IT, [be.defender(2)], REGROUP)],
                    [do.Give(a.IT, [be.defender(1)], REGROUP)],
                )
            ],
            [do.Exert(a.DWARF)],
        )
    ],
    # Dwarven Bracers
    "2U3": [Bearer(a.DWARF), like.shield(a.BEARER, like.DISCARD_THIS)],
    # Endurance of Dwarves
    "2U4": [Bearer(a.DWARF), like.boost(a.BEARER, 1, like.DISCARD_THIS)],
    # Flurry of Blows
    "2C5": [
        like.boost_with_damage(
            a.DWARF,
            like.better(2, 4, a.Bearing(a.HAND_WEAPON, 2)),
            like.better(0, 1, a.Bearing(a.HAND_WEAPON, 2)),
        )
    ],
    # Frór
    "2C6": [like.spot(a.DWARF), like.fighting(a.THIS, a.URUK, be.strength(3))],
    # Glóin
    "2R7": [Static(a.THIS, [be.strength(n.Per(n.Count(a.DWARVEN & a.TALE), limit=4))])],
    # Golden Light on the Land
    "2U8": [
        like.spot(a.DWARF),
        Static(a.MORIA & a.ORC, [be.cost(2)], when.At(~a.UNDERGROUND)),
        Whenever(when.During(REGROUP), [like.DISCARD_THIS]),
    ],
    # Great Works Begun There
    "2C9": [
        Trigger(
            on.played(a.DWARF, player="you"),
            [do.Take(a.DWARVEN & a.EVENT & a.IN_DISCARD)],
            [do.Discard(a.Top(2))],
            may=True,
        )
    ],
    # Hand Axe
    "2C10": [
        Bearer(a.DWARF),
        Static(a.THIS, [be.SECOND_WEAPON]),
        Action(ARCHERY, [do.Declare([be.fellowship_archery(1)])], [like.DISCARD_THIS]),
    ],
    # Make Light of Burdens
    "2R11": [
        Action(
            MANEUVER,
            [
                do.Discard(
                    a.SHADOW & a.CONDITION & a.BorneBy(a.DWARF) | a.Keyword("weather") & a.CONDITION
                )
            ],
            [do.Exert(a.DWARF & a.COMPANION), do.Discard(a.Top(3))],
        )
    ],
    # Realm of Dwarrowdelf
    "2R12": [
        Action(
            SKIRMISH,
            [
                do.SetX(1, cap=3),
                do.Give(a.DWARF, [be.strength(n.X)]),
                do.If(when.Is(a.IT, a.At(a.UNDERGROUND)), [do.Give(a.IT, [be.damage(n.X)])]),
            ],
            [do.Discard(a.Top(3))],
        )
    ],
    # Tidings of Erebor
    "2U13": [
        Action(
            REGROUP,
            [do.Unless([do.Draw(3)], "each-shadow", [do.RemoveTwilight(3)])],
            [when.Spot(a.DWARF)],
        )
    ],
    # Till Durin Wakes Again
    "2C14": [
        Trigger(on.leaves(a.UNDERGROUND), [do.Heal(a.UpTo(0, a.DWARF & a.COMPANION))], may=True)
    ],
    # What Are We Waiting For?
    "2R15": [
        Action(
            FELLOWSHIP,
            [
                do.As(
                    "opponent",
                    [
                        do.Draw(2),
                        do.Either(
                            [do.Discard(a.Some(2, a.SHADOW & a.IN_HAND)), do.SkipShadowPhase()]
                        ),
                    ],
                )
            ],
            [do.Exert(a.DWARF)],
        )
    ],
    # Gimli
    "2P121": [Static(a.UNDERGROUND & a.SITE, [be.shadow_number(-2)])],
}
