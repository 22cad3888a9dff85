"""What holds for the package as a whole, checked in fresh interpreters."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import hokm

SOURCE = str(Path(hokm.__file__).parent.parent)


def without_packages(code, **environment):
    """The output of a program that can import only the standard library and `hokm`."""
    environment = os.environ | {"PYTHONPATH": SOURCE, "PYTHONUTF8": "1"} | environment
    return subprocess.check_output([sys.executable, "-S", "-c", code], env=environment).decode()


def test_a_match_and_the_help_need_only_the_standard_library():
    code = "import hokm, pydoc; pydoc.render_doc(hokm); print(hokm.play_match().is_over)"
    assert without_packages(code).strip() == "True"


def test_importing_loads_no_optional_package_even_where_it_is_installed():
    code = (
        "import sys; before = set(sys.modules); import hokm;"
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert set(loaded) - sys.stdlib_module_names == {"hokm"}


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_a_seed_gives_the_same_match_in_every_process(hash_seed):
    code = (
        "import hashlib, hokm;"
        "game = hokm.play_match(['basic', 'random'], hokm.Rules(), seed='hokm');"
        "moves = ' '.join(map(str, game.moves));"
        "print(game.score, hashlib.sha256(moves.encode()).hexdigest()[:12])"
    )
    assert without_packages(code, PYTHONHASHSEED=hash_seed).strip() == "(7, 0) 421ae56df048"


def test_an_unknown_name_is_an_attribute_error():
    assert not hasattr(hokm, "bridge")
    assert not hasattr(hokm.bots, "clever")


def test_a_star_import_brings_the_functions_that_load_on_first_use():
    names = {}
    exec("from hokm import *", names)
    assert names["loads"](names["dumps"](game := hokm.new_game())) == game
    assert names["position"] is hokm.position
