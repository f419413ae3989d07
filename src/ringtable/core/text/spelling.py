"""What a misspelt name may have meant."""

import re
import unicodedata
from collections.abc import Collection
from difflib import get_close_matches
from typing import Final

LONGEST_TEXT: Final = 80


def slug(text: str) -> str:
    """`Helm's Deep` and `HELMS_DEEP` are both `helms-deep`."""
    plain = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return "-".join(re.findall(r"[^\W_]+", plain))


def suggestion(given: str, names: Collection[str]) -> str:
    close = get_close_matches(slug(given[:LONGEST_TEXT]), list(names), n=1)
    return "".join(f"; is it {name}?" for name in close)


def unknown(what: str, given: str, names: Collection[str]) -> str:
    listed = f"; there are: {', '.join(names)}" if 0 < len(names) <= 10 else ""
    return f"unknown {what} {given[:LONGEST_TEXT]!r}{suggestion(given, names) or listed}"
