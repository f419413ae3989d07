"""The tokens' names."""

from typing import ClassVar, Final

from ringtable.core.language import N_
from ringtable.games.wotr.words import Glossary, Words

NAMES: Final = {
    "free-advance": N_("A nation toward war"),
    "free-draw": N_("Draw a card"),
    "shadow-advance": N_("A nation toward war"),
    "shadow-move": N_("Move Nazgûl and Minions"),
}


def token_name(t: Words, kind: str) -> str:
    return t(NAMES[kind])


class TokenGlossary(Glossary):
    fields: ClassVar = {"token": token_name}
