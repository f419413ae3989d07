"""A deck as a plain list, which reads back as the same deck."""

from collections import Counter
from collections.abc import Mapping

from ringtable.games.tcg import terms
from ringtable.games.tcg.content import Card
from ringtable.games.tcg.data import TABLES
from ringtable.games.tcg.deck import Deck


def as_text(cards: Mapping[str, Card], deck: Deck, name: str | None, format: str | None) -> str:
    def named(code: str) -> str:
        return f"{cards[code].name} [{code}]"

    lines = [f"Name: {' '.join(name.split())}"] if name else []
    lines += [f"Format: {TABLES['formats'][format]['name']}"] if format else []
    lines += [f"Ring-bearer: {named(deck.ring_bearer) if deck.ring_bearer else 'none'}"]
    lines += [f"Ring: {named(deck.ring)}"] if deck.ring else []
    lines += ["", "Sites:", *[f"{cards[code].site_number}. {named(code)}" for code in deck.sites]]
    starting = Counter(deck.starting)
    for heading, shadow in (("Free Peoples", False), ("Shadow", True)):
        own = {c: n for c, n in deck.draw_deck.items() if (cards[c].side == terms.SHADOW) == shadow}
        lines += ["", f"{heading} ({sum(own.values())}):"]
        for code in sorted(own, key=lambda code: (cards[code].kind, cards[code].name)):
            first = min(starting[code], own[code])
            lines += [f"1x {named(code)} (starting)"] * first
            lines += [f"{own[code] - first}x {named(code)}"] * (own[code] > first)
    return "\n".join(lines).strip() + "\n"
