"""Finds the headers that a file includes. Paths are relative to the project's root."""

import re
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')


@cache
def direct(file: Path) -> list[tuple[int, Path]]:
    """Each header with the number of the line that includes it."""
    found = []
    for number, line in enumerate((ROOT / file).read_text(encoding="utf-8").split("\n"), 1):
        if match := INCLUDE.match(line):
            candidates = (ROOT / file.parent / match[1], ROOT / match[1])
            if header := next((path for path in candidates if path.is_file()), None):
                found.append((number, header.resolve().relative_to(ROOT)))
    return found


@cache
def system(file: Path) -> set[str]:
    """The headers that it names in angle brackets, outside any #if."""
    text = (ROOT / file).read_text(encoding="utf-8").partition("\n#if")[0]
    return set(re.findall(r"^#include <([^>]+)>", text, re.MULTILINE))


def closure(file: Path) -> set[Path]:
    """The file, and every header that it reaches."""
    seen, waiting = set(), [file]
    while waiting:
        if (current := waiting.pop()) not in seen:
            seen.add(current)
            waiting += [header for _, header in direct(current)]
    return seen
