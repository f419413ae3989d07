"""What each path and battleground does when it is activated."""

from typing import Final

from ringtable.games.cardgame import terms
from ringtable.games.cardgame.cards.location_effects import Activate
from ringtable.games.cardgame.cards.logic import Each, May, PlayerOf
from ringtable.games.cardgame.cards.pile_effects import (
    HERE,
    Cycle,
    Draw,
    Forsake,
    Muster,
    Reshuffle,
    Take,
)
from ringtable.games.cardgame.cards.selectors import A_NAZGUL, SARUMAN, Cards, armies
from ringtable.games.cardgame.cards.table_effects import AddToken
from ringtable.games.cardgame.content import Effect
from ringtable.games.cardgame.terms import DUNEDAIN, ELF, FREE, HOBBIT, MONSTROUS, MORDOR, SHADOW

_PERIL: Final = Each(FREE, [Forsake(1)])
_MONSTERS_STIR: Final = PlayerOf(MONSTROUS, [Draw(2)])
_ELVES_CONSIDER: Final = PlayerOf(ELF, [Draw(1), Cycle(1)])
_MORDOR_MUSTERS: Final = PlayerOf(MORDOR, [Muster(5, armies())])
_ONE_MORE_ATTACK: Final = AddToken(terms.ATTACK, terms.PATH)


def _gondor_calls(cards: int) -> Effect:
    return PlayerOf(DUNEDAIN, [May(Forsake(1), [Draw(cards)])])


EFFECTS: Final[dict[str, list[Effect]]] = {
    "path-bag-end": [PlayerOf(HOBBIT, [Draw(2)])],
    "path-gildors-encampment": [_ELVES_CONSIDER],
    "path-bucklebury-ferry": [PlayerOf(MORDOR, [Draw(1)]), PlayerOf(HOBBIT, [Draw(1)])],
    "path-the-old-forest": [_PERIL],
    "path-the-inn-of-the-prancing-pony": [Each(SHADOW, [Draw(2)])],
    "path-weathertop": [PlayerOf(MORDOR, [Draw(2)])],
    "path-fords-of-bruinen": [Each(FREE, [Forsake(1), Draw(3)])],
    "path-imladris": [PlayerOf(ELF, [Draw(2)])],
    "path-the-council-of-elrond": [Each(FREE, [Draw(1)])],
    "path-caradhras": [_PERIL],
    "path-the-doors-of-durin": [PlayerOf(MONSTROUS, [May(Forsake(1), [_ONE_MORE_ATTACK])])],
    "path-khazad-dum": [_MONSTERS_STIR],
    "path-dimrill-dale": [Each(SHADOW, [Cycle(2)])],
    "path-egladil": [Each(FREE, [Draw(2), Cycle(1)])],
    "path-lothlorien": [_ELVES_CONSIDER],
    "path-amon-hen": [PlayerOf(MORDOR, [Draw(1), Cycle(1)])],
    "path-emyn-muil": [_PERIL],
    "path-dead-marshes": [_MONSTERS_STIR],
    "path-osgiliath": [_gondor_calls(3)],
    "path-the-cross-roads": [Each(FREE, [Draw(1)])],
    "path-henneth-annun": [PlayerOf(DUNEDAIN, [Draw(1)])],
    "path-morgul-vale": [PlayerOf(MORDOR, [Muster(5, A_NAZGUL)])],
    "path-cirith-ungol": [_MORDOR_MUSTERS],
    "path-shelobs-lair": [_MONSTERS_STIR],
    "path-morgai": [_ONE_MORE_ATTACK],
    "path-orodruin": [PlayerOf(MORDOR, [Draw(2)])],
    "path-crack-of-doom": [_MONSTERS_STIR],
    "helms-deep": [
        PlayerOf(terms.ROHAN, [Muster(5, Cards(kinds=(terms.ARMY, terms.CHARACTER)), to=HERE)])
    ],
    "edoras": [Activate("helms-deep", again=False)],
    "rivendell": [_ELVES_CONSIDER],
    "lorien": [Activate("dol-guldur")],
    "minas-tirith": [_gondor_calls(3)],
    "dol-amroth": [_gondor_calls(1)],
    "pelargir": [_gondor_calls(1)],
    "moria": [_MONSTERS_STIR],
    "dol-guldur": [Activate("lorien")],
    "minas-morgul": [PlayerOf(MORDOR, [Muster(5, A_NAZGUL, to=terms.RESERVE)])],
    "morannon": [_MORDOR_MUSTERS],
    "harad": [Each(SHADOW, [Draw(1)])],
    "umbar": [Each(SHADOW, [Draw(1)])],
    "orthanc": [
        PlayerOf(terms.ISENGARD, [Take(SARUMAN, (terms.DECK, terms.CYCLE), True), Reshuffle()])
    ],
}
