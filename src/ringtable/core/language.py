"""Translation. The catalogues in `locale/` are read as they are, so there is no build step."""

# Babel is slow to load, and a game that is not shown needs none of it.
# ruff: noqa: PLC0415

import gettext
import io
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Final, Literal

from ringtable.core.errors import UnknownName

if TYPE_CHECKING:
    from babel.messages.catalog import Catalog

LANGUAGES: Final = ("en", "cs")


def N_(message: str) -> str:
    """Mark a message for translation where no language is known yet."""
    return message


class Language:
    """Called `t` by convention: `t("Draw from {deck}", deck=name)`."""

    def __init__(
        self,
        code: str,
        translations: gettext.NullTranslations,
        names: Mapping[str, str] | None = None,
    ) -> None:
        self.code = code
        self._translations = translations
        self.names = names or {}

    def naming(self, names: Mapping[str, str]) -> "Language":
        """With the players' `names` by seat, for a game whose seats have only numbers."""
        return Language(self.code, self._translations, names)

    def __call__(self, message: str, /, **values: object) -> str:
        return self._translations.gettext(message).format(**values)

    def plural(self, one: str, many: str, n: int, /, **values: object) -> str:
        """The form that suits `n`, which the message may show as `{n}`."""
        return self._translations.ngettext(one, many, n).format(n=n, **values)

    def decimal(self, number: float) -> str:
        from babel.numbers import format_decimal

        return format_decimal(round(number, 1), "0.0", locale=self.code)

    def all_of(self, items: Sequence[str]) -> str:
        return _list_pattern(self.code, "standard", len(items)).format(*items)

    def one_of(self, items: Sequence[str]) -> str:
        return _list_pattern(self.code, "or", len(items)).format(*items)


@cache
def _list_pattern(code: str, style: Literal["standard", "or"], length: int) -> str:
    """British English has no comma before "and". Spaces are plain, as in the catalogues."""
    from babel.lists import format_list

    pattern = format_list(["{}"] * length, style, "en_GB" if code == "en" else code)
    return pattern.replace("\N{NO-BREAK SPACE}", " ")


@cache
def catalogues(code: str) -> dict[str, "Catalog"]:
    """A language's catalogues by domain. Those named `web*` are the browser's."""
    from babel.messages.pofile import read_po

    folder = files("ringtable") / "locale" / code
    if not folder.is_dir():
        return {}
    return {
        file.name.removesuffix(".po"): read_po(io.BytesIO(file.read_bytes()), locale=code)
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        if file.name.endswith(".po")
    }


@cache
def language(code: str) -> Language:
    if code not in LANGUAGES:
        raise UnknownName(f"unknown language {code!r}; there are {', '.join(LANGUAGES)}")
    from babel.messages.mofile import write_mo

    translations = gettext.NullTranslations()
    for domain, catalogue in catalogues(code).items():
        if not domain.startswith("web"):
            compiled = io.BytesIO()
            write_mo(compiled, catalogue)
            translations.add_fallback(gettext.GNUTranslations(io.BytesIO(compiled.getvalue())))
    return Language(code, translations)
