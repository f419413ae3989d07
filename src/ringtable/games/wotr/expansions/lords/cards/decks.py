"""The expansion's Event cards and Combat effects."""

from typing import Final

from ringtable.games.wotr.cards import battle_conditions as when
from ringtable.games.wotr.cards import people as who
from ringtable.games.wotr.cards.conditions import AllOf, AnyOf, AtWar, Guides, InPlay
from ringtable.games.wotr.cards.decks.combat import ORDERLY_WITHDRAWAL
from ringtable.games.wotr.cards.effects.recruiting import Recruit
from ringtable.games.wotr.cards.effects.resources import DrawStrategy
from ringtable.games.wotr.cards.effects.ring import Heal
from ringtable.games.wotr.cards.lasting import DispelledByWill
from ringtable.games.wotr.cards.places import EachOf, Near
from ringtable.games.wotr.cards.roll_tactics import FirstStrike
from ringtable.games.wotr.content import Combat, Event
from ringtable.games.wotr.expansions.lords.cards import effects, lasting, tactics
from ringtable.games.wotr.expansions.lords.cards.balrog import THE_BALROG, UseBalrog
from ringtable.games.wotr.expansions.lords.cards.conditions import DoesNotGuide, NazgulIn
from ringtable.games.wotr.expansions.lords.terms import GANDALF, MORIA, SMEAGOL, WE_SHALL_GET_IT
from ringtable.games.wotr.rules import points
from ringtable.games.wotr.terms import GOLLUM, GONDOR, NORTH, SAURON

EVENTS: Final = {
    "you-know-the-way-there": Event(does=[effects.MoreSmeagolTiles()]),
    "safe-paths-in-the-dark": Event(
        does=[Heal(1), effects.Dispel(WE_SHALL_GET_IT, "we-wont-go-back")]
    ),
    "wind-from-the-west": Event(does=[effects.BlowAway()]),
    "three-rings-for-the-elven-kings": Event(does=[effects.RegainRings(dice=3, needs=5)]),
    "every-little-is-a-gain": Event(
        does=[
            Recruit(GONDOR, EachOf("pelargir", "lossarnach", "lamedon"), regulars=1),
            DrawStrategy(),
        ]
    ),
    "rangers-of-the-north": Event(
        does=[effects.Raid(effects.Marches(NORTH), 3, 5, NORTH, units=1, leaders=1)]
    ),
    "a-balrog-is-come": Event(needs=InPlay(THE_BALROG), does=[UseBalrog()]),
    "we-wont-go-back": Event(needs=Guides(who.Who(SMEAGOL)), lasting=[lasting.SmeagolsPrice()]),
    "the-lore-of-the-elven-rings": Event(lasting=[lasting.Lore(), DispelledByWill()]),
    "the-gates-are-closed": Event(
        lasting=[lasting.WatchedGates(), lasting.DispelledByGuide(Guides(who.Who(GANDALF, GOLLUM)))]
    ),
    "captain-of-despair": Event(
        needs=AllOf(InPlay(who.WITCH_KING), DoesNotGuide(who.GOLLUM)),
        lasting=[lasting.DiceJoinTheHunt()],
        ends_on=[points.DECLARED_IN_STRONGHOLD],
    ),
    "shadow-of-dol-guldur": Event(
        needs=NazgulIn("dol-guldur"),
        does=[
            effects.RaiseByLeadership(SAURON, "dol-guldur", most=5),
            effects.SetOut("dol-guldur"),
        ],
    ),
    "madness-and-horror": Event(
        needs=AtWar(SAURON),
        does=[effects.Raid(effects.Marches(SAURON, strongholds=True), 3, 5, SAURON, regulars=2)],
    ),
    WE_SHALL_GET_IT: Event(lasting=[lasting.GollumsPrice()]),
}

_MINION: Final = when.Fights(who.A_MINION)
COMBAT: Final = {
    "orderly-withdrawal": ORDERLY_WITHDRAWAL,
    "fear-of-their-masters": Combat([tactics.DriveOn(roll=2), tactics.Exposed()], _MINION),
    "servant-of-the-shadow": Combat([tactics.Overshadow()], _MINION),
    "durins-bane-lords": Combat(
        [FirstStrike(3, needs=4)], AnyOf(when.DefenderIs(Near(MORIA, 2)), when.Fights(THE_BALROG))
    ),
}
