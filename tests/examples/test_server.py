"""The example server, run as its own process on loopback."""

import asyncio
import json
import random
import re
import shutil
import socket
import sqlite3
import subprocess
import sys
import time
import urllib.error
import urllib.request
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path

import pytest

import hokm
from hokm import fair, wire

pytestmark = pytest.mark.full

ROOT = Path(__file__).parents[2]
MARKUP = "<img src=x onerror=alert(1)>"


class Server:
    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.db, self.log, self.process = folder / "games.sqlite3", folder / "log.txt", None

    def start(self, *options):
        script = ROOT / "docs/examples/server/server.py"
        command = [sys.executable, script, "--port", str(self.port), "--db", self.db, "--pace", "0"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen([*command, *options], cwd=ROOT, stdout=log, stderr=log)
        for _ in range(600):
            assert self.process.poll() is None, self.log.read_text()
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", self.port)) == 0:
                    return self
            time.sleep(0.05)
        raise AssertionError("the server did not start")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def post(self, path, **body):
        headers = {"Content-Type": "application/json"}
        request = urllib.request.Request(self.url + path, json.dumps(body).encode(), headers)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=30) as response:
            return json.load(response)

    def table(self, people=1, **rules):
        """A new table with its people seated: its id and their tokens."""
        table = self.post("/tables", people=people, **rules)["table"]
        seats = [self.post(f"/tables/{table}/seats", name=f"P{n}") for n in range(people)]
        return table, [seat["token"] for seat in seats]

    def games(self):
        """What a killed server had stored."""
        with closing(sqlite3.connect(self.db)) as db:
            return {id: hokm.loads(text) for id, text in db.execute("SELECT id, record FROM games")}

    @asynccontextmanager
    async def client(self, table, token, **hello):
        from websockets.asyncio.client import connect

        url = f"ws://127.0.0.1:{self.port}/tables/{table}"
        async with connect(url, proxy=None, open_timeout=60, max_queue=None) as connection:
            client = Client(connection)
            await client.send(token=token, **hello)
            yield client


class Client:
    def __init__(self, connection):
        self.connection, self.state, self.events, self.answers = connection, None, [], []

    @property
    def view(self):
        return self.state["view"]

    async def send(self, **message):
        await self.connection.send(json.dumps(message))

    async def until(self, wanted):
        while not (self.state and wanted()):
            message = json.loads(await self.connection.recv())
            if message["type"] == "state":
                self.state = message
                self.events += message["events"]
            else:
                self.answers.append(message)

    async def ask(self, **request):
        await self.send(**request)
        await self.until(lambda: self.answers)
        return self.answers.pop()

    async def turn(self, after=-1):
        """Waits for this seat's turn, and gives a move to send, or at the end, `None`."""
        await self.until(
            lambda: self.view["is_over"] or (self.view["legal"] and self.view["version"] > after)
        )
        return self.view["legal"] and {"move": self.view["legal"][0], "at": self.view["version"]}

    async def play(self):
        at = -1
        while request := await self.turn(at):
            at = request["at"]
            assert await self.ask(**request) == {"type": "ack", "at": at}


def run(coroutine, seconds=60):
    return asyncio.run(asyncio.wait_for(coroutine, seconds))


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()
    assert "Exception in ASGI" not in server.log.read_text()
    assert "never retrieved" not in server.log.read_text()


def test_200_tables_play_at_once_through_duplicated_and_late_messages(server):
    server.start("--idle", "600")
    tables = [server.table(2, players=2 + number % 3, target=1) for number in range(200)]
    everyone_seated = asyncio.Barrier(400)

    async def person(table, token):
        chance, made, at = random.Random(token), [], -1
        async with server.client(table, token) as client:
            await everyone_seated.wait()
            while request := await client.turn(at):
                at = request["at"]
                made.append(request)
                again = [request] * chance.randrange(2) + chance.sample(made, chance.randrange(2))
                for message in (request, *again):
                    assert await client.ask(**message) == {"type": "ack", "at": message["at"]}
                if chance.random() < 0.2:
                    assert (await client.ask(move="bam", at=at))["code"] == "stale_move"
            return table, client, made

    async def everyone():
        return await asyncio.gather(*(person(t, token) for t, tokens in tables for token in tokens))

    results = run(everyone(), 170)
    server.kill()
    games = server.games()
    assert len(games) == 200 and all(game.is_over for game in games.values())
    for table, client, made in results:
        game, seat = games[table], client.view["seat"]
        turns = zip(hokm.record.replay(game), game.moves, strict=False)
        assert made == [{"move": str(m), "at": g.version} for g, m in turns if g.turn == seat]
        assert client.events == [wire.encode(event) for event in wire.events_for(game, seat)]
        assert wire.decode_view(client.view) == game.view(seat)


