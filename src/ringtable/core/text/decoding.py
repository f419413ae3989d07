"""Text as people save it."""

import math
import re
from typing import Final

NOT_TEXT: Final = "it is not text; save it as UTF-8"
_CODE_PAGES: Final = ("cp1250", "cp1252")
_ENCODINGS: Final = ["utf_8", "utf_16", "utf_16_be", "utf_16_le", "utf_32", *_CODE_PAGES]


def readings(content: bytes) -> list[str]:
    """The likeliest text, if any. A few names may fit both code pages, and then there are two."""
    from charset_normalizer import from_bytes  # noqa: PLC0415 (a game that reads no file needs none)

    # Its guess alone would take UTF-8 with a few odd signs in it for a code page.
    matches = from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf)
    texts = [match for match in matches if not re.search(r"[\0-\x08]", str(match))]
    texts.sort(key=lambda match: "utf_8" not in match.could_be_from_charset)
    in_doubt = all(match.encoding in _CODE_PAGES for match in texts[:2])
    return [tidied(str(match)) for match in texts[: 2 if in_doubt else 1]]


def tidied(text: str) -> str:
    text = re.sub(r"\r+\n?", _line_ends, text.strip("\ufeff\x1a"))
    # Text copied from a page or a chat has no-break spaces, or a code fence around it.
    return re.sub(r"(?m)^```\w* *$", "", text.replace("\xa0", " "))


def _line_ends(run: re.Match[str]) -> str:
    """A file that was converted twice ends one line with CR CR LF."""
    return "\n" if run[0].endswith("\n") else "\n" * len(run[0])
