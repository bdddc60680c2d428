"""Checks that a folder includes only folders below it. Usage: layers.py FILE..."""

import sys
from collections.abc import Iterator
from pathlib import Path

import includes

# From the top down.
LAYERS = [
    "tests",
    "packaging",
    "app",
    "ui",
    "engine/about",
    "engine/graph",
    "engine/monitor",
    "engine/client",
    "engine/server",
    "engine/session",
    "engine/schedule",
    "engine/refresh",
    "engine/load",
    "engine/history",
    "engine/plan",
    "engine/catalog",
    "engine/sample_data",
    "engine/runtime",
    "engine/storage",
    "engine/sql",
    "engine/base",
]
# The monitor must work as well against an engine in another process.
ONLY = {"engine/monitor": ["engine/monitor", "engine/client", "engine/base"]}


def layer_of(file: Path) -> str | None:
    return next((layer for layer in LAYERS if file.is_relative_to(layer)), None)


def faults(file: Path) -> Iterator[str]:
    layer = layer_of(file)
    if layer is None:
        yield f"{file}: its folder has no place in .ci/layers.py"
        return
    allowed = ONLY.get(layer, LAYERS[LAYERS.index(layer) :])
    for line, header in includes.direct(file):
        if layer_of(header) not in allowed:
            yield f"{file}:{line}: {layer} may not include {header}"


def main() -> int:
    found = [fault for name in sys.argv[1:] for fault in faults(Path(name))]
    print(*found, f"layers: {len(found)} faults in {len(sys.argv) - 1} files", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
