"""`pack export`, `pack check` and `--pack`."""

import json
from pathlib import Path

import pytest

FIXTURE = Path(__file__).parents[1] / "fixtures/packs/wotr-1.yaml"


@pytest.mark.parametrize(("name", "start"), [("all.yaml", "# A record"), ("all.JSON", "{")])
def test_an_export_is_a_valid_pack_that_changes_nothing(cli, tmp_path, name, start):
    assert cli("pack", "export", "wotr", tmp_path / name).returncode == 0
    assert (tmp_path / name).read_text("utf-8").startswith(start)
    result = cli("pack", "check", tmp_path / name)
    assert (result.returncode, result.stdout.splitlines()[1]) == (0, "It changes nothing.")


def test_an_export_without_a_file_is_printed(cli):
    assert len(json.loads(cli("pack", "export", "wotr", "--json").stdout)["cards"]) == 96


def test_an_export_replaces_a_file_only_when_told_to(cli, tmp_path):
    file = tmp_path / "mine.yaml"
    file.write_text("my work")
    assert (cli("pack", "export", "wotr", file).returncode, file.read_text()) == (2, "my work")
    assert cli("pack", "export", "wotr", file, "--force").returncode == 0
    assert "the-red-arrow" in file.read_text("utf-8")


def test_check_says_what_a_pack_changes(cli):
    assert cli("pack", "check", FIXTURE).stdout.splitlines()[:3] == [
        "House rules: a valid pack for wotr.",
        "The Beacons: newly added",
        "The Red Arrow: icon muster → army",
    ]


def test_check_lists_the_problems_of_an_invalid_pack(cli, tmp_path):
    file = tmp_path / "bad.yaml"
    file.write_text("game: wotr\nnations:\n  rohn: {}\n  gondor:\n    active: maybe\n")
    result = cli("pack", "check", file)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.splitlines() == [
        f"{file}: line 3: nations.rohn: unknown nation 'rohn'; is it rohan?",
        f"{file}: line 5: nations.gondor.active: must be true or false",
    ]


@pytest.mark.usefixtures("toy")
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("pack check missing.yaml", "cannot read missing.yaml"),
        ("pack check .", "cannot read ."),
        ("pack check broken.yaml", "cannot read broken.yaml: line 2: bad YAML"),
        ("pack export wotr no/such/folder.yaml", "cannot write"),
        ("pack export toy", "toy takes no content packs"),
        ("cards toy --pack odd.yaml", "toy takes no content packs"),
        ("cards wotr --pack odd.yaml", "odd.yaml: line 1: cars: unknown field"),
    ],
)
def test_a_file_that_cannot_be_used_gets_one_line(cli, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    Path("broken.yaml").write_text("a:\n\tb: 1\n")
    Path("odd.yaml").write_text("cars: {}\n")
    result = cli(*arguments.split())
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


def test_cards_marks_those_of_the_pack(cli):
    listed = json.loads(cli("cards", "wotr", "--pack", FIXTURE, "--lang", "cs", "--json").stdout)
    names = [card["name"] for card in listed if card["origin"] == "pack"]
    assert (len(listed), len(names), names[-1]) == (97, 2, "Strážné ohně")
    assert cli("cards", "wotr", "--pack", FIXTURE).stdout.count("[House rules]") == 2


@pytest.mark.slow
def test_the_arenas_workers_play_with_the_pack(cli):
    arena = ("arena", "wotr", "--bots", "heuristic,random", "--games", 2, "--seed", 1, "--json")
    packed = json.loads(cli(*arena, "--pack", FIXTURE, "--jobs", 2, "--check").stdout)
    assert packed["errors"] == 0
    assert packed["decisions"] != json.loads(cli(*arena).stdout)["decisions"]
