"""The Free Peoples' Strategy deck."""

from typing import Final

from ringtable.games.wotr.cards import lasting
from ringtable.games.wotr.cards import people as who
from ringtable.games.wotr.cards.conditions import Active, AtWar, Stands
from ringtable.games.wotr.cards.effects.diplomacy import Advance, GoToWar, Rouse
from ringtable.games.wotr.cards.effects.journeys import MoveCompanions
from ringtable.games.wotr.cards.effects.logic import If
from ringtable.games.wotr.cards.effects.marches import March, Relieve, SecretPath
from ringtable.games.wotr.cards.effects.recruiting import Recruit
from ringtable.games.wotr.cards.effects.resources import DrawStrategy
from ringtable.games.wotr.cards.effects.strikes import Strike
from ringtable.games.wotr.cards.places import (
    Anywhere,
    At,
    Coast,
    FreeFor,
    FreeLands,
    HasArmy,
    Hosts,
    Inside,
    MixedHost,
    Settlements,
)
from ringtable.games.wotr.content import Event
from ringtable.games.wotr.rules import points
from ringtable.games.wotr.terms import DWARVES, ELVES, FREE, GONDOR, NORTH, ROHAN

EVENTS: Final = {
    "the-last-battle": Event(
        needs=Stands(who.ARAGORN, FreeLands(inside=False), in_army=True),
        lasting=[lasting.Distract()],
        ends_on=[points.DECLARED, points.REVEALED],
    ),
    "a-power-too-great": Event(
        does=[Advance(ELVES)],
        lasting=[lasting.Shelter("lorien", "rivendell", "grey-havens"), lasting.DispelledByCards()],
    ),
    "the-power-of-tom-bombadil": Event(
        does=[Advance(NORTH)],
        lasting=[
            lasting.Shelter("old-forest", "the-shire", "buckland"),
            lasting.DispelledByCards(),
        ],
    ),
    "book-of-mazarbul": Event(
        does=[
            MoveCompanions(),
            If(Stands(who.A_COMPANION, At("erebor", "ered-luin")), [GoToWar(DWARVES)]),
        ]
    ),
    "the-spirit-of-mordor": Event(does=[Strike(Anywhere().that(MixedHost()), dice=5, needs=5)]),
    "faramirs-rangers": Event(
        does=[
            Strike(At("osgiliath", "south-ithilien", "north-ithilien"), dice=3, needs=5),
            Recruit(GONDOR, At("osgiliath").that(HasArmy(FREE)), units=1, leaders=1),
        ]
    ),
    "fear-fire-foes": Event(
        does=[
            MoveCompanions(),
            If(Stands(who.A_COMPANION, At("the-shire", "bree")), [GoToWar(NORTH)]),
        ]
    ),
    "wisdom-of-elrond": Event(does=[Rouse()]),
    "the-red-arrow": Event(
        needs=Active(GONDOR),
        does=[Advance(ROHAN), Recruit(ROHAN, At("edoras"), units=1, leaders=1)],
    ),
    "help-unlooked-for": Event(does=[Relieve()]),
    "paths-of-the-woses": Event(needs=AtWar(ROHAN), does=[SecretPath(ROHAN, "minas-tirith")]),
    "through-a-day-and-a-night": Event(
        needs=Stands(who.A_COMPANION, Anywhere(), in_army=True),
        does=[March(steps=2, led_by=who.A_COMPANION)],
    ),
    "cirdans-ships": Event(
        needs=AtWar(ELVES),
        does=[Recruit(ELVES, Coast().that(HasArmy(FREE)), units=2, besiegers=True)],
    ),
    "guards-of-the-citadel": Event(does=[Recruit(GONDOR, At("minas-tirith"), units=1, leaders=1)]),
    "celeborns-galadhrim": Event(does=[Recruit(ELVES, At("lorien"), units=1), DrawStrategy()]),
    "riders-of-theoden": Event(
        does=[
            Recruit(
                ROHAN,
                At("edoras") | Inside(ROHAN).that(Hosts(who.A_COMPANION)),
                units=1,
                leaders=1,
                besiegers=True,
            )
        ]
    ),
    "grimbeorn-the-old-son-of-beorn": Event(
        does=[Recruit(NORTH, At("carrock"), units=1, leaders=1)]
    ),
    "imrahil-of-dol-amroth": Event(does=[Recruit(GONDOR, At("dol-amroth"), units=1, leaders=1)]),
    "king-brands-men": Event(does=[Recruit(NORTH, At("dale"), regulars=2), DrawStrategy()]),
    "swords-in-eriador": Event(
        does=[
            Recruit(NORTH, At("the-shire"), units=1),
            Recruit(DWARVES, At("ered-luin"), units=1),
            DrawStrategy(),
        ]
    ),
    "kindred-of-glorfindel": Event(does=[Recruit(ELVES, At("rivendell"), units=1), DrawStrategy()]),
    "dain-ironfoots-guard": Event(does=[Recruit(DWARVES, At("erebor"), units=1, leaders=1)]),
    "eomer-son-of-eomund": Event(
        does=[Recruit(ROHAN, Settlements(ROHAN).that(FreeFor(FREE)), units=1, leaders=1)]
    ),
    "thranduils-archers": Event(
        does=[Recruit(ELVES, At("woodland-realm"), units=1), DrawStrategy()]
    ),
}
