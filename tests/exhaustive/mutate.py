"""Mutation testing of the rules: `python -m tests.exhaustive.mutate FOLDER`.

It copies the project into the folder and runs mutmut there. mutmut passes over decorated functions
and `__new__`, so the copy spells them another way. `mutmut show NAME` there prints a survivor.
"""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
MUTATED = ["rules.py", "trump.py", "trick.py", "legal.py", "engine/*.py", "bots/basic.py"]
# Quick tests only: a surviving mutant runs them all, and Hypothesis would shrink each failure.
TESTS = [
    *("tests/engine/test_flow.py", "tests/engine/test_game.py", "tests/bots/test_basic.py"),
    *("tests/test_rules.py", "tests/test_trick.py", "tests/test_legal.py"),
    *("tests/exhaustive/test_refusals.py", "tests/exhaustive/test_details.py"),
    *("-m", "not hypothesis and not full"),
]
OPTIONS = ["--assert=plain", "--tb=no", "-p_hypothesis_pytestplugin"]
OPTIONS += [f"-pno:{name}" for name in ("cacheprovider", "unraisableexception", "logging")]
CONFIGURATION = f"""
[tool.mutmut]
source_paths = ["src/hokm"]
only_mutate = {[f"src/hokm/{pattern}" for pattern in MUTATED]}
pytest_add_cli_args_test_selection = {TESTS}
pytest_add_cli_args = {OPTIONS}
"""
ENVIRONMENT = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
BODY = r"\(.*?\n(?=\n    (?:@|def )|\n\n\S)"


def exposed(source):
    """The same module without the forms that mutmut leaves alone."""
    source = source.replace("@cache\n", "")
    source = re.sub(
        rf"(?s)    @property\n(    def (\w+){BODY})", r"\1\n    \2 = property(\2)\n", source
    )
    return re.sub(rf"(?s)    def __new__({BODY})", r"    def _new\1\n    __new__ = _new\n", source)


def copy_project(copy):
    for part in ("src", "tests"):
        ignored = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / part, copy / part, ignore=ignored, dirs_exist_ok=True)
    settings = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    (copy / "pyproject.toml").write_text(settings + CONFIGURATION, encoding="utf-8")
    for path in (path for pattern in MUTATED for path in (copy / "src/hokm").glob(pattern)):
        path.write_text(exposed(path.read_text(encoding="utf-8")), encoding="utf-8")


def python(folder, *arguments, **variables):
    command = [sys.executable, "-m", *arguments]
    environment = ENVIRONMENT | variables
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def survives_afresh(copy, mutant):
    """mutmut switches a mutant on after import, when the tables are built. This does it before."""
    options = ("-x", *OPTIONS, *TESTS)
    done = python(copy / "mutants", "pytest", *options, MUTANT_UNDER_TEST=mutant, PYTHONPATH="src")
    return done.returncode == 0


def main(folder):
    copy = Path(folder)
    copy_project(copy)
    run = [sys.executable, "-m", "mutmut", "run", "--max-children", "1"]
    subprocess.run(run, cwd=copy, env=ENVIRONMENT, check=True)
    assert survives_afresh(copy, ""), "the tests fail with no mutant"
    for mutant in re.findall(r"(\S+__mutmut_\d+):", python(copy, "mutmut", "results").stdout):
        if survives_afresh(copy, mutant):
            print(f"SURVIVED {mutant}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
