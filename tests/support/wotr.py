"""Drives War of the Ring from a position, through public keys, views and events alone.

After every choice it checks the invariants, and words the decision and the new events in each
language. Combat and Hunt dice that a test does not script show 2, a miss.
"""

from typing import Any, NamedTuple

import ringtable
from ringtable.core.describe import describe_decision, describe_events, describe_status
from ringtable.core.language import LANGUAGES, language
from ringtable.games.wotr.board import REGIONS, SIDE_OF
from ringtable.games.wotr.cards.catalogue import base_content
from ringtable.games.wotr.notation import read_force
from ringtable.games.wotr.set_up import content_for

CARDS = {**base_content().cards, **content_for({"lords": True}).cards}
ALL_NATIONS = list(SIDE_OF)
SHADOW_NATIONS = ["isengard", "sauron", "southrons"]
ARMY_DIE = {"free": "muster-army", "shadow": "army"}


class Politics(NamedTuple):
    active: bool
    steps_to_war: int


class Roll(NamedTuple):
    dice: int
    needs: int


class Figures(dict[str, int]):
    """Equal to the same figures in the notation of positions."""

    def __eq__(self, other: object) -> bool:
        return dict(self) == (read_force(other).to_json() if isinstance(other, str) else other)

    def __ne__(self, other: object) -> bool:
        return not self == other


class Table:
    def __init__(self, match: ringtable.Match) -> None:
        self.match = match
        self._worded = 0
        self._inspect()

    def choose(self, *keys: str) -> "Table":
        for key in keys:
            assert key in self.keys, f"{key} is not in {self.match.decision}"
            self.match.choose(key)
            self._inspect()
        return self

    def use(self, face: str, *keys: str) -> "Table":
        return self.choose(f"die:{face}", *keys)

    def march(self, origin: str, *keys: str) -> "Table":
        """Give orders to an Army with an Army die."""
        return self.use(ARMY_DIE[self.asked[0]], f"army:{origin}", *keys)

    def attack(self, origin: str, region: str) -> "Table":
        return self.march(origin, f"attack:{region}")

    def skip(self) -> "Table":
        """Spend the next die on nothing."""
        return self.use(min(self.offered("die")), "skip")

    @property
    def asked(self) -> tuple[str, str]:
        decision = self.match.decision
        assert decision is not None, self.match.result
        return decision.seat, decision.kind

    @property
    def idle(self) -> bool:
        """The action is over and nothing more is asked about it."""
        return self.asked[1] == "action"

    @property
    def keys(self) -> set[str]:
        return set(self.match.decision.keys) if self.match.decision else set()

    def offered(self, verb: str) -> set[str]:
        return {key.partition(":")[2] for key in self.keys if key.startswith(f"{verb}:")}

    @property
    def view(self) -> dict[str, Any]:
        return self.match.view()

    @property
    def result(self) -> tuple[str, str] | None:
        result = self.match.result
        return result and (*result.winners, result.reason)

    def side(self, side: str) -> dict[str, Any]:
        return self.match.view(side)["sides"][side]

    def at(self, region: str) -> Figures:
        sides = self.view["forces"].get(region, {})
        return Figures({name: n for own in sides.values() for name, n in own.items()})

    def place(self, character: str) -> str:
        return self.view["characters"][character]

    def politics(self, nation: str) -> Politics:
        return Politics(**self.view["politics"][nation])

    def reinforcements(self, figure: str) -> int:
        return self.view["reinforcements"].get(figure, 0)

    @property
    def casualties(self) -> Figures:
        return Figures(self.view["casualties"])

    @property
    def captured(self) -> list[str]:
        return self.view["captured"]

    @property
    def sieges(self) -> dict[str, str]:
        return self.view["sieges"]

    @property
    def fellowship(self) -> dict[str, Any]:
        return self.view["fellowship"]

    @property
    def corruption(self) -> int:
        return self.fellowship["corruption"]

    @property
    def hidden(self) -> bool:
        return self.fellowship["hidden"]

    @property
    def tiles(self) -> dict[str, list[str]]:
        return self.view["tiles"]

    @property
    def on_table(self) -> list[str]:
        return sorted(self.side("free")["table"] + self.side("shadow")["table"])

    def events(self, kind: str, side: str | None = None) -> list[dict[str, Any]]:
        found = [event["data"] for event in self.match.events() if event["kind"] == kind]
        return [data for data in found if side is None or data["side"] == side]

    def rolls(self, kind: str, side: str | None = None) -> list[Roll]:
        return [Roll(len(roll["dice"]), roll["needs"]) for roll in self.events(kind, side)]

    def hits(self, side: str) -> int:
        """What the side scored in the last round of battle."""
        return self.events("hits", side)[-1]["hits"]

    def _inspect(self) -> None:
        match = self.match
        match.check()
        for t in map(language, LANGUAGES):
            texts = [describe_status(match, t)]
            for seat in match.seats:
                texts += [event["text"] for event in describe_events(match, seat, t, self._worded)]
            if decision := describe_decision(match, t):
                labels = [option["label"] for option in decision["options"]]
                assert len(set(labels)) == len(labels), f"two options read alike: {labels}"
                texts += [decision["prompt"], *labels]
            assert all(text and "{" not in text and "None" not in text for text in texts), texts
        self._worded = match.event_count


