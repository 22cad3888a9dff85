"""Run the named benchmarks, or all of them. Each is a module here that has a `main()`."""

import argparse
import re
from importlib import import_module
from pathlib import Path


def names():
    # Found without importing, so that one benchmark runs without the packages of the others.
    modules = sorted(Path(__file__).parent.glob("[!_]*.py"))
    return [m.stem for m in modules if re.search(r"^def main\(", m.read_text("utf-8"), re.M)]


def main():
    known = names()
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    chosen = parser.parse_args().names or known
    if unknown := [name for name in chosen if name not in known]:
        parser.error(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(known)}")
    for name in chosen:
        print(f"== {name} ==", flush=True)
        import_module(f"{__package__}.{name}").main()
        print()


if __name__ == "__main__":
    main()
