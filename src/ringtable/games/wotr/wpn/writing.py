"""From a state to its canonical line."""

from collections.abc import Collection, Iterable, Mapping
from typing import Final

from ringtable.core.decision import Decision
from ringtable.games.wotr import terms
from ringtable.games.wotr.figures import Force
from ringtable.games.wotr.rules import control, dice, fellowship, turn
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import ACTIONS, FREE, SHADOW, SIDES
from ringtable.games.wotr.wpn import codes
from ringtable.kit.questions import is_any

_BETWEEN_ACTIONS: Final = (turn.ASK_ACTION, dice.ASK_ALLOCATE, fellowship.ASK_FELLOWSHIP)


def is_between_actions(decision: Decision) -> bool:
    return is_any(decision, *_BETWEEN_ACTIONS)


def write(state: State) -> str:
    places = state.places
    out = {"x": terms.FALLEN, "r": terms.REPLACED}
    fields = {
        "b": "/".join(filter(None, [_region(state, *one) for one in codes.REGIONS.items()])),
        "k": "/".join(_armies(state.casualties)),
        "p": ",".join(
            f"{state.steps_to_war[nation]}{'a' * (nation not in state.passive)}"
            for nation in codes.NATIONS.values()
        ),
        "f": _fellowship(state),
        "c": _zones(codes.CHARACTERS, {z: [c for c in places if places[c] == out[z]] for z in out}),
        "d": "/".join(_dice(state, side) for side in SIDES),
        "h": _tiles(state),
        **{key: _cards(state, side) for key, side in codes.CARD_KEYS.items()},
        "r": "/".join(f"{state.rings[side]}{'*' * (side in state.spent)}" for side in SIDES),
        "fl": _flags(state),
    }
    if state.result:
        fields["end"] = _code(codes.ENDS, state.result.reason)
    keyed = [f"{key}={text or codes.EMPTY}" for key, text in fields.items()]
    return " ".join([codes.VERSION, codes.RULES, f"t{state.turn}", _phase(state), *keyed])


def _codes(table: Mapping[str, str], names: Collection[str]) -> list[str]:
    return [code for code, name in table.items() if name in names]


def _code(table: Mapping[str, str], name: str | None) -> str:
    return next(code for code, one in table.items() if one == name)


def _zones(table: Mapping[str, str], zones: Mapping[str, Collection[str]]) -> str:
    return ";".join(f"{z}:{','.join(_codes(table, names))}" for z, names in zones.items() if names)


def _letters(flags: Mapping[str, object]) -> str:
    return "".join(letter for letter, holds in flags.items() if holds)


def _phase(state: State) -> str:
    phase = _code(codes.PHASES, state.phase)
    if state.phase == ACTIONS:
        side = turn.side_to_act(state) if any(state.dice.values()) else state.to_act
        return f"{phase}:{_code(codes.SIDES, side)}"
    done = _letters({"d": terms.DECLARED in state.spent, "g": terms.GUIDE_CHANGED in state.spent})
    return f"{phase}.{done}" if done else phase


def _armies(force: Force) -> Iterable[str]:
    for code, nation in codes.NATIONS.items():
        ranks = codes.ranks(nation)
        counts = [force[ranks[place]] if place in ranks else 0 for place in range(4)]
        while counts and not counts[-1]:
            counts.pop()
        if counts:
            yield code + ".".join(map(str, counts))


def _region(state: State, slug: str, region: str) -> str:
    force, holder = state.at(FREE, region) + state.at(SHADOW, region), control.holder(state, region)
    items = ",".join([*_armies(force), *_codes(codes.CHARACTERS, force.characters)])
    marks = {"!": region in state.captured, "#": control.besieged(state, region)}
    rest = "".join(mark + _code(codes.SIDES, holder) for mark in _letters(marks))
    rest += items and f":{items}"
    return rest and slug + rest


def _fellowship(state: State) -> str:
    one = state.fellowship
    return ",".join(
        [
            _code(codes.REGIONS, one.region),
            *([] if one.mordor is None else [f"m{one.mordor}"]),
            *(f"p{one.progress}", f"c{one.corruption}", "h" if one.hidden else "r"),
            _code(codes.CHARACTERS, one.guide),
            *_codes(codes.CHARACTERS, {*one.companions} - {one.guide}),
        ]
    )


def _dice(state: State, side: str) -> str:
    if state.phase != ACTIONS:
        return "?" * dice.pool_size(state, side)
    boxed = ("+C" if side == FREE else "+?") * state.hunt_box[side]
    unused = [_code(codes.FACES, face) for face in state.dice[side]]
    used = [_code(codes.FACES, face).lower() for face in state.used_dice[side]]
    return "".join([boxed, *unused, *used])


def _tiles(state: State) -> str:
    special = [tile for tile in state.pool if not state.content.tiles[tile].standard]
    zones = {"y": state.waiting_tiles, "d": state.drawn_tiles, "x": state.lost_tiles}
    return _zones(codes.TILES, {"p": special, **zones})


def _cards(state: State, side: str) -> str:
    def own(cards: Iterable[str]) -> list[str]:
        return [card for card in cards if state.content.cards[card].side == side]

    shown = {"t": own(state.table), "d": own(state.played)}
    return _zones(codes.CARDS, {"h": state.hands[side], **shown, "x": state.discards[side]})


def _flags(state: State) -> str:
    hunts = terms.MUST_HUNT in state.spent if state.phase == ACTIONS else state.hunt_box[FREE]
    return _letters(
        {"h": hunts, "m": codes.MESSENGER in state.spent, "f": state.fellowship.stirred}
    )
