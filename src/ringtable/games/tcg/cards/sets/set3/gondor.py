"""Realms of the Elf-lords: the Gondor culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Response,
    Static,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ARCHERY, FELLOWSHIP, MANEUVER, REGROUP

CARDS: Declarations = {
    # Answering the Cries
    "3C37": [like.boost(a.GONDOR & a.COMPANION, 2, do.Discard(a.GONDOR & a.TALE & a.IN_HAND))],
    # Aragorn
    "3R38": [Trigger(on.moves(phase=FELLOWSHIP), [do.RemoveTwilight(2)])],
    # Banner of the White Tree
    "3R39": [
        Action(
            MANEUVER,
            [do.Give(a.IT, [be.strength(3), be.defender(1)], REGROUP)],
            [do.Exert(a.GONDOR & a.COMPANION)],
        )
    ],
    # Citadel of Minas Tirith
    "3R40": [
        Trigger(
            on.TURN_END,
            [do.Heal(a.GONDOR & a.COMPANION)],
            [when.Under(n.Happened(moment.LOSES, a.COMPANION | a.ALLY), 1)],
            may=True,
        )
    ],
    # Gondor Bowmen
    "3R41": [
        Action(
            ARCHERY,
            [do.Declare([be.fellowship_archery(2)])],
            [do.Exert(a.GONDOR & a.COMPANION), like.DISCARD_THIS],
        )
    ],
    # Horn of Boromir
    "3R42": [
        Bearer(a.BOROMIR),
        Action(
            MANEUVER,
            [do.Give(a.ALLY, [be.strength(3), be.PARTICIPATES], REGROUP)],
            [when.Spot(a.ALLY), do.Exert(a.BEARER)],
        ),
    ],
    # Might of Númenor
    "3C43": [
        Action(
            MANEUVER,
            [
                do.As("opponent", [do.Reveal(a.AtRandom(1))]),
                do.Heal(a.Some(n.Total("cost", a.SHOWN), a.COMPANION)),
            ],
            [when.Spot(a.GONDOR & a.COMPANION)],
        )
    ],
    # The Shards of Narsil
    "3R44": [
        Action(FELLOWSHIP, [do.Stack(a.GONDOR & a.IN_HAND, a.THIS)]),
        Action(FELLOWSHIP, [do.Take(a.StackedOn(a.THIS))], [do.AddTwilight(1)]),
    ],
    # Some Who Resisted
    "3U45": [
        Action(
            MANEUVER,
            [do.Impose(Static(a.Timing(MANEUVER) & a.EVENT, [be.cost(2)]))],
            [when.Spot(a.GONDOR & a.COMPANION)],
        )
    ],
    # Still Sharp
    "3U46": [
        like.boost_with_damage(
            a.GONDOR & a.COMPANION, 3, 1, when.Spot(a.Title("The Shards of Narsil"))
        )
    ],
    # Voice of Rauros
    "3U47": [
        Action(
            MANEUVER,
            [do.Give(a.Each(a.COMPANION & a.Signet("aragorn")), [be.damage(1)], REGROUP)],
            [do.Exert(a.ARAGORN)],
        )
    ],
    # We Must Go Warily
    "3C48": [
        Response(
            on.moves(phase=REGROUP),
            [do.Impose(Static(a.MINION, [be.cost(1)]), REGROUP)],
            [do.Exert(a.GONDOR & a.COMPANION, 2)],
        )
    ],
    # Boromir
    "3P122": [Action(FELLOWSHIP, [do.Heal(a.THIS)], [do.AddTwilight(2)])],
}
