"""The Shadow's Character deck."""

from typing import Final

from ringtable.games.wotr.cards import lasting
from ringtable.games.wotr.cards import people as who
from ringtable.games.wotr.cards.conditions import (
    IN_THE_WILD,
    REVEALED,
    SHADOWED,
    UNDER_WAY,
    Active,
    CorruptionAtMost,
    Guides,
    InPlay,
)
from ringtable.games.wotr.cards.effects.hunting import AddTile, Ambush, HuntOrRob, Scatter
from ringtable.games.wotr.cards.effects.journeys import MoveNazgul
from ringtable.games.wotr.cards.effects.logic import Either, If
from ringtable.games.wotr.cards.effects.marches import Besieger, Lead, Storm
from ringtable.games.wotr.cards.effects.recruiting import Recruit
from ringtable.games.wotr.cards.effects.resources import TurnToEyes
from ringtable.games.wotr.cards.effects.ring import Corrupt, Drive, ForEachSuccess, Reveal, Tempt
from ringtable.games.wotr.cards.effects.strikes import Faces, Sorcery
from ringtable.games.wotr.cards.places import With
from ringtable.games.wotr.content import Event
from ringtable.games.wotr.rules import hunt, points
from ringtable.games.wotr.terms import ROHAN, SAURON, SHADOW

_GOLLUM_GUIDES: Final = Guides(who.GOLLUM)
_IN_SPELL_RANGE: Final = Faces(SHADOW, who.A_NAZGUL)

EVENTS: Final = {
    "shelobs-lair": Event(does=[AddTile("shelobs-lair")]),
    "the-ring-is-mine": Event(does=[AddTile("the-ring-is-mine")]),
    "on-on-they-went": Event(does=[AddTile("on-on-they-went")]),
    "give-it-to-uss": Event(does=[AddTile("give-it-to-uss")]),
    "orc-patrol": Event(needs=IN_THE_WILD, does=[Ambush()]),
    "isildurs-bane": Event(needs=IN_THE_WILD, does=[Ambush(hunt.NOTHING)]),
    "foul-thing-from-the-deep": Event(needs=IN_THE_WILD, does=[Ambush(hunt.RANDOM_CASUALTY)]),
    "candles-of-corpses": Event(
        needs=IN_THE_WILD,
        does=[
            If(
                _GOLLUM_GUIDES,
                [ForEachSuccess(Corrupt(1), dice=3, needs=6)],
                [ForEachSuccess(Corrupt(1), dice=3, needs=4)],
            )
        ],
    ),
    "nazgul-search": Event(needs=UNDER_WAY, does=[MoveNazgul(), If(SHADOWED, [Reveal()])]),
    "cruel-weather": Event(needs=UNDER_WAY, does=[Drive()]),
    "the-nazgul-strike": Event(needs=UNDER_WAY, does=[MoveNazgul(), If(SHADOWED, [HuntOrRob()])]),
    "morgul-wound": Event(
        needs=REVEALED, does=[If(CorruptionAtMost(3), [Corrupt(2)], [Corrupt(1)])]
    ),
    "lure-of-the-ring": Event(needs=REVEALED, does=[If(_GOLLUM_GUIDES, [Corrupt(1)], [Tempt()])]),
    "the-breaking-of-the-fellowship": Event(
        needs=REVEALED, does=[If(_GOLLUM_GUIDES, [Corrupt(1)], [Scatter()])]
    ),
    "worn-with-sorrow-and-toil": Event(
        lasting=[lasting.Grief()], ends_on=[points.DECLARED_IN_HAVEN]
    ),
    "flocks-of-crebain": Event(lasting=[lasting.Spy()], ends_on=[points.DECLARED_IN_HAVEN]),
    "balrog-of-moria": Event(lasting=[lasting.Lair("moria"), lasting.AlsoCombatCard()]),
    "the-lidless-eye": Event(does=[TurnToEyes(3)]),
    "dreadful-spells": Event(needs=_IN_SPELL_RANGE, does=[Sorcery(_IN_SPELL_RANGE, needs=5)]),
    "grond-hammer-of-the-underworld": Event(
        needs=Besieger(SHADOW, who.WITCH_KING), does=[Storm(who.WITCH_KING)]
    ),
    "the-palantir-of-orthanc": Event(
        needs=InPlay(who.SARUMAN), lasting=[lasting.FarSight(), lasting.DispelledByWill()]
    ),
    "wormtongue": Event(
        needs=InPlay(who.SARUMAN),
        lasting=[lasting.Beguile(ROHAN, ("edoras", "helms-deep"))],
        lasts=Active(ROHAN, active=False),
    ),
    "the-ringwraiths-are-abroad": Event(does=[MoveNazgul(), Lead(who.A_NAZGUL, armies=2)]),
    "the-black-captain-commands": Event(
        needs=InPlay(who.WITCH_KING),
        does=[
            Either(
                recruit=Recruit(SAURON, With(who.WITCH_KING), nazgul=2, besiegers=True),
                fly=MoveNazgul(),
            ),
            Lead(who.WITCH_KING),
        ],
    ),
}
