"""Every character's abilities, and how those who are not there at the start enter play."""

from typing import Final

from ringtable.core.language import N_
from ringtable.games.wotr.board import NATIONS
from ringtable.games.wotr.cards import abilities as does
from ringtable.games.wotr.cards import people as who
from ringtable.games.wotr.cards.conditions import (
    AllAtWar,
    AllOf,
    AnyOf,
    AtWar,
    HasEntered,
    HasLeft,
    InMordor,
    Secure,
    Stands,
    WarHasBegun,
)
from ringtable.games.wotr.cards.effects.diplomacy import Activate, Advance
from ringtable.games.wotr.cards.effects.logic import Either
from ringtable.games.wotr.cards.effects.recruiting import Recruit, Upgrade
from ringtable.games.wotr.cards.effects.ring import Hide
from ringtable.games.wotr.cards.places import (
    UNCONQUERED,
    Anywhere,
    At,
    EachOf,
    HasUnit,
    Strongholds,
    Where,
)
from ringtable.games.wotr.content import AS_GUIDE, ON_MAP, Ability, Lasting
from ringtable.games.wotr.rules import points
from ringtable.games.wotr.terms import (
    ARMY,
    DWARVES,
    ELVES,
    FELLOWSHIP,
    FREE,
    GONDOR,
    ISENGARD,
    MUSTER,
    SAURON,
    WAITING,
    WILL,
)


def _guide(rule: Lasting) -> Ability:
    return Ability(N_("Guide"), AS_GUIDE, rule)


def _entry(rule: Lasting) -> Ability:
    return Ability(N_("Entering play"), WAITING, rule)


def _envoy(name: str, companion: str, nation: str, home: Where) -> Ability:
    advance = Advance(nation, cause=points.BY_COMPANION)
    return Ability(name, ON_MAP, does.Action(advance, Stands(who.Who(companion), home)))


_CAPTAIN: Final = Ability(N_("Captain of the West"), ON_MAP, does.Captain())
_HOBBIT: Final = [_guide(does.Decoy()), Ability(N_("Take Them Alive!"), FELLOWSHIP, does.Captive())]
_GONDOR_HAVEN: Final = At("minas-tirith", "dol-amroth", "pelargir").that(UNCONQUERED)
_ELVEN_HAVEN: Final = Strongholds(ELVES).that(UNCONQUERED)
_VOICE: Final = Either(
    recruit=Recruit(ISENGARD, EachOf("orthanc", "north-dunland", "south-dunland"), regulars=1),
    upgrade=Upgrade(2, At("orthanc"), ISENGARD),
)

ABILITIES: Final = {
    "gandalf-the-grey": [_guide(does.Counsel()), _CAPTAIN],
    "strider": [_guide(does.Action(Hide())), _CAPTAIN],
    "boromir": [
        _CAPTAIN,
        _envoy(N_("High Warden of the White Tower"), "boromir", GONDOR, _GONDOR_HAVEN),
    ],
    "legolas": [_CAPTAIN, _envoy(N_("Prince of Mirkwood"), "legolas", ELVES, _ELVEN_HAVEN)],
    "gimli": [
        _CAPTAIN,
        _envoy(N_("Dwarf of Erebor"), "gimli", DWARVES, At("erebor").that(UNCONQUERED)),
    ],
    "meriadoc": _HOBBIT,
    "peregrin": _HOBBIT,
    "aragorn": [
        _entry(does.Enters(WILL, Stands(who.STRIDER, _GONDOR_HAVEN), replaces="strider")),
        _CAPTAIN,
    ],
    "gandalf-the-white": [
        _entry(
            does.Enters(
                WILL,
                AllOf(HasLeft(who.GANDALF_THE_GREY), HasEntered(who.A_MINION)),
                at=At("fangorn") | _ELVEN_HAVEN,
                replaces="gandalf-the-grey",
            )
        ),
        Ability(N_("Shadowfax"), ON_MAP, does.Rides(4)),
        Ability(N_("The White Rider"), ON_MAP, does.Awe()),
    ],
    "gollum": [_entry(does.LastGuide()), _guide(does.Sneak()), _guide(does.Betray())],
    "saruman": [
        _entry(does.Enters(MUSTER, AllOf(AtWar(ISENGARD), Secure("orthanc")), at=At("orthanc"))),
        Ability(
            N_("The Voice of Saruman"),
            ON_MAP,
            does.Action(_VOICE, Secure("orthanc", unbesieged=True), MUSTER),
        ),
        Ability(N_("Servants of the White Hand"), ON_MAP, does.ElitesLead(ISENGARD)),
    ],
    "witch-king": [
        _entry(
            does.Enters(
                MUSTER,
                AllOf(AtWar(SAURON), WarHasBegun()),
                at=Anywhere().that(HasUnit(SAURON)),
                then=[Activate(*NATIONS[FREE])],
            )
        ),
        Ability(N_("Sorcerer"), ON_MAP, does.Sorcerer()),
    ],
    "mouth-of-sauron": [
        _entry(
            does.Enters(
                MUSTER, AnyOf(InMordor(), AllAtWar(FREE)), at=Strongholds(SAURON).that(UNCONQUERED)
            )
        ),
        Ability(N_("Messenger of the Dark Tower"), ON_MAP, does.Converts(MUSTER, ARMY)),
    ],
}
