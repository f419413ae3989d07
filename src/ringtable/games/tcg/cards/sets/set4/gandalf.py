"""The Two Towers: the Gandalf culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import (
    Action,
    Ban,
    Bearer,
    Declarations,
    Response,
    Static,
    ToPlay,
    Trigger,
    Whenever,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH

SPOT_GANDALF = when.Spot(a.GANDALF)

CARDS: Declarations = {
    # Behold the White Rider
    "4U88": [
        Trigger(on.wins(a.GANDALF), [do.AddTokens(a.THIS)], may=True),
        Action(
            SKIRMISH,
            [
                do.Repeat(
                    n.Total("tokens", a.THIS), [do.Wound(a.MINION & a.Skirmishing(a.GANDALF))]
                ),
                like.DISCARD_THIS,
            ],
        ),
    ],
    # Gandalf
    "4R89": [
        Action(
            FELLOWSHIP,
            [do.Play(a.CHARACTER & a.IN_DISCARD)],
            [when.Under(n.TWILIGHT, 2), do.AddTwilight(2)],
        )
    ],
    # Gandalf
    "4C90": [Static(a.THIS, [be.strength(3)], when.AtLeast(n.TWILIGHT, 3))],
    # Gandalf's Staff
    "4R91": [Bearer(a.GANDALF), Static(a.BEARER, [be.damage(2)], when.AtLeast(n.TWILIGHT, 2))],
    # Grown Suddenly Tall
    "4R92": [Action(FELLOWSHIP, [do.Discard(a.Each(a.CONDITION))], [SPOT_GANDALF])],
    # Have Patience
    "4C93": [Action(FELLOWSHIP, [do.Heal(a.UNBOUND & a.COMPANION, 2)], [SPOT_GANDALF])],
    # Hearken to Me
    "4R94": [
        like.spot(a.GANDALF),
        Bearer(a.THEODEN),
        Whenever(
            when.Is(a.BEARER, a.Bearing(a.SHADOW & a.CONDITION)),
            [do.Discard(a.Each(a.SHADOW & a.CONDITION & a.BorneBy(a.BEARER)))],
        ),
        Ban("play-on", a.BEARER, a.SHADOW & a.CONDITION),
    ],
    # Into Dark Tunnels
    "4R95": [
        Response(
            on.played(a.GANDALF_CULTURE & a.EVENT, player="you"),
            [do.Retrieve()],
            [do.Exert(a.GANDALF, 2)],
        )
    ],
    # Keep Your Forked Tongue
    "4U96": [
        Action(
            SKIRMISH,
            [do.Give(a.COMPANION & a.Signet("gandalf"), [be.WOUNDS_PREVENTED])],
            [SPOT_GANDALF, when.AtLeast(n.TWILIGHT, 3)],
        )
    ],
    # Long I Fell
    "4C97": [
        Action(
            SKIRMISH,
            [
                do.Unless(
                    [do.Give(a.GANDALF, [be.WOUNDS_PREVENTED])],
                    "each-shadow",
                    [do.As("controller", [do.Wound(a.MINION)])],
                )
            ],
            [SPOT_GANDALF],
        )
    ],
    # Mithrandir, Mithrandir!
    "4C98": [
        Action(
            MANEUVER,
            [do.Wound(a.Each(a.MINION & a.Has("strength", most=6)))],
            [do.Exert(a.GANDALF)],
        )
    ],
    # Roll of Thunder
    "4U99": [
        Action(
            [FELLOWSHIP, MANEUVER],
            [do.Discard(a.SHADOW & (a.POSSESSION | a.ARTIFACT))],
            [SPOT_GANDALF],
        )
    ],
    # Shadowfax
    "4R100": [
        Bearer(a.GANDALF),
        Whenever(
            when.Is(a.BEARER, a.Bearing(a.HAND_WEAPON)),
            [do.Discard(a.Each(a.HAND_WEAPON & a.BorneBy(a.BEARER)))],
        ),
        Ban("bear", a.BEARER, a.HAND_WEAPON),
        like.CHARGE,
    ],
    # Stump and Bramble
    "4U101": [
        Action(
            MANEUVER,
            [do.Give(a.ENT & a.ALLY, [be.damage(2), be.PARTICIPATES], REGROUP)],
            [when.Spot(a.ISENGARD & a.MINION), when.Spot(a.ENT & a.ALLY)],
        )
    ],
    # Task Was Not Done
    "4C102": [
        Action(REGROUP, [do.Discard(a.UpTo(2, a.WOUNDED & a.MINION))], [do.Exert(a.GANDALF)])
    ],
    # Treebeard
    "4R103": [
        Response(
            on.On(moment.ABOUT_TO_DISCARD, a.UNBOUND & a.HOBBIT),
            [do.Instead([do.Stack(a.SUBJECT, a.THIS)])],
        ),
        Action(
            FELLOWSHIP,
            [do.Play(a.UNBOUND & a.HOBBIT & a.StackedOn(a.THIS))],
            [like.EXERT_THIS, do.AddTwilight(1)],
        ),
    ],
    # Treebeard
    "4C104": [
        Action(
            FELLOWSHIP,
            [do.Heal(a.UNBOUND & a.COMPANION)],
            [like.EXERT_THIS, do.Discard(a.UNBOUND & a.COMPANION & a.IN_HAND)],
        )
    ],
    # Under the Living Earth
    "4C105": [like.boost_by_spotting(a.GANDALF, n.Per(n.TWILIGHT, limit=5))],
    # Well Met Indeed
    "4R106": [
        Action(
            FELLOWSHIP,
            [do.Play(a.GANDALF & a.IN_DEAD_PILE)],
            [when.Spot(a.ELF), when.Spot(a.GONDOR & a.MAN), when.Spot(a.DWARF)],
        )
    ],
    # Windows in a Stone Wall
    "4R107": [
        ToPlay([do.Exert(a.BEARER)]),
        Bearer(a.ENT),
        Response(
            on.killed(a.ISENGARD & a.MINION),
            [
                do.As("opponent", [do.Reveal(a.Top(10))]),
                do.Discard(a.SHADOW & a.SHOWN),
                do.Discard(a.FREE & a.SHOWN),
                do.Shuffle(),
            ],
            [like.DISCARD_THIS],
        ),
    ],
    # Wizardry Indeed
    "4U108": [
        Action(
            MANEUVER,
            [do.As("opponent", [do.Discard(a.MINION)])],
            [when.Under(n.Count(a.COMPANION), n.Count(a.MINION)), do.Exert(a.GANDALF)],
        )
    ],
}
