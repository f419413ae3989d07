"""The Two Towers: the Dunland culture."""

from ringtable.games.tcg import stat
from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Response,
    Static,
    Trigger,
)
from ringtable.games.tcg.cards.sets import a, be, do, like, n, on, when
from ringtable.games.tcg.terms import ASSIGNMENT, MANEUVER, REGROUP, SHADOW, SKIRMISH

MAN, HELD = a.DUNLAND & a.MAN, a.SITE & a.Controlled()
CALL_ANOTHER = Trigger(
    on.WIN,
    [do.Play(MAN & a.IN_HAND, discount=2), do.Give(a.IT, [be.FIERCE, be.damage(1)], REGROUP)],
    may=True,
)
SETTLE = (
    Trigger(on.WIN, [do.Stack(a.THIS, HELD)], may=True),
    Action(
        SHADOW, [do.Play(a.THIS, discount=2)], [when.Is(a.THIS, a.StackedOn(HELD))], stacked=True
    ),
)
RAID_ALLY = Action(
    ASSIGNMENT,
    [do.Give(a.ALLY & ~a.ASSIGNED, [be.Mod(stat.SKIRMISHES)]), do.Assign(a.THIS, a.IT)],
    [when.Is(a.THIS, ~a.ASSIGNED)],
)

CARDS: Declarations = {
    # Anger
    "4C3": [
        Action(
            SKIRMISH,
            [do.Give(MAN, [be.FIERCE], REGROUP)],
            [when.Either([when.Spot(a.DUNLAND & a.MINION, 3), when.Spot(HELD)])],
        )
    ],
    # Band of Wild Men
    "4C4": [Trigger(on.WIN, [do.Give(a.THIS, [be.FIERCE], REGROUP)], may=True)],
    # Burn Every Village
    "4C5": [like.boost(MAN, n.Or(2, 4, when.Spot(HELD)))],
    # Constantly Threatening
    "4R6": [
        Action(
            SHADOW, [do.Play(MAN & a.IN_DISCARD)], [when.AtLeast(n.MOVES, 2), do.RemoveTwilight(2)]
        )
    ],
    # Dark Fury
    "4C7": [like.boost(a.DUNLAND & a.MAN, n.Or(2, 4, when.At(a.SANCTUARY)))],
    # Death to the Strawheads
    "4U8": [like.boost_by_spotting(a.DUNLAND & a.MAN, n.Count(a.COMPANION))],
    # Dunlending Arsonist
    "4U9": [CALL_ANOTHER],
    # Dunlending Brigand
    "4C10": [],
    # Dunlending Looter
    "4U11": [*SETTLE],
    # Dunlending Madman
    "4C12": [like.FRENZY],
    # Dunlending Pillager
    "4U13": [
        Trigger(
            on.WIN,
            [
                do.Discard(a.FREE & a.POSSESSION),
                do.If(when.Spot(a.COMPANION, 6), [do.May([do.Discard(a.FREE & a.POSSESSION)])]),
            ],
            may=True,
        )
    ],
    # Dunlending Ransacker
    "4C14": [Trigger(on.WIN, [do.TakeControl()], [when.Spot(MAN & ~a.THIS)], may=True)],
    # Dunlending Ravager
    "4C15": [like.fighting(a.THIS, a.ROHAN & a.MAN, be.strength(2)), RAID_ALLY],
    # Dunlending Robber
    "4C16": [like.FRENZY],
    # Dunlending Savage
    "4C17": [],
    # Dunlending Warrior
    "4C18": [RAID_ALLY],
    # Hides
    "4R19": [
        like.on_entering([do.Draw()]),
        like.shield(MAN, do.Either([do.RemoveTwilight(2), like.DISCARD_THIS])),
    ],
    # Hill Chief
    "4R20": [Action(SHADOW, [do.Draw(3)], [when.Spot(HELD), like.EXERT_THIS])],
    # Hillman Band
    "4C21": [Trigger(on.moves(), [do.TakeControl()], [when.Spot(MAN & ~a.THIS)], may=True)],
    # Hillman Horde
    "4R22": [
        Static(None, [be.SKIP_ARCHERY], when.Spot(HELD, 2)),
        Static(MAN & a.YOURS, [be.FIERCE], when.Spot(HELD, 3)),
        Static(MAN & a.YOURS, [be.damage(1)], when.Spot(HELD, 4)),
    ],
    # Hillman Mob
    "4R23": [CALL_ANOTHER],
    # Hillman Rabble
    "4U24": [*SETTLE],
    # Hillman Tribe
    "4C25": [
        Trigger(on.WIN, [do.TakeControl()], [when.Spot(a.DUNLAND & a.MINION & ~a.THIS)], may=True)
    ],
    # Iron Axe
    "4C26": [Bearer(a.DUNLAND & a.MAN)],
    # Living Off Rock
    "4U27": [
        Trigger(
            on.wins(MAN, a.ROHAN & a.MAN),
            [do.Give(a.SUBJECT, [be.strength(2), be.FIERCE], REGROUP)],
            may=True,
        )
    ],
    # No Defense
    "4U28": [
        Action(SHADOW, [do.AddTokens(a.THIS)], [do.RemoveTwilight(3)]),
        Action(
            SKIRMISH,
            [do.Give(a.CHARACTER & a.Skirmishing(MAN), [be.Mod(stat.NO_POSSESSION_STRENGTH)])],
            [when.Spot(MAN), do.RemoveTokens(a.THIS)],
        ),
    ],
    # No Refuge
    "4R29": [Static(a.SITE, [be.shadow_number(5)], when.Spot(MAN & a.StackedOn(a.SITE)))],
    # No Retreat
    "4R30": [
        Bearer(HELD),
        Action(REGROUP, [do.Declare([be.MUST_MOVE])], [when.Spot(MAN, 2), like.DISCARD_THIS]),
    ],
    # Over the Isen
    "4U31": [
        Action(
            ASSIGNMENT,
            [do.Assign(MAN, a.UNBOUND & a.COMPANION)],
            [when.Spot(HELD), do.RemoveTwilight(2)],
        )
    ],
    # Ravage the Defeated
    "4R32": [Response(on.wins(MAN & a.YOURS), [do.Discard(a.Each(a.FREE & a.BorneBy(a.OTHERS)))])],
    # Saruman
    "4R33": [
        like.UNASSIGNABLE,
        Trigger(on.moves(), [do.As("free", [do.Repeat(n.Count(MAN), [do.Exert(a.COMPANION)])])]),
        like.boost(MAN, 2, like.EXERT_THIS),
    ],
    # Secret Folk
    "4U34": [
        Trigger(on.loses(a.COMPANION | a.ALLY, MAN), [do.AddTokens(a.THIS)], may=True),
        Action(
            MANEUVER,
            [
                do.Discard(
                    a.Some(n.Per(n.Total("tokens", a.THIS), limit=3), a.FREE & a.POSSESSION)
                ),
                like.DISCARD_THIS,
            ],
        ),
    ],
    # Wake of Destruction
    "4R35": [
        Action(
            MANEUVER, [do.Give(a.Each(MAN & a.YOURS), [be.FIERCE], REGROUP)], [when.Spot(HELD, 2)]
        )
    ],
    # War Club
    "4U36": [
        Bearer(MAN),
        Trigger(on.wins(a.BEARER), [do.Discard(a.Some(2, a.FREE & a.POSSESSION))], may=True),
    ],
    # War Cry of Dunland
    "4C37": [Response(on.wins(MAN), [do.Give(a.SUBJECT, [be.strength(4), be.FIERCE], REGROUP)])],
    # Wild Man of Dunland
    "4U38": [CALL_ANOTHER],
    # Wild Man Raid
    "4R39": [
        Action(MANEUVER, [do.Discard(a.FREE & (a.POSSESSION | a.CONDITION))], [when.Spot(MAN, 3)])
    ],
    # Wulf
    "4R40": [Response(on.wins(MAN & ~a.THIS), [do.TakeControl()], [like.EXERT_THIS])],
}
