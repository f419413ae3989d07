"""The Fellowship of the Ring: the Dwarven culture."""

from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Response,
    Static,
    ToPlay,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH

CARDS: Declarations = {
    # Axe Strike
    "1C3": [like.boost(a.DWARF, like.better(2, 3, a.Bearing(a.DWARVEN & a.HAND_WEAPON)))],
    # Battle Fury
    "1C4": [like.boost_with_damage(a.IT, 3, 1, do.Exert(a.DWARF))],
    # Cleaving Blow
    "1C5": [like.boost_with_damage(a.DWARF, 2, 1)],
    # Delving
    "1C6": [Action(FELLOWSHIP, [do.Draw(3)], [do.Exert(a.DWARF & a.COMPANION)])],
    # Dwarf Guard
    "1C7": [like.spot(a.DWARF)],
    # Dwarven Armor
    "1C8": [Bearer(a.DWARF), Static(a.BEARER, [be.TRIPLE])],
    # Dwarven Axe
    "1C9": [
        Bearer(a.DWARF),
        Trigger(
            on.loses(a.MINION, a.BEARER, once_each=True),
            [do.As("that-player", [do.Discard(a.Top(1))])],
        ),
    ],
    # Dwarven Heart
    "1C10": [
        Bearer(a.DWARF),
        Trigger(on.PLAYED, [do.Again([do.Heal(a.BEARER)], 2)], may=True),
        Trigger(on.TURN_START, [do.Exert(a.BEARER)]),
    ],
    # Farin
    "1C11": [like.spot(a.DWARF), like.fighting(a.THIS, a.ORC, be.strength(2))],
    # Gimli
    "1U12": [
        Action(FELLOWSHIP, [do.ToDeck(a.IN_HAND)], [when.Under(n.TWILIGHT, 2), do.AddTwilight(2)])
    ],
    # Gimli
    "1R13": [like.boost(a.THIS, 2, like.EXERT_THIS)],
    # Gimli's Battle Axe
    "1R14": [
        Bearer(a.GIMLI),
        Static(a.BEARER, [be.damage(1)]),
        Trigger(on.wins(a.GIMLI), [do.Wound(a.ORC)], may=True),
    ],
    # Gimli's Helm
    "1R15": [
        Bearer(a.GIMLI),
        Static(a.BEARER, [be.ONE_WOUND]),
        Action(SKIRMISH, [do.Give(a.GIMLI, [be.WOUNDS_PREVENTED])], [like.DISCARD_THIS]),
    ],
    # Greatest Kingdom of My People
    "1R16": [
        ToPlay([do.Exert(a.DWARF)]),
        Trigger(
            on.played(a.ORC, player="opponent"), [do.As("that-player", [do.Discard(a.Top(1))])]
        ),
    ],
    # Grimir
    "1U17": [
        Action(
            FELLOWSHIP, [do.ToDeck(a.DWARVEN & a.EVENT & a.IN_DISCARD, "deck")], [like.EXERT_THIS]
        )
    ],
    # Halls of My Home
    "1C18": [
        Action(
            FELLOWSHIP,
            [
                do.As("anyone", [do.Reveal(a.Top(3))]),
                do.Discard(a.UpTo(1, a.SHADOW & a.SHOWN)),
                do.Arrange(),
            ],
            [do.Exert(a.DWARF)],
        )
    ],
    # Here Lies Balin, Son of Fundin
    "1C19": [
        Action(
            MANEUVER,
            [do.Either([do.Wound(a.Some(2, a.ORC)), do.Wound(a.ORC, 2)])],
            [do.Exert(a.DWARF)],
        )
    ],
    # Let Them Come!
    "1C20": [
        Trigger(on.wins(a.DWARF, a.ORC), [do.Discard(a.Each(a.ORC & a.OTHERS))]),
        Trigger(on.loses(a.DWARF), [like.DISCARD_THIS]),
    ],
    # Lord of Moria
    "1C21": [Static(a.DWARF, [be.damage(1)])],
    # Mithril Shaft
    "1R22": [
        Action(
            MANEUVER,
            [do.Again([do.Discard(a.Top(1))], 5), do.AddTwilight(n.DONE), do.Take(a.IT)],
            [do.Exert(a.DWARF)],
        )
    ],
    # Nobody Tosses a Dwarf
    "1R23": [Response(on.wins(a.DWARF), [do.As("opponent", [do.Discard(a.Top(3))])])],
    # Stairs of Khazad-dûm
    "1C24": [like.fighting(a.DWARF, a.MORIA & a.MINION, be.strength(1))],
    # Still Draws Breath
    "1C25": [Response(on.wins(a.DWARF), [do.Heal(a.SUBJECT)])],
    # Their Halls of Stone
    "1C26": [like.boost(a.DWARF, like.better(2, 4, a.At(a.UNDERGROUND)))],
    # Thrarin
    "1U27": [Action(MANEUVER, [do.Give(a.THIS, [be.PARTICIPATES], REGROUP)], [like.EXERT_THIS])],
    # Wealth of Moria
    "1R28": [
        Action(
            FELLOWSHIP,
            [
                do.Reveal(a.Top(3)),
                do.Take(a.Each(a.FREE & a.SHOWN)),
                do.Discard(a.Each(a.SHOWN)),
            ],
            [when.Spot(a.DWARF)],
        )
    ],
}