def table(
    *,
    free_dice: list[str] | None = None,
    shadow_dice: list[str] | None = None,
    free_hand: list[str] | None = None,
    shadow_hand: list[str] | None = None,
    free_rolls: str = "",
    shadow_rolls: str = "",
    hunt_rolls: str = "",
    tiles: list[str] | None = None,
    lots: list[str] | None = None,
    players: int = 2,
    options: dict[str, Any] | None = None,
    **position: Any,
) -> Table:
    """The set-up, changed by the fields of a position. Rolls are digits: `"661 5"`.

    If only one side is given dice it acts first, and the other holds a die to keep the turn open.
    An expansion is played if the position has its field, `warriors` or `lords`, even empty.
    """
    if free_dice is not None or shadow_dice is not None:
        position.setdefault("to_act", "free" if free_dice else "shadow")
        dice = {"free": free_dice, "shadow": shadow_dice}
        position["dice"] = {side: ["event"] if own is None else own for side, own in dice.items()}
    hands = {"free": free_hand, "shadow": shadow_hand}
    position["hands"] = {s: own for s, own in hands.items() if own} | position.get("hands", {})
    rolls = {"free-roll": free_rolls, "shadow-roll": shadow_rolls, "hunt": hunt_rolls}
    position["chance"] = {
        **{name: [*map(int, own.replace(" ", "") + "2" * 60)] for name, own in rolls.items()},
        "tile": tiles or [],
        "companion": lots or [],
        **position.get("chance", {}),
    }
    chosen = {name: name in position for name in ("warriors", "lords")}
    options = {"players": players, **chosen, **(options or {})}
    return Table(ringtable.new_match("wotr", seed=1, position=position, **options))


def bare(armies: dict[str, str] | None = None, **position: Any) -> Table:
    """Only these figures are on the map."""
    return table(empty_board=True, armies=armies or {}, **position)


def at_war(armies: dict[str, str] | None = None, **position: Any) -> Table:
    """Only these figures are on the map, and every nation is at war."""
    return bare(armies, at_war=ALL_NATIONS, **position)


def holding(card: str, armies: dict[str, str] | None = None, **position: Any) -> Table:
    """On a bare map, the card's owner has picked a die that shows its icon."""
    side, icon = CARDS[card].side, CARDS[card].icon
    die = ARMY_DIE[side] if icon == "army" else icon
    position[f"{side}_dice"] = [die, *position.get(f"{side}_dice", [])]
    position[f"{side}_hand"] = [card, *position.get(f"{side}_hand", [])]
    return bare(armies, to_act=side, **position).use(die)


def playable(card: str, armies: dict[str, str] | None = None, **position: Any) -> bool:
    return f"card:{card}" in holding(card, armies, **position).keys


def play(card: str, armies: dict[str, str] | None = None, **position: Any) -> Table:
    return holding(card, armies, **position).choose(f"card:{card}")


def hunted(*tiles: str, armies: dict[str, str] | None = None, **position: Any) -> Table:
    """On a bare map the Fellowship has moved, and the Hunt's one die has found it."""
    position = {"hunt_box": {"shadow": 1}, "hunt_rolls": "6", **position}
    position.setdefault("free_dice", ["character"])
    return bare(armies, tiles=list(tiles), **position).use("character", "fellowship:move")


def engage(
    free: str,
    shadow: str,
    attacker: str = "shadow",
    at: str = "dagorlad",
    siege: bool = False,
    **position: Any,
) -> Table:
    """An attack has begun: from the first open country next to `at`, or with `siege` inside it."""
    if siege:
        origin, armies = at, {at: f"{free}, {shadow}"}
    else:
        origin = next(near for near in REGIONS[at].neighbours if not REGIONS[near].settlement)
        armies = {origin: free, at: shadow} if attacker == "free" else {origin: shadow, at: free}
    position[f"{attacker}_dice"] = [ARMY_DIE[attacker]]
    return at_war(armies | position.pop("armies", {}), **position).attack(origin, at)


def fight(free: str, shadow: str, *cards: str, **position: Any) -> Table:
    """As `engage`, in the field unless besieged, and with these Combat cards played."""
    for card in cards:
        position[f"{CARDS[card].side}_hand"] = [card]
    t = engage(free, shadow, **position)
    if t.asked[1] == "siege":
        t.choose("field")
    for _ in cards:
        [card] = t.offered("card") & set(cards)
        t.choose(f"card:{card}")
    return t
