"""Makes or refreshes `.venv` from the lock file. It needs nothing but Python itself."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
TOOLS = ROOT / ".tools"
UV = "uv==0.13.15"


def program(name: str, venv: Path = VENV) -> str:
    return str(venv / "Scripts" / f"{name}.exe" if os.name == "nt" else venv / "bin" / name)


def works(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True, cwd=ROOT).returncode == 0
    except OSError:
        return False


def find_uv() -> str:
    """The user's own uv, or one that pip puts in `.tools`."""
    own = program("uv", TOOLS)
    for uv in (own, shutil.which("uv")):
        if uv and works(uv, "--version"):
            return uv
    print("Getting uv, which installs the locked packages...", file=sys.stderr)
    if not works(sys.executable, "-m", "venv", "--clear", str(TOOLS)):
        sys.exit(
            f"Cannot make a virtual environment in {TOOLS}. The folder must be writable; "
            "on Debian and Ubuntu, also run: sudo apt install python3-venv"
        )
    pip = [program("python", TOOLS), "-m", "pip", "--disable-pip-version-check", "--quiet"]
    if subprocess.run([*pip, "install", UV]).returncode:
        sys.exit("Cannot install uv. The first run needs the network.")
    return own


def refresh(*groups: str) -> str:
    """Install Ringtable and these dependency groups, and return uv's path."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Ringtable needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    uv = find_uv()
    # Inexact, so that playing does not remove what checking installed.
    command = [uv, "sync", "--frozen", "--inexact", "--no-default-groups"]
    command += [f"--group={group}" for group in groups]
    if works(program("python"), "--version"):
        command.append("--quiet")
    else:
        command.append(f"--python={sys.executable}")
    environment = {**os.environ, "UV_PROJECT_ENVIRONMENT": str(VENV), "VIRTUAL_ENV": str(VENV)}
    if subprocess.run(command, cwd=ROOT, env=environment).returncode:
        sys.exit("Cannot install the locked packages. That needs the network whenever they change.")
    return uv
