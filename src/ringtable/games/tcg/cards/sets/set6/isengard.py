"""Ents of Fangorn: the Isengard culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import Action, Bearer, Declarations, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ASSIGNMENT, MANEUVER, REGROUP, SHADOW, SKIRMISH

ORC, LESSER = a.ISENGARD & a.ORC, a.COMPANION & ~a.RING_BEARER
SALVAGE = Trigger(
    on.On(moment.DISCARDED, ORC, phase=REGROUP, by_action=True),
    [do.Stack(a.SUBJECT, a.THIS)],
    may=True,
)

CARDS: Declarations = {
    # Agents of Orthanc
    "6R57": [
        Static(
            a.THIS,
            [be.strength(n.Per(n.Cultures(a.FREE), 2, over=2)), be.damage(like.SPARE_CULTURES)],
        )
    ],
    # Assault Ladder
    "6U58": [
        Action(SHADOW, [do.AddTokens(a.THIS)], [do.Exert(a.URUK)]),
        Action(
            SKIRMISH,
            [do.Give(a.URUK, [be.strength(3)]), like.DISCARD_THIS],
            [when.AtLeast(n.Total("tokens", a.THIS), 3)],
        ),
    ],
    # Banner of Isengard
    "6C59": [
        Bearer(a.ISENGARD & a.MINION),
        Trigger(
            on.wins(a.BEARER),
            [
                do.SetX(n.Count(a.SITE & a.Controlled())),
                do.As("free", [do.Repeat(n.X, [do.Exert(a.COMPANION)])]),
            ],
        ),
    ],
    # Berserk Butcher
    "6R60": [
        Static(
            a.THIS & a.IN_SKIRMISH, [be.strength(n.Total("wounds", a.IN_SKIRMISH & a.CHARACTER))]
        ),
        Action(
            MANEUVER,
            [do.Impose(Static(a.URUK, [be.WOUNDS_PREVENTED]), ASSIGNMENT)],
            [do.RemoveTokens(a.Keyword("machine")), do.Exert(a.THIS, 2)],
        ),
    ],
    # Desertion
    "6U61": [
        like.spot(a.ISENGARD & a.MAN),
        Bearer(LESSER),
        Action(
            ASSIGNMENT,
            [
                do.Assign(
                    a.ISENGARD & a.MINION & ~a.Has("strength", n.Total("strength", a.BEARER)),
                    a.BEARER,
                ),
                like.DISCARD_THIS,
            ],
        ),
    ],
    # Fires and Foul Fumes
    "6R62": [Action(REGROUP, [do.Wound(LESSER, 4)], [do.Discard(a.Some(4, ORC))])],
    # Gnawing, Biting, Hacking, Burning
    "6U63": [
        Trigger(
            on.On(moment.DISCARDED, a.ISENGARD & a.ORC, phase=REGROUP, by_action=True),
            [do.Stack(a.SUBJECT, a.THIS)],
            may=True,
        ),
        Action(
            SHADOW,
            [do.Play(a.ISENGARD & a.ORC & a.IN_DISCARD)],
            [do.RemoveTwilight(1), do.Discard(a.Some(2, a.StackedOn(a.THIS)))],
        ),
    ],
    # Iron Fist of the Orc
    "6U64": [
        SALVAGE,
        Action(
            REGROUP,
            [do.Discard(a.FREE & a.POSSESSION)],
            [do.Discard(a.Some(3, a.StackedOn(a.THIS))), do.RemoveTwilight(1)],
        ),
    ],
    # Isengard Artisan
    "6C65": [like.SABOTAGE],
    # Isengard Builder
    "6U66": [
        Action(
            REGROUP,
            [do.AddTwilight(2)],
            [when.Is(a.THIS, a.StackedOn(a.ISENGARD)), like.DISCARD_THIS],
            stacked=True,
        )
    ],
    # Isengard Journeyman
    "6C67": [like.SABOTAGE],
    # Isengard Mechanics
    "6R68": [
        Action(
            REGROUP,
            [
                do.IfSpotted(
                    [when.Spot(a.COMPANION, 6)],
                    [do.As("free", [do.Wound(a.Some(2, a.COMPANION))])],
                    [do.As("free", [do.Wound(a.COMPANION)])],
                )
            ],
            [do.Discard(a.ISENGARD & a.ORC)],
        ),
        Action(
            REGROUP,
            [do.AddTwilight(3)],
            [
                when.Is(a.THIS, a.StackedOn(a.ISENGARD)),
                when.Spot(a.ISENGARD & a.ORC),
                like.DISCARD_THIS,
            ],
            stacked=True,
        ),
    ],
    # Isengard Plodder
    "6C69": [like.SABOTAGE],
    # Isengard Tender
    "6U70": [
        Action(
            REGROUP,
            [do.Exhaust(a.COMPANION)],
            [when.Is(a.THIS, a.StackedOn(a.ISENGARD)), like.DISCARD_THIS, do.RemoveTwilight(2)],
            stacked=True,
        )
    ],
    # Isengard Tinker
    "6C71": [like.SABOTAGE],
    # Rohirrim Traitor
    "6C72": [
        Static(
            a.THIS, [be.strength(2)], when.Spot(a.COMPANION & a.Bearing(a.ISENGARD & a.CONDITION))
        )
    ],
    # Scaffolding
    "6U73": [SALVAGE, like.shield(ORC, do.Discard(a.Some(2, a.StackedOn(a.THIS))))],
    # Sharku
    "6R74": [like.WARG_RIDER, Action(REGROUP, [do.AddTwilight(1)], [like.EXERT_THIS])],
    # Twisted Tales
    "6U75": [
        Trigger(
            on.loses(a.COMPANION | a.ALLY, a.ISENGARD & a.MAN),
            [do.Stack(a.POSSESSION, a.THIS)],
            may=True,
        )
    ],
}
