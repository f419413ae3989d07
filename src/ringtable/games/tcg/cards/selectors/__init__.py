"""The words that pick out cards. Declarations import this as `a`."""

from ringtable.games.tcg import terms
from ringtable.games.tcg.cards.selectors.base import Filter, Target
from ringtable.games.tcg.cards.selectors.pickers import AtRandom, Each, Some, Top, UpTo
from ringtable.games.tcg.cards.selectors.qualities import (
    Class,
    Culture,
    Has,
    Home,
    Keyword,
    Kind,
    Numbered,
    Race,
    Side,
    Signet,
    Status,
    Timing,
    Title,
)
from ringtable.games.tcg.cards.selectors.relations import (
    Alike,
    AssignedTo,
    At,
    Bearing,
    BorneBy,
    Controlled,
    Holding,
    HomeOf,
    In,
    Laid,
    Named,
    OwnedBy,
    Present,
    Pronoun,
    Requiring,
    Skirmishing,
    StackedOn,
    Yours,
)

THIS, BEARER, IT, EARLIER = Pronoun("this"), Pronoun("bearer"), Pronoun("it"), Pronoun("earlier")
SUBJECT, OTHERS = Pronoun("subject"), Pronoun("others")
RING_BEARER, HERE = Pronoun("ring-bearer"), Pronoun("here")

CARD, CHARACTER, SITE, EVENT = Kind("card"), Kind("character"), Kind("site"), Kind("event")
COMPANION, ALLY, MINION = Kind("companion"), Kind("ally"), Kind("minion")
POSSESSION, ARTIFACT, CONDITION = Kind("possession"), Kind("artifact"), Kind("condition")
FREE, SHADOW, YOURS = Side(terms.FREE), Side(terms.SHADOW), Yours()

DWARVEN, ELVEN, GANDALF_CULTURE = Culture("dwarven"), Culture("elven"), Culture("gandalf")
GONDOR, ROHAN = Culture("gondor"), Culture("rohan")
SHIRE, GOLLUM_CULTURE = Culture("shire"), Culture("gollum")
ISENGARD, MORIA, WRAITH = Culture("isengard"), Culture("moria"), Culture("wraith")
SAURON, DUNLAND, RAIDER = Culture("sauron"), Culture("dunland"), Culture("raider")

DWARF, ELF, MAN = Race("dwarf"), Race("elf"), Race("man")
WIZARD, HOBBIT, ENT = Race("wizard"), Race("hobbit"), Race("ent")
ORC, URUK, NAZGUL, TROLL = Race("orc"), Race("uruk-hai"), Race("nazgul"), Race("troll")

WEAPON, HAND_WEAPON, RANGED_WEAPON = Class("weapon"), Class("hand-weapon"), Class("ranged-weapon")
MOUNT = Class("mount")

ARCHER, RANGER = Keyword("archer"), Keyword("ranger")
TRACKER, TALE = Keyword("tracker"), Keyword("tale")
RING_BOUND, UNBOUND = Keyword("ring-bound"), Keyword("unbound")
FOREST, RIVER, PLAINS = Keyword("forest"), Keyword("river"), Keyword("plains")
UNDERGROUND, BATTLEGROUND = Keyword("underground"), Keyword("battleground")
SANCTUARY = Keyword("sanctuary")

UNIQUE, WOUNDED, EXHAUSTED = Status("unique"), Status("wounded"), Status("exhausted")
ROAMING, MOUNTED = Status("roaming"), Status("mounted")
ASSIGNED, IN_SKIRMISH = Status("assigned"), Status("skirmishing")
IN_PLAY, LAID = Status("in-play"), Laid()
IN_SUPPORT, WITH_TOKENS, NAMED = Status("supporting"), Status("tokened"), Named()

IN_HAND, IN_DECK, IN_DISCARD = In((terms.HAND,)), In((terms.DECK,)), In((terms.DISCARD,))
IN_DEAD_PILE, SHOWN, ON_PATH = In((terms.DEAD,)), In((terms.REVEALED,)), In((terms.PATH,))

FRODO, SAM, MERRY, PIPPIN = Title("Frodo"), Title("Sam"), Title("Merry"), Title("Pippin")
GANDALF, ARAGORN, BOROMIR = Title("Gandalf"), Title("Aragorn"), Title("Boromir")
LEGOLAS, GIMLI, THEODEN = Title("Legolas"), Title("Gimli"), Title("Théoden")
SMEAGOL, GOLLUM, SARUMAN = Title("Sméagol"), Title("Gollum"), Title("Saruman")
