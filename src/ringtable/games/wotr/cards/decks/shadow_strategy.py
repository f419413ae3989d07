"""The Shadow's Strategy deck."""

from typing import Final

from ringtable.games.wotr.cards import lasting
from ringtable.games.wotr.cards import people as who
from ringtable.games.wotr.cards.conditions import (
    AllAtWar,
    AllOf,
    AtWar,
    Besieged,
    InPlay,
    LostStronghold,
    Stands,
)
from ringtable.games.wotr.cards.effects.diplomacy import SowMistrust, UnwelcomeGuests
from ringtable.games.wotr.cards.effects.journeys import Summon
from ringtable.games.wotr.cards.effects.marches import Besieger, Landing, March, Storm
from ringtable.games.wotr.cards.effects.recruiting import Gather, Recruit, Upgrade
from ringtable.games.wotr.cards.effects.resources import SpoilDice
from ringtable.games.wotr.cards.effects.strikes import Dwindle, SlayLeader
from ringtable.games.wotr.cards.places import (
    Anywhere,
    At,
    Coast,
    EachOf,
    EastEdge,
    FreeFor,
    HasArmy,
    Settlements,
    Strongholds,
)
from ringtable.games.wotr.content import Event
from ringtable.games.wotr.rules import points
from ringtable.games.wotr.terms import ELVES, GONDOR, ISENGARD, SAURON, SHADOW, SOUTHRONS, WILL

_URUKS: Final = who.AN_ISENGARD_UNIT
_ANY_HOST: Final = Anywhere().that(HasArmy(SHADOW))
_DUNLAND: Final = ("north-dunland", "south-dunland")

EVENTS: Final = {
    "return-to-valinor": Event(needs=LostStronghold(ELVES), does=[Dwindle(ELVES, needs=6)]),
    "the-fighting-uruk-hai": Event(
        needs=AllOf(InPlay(who.SARUMAN), Besieger(SHADOW, _URUKS)), does=[Storm(_URUKS)]
    ),
    "denethors-folly": Event(
        needs=Besieged("minas-tirith"),
        does=[SlayLeader("minas-tirith")],
        lasting=[
            lasting.Despair("minas-tirith"),
            lasting.DispelledByWill(or_if=Stands(who.GANDALF_OR_ARAGORN, At("minas-tirith"))),
        ],
    ),
    "the-day-without-dawn": Event(needs=AllAtWar(SHADOW), does=[SpoilDice(WILL)]),
    "threats-and-promises": Event(lasting=[lasting.Intimidate()], ends_on=[points.ROUSED]),
    "stormcrow": Event(needs=UnwelcomeGuests(), does=[SowMistrust()]),
    "shadows-gather": Event(does=[March(steps=3, to_join=True)]),
    "the-shadow-lengthens": Event(does=[March(armies=2, steps=2, to_join=True)]),
    "the-shadow-is-moving": Event(needs=AllAtWar(SHADOW), does=[March(armies=4)]),
    "corsairs-of-umbar": Event(needs=AtWar(SOUTHRONS), does=[Landing("umbar", Coast(GONDOR))]),
    "rage-of-the-dunlendings": Event(
        needs=AtWar(ISENGARD), does=[Gather(ISENGARD, regulars=2, joined_by=4, homes=_DUNLAND)]
    ),
    "return-of-the-witch-king": Event(
        needs=InPlay(who.WITCH_KING),
        does=[
            Summon(who.WITCH_KING, "angmar"),
            Recruit(SAURON, At("angmar"), regulars=2, elites=1),
        ],
    ),
    "half-orcs-and-goblin-men": Event(
        needs=AtWar(ISENGARD), does=[Recruit(ISENGARD, _ANY_HOST, units=1, besiegers=True)]
    ),
    "olog-hai": Event(
        needs=AtWar(SAURON), does=[Recruit(SAURON, _ANY_HOST, units=1, besiegers=True)]
    ),
    "hill-trolls": Event(needs=AtWar(SAURON), does=[Upgrade(2, Anywhere(), SAURON)]),
    "a-new-power-is-rising": Event(
        needs=InPlay(who.SARUMAN),
        does=[
            Recruit(ISENGARD, EachOf(*_DUNLAND), regulars=2),
            Recruit(ISENGARD, At("orthanc"), units=2),
        ],
    ),
    "many-kings-to-the-service-of-mordor": Event(
        does=[Recruit(SOUTHRONS, Settlements(SOUTHRONS), regulars=2, times=3)]
    ),
    "the-king-is-revealed": Event(
        needs=InPlay(who.ARAGORN), does=[Recruit(SAURON, At("minas-morgul"), regulars=5, nazgul=1)]
    ),
    "shadows-on-the-misty-mountains": Event(
        does=[Recruit(SAURON, At("mount-gram", "moria"), units=2, nazgul=1)]
    ),
    "orcs-multiplying-again": Event(
        does=[Recruit(SAURON, EachOf("dol-guldur", "mount-gundabad"), regulars=3)]
    ),
    "horde-from-the-east": Event(
        needs=AtWar(SOUTHRONS),
        does=[Recruit(SOUTHRONS, EastEdge(SOUTHRONS).that(FreeFor(SHADOW)), regulars=5)],
    ),
    "monsters-roused": Event(
        does=[
            Recruit(SAURON, EachOf("angmar", "ettenmoors", "weather-hills"), regulars=1),
            Recruit(SAURON, At("trollshaws"), elites=1),
        ]
    ),
    "musterings-of-long-planned-war": Event(
        needs=AllAtWar(SHADOW),
        does=[
            Recruit(SOUTHRONS, At("gorgoroth"), regulars=5),
            Recruit(SAURON, At("nurn"), regulars=5),
        ],
    ),
    "pits-of-mordor": Event(
        needs=AtWar(SAURON), does=[Recruit(SAURON, Strongholds(SAURON), regulars=2, times=3)]
    ),
}
