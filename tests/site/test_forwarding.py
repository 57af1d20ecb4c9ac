"""Every test with a live site goes this way too. These are the ways in which it can go wrong."""

import asyncio

import httpx

from codexarena.forwarding import forwarding_pages


def ask(tmp_path_factory, answer, **request):
    async def run():
        heard, path = [], str(tmp_path_factory.mktemp("s") / "p")

        async def pages(reader, writer):
            heard.append(await reader.readuntil(b"\r\n\r\n"))
            writer.write(answer)
            writer.close()

        transport = httpx.ASGITransport(forwarding_pages(None, path), client=("203.0.113.9", 1))
        async with (
            await asyncio.start_unix_server(pages, path),
            httpx.AsyncClient(transport=transport) as client,
        ):
            return await client.get("http://localhost/pets/%E5%92%95?q=a%26b", **request), heard[0]

    return asyncio.run(run())


def test_the_page_process_hears_the_address_as_it_came_and_the_true_caller(tmp_path_factory):
    answer = b"HTTP/1.1 200 OK\r\nSet-Cookie: a=1\r\nSet-Cookie: b=2\r\nContent-Length: 2\r\n\r\nhi"
    reply, heard = ask(tmp_path_factory, answer, headers={"X-Forwarded-For": "198.51.100.1"})
    assert (reply.text, dict(reply.cookies)) == ("hi", {"a": "1", "b": "2"})
    assert heard.startswith(b"GET /pets/%E5%92%95?q=a%26b HTTP")
    assert (b"203.0.113.9" in heard, b"198.51.100.1" in heard) == (True, False)


def test_a_page_process_that_dies_halfway_gives_an_error_and_no_half_page(tmp_path_factory):
    reply, _ = ask(tmp_path_factory, b"HTTP/1.1 200 OK\r\nContent-Length: 900\r\n\r\n<html>")
    assert (reply.status_code, reply.headers["Retry-After"], "restarting" in reply.text) == (503, "5", True)
