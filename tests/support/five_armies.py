"""Drives The Battle of Five Armies from a position, through public keys, views and events alone."""

from typing import Any

import ringtable
from ringtable.core.describe import describe_decision
from ringtable.core.language import language

AWAY = dict.fromkeys(("bard", "dain", "gandalf", "thranduil"), "ss5")
"""A corner where the first Generals are out of the way."""
REGROUP = "maneuver:regroup"
DALE = "ruins-of-dale"
LORD = "lord-of-the-eagles"


class Table:
    def __init__(self, match: ringtable.Match) -> None:
        self.match = match

    def choose(self, keys: str) -> "Table":
        for key in keys.split():
            assert key in self.keys, f"{key} is not in {self.match.decision}"
            self.match.choose(key)
            self.match.check()
        return self

    def rolls(self, free: str = "", shadow: str = "") -> "Table":
        """The next dice of each side, as digits."""
        self.match.script("free-roll", *map(int, free))
        self.match.script("shadow-roll", *map(int, shadow))
        return self

    def round(self, attacker: str = "regroup", defender: str = "regroup", **hits: str) -> "Table":
        """Both pick a card, then roll these dice of `free` and `shadow` and otherwise ones."""
        for side in ("free", "shadow"):
            force = next(f for f in self.forces if f["side"] == side)
            dice = hits.get(side, "")
            self.rolls(**{side: dice if dice else "1" * _thrown(force["throw"])})
        for card in (attacker, defender):
            if card:
                self.choose(f"card:{card}" if card[-1].isdigit() else f"maneuver:{card}")
        return self

    def no_losses(self) -> "Table":
        while self.asked[1] == "losses":
            self.choose("done")
        return self

    @property
    def asked(self) -> tuple[str, str]:
        decision = self.match.decision
        assert decision is not None, self.match.result
        return decision.seat, decision.kind

    @property
    def idle(self) -> bool:
        """Nothing more is asked about the last action."""
        return self.asked[1] == "action"

    @property
    def keys(self) -> set[str]:
        return set(self.match.decision.keys) if self.match.decision else set()

    def offered(self, verb: str) -> set[str]:
        return {key.partition(":")[2] for key in self.keys if key.startswith(f"{verb}:")}

    @property
    def described(self) -> dict[str, Any]:
        return describe_decision(self.match, language("en"))

    @property
    def view(self) -> dict[str, Any]:
        return self.match.view()

    @property
    def forces(self) -> list[dict[str, Any]]:
        combat = self.view["combat"]
        return [combat["attacker"], combat["defender"]]

    @property
    def result(self) -> tuple[str, str] | None:
        result = self.match.result
        return result and (*result.winners, result.reason)

    def army(self, place: str) -> str:
        """As a position describes it: units, characters, Leadership tokens, damage."""
        army = self.view["armies"].get(place)
        if army is None:
            return ""
        names = [*army["units"], *army["characters"]]
        names += ["leader"] * army["leaders"] + ["damage"] * army["damage"]
        counts = {name: names.count(name) for name in names}
        return ", ".join(f"{n} {name}" if n > 1 else name for name, n in counts.items())

    def damage(self, place: str) -> int:
        return self.view["armies"][place]["damage"]

    def at(self, character: str) -> str:
        return self.view["characters"][character]["at"]

    def counters(self, character: str) -> int:
        return self.view["characters"][character]["counters"]

    def hand(self, side: str) -> list[str]:
        return self.match.view(side)["sides"][side]["hand"]

    @property
    def on_table(self) -> dict[str, int]:
        return {one["card"]: one["counters"] for one in self.view["table"]}

    def events(self, kind: str) -> list[dict[str, Any]]:
        return [event["data"] for event in self.match.events() if event["kind"] == kind]

    def roll(self, side: str) -> dict[str, Any]:
        """Its last."""
        return [roll for roll in self.events("roll") if roll["side"] == side][-1]


def _thrown(throw: dict[str, int]) -> int:
    return throw["count"] + throw["rerolls"]


def start(**position: Any) -> Table:
    """The set-up, changed by the fields of a position."""
    return Table(ringtable.new_match("five-armies", seed=1, position=position))


def table(armies: dict[str, str] | None = None, **position: Any) -> Table:
    """An empty map but for these Armies."""
    named = " ".join((armies or {}).values())
    away = {name: place for name, place in AWAY.items() if name not in named}
    position["characters"] = away | position.get("characters", {})
    return start(clear=True, armies=armies or {}, **position)


def acting(side: str, face: str, armies: dict[str, str] | None = None, **position: Any) -> Table:
    """That side is to act with that die. Both have another, so the round goes on."""
    dice = {"free": ["event"], "shadow": ["event"]} | position.pop("dice", {})
    dice[side] = [face, *dice[side]]
    return table(armies, dice=dice, to_act=side, **position)


def use(side: str, face: str, armies: dict[str, str] | None = None, **position: Any) -> Table:
    return acting(side, face, armies, **position).choose(f"die:{face}")


def holding(side: str, card: str, armies: dict[str, str] | None = None, **position: Any) -> Table:
    face = position.pop("face", "event")
    return use(side, face, armies, hands={side: [card]}, **position)


def play(side: str, card: str, armies: dict[str, str] | None = None, **position: Any) -> Table:
    rolls = position.pop("rolls", "")
    return holding(side, card, armies, **position).rolls(**{side: rolls}).choose(f"card:{card}")


def general(name: str, armies: dict[str, str] | None = None, **position: Any) -> Table:
    return acting("free", "event", armies, active=[name], **position).choose(f"general:{name}")


def attack(
    attacker: str, defender: str, origin: str = "v6", place: str = "v7", **position: Any
) -> Table:
    """At the first pick of maneuvers; by default on open plains."""
    side = "shadow" if any(unit in attacker for unit in ("orcs", "goblins", "wargs")) else "free"
    armies = {origin: attacker, place: defender, **position.pop("others", {})}
    t = use(side, "muster-army", armies, **position)
    return t.choose(f"army:{origin} attack:{place}")
