"""The words of `cards/` as a pack writes them. A parameter's name tells what it takes."""

from collections.abc import Mapping
from typing import Any, Final

from ringtable.core.data import Json
from ringtable.core.packs.forms import Many
from ringtable.core.packs.scalars import Form, Invalid, Misspelt, Name, Number, find
from ringtable.core.packs.words import Fields, Special, Vocabulary, Word, words_in
from ringtable.core.text.spelling import slug
from ringtable.games.wotr import cards, terms
from ringtable.games.wotr.board import REGIONS, SIDE_OF
from ringtable.games.wotr.cards import abilities, people, places
from ringtable.games.wotr.cards.people import Who
from ringtable.games.wotr.cards.roll_tactics import Automatic
from ringtable.games.wotr.content import (
    TILES,
    Combat,
    Condition,
    Effect,
    Event,
    Instant,
    Lasting,
    Tactic,
)
from ringtable.games.wotr.figures import COMPANIONS, FIGURES, MINIONS
from ringtable.games.wotr.rules import hunt, points

KINDS: Final[dict[type, str]] = {
    Condition: "condition",
    places.Where: "place",
    places.Feature: "feature",
    Effect: "effect",
    Lasting: "lasting rule",
    Tactic: "tactic",
}
GROUPS: Final = {
    slug(name): who for name, who in vars(people).items() if isinstance(who, Who) and who.called
}

SIDE: Final = Name("side", terms.SIDES)
ICON: Final = Name("icon", (terms.CHARACTER, terms.ARMY, terms.MUSTER))
INITIATIVE: Final = Number(0, 9)
REGION: Final = Name("region", REGIONS)
NATION: Final = Name("nation", SIDE_OF)
_UNITS: Final = [name for name, f in FIGURES.items() if f.rank in (terms.REGULAR, terms.ELITE)]
_SIGNALS: Final = (
    points.DECLARED,
    points.DECLARED_IN_HAVEN,
    points.DECLARED_IN_STRONGHOLD,
    points.REVEALED,
    points.ROUSED,
)
_NAMES: Final = {
    **dict.fromkeys(("region", "regions", "to", "port", "homes", "heartland"), REGION),
    **dict.fromkeys(("nation", "nations", "foes"), NATION),
    "side": SIDE,
    "face": Name("die result", terms.RESULTS),
    "tile": Name("tile", TILES, may_be_new=True),
    "recruits": Name("unit", _UNITS),
    "defence": Name("defence", (hunt.AS_USUAL, hunt.NOTHING, hunt.RANDOM_CASUALTY)),
    "ends_on": Name("signal", _SIGNALS),
}


class People(Form):
    """A character, a list of them, or a group such as `a-companion`."""

    what = "who"

    def __init__(self, groups: Mapping[str, Who] = GROUPS) -> None:
        names = dict.fromkeys([*COMPANIONS, *MINIONS, terms.GOLLUM, *groups])
        self.groups, self.listed = groups, Many(Name("character", names))

    def read(self, data: Json) -> Who:
        names = self.listed.read(data)
        if len(names) == 1 and names[0] in self.groups:
            return self.groups[names[0]]
        for name in names:
            if name in self.groups and name not in FIGURES:
                raise Invalid(f"{name} is a group, so it cannot be in a list")
        return Who(*names)

    def write(self, value: Who) -> Json:
        if value.called:
            return next(name for name, who in self.groups.items() if who.called == value.called)
        return self.listed.write(value.figures)


class Place(Word):
    """Regions need no word: `edoras` is `{at: edoras}`."""

    def read(self, data: Json) -> Any:
        if isinstance(data, str) and not find(data, [*REGIONS, *self.words]):
            raise Misspelt("place", data, [*REGIONS, *self.words])
        if isinstance(data, list | tuple) or find(data, REGIONS):
            return places.At(*Many(REGION).read(data))
        return super().read(data)

    def write(self, value: Any) -> Json:
        return Many(REGION).write(value.fixed) if type(value) is places.At else super().write(value)


_KINDS: Final = KINDS | {Instant: "effect that asks nothing", Automatic: "tactic that asks nothing"}
_SPECIAL: Final[Special] = {places.Where: Place, Who: lambda *_: People()}
_WORDS: Final = [
    made
    for made in words_in(cards, tuple(KINDS))
    # The characters' own rules are not for cards.
    if made.__module__ != abilities.__name__
]

VOCABULARY: Final = Vocabulary(_WORDS, _KINDS, terms.MOST_DICE, _NAMES, _SPECIAL)
EVENT: Final = Fields(VOCABULARY, Event)
COMBAT: Final = Fields(VOCABULARY, Combat)
