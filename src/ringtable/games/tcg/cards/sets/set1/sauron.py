"""The Fellowship of the Ring: the Sauron culture."""

from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Response,
    ToPlay,
    Trigger,
)
from ringtable.games.tcg.terms import ASSIGNMENT, REGROUP, SKIRMISH, TURN

CARDS: Declarations = {
    # Mordor's Strength
    "1C255": [
        Action(
            SKIRMISH, [do.Wound(a.CHARACTER & a.Skirmishing(a.IT))], [do.Exert(a.SAURON & a.ORC)]
        )
    ],
    # Orc Ambusher
    "1C261": [
        like.trackers_help(a.SAURON & a.MINION),
        Response(
            on.event(a.FREE & a.Timing(REGROUP) & a.EVENT, phase=REGROUP),
            [do.Prevent()],
            [like.EXERT_THIS],
        ),
    ],
    # Orc Assassin
    "1U262": [
        like.trackers_help(a.SAURON & a.MINION),
        Action(
            ASSIGNMENT,
            [do.As("free", [do.Assign(a.THIS, a.HOBBIT)])],
            [when.Spot(a.HOBBIT & a.COMPANION, 2)],
        ),
    ],
    # Orc Chieftain
    "1C266": [
        Trigger(on.played(a.WEAPON, a.THIS, player="you"), [do.AddTwilight(2)], limit=1, per=TURN)
    ],
    # Orc Hunters
    "1U267": [like.STAB],
    # Orc Inquisitor
    "1C268": [like.on_entering([do.As("free", [do.Discard(a.AtRandom(1))])])],
    # Orc Scimitar
    "1C269": [Bearer(a.SAURON & a.ORC), like.boost(a.BEARER, 1, do.RemoveTwilight(1), limit=3)],
    # Orc Soldier
    "1C271": [like.STAB],
    # Strength Born of Fear
    "1C278": [like.boost(a.SAURON & a.ORC, 1, do.RemoveTwilight(3))],
    # Tower Lieutenant
    "1U280": [Trigger(on.WIN, [do.As("free", [do.Discard(a.AtRandom(2))])])],
    # Under the Watching Eye
    "1C281": [
        ToPlay([do.Exert(a.SAURON & a.TRACKER)]),
        Trigger(on.moves(), [do.As("free", [do.Exert(a.COMPANION)])]),
    ],
}
