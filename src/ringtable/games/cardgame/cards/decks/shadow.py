"""The Shadow's cards. One that is not named here has only its icons."""

from typing import Final

from ringtable.games.cardgame import terms
from ringtable.games.cardgame.cards import lasting
from ringtable.games.cardgame.cards.abilities import Action, Event, WhenPlayed
from ringtable.games.cardgame.cards.conditions import At
from ringtable.games.cardgame.cards.decks.free import GREAT
from ringtable.games.cardgame.cards.lasting import Bonus
from ringtable.games.cardgame.cards.location_effects import Activate, CallToWar, ChangePath
from ringtable.games.cardgame.cards.logic import Each, Either, If, May
from ringtable.games.cardgame.cards.pile_effects import Cycle, Draw, Forsake, Muster, Scry, Take
from ringtable.games.cardgame.cards.selectors import A_NAZGUL, SARUMAN, armies, characters
from ringtable.games.cardgame.cards.table_effects import (
    AddToken,
    Corrupt,
    CycleThis,
    CycleWielder,
    Eliminate,
    EliminateThis,
    Empower,
    Ride,
)
from ringtable.games.cardgame.content import Ability, Effect
from ringtable.games.cardgame.terms import (
    ATTACK,
    BATTLEGROUND,
    FREE,
    LOCATION,
    PATH,
    RESERVE,
    SHADOW,
)

_ELIMINATE: Final = EliminateThis()
_DREAD: Final = Each(FREE, [Forsake(1)])
_LURKS: Final = Action(RESERVE, [_DREAD], _ELIMINATE)
_TERRIFIES: Final = WhenPlayed([_DREAD], LOCATION, or_moved=True)
_MISLEADS: Final = Action(PATH, [ChangePath()])


def _raids(battleground: str) -> Ability:
    return Action(RESERVE, [Activate(battleground, again=False)], _ELIMINATE)


def _wraith(errand: Effect) -> list[Ability]:
    return [Action(RESERVE, [errand], CycleThis())]


WIELDERS: Final = {
    **dict.fromkeys(("palantir-of-orthanc", "sarumans-staff", "woven-of-all-colours"), SARUMAN),
    **dict.fromkeys(
        ("nazguls-mantle", "black-breath", "black-riders-mount", "fell-beast", "morgul-blade"),
        A_NAZGUL,
    ),
}

ABILITIES: Final[dict[str, list[Ability]]] = {
    # Isengard
    "grima-wormtongue": [
        Action(
            RESERVE,
            [Either([Take(SARUMAN, (terms.DECK,)), Eliminate(characters(terms.ROHAN))])],
            _ELIMINATE,
        )
    ],
    "saruman": GREAT,
    "ugluk": [_MISLEADS],
    "palantir-of-orthanc": [Action(RESERVE, [Scry()], once_a_round=True)],
    "sarumans-staff": [lasting.Carryover()],
    "woven-of-all-colours": [lasting.SavesWielder(lasting.IN_COMBAT)],
    "threats-and-promises": [Event([CallToWar(Activate(faction=terms.ISENGARD), "saruman")])],
    # Monstrous
    "barrow-wights": [_LURKS],
    "flocks-of-crebain": [_MISLEADS],
    "hill-troll": [_LURKS],
    "balrog-of-moria": [Bonus(At("path-khazad-dum"), path=1), _TERRIFIES],
    "caradhras-the-cruel": [WhenPlayed([If(At("path-caradhras"), [ChangePath()])], PATH), _LURKS],
    "cave-troll": [_LURKS],
    "candles-of-corpses": [Bonus(At("path-dead-marshes"), path=1), _LURKS],
    "gollum": [_MISLEADS, lasting.Survives(terms.PATH_COMBAT)],
    "shelob": [Bonus(At("path-shelobs-lair"), path=1), _TERRIFIES],
    # Southrons
    "coastal-raiders": [Bonus(At("dol-amroth"), attack=1), _raids("dol-amroth")],
    "haradrim-cavalry": [Bonus(At("minas-tirith"), attack=1), _raids("minas-tirith")],
    "the-black-fleet": [Bonus(At("pelargir"), attack=1), _raids("pelargir")],
    "corsairs-of-umbar": [_raids("umbar")],
    "haradrim-regulars": [_raids("harad")],
    "the-black-serpent": [
        Action(RESERVE, [Activate(faction=terms.SOUTHRON, new=False)], _ELIMINATE)
    ],
    # Mordor
    "the-witch-king": GREAT,
    "the-reaver": _wraith(_DREAD),
    "the-beguiler": _wraith(Each(FREE, [Cycle(1)])),
    "the-hunter": _wraith(AddToken(ATTACK, PATH)),
    "the-messenger": _wraith(Take(A_NAZGUL, (terms.CYCLE,))),
    "the-commander": _wraith(Each(SHADOW, [Draw(1)])),
    "the-destroyer": _wraith(AddToken(ATTACK, BATTLEGROUND)),
    "the-warrior": _wraith(AddToken(terms.DEFENSE, BATTLEGROUND)),
    "the-black-easterling": [Bonus(At("dol-guldur"), defense=1), WhenPlayed([Draw(1)])],
    "grishnakh": [Action(PATH, [Corrupt(1)], _ELIMINATE)],
    "the-mouth-of-sauron": [lasting.Distracted(), lasting.ExtraDraw()],
    "gorbag-and-shagrat": [
        WhenPlayed(
            [May(Cycle(1), [If(At("path-cirith-ungol"), [Empower(2)], [Empower(1)])])], PATH, True
        )
    ],
    "the-lidless-eye": [
        lasting.Distracted(),
        WhenPlayed([Each(SHADOW, [Draw(1)])]),
        lasting.Carryover(RESERVE),
    ],
    "nazguls-mantle": [lasting.SavesWielder(lasting.IN_COMBAT)],
    "black-breath": [Action(LOCATION, [Corrupt(1)], CycleWielder())],
    "black-riders-mount": [WhenPlayed([Ride(PATH)])],
    "fell-beast": [WhenPlayed([Ride(BATTLEGROUND)])],
    "morgul-blade": [Action(PATH, [Corrupt(1)], _ELIMINATE)],
    "the-black-captain": [Event([CallToWar(Activate(faction=terms.MORDOR), "the-witch-king")])],
    "the-ringwraiths-are-abroad": [Event([Muster(7, A_NAZGUL, most=2, eliminates=1)])],
    "the-day-without-dawn": [Event([Muster(7, armies(), most=2, eliminates=1)])],
}
