"""The rules and lessons, which are a document for each language."""

import re

import pytest

from ringtable.core.language import LANGUAGES
from tools.messages.sources import PACKAGE

STATIC = PACKAGE / "web" / "static"
DOCUMENTS = sorted(
    {file.relative_to(STATIC).as_posix().split(".")[0] for file in STATIC.rglob("*.*.md")}
)


def outline(document, code):
    """For each block, a heading's level and id, or whether it is a task or a paragraph."""
    for block in (STATIC / f"{document}.{code}.md").read_text("utf-8").strip().split("\n\n"):
        assert block.count("**") % 2 == 0, block
        if block.startswith("#"):
            heading = re.fullmatch(r"(##?) .+ \{#([\w-]+)\}", block)
            assert heading, block
            yield heading.groups()
        else:
            yield "task" if block.startswith("> ") else "paragraph"


@pytest.mark.parametrize("game", ["cardgame", "five-armies", "tcg", "wotr"])
def test_each_game_has_rules_and_a_lesson(game):
    assert {f"{game}/guide/rules", f"{game}/guide/lesson"} <= set(DOCUMENTS)


@pytest.mark.parametrize("code", LANGUAGES[1:])
@pytest.mark.parametrize("document", DOCUMENTS)
def test_each_language_has_the_same_sections(document, code):
    assert list(outline(document, code)) == list(outline(document, LANGUAGES[0]))


@pytest.mark.parametrize("document", [name for name in DOCUMENTS if name.endswith("/lesson")])
def test_a_lesson_has_words_for_each_step_and_a_task_where_the_player_chooses(document):
    folder = (STATIC / document).parent
    script = next(filter(lambda file: file.exists(), [folder / "script.js", folder / "lesson.js"]))
    expected = [("#", "lesson")]
    for step, rest in re.findall(r'id: "([\w-]+)"(,\s+keys)?', script.read_text("utf-8")):
        expected += [("##", step), "task"] if rest else [("##", step)]
    assert [block for block in outline(document, "en") if block != "paragraph"] == expected
