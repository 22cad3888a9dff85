"""Real fonts decide what overlaps, and only real JupyterLab shows that the widgets work in it."""

import json
import os
import socket
import subprocess
import sys
import time
from itertools import combinations, pairwise

import pytest

import hokm
from hokm import Rules
from hokm.display import svg
from tests.display import tables

pytestmark = pytest.mark.full

NAMES = {
    "none": None,
    "wide": [
        "WWWWWWWWWWWWWWWWWWWW",
        "Mohammad Reza Shajarian",
        "mmmmmmmmmmmm",
        "王王王王王王王王王王",
    ],
    "persian": ["محمدرضا شجریان بزرگ", "سیدشمس‌الدین ششصد", "داریوش", "غلامحسین صدیقی"],
}
# Card indexes are the bold text inside a group; those of a hand overlap by design.
WORDS = """picture => {
    document.body.innerHTML = `<div dir="rtl" style="position:fixed;left:0">${picture}</div>`;
    return [...document.querySelectorAll("text:not(g [font-weight])")].map(text => {
        const {left, right, top, bottom, height} = text.getBoundingClientRect();
        return [text.textContent, left, top + height / 4, right, bottom - height / 4];
    });
}"""


@pytest.mark.parametrize("lang", ["en", "fa"])
@pytest.mark.parametrize("names", NAMES.values(), ids=NAMES)
def test_no_words_overlap_or_leave_the_picture(page, names, lang):
    games = [tables.at_a_kot(), tables.at_a_redeal()]
    for players in (2, 3, 4):
        match = tables.match(Rules(players, **tables.HOUSE))
        games += [match[12], next(game for game in match if game.hand_number == 2), match[-1]]
    for game in games:
        for view in game.view(game.turn), game.view(None):
            picture = svg(view, names=names, lang=lang, controls=True)
            boxes = page.evaluate(WORDS, picture)
            assert len(boxes) >= 10
            for words, left, _, right, _ in boxes:
                assert 0 < left < right < int(tables.parsed(picture).get("width")), words
            for one, other in combinations(boxes, 2):
                apart = [one[n + 2] <= other[n] or other[n + 2] <= one[n] for n in (1, 2)]
                assert any(apart), (one, other)


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """A JupyterLab of its own, on the loopback address: its folder and its URL."""
    folder = tmp_path_factory.mktemp("lab")
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    homes = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        *(f"--port={port}", "--ServerApp.port_retries=0", "--IdentityProvider.token=test"),
        *(
            "--expose-app-in-browser",
            "--LabApp.news_url=None",
            "--LabApp.extension_manager=readonly",
        ),
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    environment = os.environ | {name: str(folder / f".{name}") for name in homes}
    with subprocess.Popen(command, cwd=folder, env=environment) as server:
        try:
            while not list(folder.glob(".JUPYTER_RUNTIME_DIR/jpserver-*.html")):
                assert server.poll() is None
                time.sleep(0.2)
            yield folder, f"http://127.0.0.1:{port}/lab/tree/{{}}?token=test&reset"
        finally:
            server.terminate()


def open_notebook(page, lab, name, *cells):
    """Run the first cell of a new notebook, and wait for its widget."""
    import nbformat

    folder, url = lab
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, folder / name)
    page.goto(url.format(name))
    page.wait_for_function(
        """name => {
            const context = window.jupyterapp?.shell.currentWidget?.sessionContext;
            return context?.path === name && context.session?.kernel?.status === "idle";
        }""",
        arg=name,
    )
    page.get_by_role("button", name="No", exact=True).evaluate_all("all => all[0]?.click()")
    run_cell(page, 0)
    page.locator(".hokm svg").wait_for()


def run_cell(page, number):
    page.locator(".jp-Notebook .jp-InputPrompt").nth(number).click()
    page.keyboard.press("Control+Enter")


def after(page, act, then="[data-move]"):
    """Do something, and wait for the new scene that it leads to."""
    serial = page.locator(".hokm").get_attribute("data-serial")
    act()
    page.locator(f'.hokm:not([data-serial="{serial}"]) {then}').first.wait_for()


def offered(page):
    return page.locator("[data-move]").evaluate_all("all => all.map(move => move.dataset.move)")


def test_a_hand_is_played_in_jupyterlab_by_click_and_by_keyboard(page, lab):
    received = []
    page.on("websocket", lambda channel: channel.on("framereceived", lambda f: received.append(f)))
    open_notebook(
        page,
        lab,
        "play.ipynb",
        'import hokm\ntable = hokm.display.play("basic", seed=3, pace=0.25)\ntable',
        'print("written", open("match.json", "w").write(hokm.dumps(table.game)))',
    )
    page.evaluate("""() => {
        window.scenes = [];
        new MutationObserver(() => scenes.push(
            [performance.now(), document.querySelector(".hokm svg").textContent]
        )).observe(document.querySelector(".hokm-table"), {childList: true});
    }""")
    first = offered(page)

    after(page, page.get_by_role("button", name="Hint").click, "table")
    hinted = page.locator(".hokm [aria-current]").get_attribute("data-move")
    assert page.locator(".hokm-note tbody tr").count() == len(first) and hinted in first

    page.locator(".hokm-table").focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowLeft")
    assert page.evaluate("document.activeElement.dataset.move") == first[-1]
    after(page, lambda: page.keyboard.press("Enter"))
    assert page.evaluate("document.activeElement.dataset.move") == offered(page)[0]
    after(page, lambda: page.keyboard.press("u"))
    assert offered(page) == first

    clicked = []
    while "Hand 2" not in page.locator(".hokm svg").get_attribute("aria-label"):
        clicked.append(offered(page)[0])
        card = page.locator("[data-move]").first
        after(page, lambda card=card: card.dblclick(position={"x": 12, "y": 30}))

    run_cell(page, 1)
    page.locator(".jp-OutputArea-output", has_text="written").wait_for()
    game = hokm.loads((lab[0] / "match.json").read_text())
    turns = [earlier.turn for earlier in hokm.record.replay(game)]
    assert [
        str(move) for move, turn in zip(game.moves, turns, strict=False) if turn == 0
    ] == clicked
    assert game.hand_number == 2 and len(clicked) >= 7

    scenes = page.evaluate("scenes")
    pauses = [b[0] - a[0] for a, b in pairwise(scenes) if "took the" in a[1]]
    assert len(pauses) >= 6 and min(pauses) > 0.25 * 1000
    traffic = "".join(f if isinstance(f, str) else f.decode(errors="ignore") for f in received)
    key = json.loads(hokm.dumps(game))["key"]
    assert "data-move" in traffic and key not in traffic


def test_a_saved_match_is_stepped_through_in_jupyterlab(page, lab):
    game = hokm.play_match("basic", seed=2)
    cell = 'import hokm\nhokm.display.replay(hokm.play_match("basic", seed=2), "basic")'
    open_notebook(page, lab, "replay.ipynb", cell)
    label = page.locator(".hokm label")
    after(page, page.locator(".hokm").get_by_role("button", name="Next", exact=True).click, "svg")
    after(page, lambda: page.keyboard.press("ArrowRight"), "svg")
    assert label.inner_text().strip() == f"Move 2 of {game.version}"
    said = hokm.words.say(game.moves[2])
    assert f"basic agrees: {said}." in page.locator(".hokm-note").inner_text()
    after(page, lambda: page.keyboard.press("PageDown"), "svg")
    assert label.inner_text().strip() == f"Move {game.deals[1].opening.version} of {game.version}"
    after(page, lambda: page.locator(".hokm input").fill(str(game.version)), "svg")
    assert "won the match" in page.locator(".hokm svg").text_content()
