"""The expansion's cards."""

from typing import Final

from ringtable.games.wotr.cards import battle_conditions as when
from ringtable.games.wotr.cards import people as who
from ringtable.games.wotr.cards.conditions import (
    IN_THE_WILD,
    REVEALED,
    AllAtWar,
    AllOf,
    AnyOf,
    AtWar,
    FellowshipIs,
    InFellowship,
    InPlay,
    Secure,
)
from ringtable.games.wotr.cards.decks.combat import ORDERLY_WITHDRAWAL
from ringtable.games.wotr.cards.effects.hunting import AddTile
from ringtable.games.wotr.cards.effects.journeys import Separate
from ringtable.games.wotr.cards.effects.logic import Either
from ringtable.games.wotr.cards.lasting import DispelledByWill
from ringtable.games.wotr.cards.places import Anywhere, At, HasArmy, Hosts, Inside
from ringtable.games.wotr.content import Combat, Event
from ringtable.games.wotr.expansions.warriors import conditions
from ringtable.games.wotr.expansions.warriors.cards import calls, lasting
from ringtable.games.wotr.expansions.warriors.cards import card_effects as cards
from ringtable.games.wotr.expansions.warriors.cards import faction_effects as does
from ringtable.games.wotr.expansions.warriors.cards import ring_effects as ring
from ringtable.games.wotr.expansions.warriors.conditions import FactionInPlay, FiguresWait
from ringtable.games.wotr.expansions.warriors.terms import (
    CORSAIRS,
    DEAD_MEN,
    DUNLENDINGS,
    EAGLES,
    ENTS,
    SPIDERS,
)
from ringtable.games.wotr.expansions.warriors.voyages import Voyage
from ringtable.games.wotr.rules.characters import Pace
from ringtable.games.wotr.terms import GONDOR, ISENGARD, ROHAN, SAURON, SHADOW


def _awakening(faction: str) -> Event:
    then = Either(play=cards.PlayFactionCard(), shuffle=cards.Recycle(faction))
    return Event(does=[does.Reinforce(faction), then])


def _spiders_strike(effect: ring.DrawTile | ring.Wound) -> Event:
    strike = does.Spend(SPIDERS, effect, optional=True, by_the_ring=True)
    return Event(needs=IN_THE_WILD, does=[does.MoveAll(SPIDERS), strike])


_SEEN_FROM_THE_SEA: Final = AnyOf(
    conditions.AtSea(),
    AllOf(REVEALED, FellowshipIs(Inside(GONDOR) | At("osgiliath", "west-harondor"))),
)

