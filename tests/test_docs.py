"""The examples of the README and the docs.

A page's Python blocks run in order as one script, with the entry points of its TOML blocks
installed. A block that opens with `# PATH.py` is instead a quotation, if the repository has that
file, and otherwise a module for the script to import.
"""

import os
import re
import subprocess
import sys
import textwrap
import tomllib
from pathlib import Path

import pytest

from tests.support.plugins import write_distribution

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    found = re.findall(rf"^ *```{language}\n(.*?)^ *```", page.read_text("utf-8"), re.M | re.S)
    return [textwrap.dedent(block) for block in found]


def entry_points(page):
    for block in blocks(page, "toml"):
        for group, entries in (
            tomllib.loads(block).get("project", {}).get("entry-points", {}).items()
        ):
            yield f"[{group}]"
            yield from (f"{name} = {target}" for name, target in entries.items())


def unindented(text):
    return "\n".join(line.strip() for line in text.strip().splitlines())


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "python")], ids=lambda p: p.name)
def test_the_examples_run(page, tmp_path):
    script = []
    for block in blocks(page, "python"):
        named = re.match(r"# (\S+\.py)\n", block)
        if not named:
            script.append(block)
        elif (ROOT / named[1]).is_file():
            source = (ROOT / named[1]).read_text("utf-8")
            assert unindented(block[named.end() :]) in unindented(source), "the quotation is stale"
        else:
            (tmp_path / named[1]).write_text(block, "utf-8")
    (tmp_path / "example.py").write_text("\n".join(script), "utf-8")
    write_distribution(tmp_path, "\n".join(entry_points(page)))
    result = subprocess.run(
        [sys.executable, "example.py"],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_to_files(page):
    links = re.findall(r"\]\((?!\w+:)([^)#\s]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
