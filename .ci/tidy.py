"""Runs clang-tidy on the sources that are, or include, any of the given files.

Usage: tidy.py BUILD_FOLDER FILE...

A source that passed is not checked again until it, a project header that it reaches, its compiler
options, the configuration or clang-tidy changes. All checkouts share that record.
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
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import includes
from includes import ROOT

PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "freshet", "tidy")
# Version 22 is the first that does not search system headers, which halves its time.
PROGRAM = Path(shutil.which("clang-tidy-22") or shutil.which("clang-tidy") or "clang-tidy")
# Warnings are the compiler's job, and Clang does not know all of GCC's options for them.
TIDY = [str(PROGRAM), "--quiet", "--extra-arg=-w", "--extra-arg=-Wno-unknown-warning-option"]


def compile_commands(build: Path) -> dict[Path, str]:
    """Of the project's own sources, with nothing that depends on where the checkout lies."""
    commands = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        source = Path(entry["file"]).resolve()
        if not source.is_relative_to(build):
            command = entry["command"].replace(str(build), "<BUILD>").replace(str(ROOT), "<ROOT>")
            commands[source.relative_to(ROOT)] = command
    return commands


def record_of(source: Path, settings: str) -> Path:
    digest = hashlib.sha256(settings.encode())
    for file in [Path(".clang-tidy"), *sorted(includes.closure(source))]:
        digest.update(f"\0{file}\0".encode() + (ROOT / file).read_bytes())
    return PASSED / digest.hexdigest()


def options_of(build: Path, command: str) -> list[str]:
    return [
        option.replace("<BUILD>", str(build)).replace("<ROOT>", str(ROOT))
        for option in shlex.split(command.partition(" -o ")[0])[1:]
    ]


def precompile(build: Path, commands: dict[Path, str], folder: Path) -> dict[Path, Path]:
    """For sources with the same options, a precompiled header of what many of them include."""
    compiler = PROGRAM.resolve().with_name("clang++")
    groups: dict[str, list[Path]] = defaultdict(list)
    for source, command in commands.items():
        groups[command.partition(" -o ")[0]].append(source)
    headers = {}
    for number, (command, sources) in enumerate(groups.items()):
        if len(sources) < 8 or not compiler.exists():
            continue
        uses = Counter(
            name
            for source in sources
            for name in set().union(*map(includes.system, includes.closure(source)))
        )
        common = sorted(name for name, count in uses.items() if count >= len(sources) / 8)
        text, compiled = folder / f"{number}.h", folder / f"{number}.pch"
        text.write_text("".join(f"#include <{name}>\n" for name in common))
        options = options_of(build, command)
        options += ["-w", "-fpch-instantiate-templates", "-x", "c++-header"]
        subprocess.run([compiler, *options, text, "-o", compiled], check=True)
        headers.update(dict.fromkeys(sources, compiled))
    return headers


def check(source: Path, options: list[str], header: Path | None, record: Path) -> bool:
    shared = ["-include-pch", str(header)] if header else []
    command = [*TIDY, str(ROOT / source), "--", *options, *shared]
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
    commands = compile_commands(build)
    records = {
        source: record_of(source, f"{version} {TIDY} {command}")
        for source, command in commands.items()
        if wanted & includes.closure(source)
    }
    stale = [source for source, record in records.items() if not record.exists()]
    records_left = [records[source] for source in stale]
    print(f"clang-tidy: checking {len(stale)} of {len(records)} sources", flush=True)
    PASSED.mkdir(parents=True, exist_ok=True)
    workers = int(subprocess.check_output(["nproc"]))
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(workers) as pool:
        headers = precompile(build, {source: commands[source] for source in stale}, Path(folder))
        options = [options_of(build, commands[source]) for source in stale]
        passed = sum(pool.map(check, stale, options, map(headers.get, stale), records_left))
    print(f"clang-tidy: {len(stale) - passed} sources have findings")
    return 0 if passed == len(stale) else 1


if __name__ == "__main__":
    sys.exit(main())
