"""Ents of Fangorn: the Gollum culture."""

from ringtable.games.tcg.cards.abilities import Action, Declarations, Response, ToPlay, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import REGROUP, SKIRMISH, TURN

CARDS: Declarations = {
    # Don't Follow the Lights
    "6C38": [Response(on.wins(a.SMEAGOL), [do.Discard(a.MINION)], [do.AddBurdens()])],
    # Don't Look at Them
    "6R39": [
        Action(
            SKIRMISH,
            [do.Wound(a.MINION & a.Skirmishing(a.SMEAGOL), like.better(1, 2, a.WRAITH))],
            [when.Spot(a.SMEAGOL), like.from_hand(3)],
        )
    ],
    # Gollum
    "6C40": [
        like.boost(
            a.THIS,
            n.Or(1, 2, when.Is(a.THIS, a.Skirmishing(a.RING_BOUND & a.COMPANION))),
            like.from_hand(1),
        )
    ],
    # Master Broke His Promise
    "6R41": [
        Action(
            REGROUP,
            [do.Wound(a.Each(a.COMPANION)), do.Declare([be.move_limit(-1)], TURN)],
            [do.Exert(a.GOLLUM, 3)],
        )
    ],
    # Nasty, Foul Hobbitses
    "6C42": [Response(on.wins(a.GOLLUM), [do.AddBurdens()])],
    # Not Listening
    "6C43": [Response(on.wins(a.SMEAGOL), [do.Heal(a.SMEAGOL), do.RemoveBurdens(2)])],
    # Safe Paths
    "6R44": [
        Action(
            REGROUP,
            [
                do.Wound(a.Each(a.MINION)),
                do.Declare([be.move_limit(1)], TURN),
                do.Impose(
                    Trigger(
                        on.moves(),
                        [do.As("each-shadow", [do.Take(a.UpTo(3, a.SHADOW & a.IN_DISCARD))])],
                    )
                ),
            ],
            [do.Exert(a.SMEAGOL, 3), do.Discard(a.SMEAGOL)],
        )
    ],
    # Sméagol
    "6C45": [ToPlay([do.AddBurdens()]), like.boost(a.THIS, 1, like.from_hand(1))],
    # They Stole It
    "6R46": [
        Action(
            SKIRMISH,
            [do.Wound(a.COMPANION & a.Skirmishing(a.GOLLUM), like.better(1, 2, a.SHIRE))],
            [when.Spot(a.GOLLUM), like.from_hand(3)],
        )
    ],
    # You're a Liar and a Thief
    "6C47": [Response(on.wins(a.GOLLUM), [do.Wound(a.COMPANION & ~a.RING_BEARER)])],
}
