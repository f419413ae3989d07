"""Drives the Trading Card Game from a position, through public keys, views and events alone.

A card is named by its code, its title (`dwarven-axe`) or its title and subtitle
(`gimli-unbidden-guest`). `uruk-savage.2` is the second copy in play. A position lists cards in
one string. Free Peoples cards go to the mover and Shadow cards to the player on his right:

    gimli**+dwarven-axe    two wounds, and he bears the axe
    armory#2               two tokens
    armory^uruk-savage     a stacked card
    p2:gimli               that seat's, whatever its side

A question with only one answer is answered at once, unless it is a chance to act. So is
one of how much to spot, as by the standing order `spot-all`, until `by_hand` is called.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Any

import ringtable
from ringtable.games.tcg.cards.catalogue import printed_content
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.deck import STARTERS
from ringtable.games.tcg.standing_orders import ORDERS

CARDS = printed_content().cards

SPARE = "dunlending-savage"
"""Each hand holds one, since a player with no cards is not asked to act. `hand` leaves it out."""
FILLER = "dunlending-brigand"
"""A draw deck is ten of these, unless the position gives it."""

QUIET_PATH = {
    "fellowship": "1C326 1C331 1U340 1U348 1C349 1C351 1U353 1U358 1U360",
    "towers": "4U328 4U334 4U337 4U343 4U350 4U354 5U118 4U358 4U363",
}
"""Everyone's adventure deck: the sites that do least by themselves."""
WIDEST_FORMAT = {"fellowship": "fellowship_block", "towers": "towers_open"}

USUAL = {
    "aragorn": "1P365",
    "boromir": "1U97",
    "eomer": "4C266",
    "eowyn": "5P122",
    "faramir": "6P121",
    "frodo": "1C290",
    "gandalf": "1P364",
    "gimli": "1U12",
    "legolas": "1U51",
    "merry": "1C303",
    "pippin": "4C314",
    "quickbeam": "6C33",
    "sam": "1C311",
    "smeagol": "6C45",
    "the-one-ring": "1C2",
    "the-witch-king": "6P122",
    "theoden": "4P365",
}
"""What a shared title means in a position. Any other means its first card."""

_WAIVERS = ("pass", "decline", "done", "stay")


@cache
def slug(words: str) -> str:
    plain = unicodedata.normalize("NFKD", words).encode("ascii", "ignore").decode()
    return re.sub(r"[^a-z0-9]+", "-", plain.lower().replace("'", "")).strip("-")


NAMES: dict[str, Card] = {
    **{slug(one.title): one for one in reversed([*CARDS.values()])},
    **{slug(one.name): one for one in CARDS.values() if one.subtitle},
    **{title: CARDS[code] for title, code in USUAL.items()},
    **CARDS,
}


def card(name: str) -> Card:
    return NAMES[name]


def _is(code: str, name: str) -> bool:
    """A bare title fits every card that has it."""
    return CARDS[code] is NAMES[name] or slug(CARDS[code].title) == name


def _titles(codes: list[str | None]) -> list[Any]:
    return [code and slug(CARDS[code].title) for code in codes]


