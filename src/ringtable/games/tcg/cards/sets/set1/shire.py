"""The Fellowship of the Ring: the Shire culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import (
    Action,
    Ban,
    Bearer,
    Borrow,
    Declarations,
    Response,
    Static,
    ToPlay,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH

_BILBO = a.Title("Bilbo")
_SMOKE = do.Discard(a.Keyword("pipeweed") & a.POSSESSION)
_SITE_ONE = a.SITE & a.Numbered(1, 1, "fellowship")


CARDS: Declarations = {
    # Bilbo
    "1R284": [Action(FELLOWSHIP, [do.ToDeck(a.SHIRE & a.IN_DISCARD, "deck")], [like.EXERT_THIS])],
    # Bilbo's Pipe
    "1U285": [
        Bearer(a.HOBBIT),
        Action(
            FELLOWSHIP,
            [do.SpotX(n.PIPES, [do.ToDeck(a.Some(n.X, a.TALE & a.IN_DISCARD), "deck")])],
            [_SMOKE],
        ),
    ],
    # Bounder
    "1C286": [Action(SKIRMISH, [do.Give(a.HOBBIT, [be.TRIPLE])], [like.EXERT_THIS])],
    # Extraordinary Resilience
    "1C287": [
        Response(on.On(moment.ABOUT_TO_HEAL, a.RING_BEARER), [do.Instead([do.RemoveBurdens()])])
    ],
    # Farmer Maggot
    "1R288": [Action(FELLOWSHIP, [do.Heal(a.MERRY | a.PIPPIN)], [like.EXERT_THIS])],
    # Frodo
    "1R289": [Trigger(on.TURN_START, [do.Heal(a.HOBBIT & a.ALLY)], may=True)],
    # Frodo
    "1C290": [
        Action(FELLOWSHIP, [do.Heal(a.THIS)], [do.Exert(a.Signet("frodo") & a.COMPANION & ~a.THIS)])
    ],
    # The Gaffer
    "1R291": [Action(FELLOWSHIP, [do.Heal(a.FRODO | a.SAM)], [like.EXERT_THIS])],
    # The Gaffer's Pipe
    "1U292": [
        Bearer(a.HOBBIT),
        Action(FELLOWSHIP, [do.SpotX(n.PIPES, [do.RemoveTwilight(n.X)])], [_SMOKE]),
    ],
    # Halfling Deftness
    "1U293": [like.boost(a.IT, 3, do.Exert(a.HOBBIT))],
    # Hobbit Appetite
    "1C294": [
        Action(
            FELLOWSHIP,
            [do.Heal(a.HOBBIT & a.COMPANION, n.X)],
            [do.SetX(9, choose=True), do.AddTwilight(n.X)],
        )
    ],
    # Hobbit Farmer
    "1C295": [
        Borrow(_SITE_ONE & a.YOURS),
        Action(
            FELLOWSHIP,
            [do.ReplaceSite(_SITE_ONE & a.ON_PATH)],
            [when.Spot(_SITE_ONE & a.ON_PATH & ~a.YOURS), like.EXERT_THIS],
        ),
    ],
    # Hobbit Intuition
    "1C296": [like.hide(a.Numbered(1, 4, "fellowship"), be.strength(3))],
    # Hobbit Party Guest
    "1C297": [
        Trigger(on.TURN_START, [do.Heal(a.THIS)]),
        Action(FELLOWSHIP, [do.Heal(a.HOBBIT & a.ALLY & a.Home(1) & ~a.THIS)], [like.EXERT_THIS]),
    ],
    # Hobbit Stealth
    "1C298": [like.hide(a.Numbered(1, 5, "fellowship"), be.strength(2))],
    # Hobbit Sword
    "1C299": [Bearer(a.HOBBIT)],
    # Longbottom Leaf
    "1C300": [like.on_entering([do.Discard(a.UpTo(2, a.IN_HAND))])],
    # Master Proudfoot
    "1U301": [
        Action(
            FELLOWSHIP,
            [
                do.Reveal(a.Top(3)),
                do.Take(a.Each(a.SHIRE & a.SHOWN)),
                do.Discard(a.Each(a.SHOWN)),
            ],
            [when.Under(n.TWILIGHT, 3), do.AddTwilight(2)],
        )
    ],
    # Merry
    "1R302": [
        like.boost(
            a.COMPANION & ~a.THIS,
            n.Total("strength", a.THIS),
            when.Is(a.THIS, ~a.ASSIGNED),
            do.Exert(a.THIS, 2),
        )
    ],
    # Merry
    "1C303": [Static(a.THIS & a.Bearing(a.WEAPON), [be.strength(2)])],
    # Noble Intentions
    "1C304": [like.boost(a.HOBBIT, 3, do.Exert(a.COMPANION & ~a.HOBBIT))],
    # Old Toby
    "1C305": [like.on_entering([do.Draw()])],
    # Pippin
    "1C306": [Ban("discard", a.YOURS & a.SHIRE & a.TALE & a.IN_PLAY, player="opponent")],
    # Pippin
    "1R307": [Trigger(on.PLAYED, [do.Either([do.RemoveBurdens(), do.Heal(a.COMPANION)])])],
    # Power According to His Stature
    "1R308": [
        Action(
            SKIRMISH, [do.Wound(a.Each(a.MINION & a.Skirmishing(a.RING_BEARER)))], [do.AddBurdens()]
        )
    ],
    # Rosie Cotton
    "1U309": [
        Static(a.SAM, [be.strength(1)]),
        Action(FELLOWSHIP, [do.Heal(a.SAM)], [like.EXERT_THIS]),
    ],
    # Sam
    "1R310": [Action(FELLOWSHIP, [do.Play(a.Title("Bill the Pony") & a.IN_DECK)]), like.HEIR],
    # Sam
    "1C311": [Action(FELLOWSHIP, [do.RemoveBurdens()], [like.EXERT_THIS]), like.HEIR],
    # Sorry About Everything
    "1C312": [Action(FELLOWSHIP, [do.RemoveBurdens()], [do.Exert(a.HOBBIT & a.COMPANION)])],
    # Sting
    "1R313": [
        Bearer(a.FRODO),
        Action(
            [FELLOWSHIP, REGROUP],
            [like.REVEAL_HAND, do.SetX(n.Count(a.ORC & a.SHOWN), cap=4), do.RemoveTwilight(n.X)],
            [do.Exert(a.BEARER)],
        ),
    ],
    # Stone Trolls
    "1R314": [
        like.spot(_BILBO),
        Bearer(a.CHARACTER, one_each=True),
        like.fighting(a.BEARER, a.TROLL | a.URUK, be.strength(3)),
    ],
    # Stout and Sturdy
    "1C315": [Action([MANEUVER, SKIRMISH], [do.Heal(a.HOBBIT)])],
    # A Talent for Not Being Seen
    "1U316": [
        ToPlay([do.Exert(a.HOBBIT)]),
        Trigger(
            on.moves(),
            [
                do.IfSpotted(
                    [when.Spot(a.HOBBIT & a.COMPANION, 4)],
                    [do.Impose(Static(a.SITE, [be.shadow_number(-2)]))],
                    [do.Impose(Static(a.SITE, [be.shadow_number(-1)]))],
                )
            ],
            [when.Spot(a.HOBBIT & a.COMPANION, 2)],
        ),
    ],
    # There and Back Again
    "1C317": [
        Bearer(a.HOBBIT & a.COMPANION),
        Action(
            MANEUVER,
            [do.Give(a.Each(a.HOBBIT & a.COMPANION), [be.strength(2)], REGROUP)],
            [like.DISCARD_THIS],
        ),
    ],
    # Thrór's Map
    "1R318": [
        Action(
            [FELLOWSHIP, REGROUP],
            [do.PlaySite()],
            [do.Exert(a.Some(2, a.HOBBIT)), like.DISCARD_THIS],
        )
    ],
}
