"""The Free Peoples' cards. One that is not named here has only its icons."""

from typing import Final

from ringtable.games.cardgame import terms
from ringtable.games.cardgame.cards import lasting
from ringtable.games.cardgame.cards.abilities import Action, Event, WhenPlayed
from ringtable.games.cardgame.cards.conditions import At, OnPathNumber, Present
from ringtable.games.cardgame.cards.lasting import Bonus, ExtraDraw, MayGoTo, Survives
from ringtable.games.cardgame.cards.location_effects import Activate, CallToWar, ChangePath
from ringtable.games.cardgame.cards.logic import Each, If, May
from ringtable.games.cardgame.cards.pile_effects import Cycle, Draw, Forsake, Muster, Remove, Take
from ringtable.games.cardgame.cards.selectors import (
    A_NAZGUL,
    FRODO_OR_SAM,
    GANDALF,
    STRIDER_OR_ARAGORN,
    Cards,
    armies,
    characters,
    named,
)
from ringtable.games.cardgame.cards.table_effects import (
    AddToken,
    Corrupt,
    CycleThis,
    Eliminate,
    EliminateThis,
    Heal,
    TradeLives,
)
from ringtable.games.cardgame.content import Ability
from ringtable.games.cardgame.rules.points import THIS_ROUND
from ringtable.games.cardgame.terms import (
    BATTLEGROUND,
    CYCLE,
    DECK,
    DEFENSE,
    DUNEDAIN,
    HOBBIT,
    IN_PLAY,
    ISENGARD,
    PATH,
    PATH_COMBAT,
    RESERVE,
    ROHAN,
)

_CYCLE: Final = CycleThis()
_ELIMINATE: Final = EliminateThis()
_DRAWS_ONE: Final = WhenPlayed([Draw(1)])
_GUIDES: Final = Action(PATH, [ChangePath(onward=True)])
_ROHAN_CARDS: Final = Cards(factions=(ROHAN,))
_HUNTERS: Final = named("strider", "aragorn", "gimli", "legolas")
GREAT: Final[list[Ability]] = [ExtraDraw(), Survives(terms.FORSAKEN_FROM_DECK)]

WIELDERS: Final = {
    "anduril": STRIDER_OR_ARAGORN,
    "blade-of-westernesse": characters(HOBBIT),
    "bow-of-the-galadhrim": characters(terms.ELF),
    "elven-cloak": characters(HOBBIT, terms.ELF),
    "lembas": characters(HOBBIT),
    "mirror-of-galadriel": named("galadriel"),
    "nenya-ring-of-adamant": named("galadriel"),
    "vilya-ring-of-air": named("elrond"),
    "dwarven-axe": named("gimli"),
    **dict.fromkeys(
        ("phial-of-galadriel", "herbs-and-stewed-rabbit", "sting", "mithril-coat"), FRODO_OR_SAM
    ),
    **dict.fromkeys(("shadowfax", "gandalfs-staff", "glamdring", "narya-ring-of-fire"), GANDALF),
}

