"""A deck in the tracker of the cards not yet seen."""

from collections import Counter
from collections.abc import Iterable

from ringtable.core.data import JsonObject


def unseen_deck(
    name: str, cards: Iterable[JsonObject], in_deck: int, unknown: int = 0
) -> JsonObject:
    """`cards` has a `name` and a `text` for each copy. The `unknown` ones cannot even be named."""
    copies = Counter([(card["name"], card["text"]) for card in cards])
    return {
        "name": name,
        "count": copies.total() + unknown,
        "in_deck": in_deck,
        "cards": [
            {"name": title, "text": text, "copies": n}
            for (title, text), n in sorted(copies.items())
        ],
    }
