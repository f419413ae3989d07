"""Every kind of decision of every game, at four sizes of phone. Exits with 1 if any has a fault.

python -m benchmarks.phones [SETTING ...] [--language cs] [--pictures FOLDER] [--kinds KIND ...]
"""

import argparse
import re
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from tests.support.browser import FLAGS, Pages
from tests.support.chromium import find_chromium
from tests.support.phones import SIZES, SMALL_PHONE, sweep
from tests.support.server import Server
from tests.support.situations import SETTINGS
from tests.support.wotr_page import unpainted

Finding = tuple[str, list[str]]
"""What the page shows, and its faults."""


def findings(server: Server, page: Page, name: str, given: argparse.Namespace) -> Iterator[Finding]:
    examples = SETTINGS[name].examples()
    examples = {kind: one for kind, one in examples.items() if kind in (given.kinds or examples)}
    if not examples:
        return
    for kind, (width, _), faults in sweep(server, page, examples, SIZES, given.language):
        yield f"{kind}-{width}", faults


def run_all(
    parser: argparse.ArgumentParser,
    names: Sequence[str],
    look: Callable[[Server, Page, str, argparse.Namespace], Iterator[Finding]],
) -> None:
    parser.add_argument("names", nargs="*", default=names, help=", ".join(names))
    parser.add_argument("--language", default="cs")
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of each")
    given, count = parser.parse_args(), 0
    with TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as tool:
        pages = Pages(tool.chromium.launch(executable_path=find_chromium(tool), args=FLAGS))
        for name in given.names:
            page = pages(locale=given.language, **SMALL_PHONE)
            places, screens = defaultdict(list), 0
            for shown, faults in look(
                server, page if given.pictures else unpainted(page), name, given
            ):
                screens += 1
                for fault in faults:
                    places[fault].append(shown)
                if given.pictures:
                    stem = re.sub(r"\W", "-", f"{name}-{shown}")
                    page.screenshot(path=given.pictures / f"{stem}.png")
            print(f"{name}: {screens} screens, {len(places)} faults", flush=True)
            for fault, where in places.items():
                print(f"  {fault}: {len(where)}, as in {', '.join(where[:5])}", flush=True)
            count += len(places)
            page.close()
        errors = pages.close()
    print(*errors, sep="\n")
    sys.exit(1 if count or errors else 0)


if __name__ == "__main__":
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("--kinds", nargs="*", help="only these kinds of decision")
    run_all(arguments, list(SETTINGS), findings)
