"""A Hokm server for people and bots. It holds no rule of the game: see docs/servers.md.

pip install hokm fastapi uvicorn websockets
python docs/examples/server/server.py
"""

import argparse
import asyncio
import hashlib
import logging
import os
import secrets
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Literal

import uvicorn
from fastapi import FastAPI, HTTPException, WebSocket, WebSocketDisconnect
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from pydantic import BaseModel, Field, ValidationError

import hokm
from hokm import HokmError, display, engine, fair, match, wire, words
from hokm.cli import options

# FULL puts each write on the disk before it returns. EXCLUSIVE keeps a second server out.
DATABASE = """
PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS games (id TEXT PRIMARY KEY, people INTEGER, record TEXT);
CREATE TABLE IF NOT EXISTS seats (
    game TEXT, seat INTEGER, name TEXT, token_hash TEXT, PRIMARY KEY (game, seat));
"""
REFUSED = 4403


class NewTable(BaseModel):
    people: int = Field(1, ge=1, le=4)
    players: int = 4
    target: int = 7
    no_trump: list[str] = []
    redeal: bool = False
    bam: bool = False


class Joiner(BaseModel):
    name: str = Field(min_length=1, max_length=40)


class Hello(BaseModel):
    token: str | None = None  # none to watch
    since: int | None = None
    lang: Literal["en", "fa"] | None = None  # asks for pictures and sentences too


class Request(BaseModel):
    do: Literal["move", "resign", "return"] = "move"
    move: str = ""
    at: int = -1  # a move with no version is refused


class Table:
    """A game that someone is connected to. People have the first seats, and bots the rest."""

    def __init__(self, server, table_id):
        self.server, self.id = server, table_id
        self.people, record = server.stored(table_id)
        self.game = hokm.loads(record)
        self.away = set()
        self.clients = set()  # an asyncio.Event for each, set when there is news
        self.news = asyncio.Event()
        self.task = asyncio.create_task(self.run_bots())

    def store(self, game):
        """Nothing here awaits, so no other move can come between checking and storing."""
        if game.version != self.game.version:  # a retry changes nothing
            query = "UPDATE games SET record = ? WHERE id = ?"
            self.server.db.execute(query, (hokm.dumps(game), self.id))
            self.game = game
            self.announce()

    def announce(self):
        for news in (self.news, *self.clients):
            news.set()

    def handle(self, seat, request):
        if seat in self.away:
            self.away.remove(seat)
            self.announce()
        if request.do == "move":
            self.store(engine.apply(self.game, seat, request.move, at=request.at))
        elif request.do == "resign" and (seat is None or self.game.resigned != seat):
            self.store(engine.resign(self.game, seat))

    def state(self, seat, since, lang):
        game, names = self.game, self.server.names(self.id)
        view, events = game.view(seat), wire.events_for(game, seat, since)
        state = {"type": "state", "view": wire.encode(view), "away": seat in self.away}
        state |= {"events": [wire.encode(event) for event in events], "names": names}
        state |= {"free_seats": self.people - len(names), "pace": self.server.pace}
        state |= {"deal": fair.deal_number(game), "commitment": fair.commitment(game)}
        with suppress(HokmError):  # there is none until the first deal is over
            state["opening"] = fair.opening(game).as_dict()
        if lang:
            bot = words.pick(("Bot {}", "ربات {}"), lang)
            bots = range(self.people, game.rules.players)
            names = dict(enumerate(names)) | {n: words.digits(bot.format(n), lang) for n in bots}
            told = [event for event in events[-200:] if event.type != "turn_started"]
            state["lines"] = [words.say(event, lang, names) for event in told]
            state["picture"] = display.svg(view, names=names, lang=lang, controls=True)
            if since is not None and view.last_trick and "trick_won" in (e.type for e in events):
                state["pause"] = display.svg(view, names=names, lang=lang, trick=view.last_trick)
        return state

    async def run_bots(self):
        """Moves for the bots' seats and for idle people, until the last client leaves."""
        thread = ThreadPoolExecutor(1)  # the table's own, so that a slow bot stalls no other
        clock, turn, began = asyncio.get_running_loop(), None, 0
        while self.clients:
            self.news.clear()
            game, seat = self.game, self.game.turn
            waiting = game.is_over or len(self.server.names(self.id)) < self.people
            present = not waiting and seat < self.people and seat not in self.away
            if turn != (game.version, waiting, present):  # a reconnect buys nobody time
                turn, began = (game.version, waiting, present), clock.time()
            patience = self.server.idle if present else self.server.pace
            with suppress(TimeoutError):
                async with asyncio.timeout_at(None if waiting else began + patience):
                    await self.news.wait()
                continue
            self.away.add(seat)
            turn = None
            move = await clock.run_in_executor(thread, self.server.think, game.view(seat))
            try:
                if seat in self.away and self.game is game:  # unless the person came back
                    self.store(engine.apply(game, seat, move))
            except sqlite3.Error:
                logging.exception("a bot's move could not be stored; it will try again")
                await asyncio.sleep(1)
        del self.server.tables[self.id]
        thread.shutdown(wait=False)