def test_no_acknowledged_move_is_lost_when_the_process_is_killed(server):
    table, (token,) = server.start().table(target=2)
    acknowledged, heard, commitments = [], [], {}

    async def sitting(moves):
        since, at = heard[-1]["version"] if heard else None, -1
        async with server.client(table, token, since=since) as client:
            for request in acknowledged[-1:]:
                assert (await client.ask(**request))["type"] == "ack"
            for _ in range(moves):
                if not (request := await client.turn(at)):
                    break
                commitments[client.state["deal"]] = client.state["commitment"]
                assert (await client.ask(**request))["type"] == "ack"
                acknowledged.append(request)
                at = request["at"]
            server.kill()
            heard.extend(client.events)

    for moves in (2, 1, 3, 200):
        run(sitting(moves))
        game = server.games()[table]
        assert game.is_over == (moves == 200)
        assert [str(game.moves[r["at"]]) for r in acknowledged] == [r["move"] for r in acknowledged]
        server.start()
    assert heard == [wire.encode(event) for event in wire.events_for(game, 0)]
    assert all(fair.verify(shown, fair.opening(game, deal)) for deal, shown in commitments.items())


def test_a_wrong_token_is_refused_and_sent_nothing(server):
    from websockets import ConnectionClosed

    (table, (token,)), (_, (other,)) = server.start().table(), server.table()

    async def attempt(table, token, **hello):
        async with server.client(table, token, **hello) as client:
            with pytest.raises(ConnectionClosed) as closed:
                await client.connection.recv()
            return closed.value.rcvd.code

    for wrong in (other, token[:-1], "", 0, ["x"]):
        assert run(attempt(table, wrong)) == 4403
    assert run(attempt("nowhere", token)) == run(attempt(table, token, since=10**9)) == 4403
    assert len(token) >= 43
    server.kill()
    assert not [path for path in server.db.parent.iterdir() if token.encode() in path.read_bytes()]


def test_bad_requests_are_refused_and_change_nothing(server):
    table, (token,) = server.start().table()
    for path, body, status in [
        (f"/tables/{table}/seats", {"name": "late"}, 409),
        (f"/tables/{table}/seats", {"name": "x" * 41}, 400),
        (f"/tables/{table}/seats", {"name": "\ud800"}, 400),
        ("/tables/nowhere/seats", {"name": "lost"}, 404),
        ("/tables", {"players": 5}, 400),
        ("/tables", {"no_trump": ["S"]}, 400),
    ]:
        with pytest.raises(urllib.error.HTTPError) as caught:
            server.post(path, **body)
        with caught.value:
            assert caught.value.code == status

    async def attempts():
        async with server.client(table, token) as player, server.client(table, None) as watcher:
            request = await player.turn()
            assert (await watcher.ask(**request))["code"] == "bad_seat"
            assert (await watcher.ask(do="resign"))["code"] == "bad_seat"
            assert watcher.view["hand"] == []
            assert (await player.ask(move=request["move"]))["code"] == "stale_move"
            assert (await player.ask(move=[], at="x"))["code"] == "bad_move"
            for junk in ("{", b"\x00"):
                await player.connection.send(junk)
                await player.until(lambda: player.answers)
                assert player.answers.pop()["code"] == "bad_move"
            for _ in range(2):
                assert (await player.ask(do="resign"))["type"] == "ack"
            await watcher.until(lambda: watcher.view["is_over"])
            assert (watcher.view["version"], watcher.view["resigned"]) == (request["at"] + 1, 0)

    run(attempts())


