"""The package as a stranger gets it: built, then installed in clean environments elsewhere."""

import os
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
import venv
import zipfile
from importlib.metadata import version
from pathlib import Path

import pytest

pytestmark = pytest.mark.full

ROOT = Path(__file__).parent.parent
EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
KINDS_OF_FILE = {".py", ".typed", ".npz", ".json", ".js", ".css"}
KINDS_OF_SOURCE = KINDS_OF_FILE | {".md", ".toml", ".svg", ".png", ".html", ".ipynb", ""}
LOCAL_TRACES = re.compile(
    rb"(?<![\w.])/(home|Users|root|work|opt)/|[A-Z]:\\Users|file:///|index-url|find-links"
    rb"|/tmp/(?!hokm-)\w"  # a command in the docs may name a scratch folder of its own
)
FEATURES = {
    "sim": """
for players in (2, 3, 4):
    view = hokm.new_game(hokm.Rules(players), seed=1, hakem=0).view(0)
    for bot in (hokm.bots.get("neural"), hokm.bots.get("search", layouts=4)):
        hokm.legal.check(view, bot(view)[0])
assert len(hokm.analysis.odds(view)) == 4
assert hokm.arena.compare("basic", "random", deals=500, seed=1).hand_rate > 0.5
assert hokm.arena.compare("counting", "random", deals=20, seed=1, jobs=2).hands == 40
""",
    "notebook": """
assert "render" in hokm.display.play(seed=1).get_state()["_esm"]
assert hokm.display.replay(hokm.play_match(seed=1)).get_state()["_css"]
""",
    "testing": """
games = hokm.testing.games()
from hypothesis import find
assert find(games, lambda game: game.trump is not None).trump
""",
    "env": """
table = hokm.env.env()
table.reset(seed=1)
for agent in table.agent_iter():
    seen, _, ended, _, _ = table.last()
    table.step(None if ended else table.action_space(agent).sample(seen["action_mask"]))
""",
    "train": """
hokm.train.run.HANDS_A_ROUND = 32
weights = hokm.train.train(hokm.train.Plan(hands=32), "run", progress=False)
assert hokm.bots.get("neural", weights=weights)(hokm.new_game(hakem=0).view(0))
""",
}


