"""The manual lists every word. `python -m tests.games.five_armies.test_pack_manual` rewrites it."""

from ringtable.core.language import language
from ringtable.core.pack import read_pack
from ringtable.core.pack_file import parse
from ringtable.core.pack_words import Word
from ringtable.games.five_armies.cards.catalogue import TEXTS, printed_content
from ringtable.games.five_armies.content import Places
from ringtable.games.five_armies.packs import sense
from ringtable.games.five_armies.packs.vocabulary import KINDS, VOCABULARY
from ringtable.games.five_armies.words import Words
from tests.support.packs import Manual, word_tables

MANUAL = Manual("five-armies")


def only(made):
    parts = [
        sense.SIDES.get(made),
        " or ".join(sense.SOURCES.get(made, ())),
        made in sense.ON_THE_TABLE and "a card with `rules`",
        made in sense.ONCE and "a text used once",
        " or ".join(sense.PICKS.get(made, ())),
    ]
    return "; ".join(filter(None, parts))


def tables():
    t, examples = Words(language("en"), printed_content()), {}
    for word in VOCABULARY.within([list(texts.values()) for texts in TEXTS]):
        text = word.text(t, 1) if isinstance(word, Places) else word.text(t)
        examples.setdefault(type(word), []).append(text)
    return word_tables([Word(VOCABULARY, kind) for kind in KINDS], "only for", only, examples)


def test_the_manual_lists_every_word():
    assert MANUAL.tables == tables()


def test_the_manuals_example_is_a_valid_pack():
    [pack] = [read_pack(parse(example)) for example in MANUAL.examples]
    assert list(pack["characters"]) == ["bard", "bilbo", "gandalf"]


if __name__ == "__main__":
    MANUAL.rewrite(tables())
