"""The Fellowship of the Ring: the Isengard culture."""

from ringtable.games.tcg.cards import amounts as n
from ringtable.games.tcg.cards import conditions as when
from ringtable.games.tcg.cards import effects as do
from ringtable.games.tcg.cards import mods as be
from ringtable.games.tcg.cards import patterns as like
from ringtable.games.tcg.cards import selectors as a
from ringtable.games.tcg.cards import triggers as on
from ringtable.games.tcg.cards.abilities import (
    Action,
    Bearer,
    Declarations,
    Static,
    ToPlay,
    Trigger,
)
from ringtable.games.tcg.terms import MANEUVER, SKIRMISH

CARDS: Declarations = {
    # Bred for Battle
    "1C121": [like.boost(a.IT, 3, do.Exert(a.URUK))],
    # Saruman's Ambition
    "1C133": [
        Static(a.ISENGARD & a.EVENT & a.YOURS, [be.cost(-1)]),
        like.boost(a.URUK, 2, like.DISCARD_THIS),
    ],
    # Saruman's Snows
    "1C138": [
        ToPlay([do.Exert(a.ISENGARD & a.MINION)]),
        Bearer(a.SITE & a.ON_PATH),
        Static(a.Timing(SKIRMISH) & a.EVENT, [be.UNPLAYABLE], when.At(a.BEARER)),
        Static(
            a.CARD, [be.NO_PHASE_ABILITIES], when.Both([when.During(SKIRMISH), when.At(a.BEARER)])
        ),
        like.UNTIL_TURN_ENDS,
    ],
    # Their Arrows Enrage
    "1C141": [
        like.spot(a.SARUMAN | a.URUK),
        Static(a.ARCHER & (a.COMPANION | a.ALLY), [be.strength(-1)]),
    ],
    # Uruk Brood
    "1C145": [like.boost_by_spotting(a.THIS, n.Count(a.URUK & ~a.THIS), do.RemoveTwilight(2))],
    # Uruk Rager
    "1C150": [Trigger(on.WIN, [like.mill(2)])],
    # Uruk Savage
    "1C151": [],
    # Uruk Shaman
    "1C152": [Action(MANEUVER, [do.Heal(a.URUK)], [do.RemoveTwilight(2)])],
    # Uruk Slayer
    "1U153": [like.boost(a.THIS, 1, do.RemoveTwilight(1), limit=3)],
    # Uruk Soldier
    "1C154": [like.on_entering([like.mill(1)])],
    # Uruk-hai Armory
    "1C157": [Static(None, [be.fellowship_archery(-1)], when.Spot(a.URUK))],
    # Uruk-hai Raiding Party
    "1C158": [],
    # Uruk-hai Sword
    "1C160": [Bearer(a.URUK), Trigger(on.wins(a.BEARER), [like.mill(1)])],
}
