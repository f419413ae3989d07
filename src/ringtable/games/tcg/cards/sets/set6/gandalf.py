"""Ents of Fangorn: the Gandalf culture."""

from ringtable.games.tcg import stat
from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Static,
    ToPlay,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ASSIGNMENT, REGROUP, SKIRMISH

CARDS: Declarations = {
    # Boomed and Trumpeted
    "6U24": [
        like.boost_with_damage(a.ENT, n.Count(a.UNBOUND & a.HOBBIT), n.Count(a.UNBOUND & a.HOBBIT))
    ],
    # Crack Into Rubble
    "6U25": [
        Action(
            REGROUP,
            [do.Liberate(), do.Discard(a.SHADOW & a.CONDITION)],
            [do.Exert(a.Some(2, a.ENT))],
        )
    ],
    # Enraged
    "6R26": [Bearer(a.ENT, one_each=True), like.UNTIL_TURN_ENDS],
    # Ent Avenger
    "6C27": [Static(a.THIS, [be.strength(2)], when.Spot(a.ENT, 3))],
    # Ent Horde
    "6R28": [
        like.spot(a.ENT & a.COMPANION, 2),
        like.ent_discount(2),
        Static(a.THIS, [be.defender(1)], when.Under(n.Count(a.COMPANION), n.Count(a.MINION))),
    ],
    # Ent Moot
    "6C29": [ToPlay([do.Exert(a.UNBOUND & a.HOBBIT)]), Bearer(a.ENT, one_each=True)],
    # Gandalf
    "6R30": [Trigger(on.moves(), [do.Wound(a.THIS)])],
    # Glamdring
    "6R31": [
        Bearer(a.GANDALF),
        Static(a.BEARER, [be.damage(1)]),
        Trigger(
            on.played(a.Keyword("spell"), player="you", phase=SKIRMISH),
            [do.Give(a.GANDALF, [be.damage(1)])],
            may=True,
        ),
    ],
    # Host of Fangorn
    "6U32": [like.spot(a.ENT & a.COMPANION, 2), like.ent_discount(2)],
    # Quickbeam
    "6C33": [like.ent_discount(1)],
    # Roused
    "6C34": [like.boost_by_spotting(a.IT, n.Per(n.Count(a.ENT), limit=4), do.Exert(a.ENT))],
    # Skinbark
    "6R35": [like.ent_discount(1), like.shield(a.UNBOUND & a.HOBBIT, like.EXERT_THIS)],
    # Threw Down My Enemy
    "6U36": [
        like.boost(
            a.MINION & a.Skirmishing(a.GANDALF),
            n.Per(n.Total("wounds", a.IN_SKIRMISH & a.CHARACTER), -1),
        )
    ],
    # Treebeard
    "6C37": [
        Action(
            ASSIGNMENT,
            [do.Give(a.THIS, [be.Mod(stat.SKIRMISHES)])],
            [do.Exert(a.UNBOUND & a.HOBBIT)],
        ),
        Action(SKIRMISH, [do.Give(a.ENT, [be.damage(1)])], [like.EXERT_THIS]),
    ],
}
