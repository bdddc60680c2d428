"""Runs clang-tidy on the sources that are, or include, any of the given files.

Usage: tidy.py BUILD_FOLDER FILE...

It takes the build's own units, so a folder that is compiled as one is checked as one. A unit that
passed is not checked again until a project file that it reaches, its compiler options, the
configuration or clang-tidy changes. All checkouts share that record.
"""

import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import includes
from includes import ROOT

PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "freshet", "tidy")
# Version 22 is the first that does not search system headers, which halves its time.
PROGRAM = Path(shutil.which("clang-tidy-22") or shutil.which("clang-tidy") or "clang-tidy")
# Warnings are the compiler's job, and Clang does not know all of GCC's options for them.
TIDY = [str(PROGRAM), "--quiet", "--extra-arg=-w", "--extra-arg=-Wno-unknown-warning-option"]


@dataclass(frozen=True)
class Unit:
    path: Path
    files: frozenset[Path]  # The project's own sources and headers in it.
    options: tuple[str, ...]


def units_of(build: Path) -> Iterator[Unit]:
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        path = Path(entry["file"]).resolve()
        if not path.is_relative_to(build):
            sources = [path]
        elif path.parent.name == "Unity":
            named = map(includes.INCLUDE.match, path.read_text(encoding="utf-8").splitlines())
            sources = [Path(match[1]).resolve() for match in named if match]
        else:
            continue
        files = [includes.closure(source.relative_to(ROOT)) for source in sources]
        options = shlex.split(entry["command"].partition(" -o ")[0])[1:]
        yield Unit(path, frozenset().union(*files), tuple(options))


def record_of(unit: Unit, build: Path, version: str) -> Path:
    """Its name depends on nothing of where the checkout lies."""
    settings = f"{version} {TIDY} {unit.options}".replace(str(build), "").replace(str(ROOT), "")
    digest = hashlib.sha256(settings.encode())
    for file in [Path(".clang-tidy"), *sorted(unit.files)]:
        digest.update(f"\0{file}\0".encode() + (ROOT / file).read_bytes())
    return PASSED / digest.hexdigest()


def precompile(units: list[Unit], folder: Path) -> dict[Unit, Path]:
    """For units with the same options, a precompiled header of what many of them include."""
    compiler = PROGRAM.resolve().with_name("clang++")
    groups: dict[tuple[str, ...], list[Unit]] = defaultdict(list)
    for unit in units:
        groups[unit.options].append(unit)
    headers = {}
    for number, (options, group) in enumerate(groups.items()):
        if len(group) < 8 or not compiler.exists():
            continue
        uses = Counter(
            name for unit in group for name in set().union(*map(includes.system, unit.files))
        )
        common = sorted(name for name, count in uses.items() if count >= len(group) / 4)
        text, compiled = folder / f"{number}.h", folder / f"{number}.pch"
        text.write_text("".join(f"#include <{name}>\n" for name in common))
        header = ["-w", "-fpch-instantiate-templates", "-x", "c++-header"]
        subprocess.run([compiler, *options, *header, text, "-o", compiled], check=True)
        headers.update(dict.fromkeys(group, compiled))
    return headers


def check(unit: Unit, header: Path | None, record: Path) -> bool:
    shared = ["-include-pch", str(header)] if header else []
    command = [*TIDY, str(unit.path), "--", *unit.options, *shared]
    run = subprocess.run(command, capture_output=True, text=True)
    if run.returncode == 0:
        record.touch()
    else:
        print(run.stdout + run.stderr, end="", flush=True)
    return run.returncode == 0


def main() -> int:
    build, wanted = Path(sys.argv[1]).resolve(), set(map(Path, sys.argv[2:]))
    # Later lines of the version name the processor.
    version = subprocess.check_output([TIDY[0], "--version"], text=True).partition("Host CPU")[0]
    records = {
        unit: record_of(unit, build, version) for unit in units_of(build) if wanted & unit.files
    }
    stale = [unit for unit, record in records.items() if not record.exists()]
    print(f"clang-tidy: checking {len(stale)} of {len(records)} units", flush=True)
    PASSED.mkdir(parents=True, exist_ok=True)
    workers = int(subprocess.check_output(["nproc"]))
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(workers) as pool:
        headers = precompile(stale, Path(folder))
        passed = sum(pool.map(check, stale, map(headers.get, stale), map(records.get, stale)))
    print(f"clang-tidy: {len(stale) - passed} units have findings")
    return 0 if passed == len(stale) else 1


if __name__ == "__main__":
    sys.exit(main())