ABILITIES: Final[dict[str, list[Ability]]] = {
    # Dúnedain
    "dead-men-of-dunharrow": [lasting.Sworn(STRIDER_OR_ARAGORN, 2)],
    "knights-of-dol-amroth": [Bonus(At("dol-amroth"), defense=1)],
    "guards-of-the-citadel": [Bonus(At("minas-tirith"), defense=1)],
    "the-great-gate": [Bonus(At("minas-tirith"), defense=3), lasting.StaysHome()],
    "aragorn": [WhenPlayed([Remove("strider")]), *GREAT],
    "boromir": [_DRAWS_ONE, WhenPlayed([Forsake(1)], PATH, or_moved=True)],
    "denethor": [Action(RESERVE, [Take(named("boromir", "faramir"), (DECK,))], Forsake(1))],
    "faramir": [WhenPlayed([If(OnPathNumber(7), [ChangePath(optional=True)])], PATH, True)],
    "halbarad": [Action(RESERVE, [Take(STRIDER_OR_ARAGORN, (DECK,))], _CYCLE)],
    "prince-imrahil": [
        WhenPlayed([May(Cycle(1), [Take(named("knights-of-dol-amroth"), (DECK,))])])
    ],
    "strider": [_GUIDES],
    "anduril": [Action(RESERVE, [CallToWar(Activate(faction=DUNEDAIN))])],
    "paths-of-the-dead": [
        Event([Forsake(2), If(Present(STRIDER_OR_ARAGORN), [Draw(5)], [Draw(4)])])
    ],
    "the-red-arrow": [MayGoTo(_ROHAN_CARDS, THIS_ROUND, faction=DUNEDAIN)],
    "the-three-hunters": [
        MayGoTo(_HUNTERS, THIS_ROUND),
        lasting.AnyArmySupports(_HUNTERS, THIS_ROUND),
    ],
    # Elves
    "arwen": [_DRAWS_ONE, lasting.Inspire(STRIDER_OR_ARAGORN)],
    "elrond": [_DRAWS_ONE, lasting.Carryover(RESERVE)],
    "galadriel": [_DRAWS_ONE, ExtraDraw(then=[Cycle(1)])],
    "legolas": [WhenPlayed([Take(named("bow-of-the-galadhrim"), (DECK,), optional=True)])],
    "elven-cloak": [lasting.SavesWielder(PATH_COMBAT)],
    "lembas": [Action(PATH, [Heal(characters(HOBBIT))], _ELIMINATE)],
    "mirror-of-galadriel": [lasting.Foresight()],
    "nenya-ring-of-adamant": [Action(RESERVE, [AddToken(DEFENSE, terms.LOCATION)], _CYCLE)],
    "phial-of-galadriel": [lasting.Ward(2)],
    "vilya-ring-of-air": [Action(RESERVE, [Each(terms.FREE, [Draw(1)])], _CYCLE)],
    # Dwarves
    "gimli": [WhenPlayed([Take(named("dwarven-axe"), (CYCLE,), optional=True)])],
    # Hobbits
    "frodo-baggins": [Survives(lasting.ALWAYS, with_items=False)],
    "merry-brandybuck": [lasting.Squire(ROHAN), Survives(PATH_COMBAT)],
    "pippin-took": [lasting.Squire(DUNEDAIN), Survives(PATH_COMBAT)],
    "sam-gamgee": [Action(RESERVE, [AddToken(DEFENSE, PATH)], _CYCLE)],
    "bilbo-baggins": [Survives(lasting.ALWAYS), Action(RESERVE, [Draw(2)], _CYCLE)],
    "fatty-bolger": [Survives(terms.FORSAKEN_FROM_RESERVE), Action(RESERVE, [Draw(3)], _ELIMINATE)],
    "herbs-and-stewed-rabbit": [
        Action(IN_PLAY, [Take(characters(HOBBIT), (CYCLE,)), Draw(1)], _ELIMINATE)
    ],
    "sting": [lasting.Ward(1, Present(characters(terms.MONSTROUS), PATH))],
    "there-is-another-way": [Event([ChangePath(defense=1)])],
    # Rohan
    "eomer": [WhenPlayed([Muster(5, armies(ROHAN))])],
    "eowyn": [
        WhenPlayed([Eliminate(A_NAZGUL, here=True, optional=True)], BATTLEGROUND),
        WhenPlayed([Take(named("merry-brandybuck", "pippin-took"), (CYCLE,), True)], RESERVE),
    ],
    "ghan-buri-ghan": [MayGoTo(_ROHAN_CARDS, RESERVE, "minas-tirith")],
    "theoden": [
        Bonus(Present(GANDALF), attack=1, defense=1),
        WhenPlayed([Muster(5, _ROHAN_CARDS)]),
    ],
    "shadowfax": [Action(RESERVE, [CallToWar(Activate(), however_new=False)])],
    "death-ride-ride-to-ruin": [Event([TradeLives(ROHAN, terms.MORDOR)])],
    # Wizards
    "gandalf-the-grey": [_GUIDES],
    "gandalf-the-white": [WhenPlayed([Remove("gandalf-the-grey")]), *GREAT],
    "treebeard": [
        Bonus(At("orthanc"), attack=1),
        WhenPlayed([Eliminate(armies(ISENGARD), here=True, by_owner=True)], BATTLEGROUND, True),
    ],
    "quickbeam": [lasting.Rage(ISENGARD)],
    "smeagol": [Action(PATH, [ChangePath(onward=True), Corrupt(1)]), Survives(PATH_COMBAT)],
    "gwaihir-the-windlord": [Action(RESERVE, [Take(GANDALF, (CYCLE,))], _CYCLE)],
    "gandalfs-staff": [lasting.Carryover()],
    "narya-ring-of-fire": [Action(RESERVE, [Each(terms.SHADOW, [Cycle(1)])], _CYCLE)],
}
