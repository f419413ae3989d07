"""The Two Towers: the sites."""

from ringtable.games.tcg import stat
from ringtable.games.tcg.cards.abilities import Action, Ban, Declarations, Static, Trigger
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import (
    ARCHERY,
    FELLOWSHIP,
    FREE,
    MANEUVER,
    REGROUP,
    SHADOW,
    SKIRMISH,
    TURN,
)

CARDS: Declarations = {
    # East Wall of Rohan
    "4U323": [Trigger(on.leaves(a.THIS), [do.AddTwilight(2)])],
    # Eastemnet Downs
    "4U324": [Trigger(on.played(a.COMPANION), [like.from_hand(2)], side=FREE)],
    # Eastemnet Gullies
    "4U325": [
        Action(
            FELLOWSHIP,
            [do.Play(a.LEGOLAS & a.IN_DECK)],
            [do.Exert(a.Some(2, a.UNBOUND & a.COMPANION))],
        )
    ],
    # Horse-country
    "4U326": [
        Static(None, [be.move_limit(1)], when.Spot(a.ROHAN & a.MOUNT & a.BorneBy(a.Present())))
    ],
    # Plains of Rohan
    "4U327": [
        Action(
            FELLOWSHIP,
            [do.Play(a.GIMLI & a.IN_DECK)],
            [do.Exert(a.Some(2, a.UNBOUND & a.COMPANION))],
        )
    ],
    # The Riddermark
    "4U328": [
        Action(
            FELLOWSHIP,
            [do.Play(a.ARAGORN & a.IN_DECK)],
            [do.Exert(a.Some(2, a.UNBOUND & a.COMPANION))],
        )
    ],
    # Western Emyn Muil
    "4U329": [Trigger(on.leaves(a.THIS), [do.Exert(a.Each(a.RING_BOUND & a.COMPANION))])],
    # Derndingle
    "4U330": [Static(None, [be.move_limit(1)], when.Spot(a.UNBOUND & a.HOBBIT))],
    # Eastfold
    "4U331": [
        Action(SHADOW, [do.Declare([be.NO_MOVE], TURN)], [when.Spot(a.ISENGARD & a.TRACKER, 3)])
    ],
    # Fangorn Forest
    "4U332": [Action(FELLOWSHIP, [do.Play(a.Title("Treebeard") & a.IN_DECK)])],
    # Plains of Rohan Camp
    "4U333": [
        Trigger(on.start(phase=FELLOWSHIP), [do.Repeat(3, [do.Heal(a.UpTo(1, a.COMPANION))])])
    ],
    # Rohirrim Village
    "4U334": [Static(a.DUNLAND & a.MAN, [be.NO_WOUNDS], when.During(ARCHERY))],
    # Uruk Camp
    "4U335": [Trigger(on.played(a.URUK), [do.Exert(a.SUBJECT)])],
    # Wold of Rohan
    "4U336": [Trigger(on.assigned(a.COMPANION | a.ALLY, player="free"), [do.AddTwilight(1)])],
    # Barrows of Edoras
    "4U337": [Action(FELLOWSHIP, [do.ToDeck(a.Some(n.HAND, a.IN_HAND)), do.Draw(4)])],
    # Golden Hall
    "4U338": [Trigger(on.ARRIVAL, [do.Discard(a.Each(a.FREE & a.WEAPON))])],
    # Stables
    "4U339": [
        Action(
            FELLOWSHIP,
            [do.Play(a.ROHAN & a.MOUNT & a.IN_DECK)],
            [do.Exert(a.ROHAN & a.MAN)],
            limit=1,
            per=TURN,
        )
    ],
    # Streets of Edoras
    "4U340": [Static(a.ROHAN & a.ALLY, [be.Mod(stat.ABSTAINS)])],
    # Throne Room
    "4U341": [Action(FELLOWSHIP, [do.Play(a.THEODEN & a.IN_DECK)])],
    # Westemnet Plains
    "4U342": [Static(a.DUNLAND & a.MAN, [be.NO_WOUNDS], when.During(ARCHERY))],
    # Ered Nimrais
    "4U343": [Static(a.COMPANION | a.ALLY, [be.cost(3)])],
    # Westemnet Hills
    "4U344": [Trigger(on.ARRIVAL, [do.Heal(a.Each(a.MOUNTED & (a.COMPANION | a.ALLY)))])],
    # White Mountains
    "4U345": [like.toll(a.THEODEN)],
    # White Rocks
    "4U346": [Static(a.THIS, [be.shadow_number(n.Count(a.MOUNTED & a.COMPANION))])],
    # Deep of Helm
    "4U347": [like.first_is_cheaper(a.URUK, 3, "site")],
    # Deeping Wall
    "4U348": [Action(SHADOW, [do.Play(a.SARUMAN & a.IN_DECK)])],
    # Helm's Gate
    "4U349": [Static((a.COMPANION | a.MINION) & a.Bearing(a.HAND_WEAPON), [be.strength(2)])],
    # Hornburg Courtyard
    "4U350": [Static(a.THIS, [be.shadow_number(-2)], when.Spot(a.ARAGORN))],
    # Hornburg Parapet
    "4U351": [Static(None, [be.fellowship_archery(1), be.minion_archery(-1)])],
    # Caves of Aglarond
    "4U352": [
        Action(
            MANEUVER,
            [do.Give(a.URUK & a.YOURS, [be.FIERCE], REGROUP)],
            [when.Spot(a.URUK & a.YOURS), do.RemoveTwilight(2)],
        )
    ],
    # Great Hall
    "4U353": [Static(a.ROHAN & a.ALLY, [be.PARTICIPATES])],
    # Hornburg Armory
    "4U354": [Action(FELLOWSHIP, [do.Draw()], [do.Play(a.POSSESSION & a.IN_HAND)])],
    # Cavern Entrance
    "4U355": [
        Static(a.EVENT & a.Timing(SKIRMISH), [be.UNPLAYABLE], when.During(SKIRMISH)),
        Ban("use", a.CARD, needs=when.During(SKIRMISH)),
    ],
    # Hornburg Causeway
    "4U356": [
        Static(None, [be.minion_archery(n.Per(n.Count(a.UNBOUND & a.COMPANION), 2, over=3))])
    ],
    # King's Room
    "4U357": [
        Trigger(
            on.ARRIVAL,
            [do.Exert(a.Each(a.UNBOUND & a.COMPANION))],
            [when.No(when.Spot(a.ROHAN & a.COMPANION))],
        )
    ],
    # Ring of Isengard
    "4U358": [Action(SHADOW, [do.Draw()], [do.Play(a.DUNLAND & a.MINION & a.IN_HAND)])],
    # Wizard's Vale
    "4U359": [
        Trigger(
            on.start(phase=SHADOW),
            [do.If(when.Under(n.TWILIGHT, 9), [do.AddTwilight(4)])],
            limit=1,
            per=TURN,
        )
    ],
    # Fortress of Orthanc
    "4U360": [Static(a.THIS, [be.shadow_number(n.Per(n.Count(a.COMPANION), 2, over=4))])],
    # Orthanc Balcony
    "4U361": [Action(SHADOW, [do.Play(a.SARUMAN & a.IN_DISCARD, discount=2)])],
    # Orthanc Library
    "4U362": [
        Trigger(
            on.ARRIVAL,
            [
                do.As(
                    "each-shadow",
                    [do.Repeat(n.Per(n.Count(a.COMPANION), over=4), [do.May([do.Draw()])])],
                )
            ],
        )
    ],
    # Palantír Chamber
    "4U363": [Action(SHADOW, [do.Play(a.MINION & a.IN_DISCARD)], [do.RemoveBurdens(2)])],
}
