"""The Combat effects: the lower halves of the cards."""

from typing import Final

from ringtable.games.wotr.cards import battle_conditions as when
from ringtable.games.wotr.cards import hit_tactics as hits
from ringtable.games.wotr.cards import people as who
from ringtable.games.wotr.cards import roll_tactics as rolls
from ringtable.games.wotr.cards.conditions import AllOf
from ringtable.games.wotr.cards.places import At, FreeLands, Inside, Near
from ringtable.games.wotr.content import Combat
from ringtable.games.wotr.terms import FREE, ISENGARD, ROHAN, SHADOW, SOUTHRONS

_NEAR_THE_ENTS: Final = when.DefenderIs(Inside(ROHAN) | At("fangorn", "orthanc"))
_COMPANION: Final = when.Fights(who.A_COMPANION)
_NAZGUL: Final = when.Fights(who.A_NAZGUL)
ORDERLY_WITHDRAWAL: Final = Combat(
    [hits.GiveGround(), hits.BreakOff()], AllOf(when.CaptainFights(), when.InTheOpen())
)
"""No card of the base game has it, and more than one expansion does."""

COMBAT: Final = {
    "advantageous-position": Combat([rolls.Penalty(1)], when.DefenderIs(FreeLands())),
    "anduril": Combat(
        [hits.SureHit(who.STRIDER_OR_ARAGORN, by_leadership=True)],
        when.Fights(who.STRIDER_OR_ARAGORN),
    ),
    "blade-of-westernesse": Combat([hits.SlayMinion()], when.Fights(who.A_HOBBIT)),
    "brave-stand": Combat([rolls.StandFirm()], _COMPANION),
    "charge": Combat([rolls.FirstStrike("elites")], when.EliteFights(FREE)),
    "confusion": Combat([rolls.Confuse()]),
    "daring-defiance": Combat([rolls.Defy()], _COMPANION),
    "daylight": Combat([rolls.LimitDice(3)]),
    "ents-rage": Combat([rolls.Bonus(roll=2)], _NEAR_THE_ENTS),
    "fateful-strike": Combat([hits.SlayWraith()], when.CaptainFights()),
    "heroic-death": Combat([hits.Sacrifice()], when.CaptainFights()),
    "huorn-dark": Combat([rolls.LimitDice(2)], _NEAR_THE_ENTS),
    "it-is-a-gift": Combat([rolls.Bonus(roll=1, reroll=1)], when.RingIsNear()),
    "mighty-attack": Combat([hits.SureHit(who.A_COMPANION)], _COMPANION),
    "nameless-wood": Combat([hits.FollowThrough(2)], _NEAR_THE_ENTS),
    "no-quarter": Combat([hits.FollowThrough(1)]),
    "scouts": Combat([rolls.SlipAway()], when.DefendsInField(FREE)),
    "servant-of-the-secret-fire": Combat([rolls.Bonus(roll=1)], when.Fights(who.GANDALF)),
    "shield-wall": Combat([hits.Shield()]),
    "sudden-strike": Combat([rolls.FirstStrike("leadership")], when.CaptainFights()),
    "valour": Combat([rolls.Bonus(roll=1)], when.EliteFights(FREE)),
    "black-breath": Combat([hits.SlayCaptain()], _NAZGUL),
    "cruel-as-death": Combat([rolls.Bonus(roll=1, forfeit=2)], when.NazgulLeadership(2)),
    "deadly-strife": Combat([rolls.Bonus(roll=2, reroll=2, both_sides=True)]),
    "desperate-battle": Combat([rolls.Bonus(roll=1, reroll=1, both_sides=True)]),
    "devilry-of-orthanc": Combat(
        [rolls.Bonus(roll=1)], AllOf(when.NationFights(ISENGARD), when.SiegeBattle())
    ),
    "dread-and-despair": Combat([rolls.Terrify()], when.NazgulLeadership(1)),
    "durins-bane": Combat([rolls.FirstStrike(3, needs=4)], when.DefenderIs(Near("moria", 2))),
    "foul-stench": Combat([rolls.Overawe()], when.NazgulLeadership(1)),
    "great-host": Combat([hits.Overwhelm()]),
    "mumakil": Combat(
        [rolls.Bonus(roll=1), hits.Trample()], when.NationFights(SOUTHRONS, elite=True)
    ),
    "one-for-the-dark-lord": Combat([rolls.Bonus(roll=1, reroll=1)], when.RingIsNear()),
    "onslaught": Combat([hits.PressHome(most=4, needs=4)]),
    "relentless-assault": Combat([rolls.Frenzy(most=2)]),
    "swarm-of-bats": Combat([rolls.CancelOr(rolls.Bonus(reroll=1))]),
    "they-are-terrible": Combat([rolls.Bonus(reroll=1, forfeit=1)], when.NazgulLeadership(1)),
    "we-come-to-kill": Combat([hits.LastStrike("elites", needs=5)], when.EliteFights(SHADOW)),
    "words-of-power": Combat([rolls.Silence()], _NAZGUL),
}
