"""Other people's bots in the arena: from a file or a package, and at fault."""

import json
import re
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("toy")
BOT = "import time\nclass Mine:\n    def choose(self, match):\n        {}\n"


def test_the_manuals_example_plays_from_a_file(cli, tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "add-a-bot.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(# opportunist\.py.*?)```", manual, re.DOTALL)[1]
    assert len(example.splitlines()[1:]) <= 20
    (tmp_path / "opportunist.py").write_text(example)
    bots = f"{tmp_path / 'opportunist.py'},random"
    summary = json.loads(cli("arena", "cardgame", "--bots", bots, "--games", 2, "--json").stdout)
    assert (summary["errors"], summary["forfeits"], sum(summary["wins"])) == (0, [], 2)


def test_a_bot_is_named_by_its_module_and_given_settings(cli):
    bots = "tests.support.plugins:RestingBot:think=1,resting"
    assert json.loads(cli("arena", "toy", "--bots", bots, "--games", 2, "--json").stdout)[
        "wins"
    ] == [2, 0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("raise KeyError('lost')", "it raised KeyError: 'lost'"),
        ("raise SystemExit", "it raised SystemExit"),
        ("return 'fly'", "it chose 'fly', which is not an option"),
        ("match.choose('rest'); return 'rest'", "it changed the match"),
        ("while True: time.sleep(0.01)", "it made no choice in 1 s"),
    ],
)
def test_a_fault_forfeits_the_game_and_the_run_goes_on(cli, tmp_path, line, cause):
    (tmp_path / "mine.py").write_text(BOT.format(line))
    bots = f"{tmp_path / 'mine.py'},resting"
    result = cli("arena", "toy", "--bots", bots, "--games", 2, "--patience", 1, "--json")
    summary = json.loads(result.stdout)
    assert (result.returncode, summary["wins"], summary["reasons"]) == (0, [0, 2], {"forfeit": 2})
    assert [one["cause"].startswith(cause) for one in summary["forfeits"]] == [True, True]
    assert cause in result.stderr


@pytest.mark.parametrize(("text", "cause"), [("x = ", "SyntaxError"), ("", "0 classes")])
def test_a_file_without_a_bot_is_refused(cli, tmp_path, text, cause):
    (tmp_path / "mine.py").write_text(text)
    result = cli("arena", "toy", "--bots", f"{tmp_path / 'mine.py'},random", "--games", 1)
    assert (result.returncode, cause in result.stderr) == (2, True)
