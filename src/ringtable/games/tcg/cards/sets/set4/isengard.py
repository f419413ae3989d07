"""The Two Towers: the Isengard culture."""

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
from ringtable.games.tcg.terms import ARCHERY, ASSIGNMENT, MANEUVER, REGROUP, SHADOW, SKIRMISH

TRACKER, ARCHER = a.ISENGARD & a.TRACKER, a.ISENGARD & a.ARCHER
PLOTTER, FREE_MAN = a.SARUMAN | a.ISENGARD & a.MAN, a.FREE & a.MAN
HELD, UNBOUND = a.SITE & a.Controlled(), a.UNBOUND & a.COMPANION
QUARRY, GRIMA = a.CHARACTER & a.Bearing(a.Keyword("search")), a.Title("Gríma")
URUK_ON_SITE = when.Spot(a.URUK & a.StackedOn(a.BEARER))
FIERCE_IN_BATTLE = Static(a.THIS, [be.FIERCE], when.At(a.BATTLEGROUND))
CHEAPER_BY_SITES = Static(a.THIS, [be.cost(n.Per(n.Count(HELD), -1))])
AIMED_SHOT = Action(
    ARCHERY,
    [do.As("free", [do.Wound(UNBOUND)]), do.Give(a.THIS, [be.HOLDS_FIRE])],
    [like.EXERT_THIS],
)
ENCAMP = (
    Action(REGROUP, [do.Stack(a.THIS, HELD)]),
    Action(
        SHADOW, [do.Play(a.THIS, discount=1)], [when.Is(a.THIS, a.StackedOn(HELD))], stacked=True
    ),
)


def in_fierce_skirmish(*mods: be.Mod) -> Static:
    return Static(a.THIS & a.IN_SKIRMISH, mods, when.FIERCE_SKIRMISH)


KEEP_HOBBITS = Ban("discard", a.UNBOUND & a.HOBBIT & a.IN_PLAY)
HOBBIT_DIES = on.killed(a.UNBOUND & a.HOBBIT)

