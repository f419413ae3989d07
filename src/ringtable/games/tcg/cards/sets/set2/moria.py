"""Mines of Moria: the Moria culture."""

from ringtable.games.tcg import moment
from ringtable.games.tcg.cards.abilities import (
    Action,
    Ban,
    Bearer,
    Declarations,
    Response,
    Static,
    Trigger,
    Whenever,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ARCHERY, MANEUVER, REGROUP, SHADOW, SKIRMISH

_ORC = a.MORIA & a.ORC
_BALROG, _TROLL = a.Title("The Balrog"), a.Title("Cave Troll of Moria")
_TENTACLE = a.Keyword("tentacle")
_KEEPS_BELOW = Whenever(when.At(~a.UNDERGROUND), [like.DISCARD_THIS])
_OF_THE_LAKE = (
    Ban("bear", a.THIS, by=a.POSSESSION),
    Whenever(when.At(~a.Keyword("marsh")), [like.DISCARD_THIS]),
)

CARDS: Declarations = {
    # Archer Commander
    "2R49": [Static(a.MORIA & a.ARCHER & ~a.THIS, [be.strength(2)])],
    # The Balrog's Sword
    "2R50": [Bearer(_BALROG), Static(a.BEARER, [be.damage(1)]), Static(a.THIS, [be.SECOND_WEAPON])],
    # The Balrog
    "2C51": [
        Whenever(when.Spot(_BALROG), [do.Discard(a.Each(a.MINION & ~a.THIS))]),
        Static(None, [be.SKIP_ARCHERY]),
        _KEEPS_BELOW,
    ],
    # The Balrog
    "2R52": [
        like.spot(_ORC),
        _KEEPS_BELOW,
        Action(SHADOW, [do.Play(_ORC & a.IN_DISCARD)], [like.EXERT_THIS, do.RemoveTwilight(2)]),
    ],
    # Cave Troll's Chain
    "2R53": [
        Bearer(_TROLL),
        Trigger(
            on.end(phase=MANEUVER),
            [do.As("free", [do.May([do.Declare([be.SKIP_ARCHERY], REGROUP)])])],
        ),
        Trigger(
            on.On(moment.WOUNDED, _TROLL, phase=ARCHERY),
            [do.Wound(a.ARCHER & a.COMPANION)],
            may=True,
        ),
    ],
    # Dark Fire
    "2U54": [like.spot(_BALROG), Bearer(a.GANDALF), Trigger(on.moves(), [do.Exert(a.BEARER)])],
    # Dark Places
    "2C55": [
        Static(a.UNIQUE & a.MORIA & a.MINION, [be.strength(1)]),
        Action(
            SHADOW,
            [do.ReplaceSite(like.OPPONENTS_SITE, only=a.Keyword("marsh") | a.UNDERGROUND)],
            [when.FIRST_PATH],
        ),
    ],
    # Fill With Fear
    "2U56": [
        Static(None, [be.SKIP_ARCHERY], when.Spot(_BALROG)),
        Action(MANEUVER, [do.Discard(a.RANGED_WEAPON)], [do.Exert(_BALROG)]),
    ],
    # Final Cry
    "2R57": [
        Response(
            on.end(phase=SKIRMISH),
            [do.Wound(a.COMPANION & a.IN_SKIRMISH, 2)],
            [when.AtLeast(n.Happened(moment.WIELDED, a.Title("Whip of Many Thongs"), "phase"), 1)],
        )
    ],
    # Foul Tentacle
    "2C58": [like.on_entering([do.Play(_TENTACLE & a.IN_DECK)]), *_OF_THE_LAKE],
    # Foul Things
    "2U59": [Action(SHADOW, [do.Play(a.MORIA & a.MINION & a.IN_DISCARD)])],
    # Goblin Bowman
    "2C60": [],
    # Goblin Flankers
    "2C61": [like.on_entering([do.AddTwilight(3)], when.AtLeast(n.MOVES, 2))],
    # Goblin Pursuer
    "2C62": [Static(a.THIS, [be.strength(3)], when.AtLeast(n.MOVES, 2))],
    # Goblin Reinforcements
    "2C63": [like.on_entering([do.Heal(a.MORIA & a.MINION)])],
    # Goblin Scrabbler
    "2C64": [like.on_entering([do.Discard(a.ELVEN & a.CONDITION)]), like.trackers_help(_ORC)],
    # Goblin Spearman
    "2C65": [Static(a.THIS & a.Bearing(a.Title("Goblin Spear")), [be.damage(2)])],
    # Huge Tentacle
    "2R66": [
        like.on_entering([do.Play(a.Title("Watcher in the Water") & a.IN_DECK)]),
        *_OF_THE_LAKE,
    ],
    # Moria Archer Troop
    "2U67": [Static(None, [be.minion_archery(1)], when.Spot(a.MORIA & a.ARCHER & ~a.THIS))],
    # Must Do Without Hope
    "2U68": [Action(MANEUVER, [do.AddBurdens()], [do.Exert(_BALROG)])],
    # Old Differences
    "2C69": [
        like.boost_if_spotted(
            (a.ELF | a.DWARF) & a.Skirmishing(a.MORIA & a.ORC),
            -1,
            -3,
            when.Spot(a.ELF),
            when.Spot(a.DWARF),
        )
    ],
    # Power and Terror
    "2U70": [
        Action(
            SHADOW,
            [do.Play(_BALROG & a.IN_HAND, discount=n.Per(n.DONE, 2))],
            [do.Reveal(a.UpTo(0, _ORC & a.IN_HAND))],
        )
    ],
    # Throw Yourself in Next Time
    "2U71": [like.spot(_ORC), Bearer(a.HOBBIT & a.COMPANION), Ban("exert", a.BEARER, by=~a.SHADOW)],
    # Troubled Mountains
    "2U72": [
        Action(
            SHADOW,
            [do.SpotX(n.Per(n.BURDENS, limit=5), [do.AddTwilight(n.X)])],
            [do.Exert(a.MORIA & a.MINION)],
        )
    ],
    # Watcher in the Water
    "2R73": [
        Whenever(
            when.Spot(a.Title("Watcher in the Water")),
            [do.Discard(a.Each(a.MINION & ~a.THIS & ~_TENTACLE))],
        ),
        Static(_TENTACLE, [be.strength(2), be.damage(1)]),
        *_OF_THE_LAKE,
    ],
    # Whip of Many Thongs
    "2R74": [
        Bearer(_BALROG),
        Action(
            SKIRMISH,
            [
                do.Discard(
                    (a.Class("helm") | a.Class("shield") | a.Class("armor"))
                    & a.BorneBy(a.CHARACTER & a.Skirmishing(a.BEARER))
                )
            ],
            [do.Exert(a.BEARER)],
        ),
    ],
}
