"""The scenarios: who plays which cards, and what differs between them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Final

from ringtable.games.cardgame import terms
from ringtable.games.cardgame.content import Card, Content
from ringtable.games.cardgame.terms import ENEMY, FREE, SHADOW, SIDE_OF_FACTION

ONCE_A_GAME: Final = "once-a-game"
ONCE_A_ROUND: Final = "once-a-round"


@dataclass(frozen=True, slots=True)
class Player:
    """One deck. With `cards` it has only those, as many of each as the number says."""

    id: str
    factions: tuple[str, ...]
    draws: int
    ring: str | None
    starts_with: int = 7
    cycles_at_start: int = 2
    counts_twice: bool = False
    """For "each player"."""
    cards: Mapping[str, int] | None = None

    @property
    def side(self) -> str:
        return SIDE_OF_FACTION[self.factions[0]]

    def has(self, card: Card) -> bool:
        if card.faction not in self.factions or self.cards is None:
            return card.faction in self.factions
        nth = 1 if card.id == card.printed else int(card.id.rpartition("-")[2])
        return nth <= self.cards.get(card.printed, 0)


@dataclass(frozen=True, slots=True)
class Scenario:
    order: tuple[Player, ...]
    one_seat_for: tuple[str, ...] = ()
    """The sides whose two decks are held by one person."""
    tied_paths_score: bool = True
    paths: tuple[str, ...] | None = None
    battlegrounds: tuple[tuple[str, ...], ...] | None = None
    """For each round, where they are not drawn."""


def _of(side: str) -> tuple[str, ...]:
    return tuple([faction for faction, own in SIDE_OF_FACTION.items() if own == side])


def _one_each(names: str) -> dict[str, int]:
    return dict.fromkeys(names.split(), 1)


_FRODO: Final = Player(
    "frodo", (terms.DWARF, terms.HOBBIT, terms.ROHAN, terms.WIZARD), 3, ONCE_A_GAME
)
_WITCH_KING: Final = Player("witch-king", (terms.MORDOR,), 4, ONCE_A_GAME)
_ARAGORN: Final = Player("aragorn", (terms.DUNEDAIN, terms.ELF), 3, ONCE_A_GAME)
_SARUMAN: Final = Player(
    "saruman", (terms.ISENGARD, terms.MONSTROUS, terms.SOUTHRON), 4, ONCE_A_GAME
)
_GANDALF: Final = Player("gandalf", _of(FREE), 4, ONCE_A_ROUND, 4, 0, counts_twice=True)
_GANDALF_OF_THREE: Final = replace(_GANDALF, draws=6, starts_with=6)
_ALL_THE_SHADOW: Final = Player("witch-king", _of(SHADOW), 6, ONCE_A_ROUND, 6, 0, counts_twice=True)

_BALROG_CARDS: Final = {
    **_one_each(
        "balrog-of-moria barrow-wights caradhras-the-cruel cave-troll flocks-of-crebain hill-troll "
        "black-breath black-riders-mount grishnakh morgul-blade nazguls-mantle "
        "the-ringwraiths-are-abroad the-witch-king the-reaver the-beguiler the-hunter "
        "the-messenger the-commander the-destroyer the-warrior the-black-easterling "
        "palantir-of-orthanc saruman sarumans-staff ugluk"
    ),
    "goblins-of-the-misty-mountains": 2,
    "mordor-orcs": 3,
}
_FELLOWSHIP_CARDS: Final = {
    **_one_each(
        "blade-of-westernesse boromir strider gimli dwarven-axe arwen bow-of-the-galadhrim elrond "
        "elven-cloak galadriel legolas lembas mirror-of-galadriel nenya-ring-of-adamant "
        "phial-of-galadriel vilya-ring-of-air bilbo-baggins fatty-bolger frodo-baggins "
        "merry-brandybuck mithril-coat pippin-took sam-gamgee sting gandalf-the-grey "
        "narya-ring-of-fire gandalfs-staff glamdring"
    ),
    "high-elves": 2,
}
_FIRST_BOOK: Final = _one_each(
    "bucklebury-ferry gildors-encampment the-inn-of-the-prancing-pony the-old-forest "
    "fords-of-bruinen imladris caradhras khazad-dum the-doors-of-durin egladil dimrill-dale "
    "lothlorien amon-hen"
)
_TRILOGY: Final = (_FRODO, _WITCH_KING, _ARAGORN, _SARUMAN)

SCENARIOS: Final = {
    "trilogy": {
        2: Scenario(_TRILOGY, one_seat_for=(FREE, SHADOW)),
        3: Scenario(_TRILOGY, one_seat_for=(SHADOW,)),
        4: Scenario(_TRILOGY),
    },
    "duel": {
        2: Scenario((_GANDALF, _ALL_THE_SHADOW), tied_paths_score=False),
        3: Scenario(
            (_GANDALF_OF_THREE, _WITCH_KING, _GANDALF_OF_THREE, _SARUMAN), tied_paths_score=False
        ),
    },
    "fellowship": {
        2: Scenario(
            (
                Player("balrog", _of(SHADOW), 4, None, cards=_BALROG_CARDS),
                Player("gandalf", _of(FREE), 3, None, cards=_FELLOWSHIP_CARDS),
            ),
            paths=tuple([f"path-{name}" for name in _FIRST_BOOK]),
            battlegrounds=(
                *[("minas-morgul",), ("rivendell",), ("moria",), ("lorien", "dol-guldur")],
                *[("orthanc",), ("morannon",)],
            ),
        )
    },
}


def seats(scenario: Scenario) -> dict[str, str]:
    """By player. A seat that plays a whole side is named for the side."""
    players = {player.id: player.side for player in scenario.order}
    alone = [side for side in terms.SIDES if [*players.values()].count(side) == 1]
    return {
        player: side if side in (*alone, *scenario.one_seat_for) else player
        for player, side in players.items()
    }


@dataclass(slots=True, eq=False)
class Setting:
    """A scenario with its content, and all that follows from the two."""

    scenario: Scenario
    content: Content
    players: dict[str, Player] = field(init=False)
    order: tuple[str, ...] = field(init=False)
    seat: dict[str, str] = field(init=False)
    side: dict[str, str] = field(init=False)
    enemies: dict[str, tuple[str, ...]] = field(init=False)
    owner: dict[str, str] = field(init=False)
    """By card, for those that are in the game."""
    of_faction: dict[str, str] = field(init=False)
    paths: dict[int, tuple[str, ...]] = field(init=False)
    """By number."""
    battlegrounds: tuple[str, ...] = field(init=False)

    def __post_init__(self) -> None:
        scenario, locations = self.scenario, self.content.locations
        self.players = {player.id: player for player in scenario.order}
        self.order = tuple([player.id for player in scenario.order])
        self.seat = seats(scenario)
        self.side = {name: player.side for name, player in self.players.items()}
        self.enemies = {
            name: tuple([other for other in self.side if self.side[other] == ENEMY[side]])
            for name, side in self.side.items()
        }
        cards = [card for _, card in sorted(self.content.cards.items())]
        self.owner = {c.id: p.id for c in cards for p in self.players.values() if p.has(c)}
        self.of_faction = {f: p.id for p in self.players.values() for f in p.factions}
        paths = sorted(scenario.paths or [name for name, one in locations.items() if one.number])
        self.paths = {
            number: tuple([path for path in paths if locations[path].number == number])
            for number in sorted({locations[path].number for path in paths})
        }
        scheduled = [name for names in scenario.battlegrounds or () for name in names]
        self.battlegrounds = tuple(
            sorted(scheduled or [name for name, one in locations.items() if not one.number])
        )


def setting(options: Mapping[str, Any], content: Content) -> Setting:
    return _setting(options["scenario"], options["players"], content)


@lru_cache(maxsize=128)
def _setting(scenario: str, players: int, content: Content) -> Setting:
    return Setting(SCENARIOS[scenario][players], content)
