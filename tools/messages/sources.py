"""Which files make up each domain, and the messages marked in them."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Final, TypeAlias

PACKAGE: Final = Path(__file__).parents[2] / "src" / "ringtable"

MessageId: TypeAlias = str | tuple[str, str]
"""A message, or the singular and plural of one."""

# Babel's extractors miss calls inside f-strings and nested template literals.
_LITERAL: Final = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\$\n]|\\.)*`"""
_TEXT: Final = rf"(?:{_LITERAL})(?:\s*\+\s*(?:{_LITERAL}))*"
_SCRIPT_CALL: Final = re.compile(
    rf"(?<![\w$])(?:(?:t|N_)\(\s*({_TEXT})|plural\(\s*({_TEXT})\s*,\s*({_TEXT}))\s*[,)]"
)


def domain_of(path: Path) -> str | None:
    """The domain of a file, given relative to the package."""
    match path.suffix, path.parts:
        case ".py", ("games", game, _, *_):
            return game.replace("_", "-")
        case ".py", _:
            return "core"
        case ".js", ("web", "static", "shell", "replay", *_):
            return "web-replay"
        case ".js", ("web", "static", "shell", *_):
            return "web"
        case ".js", ("web", "static", game, "correct" | "correct.js", *_):
            return f"web-{game}-correct"
        case ".js", ("web", "static", game, name, *_) if game != "vendor":
            guide = name == "guide" or name.startswith(("lesson", "reference"))
            return f"web-{game}-guide" if guide else f"web-{game}"
    return None


def files_by_domain(package: Path = PACKAGE) -> dict[str, list[Path]]:
    found: dict[str, list[Path]] = {}
    for file in sorted(package.rglob("*.*")):
        if domain := domain_of(file.relative_to(package)):
            found.setdefault(domain, []).append(file)
    return found


def extract(domain: str, package: Path = PACKAGE) -> dict[MessageId, list[str]]:
    """Each message of a domain, in the order of the source, with the files that use it."""
    found: dict[MessageId, list[str]] = {}
    for file in files_by_domain(package)[domain]:
        read = in_python if file.suffix == ".py" else in_script
        for message in dict.fromkeys(read(file.read_text(encoding="utf-8"))):
            found.setdefault(message, []).append(file.relative_to(package).as_posix())
    return found


def in_python(source: str) -> Iterator[MessageId]:
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        match name, call.args:
            case "t" | "N_", [message, *_]:
                yield from _constants(message)
            case "plural", [ast.Constant(str(one)), ast.Constant(str(many)), *_]:
                yield one, many


def _constants(node: ast.expr) -> Iterator[str]:
    match node:
        case ast.Constant(str(text)) if text:
            yield text
        case ast.IfExp(_, body, orelse):
            yield from _constants(body)
            yield from _constants(orelse)


def in_script(source: str) -> Iterator[MessageId]:
    for single, one, many in _SCRIPT_CALL.findall(source):
        yield _joined(single) if single else (_joined(one), _joined(many))


def _joined(literals: str) -> str:
    def unescape(escape: re.Match[str]) -> str:
        code = escape[1]
        return chr(int(code[1:], 16)) if len(code) > 1 else {"n": "\n", "t": "\t"}.get(code, code)

    text = "".join(literal[1:-1] for literal in re.findall(_LITERAL, literals))
    return re.sub(r"\\(u[0-9a-fA-F]{4}|.)", unescape, text)
