"""Update one domain's catalogue from the source, and list what is left to translate."""

import argparse
import json
import sys
from pathlib import Path

from ringtable.core.language import LANGUAGES
from tools.messages.catalogue import Domain
from tools.messages.sources import files_by_domain


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.messages", description=__doc__)
    parser.add_argument("domain", choices=sorted(files_by_domain()))
    parser.add_argument("--lang", choices=LANGUAGES[1:], default=LANGUAGES[1])
    parser.add_argument(
        "--fill",
        type=Path,
        metavar="FILE",
        help="JSON of English text to translation; for a plural, its singular to a list of forms",
    )
    arguments = parser.parse_args()
    try:
        given = json.loads(arguments.fill.read_bytes()) if arguments.fill else {}
    except (OSError, ValueError) as error:
        parser.error(f"cannot read {arguments.fill}: {error}")

    domain = Domain(arguments.domain, arguments.lang)
    domain.update(given)
    domain.save()
    missing, faults = domain.missing(), list(domain.faults())
    if missing:
        plural = [""] * domain.catalogue.num_plurals
        blanks = dict((m, "") if isinstance(m, str) else (m[0], plural) for m in missing)
        print(json.dumps(blanks, ensure_ascii=False, indent=1))
    counts = f"{len(domain.wanted)} messages, {len(missing)} missing, {len(faults)} faults"
    print(*faults, f"{domain.file.name}: {counts}", sep="\n", file=sys.stderr)
    return 1 if missing or faults else 0


if __name__ == "__main__":
    sys.exit(main())
