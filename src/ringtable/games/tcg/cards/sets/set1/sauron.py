"""The Fellowship of the Ring: the Sauron culture."""

from ringtable.games.tcg import moment, stat
from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Response,
    Static,
    ToPlay,
    Trigger,
    Whenever,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ASSIGNMENT, MANEUVER, REGROUP, SHADOW, SKIRMISH, TURN

_ORC = a.SAURON & a.ORC
_ORC_EXERTS = ToPlay([do.Exert(_ORC)])
_FALLEN = a.COMPANION & a.IN_DEAD_PILE

CARDS: Declarations = {
    # All Thought Bent on It
    "1U239": [
        Action(
            MANEUVER,
            [
                do.As(
                    "free",
                    [do.Repeat(n.Per(n.Count(a.COMPANION), over=4), [do.Exert(a.COMPANION)])],
                )
            ],
            [when.Spot(_ORC), when.Spot(a.COMPANION, 5)],
        )
    ],
    # Band of the Eye
    "1R240": [
        Response(on.WIN, [do.As("free", [do.Discard(a.AtRandom(1))])], [do.RemoveTwilight(2)])
    ],
    # Curse From Mordor
    "1U241": [Action(SHADOW, [do.Discard(a.ELVEN & a.CONDITION)], [when.Spot(_ORC)])],
    # The Dark Lord's Summons
    "1U242": [
        like.spot(_ORC),
        Action(
            SHADOW,
            [
                do.Reveal(a.Top(1)),
                do.If(
                    when.Is(a.IT, a.SAURON), [do.Take(a.IT)], [do.Discard(a.IT), like.from_hand(1)]
                ),
            ],
            [do.RemoveTwilight(3)],
        ),
    ],
    # Despair
    "1R243": [
        Action(
            MANEUVER,
            [do.Corrupt()],
            [when.AtLeast(n.Sum([n.BURDENS, n.Count(_FALLEN)]), 12), when.Spot(_ORC)],
        )
    ],
    # Desperate Defense of the Ring
    "1R244": [
        _ORC_EXERTS,
        Bearer(a.COMPANION),
        Trigger(
            on.assigned(a.BEARER),
            [do.As("free", [do.Either([like.from_hand(3), do.AddBurdens()])])],
        ),
    ],
    # Desperate Measures
    "1R245": [Action(MANEUVER, [like.mill(5)], [when.Spot(_ORC), do.RemoveBurdens()])],
    # Enduring Evil
    "1R246": [
        Action(
            SKIRMISH,
            [
                do.SpotX(
                    n.BURDENS,
                    [do.Give(a.CHARACTER & a.Skirmishing(_ORC), [be.strength(n.Per(n.X, -1))])],
                )
            ],
        )
    ],
    # Enheartened Foe
    "1R247": [Response(on.wins(_ORC), [do.Give(a.SUBJECT, [be.FIERCE], REGROUP)])],
    # Forces of Mordor
    "1C248": [Action(SHADOW, [do.SpotX(n.Count(a.SAURON & a.MINION), [do.AddTwilight(n.X)])])],
    # Gleaming Spires Will Crumble
    "1U249": [
        like.fighting(_ORC, a.GONDOR & a.CHARACTER, be.strength(2)),
        Trigger(on.loses(_ORC & a.YOURS), [like.DISCARD_THIS]),
    ],
    # Hate
    "1R250": [Action(MANEUVER, [do.Wound(a.COMPANION & ~a.RING_BEARER)], [do.Exert(_ORC)])],
    # A Host Avails Little
    "1U251": [
        Action(
            MANEUVER,
            [
                do.Repeat(
                    n.Per(n.Count(a.COMPANION), over=5), [do.Wound(a.COMPANION & ~a.RING_BEARER)]
                )
            ],
            [when.Spot(_ORC), when.Spot(a.COMPANION, 6)],
        )
    ],
    # The Irresistible Shadow
    "1R252": [
        _ORC_EXERTS,
        Whenever(
            when.Both([when.AtLeast(n.BURDENS, 5), when.Under(n.FREE_DECK, 1)]), [do.Corrupt()]
        ),
    ],
    # Journey Into Danger
    "1R253": [_ORC_EXERTS, Static(a.COMPANION, [be.cost(2)], when.Spot(a.COMPANION, 5))],
    # Mordor Enraged
    "1R254": [
        Bearer(a.SAURON & a.MINION),
        Action(SHADOW, [do.AddTwilight(n.Count(a.ARCHER & a.COMPANION))], [do.Exert(a.BEARER)]),
    ],
    # Mordor's Strength
    "1C255": [
        Action(
            SKIRMISH, [do.Wound(a.CHARACTER & a.Skirmishing(a.IT))], [do.Exert(a.SAURON & a.ORC)]
        )
    ],
    # Morgul Hunter
    "1R256": [Static(a.THIS, [be.strength(n.Count(a.COMPANION))])],
    # Morgul Skirmisher
    "1U257": [Action(MANEUVER, [do.Exert(a.HOBBIT & ~a.RING_BEARER)], [do.RemoveTwilight(3)])],
    # Morgul Skulker
    "1U258": [like.on_entering([do.ToDeck(a.UpTo(2, a.WRAITH & a.IN_DISCARD), "deck")])],
    # Morgul Warden
    "1R259": [Static(a.THIS, [be.strength(n.Count(_ORC & ~a.THIS))])],
    # The Number Must Be Few
    "1U260": [Static(None, [be.move_limit(-1)], when.Spot(a.COMPANION, 7))],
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
    # Orc Banner
    "1R263": [
        Trigger(
            on.loses(a.COMPANION | a.ALLY, _ORC), [do.Give(a.Each(_ORC), [be.strength(1)], REGROUP)]
        )
    ],
    # Orc Bowmen
    "1R264": [Static(None, [be.minion_archery(1)], when.Spot(_ORC))],
    # Orc Butchery
    "1R265": [
        Response(on.kills(_ORC, a.COMPANION), [like.mill(n.Per(n.Count(a.IN_DEAD_PILE), 3))])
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
    "1C269": [Bearer(a.SAURON & a.ORC), like.boost_up_to(a.BEARER, 3, do.RemoveTwilight(1))],
    # Orc Scouting Band
    "1U270": [like.trackers_help(a.SAURON & a.MINION), like.STAB],
    # Orc Soldier
    "1C271": [like.STAB],
    # Orc War Band
    "1R272": [like.STAB],
    # The Ring's Oppression
    "1C273": [Response(on.kills(_ORC, a.COMPANION), [do.AddBurdens(n.Or(1, 3, when.WEARING))])],
    # Sauron's Defenses
    "1U274": [_ORC_EXERTS, Static(None, [be.move_limit(-1)], when.Spot(_FALLEN, 3))],
    # Seeking It Always
    "1U275": [
        Response(
            on.event(a.Keyword("stealth") & a.EVENT),
            [do.Prevent()],
            [do.Exert(a.SAURON & a.TRACKER)],
        )
    ],
    # Seeking Its Master
    "1R276": [Action(SHADOW, [do.Draw()], [do.Exert(_ORC), do.RemoveTwilight(2)])],
    # Shadow's Reach
    "1C277": [Action(SHADOW, [do.Discard(a.FREE & a.CONDITION)], [do.Exert(_ORC)])],
    # Strength Born of Fear
    "1C278": [like.boost(a.SAURON & a.ORC, 1, do.RemoveTwilight(3))],
    # Thin and Stretched
    "1R279": [
        _ORC_EXERTS,
        Bearer(a.RING_BEARER),
        Trigger(
            on.TURN_END,
            [do.AddBurdens()],
            [
                when.Under(n.Happened(moment.ASSIGNED, a.BEARER), 1),
                when.AtLeast(n.Happened(moment.ASSIGNED, a.COMPANION), 1),
            ],
        ),
    ],
    # Tower Lieutenant
    "1U280": [Trigger(on.WIN, [do.As("free", [do.Discard(a.AtRandom(2))])])],
    # Under the Watching Eye
    "1C281": [
        ToPlay([do.Exert(a.SAURON & a.TRACKER)]),
        Trigger(on.moves(), [do.As("free", [do.Exert(a.COMPANION)])]),
    ],
    # The Weight of a Legacy
    "1R282": [_ORC_EXERTS, Bearer(a.ARAGORN)],
    # You Bring Great Evil
    "1C283": [
        like.spot(_ORC),
        Bearer(a.COMPANION & ~a.ELF),
        Static(a.BEARER, [be.Mod(stat.NO_HEALING)], when.At(a.SANCTUARY)),
    ],
}
