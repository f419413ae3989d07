"""What the browser's source is held to, beyond its formatter and linter."""

import re

from tools.messages.sources import PACKAGE

STATIC = PACKAGE / "web" / "static"
SOURCE = {
    file.relative_to(STATIC).as_posix(): file.read_text("utf-8")
    for file in sorted(STATIC.rglob("*"))
    if file.suffix in (".js", ".css") and "vendor" not in file.relative_to(STATIC).parts
}
COLOUR = r"#[0-9a-fA-F]{3,8}(?![\w-])|\b(?:rgba?|hsla?|hwb|oklch|oklab|lab|lch)\("
COLOUR_NAME = r":.*[ (](?:black|white|gr[ae]y|red|green|blue|yellow|gold|orange|purple)[ ,);]"


def lines_with(pattern, names):
    return [
        f"{name}:{number}"
        for name in names
        for number, line in enumerate(SOURCE[name].splitlines(), 1)
        if re.search(pattern, line)
    ]


def test_no_line_is_over_120_columns():
    """The formatter leaves templates, strings and comments as long as they are."""
    assert lines_with(r".{121}", SOURCE) == []


def test_only_the_files_of_colours_spell_one_out():
    others = [name for name in SOURCE if not name.endswith("/colours.css")]
    assert lines_with(COLOUR, others) == []
    assert lines_with(COLOUR_NAME, [name for name in others if name.endswith(".css")]) == []


def test_every_custom_property_that_is_read_is_set():
    text = "\n".join(SOURCE.values())
    assert set(re.findall(r"var\((--[\w-]+)\)", text)) <= set(re.findall(r'(--[\w-]+)"?:', text))


def test_the_base_pages_name_no_expansion():
    base = [name for name in SOURCE if re.match(r"wotr/(?!expansions/)|shell/frame/", name)]
    assert base
    assert (
        lines_with(
            r"(?i)warriors|faction|lords|council|keeper|\bteams?\b|partner|expansions/\w", base
        )
        == []
    )


def test_no_message_speaks_of_a_click_since_a_finger_makes_none():
    texts = [*(PACKAGE / "locale").rglob("*.po"), *STATIC.rglob("*.md")]
    assert [f.name for f in texts if re.search(r"(?i)\bclick|\bklik", f.read_text("utf-8"))] == []
