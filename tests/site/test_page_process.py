"""Requests that the web process passes on. Every test with a live site also goes this way."""

import asyncio
from functools import partial

import pytest

from codexarena.pages import forwarding
from codexarena.pages.__main__ import answer
from codexarena.pages.forwarding import Forwarder

SCOPE = {"type": "http", "path": "/pets", "headers": [(b"x-name", "咕".encode())]}


def forward(tmp_path_factory, pages, scenario):
    async def run():
        path = str(tmp_path_factory.mktemp("s") / "p")
        async with await asyncio.start_unix_server(partial(answer, pages), path):
            return await asyncio.wait_for(scenario(Forwarder(path, here=None)), 60)

    return asyncio.run(run())


async def ask(forwarder, parts=(b"",), then=None):
    incoming, sent = asyncio.Queue(), []
    for number, part in enumerate(parts, 1):
        incoming.put_nowait({"type": "http.request", "body": part, "more_body": number < len(parts)})
    if then:
        incoming.put_nowait(then)

    async def send(message):
        sent.append(message)

    await forwarder(SCOPE, incoming.get, send)
    return sent


def test_a_large_body_and_its_answer_arrive_whole(tmp_path_factory):
    async def echo(scope, receive, send):
        await send({"type": "http.response.start", "status": 200, "headers": scope["headers"]})
        while (message := await receive())["more_body"]:
            await send({"type": "http.response.body", "body": message["body"], "more_body": True})

    parts = [bytes([n]) * 700_000 for n in range(4)]
    start, *bodies = forward(tmp_path_factory, echo, partial(ask, parts=[*parts, b""]))
    assert (start["headers"], [each["body"] for each in bodies]) == ([[b"x-name", "咕".encode()]], parts)


def test_a_page_hears_that_its_reader_has_gone(tmp_path_factory):
    heard = asyncio.Queue()

    async def pages(scope, receive, send):
        heard.put_nowait([(await receive())["type"] for _ in range(2)])

    async def scenario(forwarder):
        await ask(forwarder, then={"type": "http.disconnect"})
        return await heard.get()

    assert forward(tmp_path_factory, pages, scenario) == ["http.request", "http.disconnect"]


@pytest.mark.parametrize(("most", "text"), [(1, b"very busy"), (2, b"restarting")])
def test_a_full_queue_and_a_page_that_dies_are_both_answered(tmp_path_factory, monkeypatch, most, text):
    monkeypatch.setattr(forwarding, "MOST_UNANSWERED", most)
    waiting, release = asyncio.Event(), asyncio.Event()

    async def first_hangs_and_the_rest_die(scope, receive, send):
        await receive()
        if not waiting.is_set():
            waiting.set()
            await release.wait()

    async def scenario(forwarder):
        first = asyncio.create_task(ask(forwarder))
        await waiting.wait()
        second = await ask(forwarder)
        release.set()
        await first
        return second

    start, body = forward(tmp_path_factory, first_hangs_and_the_rest_die, scenario)
    assert (start["status"], dict(start["headers"])[b"retry-after"], text in body["body"]) == (
        503,
        b"5",
        True,
    )
