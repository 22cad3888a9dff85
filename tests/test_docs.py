"""Every example in the README and the docs runs, and every link between them leads somewhere."""

import doctest
import re
import sys
from pathlib import Path
from textwrap import dedent
from types import ModuleType

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.MULTILINE | re.DOTALL)


def text_of(page):
    return page.read_text(encoding="utf-8")


def examples(page):
    """Each block of Python on a page, as its kind, the number of lines above it and its code."""
    text = text_of(page)
    return [
        (block[1], text.count("\n", 0, block.start(2)), dedent(block[2]))
        for block in BLOCK.finditer(text)
        if block[1] in ("python", "pycon")
    ]


def as_case(page):
    marks = [pytest.mark.full] if "<!-- full -->" in text_of(page) else []
    return pytest.param(page, id=page.name, marks=marks)


@pytest.mark.parametrize("page", [as_case(page) for page in PAGES if examples(page)])
def test_the_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    script = ModuleType("__main__")
    monkeypatch.setitem(sys.modules, "__main__", script)
    for kind, line, code in examples(page):
        if kind == "python":
            exec(compile("\n" * line + code, str(page), "exec"), vars(script))
            continue
        session = doctest.DocTestParser().get_doctest(code, {}, page.name, str(page), line)
        session.globs = vars(script)
        runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS, verbose=False)
        assert not runner.run(session, clear_globs=False).failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_within_the_project_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", text_of(page)))
    targets = re.findall(r"\]\((?!\w+:)([^)#\s]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
