"""Every new character's abilities."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final

from ringtable.core.language import N_
from ringtable.games.wotr.board import NATIONS
from ringtable.games.wotr.cards import abilities as base
from ringtable.games.wotr.cards import people as who
from ringtable.games.wotr.cards.conditions import (
    AllOf,
    AnyOf,
    AtWar,
    HasLeft,
    InMordor,
    Secure,
    Stands,
    WarHasBegun,
)
from ringtable.games.wotr.cards.effects.diplomacy import Activate, Advance
from ringtable.games.wotr.cards.effects.logic import Either, If
from ringtable.games.wotr.cards.effects.recruiting import Recruit, Upgrade
from ringtable.games.wotr.cards.places import (
    UNCONQUERED,
    Anywhere,
    At,
    FreeFor,
    Strongholds,
    Where,
    With,
)
from ringtable.games.wotr.content import AS_GUIDE, ON_MAP, Ability, Effect, Lasting
from ringtable.games.wotr.expansions.lords import smeagol, terms
from ringtable.games.wotr.expansions.lords.cards import balrog, companions, conditions, minions
from ringtable.games.wotr.expansions.lords.cards.entry import BringsDie, Described, Mustered
from ringtable.games.wotr.expansions.lords.terms import (
    BALROG,
    ELROND,
    GALADRIEL,
    GOTHMOG,
    MORIA,
    MOUTH,
    SECOND_VERSION,
    WITCH_KING,
)
from ringtable.games.wotr.rules import points
from ringtable.games.wotr.terms import (
    DWARVES,
    ELVES,
    FELLOWSHIP,
    FREE,
    GONDOR,
    MUSTER,
    NORTH,
    SAURON,
    SHADOW,
    STRIDER,
    WAITING,
)

_CHIEF: Final = SECOND_VERSION[WITCH_KING]
_GOTHMOG: Final = who.Who(GOTHMOG)


def _entry(rule: Lasting) -> Ability:
    return Ability(N_("Entering play"), WAITING, rule)


def _guide(rule: Lasting) -> Ability:
    return Ability(N_("Guide"), AS_GUIDE, rule)


def _keeper(name: str, home: str, ring: str) -> list[Ability]:
    needs = AllOf(Secure(home), conditions.SauronOrElvesAtWar())
    return [
        _entry(Mustered(name, At(home), needs, nation=ELVES)),
        Ability(N_("Keeper die"), ON_MAP, BringsDie(ring)),
        Ability(N_("Elven refuge"), ON_MAP, companions.Bound(home)),
    ]


def _errand(name: str, person: str, does: Effect, where: Where) -> Ability:
    return Ability(name, ON_MAP, base.Action(does, Stands(who.Who(person), where)))


def _champion(nation: str, also: str | None = None) -> Ability:
    return Ability(N_("Champion"), ON_MAP, companions.Champion(companions.Homeland(nation, also)))


def _hobbit(person: str) -> list[Ability]:
    vanishes = N_(
        "if he falls in a battle, he turns up in a neighbouring region that has no besieged Free "
        "Peoples Stronghold"
    )
    return [
        _guide(companions.StandTogether()),
        replace(_champion(NORTH), name=N_("Champion of the Shire")),
        Ability(N_("Art of Disappearing"), ON_MAP, Described(vanishes)),
        _errand(N_("Messenger of Elrond"), person, companions.Urge(NORTH), At("the-shire", "dale")),
    ]


_VILYA: Final = N_(
    "when your action is complete, you may hand Vilya to the Shadow to keep its die, unless that "
    "was spent as a Will of the West"
)
_DUNADAN: Final = N_(
    "the turn's first die that moves the Fellowship stays out of the Hunt Box, if progress was "
    "already 1 or more"
)
_TAMED: Final = N_("no one else can guide, and he has the Level of the highest other Companion")
FRAY: Final = Either(
    recruit=Recruit(SAURON, With(_GOTHMOG), regulars=1, besiegers=True),
    upgrade=Upgrade(1, With(_GOTHMOG), SAURON),
)
_MESSENGER: Final = N_("Messenger")
_EXCHANGE: Final = N_("The other version")

_SECOND: Final = {
    terms.GANDALF: [
        _guide(BringsDie(terms.NARYA)),
        Ability(N_("Narya"), ON_MAP, companions.Narya()),
    ],
    STRIDER: [
        _guide(Described(_DUNADAN)),
        Ability(N_("Captain of the West"), ON_MAP, base.Captain()),
    ],
    "boromir": [
        _guide(companions.DrawsOff()),
        _champion(GONDOR, "osgiliath"),
        _errand(
            _MESSENGER,
            "boromir",
            companions.Urge(GONDOR),
            At("minas-tirith", "dol-amroth", "pelargir"),
        ),
    ],
    "gimli": [
        _guide(companions.DrawsOff()),
        _champion(DWARVES),
        _errand(_MESSENGER, "gimli", companions.Urge(DWARVES), At("erebor")),
    ],
    "legolas": [
        _guide(companions.DrawsOff()),
        _champion(ELVES),
        _errand(
            N_("Prince of Mirkwood"),
            "legolas",
            Advance(ELVES, cause=points.BY_COMPANION),
            Strongholds(ELVES),
        ),
    ],
    **{person: _hobbit(person) for person in companions.HOBBITS},
    MOUTH: [
        _entry(
            Mustered(
                SECOND_VERSION[MOUTH],
                Strongholds(SAURON).that(UNCONQUERED),
                AnyOf(conditions.FreeVictoryPoint(), InMordor()),
            )
        ),
        Ability(N_("Evil Knowledge"), ON_MAP, minions.EvilKnowledge()),
        Ability(
            N_("Great Sorcery"),
            ON_MAP,
            minions.OnceATurn(balrog.MustLead(who.Who(MOUTH)), die=MUSTER),
        ),
    ],
    WITCH_KING: [
        _entry(Mustered(_CHIEF, conditions.WithTheFellowship(), conditions.Unsheltered())),
        Ability(N_("Spear of Terror"), ON_MAP, minions.SpearOfTerror()),
        Ability(N_("He Sees, He Knows"), ON_MAP, minions.Pursues()),
        Ability(
            _EXCHANGE,
            ON_MAP,
            minions.Becomes(
                WITCH_KING, AllOf(AtWar(SAURON), WarHasBegun()), Activate(*NATIONS[FREE])
            ),
        ),
    ],
}

_NEW: Final = {
    ELROND: [
        *_keeper(ELROND, "rivendell", terms.VILYA),
        Ability(N_("Vilya"), ON_MAP, Described(_VILYA)),
        Ability(N_("Household of Elrond"), ON_MAP, companions.Household()),
    ],
    GALADRIEL: [
        *_keeper(GALADRIEL, "lorien", terms.NENYA),
        Ability(N_("Nenya"), ON_MAP, companions.Nenya()),
        Ability(N_("Valour of the Elven People"), ON_MAP, companions.Valour()),
    ],
    terms.SMEAGOL: [
        _entry(Described(smeagol.ENTRY)),
        _guide(Described(_TAMED)),
        Ability(N_("Leaving"), FELLOWSHIP, smeagol.ShunsHavens()),
    ],
    BALROG: [
        _entry(
            Mustered(
                BALROG,
                At(MORIA),
                then=[
                    If(Secure(MORIA, unbesieged=True), [balrog.Escort()]),
                    Advance(ELVES, DWARVES),
                ],
            )
        ),
        Ability(N_("Lesser Minion die"), ON_MAP, BringsDie(BALROG)),
        Ability(N_("Fire and Shadow"), ON_MAP, balrog.FireAndShadow()),
        Ability(N_("Flame of Udûn"), ON_MAP, balrog.Flame()),
        Ability(N_("Waking"), ON_MAP, balrog.Roused()),
        Ability(N_("Banishing"), ON_MAP, balrog.Banished()),
    ],
    GOTHMOG: [
        _entry(
            Mustered(
                GOTHMOG,
                At("minas-morgul"),
                AllOf(AtWar(SAURON), Secure("minas-morgul"), conditions.NoBlackCaptain()),
            )
        ),
        Ability(N_("Lesser Minion die"), ON_MAP, BringsDie(GOTHMOG)),
        Ability(
            N_("Fling Them into the Fray"),
            ON_MAP,
            minions.Fray(
                FRAY, Stands(_GOTHMOG, Anywhere().that(FreeFor(SHADOW)), in_army=True), MUSTER
            ),
        ),
    ],
}


def with_lords(abilities: Mapping[str, Sequence[Ability]]) -> dict[str, Sequence[Ability]]:
    entry, *white = abilities["gandalf-the-white"]
    assert isinstance(entry.rule, base.Enters)
    needs = AllOf(HasLeft(who.GANDALF_THE_GREY), conditions.GreatMinionHasEntered())
    to_chief = Ability(_EXCHANGE, ON_MAP, minions.Becomes(_CHIEF, conditions.Unsheltered()))
    return {
        **abilities,
        "gandalf-the-white": [replace(entry, rule=replace(entry.rule, needs=needs)), *white],
        WITCH_KING: [*abilities[WITCH_KING], to_chief],
        **_NEW,
        **{SECOND_VERSION[person]: own for person, own in _SECOND.items()},
    }
