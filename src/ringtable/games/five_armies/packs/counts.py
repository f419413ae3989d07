"""What the pieces must add up to (chapters I and II). What a form can break is translated."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

from ringtable.core.language import LANGUAGES, N_
from ringtable.core.packs.problems import Problem
from ringtable.core.packs.rules import Records, changed
from ringtable.games.five_armies import board, terms
from ringtable.games.five_armies.cards.limits import ON_THE_TRACK
from ringtable.games.five_armies.content import Content, Deployment
from ringtable.games.five_armies.data import TABLES
from ringtable.games.five_armies.packs.sections import SECTIONS
from ringtable.games.five_armies.packs.vocabulary import SIDE_OF_POOL
from ringtable.games.five_armies.terms import FREE, SHADOW

STANDARD_TILES: Final = 12
TOKENS: Final = {terms.DWARVES_AND_MEN: 17, terms.ELVES: 20, SHADOW: 27}
DIE_SIDES: Final = 6
FACES: Final = {
    FREE: tuple([face for face in terms.RESULTS if face != terms.EYE]),
    SHADOW: tuple([face for face in terms.RESULTS if face != terms.WILL]),
}
STARTERS: Final = tuple([name for row in TABLES["set_up"].values() for name in row["characters"]])

_WRONG_TOKENS: Final = {
    terms.DWARVES_AND_MEN: N_("the box has {right} tokens of the Dwarves and Men, not {count}"),
    terms.ELVES: N_("the box has {right} tokens of the Elves, not {count}"),
    SHADOW: N_("the box has {right} tokens of the Shadow, not {count}"),
}


def problems(records: Records, content: Content) -> Iterator[Problem]:
    for check in (_track, _tiles, _tokens, _dice, _entries, _places, _supply, _ranges):
        yield from check(records, content)


def _named(content: Content, name: str) -> dict[str, str]:
    return {code: content.names[name, code] for code in LANGUAGES}


def _blamed(records: Records, table: str, names: list[str], field: str) -> tuple[str, ...]:
    """Of records that are wrong together, the last in which the pack has changed that field."""
    printed = SECTIONS[table].printed
    found = [n for n in names if records[table][n][field] != printed.get(n, {}).get(field)]
    return (table, found[-1], field) if found else (table,)


def _track(records: Records, content: Content) -> Iterator[Problem]:
    for name, character in content.characters.items():
        if bool(character.space) != (name in ON_THE_TRACK):
            cause = "must be 1 or more" if name in ON_THE_TRACK else "he is not on the Fate Track"
            yield Problem(("characters", name, "space"), cause)
    if content.characters[terms.EAGLE_LORD].movement:
        yield Problem(("characters", terms.EAGLE_LORD, "movement"), "he flies as the Eagles do")


def _tiles(records: Records, content: Content) -> Iterator[Problem]:
    standard = [name for name, tile in content.tiles.items() if not tile.special]
    if (count := sum([content.tiles[name].copies for name in standard])) != STANDARD_TILES:
        message = N_("the box has {right} standard Fate tiles, not {count}")
        path = _blamed(records, "tiles", standard, "copies")
        yield Problem.translatable(path, message, right=STANDARD_TILES, count=count)
    for name, tile in content.tiles.items():
        if tile.special and tile.copies != 1:
            yield Problem(("tiles", name, "copies"), "the box has 2 special tiles, one of each")
        if not tile.special and not tile.value:
            cause = "a standard tile moves the marker, or the game might never end"
            yield Problem(("tiles", name, "value"), cause)


def _tokens(records: Records, content: Content) -> Iterator[Problem]:
    for pool, right in TOKENS.items():
        faces = [name for name, token in content.tokens.items() if token.pool == pool]
        if (count := sum([content.tokens[name].copies for name in faces])) != right:
            path = _blamed(records, "tokens", faces, "copies")
            yield Problem.translatable(path, _WRONG_TOKENS[pool], right=right, count=count)
    for name, token in content.tokens.items():
        if content.units[token.unit].side != SIDE_OF_POOL[token.pool]:
            cause = f"{token.unit} is not of the side of the pool {token.pool}"
            yield Problem(("tokens", name, "unit"), cause)


def _dice(records: Records, content: Content) -> Iterator[Problem]:
    for side, faces in content.dice.items():
        path = ("dice", side, "faces")
        if len(faces) != DIE_SIDES:
            yield Problem(path, f"a die has {DIE_SIDES} faces, not {len(faces)}")
        for face in sorted({*faces} - {*FACES[side]}):
            yield Problem(path, f"only the other side's die has the face {face}")


def _entries(records: Records, content: Content) -> Iterator[Problem]:
    for name, entry in content.set_up.items():
        sides = {
            "units": {unit: content.units[unit].side for unit in entry.units},
            "characters": {one: content.characters[one].side for one in entry.characters},
            "tokens": {pool: SIDE_OF_POOL[pool] for pool in entry.tokens},
        }
        for field, found in sides.items():
            for one in [one for one, side in found.items() if side != entry.side]:
                yield Problem(("set_up", name, field), f"{one} is not of the side {entry.side}")
        for one in [one for one in entry.characters if one not in STARTERS]:
            yield Problem(("set_up", name, "characters"), f"{one} does not start in play")
        if not may_start(entry.side, entry.at):
            message = N_("{place} is the other side's at the start")
            yield Problem.translatable(
                ("set_up", name, "at"), message, place=_named(content, entry.at)
            )
    for one in STARTERS:
        if (count := sum([one in entry.characters for entry in content.set_up.values()])) != 1:
            path = _blamed(records, "set_up", list(content.set_up), "characters")
            yield Problem(path, f"{one} starts in just one entry, not in {count}")


def may_start(side: str, place: str) -> bool:
    return place not in (board.LEADS_TO if side == FREE else board.POINTS)


def _places(records: Records, content: Content) -> Iterator[Problem]:
    by_place: dict[str, dict[str, Deployment]] = {}
    for name, entry in content.set_up.items():
        by_place.setdefault(entry.at, {})[name] = entry
    for place, entries in by_place.items():
        path = _blamed(records, "set_up", list(entries), "at")
        path = path if path[1:] else _blamed(records, "set_up", list(entries), "units")
        sides, named = {entry.side for entry in entries.values()}, _named(content, place)
        count = sum([len(entry.units) for entry in entries.values()])
        if not all(may_start(side, place) for side in sides):
            continue
        if len(sides) > 1:
            yield Problem.translatable(path, N_("{place} would have both sides in it"), place=named)
        elif count > terms.STACKING_LIMIT and not (SHADOW in sides and place in board.UNLIMITED):
            message = N_("{place} would have {count} units, and the stacking limit is {most}")
            yield Problem.translatable(
                path, message, place=named, count=count, most=terms.STACKING_LIMIT
            )


def _supply(records: Records, content: Content) -> Iterator[Problem]:
    entries = content.set_up
    limits = {"units": {n: unit.figures for n, unit in content.units.items()}, "tokens": TOKENS}
    for field, most in limits.items():
        used = Counter([one for entry in entries.values() for one in getattr(entry, field)])
        for one in [one for one in used if used[one] > most[one]]:
            users = [name for name, entry in entries.items() if one in getattr(entry, field)]
            path = _blamed(records, "set_up", users, field)
            cause = f"the set-up takes {used[one]} {field} of {one}, and the box has {most[one]}"
            yield Problem(path if path[1:] else ("units", one, "figures"), cause)


def _ranges(records: Records, content: Content) -> Iterator[Problem]:
    for region, record in changed(records["ranges"]).items():
        if region in record["reach"]:
            yield Problem(("ranges", region, "reach"), "a region is not in its own range")