CARDS: Declarations = {
    # Advance Uruk Patrol
    "4U136": [FIERCE_IN_BATTLE, Static(a.THIS, [be.strength(4)], when.Spot(HELD & a.BATTLEGROUND))],
    # Attack on Helm's Deep
    "4C137": [
        Action(SHADOW, [do.AddTokens(a.THIS)], [do.Play(a.URUK & a.IN_HAND)]),
        Action(REGROUP, [do.TakeControl()], [do.RemoveTokens(a.THIS, 3), do.Discard(a.URUK)]),
    ],
    # Band of Uruk Bowmen
    "4U138": [Static(None, [be.minion_archery(1)], when.Spot(HELD))],
    # Banished
    "4R139": [
        ToPlay([do.Exert(PLOTTER)]),
        Bearer(FREE_MAN),
        Trigger(on.loses((a.COMPANION | a.ALLY) & ~a.BEARER), [do.Exert(a.BEARER)]),
    ],
    # Beyond All Hope
    "4R140": [
        Action(MANEUVER, [do.AddBurdens(n.Count(a.IN_DEAD_PILE))], [do.Exert(a.Some(2, a.URUK))])
    ],
    # Beyond Dark Mountains
    "4C141": [
        Response(
            on.killed(a.COMPANION | a.ALLY),
            [do.AddBurdens(n.Or(1, 2, when.Is(a.SUBJECT, a.ARAGORN | a.GANDALF | a.THEODEN)))],
            [do.Exert(a.ISENGARD & a.MINION)],
        )
    ],
    # Broad-bladed Sword
    "4C142": [Bearer(a.URUK), Static(a.BEARER, [be.NO_WOUNDS], when.No(when.During(SKIRMISH)))],
    # Brought Back Alive
    "4U143": [
        Action(
            ASSIGNMENT,
            [do.Assign(a.IT, UNBOUND, unless=[when.Is(a.IT, ~a.HOBBIT), do.Exert(a.IT)])],
            [do.Exert(TRACKER & ~a.ASSIGNED)],
        )
    ],
    # Burning of Westfold
    "4R144": [
        Action(
            SHADOW,
            [do.Discard(a.FREE & a.CONDITION)],
            [when.Spot(HELD), do.Play(a.URUK & a.IN_HAND)],
        )
    ],
    # Cloud of Arrows
    "4C145": [
        Action(
            ARCHERY,
            [do.Declare([be.minion_archery(1), be.fellowship_archery(-1)])],
            [do.Exert(ARCHER)],
        )
    ],
    # Come Down
    "4R146": [Action(ARCHERY, [do.Declare([be.ARROWS_AT_ALLIES])], [when.Spot(ARCHER, 2)])],
    # Covering Fire
    "4U147": [
        like.spot(ARCHER, 2),
        *like.silence("free", ARCHERY),
        Trigger(on.start(phase=REGROUP), [like.DISCARD_THIS]),
    ],
    # Down to the Last Child
    "4U148": [
        Trigger(on.loses(a.COMPANION | a.ALLY, a.URUK), [do.AddTokens(a.THIS)]),
        Action(SHADOW, [do.TakeControl()], [do.RemoveTokens(a.THIS, 2)]),
    ],
    # Driven Back
    "4R149": [
        Action(
            ARCHERY,
            [do.Declare([be.minion_archery(n.Count(a.IN_DEAD_PILE))])],
            [when.Spot(ARCHER, 2)],
        )
    ],
    # Elite Crossbowmen
    "4R150": [AIMED_SHOT],
    # Ferocity
    "4C151": [like.boost(a.URUK, n.Or(2, 3, when.At(a.BATTLEGROUND)))],
    # Get Back
    "4U152": [Action(ASSIGNMENT, [do.Give(TRACKER, [be.Mod(stat.UNASSIGNABLE)])])],
    # Gríma
    "4C153": [Static((UNBOUND | a.ALLY) & a.Bearing(a.SHADOW & a.CONDITION), [be.strength(-1)])],
    # Gríma
    "4R154": [
        Action(
            MANEUVER,
            [do.Take(a.Each(a.FREE & a.BorneBy(a.IT)))],
            [like.EXERT_THIS, do.Choose(UNBOUND & a.Bearing(a.CARD, 3))],
        )
    ],
    # Haunting Her Steps
    "4U155": [
        Response(
            [
                on.On(kind, a.ALLY | UNBOUND)
                for kind in (moment.ABILITY_BEGINS, moment.RESPONSE_BEGINS)
            ],
            [do.Prevent()],
            [do.Exert(GRIMA)],
        )
    ],
    # Kill Them Now
    "4C156": [like.boost(TRACKER, like.better(2, 4, a.Skirmishing(QUARRY)))],
    # Leechcraft
    "4R157": [
        ToPlay([do.Exert(PLOTTER)]),
        Bearer(FREE_MAN),
        Static(a.BEARER, [be.Mod(stat.NO_ABILITIES)]),
    ],
    # Lieutenant of Orthanc
    "4R158": [
        Action(MANEUVER, [do.Give(a.URUK & ~a.THIS, [be.FIERCE], REGROUP)], [like.EXERT_THIS])
    ],
    # Many Riddles
    "4U159": [
        ToPlay([do.Exert(TRACKER)]),
        Bearer(a.COMPANION & ~a.RING_BEARER),
        Action(
            ASSIGNMENT,
            [do.Assign(a.IT, a.BEARER, unless=[do.Exert(a.BEARER)])],
            [do.Exert(TRACKER & ~a.ASSIGNED), do.RemoveTwilight(2)],
        ),
    ],
    # Mauhúr
    "4R160": [Action(SKIRMISH, [do.Give(TRACKER, [be.NO_WOUNDS])], [do.RemoveTwilight(2)])],
    # Men Will Fall
    "4U161": [like.boost(UNBOUND, -2, when.Spot(PLOTTER))],
    # New Power Rising
    "4R162": [
        Action(
            REGROUP,
            [do.Take(a.ISENGARD & a.IN_DISCARD)],
            [
                when.Spot(PLOTTER),
                do.Reveal(a.Each(a.IN_HAND)),
                do.Discard(a.Each(a.FREE & a.IN_HAND)),
            ],
        )
    ],
    # No Dawn for Men
    "4R163": [Action(MANEUVER, [do.Exert(a.Some(n.Count(HELD), UNBOUND))], [do.Exert(a.URUK)])],
    # Orthanc Champion
    "4R164": [
        Action(ASSIGNMENT, [do.Assign(a.THIS, UNBOUND, unless=[do.Exert(a.IT)])], [like.EXERT_THIS])
    ],
    # Orthanc Warrior
    "4C165": [],
    # The Palantír of Orthanc
    "4R166": [
        like.spot(a.ISENGARD & a.MINION),
        Action(
            SHADOW,
            [do.As("anyone", [do.Reveal(a.Top(1))]), do.May([do.ToDeck(a.Each(a.SHOWN))])],
            [when.Spot(a.ISENGARD & a.MINION), do.RemoveTwilight(2)],
        ),
    ],
    # Pillage of Rohan
    "4R167": [Bearer(HELD), *like.silence("free", SKIRMISH, URUK_ON_SITE)],
    # Race Across the Mark
    "4R168": [
        Action(SKIRMISH, [do.CancelSkirmish(a.URUK)], [when.Spot(HELD), do.RemoveTwilight(2)])
    ],
    # Ranged Commander
    "4R169": [Static(ARCHER, [be.cost(-1)]), AIMED_SHOT],
    # Ranks Without Number
    "4U170": [
        Trigger(
            on.assigned(a.ALLY, player="free"),
            [do.Play(a.ISENGARD & a.MINION & a.IN_DISCARD, discount=2)],
            may=True,
        )
    ],
    # Rest While You Can
    "4R171": [
        like.spot(TRACKER),
        Bearer(a.COMPANION, one_each=True),
        Trigger(
            on.killed(a.BEARER),
            [
                do.As("opponent", [do.Reveal(a.Top(10))]),
                do.Discard(a.SHADOW & a.SHOWN),
                do.Discard(a.FREE & a.SHOWN),
                do.Shuffle(),
            ],
        ),
    ],
    # Rohan Is Mine
    "4R172": [
        like.spot(PLOTTER),
        Bearer(FREE_MAN),
        Trigger(on.assigned(a.BEARER, player="free"), [do.Exert(a.Each(a.ALLY))]),
    ],
    # Saruman
    "4R173": [
        *like.ALOOF,
        like.on_entering([do.Discard(a.CONDITION)]),
        Action(SHADOW, [do.Play(a.Title("Saruman's Staff") & a.IN_DISCARD)], [like.EXERT_THIS]),
    ],
    # Saruman's Staff
    "4R174": [
        Bearer(a.SARUMAN),
        Static(a.BEARER, [be.FIERCE, be.damage(1)]),
        Action(MANEUVER, [do.Give(a.BEARER, [be.EXPOSED], REGROUP)]),
    ],
    # Still They Came
    "4C175": [like.boost(a.URUK & ~a.IT, 3, do.Exert(a.URUK & ~a.ASSIGNED))],
    # Uglúk
    "4R176": [
        like.trackers_help(TRACKER, -2),
        Static(a.THIS, [be.strength(3)], when.Spot(TRACKER, 2)),
        Static(a.THIS, [be.damage(1)], when.Spot(TRACKER, 3)),
    ],
    # Uglúk's Sword
    "4R177": [
        Bearer(a.URUK),
        Action(
            SHADOW,
            [do.Play(a.MINION & a.IN_HAND, 3, drained=a.MINION & a.IN_HAND)],
            [
                when.Is(a.BEARER, a.Title("Uglúk")),
                do.Exert(a.BEARER),
                do.Discard(a.MINION & a.IN_HAND),
            ],
        ),
    ],
    # Unferth
    "4C178": [
        Trigger(
            on.assigned(a.COMPANION | a.ALLY, a.ISENGARD & a.MAN, player="free"),
            [do.Exert(a.SUBJECT)],
        )
    ],
    # Uruk Assault Band
    "4R179": [
        like.spot(a.URUK),
        FIERCE_IN_BATTLE,
        Static(a.THIS, [be.strength(6)], when.Spot(HELD & a.BATTLEGROUND)),
        Static(a.THIS, [be.NO_WOUNDS], when.Spot(HELD & a.BATTLEGROUND, 2)),
    ],
    # Uruk Besieger
    "4C180": [*ENCAMP],
    # Uruk Chaser
    "4C181": [in_fierce_skirmish(be.strength(2))],
    # Uruk Crossbow Troop
    "4U182": [like.on_entering([do.AddTokens(a.Keyword("machine"))])],
    # Uruk Crossbowman
    "4C183": [AIMED_SHOT],
    # Uruk Defender
    "4C184": [like.boost(a.URUK & ~a.THIS, 2, when.At(a.BATTLEGROUND), like.EXERT_THIS)],
    # Uruk Fanatic
    "4C185": [Static(a.THIS, [be.FIERCE], when.Spot(a.IN_DEAD_PILE, 3))],
    # Uruk Follower
    "4R186": [KEEP_HOBBITS, Response(HOBBIT_DIES, [do.AddBurdens()], [like.EXERT_THIS])],
    # Uruk Foot Soldier
    "4C187": [in_fierce_skirmish(be.strength(3), be.damage(1))],
    # Uruk Hunter
    "4U188": [
        KEEP_HOBBITS,
        Response(HOBBIT_DIES, [do.Exhaust(a.COMPANION)], [do.Exert(a.THIS, 2)]),
    ],
    # Uruk Plains Runner
    "4C189": [in_fierce_skirmish(be.strength(3), be.damage(1))],
    # Uruk Pursuer
    "4C190": [
        KEEP_HOBBITS,
        Response(HOBBIT_DIES, [do.As("free", [do.Wound(UNBOUND)])], [like.EXERT_THIS]),
    ],
    # Uruk Rear Guard
    "4C191": [like.boost(a.URUK & ~a.THIS, 1, when.At(a.BATTLEGROUND), like.EXERT_THIS)],
    # Uruk Regular
    "4C192": [
        Action(
            SHADOW,
            [do.Play(a.URUK & a.IN_HAND, discount=n.Count(a.URUK & ~a.THIS))],
            [like.EXERT_THIS],
        )
    ],
    # Uruk Runner
    "4C193": [in_fierce_skirmish(be.strength(2))],
    # Uruk Searcher
    "4U194": [like.fighting(a.THIS, QUARRY, be.strength(2), be.damage(1))],
    # Uruk Seeker
    "4C195": [like.fighting(a.THIS, QUARRY, be.strength(2), be.damage(1))],
    # Uruk Spear
    "4C196": [
        Bearer(a.URUK),
        Action(MANEUVER, [do.Discard(a.FREE & a.MOUNT)], [do.Exert(a.BEARER)]),
    ],
    # Uruk Stalker
    "4C197": [like.ALLY_HAS_FALLEN],
    # Uruk Stormer
    "4C198": [
        Trigger(
            on.killed(a.COMPANION | a.ALLY, phase=SKIRMISH),
            [do.TakeControl()],
            [when.Is(a.URUK, a.IN_SKIRMISH)],
            may=True,
        )
    ],
    # Uruk Trooper
    "4R199": [*ENCAMP],
    # Uruk Vanguard
    "4R200": [
        like.spot(a.URUK),
        Static(a.THIS, [be.FIERCE, be.damage(1)], when.At(a.BATTLEGROUND)),
    ],
    # Uruk Veteran
    "4U201": [*ENCAMP],
    # Uruk-hai Band
    "4U202": [Static(a.THIS, [be.strength(n.Per(n.Count(HELD), 2))])],
    # Uruk-hai Horde
    "4R203": [CHEAPER_BY_SITES],
    # Uruk-hai Marauder
    "4C204": [CHEAPER_BY_SITES],
    # Uruk-hai Mob
    "4U205": [CHEAPER_BY_SITES],
    # Uruk-hai Patrol
    "4C206": [Static(a.THIS, [be.damage(1)], when.Spot(HELD))],
    # Vengeance
    "4U208": [like.boost(TRACKER, n.Per(n.Count(a.BorneBy(a.CHARACTER & a.Skirmishing(a.IT))), 2))],
    # Volley Fire
    "4R209": [Action(ARCHERY, [do.Exhaust(UNBOUND)], [do.Discard(a.Some(2, ARCHER))])],
    # We Are the Fighting Uruk-hai
    "4C210": [like.boost_with_damage(a.URUK, 2, n.Or(0, 1, when.Spot(HELD)))],
    # Weapons of Isengard
    "4R211": [
        Action(SHADOW, [do.AddTokens(a.THIS)], [do.Play(ARCHER & a.IN_HAND)]),
        Action(
            ARCHERY,
            [do.Declare([be.minion_archery(2)]), like.DISCARD_THIS],
            [do.RemoveTokens(a.THIS, 2)],
        ),
    ],
    # Weary
    "4C212": [
        Bearer(a.COMPANION | a.ALLY, one_each=True),
        Trigger(on.assigned(a.BEARER, TRACKER, player="free"), [do.Exert(a.BEARER)]),
    ],
    # What Did You Discover?
    "4R213": [
        Trigger(
            on.moves(phase=REGROUP),
            [do.Take(TRACKER & a.IN_DISCARD)],
            [like.from_hand(2)],
            may=True,
        )
    ],
    # Where Has Gríma Stowed It?
    "4R214": [
        Action(
            MANEUVER, [do.Discard(a.POSSESSION & a.BorneBy(a.ALLY | UNBOUND))], [when.Spot(GRIMA)]
        )
    ],
    # Wounded
    "4R215": [
        ToPlay([do.Exert(a.ISENGARD & a.MAN)]),
        Bearer(FREE_MAN),
        Trigger(on.PLAYED, [do.Exert(a.BEARER)]),
        Static(a.BEARER, [be.Mod(stat.NO_HEALING)]),
    ],
}
