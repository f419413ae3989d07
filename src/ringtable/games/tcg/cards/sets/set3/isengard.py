"""Realms of the Elf-lords: the Isengard culture."""

from ringtable.games.tcg import stat
from ringtable.games.tcg.cards.abilities import Action, Ban, Bearer, Declarations, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ARCHERY, ASSIGNMENT, MANEUVER, REGROUP, SHADOW

_ORC = a.ISENGARD & a.ORC
_MINION = a.ISENGARD & a.MINION
_PEEK = do.As("free", [do.Reveal(a.AtRandom(1))])
_HARRY = Action(REGROUP, [do.As("free", [do.Wound(a.COMPANION)])], [like.EXERT_THIS])

CARDS: Declarations = {
    # Abandoning Reason for Madness
    "3C49": [
        Action(
            SHADOW,
            [do.Discard(a.UpTo(3, a.IN_HAND)), do.Draw(n.DONE)],
            [when.Spot(a.ISENGARD & a.MINION)],
        )
    ],
    # Can You Protect Me From Yourself?
    "3R50": [
        Action(
            MANEUVER,
            [do.Unless([do.Exhaust(a.ARAGORN)], "free", [do.AddBurdens(2)])],
            [when.Spot(_MINION)],
        )
    ],
    # Coming for the Ring
    "3C51": [Action(REGROUP, [_PEEK, do.Heal(a.Some(n.Total("cost", a.SHOWN), _MINION))])],
    # A Fell Voice on the Air
    "3R52": [
        Action(
            SHADOW,
            [do.Play(a.ISENGARD & a.Keyword("weather") & a.CONDITION & a.IN_DISCARD, discount=2)],
            [do.Exert(a.SARUMAN)],
        )
    ],
    # Hate and Anger
    "3U53": [Action(SHADOW, [do.Draw(3)], [when.Spot(a.URUK), when.Spot(a.MORIA & a.MINION)])],
    # Hollowing of Isengard
    "3R54": [like.spot(_ORC), Action(SHADOW, [do.AddTwilight(3)], [like.DISCARD_THIS])],
    # Isengard Axe
    "3C55": [Bearer(_ORC), Trigger(on.PLAYED, [do.AddTwilight(1)])],
    # Isengard Forger
    "3C56": [Action(SHADOW, [do.AddTwilight(1)], [like.EXERT_THIS])],
    # Isengard Retainer
    "3U57": [_HARRY],
    # Isengard Servant
    "3U58": [_HARRY],
    # Isengard Shaman
    "3C59": [like.shield(_ORC, do.RemoveTwilight(2))],
    # Isengard Smith
    "3U60": [
        Action(
            REGROUP,
            [
                do.If(
                    when.Spot(a.COMPANION, 5),
                    [do.Discard(a.Each(a.FREE & a.POSSESSION))],
                    [do.Discard(a.WEAPON)],
                )
            ],
            [like.EXERT_THIS],
        )
    ],
    # Isengard Warrior
    "3U61": [
        Ban("use", a.CARD, needs=when.Both([when.During(ARCHERY), when.Spot(_ORC & ~a.THIS)])),
        Action(
            REGROUP,
            [do.Exert(a.Each(a.COMPANION))],
            [when.AtLeast(n.Total("wounds", a.RING_BEARER), 3), like.EXERT_THIS],
        ),
    ],
    # Isengard Worker
    "3C62": [_HARRY],
    # One of You Must Do This
    "3C63": [
        Action(
            MANEUVER,
            [do.As("free", [do.Exert(a.Some(like.FREE_RACES, a.COMPANION))])],
            [do.Exert(a.ISENGARD & a.MINION)],
        )
    ],
    # Orc Commander
    "3R64": [Static(_ORC & ~a.THIS, [be.strength(1)]), _HARRY],
    # Orc Overseer
    "3R65": [Action(REGROUP, [do.Exhaust(a.COMPANION & ~a.RING_BEARER)], [do.Exert(a.THIS, 2)])],
    # Orthanc Berserker
    "3R66": [
        Action(
            MANEUVER,
            [do.Exhaust(a.COMPANION & ~a.RING_BEARER)],
            [when.AtLeast(n.BURDENS, 5), do.Exert(a.THIS, 2)],
        )
    ],
    # The Palantír of Orthanc
    "3R67": [
        like.spot(_MINION),
        Action(
            SHADOW,
            [_PEEK, do.ToDeck(a.Each(a.SHOWN), "top")],
            [when.Spot(_MINION), do.RemoveTwilight(1)],
        ),
    ],
    # Saruman
    "3R68": [*like.ALOOF, Static(a.URUK, [be.FIERCE]), like.shield(a.URUK, like.EXERT_THIS)],
    # Saruman
    "3C69": [
        *like.ALOOF,
        Action(
            ASSIGNMENT,
            [do.Assign(_MINION, a.COMPANION & ~a.RING_BEARER, unless=[do.Exert(a.IT)])],
            [like.EXERT_THIS],
        ),
    ],
    # Servants to Saruman
    "3C70": [like.boost(_ORC, n.Or(2, 3, when.Under(n.HAND, 3)))],
    # Tower of Orthanc
    "3R71": [
        like.spot(_MINION),
        Trigger(on.moves(), [do.AddTwilight(3)], [when.Spot(a.EXHAUSTED & a.COMPANION)], may=True),
    ],
    # Trapped and Alone
    "3U72": [like.fighting(a.CHARACTER, _ORC, be.Mod(stat.NO_WEAPON_DAMAGE))],
    # The Trees Are Strong
    "3U73": [
        Action(
            REGROUP,
            [do.As("free", [do.Wound(a.Some(n.DONE, a.COMPANION))])],
            [do.Discard(a.UpTo(0, _ORC))],
        )
    ],
    # Uruk Raider
    "3C74": [like.ALLY_HAS_FALLEN],
    # Uruk Ravager
    "3U75": [like.on_entering([do.AddTwilight(2)], when.Spot(a.SARUMAN))],
}
