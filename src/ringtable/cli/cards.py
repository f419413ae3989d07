"""`ringtable cards`."""

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from ringtable.cli.common import AsJson, Game, Lang, Options, print_json, read_options
from ringtable.core import registry
from ringtable.core.language import language


def cards(game: Game, lang: Lang = "en", option: Options = None, as_json: AsJson = False) -> None:
    """List every card of a game's decks."""
    rules, t = registry.game(game), language(lang)
    listed = rules.wording(t).cards(rules.read_options(read_options(option)))
    if as_json:
        print_json(listed)
        return
    table = Table(
        Column(t("Card"), max_width=24, overflow="fold"), t("Copies"), t("Text"), show_lines=True
    )
    for card in listed:
        name = Text.assemble((card["name"], "bold"), "\n", (card["id"], "dim"))
        table.add_row(name, str(card["copies"]), Text(card["text"]))
    Console().print(table)
