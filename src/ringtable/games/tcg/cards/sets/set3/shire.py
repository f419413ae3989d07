"""Realms of the Elf-lords: the Shire culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Response,
    Static,
    Trigger,
    Whenever,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import FELLOWSHIP, SKIRMISH

CARDS: Declarations = {
    # Bill the Pony
    "3U106": [
        Bearer(a.HOBBIT & a.COMPANION),
        Static(a.SITE, [be.shadow_number(-1)]),
        Whenever(when.At(a.UNDERGROUND), [like.DISCARD_THIS]),
    ],
    # Frodo's Pipe
    "3U107": [
        Bearer(a.FRODO),
        Action(
            FELLOWSHIP,
            [do.SpotX(n.PIPES, [do.Heal(a.COMPANION & a.Signet("frodo"), n.X)])],
            [do.Discard(a.Keyword("pipeweed") & a.POSSESSION)],
        ),
    ],
    # Frying Pan
    "3C108": [
        Bearer(a.HOBBIT),
        Action(SKIRMISH, [do.Wound(a.ORC & a.Skirmishing(a.BEARER))], [do.Exert(a.BEARER)]),
    ],
    # Meant to Be Alone
    "3C109": [
        Action(
            FELLOWSHIP,
            [
                do.As("opponent", [do.Reveal(a.AtRandom(1))]),
                do.RemoveTwilight(n.Total("cost", a.SHOWN)),
            ],
            [when.Spot(a.HOBBIT & a.COMPANION & ~a.RING_BEARER)],
        )
    ],
    # Melilot Brandybuck
    "3R110": [
        Response(on.On(moment.ABOUT_TO_BURDEN, source=a.SHADOW), [do.Prevent()], [like.EXERT_THIS])
    ],
    # Old Noakes
    "3C111": [
        Trigger(
            on.On(moment.DISCARDED_FROM_HAND, a.YOURS, source=a.SHADOW),
            [do.Discard(a.MINION | a.SHADOW & a.CONDITION)],
            may=True,
        )
    ],
    # Seek and Hide
    "3C112": [
        Action(SKIRMISH, [do.Give(a.MINION, [be.NO_DAMAGE])], [when.Spot(a.SHIRE & a.COMPANION, 2)])
    ],
    # The Shire Countryside
    "3R113": [
        like.spot(a.SHIRE & a.COMPANION, 2),
        Trigger(
            on.On(moment.UNBURDENED, source=~a.HOBBIT, player="you"),
            [do.Heal(a.COMPANION)],
            may=True,
        ),
    ],
    # Three Monstrous Trolls
    "3C114": [
        Response(
            on.On(moment.ABOUT_TO_ADD_TWILIGHT, source=a.SHADOW),
            [do.Prevent()],
            [do.Exert(a.HOBBIT & a.ALLY)],
        )
    ],
}