class Table:
    def __init__(self, match: ringtable.Match) -> None:
        self.match = match
        self._view: dict[str, Any] | None = None
        self._spots_all = True
        self._run_on()

    # Acting

    def choose(self, *answers: str) -> "Table":
        """Each is a key, such as `accept` or `do:2`, or the name of a card that is offered."""
        for answer in answers:
            self.match.choose(answer if answer in self.keys else self._key_of(answer))
            self._run_on()
        return self

    def by_hand(self) -> "Table":
        self._spots_all = False
        return self

    def play(self, name: str, *answers: str) -> "Table":
        """The players before its holder pass."""
        return self._take(self._plays(name), f"play {name}").choose(*answers)

    def use(self, name: str, *answers: str, ability: int | None = None, by: str = "") -> "Table":
        """A special ability, response or optional trigger. `by` is for those of sites."""
        return self._take(self._uses(name, ability, by), f"use {name}").choose(*answers)

    def transfer(self, item: str, *answers: str) -> "Table":
        return self.choose(f"transfer:{self.id(item)}", *answers)

    def end_actions(self) -> "Table":
        """All pass, up to the next question of another kind or phase."""
        phases = len(self.events("phase"))
        while self.idle and len(self.events("phase")) == phases:
            self.choose("pass")
        return self

    def move(self) -> "Table":
        """From the fellowship or the regroup phase."""
        if self.phase == "regroup":
            return self.until("move").choose("move")
        return self.choose("pass")

    def until(self, goal: str) -> "Table":
        """All pass, decline and stay, up to a phase or a kind of question."""
        turn = self.match.turn
        while goal not in (self.phase, self.asked[1]):
            waiver = next((key for key in _WAIVERS if key in self.keys), None)
            assert waiver, f"{self.match.decision} comes before {goal}"
            assert self.match.turn <= turn + len(self.match.seats), f"{goal} never comes"
            self.choose(waiver)
        return self

    def next_turn(self) -> "Table":
        """Up to the first question of the mover's next turn."""
        turn = self.match.turn + len(self.view["order"])
        while self.match.turn < turn:
            self.choose(next(key for key in _WAIVERS if key in self.keys))
        return self

    def assign(self, minion: str, character: str) -> "Table":
        return self.choose(f"assign:{self.id(minion)}.{self.id(character)}")

    def fight(self, character: str, *minions: str) -> "Table":
        """On to their skirmish. The mover assigns the first minion, and its owner each other."""
        self.until("defend").assign(minions[0], character)
        for minion in minions[1:]:
            self.until("assign").assign(minion, character)
        while self.asked[1] in ("defend", "assign", "ambush"):
            self.choose("done" if "done" in self.keys else "decline")
        return self

    # What is asked

    @property
    def asked(self) -> tuple[str, str]:
        """The seat and the kind."""
        decision = self.match.decision
        assert decision is not None, self.match.result
        return decision.seat, decision.kind

    @property
    def idle(self) -> bool:
        """Nothing more is asked about the last action."""
        return self.match.decision is not None and self.match.decision.kind == "action"

    @property
    def keys(self) -> set[str]:
        return set(self.match.decision.keys) if self.match.decision else set()

    @property
    def offered(self) -> set[str]:
        """The keys, with a title for each that names a card."""
        return {_titles([self._code_in(key)])[0] or key for key in self.keys}

    def can_play(self, name: str) -> bool:
        return self._way_to(self._plays(name)) is not None

    def can_use(self, name: str, ability: int | None = None, by: str = "") -> bool:
        return self._way_to(self._uses(name, ability, by)) is not None

    def cost(self, name: str, *answers: str) -> int:
        """The twilight that playing it now would add or remove. This table is left as it is."""
        return abs(Table(self.match.clone()).play(name, *answers).twilight - self.twilight)

    def takers(self, name: str) -> set[str]:
        """Those that a card in hand could be played on now."""
        if not self.can_play(name):
            return set()
        twin = Table(self.match.clone())
        twin.play(name)
        if twin.asked[1] == "bearer":
            return twin.offered
        host = twin.events("enter")[len(self.events("enter"))]["host"]
        return set(_titles([self._by_id(host)["card"]]))

    # The position

    @property
    def view(self) -> dict[str, Any]:
        if self._view is None:
            self._view = self.match.view()
        return self._view

    @property
    def result(self) -> tuple[set[str], str] | None:
        result = self.match.result
        return result and (set(result.winners), result.reason)

    @property
    def phase(self) -> str:
        return self.match.decision.about["phase"] if self.idle else self.view["phase"]

    @property
    def twilight(self) -> int:
        return self.view["twilight"]

    @property
    def burdens(self) -> int:
        return self.view["players"][self.view["mover"]]["burdens"]

    @property
    def site(self) -> int:
        return self.view["players"][self.view["mover"]]["site"]

    @property
    def archery(self) -> tuple[int, int]:
        """The totals of the fellowship and of the minions."""
        return self.view["archery"]["free"], self.view["archery"]["shadow"]

    def thing(self, name: str) -> dict[str, Any]:
        """The view's entry for a card in play. Active copies are counted first."""
        title, _, copy = name.partition(".")
        copies = [one for one in self.view["cards"] if _is(one["card"], title)]
        assert len(copies) >= int(copy or 1), f"{name} is not in play"
        return sorted(copies, key=lambda one: not one["active"])[int(copy or 1) - 1]

    def id(self, name: str) -> int:
        return self.thing(name)["id"]

    def strength(self, *names: str) -> Any:
        return self._read("strength", names)

    def vitality(self, *names: str) -> Any:
        return self._read("vitality", names)

    def wounds(self, *names: str) -> Any:
        return self._read("wounds", names)

    def tokens(self, *names: str) -> Any:
        return self._read("tokens", names)

    def roaming(self, *names: str) -> Any:
        return self._read("roaming", names)

    def keywords(self, name: str) -> dict[str, int]:
        """Of archer, fierce, damage, defender and ambush."""
        return self.thing(name)["keywords"]

    def damage(self, name: str) -> int:
        return self.keywords(name).get("damage", 0)

    def fierce(self, name: str) -> bool:
        return "fierce" in self.keywords(name)

    def in_play(self, name: str) -> int:
        """How many copies."""
        return sum([_is(one["card"], name) for one in self.view["cards"]])

    def borne(self, name: str) -> list[str]:
        host = self.id(name)
        return sorted(_titles([one["card"] for one in self.view["cards"] if one["bearer"] == host]))

    def stacked(self, name: str) -> list[str]:
        return sorted(_titles(self.thing(name)["stacked"]))

    def player(self, seat: str = "p1") -> dict[str, Any]:
        """As that seat sees it."""
        return self.match.view(seat)["players"][seat]

    def hand(self, seat: str = "p1") -> list[str]:
        return sorted([one for one in _titles(self.player(seat)["hand"]) if one != SPARE])

    def discards(self, seat: str = "p1") -> list[str]:
        return sorted(_titles(self.player(seat)["discard"]))

    def dead(self, seat: str = "p1") -> list[str]:
        return sorted(_titles(self.player(seat)["dead"]))

    def bottom(self, seat: str = "p1") -> list[str | None]:
        """The cards put beneath the draw deck, as its owner knows them."""
        return _titles(self.player(seat)["bottom"])

    def events(self, kind: str, seat: str | None = None) -> list[dict[str, Any]]:
        return [event["data"] for event in self.match.events(seat) if event["kind"] == kind]

    def drawn(self, seat: str = "p1") -> int:
        return [event["seat"] for event in self.events("draw")].count(seat)

    def revealed(self) -> list[str]:
        return sorted(_titles([event["card"] for event in self.events("reveal")]))

    def _run_on(self) -> None:
        while (now := self.match.decision) and now.kind != "action":
            most = self._spots_all and ORDERS["spot-all"].answer(None, now)
            if not most and len(now.keys) > 1:
                break
            self.match.choose(most or now.keys[0])
        self.match.check()
        self._view = None

    def _read(self, field: str, names: tuple[str, ...]) -> Any:
        """One value for one name, and a tuple for several."""
        values = tuple([self.thing(name)[field] for name in names])
        return values[0] if len(values) == 1 else values

    def _by_id(self, id: int) -> dict[str, Any]:
        return next(one for one in self.view["cards"] if one["id"] == id)

    def _code_in(self, key: str) -> str | None:
        verb, _, target = key.partition(":")
        if verb == "card":
            return self._by_id(int(target))["card"]
        return next((part for part in target.split(".") if part in CARDS), None)

    def _key_of(self, name: str) -> str:
        title, _, copy = name.partition(".")
        assert title in NAMES, f"{name} is not in {self.match.decision}"
        keys = [key for key in self.keys if (code := self._code_in(key)) and _is(code, title)]
        if copy or len(keys) > 1:
            keys = [key for key in keys if re.match(rf"\w+:{self.id(name)}\b", key)]
        assert len(keys) == 1, f"{name} is not one of {self.offered} in {self.match.decision}"
        return keys[0]

    def _plays(self, name: str) -> Callable[[str, str], bool]:
        assert name in NAMES, name
        return lambda _, key: key.startswith("play:") and _is(key.removeprefix("play:"), name)

    def _uses(self, name: str, ability: int | None, by: str) -> Callable[[str, str], bool]:
        title, _, copy = name.partition(".")
        assert title in NAMES, name

        def fits(seat: str, key: str) -> bool:
            if not key.startswith("use:") or by not in ("", seat):
                return False
            id, code, number = key.removeprefix("use:").split(".")
            right_copy = not copy or int(id) == self.id(name)
            return _is(code, title) and right_copy and ability in (None, int(number))

        return fits

    def _way_to(self, fits: Callable[[str, str], bool]) -> list[str] | None:
        """The passes that lead to a key within this round of actions or responses, and the key."""
        twin, way = self, list[str]()
        while (now := twin.match.decision) and len(way) < len(self.match.seats):
            if way and (now.kind, twin.phase) != (self.asked[1], self.phase):
                break
            if key := next((key for key in now.keys if fits(now.seat, key)), None):
                return [*way, key]
            if "pass" not in now.keys:
                break
            twin, way = Table(twin.match.clone()).choose("pass"), [*way, "pass"]
        return None

    def _take(self, fits: Callable[[str, str], bool], what: str) -> "Table":
        way = self._way_to(fits)
        assert way, f"no one can {what} at {self.match.decision}"
        return self.choose(*way)


