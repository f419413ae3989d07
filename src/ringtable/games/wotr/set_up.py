"""What a game is made of, and its position before the first turn (chapter III)."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ringtable.games.wotr import data, installed
from ringtable.games.wotr.cards.catalogue import base_content
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.expansion import Expansion
from ringtable.games.wotr.figures import CHARACTERS, FIGURES, NOBODY, Force
from ringtable.games.wotr.seating import seating_among
from ringtable.games.wotr.state import Fellowship, State, deck_id
from ringtable.games.wotr.terms import (
    DRAWING,
    ELVEN_RINGS,
    FELLOWSHIP,
    FREE,
    SHADOW,
    SIDES,
    WAITING,
)


def expansions_for(options: Mapping[str, Any]) -> dict[str, Expansion]:
    """Those that the options choose, as a game begins. The rules of the others stay unloaded."""
    return {
        name: installed.part(manifest, "expansion", Expansion)(options)
        for name, manifest in installed.manifests().items()
        if manifest.is_chosen(options)
    }


def content_for(options: Mapping[str, Any] | None) -> Content:
    """The options are those that `read_options` has returned."""
    rest, content = dict(options or {}), base_content()
    if "pack" in rest:
        from ringtable.games.wotr.packs.sections import RULES  # noqa: PLC0415 - it loads pydantic

        content = RULES.content_with(rest.pop("pack"))
    return _with_expansions(content, json.dumps(rest, sort_keys=True))


@lru_cache(maxsize=256)
def _with_expansions(content: Content, options: str) -> Content:
    for expansion in expansions_for(json.loads(options)).values():
        content = expansion.amend_content(content)
    return content


def initial_state(options: Mapping[str, Any]) -> State:
    content, expansions = content_for(options), expansions_for(options)
    seating = seating_among(expansions)
    pieces = data.read("pieces")
    forces: dict[str, dict[str, Force]] = {FREE: {}, SHADOW: {}}
    reinforcements = content.troops
    seats = [seat for side in SIDES for seat in seating.seats(side)]
    armies = {row["region"]: row["figures"] for row in pieces["set_up"]} | dict(content.armies)
    for region, figures in armies.items():
        if army := Force.of(figures):
            forces[FIGURES[army.kinds[0]].side][region] = army
            reinforcements -= army
    nations = [{**row, **content.nations.get(row["id"], {})} for row in pieces["nations"]]
    characters = [CHARACTERS[name] for name in content.characters]
    companions = [c.id for c in characters if c.starts_in_fellowship and c.id in FIGURES]
    cards = sorted(content.cards.values(), key=lambda card: card.id)
    state = State(
        content=content,
        turn=1,
        phase=DRAWING,
        to_act=FREE,
        forces=forces,
        reinforcements=reinforcements,
        casualties=NOBODY,
        places={c.id: FELLOWSHIP if c.starts_in_fellowship else WAITING for c in characters},
        captured=(),
        steps_to_war={row["id"]: row["steps_to_war"] for row in nations},
        passive=tuple(sorted(row["id"] for row in nations if not row["active"])),
        dice=dict.fromkeys(SIDES, ()),
        used_dice=dict.fromkeys(SIDES, ()),
        hunt_box=dict.fromkeys(SIDES, 0),
        rings={FREE: ELVEN_RINGS, SHADOW: 0},
        spent=(),
        fellowship=Fellowship("rivendell", tuple(companions), guide="gandalf-the-grey"),
        pool=tuple(sorted(tile.id for tile in content.tiles.values() if tile.standard)),
        drawn_tiles=(),
        waiting_tiles=(),
        lost_tiles=(),
        decks={
            deck_id(side, deck): tuple([c.id for c in cards if (c.side, c.deck) == (side, deck)])
            for side in SIDES
            for deck in content.decks
        },
        hands=dict.fromkeys(seats, ()),
        discards=dict.fromkeys(seats, ()),
        table=(),
        played=(),
        expansions=expansions,
        seating=seating,
    )
    for expansion in expansions.values():
        expansion.lay_out(state)
    return state
