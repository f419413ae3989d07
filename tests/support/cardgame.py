"""Drives the Card Game from a position, through public keys, views and events alone.

After every choice it checks the invariants, and words the decision and the new events in each
language. Where a position takes a list of names, a test may give them in one string.
"""

from typing import Any

import ringtable
from ringtable.core.describe import describe_decision, describe_events, describe_status
from ringtable.core.language import LANGUAGES, language
from tests.games.cardgame.printed import BATTLEGROUNDS, CARDS, DECK_OF, PATHS

SPARE = {
    "frodo": "village-militia",
    "aragorn": "soldiers-of-gondor",
    "witch-king": "mordor-orcs-5",
    "saruman": "white-hand-orcs-2",
}
"""A card of each Trilogy deck that does nothing, to pay with."""

_LISTS = ("hands", "cycled", "eliminated", "reserve", "fresh", "on_path", "walked", "razed")
_MAPS_OF_LISTS = ("decks", "battlegrounds", "scored", "chance")


class Table:
    def __init__(self, match: ringtable.Match, pays_with: str | None = None) -> None:
        self.match = match
        self._payment = f"cycle:{pays_with}"
        self._worded = 0
        self._inspect()

    def choose(self, *keys: str) -> "Table":
        for key in keys:
            assert key in self.keys, f"{key} is not in {self.match.decision}"
            self.match.choose(key)
            self._inspect()
            if self._payment in self.keys and self.asked[1] == "pay":
                self.choose(self._payment)
        return self

    def pass_to(self, player: str) -> "Table":
        """One who holds too many cards to pass cycles one."""
        while self.asked != (player, "action"):
            self.choose("pass" if "pass" in self.keys else f"cycle:{min(self.offered('cycle'))}")
        return self

    def end_actions(self) -> "Table":
        """Everyone passes, and the combats are fought in the order shown."""
        turn = self.match.turn
        while self.match.turn == turn and (keys := self.keys & {"pass", "in-order"}):
            self.choose(*keys)
        return self

    @property
    def asked(self) -> tuple[str, str]:
        """The player, not the seat, and the kind."""
        decision = self.match.decision
        assert decision is not None, self.match.result
        return decision.about["player"], decision.kind

    @property
    def idle(self) -> bool:
        """Nothing more is asked about the last action."""
        return self.asked[1] == "action"

    @property
    def keys(self) -> set[str]:
        return set(self.match.decision.keys) if self.match.decision else set()

    def offered(self, verb: str) -> set[str]:
        return {key.partition(":")[2] for key in self.keys if key.startswith(f"{verb}:")}

    def warning(self, key: str) -> str | None:
        options = describe_decision(self.match, language("en"))["options"]
        return {option["key"]: option["warning"] for option in options}[key]

    @property
    def view(self) -> dict[str, Any]:
        return self.match.view()

    @property
    def result(self) -> tuple[set[str], str] | None:
        result = self.match.result
        return result and (set(result.winners), result.reason)

    def player(self, player: str) -> dict[str, Any]:
        """As its own seat sees it."""
        return self.match.view(self.view["players"][player]["seat"])["players"][player]

    def pile(self, player: str, pile: str) -> set[str]:
        return set(self.player(player)["piles"][pile])

    def hand(self, player: str) -> set[str]:
        return self.pile(player, "hand")

    def counts(self, pile: str) -> dict[str, int]:
        """By player, leaving out the empty piles."""
        counts = {name: own["counts"][pile] for name, own in self.view["players"].items()}
        return {name: count for name, count in counts.items() if count}

    def where(self, *cards: str) -> str | tuple[str, ...]:
        """For each card: a pile, `reserve`, `path`, a battleground or a wielder."""
        view = self.view
        found = {item: wielder for wielder, items in view["items"].items() for item in items}
        for place, location in self._locations().items():
            found |= {one["card"]: place for one in location["attackers"] + location["defenders"]}
        for seat in self.match.seats:
            for own in self.match.view(seat)["players"].values():
                found |= dict.fromkeys(own["reserve"], "reserve")
                found |= {c: pile for pile, held in (own["piles"] or {}).items() for c in held}
        return found[cards[0]] if len(cards) == 1 else tuple(found[card] for card in cards)

    def at(self, place: str) -> dict[str, Any]:
        return self._locations()[place]

    def icons(self, card: str) -> int:
        """What it counts for where it is, with its items and support."""
        sides = [at["attackers"] + at["defenders"] for at in self._locations().values()]
        return {one["card"]: one["icons"] for side in sides for one in side}[card]

    @property
    def path(self) -> str | None:
        return self.view["path"] and self.view["path"]["id"]

    @property
    def battlegrounds(self) -> list[str]:
        return [one["id"] for one in self.view["battlegrounds"]]

    @property
    def corruption(self) -> int:
        return self.view["corruption"]

    def score(self, side: str) -> int:
        return self.view["sides"][side]["score"]

    def scored(self, side: str) -> set[str]:
        return set(self.view["sides"][side]["scored"])

    def events(self, kind: str, seat: str | None = None) -> list[dict[str, Any]]:
        return [event["data"] for event in self.match.events(seat) if event["kind"] == kind]

    def left_for(self, pile: str) -> set[str]:
        """The cards that have gone from play to that pile, wherever they are now."""
        return {event["card"] for event in self.events("leave") if event["pile"] == pile}

    def drawn_before_next_round(self) -> dict[str, int]:
        drawn: dict[str, int] = {}
        for event in self.match.events():
            if event["kind"] == "round":
                break
            if event["kind"] == "draw":
                drawn[event["data"]["player"]] = drawn.get(event["data"]["player"], 0) + 1
        return drawn

    def _locations(self) -> dict[str, dict[str, Any]]:
        view = self.view
        return {one["place"]: one for one in [view["path"], *view["battlegrounds"]] if one}

    def _inspect(self) -> None:
        match = self.match
        match.check()
        seat = match.decision.seat if match.decision else None
        for t in map(language, LANGUAGES):
            texts = [describe_status(match, t)]
            for reader in (seat, None):
                texts += [one["text"] for one in describe_events(match, reader, t, self._worded)]
            if decision := describe_decision(match, t):
                labels = [option["label"] for option in decision["options"]]
                assert len(set(labels)) == len(labels), f"two options read alike: {labels}"
                texts += [decision["prompt"], *labels, *decision["why_not"].values()]
            assert all(text and "{" not in text for text in texts), texts
        self._worded = match.event_count


