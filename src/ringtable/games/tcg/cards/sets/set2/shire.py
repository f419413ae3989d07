"""Mines of Moria: the Shire culture."""

from ringtable.games.tcg import stat
from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Static,
    ToPlay,
    Trigger,
    Whenever,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ARCHERY, FELLOWSHIP, MANEUVER, REGROUP, SKIRMISH, TURN

_BILBO = a.Title("Bilbo")
_KEEN_BLADE = a.Title("Sting") | a.Title("Glamdring")

_BOTH_FRESH = when.Both([when.Is(a.FRODO, ~a.EXHAUSTED), when.Is(a.SAM, ~a.EXHAUSTED)])

CARDS: Declarations = {
    # Bilbo
    "2U96": [
        Action(
            FELLOWSHIP,
            [do.Discard(a.SHADOW & a.CONDITION & a.IN_SUPPORT)],
            [like.EXERT_THIS, do.Discard(a.TALE)],
        )
    ],
    # Consorting With Wizards
    "2R97": [
        Bearer(_BILBO),
        Static(a.BEARER, [be.NO_WOUNDS], when.No(when.During(ARCHERY))),
        Action(
            [FELLOWSHIP, REGROUP],
            [do.RemoveTwilight(1)],
            [do.Either([do.Exert(a.BEARER), like.DISCARD_THIS])],
        ),
    ],
    # Dear Friends
    "2U98": [
        Action(
            FELLOWSHIP,
            [do.ToDeck(a.Some(like.better(1, 2, a.Signet("frodo")), a.FREE & a.IN_DISCARD))],
            [do.Exert(a.COMPANION)],
        )
    ],
    # Deft in Their Movements
    "2C99": [
        Action(
            REGROUP,
            [
                do.Choose(a.Each(a.SITE & a.ON_PATH)),
                do.Impose(Static(a.IT, [be.shadow_number(-2)]), TURN),
            ],
            [when.Spot(a.HOBBIT, 2)],
        )
    ],
    # Fearing the Worst
    "2R100": [
        ToPlay([do.Exert(a.Some(2, a.HOBBIT))]),
        Static(a.Keyword("search") | a.TRACKER, [be.cost(2)]),
    ],
    # Filibert Bolger
    "2C101": [
        Action(
            SKIRMISH,
            [do.If(when.FIERCE_SKIRMISH, [do.CancelSkirmish(a.IT)])],
            [do.Exert(a.HOBBIT & a.COMPANION, 2)],
        )
    ],
    # Frodo
    "2C102": [
        Static((a.ARTIFACT | a.POSSESSION | a.SHIRE & a.TALE) & a.BorneBy(a.THIS), [be.cost(-1)])
    ],
    # Hobbit Sword-play
    "2U103": [
        Action(
            MANEUVER,
            [do.Choose(a.MINION), do.Unless([do.Wound(a.IT)], "its-owner", [do.RemoveTwilight(3)])],
            [do.Exert(a.HOBBIT & a.Bearing(a.WEAPON))],
        )
    ],
    # Merry
    "2C104": [
        Action(FELLOWSHIP, [do.Play(a.Title("Farmer Maggot") & a.IN_DECK)], [like.EXERT_THIS])
    ],
    # Mithril-coat
    "2R105": [
        Bearer(a.FRODO),
        Static(None, [be.minion_archery(-1)]),
        Static(a.MINION & a.Skirmishing(a.BEARER), [be.Mod(stat.NO_WEAPON_STRENGTH), be.NO_DAMAGE]),
    ],
    # Nice Imitation
    "2U106": [like.shield(a.HOBBIT, like.DISCARD_THIS)],
    # Not Feared in Sunlight
    "2U107": [
        like.spot(a.HOBBIT, 2),
        Static(a.NAZGUL, [be.strength(-4)]),
        Whenever(when.During(REGROUP), [like.DISCARD_THIS]),
    ],
    # O Elbereth! Gilthoniel!
    "2R108": [Bearer(a.RING_BEARER), Action(SKIRMISH, [do.TakeOffRing()], [like.DISCARD_THIS])],
    # Orc-bane
    "2R109": [
        Action(
            MANEUVER,
            [do.Either([do.Wound(a.Some(n.X, a.ORC)), do.Wound(a.Some(n.X, a.URUK))])],
            [
                do.Choose(a.CHARACTER & ~a.EXHAUSTED & a.Bearing(_KEEN_BLADE)),
                do.SetX(n.Per(n.Total("vitality", a.IT), over=1), choose=True, least=1),
                do.Exert(a.IT, n.X),
            ],
        )
    ],
    # Pippin
    "2C110": [Action(FELLOWSHIP, [do.Play((a.GANDALF | a.ARAGORN) & a.IN_HAND, discount=2)])],
    # Practically Everyone Was Invited
    "2U111": [Action(FELLOWSHIP, [do.Play(a.HOBBIT & a.IN_DECK)], [do.Exert(_BILBO)])],
    # A Promise
    "2R112": [
        Static(a.FRODO, [be.strength(1)], _BOTH_FRESH),
        Static(a.SAM, [be.strength(1)], _BOTH_FRESH),
    ],
    # Red Book of Westmarch
    "2R113": [Trigger(on.played(a.TALE, player="you"), [do.Draw()], [when.Spot(_BILBO)], may=True)],
    # Sam
    "2C114": [
        Action(MANEUVER, [do.Give(a.THIS, [be.defender(1)], REGROUP)], [do.Exert(a.THIS, 2)]),
        like.HEIR,
    ],
}
