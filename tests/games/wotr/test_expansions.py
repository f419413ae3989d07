"""An expansion is one folder, and a game is the base folded over those that it chooses."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.plugins import write_distribution

ROOT = Path(__file__).parents[3]


def run(*arguments, **environment):
    environment = {**os.environ, **environment}
    return subprocess.run(
        [sys.executable, *arguments], cwd=ROOT, env=environment, capture_output=True, text=True
    )


@pytest.mark.slow
def test_a_toy_in_another_package_joins_warriors_and_team_play(tmp_path):
    """Figures and options are read at import, so it takes a process of its own."""
    write_distribution(tmp_path, "[ringtable.wotr_expansions]\nlanterns = tests.toy_expansion")
    checks = ["-m", "pytest", "-q", "--noconftest", "tests/toy_expansion/checks.py"]
    result = run(*checks, PYTHONPATH=str(tmp_path))
    assert result.returncode == 0, result.stdout + result.stderr


def test_a_base_game_loads_no_rule_of_an_expansion():
    script = "import sys, ringtable; ringtable.new_match('wotr'); print(*sys.modules)"
    loaded = re.findall(r"wotr\.expansions\.\w+\.(\w+)", run("-c", script).stdout)
    assert set(loaded) == {"manifest"}