def names(given: str | list[str]) -> list[str]:
    return given.split() if isinstance(given, str) else list(given)


def owner(card: str) -> str:
    """In the Trilogy."""
    return DECK_OF[CARDS[card.rstrip("-2345")].faction]


def table(
    scenario: str = "trilogy", players: int = 4, pays_with: str | None = None, **position: Any
) -> Table:
    """The Action step with nothing active and empty hands, changed by the fields of a position.

    If the round ends, the next battleground is Umbar, which moves no card that was in play.
    """
    position = {"phase": "actions", **position}
    position["chance"] = {"battleground": "umbar", **position.get("chance", {})}
    for field in position.keys() & _LISTS:
        position[field] = names(position[field])
    for field in position.keys() & _MAPS_OF_LISTS:
        position[field] = {key: names(own) for key, own in position[field].items()}
    options = {"scenario": scenario, "players": players}
    return Table(ringtable.new_match("cardgame", seed=1, position=position, **options), pays_with)


def holding(card: str, **position: Any) -> Table:
    """Its player is to act, and will pay with a spare card."""
    spare = SPARE[owner(card)]
    position["hands"] = [card, spare, *names(position.get("hands", []))]
    return table(pays_with=spare, **{"to_act": owner(card), **position})


def play(card: str, *keys: str, **position: Any) -> Table:
    return holding(card, **position).choose(f"play:{card}", *keys)


def ready(card: str, **position: Any) -> Table:
    """The card's player is to act. It is in reserve, unless the position puts it elsewhere."""
    elsewhere = [*position.get("items", {}), *names(position.get("on_path", []))]
    elsewhere += [c for own in position.get("battlegrounds", {}).values() for c in names(own)]
    if card not in elsewhere:
        position["reserve"] = [card, *names(position.get("reserve", []))]
    return table(**{"to_act": owner(card), **position})


def usable(card: str, **position: Any) -> bool:
    return f"use:{card}" in ready(card, **position).keys


def use(card: str, *keys: str, **position: Any) -> Table:
    return ready(card, **position).choose(f"use:{card}", *keys)


def move(card: str, *keys: str, **position: Any) -> Table:
    return ready(card, **position).choose(f"move:{card}", *keys)


def fight(*keys: str, **position: Any) -> Table:
    return table(phase="combat", **position).choose(*keys)


def overrun(card: str, **position: Any) -> Table:
    """A Free Peoples character has been on a path against more than it could cancel."""
    path = next(name for name, one in PATHS.items() if one.number in CARDS[card].paths)
    return fight(path=path, on_path=card, tokens={"path": {"attack": 9}}, **position)


def activate(location: str, *keys: str, **position: Any) -> Table:
    """A Location step that has activated this and nothing else."""
    chance = position.pop("chance", {})
    if location in PATHS:
        before = [name for name, one in PATHS.items() if one.number == PATHS[location].number - 1]
        position |= {"walked": before[:1], "scored": {"free": list(BATTLEGROUNDS)}}
        chance = {"path": location, **chance}
    else:
        start = "frodo" if BATTLEGROUNDS[location].side == "free" else "witch-king"
        position = {"walked": "path-morgai", "start": start, **position}
        chance = {"battleground": location, **chance}
    return table(phase="locations", chance=chance, **position).choose(*keys)


def forsaking(card: str, source: str, **position: Any) -> Table:
    """Its player has forsaken it: from `hands` or `reserve`, or for want of both the `deck`."""
    player = owner(card)
    if source == "deck":
        position["chance"] = {player: card}
    else:
        position[source] = [card, *names(position.get(source, []))]
    if player in ("frodo", "aragorn"):
        t = use("hill-troll", start=player, **position)
    else:
        t = table(to_act=player, hands=SPARE[player], **position).choose(f"play:{SPARE[player]}")
    return t if source == "deck" else t.choose(f"forsake:{card}")
