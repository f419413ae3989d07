"""From a line to a described position. Each fault names the field that it is in."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, NoReturn

from ringtable.core.data import JsonObject
from ringtable.core.errors import BadLine, BadOption
from ringtable.core.language import N_
from ringtable.games.wotr import position, terms
from ringtable.games.wotr.board import REGIONS
from ringtable.games.wotr.figures import CHARACTERS, FIGURES
from ringtable.games.wotr.rules import control
from ringtable.games.wotr.state import State
from ringtable.games.wotr.terms import ACTIONS, FREE, SHADOW, SIDES
from ringtable.games.wotr.wpn import codes, faults

LONGEST: Final = 10_000
_AROUND: Final = "\"'`“”„‘’"
_INVISIBLE: Final = re.compile("[\ufeff\u200b\u00ad]")


def arrange(state: State, line: str) -> None:
    fields = _split(line)
    reading = _Reading(fields)
    try:
        position.arrange(state, reading.position, any_results=True)
    except BadOption as error:
        raise faults.in_its_field(str(error).removeprefix("position: ")) from None
    for region, (holder, besieged) in reading.marks.items():
        held = control.holder(state, region)
        if held and held != (holder or REGIONS[region].side):
            fields["b"].refuse(N_("the mark ! does not fit the Armies in {region}"), region=region)
        if besieged != (held if control.besieged(state, region) else None):
            fields["b"].refuse(N_("the mark # does not fit the Armies in {region}"), region=region)
    for name in reading.replaced:
        if state.places.get(name) != terms.REPLACED:
            fields["c"].refuse(N_("no one has replaced {name}"), name=name)


class _Field:
    def __init__(self, name: str, text: str) -> None:
        self.name, self.text = name, text

    def refuse(self, message: str, **values: str) -> NoReturn:
        raise BadLine(self.name, message, **values)

    def parts(self, separator: str) -> list[str]:
        return [] if self.text == codes.EMPTY else self.text.split(separator)

    def match(self, pattern: str, example: str, text: str | None = None) -> Sequence[str]:
        """The groups in the text, or in the whole field. One that is absent is empty."""
        text = self.text if text is None else text
        if found := re.fullmatch(pattern, text, re.ASCII):
            return found.groups("")
        message = N_("“{text}” cannot be read; write it like {example}")
        self.refuse(message, text=text[:40], example=example)

    def named(self, table: Mapping[str, str], code: str) -> str:
        if code not in table:
            self.refuse(N_("“{text}” means nothing here"), text=code[:40])
        return table[code]

    def once(self, names: Iterable[str]) -> None:
        for name, count in Counter(names).items():
            if count > 1:
                self.refuse(N_("{name} is named twice"), name=name)

    def zones(self, letters: str, table: Mapping[str, str], example: str) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {letter: [] for letter in letters}
        for part in self.parts(";"):
            zone, names = self.match(rf"([{letters}]):(.+)", example, part)
            found[zone] += [self.named(table, code) for code in names.split(",")]
        self.once(name for names in found.values() for name in names)
        return found

    def army(self, text: str) -> list[str]:
        code, numbers = self.match(r"([a-z]{2})(\d\d?(?:\.\d\d?){0,3})", "sa5.1.0.1", text)
        ranks = codes.ranks(self.named(codes.NATIONS, code))
        counts = {rank: int(n) for rank, n in enumerate(numbers.split(".")) if int(n)}
        if counts.keys() - ranks.keys():
            self.refuse(N_("the nation of “{text}” has no such figure"), text=text)
        return [f"{ranks[rank]} {count}" for rank, count in counts.items()]


def _split(line: str) -> dict[str, _Field]:
    """The keyed fields may come in any order, and a message may have wrapped the line."""
    if len(line) > LONGEST:
        raise BadLine(codes.VERSION, N_("it is too long for one position"))
    words = _INVISIBLE.sub("", line).strip().strip(_AROUND).split()
    names = {"version": codes.VERSION, "rules": codes.RULES, "turn": "t", "phase": "R/F/H/A"}
    fields = {
        key: _Field(name, text)
        for (key, name), text in zip(names.items(), words[:4] + [""] * 4, strict=False)
    }
    fields["version"].match(codes.VERSION, "wpn1 base-2e t1 R b=…")
    if fields["rules"].text != codes.RULES:
        fields["rules"].refuse(N_("a line holds only the base game, with no expansion"))
    last = fields["phase"]
    for word in words[4:]:
        key, keyed, text = word.partition("=")
        if not keyed:
            last.text += word
        elif key not in (*codes.KEYS, "end"):
            raise BadLine(f"{key[:40]}=", N_("there is no such field"))
        elif key in fields:
            fields[key].refuse(N_("{name} is named twice"), name=f"{key}=")
        else:
            last = fields[key] = _Field(f"{key}=", text)
    for key in codes.KEYS:
        if key not in fields:
            raise BadLine(f"{key}=", N_("the field is missing; was the whole line copied?"))
    return fields


class _Reading:
    def __init__(self, fields: Mapping[str, _Field]) -> None:
        self.position: JsonObject = {"empty_board": True, "fellowship": {}}
        self.marks: dict[str, tuple[str | None, str | None]] = {}
        """By region: the holder and the side besieged, if the line names them."""
        self.replaced: list[str] = []
        self._characters: list[str] = []
        self._time(fields["turn"], fields["phase"])
        self._board(fields["b"])
        self._casualties(fields["k"])
        self._politics(fields["p"])
        self._fellowship(fields["f"])
        self._characters_out(fields["c"])
        self._dice(fields["d"])
        self._tiles(fields["h"])
        for key, side in codes.CARD_KEYS.items():
            self._cards(fields[key], side)
        self._rings(fields["r"])
        self._flags(fields["fl"])
        if end := fields.get("end"):
            self.position["result"] = end.named(codes.ENDS, end.text)

    def _time(self, turn: _Field, phase: _Field) -> None:
        self.position["turn"] = int(turn.match(r"t([1-9]\d{0,3})", "t4")[0])
        done, side = phase.match(r"[RH]|F(?:\.(d|g|dg))?|A:([FS])", "R, F, F.dg, H, A:F, A:S")
        self.position |= {"phase": codes.PHASES[phase.text[0]], "to_act": codes.SIDES[side or "F"]}
        self.position["fellowship"] |= {"declared": "d" in done, "guide_changed": "g" in done}

    def _board(self, field: _Field) -> None:
        armies: dict[str, str] = {}
        captured = []
        for part in field.parts("/"):
            pattern = r"([^!#:]+)(?:!([FS-]))?(?:#([FS]))?(?::(.*))?"
            slug, holder, besieged, items = field.match(pattern, "lorien#F:el1.2,sa5,wit", part)
            region = field.named(codes.REGIONS, slug)
            field.once([*armies, region])
            figures: list[str] = []
            for item in items.split(",") if items not in ("", codes.EMPTY) else ():
                figures += [self._figure(field, item)] if item.isalpha() else field.army(item)
            armies[region] = ", ".join(figures)
            self.marks[region] = (codes.SIDES.get(holder), codes.SIDES.get(besieged))
            # The notation also marks who holds a Fortification, which no rule asks.
            place = REGIONS[region]
            if place.settlement and holder and field.named(codes.SIDES, holder) != place.side:
                captured.append(region)
        self.position |= {"armies": armies, "captured": captured}

    def _figure(self, field: _Field, code: str) -> str:
        figures = {code: name for code, name in codes.CHARACTERS.items() if name in FIGURES}
        self._characters.append(field.named(figures, code))
        field.once(self._characters)
        return self._characters[-1]

    def _casualties(self, field: _Field) -> None:
        self.position["casualties"] = ", ".join(n for a in field.parts("/") for n in field.army(a))

    def _politics(self, field: _Field) -> None:
        marks = field.match(",".join(["([0-3]a?)"] * len(codes.NATIONS)), "3,3a,2,3,3,1a,1a,2a")
        track = dict(zip(codes.NATIONS.values(), marks, strict=True))
        self.position["steps_to_war"] = {nation: int(mark[0]) for nation, mark in track.items()}
        self.position["active"] = [nation for nation, mark in track.items() if "a" in mark]
        for nation in (terms.ELVES, terms.ISENGARD, terms.SAURON, terms.SOUTHRONS):
            if nation not in self.position["active"]:
                field.refuse(N_("the nation {name} is always active"), name=nation)

    def _fellowship(self, field: _Field) -> None:
        pattern = r"([^,]+)(?:,m(\d))?,p(\d\d?),c(\d\d?),([hr]),(.+)"
        slug, step, progress, corruption, hidden, rest = field.match(pattern, "moria,p0,c1,h,gtg")
        alone = rest in ("gol", "rb")
        members = [] if alone else [self._figure(field, code) for code in rest.split(",")]
        self.position["fellowship"] |= {
            "region": field.named(codes.REGIONS, slug),
            "mordor": int(step) if step else None,
            "progress": int(progress),
            "corruption": int(corruption),
            "hidden": hidden == "h",
            "companions": members,
            "guide": members[0] if members else None,
        }

    def _characters_out(self, field: _Field) -> None:
        out = field.zones("xr", {code: code for code in codes.CHARACTERS}, "x:bor,mer;r:str")
        self.position["fallen"] = [self._figure(field, code) for code in out["x"]]
        self.replaced = [self._figure(field, code) for code in out["r"]]
        for name in codes.CHARACTERS.values():
            began_in_it = name in FIGURES and CHARACTERS[name].starts_in_fellowship
            if began_in_it and name not in self._characters:
                field.refuse(N_("{name} is not on the map, in the Fellowship or out"), name=name)

    def _dice(self, field: _Field) -> None:
        row = r"((?:\+?[CAMXEWYcamxewy_?]){0,30}|-)"
        rows = dict(zip(SIDES, field.match(f"{row}/{row}", "+CMe/+?+YAxE"), strict=True))
        if self.position["phase"] != ACTIONS:
            # Until they are recovered, the last turn's dice may still lie there.
            if self.position["phase"] != terms.DRAWING and {*field.text} - {*"?/-"}:
                field.refuse(N_("no die is rolled before the actions"))
            self.position["hunt_box"] = {FREE: int("+" in rows[FREE])}
            return
        loose = {side: re.sub(r"\+.|[_?-]", "", text) for side, text in rows.items()}
        for name, is_one in (("dice", str.isupper), ("used_dice", str.islower)):
            self.position[name] = {
                side: [codes.FACES[letter.upper()] for letter in letters if is_one(letter)]
                for side, letters in loose.items()
            }
        self.position["hunt_box"] = {side: text.count("+") for side, text in rows.items()}

    def _tiles(self, field: _Field) -> None:
        zones = field.zones("psydx", codes.TILES, "y:elven-rope;d:eye-1,3-2")
        # A special tile has the id of its card.
        in_mordor, cards = self.position["fellowship"]["mordor"] is not None, codes.CARDS.values()
        misplaced = [tile for tile in zones["s"] + zones["y"] if tile not in cards]
        misplaced += [tile for tile in zones["y" if in_mordor else "p"] if tile in cards]
        for tile in misplaced:
            field.refuse(N_("the tile {name} cannot lie there"), name=tile)
        special = [tile for tile in zones["p"] + zones["y"] if tile in cards]
        self.position["special_tiles"] = special
        self.position |= {"drawn_tiles": zones["d"], "lost_tiles": zones["x"]}

    def _cards(self, field: _Field, side: str) -> None:
        own = {code: card for code, card in codes.CARDS.items() if codes.SIDES[code[0]] == side}
        zones = field.zones("htdx", own, "h:FC14,FS06;d:FC02" if side == FREE else "h:SC03;d:SS14")
        self.position.setdefault("hands", {})[side] = zones["h"]
        self.position.setdefault("discards", {})[side] = zones["x"]
        self.position.setdefault("table", []).extend(zones["t"])
        self.position.setdefault("played", []).extend(zones["d"])

    def _rings(self, field: _Field) -> None:
        free, free_used, shadow, shadow_used = field.match(r"(\d)(\*?)/(\d)(\*?)", "2*/1")
        self.position["rings"] = {FREE: int(free), SHADOW: int(shadow)}
        self.position["used"] = [FREE] * len(free_used) + [SHADOW] * len(shadow_used)

    def _flags(self, field: _Field) -> None:
        field.match(r"-|[hmf]{1,3}", "hf")
        if self.position["phase"] == terms.DRAWING:
            self.position["used"] = []
        else:
            self.position["used"] += [codes.MESSENGER] * ("m" in field.text)
            self.position["fellowship"]["stirred"] = "f" in field.text
        if "h" in field.text and self.position["phase"] == ACTIONS:
            self.position["had_to_hunt"] = True
        elif "h" in field.text:
            self.position["hunt_box"] = {FREE: 1}
