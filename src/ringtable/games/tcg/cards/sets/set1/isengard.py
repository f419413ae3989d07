"""The Fellowship of the Ring: the Isengard culture."""

from ringtable.games.tcg import moment, stat
from ringtable.games.tcg.cards.abilities import (
    Action,
    Ban,
    Bearer,
    Declarations,
    Response,
    Static,
    ToPlay,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ASSIGNMENT, MANEUVER, REGROUP, SHADOW, SKIRMISH

_TIRE_OR_BURDEN = do.As("free", [do.Either([do.Exert(a.RING_BEARER), do.AddBurdens()])])
_CAST = ToPlay([do.Exert(a.ISENGARD & a.MINION)])
_TURNS_FIERCE = do.Give(a.THIS, [be.FIERCE], REGROUP)


CARDS: Declarations = {
    # Alive and Unspoiled
    "1R120": [
        ToPlay([do.Exert(a.URUK)]),
        Action(
            SHADOW,
            [
                do.SpotX(n.BURDENS, [do.As("free", [do.Reveal(a.AtRandom(n.X))])]),
                do.Discard(a.UpTo(1, a.SHOWN)),
            ],
            [do.RemoveTwilight(3)],
        ),
    ],
    # Bred for Battle
    "1C121": [like.boost(a.IT, 3, do.Exert(a.URUK))],
    # Breeding Pit
    "1C122": [
        Response(
            on.played(a.URUK, player="you"),
            [do.ToDeck(a.Each(a.IN_DISCARD & a.Alike("title", a.SUBJECT)))],
        )
    ],
    # Caradhras Has Not Forgiven Us
    "1R123": [
        Action(
            MANEUVER,
            [do.Discard(a.EXHAUSTED & a.COMPANION & ~a.RING_BEARER)],
            [when.Spot(a.COMPANION, 5), do.Exert(a.ISENGARD & a.MINION)],
        )
    ],
    # Cruel Caradhras
    "1R124": [Action(MANEUVER, [_TIRE_OR_BURDEN], [do.Exert(a.ISENGARD & a.MINION)])],
    # Greed
    "1R125": [
        like.spot(a.URUK),
        Action(
            MANEUVER,
            [do.Wound(a.COMPANION & ~a.RING_BEARER)],
            [when.Spot(a.COMPANION, 6), do.RemoveTwilight(2)],
        ),
    ],
    # Hunt Them Down!
    "1U126": [Action(MANEUVER, [do.Give(a.URUK, [be.FIERCE], REGROUP)])],
    # Lurtz
    "1R127": [Action(MANEUVER, [_TURNS_FIERCE], [when.Spot(a.URUK & ~a.THIS)])],
    # Lurtz's Battle Cry
    "1R128": [like.boost_with_damage(a.URUK, -1, 1)],
    # The Misadventure of Mr. Underhill
    "1R129": [ToPlay([do.Exert(a.URUK)]), Static(a.COMPANION, [be.cost(2)], when.At(~a.SANCTUARY))],
    # No Ordinary Storm
    "1U130": [
        Trigger(
            on.played(a.Keyword("weather") & a.CONDITION, player="you"),
            [do.Exert(a.GANDALF_CULTURE & (a.COMPANION | a.ALLY))],
        )
    ],
    # Orthanc Assassin
    "1R131": [],
    # Parry
    "1R132": [
        Action(MANEUVER, [do.Give(a.POSSESSION, [be.NO_BONUS], REGROUP)], [when.Spot(a.URUK)])
    ],
    # Saruman's Ambition
    "1C133": [
        Static(a.ISENGARD & a.EVENT & a.YOURS, [be.cost(-1)]),
        like.boost(a.URUK, 2, like.DISCARD_THIS),
    ],
    # Saruman's Chill
    "1C134": [
        _CAST,
        Bearer(a.SITE & a.ON_PATH, one_each=True),
        Trigger(on.leaves(a.BEARER), [do.Exert(a.Each(a.HOBBIT & a.COMPANION))]),
        like.UNTIL_TURN_ENDS,
    ],
    # Saruman's Frost
    "1U135": [
        _CAST,
        Bearer(a.SITE & a.ON_PATH, one_each=True),
        Static(a.HOBBIT & a.COMPANION, [be.strength(-2)], when.At(a.BEARER)),
        Static(a.HOBBIT & a.ALLY, [be.strength(-2)], when.Is(a.BEARER, a.SITE & a.HomeOf(a.IT))),
        like.UNTIL_TURN_ENDS,
    ],
    # Saruman's Power
    "1U136": [Action(SHADOW, [do.Discard(a.Each(a.CONDITION))], [do.Exert(a.ISENGARD & a.MINION)])],
    # Saruman's Reach
    "1R137": [
        Action(
            MANEUVER,
            [do.As("free", [do.Either([do.Exert(a.Some(2, a.COMPANION)), do.WearRing()])])],
            [do.Exert(a.URUK)],
        )
    ],
    # Saruman's Snows
    "1C138": [
        ToPlay([do.Exert(a.ISENGARD & a.MINION)]),
        Bearer(a.SITE & a.ON_PATH),
        Static(a.Timing(SKIRMISH) & a.EVENT, [be.UNPLAYABLE], when.At(a.BEARER)),
        Static(
            a.CARD, [be.NO_PHASE_ABILITIES], when.Both([when.During(SKIRMISH), when.At(a.BEARER)])
        ),
        like.UNTIL_TURN_ENDS,
    ],
    # Savagery to Match Their Numbers
    "1R139": [
        Action(
            SKIRMISH,
            [
                do.IfSpotted(
                    [when.Spot(a.COMPANION, 5)],
                    [do.Give(a.URUK, [be.strength(4), be.FIERCE], REGROUP)],
                    [do.Give(a.URUK, [be.strength(2)])],
                )
            ],
        )
    ],
    # Spies of Saruman
    "1R140": [
        _CAST,
        Bearer(a.SITE & a.ON_PATH),
        Static(None, [be.SKIP_ARCHERY], when.At(a.BEARER)),
        like.UNTIL_TURN_ENDS,
    ],
    # Their Arrows Enrage
    "1C141": [
        like.spot(a.SARUMAN | a.URUK),
        Static(a.ARCHER & (a.COMPANION | a.ALLY), [be.strength(-1)]),
    ],
    # Traitor's Voice
    "1U142": [
        like.spot(a.URUK),
        Static(
            None,
            [be.move_limit(-1)],
            when.Either([when.Is(a.RING_BEARER, a.EXHAUSTED), when.AtLeast(n.BURDENS, 5)]),
        ),
    ],
    # Troop of Uruk-hai
    "1R143": [like.fighting(a.CHARACTER, a.THIS, be.Mod(stat.NO_WEAPON_STRENGTH))],
    # Uruk Bloodlust
    "1C144": [Response(on.wins(a.URUK & a.YOURS), [do.Heal(a.SUBJECT)], [do.RemoveTwilight(1)])],
    # Uruk Brood
    "1C145": [like.boost_by_spotting(a.THIS, n.Count(a.URUK & ~a.THIS), do.RemoveTwilight(2))],
    # Uruk Fighter
    "1C146": [Action(MANEUVER, [_TURNS_FIERCE], [when.Spot(a.COMPANION, 5)])],
    # Uruk Guard
    "1R147": [
        Action(
            ASSIGNMENT,
            [do.Choose(a.COMPANION), do.Impose(Ban("defend", a.THIS, by=a.EARLIER))],
            [like.EXERT_THIS],
        )
    ],
    # Uruk Lieutenant
    "1R148": [Static(a.THIS, [be.strength(n.Count(a.URUK & ~a.THIS))])],
    # Uruk Messenger
    "1C149": [Static(a.THIS, [be.strength(3)], when.Spot(a.Keyword("weather") & a.CONDITION))],
    # Uruk Rager
    "1C150": [Trigger(on.WIN, [like.mill(2)])],
    # Uruk Savage
    "1C151": [],
    # Uruk Shaman
    "1C152": [Action(MANEUVER, [do.Heal(a.URUK)], [do.RemoveTwilight(2)])],
    # Uruk Slayer
    "1U153": [like.boost_up_to(a.THIS, 3, do.RemoveTwilight(1))],
    # Uruk Soldier
    "1C154": [like.on_entering([like.mill(1)])],
    # Uruk Spy
    "1R155": [
        Response(
            on.On(moment.RING_WORN),
            [
                do.SpotX(
                    n.Count(a.ISENGARD & a.MINION),
                    [do.Discard(a.Top(n.X)), do.AddBurdens(n.Count(a.SHADOW & a.IT))],
                )
            ],
            [like.EXERT_THIS],
        )
    ],
    # Uruk Warrior
    "1C156": [Action(MANEUVER, [_TURNS_FIERCE], [when.Spot(a.COMPANION, 6)])],
    # Uruk-hai Armory
    "1C157": [Static(None, [be.fellowship_archery(-1)], when.Spot(a.URUK))],
    # Uruk-hai Raiding Party
    "1C158": [],
    # Uruk-hai Rampage
    "1U159": [
        like.spot(a.URUK),
        Response(
            on.wins(a.URUK & a.YOURS),
            [do.Give(a.SUBJECT, [be.FIERCE], REGROUP)],
            [do.RemoveTwilight(3)],
        ),
    ],
    # Uruk-hai Sword
    "1C160": [Bearer(a.URUK), Trigger(on.wins(a.BEARER), [like.mill(1)])],
    # Wariness
    "1U161": [
        Response(
            on.event(a.Keyword("stealth") & a.EVENT),
            [do.Prevent()],
            [do.Either([do.Exert(a.URUK & a.YOURS), do.Discard(a.URUK & a.YOURS)])],
        )
    ],
    # Worry
    "1U162": [
        ToPlay([do.Exert(a.URUK)]),
        Trigger(on.loses(a.COMPANION | a.ALLY, a.URUK), [_TIRE_OR_BURDEN]),
    ],
}