def _in_play(written: str) -> dict[str, Any]:
    name, marks = re.match(r"([\w-]+)(.*)", written).groups()
    return {
        "card": card(name).code,
        "wounds": marks.count("*"),
        "tokens": sum(map(int, re.findall(r"#(\d+)", marks))),
        "bears": [card(one).code for one in re.findall(r"\+([\w-]+)", marks)],
        "stacked": [card(one).code for one in re.findall(r"\^([\w-]+)", marks)],
    }


@cache
def _deck(block: str) -> dict[str, Any]:
    deck = STARTERS["fotr-aragorn" if block == "fellowship" else "ttt-aragorn"]
    return deck.to_json() | {"sites": QUIET_PATH[block].split(), "starting": []}


def table(
    cards: str = "",
    phase: str = "fellowship",
    *,
    hand: str = "",
    top: str = "",
    deck: str = "",
    discard: str = "",
    dead: str = "",
    site: int | str = 1,
    to: str = "",
    sites: str = "",
    block: str = "fellowship",
    burdens: int = 0,
    controls: tuple[int, ...] = (),
    players: int = 2,
    format: str = "",
    spare: bool = True,
    seats: dict[str, dict[str, Any]] | None = None,
    **position: Any,
) -> Table:
    """Each player has Frodo and the Ruling Ring; naming a Frodo or a Ring replaces them.

    `site` is a number or a card, and `to` the card of the site after it; either card sets the
    block. Response events of sets 4 to 6 are offered only in the block `towers`. `controls` are
    the Shadow player's. `sites` go into everyone's adventure deck.
    `seats` and the rest go into the position as they are: `twilight`,
    `moves`, `wearing`, `mover`, `path`, `chance`.
    """
    names = [f"p{number + 1}" for number in range(players)]
    mover = position.get("mover", "p1")
    shadow = names[names.index(mover) - 1]
    given: dict[str, dict[str, Any]] = {seat: {} for seat in names}
    zones = {"hand": hand, "top": top, "deck": deck, "discard": discard, "dead": dead}
    for zone, listed in {"table": cards, **zones}.items():
        for written in listed.split():
            seat, _, rest = written.rpartition(":")
            one = _in_play(rest)
            known = CARDS[one["card"]]
            own = given[seat or (shadow if known.side == "shadow" else mover)]
            if zone != "table":
                own.setdefault(zone, []).append(known.code)
            elif known.kind == "ring":
                own["ring"] = known.code
            elif known.title == "Frodo":
                own["ring_bearer"] = one
            else:
                own.setdefault(zone, []).append(one)
    given[mover]["burdens"], given[shadow]["controls"] = burdens, list(controls)
    for seat, own in given.items():
        own["hand"] = own.get("hand", []) + [card(SPARE).code] * spare
        own.setdefault("deck", [card(FILLER).code] * 10)
        own |= (seats or {}).get(seat, {})
    if path := [card(name) for name in (site, to) if name and isinstance(name, str)]:
        block, site = path[0].block, path[-1].site_number - bool(to)
        position["path"] = [one.code for one in path]
    position |= {"phase": phase, "site": site, "seats": given}
    own_sites = {card(name).site_number: card(name).code for name in sites.split()}
    path_codes = [own_sites.get(n, code) for n, code in enumerate(_deck(block)["sites"], 1)]
    options = {
        "players": players,
        "decks": _deck(block) | {"sites": path_codes},
        "format": format or WIDEST_FORMAT[block],
    }
    return Table(ringtable.new_match("tcg", seed=1, position=position, **options))


def skirmish(character: str, minions: str, others: str = "", **position: Any) -> Table:
    """Their skirmish has begun. The `others` are in play, and assigned to none."""
    t = table(f"{character} {minions} {others}", "assignment", **position)
    names = [re.match(r"(?:p\d:)?([\w-]+)", one)[1] for one in [character, *minions.split()]]
    copies = [f"{name}.{names[: index + 1].count(name)}" for index, name in enumerate(names)]
    return t.fight(*copies)


def opening(starter: str) -> Table:
    """Both hold that deck, and the first player is to pick his starting fellowship."""
    format = WIDEST_FORMAT[CARDS[STARTERS[starter].sites[0]].block]
    match = ringtable.new_match("tcg", seed=1, decks=starter, format=format)
    return Table(match).choose("bid:1", "bid:0", "chair:1")
