"""Gathers the licences of all that a package carries, from the system's package manager.

Usage: licenses.py FOLDER DUCKDB_SOURCE_ARCHIVE LIST

Each line of LIST names a file of this system that was copied into the package or compiled into the
program. One that belongs to no known package is an error, so that nothing ships uncredited.
"""

import json
import re
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

COMMENT = re.compile(r"/\*.*?\*/|(?:^[ \t]*//[^\n]*\n)+", re.DOTALL | re.MULTILINE)
NOTICE = re.compile(r"copyright\b|\blicen[sc]ed?\b|public domain", re.IGNORECASE)
LICENSE_FILE = re.compile(r"licen[sc]e|copying|copyright|notice", re.IGNORECASE)


@dataclass(frozen=True)
class Package:
    name: str
    summary: str  # Its version, and where its sources are.
    texts: tuple[Path, ...]


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, encoding="utf-8").stdout.strip()


def files_under(path: Path) -> list[Path]:
    return [path] if path.is_file() else sorted(file for file in path.rglob("*") if file.is_file())


def debian_owner(file: Path) -> Package | None:
    # dpkg may know a file of /usr/lib only by its older name in /lib.
    found = output_of("dpkg-query", "--search", file, str(file).removeprefix("/usr"))
    if not (name := found.partition(": ")[0]):
        return None
    form = "${Version}, built from the source package ${source:Package}"
    summary = output_of("dpkg-query", "--show", "--showformat", form, name)
    name = name.partition(":")[0]
    notice = Path("/usr/share/doc", name, "copyright")
    cited = re.findall(r"/usr/share/common-licenses/[\w.-]*\w", notice.read_text(errors="replace"))
    return Package(name, summary, (notice, *sorted(filter(Path.is_file, map(Path, set(cited))))))


def msys_owner(file: Path) -> Package | None:
    if not (name := output_of("pacman", "-Qqo", output_of("cygpath", "-u", file))):
        return None
    lines = output_of("env", "LC_ALL=C", "pacman", "-Qi", name).splitlines()
    facts = {key.strip(): value for key, _, value in (line.partition(" : ") for line in lines)}
    root = Path(output_of("cygpath", "-m", "/"))
    owned = [root / line.lstrip("/") for line in output_of("pacman", "-Qql", name).splitlines()]
    texts = tuple(path for path in owned if "licenses" in path.parts and path.is_file())
    return Package(name, f"{facts['Version']}, {facts['Licenses']}, from {facts['URL']}", texts)


def homebrew_owner(file: Path) -> Package | None:
    keg = next((folder for folder in file.parents if folder.parent.parent.name == "Cellar"), None)
    if keg is None:
        return None
    formula = json.loads(output_of("brew", "info", "--json", keg.parent.name))[0]
    entries = sorted(entry for entry in keg.iterdir() if LICENSE_FILE.match(entry.name))
    summary = f"{keg.name}, {formula['license']}, from {formula['homepage']}"
    return Package(keg.parent.name, summary, tuple(t for e in entries for t in files_under(e)))


def duckdb_notices(archive: Path) -> str:
    """DuckDB's licence, then each distinct notice in its sources, which hold others' code too."""
    license_text, notices = "", {}
    with tarfile.open(archive) as sources:
        for member in sources:
            if not (file := sources.extractfile(member)):
                continue
            text = file.read().decode(errors="replace")
            if member.name == "package/LICENSE":
                license_text = text
            elif member.name.startswith("package/src/duckdb/"):
                folder = member.name.removeprefix("package/src/duckdb/").rpartition("/")[0]
                for comment in filter(NOTICE.search, COMMENT.findall(text)):
                    notices.setdefault(comment.strip(), folder)
    ordered = sorted((folder, comment) for comment, folder in notices.items())
    return "\n\n".join([license_text, *(f"In {folder}:\n{text}" for folder, text in ordered)]) + "\n"


def main() -> None:
    folder, duckdb_archive, listing = map(Path, sys.argv[1:])
    owners: dict[str, Callable[[Path], Package | None]] = {
        "linux": debian_owner,
        "win32": msys_owner,
        "darwin": homebrew_owner,
    }
    packages = set()
    for line in listing.read_text(encoding="utf-8").splitlines():
        if not (package := owners[sys.platform](Path(line).resolve())):
            sys.exit(f"licenses.py: no package owns {line}, so its licence is unknown")
        packages.add(package)

    (folder / "duckdb").mkdir(parents=True, exist_ok=True)
    (folder / "duckdb" / "NOTICES.txt").write_text(duckdb_notices(duckdb_archive), encoding="utf-8")
    index = [
        "This package of Freshet carries the following. Their licences are in the folders here.\n",
        f"duckdb: MIT, as its makers built it. The notices are those of DuckDB {duckdb_archive.stem}.",
    ]
    for package in sorted(packages, key=lambda package: package.name):
        index.append(f"{package.name}: {package.summary}")
        for text in package.texts:
            (folder / package.name).mkdir(exist_ok=True)
            shutil.copyfile(text, folder / package.name / text.name)
    (folder / "README.txt").write_text("\n".join(index) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
