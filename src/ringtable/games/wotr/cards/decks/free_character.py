"""The Free Peoples' Character deck."""

from typing import Final

from ringtable.games.wotr.cards import lasting
from ringtable.games.wotr.cards import people as who
from ringtable.games.wotr.cards.conditions import (
    AllOf,
    FellowshipIs,
    Guides,
    InFellowship,
    InPlay,
    Secure,
    Stands,
)
from ringtable.games.wotr.cards.effects.diplomacy import Activate, Advance
from ringtable.games.wotr.cards.effects.hunting import AddTile, Challenge
from ringtable.games.wotr.cards.effects.journeys import Separate
from ringtable.games.wotr.cards.effects.logic import If
from ringtable.games.wotr.cards.effects.recruiting import Recruit, Upgrade
from ringtable.games.wotr.cards.effects.resources import ChangeDie, DrawStrategy, PlayAnother
from ringtable.games.wotr.cards.effects.ring import ForEachSuccess, Heal, HideOrMove
from ringtable.games.wotr.cards.effects.strikes import Faces, Flood, PathsOfTheDead, Swoop
from ringtable.games.wotr.cards.places import Anywhere, At, Inside, With
from ringtable.games.wotr.content import Event
from ringtable.games.wotr.rules.characters import Pace
from ringtable.games.wotr.terms import CHARACTER, DWARVES, ELVES, FREE, GONDOR, NORTH, ROHAN, WILL

_ENTS_AWAKE: Final = Event(
    needs=AllOf(InPlay(who.GANDALF_THE_WHITE), Stands(who.A_COMPANION, At("fangorn"))),
    does=[
        Flood(At("orthanc"), dice=3, needs=4),
        If(Stands(who.GANDALF_THE_WHITE, At("fangorn") | Inside(ROHAN)), [PlayAnother()]),
    ],
)
_NAZGUL_IN_SIGHT: Final = Faces(FREE, who.A_COMPANION, who.A_LESSER_NAZGUL)

EVENTS: Final = {
    "elven-cloaks": Event(does=[AddTile("elven-cloaks")]),
    "elven-rope": Event(does=[AddTile("elven-rope")]),
    "phial-of-galadriel": Event(does=[AddTile("phial-of-galadriel")]),
    "smeagol-helps-nice-master": Event(does=[AddTile("smeagol-helps-nice-master")]),
    "mithril-coat-and-sting": Event(lasting=[lasting.Redraw()]),
    "axe-and-bow": Event(needs=InFellowship(who.GIMLI_OR_LEGOLAS), lasting=[lasting.Absorb()]),
    "horn-of-gondor": Event(needs=InFellowship(who.BOROMIR), lasting=[lasting.Absorb()]),
    "wizards-staff": Event(needs=InFellowship(who.GANDALF_THE_GREY), lasting=[lasting.Prevent()]),
    "athelas": Event(
        does=[
            If(
                Guides(who.STRIDER),
                [ForEachSuccess(Heal(1), dice=3, needs=3)],
                [ForEachSuccess(Heal(1), dice=3, needs=5)],
            )
        ]
    ),
    "there-is-another-way": Event(does=[Heal(1), If(Guides(who.GOLLUM), [HideOrMove()])]),
    "i-will-go-alone": Event(
        needs=InFellowship(who.A_COMPANION), does=[Separate(Pace(extra=1)), Heal(1)]
    ),
    "bilbos-song": Event(does=[If(Guides(who.GOLLUM), [Heal(2)], [Heal(1)])]),
    "mirror-of-galadriel": Event(
        does=[
            ChangeDie(CHARACTER, WILL),
            If(AllOf(FellowshipIs(At("lorien")), Secure("lorien")), [Heal(1)]),
        ]
    ),
    "challenge-of-the-king": Event(
        needs=Stands(who.STRIDER_OR_ARAGORN, Inside(GONDOR, ROHAN), in_army=True),
        does=[Challenge(who.STRIDER_OR_ARAGORN, tiles=3)],
    ),
    "gwaihir-the-windlord": Event(does=[Separate(Pace(level=4, into_sieges=True), or_move=True)]),
    "we-prove-the-swifter": Event(does=[Separate(Pace(extra=2, into_sieges=True), or_move=True)]),
    "there-and-back-again": Event(
        does=[
            Separate(Pace(extra=1)),
            If(
                Stands(who.GIMLI_OR_LEGOLAS, At("dale", "erebor", "woodland-realm")),
                [Activate(DWARVES, NORTH), Advance(DWARVES, ELVES, NORTH)],
            ),
        ]
    ),
    "the-eagles-are-coming": Event(needs=_NAZGUL_IN_SIGHT, does=[Swoop(_NAZGUL_IN_SIGHT, needs=5)]),
    "the-ents-awake-treebeard": _ENTS_AWAKE,
    "the-ents-awake-huorns": _ENTS_AWAKE,
    "the-ents-awake-entmoot": _ENTS_AWAKE,
    "dead-men-of-dunharrow": Event(
        needs=Stands(who.STRIDER_OR_ARAGORN, Inside(ROHAN)),
        does=[
            PathsOfTheDead(
                who.STRIDER_OR_ARAGORN, ("erech", "lamedon", "pelargir"), "gondor-regular", most=3
            )
        ],
    ),
    "house-of-the-stewards": Event(
        needs=Stands(who.BOROMIR, Inside(GONDOR)),
        does=[Recruit(GONDOR, With(who.BOROMIR), units=1, besiegers=True), DrawStrategy(2)],
    ),
    "the-grey-company": Event(
        needs=Stands(who.STRIDER_OR_ARAGORN, Anywhere(), in_army=True),
        does=[Upgrade(1, With(who.STRIDER_OR_ARAGORN)), DrawStrategy(2)],
    ),
}