EVENTS: Final = {
    "the-western-way": Event(lasting=[lasting.SeaRoad(), lasting.SafeAtSea()]),
    "swift-boats": Event(needs=conditions.Sheltered(), does=[ring.MoveFellowship(hunted=False)]),
    "premonition-of-danger": Event(does=[ring.Premonition(3)]),
    "majesty-and-glory": Event(lasting=[lasting.Overawe(), lasting.DispelledByAnyCards(2)]),
    "long-battle": Event(does=[does.Purge(), cards.DrawAny()]),
    "take-someone-you-can-trust": Event(
        needs=AllOf(InFellowship(who.Who("meriadoc")), InFellowship(who.Who("peregrin"))),
        lasting=[lasting.KeepHidden()],
    ),
    "not-on-anybodys-side": Event(
        needs=conditions.FreeFactionInPlay(),
        lasting=[lasting.Estrange(ENTS, EAGLES), DispelledByWill(InPlay(who.GANDALF_THE_WHITE))],
    ),
    "strongly-guarded": Event(lasting=[lasting.Guard(), DispelledByWill()]),
    "great-winged-creatures": Event(
        needs=AllAtWar(SHADOW),
        does=[
            does.RecruitInEach(
                SAURON,
                Anywhere().that(HasArmy(SHADOW), Hosts(who.A_LESSER_NAZGUL)),
                nazgul=1,
                besiegers=True,
            )
        ],
    ),
    # The Free Peoples' faction deck
    "saruman-is-a-neighbour": Event(
        needs=InPlay(who.SARUMAN),
        does=[does.PutOnCard(ENTS, 3)],
        lasting=[lasting.RousedByTheVoice(ENTS), lasting.ReleasedByDie(ENTS)],
        lasts=FiguresWait(ENTS),
    ),
    "the-ents-awaken": _awakening(ENTS),
    "fathers-of-trees": Event(does=[does.GatherTheEnts()]),
    "march-of-the-ents": Event(does=[does.MarchEnts()]),
    "in-long-swift-lines": Event(
        needs=FactionInPlay(EAGLES),
        does=[does.PutOnCard(EAGLES, 3)],
        lasting=[lasting.Circling(EAGLES)],
        lasts=FiguresWait(EAGLES),
    ),
    "speed-greater-than-any-wind": _awakening(EAGLES),
    "upon-the-nazgul-they-bore": Event(does=[does.MoveAll(EAGLES), does.Dive(needs=4)]),
    "we-only-need-wings": Event(
        does=[
            does.MoveAll(EAGLES),
            does.Spend(EAGLES, Separate(Pace(level=4, into_sieges=True), or_move=True)),
        ]
    ),
    "lifted-up-and-borne-far-away": Event(
        needs=conditions.BeforeMordor(),
        does=[does.MoveAll(EAGLES), does.Spend(EAGLES, ring.MoveFellowship())],
    ),
    "the-stone-of-erech": Event(
        does=[does.PutOnCard(DEAD_MEN, 3)],
        lasting=[lasting.RousedByDiplomacy(DEAD_MEN), lasting.ReleasedByDie(DEAD_MEN)],
        lasts=FiguresWait(DEAD_MEN),
    ),
    "paths-of-the-dead": Event(
        does=[
            does.SummonTheDead(),
            does.Reinforce(DEAD_MEN, or_set_up=False),
            cards.Recycle(DEAD_MEN),
        ]
    ),
    "the-dark-door": Event(
        needs=AnyOf(Secure("helms-deep"), Secure("edoras")), lasting=[lasting.MountainDoor()]
    ),
    "wraiths-of-fear": Event(does=[does.MarchDead()]),
    "the-union-of-all-our-strength": Event(does=[cards.Trade()]),
    "by-chance-or-by-foresight": Event(does=[cards.Foresee(3)]),
    # The Shadow's faction deck
    "a-great-fleet": Event(does=[does.Reinforce(CORSAIRS), does.MoveAll(CORSAIRS)]),
    "black-sails": Event(
        needs=FactionInPlay(CORSAIRS),
        lasting=[
            lasting.Patrol(
                CORSAIRS, _SEEN_FROM_THE_SEA, does.Spend(CORSAIRS, ring.Wound(1), optional=True)
            )
        ],
    ),
    "ships-of-great-draught": Event(
        does=[
            Either(
                transport=does.Transport(2, Voyage(4, to_attack=False)),
                attack=does.Transport(1, Voyage(2, to_attack=True)),
            )
        ]
    ),
    "wild-hillmen": Event(
        does=[does.Reinforce(DUNLENDINGS, where_free=True), does.MoveAll(DUNLENDINGS)]
    ),
    "death-to-the-forgoil": Event(does=[does.Vengeance(ROHAN, GONDOR)]),
    "armed-by-saruman": Event(
        needs=AtWar(ISENGARD),
        lasting=[
            lasting.Hunters(DUNLENDINGS),
            lasting.Armed(DUNLENDINGS),
            lasting.Fodder(DUNLENDINGS),
            lasting.DispelledByWillAlone(),
        ],
    ),
    "the-craft-of-shelob": Event(does=[does.MoveAll(SPIDERS), AddTile("shelobs-lair")]),
    "evil-things": _spiders_strike(ring.DrawTile()),
    "children-of-ungoliant": _spiders_strike(ring.Wound(1, or_reveal=True)),
    "huge-and-horrible": Event(
        needs=AtWar(SAURON),
        lasting=[
            lasting.Hunters(SPIDERS),
            lasting.Armed(SPIDERS),
            lasting.Bulky(SPIDERS),
            lasting.DispelledByWillAlone(),
        ],
    ),
    "her-own-offspring": Event(does=[does.Reinforce(SPIDERS), does.MoveAll(SPIDERS)]),
    "his-will-and-his-malice": Event(does=[cards.Reclaim()]),
    "servants-of-sauron": Event(does=[cards.Sift(3)]),
}

_ARMED_HILLMEN: Final = calls.JoinIfArmed(DUNLENDINGS, "armed-by-saruman")
_GROWN_SPIDERS: Final = calls.JoinIfArmed(SPIDERS, "huge-and-horrible")
_SPIDERS: Final = calls.Marches(SPIDERS, besieged_too=True)

COMBAT: Final = {
    "orderly-withdrawal": ORDERLY_WITHDRAWAL,
    "with-doom-we-come": Combat([calls.Onset(ENTS)], calls.Answers(ENTS)),
    "the-forest-is-rising": Combat([calls.PartTheArmies(ENTS)], calls.Answers(ENTS)),
    "speeding-on-a-gathering-wind": Combat([calls.FlyIn(), calls.Stoop()], calls.Answers(EAGLES)),
    "out-of-the-high-airs": Combat(
        [calls.FlyIn(), calls.ScatterWraiths(EAGLES)], calls.Answers(EAGLES)
    ),
    "the-king-of-the-dead": Combat([calls.Onset(DEAD_MEN)], calls.Answers(DEAD_MEN)),
    "the-terror-of-the-dead": Combat([calls.PartTheArmies(DEAD_MEN)], calls.Answers(DEAD_MEN)),
    "borne-up-on-the-wind": Combat(
        [calls.Ferry(CORSAIRS, units=2), calls.AwaitShips()], calls.Marches(CORSAIRS)
    ),
    "the-last-stroke-of-doom": Combat(
        [calls.OneMoreRound(CORSAIRS)], AllOf(calls.Marches(CORSAIRS), when.SiegeBattle())
    ),
    "fierce-folk": Combat(
        [calls.TakeTheBlows(DUNLENDINGS), _ARMED_HILLMEN], calls.Marches(DUNLENDINGS)
    ),
    "old-hatred": Combat([calls.Rush(DUNLENDINGS), _ARMED_HILLMEN], calls.Marches(DUNLENDINGS)),
    "webs-of-shadow": Combat([calls.Ensnare(SPIDERS), _GROWN_SPIDERS], _SPIDERS),
    "hideous-speed": Combat([calls.Pounce(SPIDERS), _GROWN_SPIDERS], _SPIDERS),
}
