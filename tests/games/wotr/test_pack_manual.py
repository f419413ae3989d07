"""The manual lists every word. `python -m tests.games.wotr.test_pack_manual` rewrites the list."""

import re
from pathlib import Path

from ringtable.core.language import language
from ringtable.core.pack import read_pack
from ringtable.core.pack_file import parse
from ringtable.core.pack_words import Word
from ringtable.games.wotr.cards.catalogue import base_content
from ringtable.games.wotr.cards.effects.marches import Assault
from ringtable.games.wotr.cards.places import NOT_BESIEGED, Beside
from ringtable.games.wotr.packs import sense
from ringtable.games.wotr.packs.vocabulary import GROUPS, KINDS, VOCABULARY
from ringtable.games.wotr.words import Words

PAGE = Path(__file__).parents[3] / "docs/content-packs.md"
START = "<!-- Written by: python -m tests.games.wotr.test_pack_manual -->\n"


def examples():
    content = base_content()
    words = [
        w for c in content.cards.values() for h in (c.event, c.combat) for w in sense.words_of(h)
    ]
    for abilities in content.abilities.values():
        words += VOCABULARY.within([list(vars(one.rule).values()) for one in abilities])
    t, found = Words(language("en")), {}
    for word in [*words, Assault(), Beside("bree"), NOT_BESIEGED]:
        found.setdefault(type(word), []).append(word.text(t))
    return {made: re.sub(r"\. .*", " …", min(texts, key=len)) for made, texts in found.items()}


def tables():
    lines, example = [], examples()
    for kind, called in KINDS.items():
        lines += ["", f"| {called} | fields | side | for example |", "| --- | --- | --- | --- |"]
        for name, fields in sorted(Word(VOCABULARY, kind).words.items()):
            side = "".join(s for s, own in sense.ONLY_FOR.items() if issubclass(fields.made, own))
            lines.append(f"| `{name}` | {fields} | {side} | {example[fields.made]} |")
    return "\n".join([*lines, ""])


def test_the_manual_lists_every_word_and_group():
    text = PAGE.read_text("utf-8")
    assert text.partition(START)[2] == tables()
    assert tables().count("\n| `") == len(VOCABULARY.words)
    assert [group for group in GROUPS if f"`{group}`" not in text] == []


def test_the_manuals_example_is_a_valid_pack():
    example = re.search(r"```yaml\n(.*?)```", PAGE.read_text("utf-8"), re.S)[1]
    assert list(read_pack(parse(example.encode()))["cards"]) == ["the-beacons", "the-red-arrow"]


if __name__ == "__main__":
    PAGE.write_text(PAGE.read_text("utf-8").partition(START)[0] + START + tables(), "utf-8")
