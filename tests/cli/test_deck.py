"""`deck check`."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "fixtures/decks"


def test_a_legal_deck_gets_its_formats(cli):
    result = cli("deck", "check", FOLDER / "gemp-page.html")
    assert result.stdout == "Théoden starter: legal in towers_block and towers_open.\n"
    assert result.returncode == 0


def test_the_format_asked_for_decides_the_exit_status(cli):
    result = cli("deck", "check", FOLDER / "gemp-page.html", "--format", "towers_standard")
    assert result.stdout.splitlines()[1].endswith("is banned in this format.")
    assert result.returncode == 1


def test_the_json_keeps_the_rest_of_a_deck_with_mistakes(cli):
    result = cli("deck", "check", FOLDER / "with-mistakes.txt", "--json")
    report = json.loads(result.stdout)
    assert [problem["line"] for problem in report["problems"]] == [13, 21, 35]
    assert (result.returncode, report["ring"], report["draw_deck"]["1U178"]) == (1, "1C2", 5)


def test_a_missing_file_and_an_unknown_format_are_named(cli, tmp_path):
    missing = cli("deck", "check", tmp_path / "none.txt")
    assert (missing.returncode, "none.txt: No such file" in missing.stderr) == (2, True)
    unknown = cli("deck", "check", FOLDER / "lackey.dek", "--format", "tower_block")
    assert (unknown.returncode, "towers_block" in unknown.stderr) == (2, True)