def test_a_bot_takes_over_an_idle_seat_and_gives_it_back(server):
    table, tokens = server.start("--idle", "1", "--pace", "0.05").table(2)

    async def one_plays():
        async with server.client(table, tokens[0]) as one, server.client(table, tokens[1]) as idle:
            playing = asyncio.create_task(one.play())
            await idle.until(lambda: idle.state["away"])
            assert 1 in [
                e["seat"] for e in idle.events if e["type"] in ("card_played", "trump_named")
            ]
            await idle.send(do="return")
            await idle.until(lambda: not idle.state["away"])
            playing.cancel()

    run(one_plays())


def test_a_slow_or_broken_bot_stalls_no_other_table(server):
    server.start("--bot", "tests.examples.odd_bots:choose")

    async def play_beside_slow_tables():
        async with AsyncExitStack() as stack:
            # More tables than a shared pool would have threads.
            for table, (token,) in [server.table(target=99) for _ in range(40)]:
                slow = await stack.enter_async_context(server.client(table, token))
                await slow.until(lambda: True)
                for _ in range(2):  # a hakem calls, then leads
                    if slow.view["legal"]:
                        await slow.ask(**(request := await slow.turn()))
                        await slow.until(lambda s=slow, r=request: s.view["version"] > r["at"])
            for target in (1, 98, 97):
                table, (token,) = server.table(target=target)
                client, at = await stack.enter_async_context(server.client(table, token)), -1
                for _ in range(5):
                    at = (request := await client.turn(at))["at"]
                    await client.ask(**request)
            assert slow.view["version"] <= 2

    run(play_beside_slow_tables(), 50)
    assert "the bot failed" in server.log.read_text()


@pytest.fixture
def new_page():
    from playwright.sync_api import sync_playwright

    troubles = []

    def opened(url):
        page = browser.new_context(viewport={"width": 1000, "height": 720}).new_page()
        page.on("pageerror", troubles.append)
        page.on("dialog", troubles.append)
        page.goto(url)
        return page

    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        yield opened
        browser.close()
    assert not troubles


def sit_down(page, name, **choices):
    page.fill("[name=name]", name)
    for field, value in choices.items():
        control = page.locator(f"[name={field}]")
        control.fill(value) if field == "target" else control.select_option(value)
    page.click("#sit")
    page.wait_for_selector("#table svg")


def click_a_move(pages, by_keyboard=False):
    """Makes one move on whichever page offers one. False once the match is over."""
    for _ in range(3000):
        for page in pages:
            if page.locator("[data-move]").count():
                version = page.get_attribute("#table", "data-version")
                move = page.locator("[data-move]").last
                move.press("Enter") if by_keyboard else move.click(position={"x": 8, "y": 12})
                page.wait_for_selector(f'#table:not([data-version="{version}"])')
                return True
        if all(page.is_hidden("#resign") for page in pages):
            return False
        time.sleep(0.01)
    raise AssertionError("nobody was offered a move")


def test_two_people_and_two_bots_play_a_match_by_clicking(server, new_page):
    host = new_page(server.start().url)
    sit_down(host, MARKUP, people="2", target="2")
    guest = new_page(re.search(r"http\S+", host.inner_text("#invite"))[0])
    sit_down(guest, "سارا", lang="fa")
    for _ in range(6):
        assert click_a_move([host, guest], by_keyboard=True)
    guest.reload()
    guest.wait_for_selector("#table svg")
    server.kill()
    server.start()
    for page in (host, guest):
        page.wait_for_function("!document.getElementById('notice').textContent")
    while click_a_move([host, guest]):
        pass
    assert "won the match" in host.inner_text("#log li") and "بردند" in guest.inner_text("#log li")
    host.wait_for_selector("#fair:has-text('matches')")
    for page in (host, guest):
        assert MARKUP in page.inner_text("#log") and "<img" in page.text_content("#table")
        assert page.locator("img, [onerror]").count() == 0
    server.kill()
    (game,) = server.games().values()
    assert game.is_over and max(game.score) >= 2


def test_one_person_discards_and_draws_against_a_bot_by_clicking(server, new_page):
    page = new_page(server.start().url)
    sit_down(page, "Ali", players="2", target="1")
    while click_a_move([page]):
        pass
    log = page.inner_text("#log")
    assert "Ali discarded the" in log and "Bot 1 discarded a card" in log and "won the match" in log
