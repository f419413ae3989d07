"""Positions for Warriors of Middle-earth and for three and four players."""

from typing import Any

from ringtable.games.wotr.set_up import content_for
from tests.support.wotr import ARMY_DIE, Table, at_war, bare, engage

CARDS = content_for({"players": 2, "warriors": True}).cards
SARUMAN = {"orthanc": "isengard 1r, saruman"}
ON_THE_ROAD = {"region": "hollin"}


def warriors(
    eagles: dict[str, int] | None = None,
    ents: dict[str, int] | None = None,
    dead: dict[str, int] | None = None,
    **fields: Any,
) -> dict[str, Any]:
    """A position's `warriors`."""
    figures = {"eagles": eagles, "ents": ents, "dead-men": dead}
    return {"figures": {name: own for name, own in figures.items() if own}, **fields}


def board(armies: dict[str, str] | None = None, **position: Any) -> Table:
    """Only these figures are on the map, and the expansion is played."""
    return bare(armies, **{"warriors": {}, **position})


def holding(card: str, armies: dict[str, str] | None = None, **position: Any) -> Table:
    """The card's owner has picked a die that shows its icon."""
    side, icon = CARDS[card].side, CARDS[card].icon
    die = ARMY_DIE[side] if icon == "army" else icon
    position[f"{side}_dice"] = [die, *position.get(f"{side}_dice", [])]
    position[f"{side}_hand"] = [card, *position.get(f"{side}_hand", [])]
    return board(armies, to_act=side, **position).use(die)


def playable(card: str, armies: dict[str, str] | None = None, **position: Any) -> bool:
    return f"card:{card}" in holding(card, armies, **position).keys


def play(card: str, armies: dict[str, str] | None = None, **position: Any) -> Table:
    return holding(card, armies, **position).choose(f"card:{card}")


def battle(free: str, shadow: str, **position: Any) -> Table:
    """As `engage`, with the expansion, and in the field unless besieged."""
    t = engage(free, shadow, **{"warriors": {}, **position})
    return t.choose("field") if t.asked[1] == "siege" else t


def lay(t: Table, *cards: str) -> Table:
    """Each side that is asked for a Combat card plays its own of these, or none."""
    for _ in range(2):
        if t.asked[1] == "combat-card":
            before = len(t.events("round"))
            t.choose(*[f"card:{card}" for card in cards if card in t.offered("card")] or ["none"])
            if len(t.events("round")) > before:
                break
    return t


def call(card: str, free: str, shadow: str, **position: Any) -> Table:
    """A battle in which the card has been played, from the hand unless it is a call."""
    if CARDS[card].back is None:
        position[f"{CARDS[card].side}_hand"] = [card]
    t = lay(battle(free, shadow, **position), card)
    assert card in [event["card"] for event in t.events("combat-card")]
    return t


def calls(t: Table, side: str) -> set[str]:
    return set(t.view["warriors"]["calls"][side])


def faction(t: Table, name: str) -> dict[str, Any]:
    return t.view["warriors"]["factions"][name]


def figures(t: Table, name: str) -> dict[str, int]:
    return faction(t, name)["figures"]


def status(t: Table, name: str) -> str:
    return faction(t, name)["status"]


def hand(t: Table, seat: str) -> list[str]:
    side = "free" if seat in ("free", "gondor", "rohan") else "shadow"
    return t.match.view(seat)["sides"][side]["hand"]


def faction_cards(side: str, but: tuple[str, ...] = ()) -> list[str]:
    own = [card.id for card in CARDS.values() if (card.side, card.deck) == (side, "faction")]
    return [card for card in own if card not in but]


def acting(seat: str, die: str, armies: dict[str, str] | None = None, **position: Any) -> Table:
    """With four players and every nation at war, the seat has picked a die."""
    side = "free" if seat in ("gondor", "rohan") else "shadow"
    position[f"{side}_dice"] = [die, *position.get(f"{side}_dice", [])]
    position["team"] = {"acts_next": [seat], **position.get("team", {})}
    lay_out = bare if "at_war" in position else at_war
    return lay_out(armies, **{"players": 4, "to_act": side, **position}).use(die)


def commander(t: Table, side: str, region: str) -> str | None:
    return t.view["team"]["commanders"][side][region]
