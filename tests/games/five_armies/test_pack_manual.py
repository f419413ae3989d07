"""The manual lists every word. `python -m tests.games.five_armies.test_pack_manual` rewrites it."""

from ringtable.core.language import language
from ringtable.core.packs.files import parse
from ringtable.core.packs.words import Word
from ringtable.core.registry import read_pack
from ringtable.games.five_armies.cards.catalogue import TEXTS, printed_content
from ringtable.games.five_armies.content import Places
from ringtable.games.five_armies.packs.vocabulary import KINDS, VOCABULARY
from ringtable.games.five_armies.words import Words
from tests.support.packs import Manual, word_tables

MANUAL = Manual("five-armies")


def only(made):
    if issubclass(made, Places):
        return ""
    parts = [
        made.only_for,
        " or ".join(made.sources),
        made.on_the_table and "a card with `rules`",
        made.holds_fate_back and "a text used once",
        " or ".join(made.acts_on),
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
