"""The position before the first turn (chapter III)."""

from ringtable.games.wotr import data
from ringtable.games.wotr.content import Content
from ringtable.games.wotr.expansion import NO_EXPANSION, Expansion
from ringtable.games.wotr.figures import CHARACTERS, FIGURES, NOBODY, Force
from ringtable.games.wotr.seating import TWO_PLAYERS, Seating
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


def initial_state(
    content: Content, seating: Seating = TWO_PLAYERS, expansion: Expansion = NO_EXPANSION
) -> State:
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
    companions = [c.id for c in CHARACTERS.values() if c.starts_in_fellowship and c.id in FIGURES]
    cards = sorted(content.cards.values(), key=lambda card: card.id)
    return State(
        content=content,
        turn=1,
        phase=DRAWING,
        to_act=FREE,
        forces=forces,
        reinforcements=reinforcements,
        casualties=NOBODY,
        places={
            c.id: FELLOWSHIP if c.starts_in_fellowship else WAITING for c in CHARACTERS.values()
        },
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
        seating=seating,
        expansion=expansion,
    )