class Server:
    def __init__(self, db, bot, pace, idle):
        self.db = sqlite3.connect(db, isolation_level=None)
        self.db.executescript(DATABASE)
        self.bot, self.pace, self.idle, self.tables = bot, pace, idle, {}

    def think(self, view):
        try:
            move, _reason = match.ask(self.bot, view)  # a reason can give a hand away
        except HokmError:
            logging.exception("the bot failed, so the basic bot moves instead")
            move, _reason = hokm.bots.basic.choose(view)
        return move

    def stored(self, table_id):
        query = "SELECT people, record FROM games WHERE id = ?"
        if row := self.db.execute(query, (table_id,)).fetchone():
            return row
        raise HTTPException(404, "there is no such table")

    def names(self, table_id):
        query = "SELECT name FROM seats WHERE game = ? ORDER BY seat"
        return [name for (name,) in self.db.execute(query, (table_id,))]

    async def page(self):
        return FileResponse(Path(__file__).with_name("page.html"))

    async def create(self, new: NewTable):
        game = hokm.new_game(hokm.Rules(**new.model_dump(exclude={"people"})))
        row = secrets.token_urlsafe(12), min(new.people, new.players), hokm.dumps(game)
        self.db.execute("INSERT INTO games VALUES (?, ?, ?)", row)
        return {"table": row[0]}

    async def join(self, table_id: str, joiner: Joiner):
        (people, _), seat = self.stored(table_id), len(self.names(table_id))
        if seat >= people:
            raise HTTPException(409, "every seat is taken")
        token = secrets.token_urlsafe(32)
        row = table_id, seat, joiner.name, digest(token)
        self.db.execute("INSERT INTO seats VALUES (?, ?, ?, ?)", row)
        if table_id in self.tables:
            self.tables[table_id].announce()
        return {"seat": seat, "token": token}

    def admit(self, table_id, token):
        query = "SELECT seat FROM seats WHERE game = ? AND token_hash = ?"
        row = (
            (None,)
            if token is None
            else self.db.execute(query, (table_id, digest(token))).fetchone()
        )
        if row is None:
            raise HTTPException(403, "that token is for no seat at this table")
        if table_id not in self.tables:
            self.tables[table_id] = Table(self, table_id)
        return self.tables[table_id], row[0]

    async def connect(self, table_id: str, socket: WebSocket):
        await socket.accept()
        with suppress(WebSocketDisconnect):
            try:
                hello = Hello.model_validate_json(await received(socket))
                table, seat = self.admit(table_id, hello.token)
                wire.events_for(table.game, seat, hello.since)
            except (ValidationError, HTTPException, HokmError) as refusal:
                await socket.close(REFUSED, getattr(refusal, "detail", "the hello is not valid"))
                return
            await serve(socket, table, seat, hello)


async def serve(socket, table, seat, hello):
    """Answers a client's requests. News goes by a task of its own, so a slow reader stalls none."""

    async def send_news(since):
        with suppress(WebSocketDisconnect, RuntimeError):  # it has gone
            while await news.wait():
                news.clear()
                state = table.state(seat, since, hello.lang)
                since = state["view"]["version"]
                await socket.send_json(state)

    table.clients.add(news := asyncio.Event())
    table.away.discard(seat)
    table.announce()
    sender = asyncio.create_task(send_news(hello.since))
    try:
        while True:
            try:
                request = Request.model_validate_json(await received(socket))
                table.handle(seat, request)
                answer = {"type": "ack", "at": request.at}
            except (ValidationError, HokmError) as error:
                if not isinstance(error, HokmError):
                    error = HokmError("bad_move", 'send {"move": "AS", "at": 12}')
                text = words.say(error, hello.lang or "en", table.server.names(table.id))
                answer = wire.encode(error) | {"text": text}
            await socket.send_json(answer)
    finally:
        sender.cancel()
        table.clients.remove(news)
        table.news.set()


async def received(socket):
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or ""


def digest(token):
    return hashlib.sha256(token.encode()).hexdigest()


def main():
    parser = argparse.ArgumentParser(description="A Hokm server for people and bots, on loopback.")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--db", default="hokm.sqlite3", help="where games are kept")
    parser.add_argument("--bot", type=options.bot, default="counting", help="or module:function")
    parser.add_argument("--pace", type=float, default=0.8, help="seconds before a bot moves")
    parser.add_argument("--idle", type=float, default=60, help="seconds before a bot takes a seat")
    args = parser.parse_args()
    os.umask(0o077)  # the database holds every hand
    server, app = Server(args.db, args.bot, args.pace, args.idle), FastAPI(openapi_url=None)
    app.get("/")(server.page)
    app.post("/tables")(server.create)
    app.post("/tables/{table_id}/seats")(server.join)
    app.websocket("/tables/{table_id}")(server.connect)
    app.exception_handler(HokmError)(refuse)
    app.exception_handler(RequestValidationError)(refuse)
    print(f"Play at http://127.0.0.1:{args.port}/", flush=True)
    uvicorn.run(app, host="127.0.0.1", port=args.port, ws_max_size=4096, log_level="warning")


async def refuse(_request, error):
    # FastAPI's own answer repeats the input, and fails on text that is not valid Unicode.
    message = error.message if isinstance(error, HokmError) else error.errors()[0]["msg"]
    return JSONResponse({"detail": message}, 400)


if __name__ == "__main__":
    main()