def run(*command, folder, check=True):
    """The output of a command that can see nothing of the checkout."""
    outside = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command,
        cwd=folder,
        env=outside | {"PYTHONUTF8": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert done.returncode == 0 or not check, done.stdout
    return done.stdout


class Environment:
    """A new virtual environment with these requirements and nothing else, not even pip."""

    def __init__(self, folder, *requirements):
        self.folder = folder
        venv.create(folder / "venv", symlinks=os.name != "nt")
        self.scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
        self.interpreter = shutil.which("python", path=self.scripts)
        self.pip("install", "--quiet", "--no-compile", *requirements)

    def pip(self, *arguments):
        pip = (sys.executable, "-m", "pip", "--disable-pip-version-check")
        return run(*pip, "--python", self.interpreter, *arguments, folder=self.folder)

    def hokm(self, *arguments, check=True):
        return run(self.scripts / "hokm", *arguments, folder=self.folder, check=check)

    def python(self, code, check=True):
        return run(self.interpreter, "-c", f"import hokm\n{code}", folder=self.folder, check=check)


@pytest.fixture
def install(tmp_path):
    yield lambda *requirements: Environment(tmp_path, *requirements)
    shutil.rmtree(tmp_path / "venv")  # pytest would keep it, and PyTorch is large


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The sdist, and the wheel that is made from it."""
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT, folder=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(built):
    (path,) = built.glob("hokm-*-py3-none-any.whl")
    return path


@pytest.fixture(scope="module")
def sdist(built):
    (path,) = built.glob("hokm-*.tar.gz")
    return path


@pytest.fixture(scope="module")
def git_url(sdist, tmp_path_factory):
    """A repository of the working tree, so that changes are tested before they are committed."""
    folder = tmp_path_factory.mktemp("git")
    shutil.unpack_archive(sdist, folder, filter="data")
    (folder,) = folder.iterdir()
    git = ("git", "-c", "user.name=test", "-c", "user.email=test@example.org")
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "--message", "All"]):
        run(*git, *command, folder=folder)
    return f"git+{folder.as_uri()}"


def test_the_wheel_holds_the_whole_package_and_nothing_else(wheel):
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    source = [path for path in (ROOT / "src").rglob("*.*") if path.suffix in KINDS_OF_FILE]
    assert packed == {path.relative_to(ROOT / "src").as_posix() for path in source}
    assert wheel.stat().st_size < 5_000_000


def test_the_sdist_holds_the_project_and_no_trace_of_the_machine_that_built_it(sdist):
    with tarfile.open(sdist) as archive:
        files = {Path(each.name): archive.extractfile(each).read() for each in archive}
    assert {path.parts[1] for path in files} == {
        *("src", "tests", "docs", "pyproject.toml"),
        *("README.md", "LICENSE", "PKG-INFO", ".gitignore"),
    }
    for path, content in files.items():
        assert path.suffix in KINDS_OF_SOURCE, path
        if path.suffix not in (".npz", ".png") and path.name != Path(__file__).name:
            assert not LOCAL_TRACES.search(content), path


@pytest.mark.parametrize("source", ["wheel", "sdist", "git_url"])
def test_a_plain_install_brings_no_other_package_and_plays_a_match(source, request, install):
    environment = install(request.getfixturevalue(source))
    assert environment.pip("list", "--format=freeze").split() == [f"hokm=={version('hokm')}"]
    assert "Hand 1:" in environment.hokm("match", "--seed", "7")
    environment.python(
        """
from importlib.resources import files
game = hokm.play_match(["counting", "basic"], seed=1)
assert hokm.loads(hokm.dumps(game)) == game and hokm.display.svg(game.view(0))
assert "view" in hokm.wire.schema()["$defs"]
assert all((files(hokm) / f"bots/network/players{n}.npz").is_file() for n in (2, 3, 4))
hokm.testing.check_bot("basic")
"""
    )


def test_a_feature_without_its_extra_names_the_extra(wheel, install):
    environment = install(wheel)
    for extra, feature in FEATURES.items():
        assert f'pip install "hokm[{extra}]"' in environment.python(feature, check=False)
    for command, extra in (("arena basic random", "sim"), ("train", "train")):
        (line,) = environment.hokm(*command.split(), check=False).splitlines()
        assert f'pip install "hokm[{extra}]"' in line


@pytest.mark.parametrize("extra", FEATURES)
def test_each_extra_alone_enables_its_feature(extra, wheel, install):
    # The PyTorch that is in use here: left to choose, pip takes a build of several gigabytes.
    pins = [f"torch=={version('torch').partition('+')[0]}"] if extra == "train" else []
    install(f"{wheel}[{extra}]", *pins).python(FEATURES[extra])


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="old releases lack wheels for new Pythons")
def test_the_lowest_versions_that_are_declared_are_enough(wheel, install):
    extras = [extra for extra in FEATURES if extra != "train"]
    floors = [each for extra in extras for each in EXTRAS[extra] if not each.startswith("hokm[")]
    environment = install(wheel, *(floor.replace(">=", "==", 1) for floor in floors))
    for extra in extras:
        environment.python(FEATURES[extra])


def test_a_users_program_passes_strict_type_checking_and_runs(wheel, install):
    environment = install(f"{wheel}[sim,testing]")
    folder = environment.folder
    program = shutil.copy(ROOT / "tests/examples/typed_program.py", folder)
    mypy = (sys.executable, "-m", "mypy", "--strict", "--python-executable")
    run(*mypy, environment.interpreter, program, folder=folder)
    run(environment.interpreter, program, folder=folder)
