"""A pack's changes in the words of the form "Correct from my box"."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Final

from ringtable.core.data import Json
from ringtable.core.language import N_
from ringtable.core.packs.summary import Summary
from ringtable.games.five_armies.cards.catalogue import printed_content
from ringtable.games.five_armies.packs import sections, sheet
from ringtable.games.five_armies.words import Words

_LABELS: Final = {
    "movement": N_("movement"),
    "leadership": N_("leadership"),
    "space": N_("space on the Fate Track"),
    "copies": N_("copies"),
    "figures": N_("figures"),
    "strength": N_("strength"),
}


class BoxSummary(Summary):
    @cached_property
    def t(self) -> Words:
        records = {name: dict(section) for name, section in self.records.items()}
        return Words(self.language, sections.content_of(records))

    def title(self, section: str, key: str) -> str:
        t, record = self.t, self.records[section][key]
        match section:
            case "tiles" if t.content.tiles[key].special:
                return t.name(key)
            case "tiles":
                return sheet.tile_label(t, record)
            case "tokens":
                return t(
                    "Tokens of {figures}", figures=t.figures([record["unit"]] * record["count"])
                )
            case "dice":
                return t("Action die ({side})", side=t.seat(key))
            case "set_up":
                return t("Starting place of {pieces}", pieces=sheet.pieces(t, key))
            case "ranges":
                return t("In range of {region}", region=t.name(key))
        return super().title(section, key)

    def added(self, section: str, key: str) -> str:
        if copies := self.records[section][key].get("copies"):
            return self.change(self.t(_LABELS["copies"]), 0, copies)
        return super().added(section, key)

    def changes(self, section: str, key: str, field: str, old: Json, new: Json) -> Iterator[str]:
        t = self.t
        if field == sections.CONFIRMED:
            yield t("checked against the box")
        elif field == "at":
            yield self.change("", t.name(old), t.name(new))
        elif field == "faces":
            yield _difference(map(t.face, old), map(t.face, new)) or t("the same faces")
        elif field == "reach":
            yield _difference(map(t.name, old), map(t.name, new))
        elif (section, field) == ("characters", "abilities"):
            yield from self._numbers(key) or [t("other abilities")]
        else:
            yield self.change(t(_LABELS[field]) if field in _LABELS else field, old, new)

    def _numbers(self, character: str) -> list[str]:
        """Those of his abilities that have changed."""
        old, new = [
            {one["path"]: one for one in sheet.numbers(self.t, content.abilities[character], ())}
            for content in (printed_content(), self.t.content)
        ]
        return [
            self.change(one["label"], old[path]["value"], one["value"])
            for path, one in new.items()
            if old.keys() == new.keys() and one != old[path]
        ]


def _difference(old: Iterable[str], new: Iterable[str]) -> str:
    before, after = Counter(old), Counter(new)
    gone = [f"− {name}" for name in (before - after).elements()]
    return ", ".join(gone + [f"+ {name}" for name in (after - before).elements()])
