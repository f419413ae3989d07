"""Text as people save it."""

import pytest

from ringtable.core.text.decoding import tidied


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"], ids=repr)
def test_every_line_keeps_its_number(newline):
    lines = ["", "Frodo", "", "", "Sam", ""]
    assert tidied(newline.join(lines)).split("\n") == lines
